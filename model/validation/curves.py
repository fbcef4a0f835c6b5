"""Training and validation cost against the degree, and against the number of points."""

from dataclasses import replace

import numpy as np

from model.data.split_keys import rank_in_class
from model.experiment import Experiment
from model.jobs import Job, Throttle
from model.validation.folds import Folds, Score
from model.validation.sweep import mapped_degrees

Curve = dict[float, Score]
_SHARES = (0.1, 0.15, 0.2, 0.3, 0.4, 0.55, 0.7, 0.85, 1.0)


def degree_curve(experiment: Experiment) -> Job[Curve]:
    """At the experiment's own λ, which need not be one of the map's."""
    folds = Folds.of(experiment)
    settings = experiment.settings.model
    throttle = Throttle(first=0.5, then=0.1)
    curve: Curve = {}
    for degree in mapped_degrees(experiment):
        (curve[degree],) = yield from folds.validate(replace(settings, degree=degree), [settings.lam])
        if throttle.due():
            yield dict(curve)
    yield curve


def learning_curve(experiment: Experiment) -> Job[Curve]:
    """Each fold trains on a growing, stratified part of its points, and is scored on the same ones."""
    folds = Folds.of(experiment)
    settings = experiment.settings.model
    throttle = Throttle(first=0.5, then=0.1)
    points = folds.points
    random = np.random.default_rng(0)
    order = np.full(folds.training.shape, np.inf)
    for row, trains in zip(order, folds.training, strict=True):
        row[trains] = rank_in_class(points.labels[trains], random.random(trains.sum()))
    curve: Curve = {}
    for share in _SHARES:
        training = order < share
        by_class = training.astype(np.int64) @ np.equal.outer(points.labels, points.present or (0,))
        if by_class.min() >= 2:
            size = round(training.sum(axis=1).mean())
            (curve[size],) = yield from folds.validate(settings, [settings.lam], training)
        if curve and throttle.due():
            yield dict(curve)
    yield curve
