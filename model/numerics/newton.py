"""Damped Newton's method for one classifier. It makes the recorded run, and it finds every optimum."""

from collections.abc import Generator
from typing import NamedTuple

import numpy as np

from model.arrays import Floats
from model.jobs import Subtask
from model.numerics.lasso_step import LassoStep
from model.numerics.newton_step import NewtonStep
from model.objective import Objective

MOST_STEPS = 1000
TOLERANCE = 1e-10  # a step that promises less than this share of J is the last: it squares the error
_ROUNDING = 1e-12  # a smaller share of J is rounding error
_SUFFICIENT = 0.1  # the share of the promised fall that a step must deliver
_SETTLED = 0.01  # the share by which the last step may move a score
_SEPARATED = 1e-6  # a J below this puts every point far on its own side


class Iterate(NamedTuple):
    theta: Floats
    cost: float
    gradient: Floats  # before the step
    damping: float  # t


class Ending(NamedTuple):
    """What the last step that was worked out says about the way that is left."""

    cost: float
    promise: float  # twice the fall in J
    movement: float = 0.0  # the largest change of a score
    settled: bool = True  # no score changes by more than a small share of itself


def step_for(objective: Objective, reuse: float = 0.0) -> NewtonStep | LassoStep:
    return LassoStep(reuse) if objective.corner.any() else NewtonStep(reuse)


def damped_newton(
    objective: Objective, theta: Floats, step: NewtonStep | LassoStep, tolerance: float = TOLERANCE
) -> Generator[Iterate, None, Ending]:
    """Yields after each update θ ← θ − t·H⁻¹∇J, where t is the first of 1, ½, ¼, … that lowers J enough.

    If `step.reuse` is above 0, H is kept for as long as each promise is at most that share of the one before.
    """
    z = objective.scores(theta)
    cost = float(objective.cost(theta, z))
    exact = exact_fit_cost(objective)
    before = tolerance * cost
    while cost > _SEPARATED or not objective.may_separate:
        gradient = objective.gradient(theta, z=z)
        promise = np.inf
        if step.reuse and step.ready:
            direction, promise = step.solve(objective, theta, z, gradient)
        if not promise < step.reuse * before:
            step.update(objective, theta, z)
            direction, promise = step.solve(objective, theta, z, gradient)
        if promise <= _ROUNDING**2 * cost + exact:
            return _ending(objective, z, cost, direction, promise)

        t = 1.0
        while True:
            trial = theta - direction if t == 1 else theta - t * direction
            trial_z = objective.scores(trial)
            trial_cost = float(objective.cost(trial, trial_z))
            if trial_cost <= cost * (1 + _ROUNDING) - _SUFFICIENT * t * promise:
                break
            t /= 2
            if not _ROUNDING * cost < t * promise < np.inf:
                return _ending(objective, z, cost, direction, promise)
        yield Iterate(trial, min(trial_cost, cost), gradient, t)

        stalled = trial_cost >= cost * (1 - _ROUNDING)
        if stalled or promise < tolerance * cost:
            ending = _ending(objective, z, cost, direction, promise)
            if stalled or ending.settled:
                return ending
        theta = trial
        z = trial_z
        cost = trial_cost
        before = promise
    return Ending(cost, cost, settled=False)


def to_the_end(
    objective: Objective, theta: Floats, step: NewtonStep | LassoStep, tolerance: float = TOLERANCE
) -> Subtask[tuple[Floats, Ending]]:
    """Where `damped_newton` ends, for when its steps are of no interest."""
    steps = damped_newton(objective, theta, step, tolerance)
    try:
        for _ in range(MOST_STEPS):
            with np.errstate(all="ignore"):
                theta = next(steps).theta
            yield
    except StopIteration as stop:
        return theta, stop.value
    return theta, Ending(np.inf, np.inf, settled=False)


def exact_fit_cost(objective: Objective) -> float:
    """The J that rounding error leaves of a regression through every point."""
    return 0.0 if objective.loss.saturates else 1e-29 * float(np.square(objective.y).mean()) + 1e-300


def _ending(objective: Objective, z: Floats, cost: float, direction: Floats, promise: float) -> Ending:
    """A distant point can hold all the others back while it has next to no loss left. Only its score shows that."""
    if not objective.loss.saturates:
        return Ending(cost, promise)
    changes = np.abs(objective.scores(direction))
    movement = float(changes[changes.argmax()])
    return Ending(cost, promise, movement, movement < _SETTLED or bool((changes < _SETTLED * (1 + np.abs(z))).all()))
