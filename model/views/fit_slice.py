"""A fit seen over one or two of its inputs, with the others held still."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from math import prod

import numpy as np

from model.arrays import Floats
from model.fit import Fit
from model.losses import softmax
from model.views.vertical import PROBABILITY, Vertical


@dataclass(frozen=True, eq=False)
class FitSlice:
    fit: Fit
    axes: tuple[int, ...]  # the input that runs across, and perhaps one that runs up
    at: tuple[float, ...]  # a value for every input. Those of the axes are not used
    vertical: Vertical = PROBABILITY  # for classes over one axis
    row: int | None = None  # of several classes, the one whose h is drawn

    def __eq__(self, other: object) -> bool:
        """Slices are equal if they give the same picture, though each snapshot has a `Fit` of its own."""
        return isinstance(other, FitSlice) and self._values() == other._values()

    def _values(self) -> tuple[object, ...]:
        fit = self.fit
        model = fit.features, fit.theta.tobytes(), fit.classes, fit.threshold, fit.softmax
        return model, self.axes, self.at, self.vertical, self.row

    @staticmethod
    def whole(fit: Fit) -> FitSlice:
        """For a fit of one or two inputs, which leaves none to hold."""
        count = len(fit.features.inputs)
        return FitSlice(fit, tuple(range(count)), (0.0,) * count)

    def grid(self, across: Floats, up: Floats | None = None) -> Floats:
        """z along one axis, (k, len(across)), or at every pairing of two, (k, len(up), len(across))."""
        with np.errstate(all="ignore"):
            z = self._coefficients @ self._factors(self.axes[0], across)
            return z if up is None else self._factors(self.axes[1], up).T @ z

    def heights(self, z: Floats) -> Floats:
        """Of the curves over one axis."""
        if self.fit.softmax:
            return softmax(z)
        return self.vertical.height(z) if self.fit.classes else z

    @cached_property
    def _coefficients(self) -> Floats:
        """C with z = Σ C[b, a] · u₂ᵇ · u₁ᵃ over the two axes, so that a grid needs no design matrix."""
        features = self.fit.features
        weights = features.unstandardised(self.fit.theta)
        entries = features.table.entries
        for index in np.flatnonzero(features.table.used).tolist():
            if index not in self.axes:
                weights *= self._factors(index, np.array([self.at[index]]))[entries[index], 0]
        places = [entries[axis] for axis in reversed(self.axes)]
        shape = [int(place.max()) + 1 for place in places]
        cells = np.ravel_multi_index(places, shape)
        return np.array([np.bincount(cells, row, prod(shape)) for row in weights], np.float64).reshape(-1, *shape)

    def _factors(self, index: int, values: Floats) -> Floats:
        """What one input brings to a term: rows 1, u, u², …, or 1 and the indicator of each later level."""
        features = self.fit.features
        each = features.inputs[index]
        rows = np.ones((features.table.entries[index].max() + 1, len(values)))
        if each.nominal:
            rows[1:] = np.equal.outer(np.arange(1, len(rows)), each.nearest_level(values))
            return rows
        u = (values - features.centre[index]) / features.spread[index]
        for power in range(1, len(rows)):
            np.multiply(rows[power - 1], u, out=rows[power])
        return rows
