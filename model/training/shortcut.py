"""A quick way to a penalised optimum, for when the path there is of no interest.

λ > 0 makes the optimum unique and H safe to factorise, so from a sensible start Newton's steps need no damping,
and near the optimum H changes so little that it can be used again. Where the steps do not shrink as they
should, this gives up and the damped method takes over.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from model.arrays import Floats
from model.objective import Objective
from model.optimizers.hessian import newton_system, solved
from model.training.job import Subtask

_MOST_STEPS = 25
_NEAR = 0.2  # H is used again while steps are this short, and shrink by this factor
_BOLD = 2.2  # from θ = 0, where σ is steepest, Newton's first step falls short by about this much
_CHEAP = 10_000  # numbers in an X whose H is as cheap to renew as to use again


def shortcut(objective: Objective, theta: Floats, accuracy: float, wild: float = 50.0) -> Subtask[Floats | None]:
    """Stops once no score is expected to move by more than `accuracy` of itself, or one moves by `wild`."""
    system, z, stacked = newton_system(objective), objective.scores(theta), objective.counts is not None
    reusable = stacked or objective.X.size > _CHEAP
    solve, moved = None, np.inf
    for iteration in range(_MOST_STEPS):
        with np.errstate(all="ignore"):  # a wild step is caught below
            errors = objective.loss.error(z, objective.y)
            shared = errors * objective.share
            # h(1 − h) is |h − y|·(1 − |h − y|), which saves a second exponential.
            solve = solve or _solver(system.weighted(np.abs(shared) * (1 - np.abs(errors))), stacked)
            step = system.direction(objective.gradient_from(theta, shared), solve)
            z_step = objective.scores(step)
            previous, moved = moved, float((np.abs(z_step) / (1 + np.abs(z))).max())
        if not moved < wild:
            break
        if iteration == 0 and moved > 1 and not theta.any():
            step, z_step = _BOLD * step, _BOLD * z_step
        theta, z = theta - step, z - z_step
        rate = max(moved, moved / previous)  # by which the next step will be shorter than this one
        if moved * rate < accuracy:
            return theta
        if rate > _NEAR or not reusable:
            solve = None
        yield
    return None


def _solver(hessian: Floats, stacked: bool) -> Callable[[Floats], Floats]:
    if not stacked:  # one model is not worth the time that SciPy takes to import
        return partial(solved, hessian)
    from scipy.linalg.lapack import dpotrf, dpotrs

    n = hessian.shape[-1]
    factors = [dpotrf(matrix.T, lower=1, clean=0, overwrite_a=1)[0] for matrix in hessian.reshape(-1, n, n)]

    def solve(gradient: Floats) -> Floats:
        rows = zip(factors, gradient.reshape(-1, n), strict=True)
        return np.array([dpotrs(factor, row, 1)[0] for factor, row in rows]).reshape(gradient.shape)

    return solve
