"""The places in a slice of the landscape that pay the same penalty as θ: a circle under L2, and a diamond under L1.

At the optimum this shape touches a contour of the data cost. If it crossed one, a step along the shape would lower
the data cost at no charge.
"""

import numpy as np

from model.arrays import Flags, Floats
from model.penalties import Penalty
from model.views.bounds import Bounds

_ANGLES = np.linspace(0, 2 * np.pi, 121)  # with those of the axes among them, where a diamond has its corners
_DIRECTIONS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


def penalty_shape(penalty: Penalty, theta: Floats, penalised: Flags, bounds: Bounds) -> Floats:
    """Traces the shape over two weights. It is open, to beyond the `bounds`, along one that is not penalised."""
    level = (penalty.value(theta) * penalised).sum()
    inside = np.zeros((len(_ANGLES), 1))
    outside = np.full((len(_ANGLES), 1), 4 * np.abs([*bounds, *theta]).max())
    for _ in range(24):  # bisection, along every direction at once
        middle = (inside + outside) / 2
        within = (penalty.value(middle * _DIRECTIONS) @ penalised <= level)[:, None]
        inside = np.where(within, middle, inside)
        outside = np.where(within, outside, middle)
    shape: Floats = inside * _DIRECTIONS
    return shape


def bounds_for_shapes(unpenalised: Floats, usual: Floats, theta: Floats) -> Bounds:
    """Frames the origin and the optimum at λ = 0, unless that is vast, so that the axes hold still as λ changes."""
    x, y = unpenalised if np.hypot(*unpenalised) < 4 * np.hypot(*usual) else 2 * usual
    size = float(np.hypot(x, y)) or 1.0
    reach = max(1.1 * (abs(x) + abs(y)) or size, 1.03 * np.abs(theta).sum())  # a diamond's corners are the farthest
    (left, right), (bottom, top) = ((min(at - 0.3 * size, -reach), max(at + 0.3 * size, reach)) for at in (x, y))
    return float(left), float(right), float(bottom), float(top)
