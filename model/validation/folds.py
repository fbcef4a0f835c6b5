"""Five-fold cross-validation of the optimum, among the training points."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.data.points import Points
from model.data.split_keys import rank_in_class
from model.experiment import Experiment
from model.fit import correct, r_squared, targets
from model.jobs import Job, Subtask
from model.losses import LOSSES
from model.numerics.minimise import optima
from model.problem import Problem
from model.settings import ModelSettings
from model.training.optimum import as_solved
from model.training.setup import check_terms, objective_for, training_points

FOLDS = 5
MIN_POINTS = 2 * FOLDS
ACCURACY = 3e-9  # the share of J that a fit may leave to gain, which leaves costs right to four digits


class ValidationCause(Enum):
    CLASS_TOO_SMALL = auto()
    TOO_FEW_POINTS = auto()


@dataclass(frozen=True)
class Score:
    """Costs carry no penalty. Each `error` is the standard error of the mean before it."""

    cost: float  # the mean over all points, each scored by the fold that left it out
    error: float
    train_cost: float  # the mean over the folds, each on its own training points
    train_error: float
    score: float  # accuracy or R², on the points left out
    train_score: float
    bounded: bool  # every fold has a finite optimum; if not, the costs depend on where training stopped


@dataclass(frozen=True, eq=False)
class Folds:
    points: Points
    fold: Ints

    @staticmethod
    def of(experiment: Experiment) -> Folds:
        points = training_points(experiment)
        for label in points.present:
            if points.counts[label] < FOLDS:
                count = int(points.counts[label])
                raise Problem(ValidationCause.CLASS_TOO_SMALL, name=points.classes[label], count=count, needed=FOLDS)
        if len(points) < MIN_POINTS:
            raise Problem(ValidationCause.TOO_FEW_POINTS, count=len(points), needed=MIN_POINTS)
        return Folds(points, (rank_in_class(points.labels, points.split_keys) * FOLDS).astype(np.int64))

    @property
    def training(self) -> Flags:
        """(folds, m): whether a fold trains on a point."""
        return np.not_equal.outer(np.arange(FOLDS), self.fold)

    def validate(
        self, model: ModelSettings, falling: Sequence[float], training: Flags | None = None
    ) -> Subtask[list[Score]]:
        """A score for each λ. `training` is (folds, m): the points that each fold trains on, if not all the others."""
        points = self.points
        check_terms(points.x, points.inputs, model)
        if falling[-1] == 0 and (solved := as_solved(replace(model, lam=0.0))).scaling != model.scaling:
            penalised = (yield from self.validate(model, falling[:-1], training)) if len(falling) > 1 else []
            return penalised + (yield from self.validate(solved, [0.0], training))
        y = targets(points, points.present)
        unseen = np.empty((len(falling), *y.shape))  # the score of each point, in the fold that leaves it out
        train_cost, train_score = np.empty((2, len(falling), FOLDS))
        bounded = np.ones(len(falling), bool)
        for fold, trains in enumerate(self.training if training is None else training):
            objective = objective_for(points.taking(np.flatnonzero(trains)), model)
            theta, finite = yield from optima(objective, falling, ACCURACY)
            bounded &= finite
            weights = theta.reshape(-1, theta.shape[-1])
            with np.errstate(all="ignore"):
                z = objective.scores(weights).reshape(len(falling), len(y), -1)
                train_cost[:, fold] = objective.data_cost(z).mean(axis=1)
                train_score[:, fold] = correct(z, objective.y, model.threshold).mean(axis=1)
                left_out = self.fold == fold
                unseen[..., left_out] = theta @ objective.features.design(points.x[left_out]).T

        with np.errstate(all="ignore"):
            cost, error = _mean_and_error(LOSSES[points.task](y).value(unseen).mean(axis=1))
            train, train_error = _mean_and_error(train_cost)
        if points.classes:
            scores = correct(unseen, y, model.threshold).mean(axis=1), train_score.mean(axis=1)
        else:
            scores = r_squared(2 * cost, points.y), r_squared(2 * train, points.y)
        columns = (cost, error, train, train_error, *scores, bounded & np.isfinite(error))
        return [Score(*row) for row in zip(*(column.tolist() for column in columns), strict=True)]


def _mean_and_error(costs: Floats) -> tuple[Floats, Floats]:
    """Of each row. The spread is taken in units of the mean, since a huge cost cannot be squared."""
    mean = costs.mean(axis=1)
    spread = (costs / np.where(mean > 0, mean, 1.0)[:, None]).std(axis=1, ddof=1)
    return mean, mean * spread / np.sqrt(costs.shape[1])


def cross_validate(experiment: Experiment) -> Job[Score]:
    scores = yield from Folds.of(experiment).validate(experiment.settings.model, [experiment.settings.lam])
    yield scores[0]
