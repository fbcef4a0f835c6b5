"""Whether θ can go on for ever in a direction that harms no point, so that J has no lowest value."""

import numpy as np

from model.arrays import Flags, Floats
from model.numerics.polynomial import PolynomialObjective
from model.objective import Objective

_FELT = 15.0  # a point with a larger margin has next to no loss left
_MOST_ENTRIES = 1_000_000  # of X, for a least-squares fit


def separable(objective: Objective, z: Floats, z_step: Floats, promise: Floats, stalled: Flags) -> Flags:
    """For each classifier whose J has all but stopped falling. z and its step are those of the unpenalised terms.

    Where the steps have `stalled` and follow rounding error, they show no direction, but θ itself may.
    """
    if not np.count_nonzero(levelled := promise < 1e-6):
        return levelled
    sign, counted = 2 * objective.y - 1, np.broadcast_to(objective.share > 0, z.shape)
    complete = (sign * z > 0).all(-1, where=counted)
    gain = sign * z_step * counted
    for at in map(tuple, np.argwhere(levelled & stalled & ~complete & ~_harmless(gain))):
        tied = counted[at] & (sign[at[-1]] * z[at] < _FELT)
        gain[at] = sign[at[-1]] * _zero_on(objective, at[:-1], tied, z[at]) * counted[at]
    found: Flags = levelled & (complete | _harmless(gain) & (promise < 1e-9))
    # Beside a distant point, the others only seem unharmed. Truly tied points leave some direction free.
    for at in map(tuple, np.argwhere(found & ~complete)):
        if isinstance(objective, PolynomialObjective) and (tied := counted[at] & (gain[at] < 1e-3)).any():
            found[at] = objective.rank(tied, tied) < objective.rank(counted[at], tied)
    return found


def _harmless(gain: Floats) -> Flags:
    return np.asarray((gain.max(-1) > 0.5) & (gain.min(-1) > -1e-7 * np.minimum(gain.max(-1), 100)))


def _zero_on(objective: Objective, subset: tuple[int, ...], tied: Flags, z: Floats) -> Floats:
    """z after the least change in θ that puts the tied points on the boundary. Zeros if X is too large to try."""
    X, free = objective.X[subset], objective.penalised == 0
    if X.size > _MOST_ENTRIES:
        return np.zeros_like(z)
    return np.asarray(z - X[:, free] @ np.linalg.lstsq(X[tied][:, free], z[tied])[0])
