"""Points that stand on the very same spot, and how to draw them so that none is hidden."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from model.arrays import Flags, Floats, Ints

_MOST_AREA = 7.0  # of the largest group, in lone markers


@dataclass(frozen=True, eq=False)
class Ties:
    """Points of one kind on one spot are a group, which gets one marker."""

    group_of: Ints  # for each point
    first: Ints  # for each group, one of its points
    spot: Ints  # for each group
    count: Ints  # for each group

    @staticmethod
    def among(places: Floats, kinds: Ints) -> Ties | None:
        """Finds the points whose rows of `places` are equal, or gives None if no two are."""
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

    @property
    def widths(self) -> Floats:
        """The width of each group's marker, in lone markers. The area grows with the group's own count."""
        growth = min(1.0, (_MOST_AREA - 1) / max(self.count.max() - 1, 1))
        widths: Floats = np.sqrt(1 + (self.count - 1) * growth)
        return widths

    @property
    def shifts(self) -> Floats:
        """How far each marker is moved, in its own widths. The groups of a spot stand round it, and touch."""
        groups = np.bincount(self.spot)[self.spot]
        place = np.arange(len(self.spot)) - np.searchsorted(self.spot, self.spot)
        angle = 2 * np.pi * place / groups
        distance = (groups > 1) * 0.5 / np.sin(np.pi / np.maximum(groups, 2))
        return np.column_stack([-distance * np.cos(angle), distance * np.sin(angle)])
