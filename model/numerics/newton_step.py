"""Solves H·d = ∇J without losing its digits.

High powers are nearly alike, and forming H squares the trouble that this makes. Newton's step is the same in every
basis, so where H has too few digits, it is formed in a basis T in which the terms X·T are at right angles.
"""

import numpy as np

from model.arrays import Floats
from model.numerics.precision import cholesky, directions_of, lapack, slope_error, unit_columns
from model.objective import Objective

_SMALL_PIVOT = 1e-5  # as a share of its entry of H: below it, a step that is shown has too few digits
_TINY_PIVOT = 1e-8  # the same for steps of which only the end matters
_ROUNDING = 1e-13  # as a share of the mean error |h − y|
_ROUNDS = 4  # each change of basis wins back up to 13 digits


class NewtonStep:
    """Call `update` at a θ, and then `solve` there or nearby."""

    def __init__(self, reuse: float) -> None:
        self.reuse = reuse
        self.lost = 0  # directions that the data does not show. θ never moves along them
        self._basis: Floats | None = None

    @property
    def plain(self) -> bool:
        """Whether H had enough digits as it stands."""
        return self._basis is None

    def update(self, objective: Objective, theta: Floats, z: Floats) -> None:
        """Forms H and factorises it."""
        if objective.loss.saturates and objective.penalises_all:
            self._basis = None  # one that was made for a far point hides the others, once that point has no loss
        # One step of a regression is to land on the optimum. If nobody sees the steps, a second one is cheaper.
        if self._basis is None and not (objective.loss.saturates or (self.reuse and objective.penalises_all)):
            self._leave_out_unseen(objective)
        for remaining in reversed(range(_ROUNDS)):
            self._hessian = objective.hessian(theta, z) if self._basis is None else self._in_basis(objective, theta, z)
            if self.plain and not self.reuse and _held_by_penalty(objective, self._hessian):
                break
            self._factor, pivot = cholesky(self._hessian, bool(self.reuse))
            if pivot > (_TINY_PIVOT if self.reuse else _SMALL_PIVOT) or not remaining:
                break
            if self._basis is None and not objective.penalises_all:
                self._leave_out_unseen(objective)
            else:
                self._change_basis(objective, np.asarray(np.linalg.inv(self._factor).T, np.float64))

    def solve(self, objective: Objective, theta: Floats, gradient: Floats) -> tuple[Floats, float]:
        """The direction d = H⁻¹∇J, and its promise ∇Jᵀd."""
        if self._basis is not None:
            gradient = gradient.dot(self._basis)
        if self.reuse:
            direction = lapack().dpotrs(self._factor, gradient, 1)[0]
        else:
            direction = np.linalg.solve(self._hessian, gradient)
        promise = float(gradient.dot(direction))
        return direction if self._basis is None else self._basis.dot(direction), promise

    def doubt(self, objective: Objective, theta: Floats) -> float:
        """How much of J rounding may hide: in J itself, and in slopes too small to see."""
        if self._basis is None:
            return 0.0
        with np.errstate(all="ignore"):
            error = slope_error(objective, objective.scores(theta))
            hidden = np.square(error.dot(np.abs(self._basis))) / self._hessian.diagonal()
            return float(error.dot(np.abs(theta)) + hidden.sum())

    def _in_basis(self, objective: Objective, theta: Floats, z: Floats) -> Floats:
        """TᵀHT"""
        assert self._basis is not None
        if objective.may_separate:
            # Where h(1 − h) is far below the rounding error of ∇J, that error alone would send θ to 10¹⁷.
            rounding = _ROUNDING * np.abs(objective.loss.error(z)).dot(objective.share).max() + 1e-200
            behind = z.max(axis=0) - z if objective.loss.couples else np.abs(z)
            z = -np.minimum(behind, np.log((1 + behind) / rounding))
        hessian = self._turned(theta, z)
        if objective.lam:
            hessian += (self._basis.T * objective.penalty_curvature(theta)).dot(self._basis)
        return hessian

    def _leave_out_unseen(self, objective: Objective) -> None:
        curvature = objective.strength * objective.penalty.max_curvature
        terms = objective.lead_terms(objective.X * np.sqrt(objective.share)[:, None])
        rows, lengths = unit_columns(np.vstack([terms, np.diag(np.sqrt(curvature))]))
        seen, unseen = directions_of(rows)
        self.lost = unseen.shape[1]
        self._change_basis(objective, seen / lengths[:, None])

    def _change_basis(self, objective: Objective, change: Floats) -> None:
        self._basis = change if self._basis is None else self._basis.dot(change)
        self._turned = objective.hessian_in(self._basis)


def _held_by_penalty(objective: Objective, hessian: Floats) -> bool:
    """Whether λ alone keeps every pivot of H large, which saves looking at them."""
    if objective.chosen is not None or not objective.penalty.quadratic or objective.loss.couples:
        return False
    diagonal = hessian.diagonal()
    return bool(objective.strength[-1] > _SMALL_PIVOT * diagonal[diagonal.argmax()] and diagonal[0] > 1e-100)
