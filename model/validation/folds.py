"""Five-fold cross-validation of the optimum, among the training points."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.data.points import Points
from model.data.split_keys import rank_in_class
from model.experiment import Experiment
from model.fit import correct, r_squared, targets
from model.jobs import Job, Subtask
from model.numerics.polynomial import PolynomialObjective, stacked_design
from model.problem import Problem
from model.settings import ModelSettings, Term
from model.terms import active_terms, term_count
from model.training.optimum import minimise_each
from model.training.setup import check_terms, fit_features, objective_for, training_points

FOLDS = 5
MIN_POINTS = 2 * FOLDS
ACCURACY = 6e-5  # of each score, which leaves costs right to better than 1e-4
_SCORED_AT_ONCE = 20_000  # scores of each fold between two pauses
_ROOM = 2_000_000  # numbers in one stack of design matrices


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


class LowerDegree:
    """The optima of the degree before, at each λ. They are nearly those of the next one."""

    def __init__(self) -> None:
        self._optima: dict[float, tuple[tuple[Term, ...], Floats]] = {}

    def keep(self, terms: tuple[Term, ...], lambdas: Sequence[float], path: Floats, finite: Flags) -> None:
        self._optima |= {lam: (terms, theta) for lam, theta, kept in zip(lambdas, path, finite, strict=True) if kept}

    def path(self, terms: tuple[Term, ...], lambdas: Sequence[float]) -> Floats | None:
        """(λ, folds, k, n), with the weight 0 for each new term."""
        places, path = {term: place for place, term in enumerate(terms)}, []
        for lam in lambdas:
            known, theta = self._optima.get(lam, ((), None))
            if theta is None or len(known) > len(terms):
                return None
            path.append(np.zeros((*theta.shape[:-1], len(terms))))
            path[-1][..., [places[term] for term in known]] = theta
        return np.array(path)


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
    def training(self) -> Floats:
        """(folds, m): 1 where a fold trains on a point."""
        return np.not_equal.outer(np.arange(FOLDS), self.fold).astype(np.float64)

    def validate(
        self,
        model: ModelSettings,
        lambdas: Sequence[float],
        training: Floats | None = None,
        lower: LowerDegree | None = None,
    ) -> Subtask[list[Score]]:
        """A score for each λ, given from large to small. The fits start from `lower`, which then keeps them."""
        check_terms(self.points.x, self.points.inputs, model)
        if model.scaling == "none" and lambdas[-1] == 0:  # as in `needs_rescaling`
            penalised = (yield from self.validate(model, lambdas[:-1], training, lower)) if len(lambdas) > 1 else []
            return penalised + (yield from self.validate(replace(model, scaling="standard"), [0.0], training, lower))
        training, lower = self.training if training is None else training, lower or LowerDegree()
        terms = active_terms(self.points.inputs, model)
        similar, paths = lower.path(terms, lambdas), []
        m, classify, right = len(self.fold), bool(self.points.classes), np.zeros(len(lambdas))
        losses = np.zeros((len(lambdas), m))  # of each point, in the fold that leaves it out
        train_cost, train_right = np.zeros((2, len(lambdas), FOLDS))
        bounded = np.ones(len(lambdas), bool)
        together = max(1, _SCORED_AT_ONCE // targets(self.points, self.points.present).size)
        blocks = [slice(first, first + together) for first in range(0, len(lambdas), together)]  # of λ
        for folds, objective in subset_objectives(self.points, model, training):
            start = None if similar is None else similar[:, folds]
            path, finite = yield from minimise_each(objective, lambdas, ACCURACY, start)
            paths.append(path)
            bounded &= finite
            for some in blocks:
                z = objective.scores(path[some])
                left_out = np.equal.outer(np.arange(FOLDS)[folds], self.fold)
                with np.errstate(all="ignore"):
                    each = objective.loss.value(z, objective.y).mean(axis=-2)
                    losses[some] += np.where(left_out, each, 0.0).sum(axis=1)
                    train_cost[some, folds] = np.vecdot(each, objective.share[:, 0])
                if classify:
                    is_right = correct(z, objective.y, model.threshold)
                    right[some] += np.count_nonzero(is_right & left_out, axis=(1, 2))
                    train_right[some, folds] = np.vecdot(is_right, training[folds]) / training[folds].sum(axis=1)
                yield
            del objective, z  # before the next is built, since each may be large
        lower.keep(terms, lambdas, np.concatenate(paths, axis=1), bounded)

        with np.errstate(all="ignore"):
            (cost, error), (train, train_error) = _mean_and_error(losses), _mean_and_error(train_cost)
        score = right / m if classify else r_squared(2 * cost, self.points.y)
        train_score = train_right.mean(axis=1) if classify else r_squared(2 * train, self.points.y)
        columns = (cost, error, train, train_error, score, train_score, bounded & np.isfinite(error))
        return [Score(*row) for row in zip(*(column.tolist() for column in columns), strict=True)]


def _mean_and_error(costs: Floats) -> tuple[Floats, Floats]:
    """Of each row. The spread is taken in units of the mean, since a huge cost cannot be squared."""
    mean = costs.mean(axis=1)
    spread = (costs / np.where(mean > 0, mean, 1.0)[:, None]).std(axis=1, ddof=1)
    return mean, mean * spread / np.sqrt(costs.shape[1])


def subset_objectives(
    points: Points, model: ModelSettings, counts: Floats
) -> Iterator[tuple[slice, PolynomialObjective]]:
    """One objective for as many subsets as fit in memory side by side. Each subset fits its own scaling.

    `counts` is (subsets, m): how often each subset holds each point.
    """
    x, inputs, size = points.x, points.inputs, targets(points, points.present).size
    check_terms(x, inputs, model)
    together = max(1, _ROOM // (size * term_count(model.degree, inputs, model.inputs_off)))
    for first in range(0, len(counts), together):
        subsets, standardised = slice(first, first + together), model.scaling == "standard"
        maps = [fit_features(x.repeat(row.astype(np.int64), axis=0), inputs, model)[0] for row in counts[subsets]]
        yield subsets, objective_for(points, model, maps, stacked_design(maps, x, standardised), counts[subsets, None])


def cross_validate(experiment: Experiment) -> Job[Score]:
    scores = yield from Folds.of(experiment).validate(experiment.settings.model, [experiment.settings.lam])
    yield scores[0]
