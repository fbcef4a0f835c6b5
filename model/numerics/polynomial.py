"""An objective that knows how its X was made, and so can answer some questions faster or more accurately."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Self

import numpy as np

from model.arrays import CHUNK, Flags, Floats, Ints
from model.features import FeatureMap
from model.numerics.gram import chunks, gram_root
from model.objective import Objective

_LARGEST_TERM = 1e30  # deviations from the mean
_FROM_DEGREE = 5  # below it there are too few terms to gain anything
_FROM_WORK = 600_000  # rows × terms²: below it the extra calls cost more than they save
_REACH = 100.0  # deviations: the sums hold doubled powers, which a farther point would swamp


@dataclass(frozen=True, eq=False, kw_only=True)
class PolynomialObjective(Objective):
    all_inputs: Floats  # (points, inputs)
    trained: Ints | None = None  # which of them X holds, if not all: a copy of those would be as large as X
    maps: Sequence[FeatureMap]  # one for each X along the leading axis, or just one

    @property
    def inputs(self) -> Floats:
        return self.all_inputs if self.trained is None else self.all_inputs.take(self.trained, axis=0)

    @cached_property
    def power_sums(self) -> PowerSums | None:
        return PowerSums.of(self.maps, self.inputs, self.X.shape[:-2]) if self.all_inputs.shape[1] == 2 else None

    @cached_property
    def trace(self) -> float:
        """Of XᵀX over the rows that count. It bounds every eigenvalue."""
        squares = np.einsum("...ij,...ij->...i", self.X, self.X)[..., None, :]
        return float(np.max(np.vecdot(squares, self.share)) * np.max(self.m))

    def with_lambda(self, lam: float) -> Self:
        """Keeps what has been worked out and does not depend on λ."""
        other = replace(self, lam=lam)
        vars(other).update(m=self.m, share=self.share, trace=self.trace, power_sums=self.power_sums)
        return other

    def rank(self, rows: Flags, typical: Flags) -> int:
        """The rank of these rows of X, in its unpenalised terms. A distant point squeezes all the others together
        when X is scaled, so the terms are built again here, round the median of the `typical` points."""
        x, features = self.inputs, self.maps[0]
        centre = np.array([np.median(each[typical]) for each in x.T]) * features.table.centrable
        distances = (np.abs(each - middle) for each, middle in zip(x.T, centre, strict=True))  # x may be large
        median, largest = np.array([(np.median(each[typical]), each.max()) for each in distances]).T
        spread = np.maximum(np.where(median > 0, median, largest), 1e-20 * largest + 1e-300)
        features, free, kept = features.recentred(centre, spread), self.penalised == 0, np.flatnonzero(rows)
        root = np.zeros((0, free.sum()))
        for part in chunks(len(kept)):
            terms = features.design(x[kept[part]])[:, free]
            root = gram_root(terms.T / np.abs(terms).max(axis=1), np.ones(len(terms)), root)
        return int(np.linalg.matrix_rank(root, tol=1e-10))


def stacked_design(maps: Sequence[FeatureMap], x: Floats, standardised: bool) -> Floats:
    """X of every point under each map: (maps, m, n)."""
    designs = []
    for features in maps:
        with np.errstate(all="ignore"):
            columns = features.design(x).T
        columns[features.constant] = 0.0
        if standardised and not -_LARGEST_TERM < columns.min() <= columns.max() < _LARGEST_TERM:
            # A left-out point counts for nothing only while its loss is finite.
            columns = np.clip(np.nan_to_num(columns), -_LARGEST_TERM, _LARGEST_TERM)
        designs.append(columns)
    return (np.stack(designs) if len(designs) > 1 else designs[0][None]).mT  # a lone one may be too large to copy


@dataclass(frozen=True, eq=False)
class PowerSums:
    """XᵀWX without X, for many terms of two inputs. It takes a fifth off the map's CPU time, at 200 points or 2,000.

    The product of two monomials is a monomial, so every entry of XᵀWX is one of the sums Σ w·u1^a·u2^b with a and b
    up to twice the degree. At degree 12 that is 625 sums in place of 4,186.
    """

    first: Floats  # (…, 1, powers, m): 1, u1, u1², …; the leading axes are those of X
    second: Floats
    entries: Ints  # (n, n): which of the sums each entry is
    basis: Floats  # (…, 1, n, n): T, such that X·T holds the bare monomials
    deviation: Floats  # (…, 1, n)

    @staticmethod
    def of(maps: Sequence[FeatureMap], x: Floats, leading: tuple[int, ...]) -> PowerSums | None:
        """None where they would be slower or less accurate than X itself."""
        table = maps[0].table
        degree = table.degree
        few = degree < _FROM_DEGREE or len(maps) * len(x) * len(maps[0].terms) ** 2 < _FROM_WORK
        if few or table.nominal.any() or any(each.constant.any() for each in maps):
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
        position = table.entries[0] * (2 * degree + 1) + table.entries[1]
        basis = deviation[..., None] * np.eye(len(position))
        basis[..., 0, :] += mean
        return PowerSums(powers[0], powers[1], position[:, None] + position, basis, deviation)

    def gram(self, weights: Floats) -> Floats:
        """(X·T)ᵀ diag(weights) (X·T): (…, k, n, n)."""
        chunks = (slice(start, start + CHUNK) for start in range(0, weights.shape[-1], CHUNK))
        parts = ((self.first[..., rows] * weights[..., None, rows]) @ self.second[..., rows].mT for rows in chunks)
        sums: Floats = reduce(np.add, parts)
        return sums.reshape(*sums.shape[:-2], -1).take(self.entries, axis=-1, mode="wrap")
