"""H of one model, in forms that give Newton's step several times over. See `continuation` for the units."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from model.arrays import Flags, Floats
from model.numerics.active_set import NOISE, QuadraticModel, least
from model.numerics.polynomial import PolynomialObjective, PowerSums

_FAINT = 1e-4  # a row that adds less than this share of H's least pivot is left out of H
_SMALL_PIVOT = 1e-10  # as a share of its entry of H: below it, too few digits are left
_DEPENDENT = 1e-13  # a column that differs from the others by less than this share only repeats them
_WORST_CONDITION = 1e13  # of the weighted rows: beyond it, rounding may hide a direction
_ENTRIES = 4  # weights that may leave 0 in one step, if that lowers the cost well: see `QuadraticModel`
_WHOLE_HESSIAN = 3_000_000  # rows × terms²: up to here, all of H is cheaper than its rows one by one


class Direction(NamedTuple):
    step: Floats  # to be added to θ
    change: Floats  # rows · step
    promise: float  # the fall in cost that the slope promises

    def times(self, t: float) -> Direction:
        return Direction(t * self.step, t * self.change, t * self.promise)


@dataclass(frozen=True, eq=False)
class Design:
    """The part of an objective that belongs to one subset of the points and one classifier."""

    rows: Floats  # (m, n): X, in which a classifier negates the rows of its negative class
    counts: Floats  # (m,)
    penalised: Floats  # (n,): what λ is multiplied by for each weight
    sums: PowerSums | None = None  # with no leading axes. The rows are then those of its bare monomials

    @staticmethod
    def each_of(objective: PolynomialObjective) -> Iterator[Design]:
        """For each subset in turn, one for each classifier."""
        for subset in np.ndindex(objective.X.shape[:-2]):
            X, penalised, one = objective.X[subset], objective.penalised, (*subset, 0)
            counts = np.ones(len(X)) if objective.counts is None else objective.counts[one]
            if not objective.loss.saturates:
                yield Design(X, counts, penalised)
                continue
            if sums := objective.power_sums:
                sums = PowerSums(sums.first[one], sums.second[one], sums.entries, sums.basis[one], sums.deviation[one])
                X = X * sums.deviation + sums.basis[0] * (np.arange(len(penalised)) > 0)
                penalised = penalised * sums.deviation ** (1 if objective.penalty.corner else 2)
            X = np.ascontiguousarray(X)
            for y in objective.y:
                yield Design(X * (2 * y[:, None] - 1), counts, penalised, sums)

    def bare(self, theta: Floats) -> Floats:
        """From the weights of X to those of the rows."""
        if self.sums is None:
            return theta
        weights = theta / self.sums.deviation
        weights[0] -= self.sums.basis[0, 1:].dot(weights[1:])
        return weights

    def gram(self, weights: Floats) -> Floats:
        """rowsᵀ diag(weights) rows"""
        if sums := self.sums:
            return np.asarray((sums.first * weights).dot(sums.second.T).take(sums.entries, mode="wrap"))
        rows = weighted(self.rows, weights)
        return rows.T @ rows

    @cached_property
    def determined(self) -> bool:
        return self.determined_by(self.counts > 0, 100 * _DEPENDENT)

    def determined_by(self, some: Flags, share: float = _DEPENDENT) -> bool:
        """Whether these rows alone leave no unpenalised weight free to move."""
        rows = self.rows[some][:, self.penalised == 0]
        if len(rows) < rows.shape[1]:
            return False
        pivots = triangle_of(rows).diagonal()
        return bool((np.abs(pivots) > share * np.linalg.norm(rows, axis=0)).all())


def triangle_of(rows: Floats) -> Floats:
    """R with RᵀR = rowsᵀ rows."""
    return np.asarray(np.linalg.qr(rows, mode="r"))


def weighted(rows: Floats, weights: Floats) -> Floats:
    """Each row times the root of its weight, without those of weight 0."""
    kept = weights.nonzero()[0]
    rows = rows.take(kept, 0)
    rows *= np.sqrt(weights.take(kept))[:, None]
    return rows


class RidgeFactors:
    """Cholesky's factors. When they lose too many digits, the work moves to a basis in which H is the identity."""

    def __init__(self, design: Design) -> None:
        from scipy.linalg import lapack  # slow to import

        self._lapack, self._design, self._rows, self._penalty = lapack, design, design.rows, np.diag(design.penalised)
        self._basis: Floats | None = None
        self._lengths: Floats | None = None  # of the rows, squared
        self._least_pivot, self.singular, self.trusted = 0.0, False, True
        self._too_few_rows = np.count_nonzero(design.counts) < np.count_nonzero(design.penalised == 0)

    def update(self, weights: Floats, lam: float) -> None:
        """`weights` is the curvature of the loss at each row."""
        if summed := self._basis is None and self._design.sums is not None:
            hessian = self._design.gram(weights)
        else:
            self._lengths = np.vecdot(self._rows, self._rows) if self._lengths is None else self._lengths
            rows = weighted(self._rows, weights * (weights * self._lengths > _FAINT * self._least_pivot))
            hessian = rows.T @ rows
        if self._basis is None:
            hessian.ravel()[:: len(hessian) + 1] += lam * self._design.penalised
        else:
            hessian += lam * self._penalty
        if self._too_few_rows:  # H is singular, and a hair more on its diagonal picks the shortest of the steps
            hessian.flat[:: len(hessian) + 1] *= 1 + 10 * _SMALL_PIVOT
        diagonal = hessian.diagonal().copy()
        self._factor, failed = self._lapack.dpotrf(hessian.T, 1, 0, 1)
        pivots = np.square(self._factor.diagonal())
        expected, self._least_pivot = self._least_pivot, least(pivots)
        if failed or not least(pivots / diagonal) > _SMALL_PIVOT:
            self._change_basis(weights, lam)
        elif self._least_pivot < 0.01 * expected and not summed:  # some of the rows left out may matter
            self.update(weights, lam)

    def _change_basis(self, weights: Floats, lam: float) -> None:
        penalised, rows = self._design.penalised, weighted(self._design.rows, weights)
        size = np.sqrt(np.vecdot(rows.T, rows.T) + lam * penalised)
        size[size == 0] = 1.0
        stacked = np.vstack([rows, np.diag(np.sqrt(lam * penalised) + 0.1 * _DEPENDENT * size)])
        triangle = triangle_of(stacked)
        lost = (np.abs(triangle.diagonal()) < 10 * _DEPENDENT * size)[penalised * lam == 0].any()
        self.singular = bool(lost) and not self._design.determined
        self._basis = basis = self._lapack.dtrtri(triangle)[0]
        self.trusted = bool(np.linalg.norm(size[:, None] * basis) < _WORST_CONDITION)
        self._rows, self._penalty = self._design.rows @ basis, (basis.T * penalised) @ basis
        self._lengths, self._least_pivot, self._factor = None, 1.0, np.eye(len(size), order="F")

    def step(self, theta: Floats, errors: Floats, lam: float) -> Direction:
        """`errors` is the downhill slope of the loss at each row."""
        basis, pull = self._basis, lam * self._design.penalised * theta
        downhill = errors.dot(self._rows) - (pull if basis is None else pull.dot(basis))
        step = self._lapack.dpotrs(self._factor, downhill, 1)[0]
        return Direction(step if basis is None else basis.dot(step), self._rows.dot(step), downhill.dot(step))


class LassoFactors:
    """The same under L1."""

    singular = trusted = False
    _target: Floats | None = None

    def __init__(self, design: Design) -> None:
        self._design, self._movable = design, np.ones(len(design.penalised), bool)
        self._whole = design.sums is not None or design.rows.size * len(design.penalised) < _WHOLE_HESSIAN

    def update(self, weights: Floats, lam: float) -> None:
        design, self._curvature = self._design, weights.sum()
        hessian = design.gram(weights) if self._whole else None
        self._model = QuadraticModel(lambda: weighted(design.rows, weights).T, hessian)

    def step(self, theta: Floats, errors: Floats, lam: float) -> Direction:
        rows, corner = self._design.rows, lam * self._design.penalised
        # A step that was cut short leaves θ with the signs of both its ends, so its target is the better guess.
        self._target = target = theta.copy() if self._target is None else self._target
        gradient, noise = -errors.dot(rows), NOISE * np.sqrt(errors.dot(errors) / self._curvature)
        self.trusted = self._model.minimise(gradient, theta, target, corner, self._movable, noise, _ENTRIES)
        step = target - theta
        return Direction(step, rows.dot(step), corner.dot(np.abs(theta) - np.abs(target)) - gradient.dot(step))
