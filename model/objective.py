"""The cost, its gradient and its Hessian, which every optimizer, plot and map calls.

For m points and n terms, X is (m, n). One classifier has y (m,) and θ (n,). Several side by side have y (k, m) and
θ (k, n), and every result then has that leading axis too. A caller that has the scores z = Xθ may pass them.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, TypeVar

import numpy as np

from model.arrays import Flags, Floats, Ints, gram
from model.losses import Loss
from model.penalties import Penalty, soft_threshold

Hessian = Callable[[Floats, Floats], Floats]  # from θ and z
Rows = TypeVar("Rows", Floats, Flags)


@dataclass(frozen=True, eq=False)
class Objective:
    loss_type: type[Loss]
    X: Floats
    y: Floats
    penalty: Penalty
    lam: float
    counts: Floats | None = None  # (m,): how often each row counts. None is once
    chosen: Flags | None = None  # (n,): the terms to penalise. None is all but θ0

    def cost(self, theta: Floats, z: Floats | None = None) -> Floats:
        """J = (1/m) Σᵢ loss(zᵢ, yᵢ) + (λ/m) Σⱼ p(θⱼ). The second sum is over the penalised weights."""
        z = self.scores(theta) if z is None else z
        return self.data_cost(z) + self.penalty_cost(theta)

    def gradient(self, theta: Floats, batch: Ints | None = None, z: Floats | None = None) -> Floats:
        """∇J = (1/m) Xᵀ(h − y) + (λ/m) p′(θ). With a batch, the mean is over its rows alone.

        L1 adds nothing here: `proximal` applies it.
        """
        X = self.X
        loss = self.loss
        share = self.share
        if batch is not None:
            X = self.columns.take(batch, 1).T
            loss = self.loss_type(self.y.take(batch, -1))
            share = share.take(batch) * (len(self.X) / len(batch))
        z = theta.dot(X.T) if z is None else z
        gradient: Floats = (loss.error(z) * share).dot(X)
        return gradient + self.strength * self.penalty.slope(theta) if self.lam else gradient

    def hessian(self, theta: Floats, z: Floats | None = None) -> Floats:
        """H = (1/m) Xᵀ diag(h(1 − h)) X + (λ/m) diag(p″(θ)). In regression h(1 − h) is 1."""
        z = self.scores(theta) if z is None else z
        hessian = gram(self.columns, self.loss.curvature(z) * self.share)
        if self.lam:
            diagonal = hessian.reshape(*theta.shape[:-1], -1)[..., :: theta.shape[-1] + 1]
            diagonal += self.penalty_curvature(theta)
        return hessian

    def proximal(self, theta: Floats, alpha: float) -> Floats:
        """What follows a step of size α. Under L1 it is S(θ, αλ/m), which makes exact zeros. L2 needs nothing."""
        return soft_threshold(theta, alpha * self.corner) if self.penalty.corner else theta

    def scores(self, theta: Floats) -> Floats:
        """z = Xθ"""
        z: Floats = theta.dot(self.columns)
        return z

    def data_cost(self, z: Floats) -> Floats:
        cost: Floats = self.loss.value(z).dot(self.share)
        return cost

    def penalty_cost(self, theta: Floats) -> Floats:
        if not self.lam:  # a weight's square may then overflow
            return np.zeros(theta.shape[:-1])
        cost: Floats = self.penalty.value(theta).dot(self.strength)
        return cost

    def penalty_curvature(self, theta: Floats) -> Floats:
        return self.strength * self.penalty.curvature(theta)

    def centred(self, theta: Floats) -> Floats:
        """The θ that is shown, among those that are the same model by the form of h."""
        return theta

    @cached_property
    def parts(self) -> list[Self]:
        """The problems that do not depend on each other: one for each classifier of one-vs-rest."""
        return [replace(self, y=y) for y in self.y]

    def by_part(self, rows: Rows) -> Rows:
        """A view of θ (k, n), or of any rows that go with it, with an entry for each of the `parts`."""
        return rows

    # What the solver asks of a part. A part of several classes answers otherwise: see `model.numerics.softmax`.

    def own(self, rows: Floats) -> Floats:
        """From a number for each weight, as one list."""
        return rows

    packed = unpacked = unpacked_gradient = own  # between an entry of `by_part` and the solver's own θ

    def unpacked_flags(self, flags: Flags) -> Flags:
        """From a flag for each of the `leads`, to an entry of `by_part`."""
        return flags

    def leads(self, z: Floats) -> Floats:
        """The differences between the scores of two classes. Multiplied by `signs`, they are the margins."""
        return z

    def lead_terms(self, terms: Floats) -> Floats:
        """From rows like those of X, to rows whose product with θ gives the `leads`."""
        return terms

    def hessian_in(self, basis: Floats) -> Hessian:
        """TᵀHT without the penalty, for a basis T. It is formed from X·T, which keeps more digits."""
        return replace(self, X=basis.T.dot(self.columns).T, lam=0.0, chosen=None).hessian

    @cached_property
    def signs(self) -> Floats:
        return 2 * self.y - 1

    def with_lambda(self, lam: float) -> Self:
        """Keeps what has been worked out and stays the same, since a map makes a thousand of these."""
        if not (lam and self.lam):
            return replace(self, lam=lam)
        other = object.__new__(type(self))
        kept = {"loss": self.loss, "share": self.share, "columns": self.columns, "may_separate": self.may_separate}
        strength = lam / self.m * self.penalised
        corner = strength * self.penalty.corner if self.penalty.corner else self.corner
        vars(other).update(vars(self), **kept, lam=lam, strength=strength, corner=corner)
        vars(other).pop("parts", None)
        return other

    @cached_property
    def loss(self) -> Loss:
        return self.loss_type(self.y)

    @cached_property
    def columns(self) -> Floats:
        """Xᵀ"""
        return np.ascontiguousarray(self.X.T)

    @cached_property
    def m(self) -> float:
        return float(len(self.X) if self.counts is None else self.counts.sum())

    @cached_property
    def share(self) -> Floats:
        """Each row's weight in the mean: 1/m."""
        return (np.ones(len(self.X)) if self.counts is None else self.counts) / self.m

    @cached_property
    def penalised(self) -> Floats:
        """1 for each weight that is penalised, and so for none at λ = 0."""
        chosen = np.arange(self.X.shape[1]) > 0 if self.chosen is None else self.chosen
        return np.where(chosen, float(self.lam > 0), 0.0)

    @cached_property
    def penalises_all(self) -> bool:
        """Whether every term but θ0 is penalised."""
        return bool(self.penalised[1:].all())

    @cached_property
    def may_separate(self) -> bool:
        """Whether J could fall for ever: the loss levels off, and some weight other than θ0 is free to grow."""
        return self.loss.saturates and not self.penalises_all

    @cached_property
    def strength(self) -> Floats:
        """λ/m for each weight that is penalised."""
        return self.lam / self.m * self.penalised

    @cached_property
    def corner(self) -> Floats:
        """The slope that the data must overcome to move a weight off 0: λ/m under L1, and 0 under L2."""
        return self.strength * self.penalty.corner
