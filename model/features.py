"""The feature map φ: polynomial terms of the inputs, optionally standardised.

    u = (x − centre) / spread        φⱼ = (u1^a · u2^b − meanⱼ) / deviationⱼ

Without scaling the four constants are 0, 1, 0 and 1, and φ is the textbook's raw terms.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import comb

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.settings import MAX_DEGREE, Scaling, Term

_ROUNDING = 4 * np.finfo(float).eps
_BINOMIAL = np.array([[comb(a, i) for i in range(MAX_DEGREE + 1)] for a in range(MAX_DEGREE + 1)], float)


@cache
def all_terms(degree: int, inputs: int) -> tuple[Term, ...]:
    """1, x1, x2, x1², x1x2, x2², x1³, …"""
    return tuple((total - b, b) for total in range(degree + 1) for b in range(total + 1 if inputs > 1 else 1))


def active_terms(degree: int, inputs: int, off: tuple[Term, ...]) -> tuple[Term, ...]:
    terms = all_terms(degree, inputs)
    return tuple(term for term in terms if term == (0, 0) or term not in off) if off else terms


@dataclass(frozen=True, eq=False)
class FeatureMap:
    terms: tuple[Term, ...]
    centre: Floats  # (inputs,)
    spread: Floats
    mean: Floats  # (n,)
    deviation: Floats
    constant: Flags  # (n,) terms other than the first that never vary, and so can teach nothing

    @staticmethod
    def plain(terms: tuple[Term, ...], centre: Floats, spread: Floats) -> FeatureMap:
        """The terms of u, not standardised."""
        return FeatureMap(terms, centre, spread, np.zeros(len(terms)), np.ones(len(terms)), np.zeros(len(terms), bool))

    @staticmethod
    def fit(x: Floats, terms: tuple[Term, ...], scaling: Scaling) -> tuple[FeatureMap, Floats]:
        """Fit the scaling to training inputs (m, inputs). Returns the map and its design matrix (m, n)."""
        inputs, standard = np.ascontiguousarray(x.T), scaling == "standard"
        low, high = inputs.min(axis=1), inputs.max(axis=1)
        flat = high - low <= _ROUNDING * np.maximum(high, -low)
        centre = np.where((flat | standard) & centrable(terms)[: len(inputs)], inputs.mean(axis=1), 0.0)
        spread = _size(inputs - np.where(flat, 0.0, centre)[:, None]) if standard else np.ones(len(inputs))
        plain = FeatureMap.plain(terms, centre, spread)

        rows = plain.design(x).T
        mean = rows.mean(axis=1)
        mean[0] = 0.0
        if standard:
            rows -= mean[:, None]
            deviation = np.sqrt(np.vecdot(rows, rows) / len(x))
            constant = deviation <= 1e-12 * np.maximum(1.0, np.abs(mean))
            deviation[constant] = 1.0
            rows /= deviation[:, None]
        else:
            deviation = plain.deviation
            constant = np.ptp(rows, axis=1) <= _ROUNDING * np.abs(mean)
            constant |= (plain.powers[: len(flat)][flat & (centre != 0)] > 0).any(axis=0)
            constant[0] = False
            mean[~constant] = 0.0
        rows[constant] = 0.0
        return replace(plain, mean=mean, deviation=deviation, constant=constant), rows.T

    @property
    def powers(self) -> Ints:
        """(2, n): each term's power of x1, and of x2."""
        return _powers(self.terms)

    def vandermonde(self, values: Floats, axis: int) -> Floats:
        """Rows 1, u, u², … for the values of one input."""
        u = (values - self.centre[axis]) / self.spread[axis]
        rows = np.ones((sum(self.terms[-1]) + 1, len(u)))
        for power in range(1, len(rows)):
            np.multiply(rows[power - 1], u, out=rows[power])
        return rows

    def design(self, x: Floats) -> Floats:
        """φ of each row of x: (m, n)."""
        degree, rows = sum(self.terms[-1]), self.vandermonde(x[:, 0], 0)
        every = all_terms(degree, len(self.centre))
        if len(self.centre) == 2:
            first, second, rows = rows, self.vandermonde(x[:, 1], 1), np.empty((len(every), len(x)))
            for total in range(degree + 1):
                start = total * (total + 1) // 2
                np.multiply(first[total::-1], second[: total + 1], out=rows[start : start + total + 1])
        if len(self.terms) < len(every):
            rows = rows[[every.index(term) for term in self.terms]]
        if self.mean.any():
            rows -= self.mean[:, None]
        if (self.deviation != 1).any():
            rows /= self.deviation[:, None]
        return rows.T

    def coefficients(self, theta: Floats) -> Floats:
        """C with θᵀφ = Σ C[b, a] · u1^a · u2^b, which evaluates on a grid without a design matrix."""
        size = sum(self.terms[-1]) + 1
        weights = theta / self.deviation
        table = np.zeros((*theta.shape[:-1], size if len(self.centre) == 2 else 1, size))
        table[..., self.powers[1], self.powers[0]] = weights
        table[..., 0, 0] -= weights @ self.mean
        return table

    @cached_property
    def raw(self) -> FeatureMap:
        """The same terms in the data's own units."""
        return FeatureMap.plain(self.terms, np.zeros_like(self.centre), np.ones_like(self.spread))

    @cached_property
    def centred(self) -> FeatureMap:
        return FeatureMap.plain(self.terms, self.centre, self.spread)

    @property
    def moved(self) -> Flags:
        """The inputs for which u is not x itself."""
        moved: Flags = (self.centre != 0) | (self.spread != 1)
        return moved

    def convert(self, theta: Floats, to: FeatureMap) -> Floats:
        """The weights that give the same z in another map of the same terms. NaN for one beyond floating point."""
        with np.errstate(all="ignore"):
            weights = theta / self.deviation
            weights[..., 0] -= weights @ self.mean
            table = self._substitution(to.spread / self.spread, (to.centre - self.centre) / self.spread)
            converted = _multiplied_out(weights, table)
            # What is left of terms that cancel is rounding error: a typed 0 must not come back as 2e-17.
            converted[np.abs(converted) < _ROUNDING * _multiplied_out(np.abs(weights), np.abs(table))] = 0.0
            converted[..., 0] += converted[..., to.mean != 0] @ to.mean[to.mean != 0]
            return converted * to.deviation

    def to_data_units(self, theta: Floats) -> Floats:
        return self.convert(theta, self.raw)

    def from_data_units(self, raw: Floats) -> Floats:
        return self.raw.convert(raw, self)

    def _substitution(self, slope: Floats, offset: Floats) -> Floats:
        """Row j holds term j of (slope · v + offset), multiplied out into terms of v."""
        table = np.ones((len(self.terms), len(self.terms)))
        for axis in range(len(slope)):
            a, i = self.powers[axis][:, None], self.powers[axis][None, :]
            power = np.arange(a.max() + 1)
            table *= _BINOMIAL[a, i] * (slope[axis] ** power)[i] * (offset[axis] ** power)[np.maximum(a - i, 0)]
        return np.where((self.powers[:, :, None] >= self.powers[:, None, :]).all(axis=0), table, 0.0)


