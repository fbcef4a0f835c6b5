"""A starting θ as `Settings.typed` holds it: for each classifier, a row of weights in the data's units.

A row lists every term in order. Where those weights would not give the fit, they are padded with zeros to the
highest degree, and the centred form follows: the centre, the spread and the weights. No term reaches that far,
so a reader that knows only the data's units still reads the row.
"""

import numpy as np

from model.arrays import Floats
from model.data.points import Points
from model.features import FeatureMap, all_terms
from model.fit import Fit
from model.settings import MAX_DEGREE

Row = tuple[float, ...]


def row_of(fit: Fit, degree: int, points: Points) -> Row:
    """For a fit of one classifier."""
    inputs, full = len(fit.features.centre), fit.in_full(points)

    def listed(weights: Floats, degree: int) -> Row:
        by_term = dict(zip(fit.features.terms, weights[0].tolist(), strict=True))
        return tuple(by_term.get(term, 0.0) for term in all_terms(degree, inputs))

    if not full.features.moved.any():
        return listed(full.theta, degree)
    origin = full.features.centre.tolist() + full.features.spread.tolist()
    return (*listed(np.nan_to_num(fit.weights), MAX_DEGREE), *origin, *listed(full.theta, degree))


def theta_from(rows: tuple[Row, ...], features: FeatureMap, classifiers: int) -> Floats:
    """In the units of `features`. Terms and classifiers that the rows do not reach start at 0."""
    inputs, theta = len(features.centre), np.zeros((classifiers, len(features.terms)))
    order = all_terms(MAX_DEGREE, inputs)
    for weights, row in zip(theta, rows, strict=False):
        form, listed, rest = features.raw, row, row[len(order) :]
        if len(rest) > 2 * inputs:
            centre, spread = np.reshape(rest[: 2 * inputs], (2, inputs))
            form, listed = FeatureMap.plain(features.terms, centre, spread), rest[2 * inputs :]
        by_term = dict(zip(order, listed, strict=False))
        weights[:] = form.convert(np.array([by_term.get(term, 0.0) for term in features.terms]), features)
    return theta
