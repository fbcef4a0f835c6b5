"""Principal components: the directions in which the standardised inputs vary most."""

import numpy as np

from model.arrays import Floats


def principal_components(x: Floats, count: int) -> tuple[Floats, tuple[float, ...]]:
    """The (m, count) scores of the (m, n) inputs, and each one's share of the variance. Overwrites the inputs."""
    spread = np.ptp(x, axis=0)
    # Through the unit range first: a constant becomes exactly 0, and no square under- or overflows.
    x -= x.min(axis=0)
    x /= np.where(spread > 0, spread, 1)
    x -= x.mean(axis=0)
    x /= np.where(spread > 0, np.sqrt(np.vecdot(x.T, x.T) / len(x)), 1)
    variances, directions = np.linalg.eigh(x.T @ x)
    total = variances.sum()
    variances = variances[::-1][:count]
    directions = directions[:, ::-1][:, :count]
    real = variances > 1e-12 * total  # anything less is rounding, which scaling would blow up into a feature
    # The heaviest loading is made positive. Rounding lets the first win a tie on every machine.
    heaviest = np.abs(directions).round(9).argmax(axis=0)
    directions = directions * np.sign(directions[heaviest, np.arange(count)]) * real
    return x @ directions, tuple((variances * real / (total or 1)).tolist())
