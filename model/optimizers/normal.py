"""The normal equation of regression."""

import numpy as np

from model.arrays import Floats
from model.objective import Objective
from model.optimizers.hessian import newton_system
from model.optimizers.step import Options, Proof, Step, Steps


def normal_equation(objective: Objective, theta: Floats, options: Options) -> Steps:
    """θ = (XᵀX + λL)⁻¹Xᵀy, with L = diag(0, 1, …, 1).

    At θ = 0, m·H is XᵀX + λL and −m·∇J is Xᵀy, so this is Newton's system there, solved as stably.
    """
    system, solution = newton_system(objective), np.zeros_like(theta)
    for _ in range(2):  # the second round removes the rounding error of the first
        _, direction, _ = system.solve(solution, objective.scores(solution))
        solution = solution - direction
    yield Step(solution, objective.gradient(theta))
    return Proof(optimal=np.asarray(system.trusted), separable=np.zeros(len(theta), bool))
