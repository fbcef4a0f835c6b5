"""Solves H·d = ∇J accurately, for the H of `Objective.hessian`.

High powers are nearly dependent, and forming H squares their condition number. Newton's step is the same in every
basis, so unless λ makes H well conditioned it is solved in a basis T in which the columns of X·T are orthonormal.
"""

from collections.abc import Iterator

import numpy as np

from model.arrays import Flags, Floats
from model.numerics.active_set import ActiveSetSolver, Changes
from model.numerics.gram import MOST_COPIED, chunks, gram, gram_root
from model.numerics.polynomial import PolynomialObjective
from model.objective import Objective
from model.terms import MAX_ENTRIES

_SAFE_CONDITION = 1e10
_NEGLIGIBLE = 1e-14  # this far below the largest of its kind, a number is rounding error


def well_conditioned(objective: PolynomialObjective) -> bool:
    """Whether λ is large enough for H to be solved as it stands. Regression is always solved with more care."""
    suitable = objective.loss.saturates and objective.penalty.quadratic and not objective.may_separate
    return suitable and objective.trace < objective.lam * _SAFE_CONDITION


def gradient_at(objective: Objective, theta: Floats, errors: Floats) -> Floats:
    """∇J, with h − y at hand."""
    return (errors * objective.share) @ objective.X + objective.penalty_gradient(theta)


class DirectSolver:
    """For a well-conditioned H. `curvature` and `errors` are always those of the loss at each point: (…, k, m)."""

    trusted = True

    def __init__(self, objective: PolynomialObjective) -> None:
        self.objective, self._columns, sums = objective, objective.X.mT[..., None, :, :], objective.power_sums
        self._penalty = objective.strength * objective.penalty.max_curvature * (sums.deviation**2 if sums else 1.0)

    def solve(self, theta: Floats, z: Floats, curvature: Floats, errors: Floats) -> tuple[Floats, Floats, Floats]:
        """∇J, the direction d = H⁻¹∇J, and X·d: how far z moves along d."""
        objective, sums = self.objective, self.objective.power_sums
        gradient, weights = gradient_at(objective, theta, errors), curvature * objective.share
        hessian = sums.gram(weights) if sums else gram(self._columns, weights)
        _diagonal(hessian)[...] += self._penalty
        if sums:
            direction = np.matvec(sums.basis, _solve(hessian, np.vecmat(gradient, sums.basis)))
        else:
            direction = _solve(hessian, gradient)
        return gradient, direction, objective.scores(direction)


class OrthonormalSolver:
    """For any H. Where `trusted` is false, rounding has hidden a direction, and the optimum may lie along it."""

    def __init__(self, objective: Objective) -> None:
        self.objective, self._solves = objective, 0
        columns, identity = objective.X.mT[..., None, :, :], np.eye(objective.X.shape[-1])
        penalty = (objective.strength * objective.penalty.max_curvature * identity)[..., None, :, :]
        triangle = gram_root(columns, objective.share, np.sqrt(penalty))
        lengths = np.linalg.norm(triangle, axis=-2, keepdims=True)
        lengths[lengths == 0] = 1.0
        _, singular, rotation = np.linalg.svd(triangle / lengths)
        seen = singular > _NEGLIGIBLE * singular[..., :1]
        self.trusted, self._basis = _nothing_lost(objective, seen), identity
        self._use_basis((rotation / lengths).mT * (seen / np.where(seen, singular, 1.0))[..., None, :], columns)
        self._unseen = ~seen[..., None] * identity  # unit curvature and no slope, so that θ stays put along them
        self._penalty: Floats | None = None if objective.lam else self._unseen  # its part of H
        self._step = np.zeros((*objective.X.shape[:-2], len(objective.y), len(identity)))

    def solve(self, theta: Floats, z: Floats, curvature: Floats, errors: Floats) -> tuple[Floats, Floats, Floats]:
        """As `DirectSolver.solve`."""
        objective, self._solves = self.objective, self._solves + 1
        if self._solves % 25 == 0 and z.size * theta.shape[-1] <= MAX_ENTRIES:  # or it would take too long
            self._refit_basis(theta, z)
        errors, pull = errors * objective.share, objective.penalty_gradient(theta)
        slope, weights = np.vecmat(pull, self._basis), curvature * objective.share
        if self._penalty is None or (objective.lam and not objective.penalty.quadratic):
            self._penalty = self._unseen + gram(self._basis.mT, objective.penalty_curvature(theta))
        hessians = {at: _own(self._penalty, at) for at in self._changes.since_last(theta, curvature)}
        for rows, columns in self._parts():
            slope = slope + np.matvec(columns, errors[..., rows])
            for at in hessians:
                hessians[at] = hessians[at] + gram(_own(columns, at), weights[at][rows])
        for at, hessian in hessians.items():
            # A hair more on the diagonal keeps H invertible when saturated points leave it singular.
            diagonal = _diagonal(hessian)
            diagonal += _NEGLIGIBLE * diagonal + 1e-100
            self._step[at] = _solve(hessian, slope[at])
        direction = np.matvec(self._basis, self._step)
        z_direction = objective.scores(direction) if self._columns is None else np.vecmat(self._step, self._columns)
        return errors @ objective.X + pull, direction, z_direction

    def _use_basis(self, change: Floats, columns: Floats | None) -> None:
        """Going through X itself would lose the digits that T saves, so X·T is kept unless it is too large."""
        fits = self.objective.X.size * change.shape[-3] <= MOST_COPIED
        self._columns = change.mT @ columns if fits and columns is not None else None
        self._basis, self._changes = self._basis @ change, Changes()

    def _parts(self) -> Iterator[tuple[slice, Floats]]:
        """Some rows, and the columns of X·T for those rows."""
        if self._columns is not None:
            return iter([(slice(None), self._columns)])
        columns = self.objective.X.mT[..., None, :, :]
        return ((rows, self._basis.mT @ columns[..., rows]) for rows in chunks(columns.shape[-1]))

    def _refit_basis(self, theta: Floats, z: Floats) -> None:
        """In a long run only a few points are not yet saturated, and each classifier's T has to suit those. Without
        this, hard fits take two thirds longer, and some never reach the optimum."""
        objective = self.objective
        penalty = np.sqrt(objective.penalty_curvature(theta))[..., None] * self._basis
        floor = np.broadcast_to(self._unseen + np.sqrt(_NEGLIGIBLE) * np.eye(theta.shape[-1]), penalty.shape)
        weights, root = objective.loss.curvature(z) * objective.share, np.concatenate([penalty, floor], axis=-2)
        for rows, columns in self._parts():
            root = gram_root(columns, weights[..., rows], root)
        self._use_basis(np.linalg.inv(root), self._columns)
        self._penalty = None


