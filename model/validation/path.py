"""The regularisation path: how each weight of the optimum changes with λ."""

from dataclasses import dataclass

import numpy as np

from model.arrays import Flags, Floats
from model.experiment import Experiment
from model.jobs import Job, Subtask
from model.numerics.minimise import optima
from model.numerics.polynomial import PolynomialObjective
from model.problem import Problem
from model.settings import RANGES, Term
from model.training.setup import PreparedExperiment
from model.validation.folds import Folds

_COUNT = 49  # values of λ
_FEWEST = 20
_STILL = 0.005  # the path ends where the weights are within this share of where they are heading


@dataclass(frozen=True, eq=False)
class RegularisationPath:
    lambdas: Floats  # (λ,): rising, above 0, and evenly spaced in log λ
    weights: Floats  # (λ, classifiers, terms), as they are penalised: of the scaled terms, if scaling is on
    terms: tuple[Term, ...]
    penalised: Flags  # (terms,)
    unseen_cost: Floats  # (λ,): cross-validated. NaN where there is no finite optimum, or too few points for folds


def what_is_traced(experiment: Experiment) -> Experiment:
    """The same for all experiments that have the same path, so that dragging λ costs no new work."""
    return experiment.with_default_training().with_settings(lam=0.0, threshold=0.5)


def regularisation_path(experiment: Experiment) -> Job[RegularisationPath]:
    prepared = PreparedExperiment.of(what_is_traced(experiment).with_settings(lam=1.0))
    falling = yield from path_lambdas(prepared.objective)
    weights, _ = yield from optima(prepared.objective, falling.tolist())
    moving = np.abs(weights - weights[-1])[..., 1:].max(axis=(1, 2), initial=0)
    count = max(_FEWEST, int((moving > _STILL * moving.max()).sum()) + 2)
    falling = falling[:count]
    weights = weights[:count]
    try:
        scores = yield from Folds.of(experiment).validate(experiment.settings.model, falling.tolist())
        unseen = np.array([score.cost if score.bounded else np.nan for score in scores])
    except Problem:  # too few points to validate, which the verdict already says
        unseen = np.full(len(falling), np.nan)
    penalised = prepared.objective.penalised > 0
    yield RegularisationPath(falling[::-1], weights[::-1], prepared.features.terms, penalised, unseen[::-1])


def path_lambdas(objective: PolynomialObjective) -> Subtask[Floats]:
    """Falling, from a λ that leaves nothing of the penalised weights, or next to nothing under a smooth penalty."""
    penalised = objective.penalised > 0
    largest = RANGES["lam"][1]
    X = objective.X[:, penalised]
    if objective.penalty.corner:  # a weight stays at 0 for as long as λ/m is steeper than the data cost
        (theta,), _ = yield from optima(objective, [1e150])
        steepest = np.abs(objective.gradient(theta)[:, penalised]).max(initial=0)
        highest = min(1.5 * steepest * len(X) / objective.penalty.corner or 1.0, largest)
        return np.geomspace(highest, min(1e-4 * highest, 1.0), _COUNT)
    curvature = objective.loss.max_curvature * np.linalg.norm(X - X.mean(axis=0), 2) ** 2 if X.size else 0.0
    highest = min(30 * curvature or 1.0, largest)
    return np.geomspace(highest, min(1e-8 * highest, 0.01), _COUNT)
