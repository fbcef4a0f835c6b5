"""Checks that an experiment can be trained, and builds what the optimizer needs."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

import numpy as np

from model.arrays import Floats
from model.data.points import Points
from model.experiment import Experiment
from model.features import FeatureMap
from model.fit import Fit, targets
from model.losses import loss_for
from model.numerics.polynomial import PolynomialObjective
from model.numerics.softmax import SoftmaxObjective
from model.objective import Objective
from model.optimizers import OPTIMIZERS
from model.optimizers.optimizer import Optimizer, Options, Steps
from model.penalties import PENALTIES
from model.problem import Problem
from model.settings import ModelSettings, Settings, TypedTheta
from model.terms import Inputs, active_terms, check_degree, check_softmax, penalised_terms

MAX_RECORDED_WEIGHTS = 30_000_000  # iterations × weights
_MAX_TERM = 1e140  # so that a sum of squared terms stays finite


class TrainingCause(Enum):
    NO_POINTS = auto()
    ONE_CLASS = auto()
    ALL_HELD_OUT = auto()
    CLASS_HELD_OUT = auto()
    CLASS_ONLY_IN_TEST = auto()
    TERMS_OVERFLOW = auto()
    START_OVERFLOWS = auto()
    WRONG_TASK = auto()
    WRONG_PENALTY = auto()
    RUN_TOO_LONG = auto()


@dataclass(frozen=True, eq=False)
class PreparedExperiment:
    settings: Settings
    training: Points
    objective: PolynomialObjective
    held_out: Objective | None  # scaled as the training points are, and without the penalty

    @staticmethod
    def of(experiment: Experiment) -> PreparedExperiment:
        settings = experiment.settings
        training = training_points(experiment)
        rows = len(experiment.points) + len(experiment.test or ())
        check_degree(settings.degree, training.inputs, settings.inputs_off, rows)
        objective = objective_for(training, settings)
        held_out = None
        if held := experiment.unseen:
            for label in set(held.present) - set(training.present):
                raise Problem(TrainingCause.CLASS_ONLY_IN_TEST, name=held.classes[label])
            with np.errstate(all="ignore"):  # a held-out point may lie far beyond the training points
                X = objective.features.design(held.x)
            held_out = Objective(objective.loss_type, X, targets(held, training.present), objective.penalty, lam=0.0)
        return PreparedExperiment(settings, training, objective, held_out)

    @property
    def features(self) -> FeatureMap:
        return self.objective.features

    @property
    def classes(self) -> tuple[int, ...]:
        return self.training.present

    @property
    def optimizer(self) -> Optimizer:
        return OPTIMIZERS[self.settings.optimizer]

    def steps(self) -> Steps:
        return self.optimizer.steps(self.objective, self.start, self.options)

    def fit(self, theta: Floats) -> Fit:
        return Fit(self.features, theta, self.classes, self.settings.threshold, self.objective.loss.couples)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.objective.y), len(self.features.terms)

    @cached_property
    def start(self) -> Floats:
        settings = self.settings
        if settings.start == "typed":
            return _typed_theta(settings.typed, self.features, self.shape[0])
        theta = np.full(self.shape, float(settings.start == "ones"))
        if settings.start == "random":
            theta = np.random.default_rng(settings.seed).standard_normal(self.shape)
        theta[:, self.features.constant] = 0.0
        return self.objective.centred(theta)

    @cached_property
    def options(self) -> Options:
        settings = self.settings
        automatic = self.optimizer.automatic_alpha
        alpha = 0.0 if automatic is None else settings.alpha or automatic(self.objective, settings.batch_size)
        return Options(alpha, settings.batch_size, settings.shuffle, settings.seed, settings.decay)

    def iteration_limit(self) -> int:
        limit = iteration_limit(self.settings)
        most = MAX_RECORDED_WEIGHTS // (self.shape[0] * self.shape[1])
        if self.optimizer.exact:
            return min(limit, most)
        if limit > most:
            raise Problem(TrainingCause.RUN_TOO_LONG, limit=most)
        return limit


def iteration_limit(settings: Settings) -> int:
    if settings.by_hand:
        return 0
    return OPTIMIZERS[settings.optimizer].iterations if settings.iterations is None else settings.iterations


def training_points(experiment: Experiment) -> Points:
    points = experiment.points
    if points.task not in OPTIMIZERS[experiment.settings.optimizer].tasks:
        raise Problem(TrainingCause.WRONG_TASK)
    if not OPTIMIZERS[experiment.settings.optimizer].suits(experiment.settings):
        raise Problem(TrainingCause.WRONG_PENALTY)
    if not points:
        raise Problem(TrainingCause.NO_POINTS)
    if len(points.present) == 1:
        raise Problem(TrainingCause.ONE_CLASS, name=points.classes[points.present[0]])
    training = experiment.training
    if not training:
        raise Problem(TrainingCause.ALL_HELD_OUT)
    for label in points.present:
        if label not in training.present:
            raise Problem(TrainingCause.CLASS_HELD_OUT, name=points.classes[label])
    return training


def objective_for(points: Points, model: ModelSettings) -> PolynomialObjective:
    """The objective of these training points, in a scaling that is fitted to them."""
    if softmax := model.uses_softmax(points.present):
        check_softmax(points, model)
    features, X = fit_features(points.x, points.inputs, model)
    chosen = None if model.penalised is None else np.array(penalised_terms(features.terms, model))
    y = targets(points, points.present)
    penalty = PENALTIES[model.penalty]
    kind = SoftmaxObjective if softmax else PolynomialObjective
    loss = loss_for(points.present, softmax)
    return kind(loss, X, y, penalty, model.lam, chosen=chosen, x=points.x, features=features)


def check_terms(x: Floats, inputs: Inputs, settings: ModelSettings) -> None:
    check_degree(settings.degree, inputs, settings.inputs_off, len(x))
    if settings.scaling == "none":
        largest = np.abs(np.delete(x, settings.inputs_off, axis=1)).max(initial=0)
        if largest > _MAX_TERM ** (1 / settings.degree):
            raise Problem(TrainingCause.TERMS_OVERFLOW, degree=settings.degree)


def fit_features(x: Floats, inputs: Inputs, settings: ModelSettings) -> tuple[FeatureMap, Floats]:
    check_terms(x, inputs, settings)
    return FeatureMap.fit(x, inputs, active_terms(inputs, settings), settings.scaling)


def _typed_theta(rows: tuple[TypedTheta, ...], features: FeatureMap, classifiers: int) -> Floats:
    """In the units of `features`. Terms and classifiers that the rows do not reach start at 0."""
    theta = np.zeros((classifiers, len(features.terms)))
    for weights, row in zip(theta, rows, strict=False):
        form = features.recentred(np.array(row.centre), np.array(row.spread)) if row.centre else features.raw
        by_term = dict(zip(row.terms, row.weights, strict=True))
        weights[:] = form.convert(np.array([by_term.get(term, 0.0) for term in features.terms]), features)
    return theta
