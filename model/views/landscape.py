"""The cost over two of the weights, with all the others held still."""

from dataclasses import dataclass, replace

import numpy as np

from model.arrays import Floats
from model.experiment import Experiment
from model.jobs import Job, Subtask
from model.losses import squared_sigmoid_loss
from model.training.run import Run, Status
from model.training.setup import PreparedExperiment
from model.views.bounds import Bounds, padded
from model.views.field import trace

BANDS = 12
_WORK = 40_000_000  # point-cells in one landscape: large data gets a coarser grid
_CHUNK = 30_000
_CHORD_SAMPLES = 60

Ends = tuple[tuple[float, float], tuple[float, float]]


@dataclass(frozen=True)
class Slice:
    experiment: Experiment
    classifier: int
    anchor: tuple[float, ...]  # where the other weights are held
    pair: tuple[int, int]
    bounds: Bounds
    squared: bool  # squared error through the sigmoid, in place of log loss
    chord_ends: Ends | None = None


@dataclass(frozen=True, eq=False)
class Landscape:
    height: Floats  # (rows, columns) from 0 to 1, on the same scale as the contours; row 0 at the bottom
    contours: Floats
    lowest: float
    highest: float


@dataclass(frozen=True, eq=False)
class Chord:
    ends: Ends
    costs: Floats  # at even steps from one end to the other

    @property
    def bulge(self) -> float:
        """How far the cost rises above the straight chord. A convex cost never does."""
        straight = np.linspace(self.costs[0], self.costs[-1], len(self.costs))
        return float((self.costs - straight - 1e-9 * np.abs(straight)).max())


def anchor_of(run: Run, classifier: int) -> Floats:
    """The optimum in the run's own units, or where the run ended if there is no finite one."""
    optimum, features = run.optimum, run.start.features
    theta = run.fit_at(0 if run.status is Status.DIVERGED else run.iterations).theta
    if optimum is not None and optimum.proven and not optimum.separable[classifier]:
        its = optimum.fit.features
        same_units = np.array_equal(its.deviation, features.deviation) and np.array_equal(its.spread, features.spread)
        with np.errstate(all="ignore"):
            best = optimum.fit.theta if same_units else features.from_data_units(optimum.fit.weights)
        theta = best if np.isfinite(best).all() else theta
    anchor: Floats = theta[classifier]
    return anchor


def bounds_for(path: Floats, anchor: Floats, wide: bool = False) -> Bounds:
    """Round the path and the optimum. A `wide` view reaches out to where σ saturates and the two costs part ways."""
    reach = max(float(np.abs(path[0] - anchor).max()), 1e-3)
    if wide:
        reach = max(2 * reach, 5 * float(np.abs(anchor).max()), 8.0)
    near = path[np.abs(path - anchor).max(axis=1) <= 3 * reach]  # a diverging path simply leaves the picture
    shown = np.vstack([near, anchor + 0.5 * reach, anchor - 0.5 * reach])
    return (*padded(shown[:, 0], 0.1), *padded(shown[:, 1], 0.1))


def landscape(cut: Slice) -> Job[Landscape]:
    left, right, bottom, top = cut.bounds
    aspect, cells = min(max((right - left) / (top - bottom), 0.25), 4), min(9000, _WORK // len(cut.experiment.points))
    x = np.linspace(left, right, max(round(np.sqrt(cells * aspect)), 8))
    y = np.linspace(bottom, top, max(round(np.sqrt(cells / aspect)), 8))
    costs = yield from _costs(cut, np.stack(np.meshgrid(x, y), axis=-1).reshape(-1, 2))
    lowest, highest = float(costs.min()), float(costs.max())
    # Square-root spacing makes the contours of a round bowl evenly spaced.
    height = np.sqrt((costs - lowest) / (highest - lowest or 1.0)).reshape(len(y), len(x))
    gap = np.full((1, 2), np.nan)
    lines = [part for band in range(1, BANDS) for part in (trace(x, y, height, band / BANDS), gap)]
    yield Landscape(height, np.concatenate(lines), lowest, highest)


def cost_along_chord(cut: Slice) -> Job[Chord]:
    """The cost between the chord's ends. Without them, it takes the pair that best shows squared error's bulge."""
    if (ends := cut.chord_ends) is None:
        left, right, bottom, top = cut.bounds
        middle = (cut.anchor[cut.pair[0]], cut.anchor[cut.pair[1]])
        corners = [
            (x, y) for x in np.linspace(left, right, 11)[[1, 5, 9]] for y in np.linspace(bottom, top, 11)[[1, 9]]
        ]
        trials = []
        for x, y in corners:
            trials.append((yield from _chord(replace(cut, squared=True), ((float(x), float(y)), middle))))
        ends = max(trials, key=lambda trial: trial.bulge).ends
    yield (yield from _chord(cut, ends))


def _chord(cut: Slice, ends: Ends) -> Subtask[Chord]:
    return Chord(ends, (yield from _costs(cut, np.linspace(ends[0], ends[1], _CHORD_SAMPLES))))


def _costs(cut: Slice, places: Floats) -> Subtask[Floats]:
    objective = PreparedExperiment.of(cut.experiment).objective
    objective = replace(objective, y=objective.y[cut.classifier])
    pair, others = list(cut.pair), np.array(cut.anchor)
    theta = np.tile(others, (len(places), 1))
    theta[:, pair] = places
    others[pair] = 0.0
    with np.errstate(all="ignore"):
        held, costs = objective.scores(others), objective.penalty_cost(theta)
    moving, size = objective.X[:, pair].T.copy(), max(_CHUNK // len(held), 1)
    for start in range(0, len(places), size):
        with np.errstate(all="ignore"):
            z = held + places[start : start + size] @ moving
            data = squared_sigmoid_loss(z, objective.y).mean(axis=-1) if cut.squared else objective.data_cost(z)
        costs[start : start + size] += data
        yield
    return np.fmin(costs, 1e300)
