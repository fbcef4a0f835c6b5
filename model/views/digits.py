"""The shortest way to write a model that still gives its picture."""

from dataclasses import replace
from math import floor, log10
from typing import NamedTuple

import numpy as np

from model.arrays import Floats
from model.data.points import Points
from model.features import FeatureMap
from model.fit import Fit, deviation_of_y

FEW_DIGITS = 4
ALL_DIGITS = 17
_MOST_RAW_DIGITS = 6  # the data's own units are worth two more digits
_POINTS_CHECKED = 200
_NOISE = 1e-12


class Rounded(NamedTuple):
    fit: Fit  # in the data's units, or in a centred form
    digits: int


def rounded(fit: Fit, points: Points, form: FeatureMap | None = None) -> Rounded:
    """For one classifier. Far from x = 0, raw terms nearly cancel and need many digits, and centred ones do not.

    If a `form` is given, only the digits are chosen.
    """
    every = slice(None, None, len(points) // _POINTS_CHECKED + 1)
    x = points.x[every]
    z = fit.scores(x)[0]
    with np.errstate(all="ignore"):
        if fit.classes:
            allowed = 0.02 + 0.01 * np.abs(z)  # h moves by less than 0.01
        else:
            missed = np.abs(z - points.y[every])  # a curve far from its points needs no more digits for that
            allowed = 0.005 * np.maximum(deviation_of_y(points), missed)

    def written_in(features: FeatureMap) -> Rounded:
        with np.errstate(all="ignore"):
            terms = features.design(x)
            clean = without_noise(fit.converted(features), terms)
            weights = clean.theta[0].tolist()
            for digits in range(FEW_DIGITS, ALL_DIGITS):
                if (np.abs(terms @ [float(f"{weight:.{digits}g}") for weight in weights] - z) <= allowed).all():
                    return Rounded(clean, digits)
        return Rounded(clean, ALL_DIGITS)

    if form is not None:
        return written_in(form)
    raw = written_in(fit.features.raw)
    if raw.digits <= _MOST_RAW_DIGITS:
        return raw
    centred = written_in(_round_centring(fit.features, x))
    return centred if centred.digits < raw.digits - 1 else raw


def without_noise(fit: Fit, terms: Floats) -> Fit:
    """Sets to 0 each weight that adds only rounding error to z, at the points that have these `terms`."""
    theta = fit.theta[0]
    added = np.abs(terms * theta).max(axis=0, initial=0)
    usual = np.abs(terms @ theta).max(initial=1 if fit.classes else 0)
    noise = (added > 0) & (added < _NOISE * usual) & np.isfinite(usual)  # a rare category may be 0 at all of them
    return replace(fit, theta=np.where(noise, 0.0, fit.theta))


def _round_centring(features: FeatureMap, x: Floats) -> FeatureMap:
    """Round numbers near each input's mean and deviation. An input that lies around zero is left as it is."""
    centre = np.zeros(x.shape[1])
    spread = np.ones(x.shape[1])
    for axis, values in enumerate(x.T):
        mean = float(values.mean()) if features.table.centrable[axis] else 0.0
        reach = float(np.abs(values - mean).max())
        if reach and (abs(mean) > reach / 2 or not 1e-9 < reach < 1e9):
            centre[axis] = round(mean, -floor(log10(reach) - 0.5))
            spread[axis] = float(f"{reach / 2:.1g}")
    return features.recentred(centre, spread)
