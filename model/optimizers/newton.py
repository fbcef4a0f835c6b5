"""Newton's method, damped. It is also how the optimum is found for every other optimizer's run."""

from itertools import count

import numpy as np

from model.arrays import Flags, Floats
from model.losses import LOG_LOSS
from model.objective import Objective
from model.optimizers.hessian import newton_system
from model.optimizers.step import Options, Proof, Step, Steps

SATURATED = 4.0  # a start that costs this many times as much as θ = 0
SUFFICIENT = 0.1  # the share of the fall promised by the slope that a step must deliver
LENT = 0.3  # see `_stiffen`
_SETTLED = 1e-6  # a step that moves no score by more than this share is the last: it squares the error
_ROUNDING = 1e-13
_REBASE_EVERY = 25


def newton(objective: Objective, theta: Floats, options: Options) -> Steps:
    """θ ← θ − t·H⁻¹∇J, with t = 1, ½, ¼, … until J falls."""
    z = objective.scores(theta)
    cost = objective.cost(theta, z)
    if objective.loss is LOG_LOSS and (cost > SATURATED * np.log(2)).any():
        step = _shrink(objective, theta, z)
        yield step
        theta = step.theta
        z = objective.scores(theta)
        cost = objective.cost(theta, z)

    unit = 1.0 if objective.loss is LOG_LOSS else np.abs(objective.y).max() + 1e-300
    optimal, separable, done = np.zeros((3, *cost.shape), bool)
    stiffness = None
    system = newton_system(objective)
    for iteration in count(1):
        if iteration % _REBASE_EVERY == 0:
            system = system.rebased(z)
        gradient, direction, z_direction = system.solve(theta, z, stiffness)
        promise = np.vecdot(gradient, direction)  # twice the fall in J that the full step promises
        movement = (np.abs(z_direction) / (unit + np.abs(z))).max(-1)
        if objective.lam == 0 and objective.loss is LOG_LOSS:
            separable = separable | _separable(objective, z, -z_direction, promise) & ~done
        optimal = optimal | (movement < _SETTLED) & ~separable & ~done
        moving = ~done & ~separable & (movement > 1e-11)

        t = moving * 1.0
        while True:
            new_theta, new_z = theta - t[..., None] * direction, z - t[..., None] * z_direction
            new_cost = objective.cost(new_theta, new_z)
            too_far = ~(new_cost <= cost * (1 + _ROUNDING) - SUFFICIENT * t * promise) & ~optimal & (t > 0)
            if not too_far.any():
                break
            t = np.where(too_far, t / 2 * (t * movement > 1e-9), t)

        stiffness = _stiffen(objective, z, z_direction, t, stiffness)
        done = optimal | separable | (t == 0)
        if t.any():
            if (new_cost < 1e-4 * cost).any():
                # After a huge fall, the z that was carried along has few right digits left.
                new_z = objective.scores(new_theta)
                new_cost = objective.cost(new_theta, new_z)
                if not (new_cost < cost).any():  # the fall was only rounding error
                    break
            theta, z, cost = new_theta, new_z, new_cost
            yield Step(theta, gradient, t)
        if done.all():
            break
    return Proof(optimal & system.trusted, separable)


def _shrink(objective: Objective, theta: Floats, z: Floats) -> Step:
    """Where σ is flat at nearly every point, H says nothing. Halving θ keeps the boundary where it is and
    brings the points back onto the slope."""
    factor = np.ones((*theta.shape[:-1], 1))
    while (excess := objective.cost(factor * theta, factor * z) / (SATURATED * np.log(2))).max() > 1:
        factor = factor / 2 ** np.ceil(np.log2(np.clip(excess, 1, 1e100)) / 2)[..., None]
    return Step(factor * theta, objective.gradient(theta), factor[..., 0], shrunk=True)


def _stiffen(objective: Objective, z: Floats, z_direction: Floats, t: Floats, old: Floats | None) -> Floats | None:
    """A saturated point has no curvature, so H cannot see it until a step runs into it and is cut short.
    Such a point is lent some of the curvature that it showed over that step, fading over the next few."""
    cut = ((t > 0) & (t < 1))[..., None]
    faded = None if old is None else old * np.where(cut, 0.5, 0.1)
    if not cut.any():
        return faded
    loss, refused = objective.loss, 2 * t[..., None] * z_direction
    shown = np.abs(loss.error(z - refused, objective.y) - loss.error(z, objective.y)) / (np.abs(refused) + 1e-9)
    lent: Floats = LENT * shown * (cut & (shown > 3 * loss.curvature(z)))
    return lent if faded is None else np.maximum(faded, lent)


def _separable(objective: Objective, z: Floats, z_step: Floats, promise: Floats) -> Flags:
    """J has all but stopped falling, yet θ can go on for ever in a direction that harms no point."""
    levelled = promise < 1e-6
    if not levelled.any():
        return levelled
    sign = 2 * objective.y - 1
    counted = objective.share > 0
    complete = (sign * z > 0).all(-1, where=counted)
    gain = sign * z_step * counted
    harmless = (gain.max(-1) > 0.5) & (gain.min(-1) > -1e-7 * np.minimum(gain.max(-1), 100))
    found: Flags = levelled & (complete | harmless & (promise < 1e-9))
    # Beside a distant point, the others only seem unharmed. Truly tied points leave some direction free.
    for at in map(tuple, np.argwhere(found & ~complete)):
        rows = np.broadcast_to(counted, gain.shape)[at]
        if objective.polynomial and (tied := rows & (gain[at] < 1e-3)).any():
            found[at] = objective.polynomial.rank(tied, tied) < objective.polynomial.rank(rows, tied)
    return found
