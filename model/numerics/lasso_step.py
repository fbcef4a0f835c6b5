"""Newton's step under the L1 penalty. It goes to the lowest point w of

    ∇Jᵀ(w − θ) + ½ (w − θ)ᵀH(w − θ) + Σⱼ sⱼ|wⱼ|

Once it is known which weights are not 0, and their signs, that point solves a linear system. So this active-set method
keeps a guess of the signs, solves, and mends the guess: a weight that reaches 0 leaves, and one whose slope is steeper
than sⱼ enters. Each step starts from the signs of the step before, which are nearly right.
"""

from math import copysign

import numpy as np

from model.arrays import Floats, Ints
from model.numerics.precision import cholesky, directions_of, lapack, slope_error, unit_columns
from model.objective import Objective

_HAIR = 1e-14  # on the diagonal of H: it outweighs the rounding error that could make a step go uphill
_SMALL_PIVOT = 1e-12  # below it, H has too few digits to show the lowest point


class LassoStep:
    """Has the methods of `NewtonStep`."""

    plain = False
    reuse = 0.0  # finding the signs takes longer than forming H

    def __init__(self, objective: Objective) -> None:
        self._target = np.zeros(0)
        self._repeated = _repeated_terms(objective)
        self.lost = len(self._repeated)

    def update(self, objective: Objective, theta: Floats, z: Floats) -> None:
        self._hessian = objective.hessian(theta, z)
        self._hessian.flat[:: len(theta) + 1] *= 1 + _HAIR
        self._size = np.sqrt(self._hessian.diagonal()) + 1e-100
        if not len(self._target):  # a start with no zeros says nothing about the signs
            penalised = objective.corner > 0
            self._target = np.where(theta[penalised].all() & penalised, 0.0, theta)

    def solve(self, objective: Objective, theta: Floats, gradient: Floats) -> tuple[Floats, float]:
        """The direction θ − w, and its promise. A whole step leaves exact zeros, since θ − (θ − 0) is 0."""
        corner = objective.corner
        w = self._target
        pull = np.copysign(corner, w)  # the slope of the penalty, for the weights that are not 0
        active = np.logical_or(w, corner == 0)
        limit = corner * (1 + 1e-10) + 1e-15 * self._size
        active[self._repeated] = False
        limit[self._repeated] = np.inf
        entered = -1
        slope = gradient + self._hessian.dot(w - theta)
        for _ in range(30 * len(w)):
            self._rows = rows = active.nonzero()[0]
            old = w[rows]
            pulls = pull[rows]
            step = self._solve_among(rows, slope[rows] + pulls)
            new = old - step
            crossed = (new * pulls < 0.0).nonzero()[0]
            if len(crossed):  # go only as far as the first weight that reaches 0
                shares = (old / step)[crossed]
                first = shares.argmin()
                new = old - shares[first] * step
                new[crossed[first]] = 0.0
                leaving = rows[crossed[first]]
                active[leaving] = False
                if leaving == entered and shares[first] == 0:  # only rounding made it enter
                    limit[leaving] = np.inf
            w[rows] = new
            self._slope = slope = gradient + self._hessian.dot(w - theta)
            if not len(crossed):
                excess = (np.abs(slope) - limit) / self._size
                excess[rows] = 0.0
                entered = int(excess.argmax())
                # Where two weights are tied, as in softmax, the hair alone would let the second one in.
                if not (excess[entered] > 0 and excess[entered] > 100 * _HAIR * self._size.dot(np.abs(w - theta))):
                    break
                active[entered] = True
                pull[entered] = copysign(corner[entered], -slope[entered])
        direction = theta - w
        return direction, float(gradient.dot(direction) + corner.dot(np.abs(theta) - np.abs(w)))

    def doubt(self, objective: Objective, theta: Floats) -> float:
        """How much of J rounding may hide: all of it, if nobody can tell whether some weight should be 0."""
        error = slope_error(objective, objective.scores(theta))
        may_enter = np.abs(self._slope) + error > objective.corner * (1 + 1e-6)
        may_enter[self._rows] = may_enter[self._repeated] = False
        pivot = cholesky(self._hessian.take(self._rows, 0).take(self._rows, 1), with_scipy=True)[1]
        return np.inf if pivot < _SMALL_PIVOT or may_enter.any() else float(error.dot(np.abs(theta)))

    def _solve_among(self, rows: Ints, slope: Floats) -> Floats:
        hessian = self._hessian.take(rows, 0).take(rows, 1)
        _, step, failed = lapack().dposv(hessian.T, slope, 1)
        return np.asarray(lapack().dpotrs(cholesky(hessian, with_scipy=True)[0], slope, 1)[0] if failed else step)


def _repeated_terms(objective: Objective) -> Ints:
    """The unpenalised terms that only repeat others. Their weights stay where they are."""
    free = np.flatnonzero(objective.penalised == 0)
    if objective.penalises_all:
        return free[:0]
    rows, _ = unit_columns(objective.lead_terms(objective.X)[:, free])
    return np.asarray(free[lapack().dgeqp3(rows)[1][directions_of(rows)[0].shape[1] :] - 1])
