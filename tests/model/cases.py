"""Small experiments that many tests share."""

from dataclasses import replace

import numpy as np

from model.data.points import Points
from model.data.samples import default_draw, draw_points
from model.experiment import Experiment
from model.settings import Settings

BASE_X, BASE_LABELS = np.array([0.0, 1, 2, 3]), [0, 1, 0, 1]
BASE_THETA, BASE_COST = (-1.3622763938, 0.9081842626, 0), 0.5868716338


def sample(name, draw=0, count=None, **settings):
    recipe = default_draw(name, draw)
    return Experiment(draw_points(replace(recipe, count=count or recipe.count)), Settings(**settings))


def classify(x1, labels, x2=0.0, classes=None, **settings):
    xy = np.column_stack(np.broadcast_arrays(x1, x2))
    names = classes or [str(label) for label in range(max(2, max(labels, default=0) + 1))]
    return Experiment(Points.create("classify", xy, labels, names), Settings(**settings))


def regress(x, y, **settings):
    return Experiment(Points.create("regress", x, y), Settings(**settings))


def raw_terms(x, terms):
    return np.column_stack([np.prod(x ** np.array(term[: x.shape[1]]), axis=1) for term in terms])
