"""What holds for any program: where its run ends, and what J does on the way."""

from dataclasses import dataclass

import numpy as np

from model.arrays import Floats
from model.checking.layout import Layout
from model.jobs import Subtask
from model.training.optimum import find_optimum

_BLOCK = 2**18  # scores in one product
_DIVERGED = 1e6  # times the cost at the start. A run that only bounces stays below it


@dataclass(frozen=True)
class Outcome:
    weights: list[list[float]]  # their last θ, in the data's units
    first_cost: float
    cost: float  # of their last row. NaN if a row that is not finite came next
    lowest: float  # NaN if it is not known
    rises: int  # the steps that raise J
    at_optimum: bool
    diverges: bool


def outcome_of(layout: Layout, lowest: float) -> Subtask[Outcome]:
    stride = _BLOCK // layout.prepared.objective.y.size + 1
    pieces = []
    for start in range(0, layout.steps + 1, stride):
        pieces.append(costs_of(layout, slice(start, start + stride)))
        yield
    costs = np.concatenate(pieces)
    cost = np.nan if layout.user_run.ending == "not_finite" else float(costs[-1])
    at_zero = _zero_cost(layout)
    return Outcome(
        weights=layout.prepared.fit(layout.theta(slice(-1, None))[0][0]).weights.tolist(),
        first_cost=float(costs[0]),
        cost=cost,
        lowest=lowest,
        rises=int((costs[1:] / (1 + 1e-6) > costs[:-1] + 1e-12 * at_zero).sum()),
        at_optimum=cost <= 1.01 * lowest + 1e-12 * at_zero,
        diverges=not cost <= _DIVERGED * max(at_zero, float(costs[0])),
    )


@np.errstate(all="ignore")
def costs_of(layout: Layout, rows: slice) -> Floats:
    return np.asarray(layout.prepared.objective.cost(layout.theta(rows)[0]).mean(axis=1))


def _zero_cost(layout: Layout) -> float:
    """J at θ = 0."""
    return float(layout.prepared.objective.cost(np.zeros(layout.prepared.shape)).mean())


def lowest_cost(layout: Layout) -> Subtask[float]:
    optimum = yield from find_optimum(layout.prepared)
    return float(optimum.costs.mean()) if optimum.proven else np.nan


def nearest_layout(layouts: list[Layout]) -> Subtask[tuple[Layout, float]]:
    """For a run whose steps tell nothing, with its lowest cost. It is the app's own layout, unless the last row is near
    the optimum in another one, and much nearer."""
    lowest: dict[object, float] = {}
    best = np.inf, layouts[0], np.nan
    for layout in layouts:
        key = layout.prepared.settings.lam and layout.user_run.scaling  # under a penalty, scaling moves the optimum
        if key not in lowest:
            lowest[key] = yield from lowest_cost(layout)
        gap = float(costs_of(layout, slice(-1, None))[0]) - lowest[key]
        near = min(best[0] / 2, (_zero_cost(layout) - lowest[key]) / 5)
        if layout is layouts[0] or max(gap, 0.001 * lowest[key]) < near:
            best = gap, layout, lowest[key]
    return best[1:]


@np.errstate(all="ignore")
def climbs(layouts: list[Layout], outcome: Outcome) -> bool:
    """Whether J rises at every step however the rows are read, and the steps do not shrink.

    On any data, a descent that works slows down, and too large an α makes the log loss bounce. In regression, too
    large an α climbs too.
    """
    first = layouts[0]
    if not first.prepared.objective.loss.saturates or outcome.diverges or outcome.rises < max(first.steps, 10):
        return False
    rows = slice(None, None, first.steps // 10)
    lengths = np.linalg.norm(np.diff(first.saved[rows], axis=0), axis=(1, 2))
    return bool(lengths[-1] >= lengths[-5]) and all((np.diff(costs_of(each, rows)[-6:]) > 0).all() for each in layouts)
