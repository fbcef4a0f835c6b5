"""The objective of softmax, and the form in which Newton's method sees it.

θ is (k, n), as for one-vs-rest, but its rows share one J. Adding a number to a term's weight in every class changes no
probability. So unless the term is penalised, only the differences between its weights mean anything.
"""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import combinations
from typing import Self

import numpy as np

from model.arrays import Flags, Floats, Ints, gram
from model.losses import Loss, SoftmaxLoss
from model.numerics.polynomial import PolynomialObjective
from model.objective import Hessian, Rows


@dataclass(frozen=True, eq=False, kw_only=True)
class SoftmaxObjective(PolynomialObjective):
    ruled_out: Flags | None = None  # (k, m): classes whose h is taken to be 0 at a point

    def penalty_cost(self, theta: Floats) -> Floats:
        """The penalty on all the classes, once for each row of θ."""
        return np.repeat(super().penalty_cost(theta).sum(axis=-1, keepdims=True), len(self.y), axis=-1)

    def hessian(self, theta: Floats, z: Floats | None = None) -> Floats:
        """Of θ, row after row. The block of classes a ≠ b is −(1/m) Xᵀ diag(hₐh_b) X, and a row of blocks adds up to
        the penalty's curvature."""
        h = self.probabilities(self.scores(theta) if z is None else z)
        k, n = theta.shape
        blocks = np.zeros((k, n, k, n))
        for a, b in combinations(range(k), 2):
            block = gram(self.columns, h[a] * h[b] * self.share)
            blocks[a, :, b] = blocks[b, :, a] = -block
            blocks[a, :, a] += block
            blocks[b, :, b] += block
        hessian = blocks.reshape(k * n, k * n)
        hessian.flat[:: k * n + 1] += (self.penalty_curvature(theta) * np.ones((k, n))).ravel()
        return hessian

    def probabilities(self, z: Floats) -> Floats:
        return SoftmaxLoss.hypothesis(z if self.ruled_out is None else np.where(self.ruled_out, -np.inf, z))

    def centred(self, theta: Floats) -> Floats:
        return np.asarray(theta - theta.sum(axis=-2, keepdims=True) * self._free_share)

    @cached_property
    def _free_share(self) -> Floats:
        return (1 - self.penalised) / len(self.y)

    @cached_property
    def loss(self) -> Loss:
        return SoftmaxLoss(self.y, self.ruled_out)

    @cached_property
    def parts(self) -> list[SoftmaxPart]:  # type: ignore[override]
        given = {each.name: getattr(self, each.name) for each in fields(PolynomialObjective)}
        return [SoftmaxPart(**given, whole=self)]

    def by_part(self, rows: Rows) -> Rows:
        return rows[None]


@dataclass(frozen=True, eq=False, kw_only=True)
class SoftmaxPart(PolynomialObjective):
    """θ is one list. It leaves out the first class's unpenalised weights, which are held at 0 so that H has an inverse.

    Where two classes have a lead for each point, this has one for each point and each class that is not its own.
    """

    whole: SoftmaxObjective

    def scores(self, theta: Floats) -> Floats:
        return self.whole.scores(self._in_rows(theta))

    def data_cost(self, z: Floats) -> Floats:
        return np.asarray(self.whole.data_cost(z)[..., 0])

    def gradient(self, theta: Floats, batch: Ints | None = None, z: Floats | None = None) -> Floats:
        return self.own(self.whole.gradient(self._in_rows(theta), batch, z))

    def hessian(self, theta: Floats, z: Floats | None = None) -> Floats:
        return self.whole.hessian(self._in_rows(theta), z).take(self._kept, 0).take(self._kept, 1)

    def hessian_in(self, basis: Floats) -> Hessian:
        """The covariance, under h, of the scores that the columns of the basis give."""
        turned = self._in_rows(basis.T).reshape(-1, len(self.columns)).dot(self.columns).reshape(-1, *self.y.shape)

        def hessian(theta: Floats, z: Floats) -> Floats:
            h = self.whole.probabilities(z)
            deviations = turned - np.einsum("jcm,cm->jm", turned, h)[:, None]
            return gram(deviations.reshape(len(turned), -1), (h * self.share).ravel())

        return hessian

    def own(self, rows: Floats) -> Floats:
        return rows.take(self._kept)

    def packed(self, theta: Floats) -> Floats:
        return self.own(theta - theta[0] * (self.whole.penalised == 0))

    def unpacked(self, theta: Floats) -> Floats:
        return self.whole.centred(self._in_rows(theta))

    def unpacked_gradient(self, gradient: Floats) -> Floats:
        rows = self._in_rows(gradient)
        rows[0] -= rows.sum(axis=0) * (self.whole.penalised == 0)
        return rows

    def unpacked_flags(self, flags: Flags) -> Flags:
        """(k, m). A point has the flag for its own class if it has it for all the others."""
        table = self.y == 1
        table[self._rivals] = flags
        return np.asarray(table & ((self.y == 0) | table.all(axis=0)))

    def leads(self, z: Floats) -> Floats:
        """By how much each point's own class outscores each rival."""
        rivals, points = self._rivals
        return np.asarray(z[self._labels[points], points] - z[rivals, points])

    def lead_terms(self, terms: Floats) -> Floats:
        return self._for_rivals(terms).reshape(len(self.signs), -1).take(self._kept, 1)

    def free_terms(self, typical: Flags) -> Floats:
        terms = self.whole.free_terms(np.isin(np.arange(len(self.X)), self._rivals[1][typical]))
        return self._for_rivals(terms)[:, 1:].reshape(len(typical), -1)

    def only(self, rows: Flags) -> Self:
        ruled_out = self.y == 0
        ruled_out[self._rivals] = ~rows
        return replace(self, whole=replace(self.whole, ruled_out=ruled_out))

    def with_lambda(self, lam: float) -> Self:
        return replace(self, lam=lam, whole=self.whole.with_lambda(lam))

    def _in_rows(self, theta: Floats) -> Floats:
        rows = np.zeros((*theta.shape[:-1], self.y.shape[0] * self.X.shape[1]))
        rows[..., self._kept] = theta
        return rows.reshape(*theta.shape[:-1], len(self.y), -1)

    def _for_rivals(self, terms: Floats) -> Floats:
        """(leads, k, terms): a point's terms for its own class, and their negatives for the rival."""
        rivals, points = self._rivals
        classes = np.eye(len(self.y))
        return np.asarray((classes[self._labels[points]] - classes[rivals])[:, :, None] * terms[points, None])

    @cached_property
    def _kept(self) -> Ints:
        n = self.X.shape[1]
        return np.concatenate([self.whole.penalised.nonzero()[0], np.arange(n, n * len(self.y))])

    @cached_property
    def _labels(self) -> Ints:
        return np.asarray(self.y.argmax(axis=0))

    @cached_property
    def _rivals(self) -> tuple[Ints, ...]:
        """The class and the point of each lead."""
        return np.nonzero((self.y == 0) if self.whole.ruled_out is None else (self.y == 0) & ~self.whole.ruled_out)

    @cached_property
    def signs(self) -> Floats:
        return np.ones(len(self._rivals[0]))

    @cached_property
    def loss(self) -> Loss:
        return self.whole.loss

    @cached_property
    def penalised(self) -> Floats:
        return self.whole.penalised.take(self._kept, mode="wrap")

    @cached_property
    def penalises_all(self) -> bool:
        return self.whole.penalises_all
