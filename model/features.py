"""The feature map φ: the terms of the inputs, optionally standardised.

    u = (x − centre) / spread        φⱼ = (termⱼ(u) − meanⱼ) / deviationⱼ

A term is a monomial u1^a · u2^b · …, or the indicator of one level of a nominal input, whose u is x itself. Without
scaling the four constants are 0, 1, 0 and 1, and φ is the textbook's raw terms.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from model.arrays import CHUNK, Flags, Floats
from model.monomials import TermTable
from model.settings import Scaling, Term
from model.terms import Inputs

_ROUNDING = 4 * np.finfo(float).eps
_MANY_NUMBERS = 250_000  # more than one chunk of the widest table


@dataclass(frozen=True, eq=False)
class FeatureMap:
    inputs: Inputs
    terms: tuple[Term, ...]
    centre: Floats  # (inputs,)
    spread: Floats
    mean: Floats  # (n,)
    deviation: Floats
    constant: Flags  # (n,) terms other than the first that never vary, and so can teach nothing

    @staticmethod
    def plain(inputs: Inputs, terms: tuple[Term, ...], centre: Floats, spread: Floats) -> FeatureMap:
        """The terms of u, not standardised."""
        nominal = [each.nominal for each in inputs]
        n = len(terms)
        if any(nominal):
            centre = np.where(nominal, 0.0, centre)
            spread = np.where(nominal, 1.0, spread)
        return FeatureMap(inputs, terms, centre, spread, np.zeros(n), np.ones(n), np.zeros(n, bool))

    @staticmethod
    def fit(x: Floats, inputs: Inputs, terms: tuple[Term, ...], scaling: Scaling) -> tuple[FeatureMap, Floats]:
        """Fit the scaling to training inputs (m, inputs). Returns the map and its design matrix (m, n)."""
        columns = x.T.copy()
        standard = scaling == "standard"
        table = TermTable.of(inputs, terms)
        low = columns.min(axis=1)
        high = columns.max(axis=1)
        flat = high - low <= _ROUNDING * np.maximum(high, -low)
        centre = np.where((flat | standard) & table.centrable, columns.mean(axis=1), 0.0)
        spread = _size(columns, np.where(flat, 0.0, centre), low, high) if standard else np.ones(len(inputs))
        plain = FeatureMap.plain(inputs, terms, centre, spread)
        del columns  # a copy of all the points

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
            constant |= table.entries[flat & (centre != 0)].any(axis=0)
            constant[0] = False
            mean[~constant] = 0.0
        rows[constant] = 0.0
        return replace(plain, mean=mean, deviation=deviation, constant=constant), rows.T

    @cached_property
    def table(self) -> TermTable:
        return TermTable.of(self.inputs, self.terms)

    def design(self, x: Floats) -> Floats:
        """φ of each row of x: (m, n)."""
        if x.size > _MANY_NUMBERS:  # in parts, so that u is never as large as X and stays in the cache
            rows = np.empty((len(self.terms), len(x)))
            for start in range(0, len(x), CHUNK):
                rows[:, start : start + CHUNK] = self.design(x[start : start + CHUNK]).T
            return rows.T
        u = np.subtract(x.T, self.centre[:, None], order="C")
        u /= self.spread[:, None]
        for index in self.table.nominal.nonzero()[0]:
            u[index] = self.inputs[index].nearest_level(u[index])
        rows = self.table.evaluate(u)
        if self.mean.any():
            rows -= self.mean[:, None]
        if (self.deviation != 1).any():
            rows /= self.deviation[:, None]
        return rows.T

    def recentred(self, centre: Floats, spread: Floats) -> FeatureMap:
        """The same terms of another u, not standardised."""
        return FeatureMap.plain(self.inputs, self.terms, centre, spread)

    @cached_property
    def raw(self) -> FeatureMap:
        """The same terms in the data's own units."""
        return self.recentred(np.zeros_like(self.centre), np.ones_like(self.spread))

    @cached_property
    def centred(self) -> FeatureMap:
        return self.recentred(self.centre, self.spread)

    @property
    def moved(self) -> Flags:
        """The inputs for which u is not x itself."""
        moved: Flags = (self.centre != 0) | (self.spread != 1)
        return moved

    def unstandardised(self, theta: Floats) -> Floats:
        """The weights of the bare terms of u, which are those of `centred`."""
        weights = theta / self.deviation
        weights[..., 0] -= weights @ self.mean
        return weights

    def convert(self, theta: Floats, to: FeatureMap) -> Floats:
        """The weights that give the same z in another map of the same terms. NaN for one beyond floating point."""
        with np.errstate(all="ignore"):
            weights = self.unstandardised(theta)
            table = self.table.substitution(to.spread / self.spread, (to.centre - self.centre) / self.spread)
            converted = _multiplied_out(weights, table)
            # What is left of terms that cancel is rounding error: a typed 0 must not come back as 2e-17.
            converted[np.abs(converted) < _ROUNDING * _multiplied_out(np.abs(weights), np.abs(table))] = 0.0
            converted[..., 0] += converted[..., to.mean != 0] @ to.mean[to.mean != 0]
            return converted * to.deviation

    def to_data_units(self, theta: Floats) -> Floats:
        return self.convert(theta, self.raw)

    def from_data_units(self, raw: Floats) -> Floats:
        return self.raw.convert(raw, self)


def _size(rows: Floats, centre: Floats, low: Floats, high: Floats) -> Floats:
    """The root mean square of each row less its centre, or 1 for zeros. For a centred input that is its deviation.
    For any other it keeps high powers finite, and standardising the terms cancels the choice."""
    largest = np.maximum(high - centre, centre - low)
    squares = np.zeros(len(rows))
    unit = np.where(largest > 0, largest, 1.0)[:, None]  # or tiny squares would underflow
    for start in range(0, rows.shape[1], CHUNK):
        chunk = rows[:, start : start + CHUNK] - centre[:, None]
        chunk /= unit
        squares += np.vecdot(chunk, chunk)
    size = largest * np.sqrt(squares / rows.shape[1])
    return np.where(size > 0, size, 1.0)


def _multiplied_out(weights: Floats, table: Floats) -> Floats:
    """weights @ table, in which an entry that overflowed spoils only the weights that use it."""
    lost = ~np.isfinite(table)
    if not lost.any():
        return weights @ table
    return np.where((weights != 0) @ lost, np.nan, weights @ np.where(lost, 0.0, table))
