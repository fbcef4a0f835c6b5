"""Damped Newton's method for one of `Objective.parts`. It makes the recorded run, and it finds every optimum."""

from collections.abc import Generator
from typing import NamedTuple

import numpy as np

from model.arrays import Floats
from model.jobs import Subtask
from model.numerics.lasso_step import LassoStep
from model.numerics.newton_step import NewtonStep
from model.objective import Objective

MOST_STEPS = 1000
TOLERANCE = 1e-15  # the share of J that may be left to gain
_ROUNDING = 1e-12  # a smaller change of J, as a share of it, may be rounding error
_NOTHING = 1e-22  # a step that promises less than this share of J is not taken
_SUFFICIENT = 0.1  # the share of the promised fall that a step must deliver
_OUT_OF_REACH = 400.0  # a point with a larger score holds nothing back, however large its terms are
_STILL = 0.1  # a step that changes no score by this much has settled
_SEPARATED = 1e-6  # a J below this puts every point far on its own side
_WORK_BETWEEN_PAUSES = 20_000_000  # multiplications

Step = NewtonStep | LassoStep


class Iterate(NamedTuple):
    theta: Floats
    cost: float
    gradient: Floats  # before the step
    damping: float  # t


class Ending(NamedTuple):
    """What the last step says about the way that is left."""

    cost: float
    left: float  # about twice the fall in J
    movement: float  # the largest change of a score. In regression it is of no interest, and 0
    settled: bool  # no score changes by much


def step_for(objective: Objective, reuse: float = 0.0) -> Step:
    return LassoStep(objective) if objective.penalty.corner and objective.corner.any() else NewtonStep(reuse)


def damped_newton(
    objective: Objective, theta: Floats, step: Step, tolerance: float = TOLERANCE
) -> Generator[Iterate, None, Ending]:
    """Yields after each update θ ← θ − t·H⁻¹∇J, where t is the first of 1, ½, ¼, … that lowers J enough.

    A step's promise is the fall in J that the slope predicts for t = 1. If `step.reuse` is above 0, H is kept for as
    long as each promise is at most that share of the one before.
    """
    z = objective.scores(theta)
    cost = float(objective.cost(theta, z))
    exact = exact_fit_cost(objective)
    before = cost
    reusable = False
    while cost > _SEPARATED or not objective.may_separate:
        gradient = objective.gradient(theta, z=z)
        if reusable:
            direction, promise = step.solve(objective, theta, gradient)
        if not (reusable and promise < step.reuse * before):
            step.update(objective, theta, z)
            direction, promise = step.solve(objective, theta, gradient)
        if promise <= exact + _NOTHING * cost:
            return _ending(objective, z, cost, direction, promise)

        t = 1.0
        trial = theta - direction
        while True:
            trial_z = objective.scores(trial)
            trial_cost = float(objective.cost(trial, trial_z))
            if trial_cost <= cost * (1 + _ROUNDING) - _SUFFICIENT * t * promise:
                break
            t /= 2
            trial = theta - t * direction
            if not _ROUNDING * cost < t * promise < np.inf:
                return _ending(objective, z, cost, direction, promise)
        yield Iterate(trial, min(trial_cost, cost), gradient, t)

        # The promises shrink ever faster, so the next one will be at most this. An H that is kept slows them down.
        left = promise * min(max(promise / before, step.reuse), 1.0) if t == 1 else promise
        stalled = trial_cost >= cost * (1 - _ROUNDING)
        near_the_end = stalled or left < tolerance * cost
        if near_the_end:
            ending = _ending(objective, z, trial_cost, direction, left)
            if stalled or ending.settled:
                return ending
        theta = trial
        z = trial_z
        cost = trial_cost
        before = min(promise, cost)
        reusable = step.reuse > 0 and t == 1 and step.plain and not near_the_end
    return Ending(cost, cost, np.inf, settled=False)


def to_the_end(
    objective: Objective, theta: Floats, step: Step, tolerance: float = TOLERANCE, most_steps: int = MOST_STEPS
) -> Subtask[tuple[Floats, Ending]]:
    """Where `damped_newton` ends, for when its steps are of no interest."""
    steps = damped_newton(objective, theta, step, tolerance)
    between_pauses = _WORK_BETWEEN_PAUSES // (objective.y.size * theta.size * (theta.size + 20) + 1_000_000) + 1
    try:
        for _ in range(0, most_steps, between_pauses):
            yield
            with np.errstate(all="ignore"):  # not across a pause, in which other jobs run
                for _ in range(between_pauses):
                    theta = next(steps).theta
    except StopIteration as stop:
        return theta, stop.value
    return theta, Ending(np.inf, np.inf, np.inf, settled=False)


def exact_fit_cost(objective: Objective) -> float:
    """The J that rounding error leaves of a regression through every point."""
    y = objective.y
    return 0.0 if objective.loss.saturates else 1e-29 * float(np.vdot(y, y)) / y.size + 1e-300


def _ending(objective: Objective, z: Floats, cost: float, direction: Floats, left: float) -> Ending:
    """A distant point can hold all the others back while it has next to no loss left. The promise is then tiny, but
    each step still moves that point's score by 1, or by about ½, ⅓, … while H is kept."""
    if not objective.loss.saturates:
        return Ending(cost, left, 0.0, settled=True)
    changes = np.abs(objective.leads(objective.scores(direction)))
    movement = float(changes[changes.argmax()])
    settled = movement < _STILL or (changes < _STILL + 0.01 * (abs(objective.leads(z)) - _OUT_OF_REACH).clip(0)).all()
    return Ending(cost, left, movement, bool(settled))
