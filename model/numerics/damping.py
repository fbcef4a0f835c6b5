"""What keeps Newton's method safe: how much of a step to take, and when to stop. Each classifier decides for itself."""

from typing import NamedTuple

import numpy as np

from model.arrays import Flags, Floats
from model.numerics.fused import FusedLoss
from model.numerics.hessian import DirectSolver, solver_for
from model.numerics.separation import separable
from model.objective import Objective

_SATURATED = 4 * np.log(2)  # four times the cost of θ = 0
_SUFFICIENT = 0.1  # the share of the fall promised by the slope that a step must deliver
_SETTLED = 1e-6  # a step that moves no score by more than this share is the last: it squares the error
_NEAR = 0.1  # after a step that moves no score by more than this share, H is the textbook's again
_MOST_FUTILE = 50  # steps that are cut short and fail to gain a ninth digit, after which only rounding error is left
_ROUNDING = 1e-13
_DRIFT = 1e-3  # the share by which J of the last θ may differ from the J that was carried along
_some = np.count_nonzero  # several times quicker than `any` on a few flags


class Convergence(NamedTuple):
    """What an optimizer that stops by itself has shown about each classifier."""

    optimal: Flags
    separable: Flags


def shrink_factor(objective: Objective, theta: Floats) -> Floats:
    """A power of ½ for each classifier. Where σ is flat at nearly every point, H says nothing. Halving θ keeps the
    boundary where it is and brings the points back onto the slope."""
    factor = np.ones(theta.shape[:-1])
    while objective.loss.saturates and theta.any():
        if not (excess := objective.cost(factor[..., None] * theta) / _SATURATED).max() > 1:
            break
        factor = factor / 2 ** np.ceil(np.log2(np.clip(excess, 1, 1e100)) / 2)
    return factor