def _size(rows: Floats) -> Floats:
    """The root mean square of each row, or 1 for zeros. For a centred input that is its deviation. For any
    other it keeps high powers finite, and standardising the terms cancels the choice."""
    largest = np.abs(rows).max(axis=1)
    rows = rows / np.where(largest > 0, largest, 1.0)[:, None]  # or tiny squares would underflow
    size = largest * np.sqrt(np.vecdot(rows, rows) / rows.shape[1])
    return np.where(size > 0, size, 1.0)


def _multiplied_out(weights: Floats, table: Floats) -> Floats:
    """weights @ table, in which an entry that overflowed spoils only the weights that use it."""
    lost = ~np.isfinite(table)
    if not lost.any():
        return weights @ table
    return np.where((weights != 0) @ lost, np.nan, weights @ np.where(lost, 0.0, table))


@cache
def _powers(terms: tuple[Term, ...]) -> Ints:
    return np.array(terms).T


@cache
def centrable(terms: tuple[Term, ...]) -> Flags:
    """Which inputs may be centred. Centring x turns x² into x² − 2cx + c², so it would bring back a
    discarded x."""
    return np.array(
        [
            all(a == 0 or (a - 1, b) in terms for a, b in terms),
            all(b == 0 or (a, b - 1) in terms for a, b in terms),
        ]
    )
