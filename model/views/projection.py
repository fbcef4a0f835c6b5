"""How the canvas lays out a scene: over one or two of its inputs, or by the model's own scores.

A projection says where points stand, what lies behind them and what a spot means. The canvas only draws it.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from model.arrays import CHUNK, Flags, Floats, Ints
from model.data.points import MAX_CLASSES, MAX_VALUE, Input, Points
from model.features import FeatureMap
from model.fit import Fit, decide
from model.losses import logit
from model.views.bounds import Bounds, padded, widened
from model.views.directions import ENOUGH_ROWS, telling_inputs, typical_row, widest_direction
from model.views.fit_slice import FitSlice
from model.views.vertical import PROBABILITY, VERTICALS, Vertical, VerticalName

Row = tuple[float, ...]
Z_REACH = 10.0  # beyond it h is within 0.00005 of 0 or 1, so the axis need not follow the fit
_FAR_H = 0.2  # a point whose h differs by more from the slice's is far from the slice
_FAR_Y = 0.25  # likewise in regression, in deviations of y
_CLASS_ROW = 0.07  # the height of each class's row of points, above h = 1
_LEVEL_ROW = 0.05  # and of each level's row, above 1 and below 0
_SCORE = FeatureMap.plain((Input("z"),), ((0,), (1,)), np.zeros(1), np.ones(1))


def most_axes(points: Points) -> int:
    """How many inputs a picture has room for. In regression y takes one axis."""
    return 2 if points.classes else 1


def is_wide(points: Points) -> bool:
    """Whether there are more inputs than axes, so that there is a choice between scores and a slice."""
    return len(points.inputs) > most_axes(points)


def places_chosen_class(points: Points) -> bool:
    """Whether a click does. Over one input with two classes, the click's height chooses the class."""
    return bool(points.classes) and not is_wide(points) and (len(points.inputs), len(points.classes)) != (1, 2)


