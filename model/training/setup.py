"""Checks that an experiment can be trained, and builds what the optimizer needs."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from model.arrays import Floats
from model.data.points import Points
from model.experiment import Experiment
from model.features import FeatureMap, active_terms, centrable
from model.fit import Fit, targets
from model.losses import LOG_LOSS, SQUARED_LOSS, Loss
from model.moments import Moments
from model.numerics.separation import Polynomial
from model.objective import Objective
from model.optimizers import OPTIMIZERS
from model.optimizers.step import Options
from model.problem import Problem
from model.settings import Settings
from model.typed_rows import theta_from

MAX_RECORDED_WEIGHTS = 30_000_000  # iterations × weights
_MAX_TERM = 1e140  # so that a sum of squared terms stays finite


class TrainingCause(Enum):
    NO_POINTS = auto()
    ONE_CLASS = auto()
    ALL_HELD_OUT = auto()
    CLASS_HELD_OUT = auto()
    TERMS_OVERFLOW = auto()
    START_OVERFLOWS = auto()
    WRONG_TASK = auto()
    RUN_TOO_LONG = auto()


@dataclass(frozen=True, eq=False)
class Setup:
    settings: Settings
    features: FeatureMap
    classes: tuple[int, ...]
    objective: Objective
    held_out: Objective | None  # scaled as the training points are, and without the penalty

    @staticmethod
    def of(experiment: Experiment) -> Setup:
        settings, training = experiment.settings, training_points(experiment)
        classes, loss = training.present, loss_of(training)
        features, X = fit_features(training.inputs, settings)
        held_objective = None
        if experiment.held_out.any():
            held = experiment.points.without(~experiment.held_out)
            with np.errstate(all="ignore"):  # a held-out point may lie far beyond the training points
                held_objective = Objective(loss, features.design(held.inputs), targets(held, classes), 0.0)
        moments = Moments.of([features], training.inputs, stacked=False) if settings.lam else None
        polynomial = polynomial_of(training.inputs, features)
        objective = Objective(loss, X, targets(training, classes), settings.lam, None, moments, polynomial)
        return Setup(settings, features, classes, objective, held_objective)

    def fit(self, theta: Floats) -> Fit:
        return Fit(self.features, theta, self.classes, self.settings.threshold)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.objective.y), len(self.features.terms)

    def start(self) -> Floats:
        settings = self.settings
        if settings.start == "typed":
            return theta_from(settings.typed, self.features, self.shape[0])
        theta = np.full(self.shape, float(settings.start == "ones"))
        if settings.start == "random":
            theta = np.random.default_rng(settings.seed).standard_normal(self.shape)
        theta[:, self.features.constant] = 0.0
        return theta

    def options(self) -> Options:
        settings, automatic = self.settings, OPTIMIZERS[self.settings.optimizer].automatic_alpha
        alpha = 0.0 if automatic is None else settings.alpha or automatic(self.objective, settings.batch_size)
        return Options(alpha, settings.batch_size, settings.shuffle, settings.seed)

    def iteration_limit(self) -> int:
        limit, most = iteration_limit(self.settings), MAX_RECORDED_WEIGHTS // (self.shape[0] * self.shape[1])
        if OPTIMIZERS[self.settings.optimizer].exact:
            return min(limit, most)
        if limit > most:
            raise Problem(TrainingCause.RUN_TOO_LONG, limit=most)
        return limit


def iteration_limit(settings: Settings) -> int:
    return OPTIMIZERS[settings.optimizer].iterations if settings.iterations is None else settings.iterations


def loss_of(points: Points) -> Loss:
    return LOG_LOSS if points.task == "classify" else SQUARED_LOSS


def training_points(experiment: Experiment) -> Points:
    points = experiment.points
    if points.task not in OPTIMIZERS[experiment.settings.optimizer].tasks:
        raise Problem(TrainingCause.WRONG_TASK)
    if not points:
        raise Problem(TrainingCause.NO_POINTS)
    if len(points.present) == 1:
        raise Problem(TrainingCause.ONE_CLASS, name=points.classes[points.present[0]])
    training = points.without(experiment.held_out)
    if not training:
        raise Problem(TrainingCause.ALL_HELD_OUT)
    for label in points.present:
        if label not in training.present:
            raise Problem(TrainingCause.CLASS_HELD_OUT, name=points.classes[label])
    return training


def polynomial_of(x: Floats, features: FeatureMap) -> Polynomial:
    return Polynomial(x, features.powers[: x.shape[1]], centrable(features.terms)[: x.shape[1]])


def check_terms(x: Floats, settings: Settings) -> None:
    if settings.scaling == "none" and np.abs(x).max() > _MAX_TERM ** (1 / settings.degree):
        raise Problem(TrainingCause.TERMS_OVERFLOW, degree=settings.degree)


def fit_features(x: Floats, settings: Settings) -> tuple[FeatureMap, Floats]:
    check_terms(x, settings)
    return FeatureMap.fit(x, active_terms(settings.degree, x.shape[1], settings.terms_off), settings.scaling)
