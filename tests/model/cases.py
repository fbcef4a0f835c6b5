"""Small experiments that many tests share."""

from dataclasses import replace

import numpy as np

from model.data.points import Input, Points
from model.data.samples import default_draw, draw_points
from model.experiment import Experiment
from model.settings import Settings, TypedTheta
from model.terms import all_terms

BASE_X, BASE_LABELS = np.array([0.0, 1, 2, 3]), [0, 1, 0, 1]
BASE_THETA, BASE_COST = (-1.3622763938, 0.9081842626, 0), 0.5868716338


def _experiment(points, settings):
    """`typed` may be plain rows of weights, in the order of the terms."""
    rows = [TypedTheta(all_terms(12, points.inputs)[: len(row)], tuple(row)) for row in settings.get("typed", ())]
    return Experiment(points, Settings(**settings | {"typed": tuple(rows)}))


def positions(points):
    """The first two inputs of points with classes, or else the first input and the target."""
    return points.x[:, :2] if points.classes and points.x.shape[1] > 1 else np.c_[points.x[:, 0], points.target]


def sample(name, draw=0, count=None, **settings):
    recipe = default_draw(name, draw)
    return _experiment(draw_points(replace(recipe, count=count or recipe.count)), settings)


def classify(x1, labels, x2=0.0, classes=None, **settings):
    xy = np.column_stack(np.broadcast_arrays(x1, x2))
    names = classes or [str(label) for label in range(max(2, max(labels, default=0) + 1))]
    return _experiment(Points.create("classify", xy, labels, names), settings)


def regress(x, y, **settings):
    return _experiment(Points.create("regress", x, y), settings)


def raw_terms(x, terms):
    return np.column_stack([np.prod(x ** np.array(term), axis=1) for term in terms])


def table(seed, rows=150, numeric=4, classes=2, **settings):
    """Numeric inputs in assorted units, with nominal ones in second and last place. No classes means regression."""
    random = np.random.default_rng(seed)
    u, colour, size = random.normal(size=(rows, numeric)), random.integers(0, 3, rows), random.integers(0, 4, rows)
    x = (u + random.normal(size=numeric)) * random.lognormal(0, 1, numeric)
    z = u @ random.normal(size=numeric) / numeric**0.5 + (colour == 1) - 0.5 * (size == 2) + random.logistic(size=rows)
    target = np.argsort(np.argsort(z)) * classes // rows if classes else z
    inputs = [Input(f"number {index}") for index in range(numeric)]
    inputs.insert(1, Input("colour", ("blue", "green] u", "red"), nominal=True))
    inputs.append(Input("size", ("1", "2", "3", "10"), nominal=True))
    x = np.column_stack([x[:, 0], colour, x[:, 1:], size])
    points = Points.create("classify" if classes else "regress", x, target, "abc"[:classes], inputs=inputs)
    return _experiment(points, settings)