@dataclass(frozen=True, eq=False)
class InputProjection:
    """Two inputs as a plane, or one input against h or y."""

    points: Points
    fit: Fit | None
    axes: tuple[int, ...]
    at: Row  # a value for every input. Those of the axes are not used
    held: tuple[int, ...] = ()  # the other inputs that the model uses. With none, the picture is exact
    category: int | None = None  # the input whose levels each have a curve, over the one axis
    wanted_vertical: VerticalName = "probability"

    @staticmethod
    def by_level(points: Points, fit: Fit | None, off: Sequence[int]) -> InputProjection | None:
        """Gives a curve for each level, if the inputs are one number and one category."""
        count = len(points.inputs)
        on = sorted((i for i in range(count) if count == 2 or i not in off), key=lambda i: points.inputs[i].nominal)
        if [points.inputs[index].nominal for index in on] != [False, True] or len(points.classes) > 2:
            return None
        has_markers = len(points.classes) + len(points.inputs[on[1]].levels) <= MAX_CLASSES
        return InputProjection(points, fit, (on[0],), (0.0,) * count, category=on[1]) if has_markers else None

    @staticmethod
    def whole(points: Points, fit: Fit | None) -> InputProjection:
        count = len(points.inputs)
        return InputProjection(points, fit, tuple(range(count)), (0.0,) * count)

    @staticmethod
    def slice(points: Points, fit: Fit | None, wanted: Sequence[int], at: Row, off: Sequence[int]) -> InputProjection:
        """Slices over the `wanted` inputs that are on, made up with those that tell most about the target."""
        on = tuple(index for index in range(len(points.inputs)) if index not in off)
        axes = tuple(index for index in wanted if index in on)[: most_axes(points)]
        if len(axes) < most_axes(points):
            axes = telling_inputs(points, on, axes, most_axes(points)) or (0,)
        held = tuple(index for index in on if index not in axes)
        return InputProjection(points, fit, axes, at or typical_row(points), held)

    @property
    def name(self) -> tuple[int, ...] | None:
        """Which picture this is, as `View.bounds_of` has it."""
        return self.axes if len(self.axes) < len(self.points.inputs) else None

    @property
    def layout(self) -> Hashable:
        """A key that stays the same while each point stands in the same place."""
        return self.axes, self.category, self.shows_h and (self.class_at_one, len(self.points.classes))

    @property
    def shows_h(self) -> bool:
        return len(self.axes) == 1 and bool(self.points.classes)

    @property
    def class_at_one(self) -> int | None:
        """Where h is shown, the class that stands at 1, with all others at 0. None gives each class a row."""
        if self.fit is not None:
            return self.fit.classes[1] if self.fit.binary else None
        return self.both_classes[1] if len(self.points.classes) == 2 else None

    @property
    def has_two_rows(self) -> bool:
        """Whether the points stand at 0 and 1, with the probability of one class between them."""
        return self.shows_h and self.class_at_one is not None

    @property
    def is_plain_probability(self) -> bool:
        """Whether one curve of h, between points at 0 and 1, is the whole model."""
        return self.has_two_rows and self.vertical is PROBABILITY and not (self.held or self.levels)

    @property
    def vertical(self) -> Vertical:
        return VERTICALS[self.wanted_vertical] if self.has_two_rows else PROBABILITY

    @property
    def both_classes(self) -> tuple[int, ...]:
        """The two classes, in the order that they have once both have points."""
        return replace(self.points, labels=np.arange(2)).present

    @property
    def levels(self) -> tuple[str, ...]:
        return () if self.category is None else self.points.inputs[self.category].levels

    def markers(self, points: Points) -> Ints:
        """Which marker each point has: that of its class, or one for its level that no class has."""
        if self.category is None:
            return points.labels
        return len(points.classes) + np.rint(points.x[:, self.category]).astype(np.int64)

    def positions(self, points: Points) -> Floats:
        """Where each point stands: (m, 2)."""
        if len(self.axes) == 2:
            return points.x[:, list(self.axes)]
        up = points.y
        if self.shows_h and (top := self.class_at_one) is not None:
            up = (points.labels == top).astype(np.float64)
            if self.category is not None:
                up += (2 * up - 1) * _LEVEL_ROW * (1 + points.x[:, self.category])
        elif self.shows_h:
            up = 1 + _CLASS_ROW * (len(points.classes) - points.labels)
        return np.column_stack([points.x[:, self.axes[0]], up])

    def position_of(self, row: Row) -> tuple[float, float] | None:
        """Where a case stands. It has no target, so over one input it lies on the curve."""
        if len(self.axes) == 2:
            return row[self.axes[0]], row[self.axes[1]]
        if self.fit is None:
            return None
        z = self.fit.scores(np.array([row]))
        return row[self.axes[0]], float(self.seen(self.fit).heights(z).max())

    def passes_through(self, row: Sequence[float]) -> bool:
        return all(row[index] == self.at[index] for index in self.held)

    def far(self, points: Points) -> Flags:
        """The points of which the full model says something else than the slice does at their spot."""
        if self.fit is None or not self.held or not self.points:
            return np.zeros(len(points), bool)
        held = np.isin(np.arange(len(self.at)), self.held)
        on_slice = (np.where(held, self.at, x) for x in np.array_split(points.x, len(points) // CHUNK + 1))
        own = self.fit.scores(points.x)
        shown = np.hstack([self.fit.scores(x) for x in on_slice])
        if self.fit.classes:
            far: Flags = np.abs(self.fit.loss.hypothesis(own) - self.fit.loss.hypothesis(shown)).max(axis=0) > _FAR_H
            far |= decide(own, self.fit.threshold) != decide(shown, self.fit.threshold)
        else:
            with np.errstate(all="ignore"):
                far = np.abs(own - shown)[0] > _FAR_Y * self.points.y.std()
        return far

    def row_at(self, place: Sequence[float]) -> Row:
        """The inputs that a spot stands for. On an axis of names, they are those of the nearest name."""
        row = list(self.at)
        for axis, value in zip(self.axes, place, strict=False):
            each = self.points.inputs[axis]
            row[axis] = float(each.nearest_level(np.array(value))) + 0.0 if each.levels else _allowed(value)
        if self.category is not None:
            row[self.category] = self._level_near(row[self.axes[0]], place[1])
        return tuple(row)

    def _level_near(self, across: float, up: float) -> float:
        """The level of the nearest row of points, or else of the nearest curve."""
        if self.fit is None or (self.shows_h and not 0 <= up <= 1):
            return float(np.clip(round(max(up - 1, -up) / _LEVEL_ROW) - 1, 0, len(self.levels) - 1))
        heights = np.array([seen.heights(seen.grid(np.array([across]))) for seen in self.curves(self.fit)])
        return float(np.abs(heights - up).argmin())

    def seen(self, fit: Fit) -> FitSlice:
        return FitSlice(fit, self.axes, self.at, self.vertical)

    def curves(self, fit: Fit) -> list[FitSlice]:
        """One for each level, or else the only one."""
        if (index := self.category) is None:
            return [self.seen(fit)]
        rows = ((*self.at[:index], float(level), *self.at[index + 1 :]) for level in range(len(self.levels)))
        return [replace(self.seen(fit), at=row) for row in rows]

    @property
    def background(self) -> FitSlice | None:
        return self.seen(self.fit) if self.fit and self.category is None else None

    def bounds(self, *others: Points) -> Bounds:
        """Frames all the points."""
        places = np.vstack([self.positions(each) for each in (self.points, *others)])
        if not len(places):
            return self.limited((-5.0, 5.0, -5.0, 5.0))
        spans = [padded(places[:, 0], 0.08), padded(places[:, 1], 0.08 if self.points.classes else 0.2)]
        for side, axis in enumerate(self.axes):
            if (each := self.points.inputs[axis]).nominal:
                spans[side] = -0.5, len(each.levels) - 0.5  # a whole band for each category
        return self.limited((*spans[0], *spans[1]))

    usual_bounds = bounds

    def including(self, bounds: Bounds, case: Row) -> Bounds:
        return self.limited(widened(bounds, self.position_of(case) or (case[self.axes[0]], np.nan)))

    def limited(self, bounds: Bounds) -> Bounds:
        """Keeps an axis of h from being panned or zoomed."""
        if not self.shows_h:
            return bounds
        rows = len(self.points.classes) if self.class_at_one is None else 0
        margin = 0.12 + _LEVEL_ROW * len(self.levels)
        return bounds[0], bounds[1], -margin, max(1 + margin, 1 + _CLASS_ROW * (rows + 1))

    # Edits, for points that are not wide

    def added(self, points: Points, places: Sequence[Sequence[float]], label: int) -> Points:
        """Adds points. Between two classes at 0 and 1, the height chooses the class in place of `label`."""
        rows = [self.row_at(place) for place in places]
        if not points.classes:
            return points.added(rows, [_allowed(up) for _, up in places])
        if self.shows_h and len(points.classes) == 2:
            both = self.both_classes
            return points.added(rows, [both[int(up >= 0.5)] for _, up in places])
        return points.added(rows, label)

    def moved(self, points: Points, index: int, place: Sequence[float]) -> Points:
        """Moves a point, which keeps its class and its level."""
        row = np.where(np.isin(np.arange(len(self.at)), self.axes), self.row_at(place), points.x[index])
        return points.moved(index, row.tolist(), None if points.classes else _allowed(place[1]))


@dataclass(frozen=True, eq=False)
class ScoreProjection:
    """Every point at its own score, so that the boundary is exact whatever the number of inputs.

    Across is z. With several classifiers it is the lead of a point's own class over the best other, which is below 0
    just where the point is a mistake. Up is a direction that depends on the data alone, or y in regression.
    """

    points: Points
    fit: Fit | None
    name: tuple[int, ...] = ()

    @property
    def layout(self) -> Hashable:
        return self.fit and (self.points, self.fit.features, self.fit.theta.tobytes(), self.fit.classes)

    @property
    def shows_lead(self) -> bool:
        return self.fit is not None and len(self.fit.theta) > 1

    def markers(self, points: Points) -> Ints:
        return points.labels

    def _up(self, points: Points) -> Floats:
        if self.fit is None or not points.classes or not self.points:
            return points.y
        off = tuple(np.flatnonzero(~self.fit.features.table.used).tolist())
        up: Floats = widest_direction(self.points, off).scores(points.x)[0]
        return up

    def positions(self, points: Points) -> Floats:
        if self.fit is None:
            return np.full((len(points), 2), np.nan)
        z = self.fit.scores(points.x)
        across = z[0]
        if self.shows_lead:
            own = np.equal.outer(self.fit.classes, points.labels)
            with np.errstate(invalid="ignore"):
                across = np.where(own, z, -np.inf).max(axis=0) - np.where(own, -np.inf, z).max(axis=0)
        places = np.column_stack([across, self._up(points)])
        return np.fmax(places, -MAX_VALUE).clip(max=MAX_VALUE)  # a score that is NaN counts as low, as in `decide`

    def position_of(self, row: Row) -> tuple[float, float] | None:
        """A case that is one of the points stands on it. Any other is taken to be what the model predicts."""
        if self.fit is None:
            return None
        x = np.array([row])
        points = self.points
        if len(same := np.flatnonzero((points.x == x).all(axis=1))):
            case = points.taking(same[:1])
        else:
            case = points.cleared().added(x, self.fit.predict(x).clip(0) if points.classes else self.fit.scores(x)[0])
        across, up = self.positions(case)[0].tolist()
        return across, up

    @property
    def background(self) -> FitSlice | None:
        """The model as a function of its own score: σ(z), or the diagonal in regression."""
        if self.fit is None or self.shows_lead:
            return None
        return FitSlice.whole(replace(self.fit, features=_SCORE, theta=np.array([[0.0, 1.0]])))

    def usual_bounds(self, *others: Points) -> Bounds:
        """Frames the scores, and follows θ only where most points would otherwise lie beyond the edge."""
        points = self.points
        if not points or (self.fit is None and points.classes):
            return -Z_REACH, Z_REACH, -1.0, 1.0
        if not points.classes:
            span = padded(np.concatenate([each.y for each in (points, *others)]), 0.1)
            return (*span, *span)
        up = self._up(points.thinned(ENOUGH_ROWS))
        usual = np.abs(up) <= 4 * up.std() + 1e-9
        reach = _reach(points, self.fit)
        return -max(Z_REACH, reach / 3) if self.shows_lead else -reach, reach, *padded(up[usual].round(9), 0.12)

    def including(self, bounds: Bounds, case: Row) -> Bounds:
        """A case that is one of the points may rest on the edge, as that point does."""
        place = self.position_of(case)
        return bounds if place is None or (self.points.x == case).all(axis=1).any() else widened(bounds, place)

    def bounds(self, *others: Points) -> Bounds:
        """Frames all the points as they stand now, and the boundary."""
        if self.fit is None or not self.points:
            return self.usual_bounds()
        across, up = np.vstack([self.positions(each) for each in (self.points, *others)]).T
        edge = [0.0 if self.shows_lead else logit(self.fit.threshold)] if self.points.classes else up
        return (*padded(np.append(across, edge), 0.08), *padded(up, 0.12))

    def limited(self, bounds: Bounds) -> Bounds:
        return bounds


Projection = InputProjection | ScoreProjection


@lru_cache(maxsize=8)
def _reach(points: Points, fit: Fit | None) -> float:
    """How far the axis of scores runs from 0. It takes in nearly all the points, if `Z_REACH` leaves out most."""
    sizes = np.abs(ScoreProjection(points, fit).positions(points.thinned(ENOUGH_ROWS))[:, 0])
    return 1.1 * float(np.quantile(sizes, 0.98)) if np.median(sizes) > Z_REACH else Z_REACH


def _allowed(value: float) -> float:
    return min(max(value, -MAX_VALUE), MAX_VALUE)
