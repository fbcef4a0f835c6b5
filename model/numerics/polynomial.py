"""An objective that knows how its X was made, and so can answer some questions faster or more accurately."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from model.arrays import Flags, Floats
from model.features import FeatureMap, centrable
from model.numerics.power_sums import PowerSums
from model.objective import Objective

_LARGEST_TERM = 1e30  # deviations from the mean


@dataclass(frozen=True, eq=False, kw_only=True)
class PolynomialObjective(Objective):
    inputs: Floats  # (m, inputs)
    maps: Sequence[FeatureMap]  # one for each X along the leading axis, or just one

    @cached_property
    def power_sums(self) -> PowerSums | None:
        return PowerSums.of(self.maps, self.inputs, self.X.shape[:-2])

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
        """The rank of these rows of X. A distant point squeezes all the others together when X is scaled, so the
        terms are built again here, round the median of the `typical` points."""
        x, features = self.inputs, self.maps[0]
        centre = np.median(x[typical], axis=0) * centrable(features.terms)[: x.shape[1]]
        median, largest = np.median(np.abs(x[typical] - centre), axis=0), np.abs(x - centre).max(axis=0)
        spread = np.maximum(np.where(median > 0, median, largest), 1e-20 * largest + 1e-300)
        terms = FeatureMap.plain(features.terms, centre, spread).design(x[rows])
        return int(np.linalg.matrix_rank(terms / np.abs(terms).max(axis=1, keepdims=True), tol=1e-10))


def stacked_design(maps: Sequence[FeatureMap], x: Floats, standardised: bool) -> Floats:
    """X of every point under each map: (maps, m, n). Fitting five folds side by side, and not in turn, takes two
    fifths off the CPU time of the map at 200 points."""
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
