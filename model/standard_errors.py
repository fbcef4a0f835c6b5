"""How far each weight would move if the points were drawn again.

    SE = s · √diag((XᵀWX)⁻¹)

In classification W = diag(h(1 − h)) and s = 1. In regression W = I, and s is the deviation of the residuals.
"""

import numpy as np

from model.arrays import Floats
from model.experiment import Experiment
from model.numerics.precision import directions_of, unit_columns
from model.training.optimum import as_solved
from model.training.run import Run, Status
from model.training.setup import objective_for, training_points

_INVOLVED = 1e-7  # a weight with less than this share in a flat direction is there only through rounding


def has_standard_errors(experiment: Experiment, run: Run) -> bool:
    """The formula holds only at an optimum without a penalty, so the run must have ended at one. If some points are
    set apart, it holds for the weights that stay finite."""
    if experiment.settings.lam or run.optimum is None or run.shortfall is None or run.optimum.apart.all():
        return False
    return run.status is Status.CONVERGED or (run.status is Status.SEPARABLE and run.shortfall < 1e-6)


def standard_errors(experiment: Experiment, run: Run) -> Floats | None:
    """Of `run.final.weights`, and shaped as they are. NaN for a weight that the data does not settle, such as that of
    a duplicated column or one that grows for ever. None if no weight has one."""
    if run.optimum is None or not has_standard_errors(experiment, run):
        return None
    points = training_points(experiment)
    # XᵀWX is inverted for standardised terms, which keeps its digits, and the result is turned into the data's units.
    objective = objective_for(points, as_solved(experiment.settings))
    to_data_units = objective.features.to_data_units(np.eye(objective.X.shape[1]))
    errors = []
    for z, apart in zip(run.optimum.fit.scores(points.x), run.optimum.apart, strict=True):
        rows, lengths = unit_columns(objective.X * np.sqrt(objective.loss.curvature(z) * ~apart)[:, None])
        root, flat = (each.T / lengths for each in directions_of(rows))  # (XᵀWX)⁻¹ = rootᵀ · root
        flat /= np.abs(flat).max(axis=1, keepdims=True)
        s = 1.0 if points.classes else _residual_deviation(z - points.y, fitted=len(root))
        with np.errstate(all="ignore"):
            error = s * np.hypot.reduce(root @ to_data_units, axis=0, initial=0.0)
            unsettled = (np.abs(flat @ to_data_units) > _INVOLVED * np.abs(to_data_units).max(axis=0)).any(axis=0)
        errors.append(np.where(unsettled | ~np.isfinite(error), np.nan, error))
    return None if np.isnan(errors).all() else np.array(errors)


def _residual_deviation(residuals: Floats, fitted: int) -> float:
    """s = √(Σ (h − y)² / (m − n)), where n counts the independent terms. With m ≤ n, no residual is left to go by."""
    spare = len(residuals) - fitted
    return float(np.hypot.reduce(residuals) / np.sqrt(spare)) if spare > 0 else np.nan
