"""How far each weight would move if the points were drawn again.

    SE = s · √diag((XᵀWX)⁻¹)

In classification W = diag(h(1 − h)) and s = 1. In regression W = I, and s is the deviation of the residuals.
"""

import numpy as np

from model.arrays import Floats
from model.experiment import Experiment
from model.losses import LOSSES
from model.numerics.hessian import inverse_root
from model.training.run import Run, Status
from model.training.setup import fit_features, training_points

_INVOLVED = 1e-7  # a weight with less than this share in a flat direction is there only through rounding


def has_standard_errors(experiment: Experiment, run: Run) -> bool:
    """The formula holds only at a finite optimum without a penalty, so the run must have ended at one."""
    return experiment.settings.lam == 0 and run.status is Status.CONVERGED


def standard_errors(experiment: Experiment, run: Run) -> Floats | None:
    """Of `run.final.weights`, and shaped as they are. NaN for a weight that the data does not settle, such as that of
    a duplicated column. None if no weight has one."""
    if run.optimum is None or not has_standard_errors(experiment, run):
        return None
    points = training_points(experiment)
    # XᵀWX is inverted for standardised terms, which keeps its digits, and the result is turned into the data's units.
    features, X = fit_features(points.x, points.inputs, experiment.with_settings(scaling="standard").settings)
    to_data_units = features.to_data_units(np.eye(X.shape[1]))
    errors = []
    for z in run.optimum.fit.scores(points.x):
        root, flat = inverse_root(X, LOSSES[points.task].curvature(z))  # (XᵀWX)⁻¹ = rootᵀ · root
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
