"""SciPy's L-BFGS, made to hand over one iterate at a time."""

from collections.abc import Callable
from functools import partial

import numpy as np

from model.arrays import Floats
from model.objective import Objective
from model.optimizers.callbacks import reported
from model.optimizers.optimizer import Optimizer, Options, Step, Steps, side_by_side

# SciPy's own tolerances stop short of the optimum, so it runs until it can do no better.
SCIPY_OPTIONS = {"ftol": 0.0, "gtol": 1e-12, "maxiter": 10**9, "maxfun": 10**9}


def lbfgs(objective: Objective, theta: Floats, options: Options) -> Steps:
    """θ ← θ − t·B∇J, where B estimates H⁻¹ from the last ten steps and a line search finds t."""
    pairs = zip([objective] if objective.loss.couples else objective.parts, objective.by_part(theta), strict=True)
    return side_by_side([reported(partial(_minimise, part, start)) for part, start in pairs], theta)


def _minimise(objective: Objective, start: Floats, report: Callable[[Step], None]) -> None:
    """Reports each iteration of one classifier, or of softmax. SciPy takes θ as one list."""
    from scipy.optimize import minimize  # slow to import, and rarely needed

    gradient = used = objective.gradient(start)

    def cost(theta: Floats) -> float:
        nonlocal gradient
        theta = theta.reshape(start.shape)
        z = objective.scores(theta)
        gradient = objective.gradient(theta, z=z)
        return float(objective.cost(theta, z).flat[0])

    def iterated(theta: Floats) -> None:
        nonlocal used
        report(Step(theta.reshape(start.shape).copy(), used))
        used = gradient

    # SciPy asks for the cost and then the gradient at each θ, and an iteration ends at the θ that it tried last.
    with np.errstate(all="ignore"):
        minimize(  # type: ignore[call-overload]
            cost,
            start.ravel(),
            jac=lambda _: gradient.ravel(),
            method="L-BFGS-B",
            callback=iterated,
            options=SCIPY_OPTIONS,
        )


LBFGS = Optimizer(lbfgs, "θ ← θ − t · B∇J,  B ≈ H⁻¹", iterations=500)
