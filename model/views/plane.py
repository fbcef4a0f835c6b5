"""A first look at any points, for which no model is needed, as in the picture of a draft."""

import numpy as np

from model.arrays import Floats
from model.data.points import Points


def positions(points: Points) -> Floats:
    """(m, 2): the first two inputs of points with classes, or else the first input and the target."""
    if points.classes and len(points.inputs) > 1:
        return points.x[:, :2]
    return np.column_stack([points.x[:, 0], points.target])
