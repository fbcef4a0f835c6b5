"""Variance made visible: the optimum refitted on resamples of the training points."""

import numpy as np

from model.data.points import Points
from model.experiment import Experiment
from model.fit import Fit
from model.jobs import Job, Subtask
from model.settings import ModelSettings
from model.training.optimum import minimise_each, needs_rescaling
from model.training.setup import training_points
from model.validation.folds import ACCURACY, subset_objectives

REFITS = 30


def fan(experiment: Experiment) -> Job[list[Fit]]:
    """Each class is resampled with replacement on its own, so that none can go missing."""
    if needs_rescaling(experiment):
        experiment = experiment.with_settings(scaling="standard")
    points, settings = training_points(experiment), experiment.settings.model
    counts = np.zeros((REFITS, len(points)))
    for label in points.present or (0,):
        members = np.flatnonzero(points.labels == label)
        evenly = np.full(len(members), 1 / len(members))
        counts[:, members] = np.random.default_rng([0, label]).multinomial(len(members), evenly, REFITS)
    near = yield from _start(points, settings)
    fits: list[Fit] = []
    for _, objective in subset_objectives(points, settings, counts):
        similar = np.array([[near.features.convert(near.theta, each) for each in objective.maps]]) if near else None
        (thetas,), _ = yield from minimise_each(objective, [settings.lam], ACCURACY, similar)
        fits += [
            Fit(features, theta, points.present, settings.threshold)
            for features, theta in zip(objective.maps, thetas, strict=True)
        ]
    yield fits


def _start(points: Points, settings: ModelSettings) -> Subtask[Fit | None]:
    """The fit to all the points. Without a penalty it may be so steep that 0 is the better start."""
    if not (settings.lam and points.classes):
        return None
    _, whole = next(subset_objectives(points, settings, np.ones((1, len(points)))))
    (theta,), (finite,) = yield from minimise_each(whole, [settings.lam], ACCURACY)
    return Fit(whole.maps[0], theta[0], points.present, settings.threshold) if finite else None
