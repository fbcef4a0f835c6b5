"""Points that stand on the very same spot, and how large to draw them so that none is hidden."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from model.arrays import Flags, Floats, Ints

_MOST_AREA = 7.0  # of the fullest spot, in lone markers
_RIM = 0.6  # how much wider a marker is than one that lies on it, in lone markers


@dataclass(frozen=True, eq=False)
class Ties:
    """Points of one kind on one spot are a group, which gets one marker."""

    group_of: Ints  # for each point
    first: Ints  # for each group, one of its points
    spot: Ints  # for each group
    count: Ints  # for each group

    @staticmethod
    def among(places: Floats, kinds: Ints) -> Ties | None:
        """Points are tied if their rows of `places` are equal. None if no two are."""
        across = np.sort(places[:, 0])
        if (across[1:] > across[:-1]).all():  # `unique` would load NumPy's masked arrays, and slow the launch
            return None
        rows = np.ascontiguousarray(places + 0.0)  # −0 becomes 0, since bytes are compared
        spots, spot = np.unique(rows.view(f"V{rows.shape[1] * rows.itemsize}").ravel(), return_inverse=True)
        if len(spots) == len(places):
            return None
        _, first, group_of = np.unique(spot * (kinds.max() + 1) + kinds, return_index=True, return_inverse=True)
        return Ties(group_of, first, spot[first], np.bincount(group_of))

    def any(self, flags: Flags) -> Flags:
        """For each group, whether one of its points has the flag."""
        return np.bincount(self.group_of, flags) > 0

    @property
    def total(self) -> Ints:
        """For each group, the number of points on its spot."""
        return np.bincount(self.spot[self.group_of])[self.spot]

    def widths(self, on_top: Flags) -> Floats:
        """Of each group's marker, in lone markers. The area grows with the count.

        The groups of a spot lie one inside the other: those `on_top` in the middle, and then the smaller ones.
        """
        order = np.lexsort((self.count, ~on_top, self.spot))
        spot, count = self.spot[order], self.count[order]
        start, so_far = np.searchsorted(spot, spot), np.cumsum(count)
        within, depth = so_far - (so_far - count)[start], np.arange(len(spot)) - start
        widths: Floats = np.sqrt(1 + (within - 1) * min(1.0, (_MOST_AREA - 1) / (within.max() - 1)))
        for layer in range(1, depth.max() + 1):
            outer = np.flatnonzero(depth == layer)
            widths[outer] = np.maximum(widths[outer], widths[outer - 1] + _RIM)
        return widths[np.argsort(order)]
