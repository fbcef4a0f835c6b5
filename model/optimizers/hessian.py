"""Solves H·d = ∇J accurately, with H = (1/m) Xᵀ diag(h(1 − h)) X + (λ/m) L.

High powers are nearly dependent, and forming H squares their condition number. Newton's step is the same in
every basis, so unless λ already tames H it is solved in a basis T that makes the columns of X·T orthonormal.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial, reduce

import numpy as np

from model.arrays import CHUNK, Flags, Floats
from model.losses import LOG_LOSS
from model.objective import Objective

_SAFE_CONDITION = 1e10
_NEGLIGIBLE = 1e-14  # this far below the largest of its kind, a number is rounding error


@dataclass(frozen=True, eq=False)
class NewtonSystem:
    objective: Objective
    basis: Floats | None  # T: (…, k or 1, n, n), or None for θ's own
    trusted: Flags | bool = True  # (…, k or 1): a θ at which the steps stop is the optimum

    def hessian(self, z: Floats, stiffness: Floats | None = None) -> Floats:
        """TᵀHT, with each point's curvature raised to at least its `stiffness`."""
        curvature = self.objective.loss.curvature(z)
        return self.weighted(
            (curvature if stiffness is None else np.maximum(curvature, stiffness)) * self.objective.share
        )

    def weighted(self, weights: Floats) -> Floats:
        """TᵀHT, given each row's curvature times its share."""
        objective, decay = self.objective, self.objective.decay
        if objective.moments is None:
            hessian = _gram(objective.X.mT[..., None, :, :], weights)
        else:
            hessian, decay = objective.moments.gram(weights), decay * np.square(objective.moments.deviation)
        _diagonal(hessian)[...] += decay
        return hessian

    def direction(self, gradient: Floats, solve: Callable[[Floats], Floats]) -> Floats:
        """H⁻¹∇J, given a way to solve with `hessian`."""
        return solve(gradient) if self.basis is None else np.matvec(self.basis, solve(np.vecmat(gradient, self.basis)))

    def solve(self, theta: Floats, z: Floats, stiffness: Floats | None = None) -> tuple[Floats, Floats, Floats]:
        """∇J, the direction d = H⁻¹∇J, and X·d: how far z moves along d."""
        gradient = self.objective.gradient_at(theta, z)
        direction = self.direction(gradient, partial(solved, self.hessian(z, stiffness)))
        return gradient, direction, self.objective.scores(direction)

    def rebased(self, z: Floats) -> NewtonSystem:
        """With a basis that suits a run grown long."""
        return self


@dataclass(frozen=True, eq=False, kw_only=True)
class _Whitened(NewtonSystem):
    basis: Floats
    columns: Floats  # (X·T)ᵀ: (…, k or 1, n, m). Going through X itself would lose the digits that T saves.
    penalty: Floats  # the penalty's Hessian in that basis

    def weighted(self, weights: Floats) -> Floats:
        return _gram(self.columns, weights) + self.penalty

    def solve(self, theta: Floats, z: Floats, stiffness: Floats | None = None) -> tuple[Floats, Floats, Floats]:
        objective = self.objective
        error, pull = objective.shared_errors(z), objective.decay * theta
        hessian = self.hessian(z, stiffness)
        # A hair more on the diagonal keeps H invertible when saturated points leave it singular.
        diagonal = _diagonal(hessian)
        diagonal += _NEGLIGIBLE * diagonal + 1e-100
        step = solved(hessian, np.matvec(self.columns, error) + np.vecmat(pull, self.basis))
        return objective.gradient_from(theta, error), np.matvec(self.basis, step), np.vecmat(step, self.columns)

    def rebased(self, z: Floats) -> NewtonSystem:
        """Fitted to the few points that are not yet saturated."""
        floor = np.sqrt(np.abs(_diagonal(self.penalty)) + _NEGLIGIBLE)[..., None] * np.eye(self.columns.shape[-2])
        weights = self.objective.loss.curvature(z) * self.objective.share
        change = np.asarray(np.linalg.inv(_triangle(self.columns, weights, floor)), np.float64)
        penalty = change.mT @ self.penalty @ change
        return replace(self, basis=self.basis @ change, columns=change.mT @ self.columns, penalty=penalty)


