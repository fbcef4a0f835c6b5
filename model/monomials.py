"""Quick ways to evaluate a list of terms, and to multiply it out. `model.features` says what they compute."""

from __future__ import annotations

from functools import cached_property, lru_cache
from itertools import product
from math import comb, prod

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.settings import Term
from model.terms import Inputs, all_terms, indicated


class TermTable:
    """What can be worked out about some terms before any point is seen."""

    def __init__(self, inputs: Inputs, terms: tuple[Term, ...]) -> None:
        self._inputs = inputs
        self._terms = terms
        self.nominal: Flags = np.array([each.nominal for each in inputs])
        self.entries: Ints = np.array(terms).T  # (inputs, n): a power, or the level of an indicator
        self.used: Flags = self.entries.max(axis=1) > 0
        self.degree = int(self.entries[~self.nominal].sum(axis=0).max())
        self._numeric = np.flatnonzero(self.used & ~self.nominal)
        self._indicators = [pair for term in terms if (pair := indicated(term, inputs))]
        others = tuple(np.flatnonzero(~self.used | self.nominal).tolist())
        every = {term: row for row, term in enumerate(all_terms(self.degree, inputs, others))}
        rows = [every[term] for term in terms[: len(terms) - len(self._indicators)]]
        self._monomials = len(every)
        self._kept = (
            None if len(rows) == len(every) else [*rows, *range(len(every), len(every) + len(self._indicators))]
        )

    @staticmethod
    @lru_cache(maxsize=64)
    def of(inputs: Inputs, terms: tuple[Term, ...]) -> TermTable:
        return TermTable(inputs, terms)

    def __reduce__(self) -> tuple[object, ...]:
        """Another process looks up its own table, and so works nothing out again for each run that it receives."""
        return TermTable.of, (self._inputs, self._terms)

    def evaluate(self, u: Floats) -> Floats:
        """From a row for each input to a row for each term.

        The monomials of one degree that begin with an input are that input times the last few of the degree before,
        so each takes one multiplication.
        """
        rows = np.empty((self._monomials + len(self._indicators), u.shape[1]))
        count = len(self._numeric)
        rows[0] = 1.0
        rows[1 : count + 1] = u if count == len(u) else u[self._numeric]
        end = count + 1
        starts = list(range(1, count + 1))
        for _ in range(1, self.degree):
            last = end
            for index, start in enumerate(starts):
                starts[index] = end
                end = end + last - start
                np.multiply(rows[1 + index], rows[start:last], out=rows[starts[index] : end])
        for row, (index, level) in enumerate(self._indicators, self._monomials):
            rows[row] = u[index] == level
        return rows if self._kept is None else rows[self._kept]

    @cached_property
    def centrable(self) -> Flags:
        """Which inputs may be centred. Centring x turns x² into x² − 2cx + c², so it would bring back a discarded x."""
        centrable = ~self.nominal
        terms = set(self._terms)
        for index, position in np.argwhere(self.entries).tolist():
            term = self._terms[position]
            centrable[index] &= (*term[:index], term[index] - 1, *term[index + 1 :]) in terms
        return centrable

    def substitution(self, slope: Floats, offset: Floats) -> Floats:
        """Row j holds term j of (slope · v + offset), multiplied out into terms of v by the binomial theorem."""
        rows, columns, binomials, index, kept, dropped = self._divisors
        powers = np.arange(self.degree + 1)
        factors = (slope[:, None] ** powers)[index, kept] * (offset[:, None] ** powers)[index, dropped]
        table = np.zeros((len(self._terms), len(self._terms)))
        table[rows, columns] = binomials * factors.prod(axis=0)
        return table

    @cached_property
    def _divisors(self) -> tuple[Ints, ...]:
        """Each pair of terms of which the second divides the first, and its binomial coefficient. Then, for each input
        in the first: which it is, how much of its power the second keeps, and how much it drops."""
        positions = {term: j for j, term in enumerate(self._terms)}
        width = min(self.degree, len(self._numeric))
        pairs = []
        factors = []
        for row, term in enumerate(self._terms):
            held = [index for index, power in enumerate(term) if power and not self._inputs[index].nominal]
            divisor = list(term)
            for powers in product(*(range(term[index] + 1) for index in held)):
                for index, power in zip(held, powers, strict=True):
                    divisor[index] = power
                if (column := positions.get(tuple(divisor))) is not None:
                    pairs.append((row, column, prod(comb(term[index], divisor[index]) for index in held)))
                    factors += [(index, divisor[index], term[index] - divisor[index]) for index in held]
                    factors += [(0, 0, 0)] * (width - len(held))
        return (*np.array(pairs).T, *np.array(factors, np.int64).reshape(len(pairs), width, 3).T.copy())
