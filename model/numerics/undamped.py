"""A quick way to a well-conditioned optimum, for when the path there is of no interest.

From a good start Newton's steps need no damping, which halves the CPU time of the map and of a small fit. Near the
optimum H changes so little that its factors can be used again, which takes a fifth off the map.
"""

from collections.abc import Generator

import numpy as np

from model.arrays import Floats
from model.numerics.hessian import DirectSolver, Solve, solver_for, well_conditioned
from model.numerics.polynomial import PolynomialObjective

_MOST_STEPS = 25
_MOST_MOVEMENT = 50.0  # of any score in one step, as a share of itself
_MOST_ROWS = 2000  # larger data has outliers, which undamped steps from θ = 0 nearly always trip over
_NEAR = 0.2  # H is used again while steps are this short, and shrink by this factor
_FIRST_STEP = 2.2  # from θ = 0, where σ is steepest, Newton's step falls short by about this much


def undamped_optimum(
    objective: PolynomialObjective, theta: Floats, accuracy: float
) -> Generator[None, None, Floats | None]:
    """Stops once no score is expected to move by more than `accuracy` of itself. None if the steps do not shrink."""
    if objective.corner.any():
        return (yield from _undamped_proximal(objective, theta, accuracy))
    if not well_conditioned(objective) or (objective.X.shape[-2] > _MOST_ROWS and not theta.any()):
        return None
    solver, loss, z = DirectSolver(objective), objective.loss, objective.scores(theta)
    reuse = objective.counts is not None  # one model alone is not worth the time that SciPy takes to import
    inverse, moved = None, np.inf
    for _ in range(_MOST_STEPS):
        with np.errstate(all="ignore"):  # a step that overflows is caught below
            inverse = inverse or solver.inverse(loss.curvature(z), _cholesky if reuse else None)
            step = inverse(solver.gradient(theta, z))
            z_step = objective.scores(step)
            previous, moved = moved, float((np.abs(z_step) / (1 + np.abs(z))).max())
        if not moved < _MOST_MOVEMENT:
            break
        if previous == np.inf and moved > 1 and not theta.any():
            step, z_step = _FIRST_STEP * step, _FIRST_STEP * z_step
        theta, z = theta - step, z - z_step
        rate = max(moved, moved / previous)  # by which the next step will be shorter than this one
        if moved * rate < accuracy:
            return theta
        if rate > _NEAR or not reuse:
            inverse = None
        yield
    return None


def _undamped_proximal(
    objective: PolynomialObjective, theta: Floats, accuracy: float
) -> Generator[None, None, Floats | None]:
    """The same under L1, from a nearby fit."""
    if objective.may_separate or not objective.loss.saturates or not theta.any():
        return None
    solver, z, moved = solver_for(objective), objective.scores(theta), _MOST_MOVEMENT
    for _ in range(_MOST_STEPS):
        with np.errstate(all="ignore"):
            _, step, z_step = solver.solve(theta, z, objective.loss.curvature(z))
            previous, moved = moved, float((np.abs(z_step) / (1 + np.abs(z))).max())
        if not moved < max(previous, 1.0):
            break
        theta, z = theta - step, z - z_step
        if moved * max(moved, moved / previous) < accuracy:
            return theta if np.all(solver.trusted) else None
        yield
    return None


def extrapolated(path: list[Floats]) -> Floats | None:
    """θ moves smoothly with log λ, so the line through the last two fits nearly lands on the next. A zero stays."""
    return np.where(path[-1] == 0, 0.0, 2 * path[-1] - path[-2]) if len(path) >= 2 else None


def _cholesky(hessian: Floats) -> Solve:
    from scipy.linalg.lapack import dpotrf, dpotrs

    n = hessian.shape[-1]
    factors = [dpotrf(matrix.T, lower=1, clean=0, overwrite_a=1)[0] for matrix in hessian.reshape(-1, n, n)]

    def solve(gradient: Floats) -> Floats:
        rows = zip(factors, gradient.reshape(-1, n), strict=True)
        return np.array([dpotrs(factor, row, 1)[0] for factor, row in rows]).reshape(gradient.shape)

    return solve
