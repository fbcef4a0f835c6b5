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
from model.moments import Moments
from model.numerics.separation import Polynomial


@dataclass(frozen=True, eq=False)
class Objective:
    loss: Loss
    X: Floats
    y: Floats
    lam: float
    counts: Floats | None = None  # (…, 1, m): how often each row counts, for folds and resamples
    moments: Moments | None = None  # a quicker way to the Hessian, where there is one
    polynomial: Polynomial | None = None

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

    @cached_property
    def size(self) -> float:
        """The sum of the squared terms over the rows that count, which bounds every eigenvalue of XᵀX."""
        squares = np.einsum("...ij,...ij->...i", self.X, self.X)[..., None, :]
        return float(np.max(np.vecdot(squares, self.share)) * np.max(self.m))

    def with_lambda(self, lam: float) -> Objective:
        """Keeps what has been worked out and does not depend on λ."""
        other = Objective(self.loss, self.X, self.y, lam, self.counts, self.moments, self.polynomial)
        vars(other).update(m=self.m, share=self.share, size=self.size)
        return other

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
        if batch is None:
            return self.gradient_at(theta, self.scores(theta))
        X = self.X[batch]
        return (self.loss.error(theta @ X.mT, self.y[:, batch]) / len(batch)) @ X + self.decay * theta

    def gradient_at(self, theta: Floats, z: Floats) -> Floats:
        """∇J over all the rows, with z at hand."""
        return self.gradient_from(theta, self.shared_errors(z))

    def gradient_from(self, theta: Floats, shared_errors: Floats) -> Floats:
        return shared_errors @ self.X + self.decay * theta

    def shared_errors(self, z: Floats) -> Floats:
        """(h − y)/m for each row."""
        errors = self.loss.error(z, self.y)
        errors *= self.share
        return errors
