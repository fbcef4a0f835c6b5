"""SciPy's L-BFGS, made to hand over one iterate at a time."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from itertools import zip_longest

import numpy as np

from model.arrays import Floats
from model.numerics.callbacks import reported
from model.numerics.fused import FusedLoss
from model.numerics.hessian import gradient_at
from model.objective import Objective
from model.optimizers.optimizer import Optimizer, Options, Step, Steps

# SciPy's own tolerances stop short of the optimum, so it runs until it can do no better.
SCIPY_OPTIONS = {"ftol": 0.0, "gtol": 1e-12, "maxiter": 10**9, "maxfun": 10**9}


def lbfgs(objective: Objective, theta: Floats, options: Options) -> Steps:
    """θ ← θ − t·B∇J, where B estimates H⁻¹ from the last ten steps and a line search finds t."""
    gradient = objective.gradient(theta)
    with ExitStack() as stack:
        paths = [
            stack.enter_context(closing(reported(partial(_minimise, replace(objective, y=y), row))))
            for y, row in zip(objective.y, theta, strict=True)
        ]
        for iterates in zip_longest(*paths):
            used, theta, gradient = gradient, theta.copy(), gradient.copy()
            for classifier, iterate in enumerate(iterates):
                if iterate is not None:  # or else this classifier has finished
                    theta[classifier], gradient[classifier] = iterate
            yield Step(theta, used)
    return None


def _minimise(objective: Objective, start: Floats, report: Callable[[tuple[Floats, Floats]], None]) -> None:
    """Reports θ and ∇J after each iteration, for one classifier."""
    from scipy.optimize import minimize  # slow to import, and rarely needed

    gradient, loss = start, FusedLoss(objective)

    def cost(theta: Floats) -> float:
        nonlocal gradient
        data_cost = loss.cost(objective.scores(theta))
        gradient = gradient_at(objective, theta, loss.derivatives()[0])
        return float(data_cost + objective.penalty_cost(theta))

    # SciPy asks for the cost and then the gradient at each θ, and an iteration ends at the θ that it tried last.
    with np.errstate(all="ignore"):
        minimize(  # type: ignore[call-overload]
            cost,
            start,
            jac=lambda _: gradient,
            method="L-BFGS-B",
            callback=lambda theta: report((theta.copy(), gradient)),
            options=SCIPY_OPTIONS,
        )


LBFGS = Optimizer(lbfgs, "θ ← θ − t · B∇J,  B ≈ H⁻¹", iterations=500)
