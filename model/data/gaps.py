"""Fills the gaps in the inputs from the training points alone, so that unseen points tell the model nothing."""

from dataclasses import replace

import numpy as np

from model.arrays import Flags, Floats
from model.data.points import Points


def fill_value(known: Floats, categories: bool) -> float:
    """The mean of a column's known values, or their commonest level."""
    if not len(known):
        return 0.0
    return float(np.bincount(known.astype(np.int64)).argmax() if categories else known.mean())


def filled(points: Points, source: Points, training: Flags) -> Points:
    """Fills the gaps of `points` from the `training` rows of `source`. Gives the same object if nothing changes."""
    if points.gaps is None or source.gaps is None:
        return points
    x = points.x.copy()
    for index, each in enumerate(points.inputs):
        known = source.x[training & ~source.gaps[:, index], index]
        x[points.gaps[:, index], index] = fill_value(known, bool(each.levels))
    return points if np.array_equal(x, points.x) else replace(points, x=x)
