"""Principal components, for showing a wide table on two axes."""

import numpy as np

from model.arrays import Floats


def principal_components(features: Floats, count: int) -> tuple[Floats, tuple[float, ...]]:
    """The (m, count) scores of the standardised (m, n) features, and each one's share of the variance."""
    spread = np.ptp(features, axis=0)
    # Through the unit range first: a constant becomes exactly 0, and no square under- or overflows.
    scaled = (features - features.min(axis=0)) / np.where(spread > 0, spread, 1)
    scaled -= scaled.mean(axis=0)
    scaled /= np.where(spread > 0, scaled.std(axis=0), 1)
    variances, directions = np.linalg.eigh(scaled.T @ scaled)
    total = variances.sum()
    variances, directions = variances[::-1][:count], directions[:, ::-1][:, :count]
    real = variances > 1e-12 * total  # anything less is rounding, which scaling would blow up into a feature
    # The heaviest loading is made positive. Rounding lets the first win a tie on every machine.
    heaviest = np.abs(directions).round(9).argmax(axis=0)
    directions = directions * np.sign(directions[heaviest, np.arange(count)]) * real
    return scaled @ directions, tuple((variances * real / (total or 1)).tolist())
