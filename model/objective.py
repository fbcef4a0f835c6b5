"""The cost that every optimizer, plot and sweep shares.

    J(θ) = (1/m) Σᵢ loss(θᵀφ(xᵢ), yᵢ) + λ/(2m) Σ_{j≥1} θⱼ²

Shapes: X is (m, n), y is (k, m), θ is (k, n) and J is (k,), for k classifiers trained side by side.
Leading axes broadcast, which is how the folds of a sweep or the frames of a run are handled at once.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from model.arrays import Floats, Ints
from model.losses import Loss


@dataclass(frozen=True, eq=False)
class Objective:
    loss: Loss
    X: Floats
    y: Floats
    lam: float
    counts: Floats | None = None  # (…, 1, m): how often each row counts, for folds and resamples

    @cached_property
    def m(self) -> Floats | float:
        return float(self.X.shape[-2]) if self.counts is None else self.counts.sum(-1, keepdims=True)

    @cached_property
    def share(self) -> Floats:
        """Each row's weight in the mean."""
        return (np.ones(self.X.shape[-2]) if self.counts is None else self.counts) / self.m

    @cached_property
    def decay(self) -> Floats:
        """λ/m for each weight, and 0 for θ0."""
        return self.lam / self.m * (np.arange(self.X.shape[-1]) > 0).astype(np.float64)

    def scores(self, theta: Floats) -> Floats:
        return theta @ self.X.mT

    def data_cost(self, z: Floats) -> Floats:
        cost: Floats = np.vecdot(self.loss.value(z, self.y), self.share)
        return cost

    def penalty(self, theta: Floats) -> Floats:
        penalty: Floats = np.vecdot(self.decay * theta, theta) / 2
        return penalty

    def cost(self, theta: Floats, z: Floats | None = None) -> Floats:
        """J. Pass z if it is at hand."""
        return self.data_cost(self.scores(theta) if z is None else z) + self.penalty(theta)

    def gradient(self, theta: Floats, batch: Ints | None = None) -> Floats:
        """∇J = (1/m) Xᵀ(h − y) + (λ/m) θ. With a batch, the mean is over its rows alone."""
        X, y = (self.X, self.y) if batch is None else (self.X[batch], self.y[:, batch])
        share = self.share if batch is None else 1 / len(batch)
        return (self.loss.error(theta @ X.mT, y) * share) @ X + self.decay * theta
