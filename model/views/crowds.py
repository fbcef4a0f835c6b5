"""Which points of a crowd must stand out. Places are in pixels, and a neighbourhood is a square of a grid."""

import numpy as np

from model.arrays import Flags, Floats, Ints

_RARE = 0.1  # a class's share of the points
_MOST_RARE = 120  # more would make a rare class look common
_SQUARES = 256  # along each side of the grid. A place beyond it counts as on its edge
_AROUND = np.add.outer([-_SQUARES, 0, _SQUARES], [-1, 0, 1]).reshape(-1, 1)  # from a square to itself and 8 others


def _squares(places: Floats, side: float) -> Ints:
    column, row = np.fmin(np.fmax(places / side + 2, 1), _SQUARES - 2).astype(np.int64).T
    squares: Ints = row * _SQUARES + column
    return squares


def neighbours(places: Floats, side: float) -> Ints:
    """Counts, for each place, those in its own square and the eight around it."""
    squares = _squares(places, side)
    counts = np.bincount(squares, minlength=squares.max(initial=0) + _SQUARES + 2)
    around: Ints = counts[squares + _AROUND].sum(axis=0)
    return around


def rare_points(places: Floats, labels: Ints, side: float) -> Flags:
    """Picks the points whose class is rare in their square or in the whole data. Of too many, it picks the rarest."""
    squares = _squares(places, side)
    kinds = squares * (labels.max() + 1) + labels
    here = np.bincount(kinds)[kinds]
    overall = np.bincount(labels)[labels]
    rare: Flags = (here < _RARE * np.bincount(squares)[squares]) | (overall < _RARE * len(labels))
    rows = rare.nonzero()[0]
    rare[rows[np.argsort(here[rows] * overall[rows], kind="stable")[_MOST_RARE:]]] = False
    return rare
