"""Newton's step under a penalty with a corner. It goes to the lowest point x of

    ∇Jᵀ(x − θ) + ½ (x − θ)ᵀH(x − θ) + Σⱼ sⱼ|xⱼ|

Once it is known which weights are not 0, and their signs, that point solves a linear system. So this active-set method
keeps a guess of the signs, solves, and mends the guess: a weight that reaches 0 leaves, and one whose slope is steeper
than sⱼ enters. Each step starts from the signs of the step before, which are nearly right.
"""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from math import copysign

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.numerics.gram import MOST_COPIED, gram
from model.objective import Objective

_RIDGE = 1e-14  # keeps the system solvable when active terms depend on each other
_SMALL_PIVOT = 1e-4  # below it, H has lost too many digits, and the terms themselves are factorised
_WORTHWHILE = 1e-4  # a fall in cost, as a share of the penalty
_MOST_CANCELLED = 1e11  # terms this much larger than their sum leave z too few digits
NOISE = 1e-15  # the rounding error of a slope, for terms and errors of size 1


class Changes:
    """A classifier that has finished asks for the same step again, and needs no more work."""

    _theta = _curvature = np.array(np.nan)

    def since_last(self, theta: Floats, curvature: Floats) -> Iterator[tuple[int, ...]]:
        """The place of each classifier whose θ or curvature has changed."""
        changed = (theta != self._theta).any(axis=-1)
        if not changed.all():
            changed |= (curvature != self._curvature).any(axis=-1)
        self._theta, self._curvature = theta, curvature
        return zip(*changed.nonzero(), strict=True)


