"""Calibration: of the points that are given a probability of about 0.8, is a share of about 0.8 of class 1?"""

from dataclasses import dataclass

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.uncertainty import NORMAL_975

_EDGES = (0.1, 0.3, 0.5, 0.7, 0.9)  # so that h is about 0, 0.2, 0.4, 0.6, 0.8 or 1


@dataclass(frozen=True, eq=False)
class Calibration:
    """The points in groups of similar h. Each array has an entry for every group that has points."""

    h: Floats  # the mean
    positives: Ints
    counts: Ints

    @staticmethod
    def of(h: Floats, positive: Flags) -> "Calibration":
        known = ~np.isnan(h)
        _, group, counts = np.unique(np.digitize(h[known], _EDGES), return_inverse=True, return_counts=True)
        positives = np.bincount(group[positive[known]], minlength=len(counts))
        return Calibration(np.bincount(group, h[known]) / counts, positives, counts)

    @property
    def shares(self) -> Floats:
        return self.positives / self.counts

    @property
    def intervals(self) -> tuple[Floats, Floats]:
        """Wilson's 95% interval of each share, which holds even for a few points of one class."""
        extra = NORMAL_975**2
        middle = (self.positives + extra / 2) / (self.counts + extra)
        reach = NORMAL_975 * np.sqrt(self.positives * (1 - self.shares) + extra / 4) / (self.counts + extra)
        return middle - reach, middle + reach
