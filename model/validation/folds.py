"""Five-fold cross-validation of the optimum, among the training points."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.data.gaps import filled
from model.data.points import Points
from model.data.split_keys import FOLDS, MIN_POINTS, originals, rank_in_class
from model.experiment import Experiment
from model.fit import correct, targets
from model.jobs import Job, Subtask
from model.losses import loss_for
from model.numerics.minimise import optima
from model.numerics.newton import MOST_STEPS
from model.numerics.polynomial import PolynomialObjective
from model.problem import Problem
from model.settings import ModelSettings, Term
from model.terms import term_count
from model.training.optimum import as_solved
from model.training.setup import check_terms, objective_for, training_points

ACCURACY = 1e-9  # the share of J that a fit may leave to gain, which leaves costs right to four digits
_SCORES_AT_ONCE = 4_000_000  # a loss makes several copies of its scores, and a large path has 100 million


class ValidationCause(Enum):
    CLASS_TOO_SMALL = auto()
    TOO_FEW_POINTS = auto()


@dataclass(frozen=True)
class Score:
    """Of one model. Each point is scored by the fold that left it out, and each `train` figure is the mean over the
    folds, on their own training points. Costs carry no penalty, and an `error` is the standard error of its cost."""

    cost: float
    error: float
    train_cost: float
    train_error: float
    score: float  # accuracy or R²
    train_score: float
    bounded: bool  # every fold's optimum is finite and was found; if not, the costs depend on where training stopped
    skill: float = np.nan  # 1 − the mean of (h − y)² / a guess's: R², for probabilities too
    train_skill: float = np.nan
    found: Sequence[int] = ()  # how many points of each class it gets right, at the threshold 0.5
    found_here: Sequence[int] = ()  # and at its own threshold
    flawless: bool = False  # it makes no training mistake
    straight: bool = False  # it is a straight line, with no more than three weights


@dataclass(eq=False)
class Folds:
    points: Points
    fold: Ints
    originals: int  # how many rows are no copy of another
    progress: float = 0.0  # the share of `validate` that is done
    most_steps: int = MOST_STEPS  # of one fit
    _latest: dict[tuple[int, float], tuple[tuple[Term, ...], Floats]] = field(default_factory=dict, init=False)

    @staticmethod
    def of(experiment: Experiment) -> Folds:
        points = training_points(experiment)
        for label in points.present:
            if points.counts[label] < FOLDS:
                count = int(points.counts[label])
                raise Problem(ValidationCause.CLASS_TOO_SMALL, name=points.classes[label], count=count, needed=FOLDS)
        if len(points) < MIN_POINTS:
            raise Problem(ValidationCause.TOO_FEW_POINTS, count=len(points), needed=MIN_POINTS)
        first, original = originals(points.x, points.target, points.labels)
        fold = (rank_in_class(points.labels[first], points.split_keys[first]) * FOLDS).astype(np.int64)
        if not points.classes:  # as with classes, each fold gets its share of low and high y
            fold[np.lexsort((points.split_keys[first], points.y[first]))] = np.arange(len(first)) % FOLDS
        return Folds(points, fold[original], len(first))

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
        train = np.empty((3, len(falling), FOLDS))
        bounded = np.ones(len(falling), bool)
        for fold, trains in enumerate(self.training if training is None else training):
            self.progress = fold / FOLDS
            points = filled(self.points, self.points, trains)
            objective = objective_for(points.taking(np.flatnonzero(trains)), model)
            theta, finite = yield from self._optima(fold, objective, falling)
            bounded &= finite
            left_out = self.fold == fold
            with np.errstate(all="ignore"):
                z = objective.scores(theta.reshape(-1, theta.shape[-1])).reshape(len(falling), len(y), -1)
                train[..., fold] = [each.mean(axis=1) for each in self._measured(z, objective.y, model)]
                unseen[..., left_out] = theta @ objective.features.design(points.x[left_out]).T
        with np.errstate(all="ignore"):
            return self._scores(unseen, train, bounded, y, model)

    def _optima(
        self, fold: int, objective: PolynomialObjective, falling: Sequence[float]
    ) -> Subtask[tuple[Floats, Flags]]:
        """In a map, the fold's optima at the degree before are nearly those of this one."""
        terms = objective.features.terms
        similar = np.zeros((len(falling), len(objective.y), len(terms)))
        known, latest = self._latest.get((fold, falling[0]), ((), similar))
        if known and set(known) <= set(terms) and 1 < len(falling) <= len(latest):
            similar[..., [terms.index(term) for term in known]] = latest[: len(falling)]
        theta, finite = yield from optima(objective, falling, ACCURACY, similar, self.most_steps)
        self._latest[fold, falling[0]] = terms, theta
        return theta, finite

    def _measured(self, z: Floats, y: Floats, model: ModelSettings) -> tuple[Floats, Floats, Flags]:
        """From scores (λ, k, m) to each point's loss, its (h − y)², and whether it is given its own class."""
        loss = loss_for(self.points.present, model.uses_softmax(self.points.present))(y)
        blocks = np.array_split(z, min(z.size // _SCORES_AT_ONCE + 1, len(z)))
        losses = np.concatenate([loss.value(block).mean(axis=-2) for block in blocks])
        squares = np.concatenate([np.square(loss.error(block)).mean(axis=-2) for block in blocks])
        return losses, squares, correct(z, y, model.threshold)

    def _scores(self, z: Floats, train: Floats, bounded: Flags, y: Floats, model: ModelSettings) -> list[Score]:
        """Every array has a row for each λ."""
        points = self.points
        losses, squares, right = self._measured(z, y, model)
        train_losses, train_squares, train_right = train
        cost, error = _mean_and_error(losses)
        spread = y.var(axis=1).mean() if np.ptp(y) else np.nan
        skill = 1 - np.nan_to_num(squares.mean(axis=1), nan=np.inf) / spread
        train_skill = 1 - train_squares.mean(axis=1) / spread
        scores = (right.mean(axis=1), train_right.mean(axis=1)) if points.classes else (skill, train_skill)
        members = np.equal.outer(points.labels, points.present).astype(np.int64)
        found = (correct(z, y, 0.5) @ members, right @ members)
        flawless = (train_right.min(axis=1) == 1) & bool(points.classes)
        straight = model.degree == 1 and term_count(1, points.inputs, model.inputs_off) <= 3
        bounded &= np.isfinite(error)
        columns = (cost, error, *_mean_and_error(train_losses), *scores, bounded, skill, train_skill, *found, flawless)
        rows = zip(*(column.tolist() for column in columns), [straight] * len(z), strict=True)
        return [Score(*row) for row in rows]


def _mean_and_error(costs: Floats) -> tuple[Floats, Floats]:
    """Of each row. The spread is taken in units of the mean, since a huge cost cannot be squared."""
    mean = costs.mean(axis=1)
    spread = (costs / np.where(mean > 0, mean, 1.0)[:, None]).std(axis=1, ddof=1)
    return mean, mean * spread / np.sqrt(costs.shape[1])


def cross_validate(experiment: Experiment) -> Job[Score]:
    """Whether it is `flawless` is judged on all the training points, as the picture shows them."""
    folds = Folds.of(experiment)
    model = experiment.settings.model
    (score,) = yield from folds.validate(model, [model.lam])
    if folds.points.classes and score.train_score > 0.9:
        objective = objective_for(folds.points, as_solved(model))
        (theta,), _ = yield from optima(objective, [model.lam], ACCURACY)
        z = objective.scores(theta)
        score = replace(score, flawless=any(correct(z, objective.y, each).all() for each in (0.5, model.threshold)))
    yield score
