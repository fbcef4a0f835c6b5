"""The cost over two of the weights, with all the others held still."""

from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import numpy as np

from model.arrays import Floats
from model.data.points import Points
from model.experiment import Experiment
from model.features import FeatureMap
from model.jobs import Job, Subtask
from model.losses import LogLoss, SoftmaxLoss, squared_sigmoid_loss
from model.objective import Objective
from model.penalties import soft_threshold
from model.training.run import Run, Status
from model.training.setup import PreparedExperiment
from model.views.bounds import Bounds, padded
from model.views.field import trace

_BANDS = 12
_WORK = 40_000_000  # point-cells in one landscape: large data gets a coarser grid
_MOST_CELLS = 12_000
_CHUNK = 30_000  # scores between two pauses
_prepared: WeakKeyDictionary[Points, tuple[object, Objective, Floats]] = WeakKeyDictionary()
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
    data_only: bool = False  # the cost is without the penalty
    moving: bool = False  # the anchor is being dragged, so a coarse picture soon is better than a fine one later
    rivals: tuple[tuple[float, ...], ...] = ()  # in softmax, where the weights of the other classes are held


@dataclass(frozen=True, eq=False)
class Landscape:
    height: Floats  # (rows, columns) from 0 to 1, on the same scale as the contours; row 0 at the bottom
    contours: Floats
    lowest: float
    highest: float
    through_anchor: Floats  # the contour on which the anchor lies


@dataclass(frozen=True, eq=False)
class Chord:
    ends: Ends
    costs: Floats  # at even steps from one end to the other

    @property
    def bulge(self) -> float:
        """How far the cost rises above the straight chord. A convex cost never does."""
        straight = np.linspace(self.costs[0], self.costs[-1], len(self.costs))
        return float((self.costs - straight - 1e-9 * np.abs(straight)).max())


def has_optimum(run: Run, classifier: int) -> bool:
    return run.optimum is not None and run.optimum.proven and not run.optimum.separable[classifier]


def anchor_of(run: Run, classifier: int) -> Floats:
    """The optimum in the run's own units, or where the run ended if there is no finite one."""
    optimum = run.optimum
    features = run.start.features
    theta = run.fit_at(0 if run.status is Status.DIVERGED else run.iterations).theta
    if optimum is not None and has_optimum(run, classifier):
        its = optimum.fit.features
        same_units = np.array_equal(its.deviation, features.deviation) and np.array_equal(its.spread, features.spread)
        with np.errstate(all="ignore"):
            best = optimum.fit.theta if same_units else features.from_data_units(optimum.fit.weights)
        theta = best if np.isfinite(best).all() else theta
    anchor: Floats = theta[classifier]
    return anchor


