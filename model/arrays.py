"""Names for the array types used throughout, and work on many rows a few at a time."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

CHUNK = 2048  # rows of large data to work on at a time: few enough to stay in the processor's cache


def chunks(length: int, size: int = CHUNK) -> list[slice]:
    return [slice(start, start + size) for start in range(0, length, size)]


def gram(columns: Floats, weights: Floats) -> Floats:
    """Xᵀ diag(weights) X, from Xᵀ. Several rows of weights give several matrices."""
    if weights.ndim > 1:
        return np.array([gram(columns, each) for each in weights])
    if len(weights) > CHUNK:
        return np.asarray(sum(gram(columns[:, rows], weights[rows]) for rows in chunks(len(weights))))
    scaled = columns * np.sqrt(weights)
    product: Floats = scaled.dot(scaled.T)
    return product