def newton_system(objective: Objective) -> NewtonSystem:
    if tamed(objective):
        return NewtonSystem(objective, None if objective.moments is None else objective.moments.basis)
    columns, identity = objective.X.mT[..., None, :, :], np.eye(objective.X.shape[-1])
    penalty = (objective.decay * identity)[..., None, :, :]
    triangle = _triangle(columns, objective.share, np.sqrt(penalty))
    lengths = np.linalg.norm(triangle, axis=-2, keepdims=True)
    lengths[lengths == 0] = 1.0
    _, singular, rotation = np.linalg.svd(triangle / lengths)
    seen = singular > _NEGLIGIBLE * singular[..., :1]
    basis = (rotation / lengths).mT * (seen / np.where(seen, singular, 1.0))[..., None, :]
    # Directions that the data cannot see get unit curvature and no slope, so θ stays put along them.
    penalty = basis.mT @ penalty @ basis + ~seen[..., None] * identity
    return _Whitened(
        objective, basis=basis, trusted=_nothing_lost(objective, seen), columns=basis.mT @ columns, penalty=penalty
    )


def solved(hessian: Floats, slope: Floats) -> Floats:
    try:
        return np.asarray(np.linalg.solve(hessian, slope[..., None])[..., 0], np.float64)
    except np.linalg.LinAlgError:  # every point is saturated, or rounding has cancelled a pivot
        step: Floats = np.matvec(np.linalg.pinv(np.nan_to_num(hessian), hermitian=True), slope)
        return step


def tamed(objective: Objective) -> bool:
    """Whether λ is large enough for H to be solved as it stands."""
    return objective.loss is LOG_LOSS and objective.lam > 0 and objective.size < objective.lam * _SAFE_CONDITION


def _nothing_lost(objective: Objective, seen: Flags) -> Flags:
    """Whether the unseen directions can be truly flat, and not merely lost to rounding."""
    whole = np.asarray(seen.all(axis=-1))
    if objective.lam > 0 or whole.all():  # a penalty curves J in every direction
        return whole
    if objective.polynomial is None or objective.counts is not None:
        return np.ones_like(whole)
    if len(objective.polynomial.powers) > 1:
        every = np.ones(len(objective.X), bool)
        return np.asarray(seen.sum(axis=-1) >= objective.polynomial.rank(every, every))
    # A polynomial in one input gains a direction with each distinct point.
    return np.asarray(seen.sum(axis=-1) >= len(np.unique(objective.X, axis=0)))


def _diagonal(matrices: Floats) -> Floats:
    """A view that can be written to."""
    diagonal: Floats = np.einsum("...ii->...i", matrices)
    return diagonal


def _gram(columns: Floats, weights: Floats) -> Floats:
    gram: Floats = reduce(np.add, (chunk @ chunk.mT for chunk in _weighted_chunks(columns, weights)))
    return gram


def _weighted_chunks(columns: Floats, weights: Floats) -> Iterator[Floats]:
    root = np.sqrt(weights)[..., None, :]
    for start in range(0, columns.shape[-1], CHUNK):
        yield columns[..., start : start + CHUNK] * root[..., start : start + CHUNK]


def _triangle(columns: Floats, weights: Floats, extra: Floats) -> Floats:
    """R with RᵀR = Xᵀ diag(weights) X + extraᵀextra, found without squaring anything."""
    for chunk in _weighted_chunks(columns, weights):
        extra = np.broadcast_to(extra, (*chunk.shape[:-2], *extra.shape[-2:]))
        extra = np.asarray(np.linalg.qr(np.concatenate([chunk, extra.mT], axis=-1).mT, mode="r"))
    return extra
