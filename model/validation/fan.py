"""Variance made visible: the optimum refitted on resamples of the training points."""

import numpy as np

from model.experiment import Experiment
from model.fit import Fit
from model.jobs import Job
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
    fits: list[Fit] = []
    for _, objective in subset_objectives(points, settings, counts):
        (thetas,), _ = yield from minimise_each(objective, [settings.lam], ACCURACY)
        fits += [
            Fit(features, theta, points.present, settings.threshold)
            for features, theta in zip(objective.maps, thetas, strict=True)
        ]
    yield fits