class ActiveSetSolver:
    """Where `trusted` is false, rounding may hide a weight that should not be 0."""

    def __init__(self, objective: Objective, movable: Flags, trusted: Flags) -> None:
        """`movable` is (…, 1, n): false for an unpenalised term that only repeats others, whose weight goes to 0."""
        self.objective = objective
        shape = (*objective.X.shape[:-2], len(objective.y), objective.X.shape[-1])
        self._solved, self._trusted = np.ones(shape[:-1], bool), trusted
        self._corner, self._movable = np.broadcast_to(objective.corner, shape), np.broadcast_to(movable, shape)
        # Far from the optimum, the parabola is too rough to be worth solving in full, unless making it is the dearer
        # part. At degree 12 and 300 points, this takes four fifths off the CPU time. In regression it is exact.
        self._entries = max(3, objective.X.shape[-2] // 100) if objective.loss.saturates else np.inf
        self._changes = Changes()
        self._targets: Floats | None = None

    @property
    def trusted(self) -> Flags:
        return self._solved & self._trusted

    def solve(
        self, theta: Floats, z: Floats, curvature: Floats, errors: Floats | None = None
    ) -> tuple[Floats, Floats, Floats]:
        """As `DirectSolver.solve`. A whole step leaves exact zeros, since θ − (θ − 0) is 0."""
        objective = self.objective
        errors = objective.loss.error(z, objective.y) if errors is None else errors
        gradient = (errors * objective.share) @ objective.X
        if self._targets is None:  # a start with no zeros says nothing about the signs
            self._targets = np.where(theta.all(axis=-1, keepdims=True) & (self._corner > 0), 0.0, theta)
        # A trace of curvature, too small to hold any score back, keeps the step finite if every point is saturated.
        roots = np.maximum(np.sqrt(curvature), 1e-15 / (1 + np.abs(z))) * np.sqrt(objective.share)
        noise = NOISE * np.sqrt(np.vecdot(errors * errors, objective.share) / np.vecdot(roots, roots))
        for at in self._changes.since_last(theta, curvature):
            columns = objective.X[at[:-1]].T
            hessian = gram(columns, roots[at] ** 2) if columns.size > MOST_COPIED else None
            model = QuadraticModel(partial(np.multiply, columns, roots[at]), hessian)
            self._solved[at] = model.minimise(
                gradient[at],
                theta[at],
                self._targets[at],
                self._corner[at],
                self._movable[at],
                noise[at],
                self._entries,
            )
        direction = theta - self._targets
        return gradient, direction, objective.scores(direction)


class QuadraticModel:
    """Of one classifier's data cost, round θ. H is columns · columnsᵀ."""

    def __init__(self, columns: Callable[[], Floats], hessian: Floats | None = None) -> None:
        """Without a `hessian`, only the rows of weights that move are filled in. With one, columns are seldom made."""
        from scipy.linalg import lapack  # slow to import, and only this penalty needs it

        self._lapack, self._make_columns, self._careful, self._whole = lapack, columns, False, hessian is not None
        squares = np.vecdot(self._columns, self._columns) if hessian is None else hessian.diagonal()
        self._size = np.sqrt(squares + (squares == 0))  # in units of 1 / size, each weight has curvature 1
        self._hessian = np.zeros((len(squares), len(squares))) if hessian is None else hessian
        self._diagonal, self._ridge = self._hessian.ravel()[:: len(squares) + 1], _RIDGE * self._size * self._size
        if self._whole:
            self._diagonal += self._ridge

    @cached_property
    def _columns(self) -> Floats:
        return self._make_columns()

    def minimise(
        self,
        gradient: Floats,
        theta: Floats,
        target: Floats,
        corner: Floats,
        movable: Flags,
        noise: float,
        entries: float,
    ) -> bool:
        """Moves `target` to the lowest point. False if rounding leaves that in doubt, or if it stops short
        because `entries` weights have entered and the cost has fallen well."""
        size, x = self._size, target
        x *= movable
        pull = np.copysign(corner, x)  # the slope of the penalty, for the weights that are active
        active = np.logical_or(x, corner == 0) & movable
        limit = np.where(movable, corner * (1 + 1e-10) + noise * size, np.inf)
        if not self._whole:
            self._fill(((active | (theta != 0)) & (self._diagonal == 0)).nonzero()[0])
        slope, entered, solved = gradient + self._times_hessian(x - theta), -1, False
        for _ in range(30 * len(x)):
            rows = active.nonzero()[0]
            old, pulls = x[rows], pull[rows]
            step = self._solve(rows, slope[rows] + pulls)
            new = old - step
            if len(crossed := (new * pulls < 0.0).nonzero()[0]):
                shares = (old / step)[crossed]
                first = shares.argmin()
                new, leaving = old - shares[first] * step, rows[crossed[first]]
                new[crossed[first]], active[leaving] = 0.0, False
                if leaving == entered and shares[first] == 0:  # only rounding made it enter
                    limit[leaving] = np.inf
            x[rows] = new
            slope = gradient + self._times_hessian(x - theta)
            if len(crossed):
                continue
            excess = (np.abs(slope) - limit) / size
            excess[rows] = 0.0
            entered = int(excess.argmax())
            if solved := not excess[entered] > 0:
                break
            if (entries := entries - 1) < 0:
                fall = 0.5 * (gradient + slope) @ (theta - x) + corner @ (np.abs(theta) - np.abs(x))
                if fall > _WORTHWHILE * (corner @ np.abs(x)):
                    break
            active[entered], pull[entered] = True, copysign(corner[entered], -slope[entered])
            if not self._diagonal[entered]:
                self._fill(np.array([entered]))
        if self._careful and np.abs(x).dot(size) > _MOST_CANCELLED * np.linalg.norm(x @ self._columns):
            return False
        doubtful = np.abs(slope) + noise * size > corner * (1 + 1e-5)
        return solved and not np.count_nonzero(doubtful & movable & ~active)

    def _fill(self, rows: Ints) -> None:
        self._hessian[rows] = self._columns[rows] @ self._columns.T
        self._diagonal[rows] += self._ridge[rows]

    def _times_hessian(self, move: Floats) -> Floats:
        return np.asarray(self._columns.dot(move.dot(self._columns)) if self._careful else move.dot(self._hessian))

    def _solve(self, rows: Ints, slope: Floats) -> Floats:
        """H⁻¹ · slope, among the active weights."""
        size = self._size[rows]
        factor, step, failed = self._lapack.dposv(self._hessian.take(rows, 0).take(rows, 1).T, slope, 1, 1)
        if failed or least(factor.diagonal() / size) < _SMALL_PIVOT:
            self._careful = True
            points = self._columns.shape[1]
            terms = np.zeros((len(rows), points + len(rows)))
            terms[:, :points] = self._columns.take(rows, 0)
            terms.flat[points :: terms.shape[1] + 1] = _RIDGE * size
            step = self._lapack.dpotrs(self._lapack.dgeqrf(terms.T, overwrite_a=1)[0][: len(rows)], slope)[0]
        return np.asarray(step)


def least(values: Floats) -> float:
    return float(values[values.argmin()])  # a third of the time of `min`
