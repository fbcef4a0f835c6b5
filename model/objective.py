"""The cost that every optimizer, plot and sweep shares.

X is (m, n), y is (k, m) and θ is (k, n), for m points, n terms and k classifiers trained side by side. Leading axes
broadcast, which is how the folds of a sweep or the frames of a run are handled at once.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.losses import Loss
from model.penalties import Penalty, soft_threshold


@dataclass(frozen=True, eq=False)
class Objective:
    loss: Loss
    X: Floats
    y: Floats
    penalty: Penalty
    lam: float
    counts: Floats | None = None  # (…, 1, m): how often each row counts, for folds and resamples
    chosen: Flags | None = None  # (n,): the terms to penalise. None is all but θ0

    def cost(self, theta: Floats) -> Floats:
        """J = (1/m) Σᵢ loss(zᵢ, yᵢ) + (λ/m) Σⱼ p(θⱼ), of shape (k,). The second sum is over the penalised weights."""
        return self.data_cost(self.scores(theta)) + self.penalty_cost(theta)

    def gradient(self, theta: Floats, batch: Ints | None = None) -> Floats:
        """∇J = (1/m) Xᵀ(h − y) + (λ/m) p′(θ), of shape (k, n). With a batch, the mean is over its rows alone.

        L1 adds nothing here: `proximal` applies it.
        """
        X, y, share = (
            (self.X, self.y, self.share) if batch is None else (self.X[batch], self.y[:, batch], 1 / len(batch))
        )
        return (self.loss.error(theta @ X.mT, y) * share) @ X + self.penalty_gradient(theta)

    def hessian(self, theta: Floats) -> Floats:
        """H = (1/m) Xᵀ diag(h(1 − h)) X + (λ/m) diag(p″(θ)), of shape (k, n, n). In regression h(1 − h) is 1."""
        weights = self.loss.curvature(self.scores(theta)) * self.share
        data: Floats = np.einsum("...ij,...ki,...il->...kjl", self.X, weights, self.X)
        return data + self.penalty_curvature(theta)[..., None] * np.eye(theta.shape[-1])

    def proximal(self, theta: Floats, alpha: float) -> Floats:
        """What follows a step of size α. Under L1 it is S(θ, αλ/m), which makes exact zeros. L2 needs nothing."""
        return soft_threshold(theta, alpha * self.corner) if self.penalty.corner else theta

    def scores(self, theta: Floats) -> Floats:
        """z = Xθ, of shape (k, m)."""
        return theta @ self.X.mT

    def data_cost(self, z: Floats) -> Floats:
        return np.asarray(np.vecdot(self.loss.value(z, self.y), self.share))

    def penalty_cost(self, theta: Floats) -> Floats:
        return np.asarray(np.vecdot(self.strength, self.penalty.value(theta * self.penalised)))

    def penalty_gradient(self, theta: Floats) -> Floats:
        return self.strength * self.penalty.slope(theta)

    def penalty_curvature(self, theta: Floats) -> Floats:
        return self.strength * self.penalty.curvature(theta)

    @cached_property
    def m(self) -> Floats | float:
        return float(self.X.shape[-2]) if self.counts is None else self.counts.sum(-1, keepdims=True)

    @cached_property
    def share(self) -> Floats:
        """Each row's weight in the mean: 1/m."""
        return (np.ones(self.X.shape[-2]) if self.counts is None else self.counts) / self.m

    @cached_property
    def penalised(self) -> Floats:
        """1 for each weight that is penalised. None is at λ = 0, where a weight's square may overflow."""
        chosen = np.arange(self.X.shape[-1]) > 0 if self.chosen is None else self.chosen
        return np.where(chosen, float(self.lam > 0), 0.0)

    @cached_property
    def may_separate(self) -> bool:
        """Whether J could fall for ever: the loss levels off, and some weight other than θ0 is free to grow."""
        return self.loss.saturates and not (self.lam > 0 and self.penalised[1:].all())

    @cached_property
    def strength(self) -> Floats:
        """λ/m for each weight that is penalised."""
        return self.lam / self.m * self.penalised

    @cached_property
    def corner(self) -> Floats:
        """The slope that the data must overcome to move a weight off 0: λ/m under L1, and 0 under L2."""
        return self.strength * self.penalty.corner
