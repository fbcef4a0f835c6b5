"""Which points of a crowd must stand out. Places are in pixels, and a neighbourhood is a square of a grid."""

import numpy as np

from model.arrays import Flags, Floats, Ints

_RARE = 0.1  # a class's share of the points
_FEW_RARE = 200  # so many can all stand out. More would make a rare class look common
_MOST_RARE = 3  # in one square, if there are more
_SQUARES = 256  # along each side of the grid. A place beyond it counts as on its edge


def _squares(places: Floats, side: float) -> Ints:
    column, row = np.fmin(np.fmax(places / side + 2, 1), _SQUARES - 2).astype(np.int64).T
    squares: Ints = row * _SQUARES + column
    return squares


def neighbours(places: Floats, side: float) -> Ints:
    """Counts, for each place, those in its own square and the eight around it."""
    squares = _squares(places, side)
    counts = np.bincount(squares, minlength=squares.max(initial=0) + _SQUARES + 2)
    steps = np.add.outer([-_SQUARES, 0, _SQUARES], [-1, 0, 1]).reshape(-1, 1)
    around: Ints = counts[squares + steps].sum(axis=0)
    return around


def rare_points(places: Floats, labels: Ints, side: float) -> Flags:
    """Picks the points whose class is rare in their square or in the whole data, or a few in each square."""
    squares = _squares(places, side)
    kinds = squares * (labels.max() + 1) + labels
    rare: Flags = np.bincount(kinds)[kinds] < _RARE * np.bincount(squares)[squares]
    rare |= np.bincount(labels)[labels] < _RARE * len(labels)
    rows = rare.nonzero()[0]
    rows = rows[np.argsort(kinds[rows], kind="stable")]
    rank = np.arange(len(rows)) - np.searchsorted(kinds[rows], kinds[rows])
    if len(rows) > _FEW_RARE:
        rare[rows[rank >= _MOST_RARE]] = False
    return rare
