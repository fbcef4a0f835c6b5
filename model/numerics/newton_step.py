"""Solves H·d = ∇J without losing its digits.

High powers are nearly alike, and forming H squares the trouble that this makes. Newton's step is the same in every
basis, so where H has too few digits, it is formed in a basis T in which the terms X·T are at right angles.
"""

from dataclasses import replace

import numpy as np

from model.arrays import Floats
from model.numerics.precision import cholesky, directions_of, slope_error, unit_columns
from model.objective import Objective

_SMALL_PIVOT = 1e-8  # as a share of its entry of H
_ROUNDS = 4  # each change of basis wins back up to 13 digits


class NewtonStep:
    """Call `update` at a θ, and then `solve` there or nearby. It may go on to the same objective at another λ > 0."""

    def __init__(self, reuse: float) -> None:
        self.reuse = reuse
        self.ready = False
        self.lost = 0  # directions that the data does not show. θ never moves along them
        self._basis: Floats | None = None

    def update(self, objective: Objective, theta: Floats, z: Floats) -> None:
        """Forms H and factorises it."""
        if self._basis is None and not objective.loss.saturates:  # one step is to land on the optimum
            self._leave_out_unseen(objective)
        for remaining in reversed(range(_ROUNDS)):
            self._hessian = objective.hessian(theta, z) if self._basis is None else self._in_basis(objective, theta, z)
            self._factor, pivot = cholesky(self._hessian, bool(self.reuse))
            if pivot > _SMALL_PIVOT or not remaining:
                break
            if self._basis is None and not objective.penalised[1:].all():
                self._leave_out_unseen(objective)
            else:
                self._change_basis(objective, np.asarray(np.linalg.inv(self._factor).T, np.float64))
        self.ready = True

    def solve(self, objective: Objective, theta: Floats, z: Floats, gradient: Floats) -> tuple[Floats, float]:
        """The direction d = H⁻¹∇J, and its promise ∇Jᵀd."""
        if self._basis is not None:
            gradient = gradient.dot(self._basis)
            # Where H is nearly 0, a slope that is only rounding error would send θ far away.
            gradient[np.abs(gradient) < self._slope_error(objective, z)] = 0.0
        if self.reuse:
            from scipy.linalg.lapack import dpotrs  # slow to import, so a single fit does without it

            direction = dpotrs(self._factor, gradient, 1)[0]
        else:
            direction = np.linalg.solve(self._hessian, gradient)
        promise = float(gradient.dot(direction))
        return direction if self._basis is None else self._basis.dot(direction), promise

    def doubt(self, objective: Objective, theta: Floats) -> float:
        """How much of J rounding may hide: in J itself, and in slopes too small to see."""
        if self._basis is None:
            return 0.0
        z = objective.scores(theta)
        hidden = np.square(self._slope_error(objective, z)) / self._hessian.diagonal()
        return float(slope_error(objective, z).dot(np.abs(theta)) + hidden.sum())

    def _slope_error(self, objective: Objective, z: Floats) -> Floats:
        assert self._basis is not None
        return np.asarray(slope_error(objective, z).dot(np.abs(self._basis)))

    def _in_basis(self, objective: Objective, theta: Floats, z: Floats) -> Floats:
        """TᵀHT"""
        assert self._basis is not None
        hessian = self._turned.hessian(theta, z)
        if objective.lam:
            hessian += (self._basis.T * objective.penalty_curvature(theta)).dot(self._basis)
        return hessian

    def _leave_out_unseen(self, objective: Objective) -> None:
        curvature = objective.strength * objective.penalty.max_curvature
        rows = np.vstack([objective.X * np.sqrt(objective.share)[:, None], np.diag(np.sqrt(curvature))])
        rows, lengths = unit_columns(rows)
        seen, unseen = directions_of(rows)
        self.lost = unseen.shape[1]
        self._change_basis(objective, seen / lengths[:, None])

    def _change_basis(self, objective: Objective, change: Floats) -> None:
        columns = objective.columns if self._basis is None else self._turned.columns
        self._turned: Objective = replace(objective, X=change.T.dot(columns).T, lam=0.0, chosen=None)
        self._basis = change if self._basis is None else self._basis.dot(change)