def solver_for(objective: Objective) -> DirectSolver | OrthonormalSolver | ActiveSetSolver:
    if objective.corner.any():
        return ActiveSetSolver(objective, *_independent(objective))
    if isinstance(objective, PolynomialObjective) and well_conditioned(objective):
        return DirectSolver(objective)
    return OrthonormalSolver(objective)


def inverse_root(X: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """R with RᵀR = (Xᵀ diag(weights) X)⁻¹, and a row for each direction in which there is no inverse. R leaves those
    out. Nothing is squared on the way."""
    triangle = gram_root(X.T, weights, np.zeros((X.shape[1], X.shape[1])))
    lengths = np.linalg.norm(triangle, axis=0)
    lengths[lengths == 0] = 1.0
    _, singular, rotation = np.linalg.svd(triangle / lengths)
    seen, directions = singular > _NEGLIGIBLE * singular[0], rotation / lengths
    return directions[seen] / singular[seen, None], directions[~seen] / np.abs(directions[~seen]).max(1, keepdims=True)


def _independent(objective: Objective) -> tuple[Flags, Flags]:
    """False for each unpenalised term that only repeats others, as (…, 1, n). Then, whether that is beyond doubt."""
    kept = np.ones((*objective.X.shape[:-2], 1, objective.X.shape[-1]), bool)
    if len(free := np.flatnonzero(objective.penalised == 0)) > 1:
        from scipy.linalg import qr

        columns, triangles = objective.X.mT[..., None, :, :], np.zeros((len(free), len(free)))
        for rows in chunks(columns.shape[-1]):
            triangles = gram_root(columns[..., free, rows], objective.share[..., rows], triangles)
        for at in np.ndindex(kept.shape[:-1]):
            lengths = np.linalg.norm(triangles[at], axis=0)
            triangle, order = qr(triangles[at] / np.where(lengths > 0, lengths, 1.0), mode="r", pivoting=True)
            kept[at][free[order]] = np.abs(triangle.diagonal()) > 10 * _NEGLIGIBLE
    return kept, _nothing_lost(objective, kept)


def _nothing_lost(objective: Objective, seen: Flags) -> Flags:
    """Whether the unseen directions are truly flat, and not merely lost to rounding."""
    whole = np.asarray(seen.all(axis=-1))
    free = objective.penalised == 0
    if (objective.lam > 0 and free.sum() == 1) or whole.all():  # a penalty curves J in every direction
        return whole
    if not isinstance(objective, PolynomialObjective) or objective.counts is not None:
        return np.ones_like(whole)
    found = seen.sum(axis=-1) - (~free).sum()  # directions among the unpenalised terms
    if objective.all_inputs.shape[1] == 1:  # a polynomial in one input gains a direction with each distinct point
        return np.asarray(found >= len(np.unique(objective.X[:, free], axis=0)))
    every = np.ones(len(objective.X), bool)
    return np.asarray(found >= objective.rank(every, every))


def _solve(hessian: Floats, gradient: Floats) -> Floats:
    try:
        return np.asarray(np.linalg.solve(hessian, gradient[..., None])[..., 0], np.float64)
    except np.linalg.LinAlgError:  # every point is saturated, or rounding has cancelled a pivot
        return np.asarray(np.matvec(np.linalg.pinv(np.nan_to_num(hessian), hermitian=True), gradient))


def _own(matrices: Floats, at: tuple[int, ...]) -> Floats:
    """One classifier's matrix, which may be one that they all share."""
    return np.asarray(matrices[*at[:-1], at[-1] % matrices.shape[-3]])


def _diagonal(matrices: Floats) -> Floats:
    """A view that can be written to."""
    return matrices.reshape(*matrices.shape[:-2], -1, copy=False)[..., :: matrices.shape[-1] + 1]
