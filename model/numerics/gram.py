"""Xᵀ diag(weights) X, and its triangular root, from a few rows of X at a time. `columns` is always Xᵀ."""

import numpy as np

from model.arrays import CHUNK, Floats

MOST_COPIED = 10_000_000  # entries. A larger X is never copied whole
_FLAT = 1e-60  # a point with less than this share of the largest weight adds nothing


def chunks(length: int, size: int = CHUNK) -> list[slice]:
    return [slice(start, start + size) for start in range(0, length, size)]


def gram(columns: Floats, weights: Floats) -> Floats:
    """Leading axes broadcast."""
    if (length := weights.shape[-1]) > CHUNK:
        if weights.size > length:  # one at a time stays in the processor's cache
            return np.asarray(np.vectorize(gram, signature="(n,m),(m)->(n,n)")(columns, weights))
        return np.asarray(sum(gram(columns[..., rows], weights[..., rows]) for rows in chunks(length)))
    if weights.ndim == 1 and 2 * len(felt := (weights > _FLAT * weights.max()).nonzero()[0]) < len(weights):
        columns, weights = columns.take(felt, 1), weights[felt]
    scaled = columns * np.sqrt(weights)[..., None, :]
    return scaled @ scaled.mT


def gram_root(columns: Floats, weights: Floats, extra: Floats) -> Floats:
    """R with RᵀR = Xᵀ diag(weights) X + extraᵀextra, found without squaring anything."""
    for rows in chunks(columns.shape[-1]):
        chunk = columns[..., rows] * np.sqrt(weights[..., None, rows])
        extra = np.broadcast_to(extra, (*chunk.shape[:-2], *extra.shape[-2:]))
        extra = np.asarray(np.linalg.qr(np.concatenate([chunk, extra.mT], axis=-1).mT, mode="r"))
    return extra
