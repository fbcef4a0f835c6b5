"""Places cost curves: linear or log, thinned to the screen, and readable when the first cost dwarfs the rest."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gui.state.snapshot import Snapshot
from model.arrays import Floats
from model.training.run import Run, Status

_ROUND = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10)
_DECADES = 16  # below the last cost's own size, a log axis would show only rounding error
_LOPSIDED = 25  # a run that is this many times shorter than another would be a few pixels wide


@dataclass(frozen=True)
class CostRange:
    low: float
    high: float
    log: bool
    factor: float = 1.0  # what is plotted is the cost times this

    @staticmethod
    def of(curves: Sequence[Floats], best: float | None, usual: float, log: bool) -> "CostRange":
        """`usual` is a cost that needs no apology: that of a plain guess."""
        peak = max(float(np.nanmax(curve, initial=0, where=np.isfinite(curve))) for curve in curves) or 1.0
        if log:
            lowest = min(float(curve.min(initial=peak, where=curve > 0)) for curve in curves)
            lowest = max(min(lowest, best or peak), min(usual or peak, peak) * 10.0**-_DECADES)
            low = math.log10(lowest)
            high = math.log10(peak)
            room = max(0.07 * (high - low), 0.15)
            return CostRange(low - room, high + room, log)
        typical = max(usual, *(float(np.sort(curve)[len(curve) * 2 // 3]) for curve in curves))
        top = 2 * typical if 0 < 6 * typical < peak else max(peak, 1e-300)
        # A round top holds still through a drag, where the exact one would make the axis tremble.
        unit = 10.0 ** math.floor(math.log10(top))
        top = unit * next(step for step in _ROUND if step * unit >= top * (1 - 1e-12))
        return CostRange(-0.04 * top, 1.05 * top, log)

    def negated(self, factor: float) -> "CostRange":
        """The same linear range, for −factor · J."""
        return CostRange(-factor * self.high, -factor * self.low, False, -factor)

    def shows(self, cost: float) -> bool:
        return bool(self.low <= self.place(cost) <= self.high)

    def place(self, costs: Floats | float) -> Floats:
        """Zero has no place on a log axis, so it rests on the floor."""
        return np.log10(np.maximum(costs, 10.0**self.low)) if self.log else np.asarray(self.factor * costs)


def planned(run: Run) -> int:
    """How many iterations to leave room for, so that the axis holds still while a run grows."""
    return run.limit if run.status is Status.TRAINING else run.iterations


def lopsided(snapshot: Snapshot) -> bool:
    """Whether one run is so much longer than another that only a log axis can show both."""
    runs = [run for run in (snapshot.run, *snapshot.pin_runs) if run and planned(run)]
    lengths = [planned(run) / snapshot.pace(run) for run in runs]
    return snapshot.shows("outcome") and bool(lengths) and max(lengths) > _LOPSIDED * min(lengths)


def room_for(run: Run, costs: Floats, usual: float) -> Floats:
    """The costs that the axis must take in. While a run grows, or θ is in the user's hands, they are a guess that
    changes only if the curve leaves it."""
    if run.limit and run.status is not Status.TRAINING:
        return costs
    start = float(costs[0]) if run.limit else 2 * usual
    top = max(start, usual) or 1.0
    floor = min(start, usual) / 100 or 1.0
    highest = costs.max(initial=top, where=np.isfinite(costs))
    lowest = costs.min(initial=floor, where=costs > 0)
    top *= 2.0 ** math.ceil(math.log2(highest) - math.log2(top))
    return np.array([top, top, floor * 0.01 ** math.ceil((math.log10(floor) - math.log10(lowest)) / 2)])


def thinned(costs: Floats, columns: int, log_x: bool) -> tuple[Floats, Floats]:
    """Iterations and costs: the first, lowest and highest of each pixel column, which draws the same picture."""
    if len(costs) <= 2 * columns:
        return np.arange(len(costs), dtype=float), costs
    edges = np.geomspace(1, len(costs), columns) - 1 if log_x else np.linspace(0, len(costs) - 1, columns)
    starts = np.array(sorted({0, 1, *edges.round().astype(np.int64).tolist(), len(costs) - 1}))
    extremes = np.column_stack([np.maximum.reduceat(costs, starts), np.minimum.reduceat(costs, starts)])
    return starts.repeat(2).astype(float), extremes.ravel()
