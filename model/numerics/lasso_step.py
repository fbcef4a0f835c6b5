"""Newton's step under the L1 penalty. It goes to the lowest point w of

    ∇Jᵀ(w − θ) + ½ (w − θ)ᵀH(w − θ) + Σⱼ sⱼ|wⱼ|

Once it is known which weights are not 0, and their signs, that point solves a linear system. So this active-set method
keeps a guess of the signs, solves, and mends the guess: a weight that reaches 0 leaves, and one whose slope is steeper
than sⱼ enters. Each step starts from the signs of the step before, which are nearly right.
"""

from math import copysign

import numpy as np

from model.arrays import Floats
from model.numerics.precision import cholesky, slope_error
from model.objective import Objective

_SMALL_PIVOT = 1e-12  # below it, H has too few digits to show the lowest point


class LassoStep:
    """Has the methods of `NewtonStep`."""

    lost = 0

    def __init__(self, reuse: float) -> None:
        self.reuse = reuse
        self.ready = False
        self._pivot = 0.0

    def update(self, objective: Objective, theta: Floats, z: Floats) -> None:
        self._hessian = objective.hessian(theta, z)
        self._size = np.sqrt(self._hessian.diagonal()) + 1e-100
        if not self.ready:  # a start with no zeros says nothing about the signs
            self._target = np.where(theta.all() & (objective.corner > 0), 0.0, theta)
        self.ready = True

    def solve(self, objective: Objective, theta: Floats, z: Floats, gradient: Floats) -> tuple[Floats, float]:
        """The direction θ − w, and its promise. A whole step leaves exact zeros, since θ − (θ − 0) is 0."""
        from scipy.linalg.lapack import dpotrs  # slow to import

        hessian = self._hessian
        corner = objective.corner
        w = self._target
        pull = np.copysign(corner, w)  # the slope of the penalty, for the weights that are not 0
        active = np.logical_or(w, corner == 0)
        limit = corner * (1 + 1e-10) + 1e-15 * self._size
        slope = gradient + hessian.dot(w - theta)
        entered = -1
        for _ in range(30 * len(w)):
            rows = active.nonzero()[0]
            factor, self._pivot = cholesky(hessian.take(rows, 0).take(rows, 1), with_scipy=True)
            old = w[rows]
            step = dpotrs(factor, (slope + pull)[rows], 1)[0]
            w[rows] = new = old - step
            crossed = (new * pull[rows] < 0.0).nonzero()[0]
            if len(crossed):  # go only as far as the first weight that reaches 0
                shares = (old / step)[crossed]
                first = shares.argmin()
                leaving = rows[crossed[first]]
                w[rows] = old - shares[first] * step
                w[leaving] = 0.0
                active[leaving] = False
                if leaving == entered and shares[first] == 0:  # only rounding made it enter
                    limit[leaving] = np.inf
            slope = gradient + hessian.dot(w - theta)
            if not len(crossed):
                excess = (np.abs(slope) - limit) / self._size
                excess[rows] = 0.0
                entered = int(excess.argmax())
                if not excess[entered] > 0:
                    break
                active[entered] = True
                pull[entered] = copysign(corner[entered], -slope[entered])
        self._slope = slope
        direction = theta - w
        return direction, float(gradient.dot(direction) + corner.dot(np.abs(theta) - np.abs(w)))

    def doubt(self, objective: Objective, theta: Floats) -> float:
        """How much of J rounding may hide: all of it, if nobody can tell whether some weight should be 0."""
        error = slope_error(objective, objective.scores(theta))
        may_enter = (self._target == 0) & (np.abs(self._slope) + error > objective.corner * (1 + 1e-6))
        may_enter &= objective.corner > 0
        return np.inf if self._pivot < _SMALL_PIVOT or may_enter.any() else float(error.dot(np.abs(theta)))
