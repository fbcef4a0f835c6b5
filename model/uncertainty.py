"""How far the weights, and so the curve, would move if the points were drawn again.

    covariance of θ = s² (XᵀWX)⁻¹        95% interval = estimate ± 1.96 standard errors

In classification W = diag(h(1 − h)) and s = 1. In regression W = I, s is the deviation of the residuals, and Student's
t takes the place of the normal distribution.
"""

import math
from dataclasses import dataclass

import numpy as np

from model.arrays import Floats
from model.experiment import Experiment
from model.fit import Fit
from model.numerics.precision import directions_of, unit_columns
from model.training.optimum import as_solved
from model.training.run import Run, Status
from model.training.setup import objective_for, training_points

_INVOLVED = 1e-7  # a weight with less than this share in a flat direction is there only through rounding
NORMAL_975 = 1.959963984540054  # 97.5% of the normal distribution lies below this


@dataclass(frozen=True, eq=False)
class Estimates:
    """A row for each classifier. The error is NaN for what the data does not settle, such as the weight of a
    duplicated column or one that grows for ever."""

    values: Floats
    errors: Floats
    freedom: float  # the degrees of freedom of Student's t. With ∞ it is the normal distribution

    @property
    def intervals(self) -> Floats:
        """A last axis holds the low and the high end."""
        reach = NORMAL_975
        if self.freedom < math.inf:
            from scipy.special import stdtrit  # slow to import

            reach = float(stdtrit(self.freedom, 0.975))
        return np.stack([self.values - reach * self.errors, self.values + reach * self.errors], axis=-1)

    @property
    @np.errstate(all="ignore")
    def p_values(self) -> Floats:
        """If the true value were 0, the chance of an estimate at least this far from 0, on either side."""
        distance = np.abs(self.values / self.errors)
        if self.freedom < math.inf:
            from scipy.special import stdtr

            return np.asarray(2 * stdtr(self.freedom, -distance))
        return np.asarray(np.vectorize(math.erfc)(distance / math.sqrt(2)))


@dataclass(frozen=True, eq=False)
class Uncertainty:
    """Of an optimum. Its terms are standardised, which keeps the digits of (XᵀWX)⁻¹."""

    fit: Fit
    roots: list[Floats]  # for each classifier, R with RᵀR = the covariance of θ
    flat: list[Floats]  # and the directions of θ that the data does not settle
    freedom: float

    @property
    def weights(self) -> Estimates:
        """In the data's own units."""
        return self._estimates(self.fit.weights, self.fit.features.to_data_units(np.eye(self.fit.theta.shape[1])))

    def scores(self, x: Floats) -> Estimates:
        """z at each row of x."""
        with np.errstate(all="ignore"):
            return self._estimates(self.fit.scores(x), self.fit.features.design(x).T)

    @np.errstate(all="ignore")
    def _estimates(self, values: Floats, factors: Floats) -> Estimates:
        """The values are θ · factors."""
        errors = np.array([np.hypot.reduce(root @ factors, axis=0, initial=0.0) for root in self.roots])
        for error, flat in zip(errors, self.flat, strict=True):
            unsettled = (np.abs(flat @ factors) > _INVOLVED * np.abs(factors).max(axis=0)).any(axis=0)
            error[unsettled | ~np.isfinite(error)] = np.nan
        return Estimates(values, errors, self.freedom)


def has_standard_errors(experiment: Experiment, run: Run) -> bool:
    """A weight of softmax has none, since only its differences from the other classes' weights are settled."""
    return not run.start.softmax and at_highest_likelihood(experiment, run)


def at_highest_likelihood(experiment: Experiment, run: Run) -> bool:
    """The formulas hold only at an optimum without a penalty, so the run must have ended at one. If some points are
    set apart, they hold for the weights that stay finite."""
    if experiment.settings.lam or run.optimum is None or run.shortfall is None or run.optimum.apart.all():
        return False
    return run.status is Status.CONVERGED or (run.status is Status.SEPARABLE and run.shortfall < 1e-6)


def uncertainty(experiment: Experiment, run: Run) -> Uncertainty | None:
    """None where the formula does not hold."""
    if run.optimum is None or not has_standard_errors(experiment, run):
        return None
    points = training_points(experiment)
    objective = objective_for(points, as_solved(experiment.settings))
    scores = run.optimum.fit.scores(points.x)
    roots = []
    flats = []
    for z, apart in zip(scores, run.optimum.apart, strict=True):
        rows, lengths = unit_columns(objective.X * np.sqrt(objective.loss.curvature(z) * ~apart)[:, None])
        root, flat = (each.T / lengths for each in directions_of(rows))
        roots.append(root)
        flats.append(flat / np.abs(flat).max(axis=1, keepdims=True))
    if points.classes:
        return Uncertainty(run.optimum.fit, roots, flats, math.inf)
    freedom = len(points) - len(roots[0])
    if freedom <= 0:  # no residual is left to go by
        return None
    s = np.hypot.reduce(scores[0] - points.y) / math.sqrt(freedom)
    return Uncertainty(run.optimum.fit, [s * roots[0]], flats, freedom)


def weight_estimates(experiment: Experiment, run: Run) -> Estimates | None:
    """Shaped as `run.final.weights`. None if no weight has a standard error."""
    found = uncertainty(experiment, run)
    weights = found.weights if found else None
    return None if weights is None or np.isnan(weights.errors).all() else weights


@dataclass(frozen=True)
class Likelihood:
    log: float  # Σ log h of the true class, over the training points
    free_weights: int  # a term that repeats others adds none

    @property
    def aic(self) -> float:
        return 2 * self.free_weights - 2 * self.log


def likelihood(experiment: Experiment, run: Run) -> Likelihood | None:
    """At its highest. One-vs-rest has none, since its classifiers are not one model of the classes."""
    if run.optimum is None or not (run.start.binary or run.start.softmax) or not at_highest_likelihood(experiment, run):
        return None
    objective = objective_for(training_points(experiment), as_solved(experiment.settings))
    independent, _ = directions_of(unit_columns(objective.X)[0])
    free_weights = independent.shape[1] * (len(run.start.classes) - 1)
    return Likelihood(-objective.m * float(run.optimum.costs[0]), free_weights)
