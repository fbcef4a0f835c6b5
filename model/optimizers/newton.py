"""Newton's method, which also finds the optimum that every other run is judged against, and the normal equation."""

import numpy as np

from model.arrays import Floats
from model.numerics.damping import Convergence, DampedSearch, shrink_factor
from model.numerics.hessian import OrthonormalSolver
from model.objective import Objective
from model.optimizers.optimizer import Optimizer, Options, Step, Steps


def newton(objective: Objective, theta: Floats, options: Options) -> Steps:
    """θ ← θ − t·H⁻¹∇J, with t = 1, ½, ¼, … until J falls. A start at which σ is flat is first scaled down.

    The whole step goes to the lowest point of the parabola that matches J at θ. Under L1 the parabola matches the data
    cost alone, and the step goes to the lowest point of the parabola plus the penalty. That is proximal Newton.
    """
    if (factor := shrink_factor(objective, theta)).min() < 1:
        gradient, theta = objective.gradient(theta), factor[..., None] * theta
        yield Step(theta, gradient, factor, shrunk=True)
    search = DampedSearch(objective, theta)
    while not search.finished:
        gradient, direction = search.direction()  # solves objective.hessian(theta) · direction = gradient
        t = search.damping(gradient, direction)
        theta = theta - t[..., None] * direction
        if t.any() and search.move_to(theta):
            yield Step(theta, gradient, t)
    return search.convergence


def normal_equation(objective: Objective, theta: Floats, options: Options) -> Steps:
    """θ = (XᵀX + λL)⁻¹Xᵀy, with L = diag(0, 1, …, 1).

    At θ = 0, m·H is XᵀX + λL and −m·∇J is Xᵀy, so this is one Newton step from there. It lands on the optimum only
    if the penalty is quadratic.
    """
    solver, solution, exact = OrthonormalSolver(objective), np.zeros_like(theta), objective.penalty.quadratic
    for _ in range(2 if exact else 1):  # the second round removes the rounding error of the first
        z = objective.scores(solution)
        _, direction, _ = solver.solve(solution, z, objective.loss.curvature(z), objective.loss.error(z, objective.y))
        solution = solution - direction
    yield Step(solution, objective.gradient(theta))
    return Convergence(optimal=solver.trusted & exact, separable=np.zeros(len(theta), bool))


NEWTON = Optimizer(
    newton,
    "θ ← θ − t · H⁻¹∇J",
    damped=True,
    exact=True,
    proximal_rule="θ ← θ + t · d,  d minimises ∇Jᵀd + ½dᵀHd + (λ/m)‖θ + d‖₁",
)
NORMAL_EQUATION = Optimizer(normal_equation, "θ = (XᵀX + λL)⁻¹Xᵀy", iterations=1, tasks=("regress",), exact=True)