def usual_pair(features: FeatureMap, points: Points, valley: bool) -> tuple[int, int]:
    """Picks θ1 and θ2, or for the narrowest `valley` of unscaled inputs, θ0 and the largest input's weight."""
    if len(features.terms) == 2:
        return 0, 1
    if not valley:
        return 1, 2
    terms = features.design(points.x[:: len(points) // 100 + 1])[:, 1 : 1 + len(points.inputs)]
    return 0, 1 + int(np.abs(terms).mean(axis=0).argmax())


def bounds_for(path: Floats, anchor: Floats, wide: bool = False) -> Bounds:
    """Frames the path and the optimum. A `wide` view reaches to where σ saturates and the two costs differ."""
    reach = max(float(np.abs(path[0] - anchor).max()), 1e-3)
    if wide:
        reach = max(2 * reach, 5 * float(np.abs(anchor).max()), 8.0)
    near = path[np.abs(path - anchor).max(axis=1) <= 3 * reach]  # a diverging path simply leaves the picture
    shown = np.vstack([near, anchor + 0.5 * reach, anchor - 0.5 * reach])
    return (*padded(shown[:, 0], 0.1), *padded(shown[:, 1], 0.1))


def landscape(cut: Slice) -> Job[Landscape]:
    left, right, bottom, top = cut.bounds
    cells = _WORK // len(cut.experiment.points)
    cells = max(min(cells // 50, 3000), 200) if cut.moving else min(cells, _MOST_CELLS)
    # The grid is finer along the weight of the larger term, since a valley is narrow that way.
    across, up = np.abs(_objective(cut.experiment, cut.classifier).X[:, list(cut.pair)]).mean(axis=0) + 1e-100
    aspect = min(max((right - left) / (top - bottom) * across / up, 0.25), 4)
    x = np.linspace(left, right, max(round(np.sqrt(cells * aspect)), 8))
    y = np.linspace(bottom, top, max(round(np.sqrt(cells / aspect)), 8))
    # A last column and row go through the anchor, so that its own contour meets it exactly.
    columns, rows = (np.append(axis, cut.anchor[index]) for axis, index in zip((x, y), cut.pair, strict=True))
    places = np.stack(np.meshgrid(columns, rows), axis=-1).reshape(-1, 2)
    table = (yield from _costs(cut, places)).reshape(len(rows), len(columns))
    (columns, in_x), (rows, in_y) = (np.unique(axis, return_index=True) for axis in (columns, rows))
    costs = table[:-1, :-1]
    through_anchor = trace(columns, rows, table[in_y][:, in_x], table[-1, -1])
    lowest = float(costs.min())
    highest = float(costs.max())
    # Square-root spacing makes the contours of a round bowl evenly spaced. Where the walls rise far above the
    # floor's own cost, they are spaced ever more widely, which leaves some for the floor of a narrow valley.
    unit = max(lowest, 0.01 * (highest - lowest)) or 1.0
    height = np.arcsinh(np.sqrt((costs - lowest) / unit))
    height /= height.max() or 1.0
    gap = np.full((1, 2), np.nan)
    lines = [part for band in range(1, _BANDS) for part in (trace(x, y, height, band / _BANDS), gap)]
    yield Landscape(height, np.concatenate(lines), lowest, highest, through_anchor)


def cost_along_chord(cut: Slice) -> Job[Chord]:
    ends = cut.chord_ends or (yield from _clearest_ends(cut))
    yield Chord(ends, (yield from _costs(cut, np.linspace(ends[0], ends[1], _CHORD_SAMPLES))))


def _clearest_ends(cut: Slice) -> Subtask[Ends]:
    """The chord along which log loss is most plainly a bowl while squared error
    rises most plainly above the chord. Both costs get the same chord, so that they can be compared."""
    low, high = np.reshape(cut.bounds, (2, 2)).T
    grid = np.stack(np.meshgrid(*np.linspace(low, high, 49).T, indexing="ij"), axis=-1).reshape(-1, 2)
    spots = np.stack(np.meshgrid(*[np.arange(2, 49, 4)] * 2), axis=-1).reshape(-1, 2)
    first, last = spots[np.array(np.triu_indices(len(spots), 1))]
    cells = np.linspace(first, last, 13, axis=1).round().astype(int) @ [49, 1]  # of the grid, along every chord
    every = len(cut.experiment.points) // 2000 + 1
    convex = (yield from _costs(replace(cut, squared=False, data_only=True), grid, every))[cells]
    merit = (convex[:, [0, -1]].min(axis=1) - convex.min(axis=1)) / (np.ptp(convex, axis=1) + 1e-300)
    if cut.experiment.points.classes:
        squared = (yield from _costs(replace(cut, squared=True, data_only=True), grid, every))[cells]
        bulge = (squared - np.linspace(squared[:, 0], squared[:, -1], 13, axis=1)).max(axis=1)
        merit = np.minimum(merit, 3 * bulge / (np.ptp(squared) + 1e-300)) + 0.01 * merit
    merit *= np.sqrt(np.linalg.norm(last - first, axis=1))
    (x0, y0), (x1, y1) = grid[cells[merit.argmax(), [0, -1]]].tolist()
    return (x0, y0), (x1, y1)


def _objective(experiment: Experiment, classifier: int) -> Objective:
    """The objective of one classifier. X may be large, so it is kept only as long as its points are."""
    key = (experiment.settings, experiment.test)
    points = experiment.points
    if points not in _prepared or _prepared[points][0] != (key, classifier):
        _prepared.clear()
        whole = PreparedExperiment.of(experiment).objective
        loss = LogLoss if whole.loss.couples else whole.loss_type
        own = Objective(loss, whole.X, whole.y[[classifier]], whole.penalty, whole.lam, chosen=whole.chosen)
        _prepared[points] = (key, classifier), own, np.delete(whole.y, classifier, axis=0)
    return _prepared[points][1]


def _of_rivals(cut: Slice) -> tuple[Floats, float]:
    """With the other classes held, the J of softmax is that of one classifier whose z is lowered by log Σ eᶻ of the
    others, plus what those cost among themselves. Gives that logarithm and that cost, which are 0 without softmax."""
    objective = _objective(cut.experiment, cut.classifier)
    if not cut.rivals:
        return np.zeros(len(objective.X)), 0.0
    theta = np.array(cut.rivals)
    z = objective.scores(theta)
    losses = SoftmaxLoss(_prepared[cut.experiment.points][2]).value(z)[0] * (1 - objective.y[0])
    penalty = 0.0 if cut.data_only else objective.penalty_cost(theta).sum()
    return np.logaddexp.reduce(z), float(losses.mean() * (not cut.squared) + penalty)


def gradient_in(cut: Slice, theta: Floats) -> Floats:
    """The slope of J along each of the slice's two weights."""
    with np.errstate(all="ignore"):
        objective = _objective(cut.experiment, cut.classifier)
        slope = objective.gradient(theta[None], z=objective.scores(theta) - _of_rivals(cut)[0])[0]
        # On a corner of L1, only what the data's slope has left after overcoming the corner's moves the weight.
        slope = np.where(theta, slope + objective.corner * np.sign(theta), soft_threshold(slope, objective.corner))
    return slope[list(cut.pair)]


def _costs(cut: Slice, places: Floats, every: int = 1) -> Subtask[Floats]:
    """Computes J at each place. For an estimate, only one in `every` points is counted."""
    objective = _objective(cut.experiment, cut.classifier)
    pair = list(cut.pair)
    others = np.array(cut.anchor)
    theta = np.tile(others, (len(places), 1))
    theta[:, pair] = places
    others[pair] = 0.0
    with np.errstate(all="ignore"):
        lowered, fixed_cost = _of_rivals(cut)
        held = (objective.scores(others) - lowered)[::every]  # the part of z that the other weights give
        costs = fixed_cost + (np.zeros(len(places)) if cut.data_only else objective.penalty_cost(theta))
    objective = Objective(objective.loss_type, objective.X[::every], objective.y[:, ::every], objective.penalty, 0.0)
    moving = objective.X[:, pair].T.copy()
    size = max(_CHUNK // len(held), 1)
    for start in range(0, len(places), size):
        with np.errstate(all="ignore"):
            z = held + places[start : start + size] @ moving
            data = squared_sigmoid_loss(z, objective.y).mean(axis=-1) if cut.squared else objective.data_cost(z)
        costs[start : start + size] += data
        yield
    return np.fmin(costs, 1e300)
