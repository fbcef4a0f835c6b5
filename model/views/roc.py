"""The ROC curve: the share of each class that is predicted to be class 1, at every threshold."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from model.arrays import Floats
from model.data.points import Points
from model.fit import Fit
from model.views.confusion import Confusion

_ROUNDING = 1e-12  # two equal rows may get scores that differ by this share, and they are still a tie


@dataclass(frozen=True, eq=False)
class Roc:
    negatives: Floats  # the scores z of class 0, in rising order
    positives: Floats  # and those of class 1

    @staticmethod
    def of(fit: Fit, points: Points) -> Roc:
        """The curve for a fit of one classifier."""
        z = fit.scores(points.x)[0]
        positive = points.labels == fit.classes[1]
        return Roc(np.sort(z[~positive]), np.sort(z[positive]))

    @property
    def exists(self) -> bool:
        """Whether there is a curve, which takes points of both classes, and scores that are numbers."""
        return all(len(z) and np.isfinite(z).all() for z in (self.negatives, self.positives))

    def rates(self, cuts: Floats) -> tuple[Floats, Floats]:
        """The false and the true positive rate, if class 1 is predicted where z ≥ cut."""
        false, true = (1 - np.searchsorted(z, cuts) / len(z) for z in (self.negatives, self.positives))
        return false, true

    def confusion(self, threshold: float) -> Confusion:
        z = np.r_[self.negatives, self.positives]
        return Confusion.of(z, np.arange(len(z)) >= len(self.negatives), threshold)

    @cached_property
    def curve(self) -> tuple[Floats, Floats]:
        """The rates from (0, 0) to (1, 1). Tied points are passed together, in one slanted step."""
        z = np.sort(np.r_[self.negatives, self.positives])
        distinct = np.diff(z, prepend=-np.inf) > _ROUNDING * np.maximum(np.abs(z), np.median(np.abs(z)))
        return self.rates(np.r_[np.inf, z[distinct][::-1]])

    @property
    def outline(self) -> tuple[Floats, Floats]:
        """The curve without the corners that lie within a thousandth of one that is kept."""
        false, true = self.curve
        moves = np.diff(np.floor(1000 * (false + true))) > 0
        kept = np.r_[True, moves] | np.r_[moves, True]
        return false[kept], true[kept]

    @property
    def area(self) -> float:
        """The chance that a point of class 1 scores higher than one of class 0. A tie counts half."""
        if not self.exists:
            return float("nan")
        false, true = self.curve
        return float(1 - np.diff(false) @ (1 - (true[1:] + true[:-1]) / 2))  # so that a perfect curve has exactly 1
