"""Five-fold cross-validation of the optimum, among the training points."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from model.arrays import Floats, Ints
from model.data.lots import standing
from model.data.points import Points
from model.experiment import Experiment
from model.fit import correct, r_squared, targets
from model.problem import Problem
from model.settings import Settings
from model.training.job import Job, Subtask
from model.training.optimum import minimise
from model.training.setup import loss_of, training_points
from model.validation.subsets import ACCURACY, stacks

FOLDS = 5
MIN_POINTS = 2 * FOLDS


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
        return Folds(points, (standing(points.labels, points.lots) * FOLDS).astype(np.int64))

    @property
    def training(self) -> Floats:
        """(folds, m): 1 where a fold trains on a point."""
        return np.not_equal.outer(np.arange(FOLDS), self.fold).astype(np.float64)

    def validate(
        self, settings: Settings, lambdas: Sequence[float], training: Floats | None = None
    ) -> Subtask[list[Score]]:
        """A score for each λ. Given from large to small, each fit starts where the path so far points."""
        training = self.training if training is None else training
        y, loss = targets(self.points, self.points.present), loss_of(self.points)
        unseen_z = np.zeros((len(lambdas), *y.shape))
        train_cost, train_right = np.zeros((2, len(lambdas), FOLDS))
        bounded = np.ones(len(lambdas), bool)
        for stack in stacks(self.points, settings, training):
            left_out = np.equal.outer(np.arange(FOLDS)[stack.subsets], self.fold)[:, None]
            path: list[Floats] = []
            for index, lam in enumerate(lambdas):
                start, guess = (path[-1], _ahead(path)) if path else (stack.zeros(), None)
                theta, proof = yield from minimise(stack.objective.with_lambda(lam), start, ACCURACY, guess)
                path.append(theta)
                bounded[index] &= lam > 0 or bool(proof.optimal.all())
                yield
            objective = stack.objective
            z = objective.scores(np.array(path))
            unseen_z += z.sum(axis=1, where=left_out)
            train_cost[:, stack.subsets] = objective.data_cost(z).mean(axis=-1)
            if self.points.classes:
                train_right[:, stack.subsets] = np.vecdot(correct(z, y, settings.threshold), objective.share[:, 0])
            del stack, objective  # see `stacks`

        with np.errstate(all="ignore"):
            losses = loss.value(unseen_z, y).mean(axis=1)
            (cost, error), (train, train_error) = _mean_and_error(losses), _mean_and_error(train_cost)
        if self.points.classes:
            score, train_score = (
                correct(unseen_z, y, settings.threshold).mean(axis=1),
                train_right.mean(axis=1),
            )
        else:
            score, train_score = r_squared(2 * cost, y), r_squared(2 * train, y)
        columns = (cost, error, train, train_error, score, train_score, bounded & np.isfinite(error))
        return [Score(*row) for row in zip(*(column.tolist() for column in columns), strict=True)]


def _mean_and_error(costs: Floats) -> tuple[Floats, Floats]:
    """Of each row. The spread is taken in units of the mean, since a huge cost cannot be squared."""
    mean = costs.mean(axis=1)
    spread = (costs / np.where(mean > 0, mean, 1.0)[:, None]).std(axis=1, ddof=1)
    return mean, mean * spread / np.sqrt(costs.shape[1])


def _ahead(path: list[Floats]) -> Floats:
    """θ moves smoothly with log λ, so the line through the last two fits nearly lands on the next."""
    return 2 * path[-1] - path[-2] if len(path) >= 2 else path[-1]


def cross_validate(experiment: Experiment) -> Job[Score]:
    scores = yield from Folds.of(experiment).validate(experiment.settings, [experiment.settings.lam])
    yield scores[0]
