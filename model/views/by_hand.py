"""θ in the user's hands: where it starts, what it costs, and the best that it has been."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from model.arrays import Floats
from model.data.points import Points
from model.experiment import Experiment
from model.fit import Fit, targets
from model.losses import logit
from model.settings import TypedTheta
from model.terms import active_terms
from model.training.setup import PreparedExperiment
from model.views.projection import is_wide

Thetas = tuple[TypedTheta, ...]  # one for each classifier
_TURN = np.radians(60)  # of the first line, away from a good one

# A drag changes θ alone, so the terms of the points are worked out once.
_prepared = lru_cache(maxsize=2)(PreparedExperiment.of)


def has_line(experiment: Experiment) -> bool:
    """Whether the model can be any straight line on the canvas."""
    points = experiment.points
    if is_wide(points) or any(each.nominal for each in points.inputs):
        return False
    return sum(sum(term) == 1 for term in active_terms(points.inputs, experiment.settings)) == len(points.inputs)


def start_fit(experiment: Experiment) -> Fit:
    """The model before any training, which by hand is the user's."""
    prepared = replace(_prepared(experiment.with_default_training()), settings=experiment.settings)
    return prepared.fit(prepared.start)


def costs(experiment: Experiment, theta: Floats) -> Floats:
    """J of each classifier, for θ of shape (…, k, n) in the units of `start_fit`."""
    with np.errstate(all="ignore"):
        return _prepared(experiment.with_default_training()).objective.cost(theta)


def typed_costs(experiment: Experiment, thetas: Thetas) -> Floats | None:
    """J of typed weights, with the experiment's points and penalty. None if they are of another kind of model."""
    points = experiment.points
    classifiers = len(points.present) if len(points.present) > 2 else 1
    if len(thetas) != classifiers or any(len(term) != len(points.inputs) for row in thetas for term in row.terms):
        return None
    return _start_costs(experiment.with_default_training().with_settings(start="typed", typed=thetas))


@lru_cache(maxsize=4)  # a drag asks again and again for the best θ, and for the one before
def _start_costs(experiment: Experiment) -> Floats:
    return costs(experiment, start_fit(experiment).theta)


def as_thetas(fit: Fit, points: Points) -> Thetas:
    return tuple(fit.only(index).as_typed(points) for index in range(len(fit.theta)))


def best_so_far(experiment: Experiment, best: Thetas) -> Thetas:
    """For each classifier, `best` or the experiment's typed θ, whichever costs less now."""
    now = experiment.settings.typed
    old = typed_costs(experiment, best)
    new = typed_costs(experiment, now)
    if old is None or new is None:
        return best if new is None else now
    return tuple(now[index] if new[index] < old[index] else best[index] for index in range(len(now)))


def point_losses(fit: Fit, points: Points) -> Floats:
    """What each point adds to m · J."""
    with np.errstate(all="ignore"):
        losses: Floats = fit.loss(targets(points, fit.classes)).value(fit.scores(points.x)).mean(axis=0)
    return losses


def sharpened(fit: Fit, factor: float) -> Fit:
    """Multiplies z by `factor` on both sides of the boundary, which stays where it is."""
    theta = factor * fit.theta
    if fit.binary:
        theta[:, 0] += (1 - factor) * logit(fit.threshold)
    return replace(fit, theta=theta)


def straight(fit: Fit, centre: Floats, spread: Floats, weights: Floats) -> Fit:
    """The model z = w0 + w1·u1 + …, with u = (x − centre) / spread and a row of `weights` for each classifier."""
    features = fit.features
    theta = np.zeros((len(weights), len(features.terms)))
    linear = [features.terms.index(tuple(term)) for term in np.eye(len(centre), dtype=int).tolist()]
    theta[:, [0, *linear]] = weights
    return replace(fit, theta=features.recentred(centre, spread).convert(theta, features))


def poor_start(experiment: Experiment) -> Fit:
    """A line among the points that leaves the user something to do: it is off centre, and tilted the wrong way."""
    fit = start_fit(experiment.with_settings(start="zeros"))
    points = experiment.points
    centre = points.x.mean(axis=0)
    spread = points.x.std(axis=0)
    spread[spread == 0] = 1.0
    y = targets(points, fit.classes)
    trend = (y - y.mean(axis=1, keepdims=True)) @ ((points.x - centre) / spread)  # the way in which y rises
    if len(centre) == 2:
        angle = np.arctan2(trend[:, 1], trend[:, 0]) + _TURN
        weights = np.column_stack([np.full(len(y), 0.5), 2 * np.cos(angle), 2 * np.sin(angle)])
    else:
        rises = np.where(trend[:, 0] < 0, -1.0, 1.0)
        weights = np.column_stack([np.full(len(y), 1.2), 1.5 * rises])
        if not fit.classes:
            weights = np.array([[y.mean() + 0.4 * y.std(), -0.3 * y.std() * rises[0]]])
    if fit.classes:
        weights[:, 0] += logit(fit.threshold)
    return straight(fit, centre, spread, weights)
