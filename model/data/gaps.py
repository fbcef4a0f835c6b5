"""Fills the gaps in the inputs from the training points alone, so that unseen points tell the model nothing."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from model.arrays import Flags, Floats
from model.data.points import Input, Points


def fill_gaps(x: Floats, gaps: Flags, inputs: Sequence[Input], source: Floats, unknown: Flags) -> None:
    """Writes into each gap of x the mean of the known values in that column of `source`, or their commonest level."""
    for index in np.flatnonzero(gaps.any(axis=0)).tolist():
        known = source[~unknown[:, index], index]
        if not len(known):
            x[gaps[:, index], index] = 0
        elif inputs[index].levels:
            x[gaps[:, index], index] = np.bincount(known.astype(np.int64)).argmax()
        else:
            x[gaps[:, index], index] = known.mean()


@lru_cache(maxsize=8)  # points are compared by identity, so the same split must give the same object
def refilled(points: Points, training: Points, holdout: float) -> Points:
    """`points`, with their gaps filled from those of `training` that are not held out."""
    if points.gaps is None or training.gaps is None:
        return points
    x = points.x.copy()
    fill_gaps(x, points.gaps, points.inputs, training.x, training.gaps | (training.split_keys < holdout)[:, None])
    return points if np.array_equal(x, points.x) else replace(points, x=x)
