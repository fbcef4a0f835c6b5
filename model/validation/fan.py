"""Variance made visible: the optimum refitted on resamples of the training points."""

import numpy as np

from model.experiment import Experiment
from model.fit import Fit
from model.jobs import Job
from model.numerics.minimise import optima
from model.training.optimum import as_solved
from model.training.setup import objective_for, training_points
from model.validation.folds import ACCURACY

REFITS = 30


def fan(experiment: Experiment) -> Job[list[Fit]]:
    """Each class is resampled with replacement on its own, so that none can go missing."""
    points = training_points(experiment)
    model = as_solved(experiment.settings.model)
    counts = np.zeros((REFITS, len(points)), np.int64)
    for label in points.present or (0,):
        members = np.flatnonzero(points.labels == label)
        evenly = np.full(len(members), 1 / len(members))
        counts[:, members] = np.random.default_rng([0, label]).multinomial(len(members), evenly, REFITS)
    fits = []
    for row in counts:
        objective = objective_for(points.taking(np.arange(len(points)).repeat(row)), model)
        (theta,), _ = yield from optima(objective, [model.lam], ACCURACY)
        fits.append(Fit(objective.features, theta, points.present, model.threshold, experiment.softmax))
    yield fits