class DampedSearch:
    """For each step, call `direction`, `damping` and `move_to` in turn. z and J are carried from step to step."""

    def __init__(self, objective: Objective, theta: Floats) -> None:
        self._objective, self._solver, self._loss = objective, solver_for(objective), FusedLoss(objective)
        self._theta, self._z = theta, objective.scores(theta)
        self._cost = self._cost_at(theta, self._z)
        self._unit = 1.0 if objective.loss.saturates else np.abs(objective.y).max() + 1e-300  # of z
        self._optimal, self._separable, self._done = np.zeros((3, *self._cost.shape), bool)
        self._futile = np.zeros(self._cost.shape, int)
        self._floor: Floats | None = None
        self._cornered = objective.corner.any()

    @property
    def finished(self) -> bool:
        return bool(_some(self._done) == self._done.size)

    @property
    def convergence(self) -> Convergence:
        """Steps that follow rounding error can make θ so large that its own scores are no longer the carried ones."""
        optimal = self._optimal & self._solver.trusted
        if not isinstance(self._solver, DirectSolver):
            drift = np.abs(self._objective.cost(self._theta) - self._cost)
            optimal &= drift <= _DRIFT * self._cost + _ROUNDING * self._unit**2
        return Convergence(optimal, self._separable)

    def direction(self) -> tuple[Floats, Floats]:
        """∇J and H⁻¹∇J."""
        errors, curvature = self._loss.derivatives()
        curvature = curvature if self._floor is None else np.maximum(curvature, self._floor)
        gradient, direction, self._z_direction = self._solver.solve(self._theta, self._z, curvature, errors)
        # How far the whole step moves any score, as a share of it.
        self._movement = (np.abs(self._z_direction) / (self._unit + np.abs(self._z))).max(-1)
        # The floor may be all that makes a step look like the last, so such a step is solved again without it.
        if self._floor is not None and _some(last := self._movement < _SETTLED) and _some(self._floor[last]):
            self._floor = self._floor * ~last[..., None]
            return self.direction()
        return gradient, direction

    def damping(self, gradient: Floats, direction: Floats) -> Floats:
        """The first t of 1, ½, ¼, … that lowers J enough, or 0 for a classifier that has finished."""
        objective, z, z_direction, movement = self._objective, self._z, self._z_direction, self._movement
        promise = np.vecdot(gradient, direction)  # twice the fall in J that the full step promises
        if self._cornered:
            promise = promise + np.vecdot(objective.corner, np.abs(self._theta) - np.abs(self._theta - direction))
        if objective.may_separate:
            free = objective.penalised == 0  # only these weights can grow for ever
            z_free, step = (
                (z, z_direction) if free.all() else objective.scores(free * np.array([self._theta, direction]))
            )
            stalled = (self._futile % 10 == 1) & ~self._done  # looking costs more than a step
            self._separable = self._separable | separable(objective, z_free, -step, promise, stalled) & ~self._done
        going = ~(self._done | self._separable)
        self._optimal = self._optimal | (movement < _SETTLED) & going
        moves = movement > 1e-11
        if self._cornered:  # weights can cancel in z, and a step that sets one to 0 is never too small to take
            moves |= ((direction == self._theta) & (direction != 0)).any(-1)
            self._optimal &= self._done | (promise <= _SETTLED * self._cost) | (self._cost < _ROUNDING * self._unit**2)
        t: Floats = (going & moves).astype(float)
        while True:
            self._z = z - t[..., None] * z_direction
            self._new_cost = self._cost_at(self._theta - t[..., None] * direction, self._z)
            enough = self._new_cost <= self._cost * (1 + _ROUNDING) - _SUFFICIENT * t * promise
            if not _some(too_far := ~(enough | self._optimal | (stays := t == 0))):
                break
            t = np.where(too_far, t / 2 * (t * movement > 1e-9), t)
        old = None if self._floor is None or not _some(far := movement > _NEAR) else self._floor * far[..., None]
        self._floor = _curvature_floor(objective, z, z_direction, t, old)
        self._done = self._optimal | self._separable | stays
        if _some(cut := t % 1 > 0):
            self._futile += cut & (self._new_cost > self._cost * (1 - 1e-9))
            self._done |= self._futile >= _MOST_FUTILE
        return t

    def move_to(self, theta: Floats) -> bool:
        """False, and the search is finished, if the fall in J proves to be only rounding error."""
        if _some(self._new_cost < 1e-4 * self._cost):  # after a huge fall, the carried z has few right digits left
            self._z = self._objective.scores(theta)
            self._new_cost = self._cost_at(theta, self._z)
            if not (self._new_cost < self._cost).any():
                self._done = np.ones_like(self._done)
                return False
        self._theta, self._cost = theta, self._new_cost
        return True

    def _cost_at(self, theta: Floats, z: Floats) -> Floats:
        return self._loss.cost(z) + self._objective.penalty_cost(theta)


def _curvature_floor(
    objective: Objective, z: Floats, z_direction: Floats, t: Floats, old: Floats | None
) -> Floats | None:
    """A saturated point has no curvature, so H cannot see it until a step runs into it and is cut short. For the next
    few steps it keeps some of the curvature that it showed. This takes two fifths off the CPU time of fits of degree
    8 to 12 with little or no penalty."""
    if not _some(t % 1):  # each step was whole, or not taken
        return None if old is None else old * (0.1 * t[..., None])
    loss, cut = objective.loss, (t > 0) & (t < 1)
    floor = np.zeros(z.shape) if old is None else old * np.where(cut, 0.5, 0.1 * t)[..., None]
    for at in zip(*cut.nonzero(), strict=True):
        refused = 2 * t[at] * z_direction[at]
        (far,) = (np.abs(refused) > 1.9).nonzero()  # a shorter step cannot show three times the curvature
        here, y, refused = z[at][far], objective.y[at[-1], far], refused[far]
        shown = np.abs((loss.error(here - refused, y) - loss.error(here, y)) / refused)
        floor[at][far] = np.maximum(floor[at][far], 0.3 * shown * (shown > 3 * loss.curvature(here)))
    return floor
