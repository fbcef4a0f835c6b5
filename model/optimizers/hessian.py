"""Solves H·d = ∇J accurately, with H = (1/m) Xᵀ diag(h(1 − h)) X + (λ/m) L.

High powers are nearly dependent, and forming H squares their condition number. Newton's step is the same in
every basis, so unless λ already tames H it is solved in a basis T that makes the columns of X·T orthonormal.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from model.arrays import Flags, Floats
from model.losses import LOG_LOSS
from model.objective import Objective

_CHUNK = 2048  # rows at a time: few enough to stay in the processor's cache
_SAFE_CONDITION = 1e10
_NEGLIGIBLE = 1e-14  # this far below the largest of its kind, a number is rounding error


@dataclass(frozen=True, eq=False)
class NewtonSystem:
    objective: Objective
    basis: Floats | None  # T: (…, k or 1, n, n)
    columns: Floats  # (X·T)ᵀ: (…, k or 1, n, m)
    penalty: Floats  # the penalty's Hessian in that basis
    trusted: Flags  # (…, k or 1): a θ at which the steps stop is the optimum

    @staticmethod
    def of(objective: Objective) -> NewtonSystem:
        columns = objective.X.mT[..., None, :, :]
        identity = np.eye(columns.shape[-2])
        penalty = (objective.decay * identity)[..., None, :, :]
        size = np.vecdot(columns, columns).sum(-1).max()
        if objective.loss is LOG_LOSS and size < objective.lam * _SAFE_CONDITION:
            return NewtonSystem(objective, None, columns, penalty, np.ones(1, bool))

        triangle = _triangle(columns, objective.share, np.sqrt(penalty))
        lengths = np.linalg.norm(triangle, axis=-2, keepdims=True)
        lengths[lengths == 0] = 1.0
        _, singular, rotation = np.linalg.svd(triangle / lengths)
        seen = singular > _NEGLIGIBLE * singular[..., :1]
        basis = (rotation / lengths).mT * (seen / np.where(seen, singular, 1.0))[..., None, :]
        # Directions that the data cannot see get unit curvature and no slope, so θ stays put along them.
        penalty = basis.mT @ penalty @ basis + ~seen[..., None] * identity
        return NewtonSystem(objective, basis, basis.mT @ columns, penalty, _nothing_lost(objective, seen))

    def rebased(self, z: Floats) -> NewtonSystem:
        """With a basis fitted to the few points that are not yet saturated, for when a run grows long."""
        identity = np.eye(self.columns.shape[-2])
        floor = np.sqrt(np.abs(np.einsum("...ii->...i", self.penalty)) + _NEGLIGIBLE)[..., None] * identity
        change = np.asarray(np.linalg.inv(_triangle(self.columns, self._curvature(z), floor)), np.float64)
        basis = change if self.basis is None else self.basis @ change
        return replace(self, basis=basis, columns=change.mT @ self.columns, penalty=change.mT @ self.penalty @ change)

    def hessian(self, z: Floats, stiffness: Floats | None = None) -> Floats:
        """H, with each point's curvature raised to at least its `stiffness`."""
        weights = self._curvature(z)
        if stiffness is not None:
            weights = np.maximum(weights, stiffness * self.objective.share)
        total = self.penalty
        for chunk in _weighted_chunks(self.columns, weights):
            total = total + chunk @ chunk.mT
        return total

    def solve(self, theta: Floats, z: Floats, stiffness: Floats | None = None) -> tuple[Floats, Floats, Floats]:
        """∇J, the direction d = H⁻¹∇J, and X·d: how far z moves along d."""
        objective = self.objective
        error = objective.loss.error(z, objective.y) * objective.share
        pull = objective.decay * theta
        slope = gradient = error @ objective.X + pull
        if self.basis is not None:
            slope = np.matvec(self.columns, error) + np.vecmat(pull, self.basis)
        hessian = self.hessian(z, stiffness)
        # A hair more on the diagonal keeps H invertible when saturated points leave it singular.
        diagonal = np.einsum("...ii->...i", hessian)
        diagonal += _NEGLIGIBLE * diagonal + 1e-100
        try:
            step = np.asarray(np.linalg.solve(hessian, slope[..., None])[..., 0], np.float64)
        except np.linalg.LinAlgError:  # rounding cancelled even that
            step = np.matvec(np.linalg.pinv(hessian, hermitian=True), slope)
        return (
            gradient,
            step if self.basis is None else np.matvec(self.basis, step),
            np.vecmat(step, self.columns),
        )

    def _curvature(self, z: Floats) -> Floats:
        return self.objective.loss.curvature(z) * self.objective.share


def _nothing_lost(objective: Objective, seen: Flags) -> Flags:
    """Whether the unseen directions can be truly flat, and not merely lost to rounding."""
    whole = np.asarray(seen.all(axis=-1))
    if objective.lam > 0 or whole.all():  # a penalty curves J in every direction
        return whole
    if objective.loss is LOG_LOSS or objective.counts is not None:
        return np.ones_like(whole)
    # A polynomial in one input gains a direction with each distinct point.
    return np.asarray(seen.sum(axis=-1) >= len(np.unique(objective.X, axis=0)))


def _weighted_chunks(columns: Floats, weights: Floats) -> Iterator[Floats]:
    root = np.sqrt(weights)[..., None, :]
    for start in range(0, columns.shape[-1], _CHUNK):
        yield columns[..., start : start + _CHUNK] * root[..., start : start + _CHUNK]


def _triangle(columns: Floats, weights: Floats, extra: Floats) -> Floats:
    """R with RᵀR = Xᵀ diag(weights) X + extraᵀextra, found without squaring anything."""
    for chunk in _weighted_chunks(columns, weights):
        extra = np.broadcast_to(extra, (*chunk.shape[:-2], *extra.shape[-2:]))
        extra = np.asarray(np.linalg.qr(np.concatenate([chunk, extra.mT], axis=-1).mT, mode="r"))
    return extra
