"""Newton's method and the normal equation, as optimizers whose steps are recorded."""

from math import log

import numpy as np

from model.arrays import Floats
from model.numerics.newton import MOST_STEPS, damped_newton, step_for
from model.objective import Objective
from model.optimizers.optimizer import Optimizer, Options, Step, Steps, side_by_side

_SATURATED = 4  # times the cost of θ = 0, which is the logarithm of the number of classes
_SHRUNK = 1.1  # likewise. A start that is shrunk less keeps a few saturated points, and they make wild steps


def newton(objective: Objective, theta: Floats, options: Options) -> Steps:
    """θ ← θ − t·H⁻¹∇J, with t = 1, ½, ¼, … until J falls. A start at which σ is flat is first scaled down.

    The whole step goes to the lowest point of the parabola that matches J at θ. Under L1 the parabola matches the data
    cost alone, and the step goes to the lowest point of the parabola plus the penalty. That is proximal Newton.
    """
    factor = shrink_factor(objective, theta)
    if factor.min() < 1:
        gradient = objective.gradient(theta)
        theta = factor[:, None] * theta
        yield Step(theta, gradient, factor, shrunk=True)
    pairs = zip(objective.parts, objective.by_part(theta), strict=True)
    yield from side_by_side([_steps(part, start) for part, start in pairs], theta)


def _steps(objective: Objective, start: Floats) -> Steps:
    for theta, cost, gradient, t in damped_newton(objective, objective.packed(start), step_for(objective)):
        yield Step(objective.unpacked(theta), objective.unpacked_gradient(gradient), t, cost=cost)


def normal_equation(objective: Objective, theta: Floats, options: Options) -> Steps:
    """θ = (XᵀX + λL)⁻¹Xᵀy, with L = diag(0, 1, …, 1).

    At θ = 0, m·H is XᵀX + λL and −m·∇J is Xᵀy, so this is one Newton step from there. Any further steps only remove
    its rounding error.
    """
    zeros = np.zeros_like(theta)
    *_, last = Step(zeros, zeros), *newton(objective, zeros, options)
    yield Step(last.theta, objective.gradient(theta), cost=last.cost)


def shrink_factor(objective: Objective, theta: Floats) -> Floats:
    """A power of ½ for each part. Where σ is flat at nearly every point, H says nothing. Halving θ keeps the
    boundary where it is and brings the points back onto the slope."""
    factor = np.ones(len(objective.parts))
    of_zeros = log(len(theta) if objective.loss.couples else 2)
    saturated = objective.loss.saturates & (objective.cost(theta)[: len(factor)] > _SATURATED * of_zeros)
    while saturated.any():
        excess = np.where(saturated, objective.cost(factor[:, None] * theta)[: len(factor)] / (_SHRUNK * of_zeros), 1)
        saturated = excess > 1
        factor = factor / 2 ** np.ceil(np.log2(np.clip(excess, 1, 1e100)) / 2)
    return factor


NEWTON = Optimizer(
    newton,
    "θ ← θ − t · H⁻¹∇J",
    iterations=MOST_STEPS,
    damped=True,
    exact=True,
    proximal_rule="θ ← θ + t · d,  d minimises ∇Jᵀd + ½dᵀHd + (λ/m)‖θ + d‖₁",
)
NORMAL_EQUATION = Optimizer(normal_equation, "θ = (XᵀX + λL)⁻¹Xᵀy", iterations=1, tasks=("regress",), exact=True)
