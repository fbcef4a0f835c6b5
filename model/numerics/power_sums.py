"""XᵀWX without X, for many terms. It takes a fifth off the CPU time of the map, at 200 points and at 2,000.

The product of two monomials is a monomial, so every entry of XᵀWX is one of the sums Σ w·u1^a·u2^b with a and b
up to twice the degree. At degree 12 that is 625 sums in place of 4,186.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from model.arrays import CHUNK, Floats, Ints
from model.features import FeatureMap

_FROM_DEGREE = 5  # below it there are too few terms to gain anything
_FROM_WORK = 600_000  # rows × terms²: below it the extra calls cost more than they save
_REACH = 100.0  # deviations: the sums hold doubled powers, which a farther point would swamp


@dataclass(frozen=True, eq=False)
class PowerSums:
    """Leading axes are those of the objective's X, then 1 for the classifiers."""

    first: Floats  # (…, 1, powers, m): 1, u1, u1², …
    second: Floats
    entries: Ints  # (n, n): which of the sums each entry is
    basis: Floats  # (…, 1, n, n): T, such that X·T holds the bare monomials
    deviation: Floats  # (…, 1, n)

    @staticmethod
    def of(maps: Sequence[FeatureMap], x: Floats, leading: tuple[int, ...]) -> PowerSums | None:
        """None where they would be slower or less accurate than X itself."""
        degree = sum(maps[0].terms[-1])
        few = degree < _FROM_DEGREE or len(maps) * len(x) * len(maps[0].terms) ** 2 < _FROM_WORK
        if few or x.shape[1] != 2 or any(each.constant.any() for each in maps):
            return None
        centre, spread, mean, deviation = (
            np.array([getattr(each, name) for each in maps]).reshape(*leading, 1, -1)
            for name in ("centre", "spread", "mean", "deviation")
        )
        with np.errstate(over="ignore"):
            u = np.moveaxis((np.ascontiguousarray(x.T) - centre[..., None]) / spread[..., None], -2, 0)
        if not np.abs(u).max() < _REACH:
            return None
        powers = np.ones((2, *leading, 1, 2 * degree + 1, len(x)))
        for power in range(1, 2 * degree + 1):
            np.multiply(powers[..., power - 1, :], u, out=powers[..., power, :])
        position = maps[0].powers[0] * (2 * degree + 1) + maps[0].powers[1]
        basis = deviation[..., None] * np.eye(len(position))
        basis[..., 0, :] += mean
        return PowerSums(powers[0], powers[1], position[:, None] + position, basis, deviation)

    def gram(self, weights: Floats) -> Floats:
        """(X·T)ᵀ diag(weights) (X·T): (…, k, n, n)."""
        chunks = (slice(start, start + CHUNK) for start in range(0, weights.shape[-1], CHUNK))
        parts = ((self.first[..., rows] * weights[..., None, rows]) @ self.second[..., rows].mT for rows in chunks)
        sums: Floats = reduce(np.add, parts)
        return sums.reshape(*sums.shape[:-2], -1).take(self.entries, axis=-1, mode="wrap")
