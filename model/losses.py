"""The loss of one point as a function of its score z = θᵀφ(x), and its first two derivatives."""

from typing import Protocol

import numpy as np

from model.arrays import Floats

_OVERFLOW = 700.0  # eᶻ is still finite


def sigmoid(z: Floats) -> Floats:
    """σ(z) = 1 / (1 + e⁻ᶻ)"""
    with np.errstate(over="ignore"):  # e⁻ᶻ = ∞ rightly gives 0
        h: Floats = 1 / (1 + np.exp(-z))
    return h


def logit(h: float) -> float:
    """The z at which σ(z) = h."""
    return float(np.log(h / (1 - h)))


class Loss(Protocol):
    max_curvature: float

    def hypothesis(self, z: Floats) -> Floats: ...
    def value(self, z: Floats, y: Floats) -> Floats: ...
    def error(self, z: Floats, y: Floats) -> Floats: ...
    def curvature(self, z: Floats) -> Floats: ...


class LogLoss:
    """log(1 + eᶻ) − yz, which is −log h for y = 1 and −log(1 − h) for y = 0.

    Each formula is arranged so that it neither overflows nor rounds a tiny result to zero.
    """

    max_curvature = 0.25

    def hypothesis(self, z: Floats) -> Floats:
        return sigmoid(z)

    def value(self, z: Floats, y: Floats) -> Floats:
        return np.log1p(np.exp(-np.abs(z))) + (np.maximum(z, 0) - y * z)

    def error(self, z: Floats, y: Floats) -> Floats:
        """h − y"""
        # With s = ±1 for the two classes this is −s·σ(−sz), here in place: it is the innermost loop of training.
        sign = 2 * y - 1
        work: Floats = sign * z
        np.exp(np.minimum(work, _OVERFLOW, out=work), out=work)
        return np.divide(sign, np.subtract(-1.0, work, out=work), out=work)

    def curvature(self, z: Floats) -> Floats:
        """h(1 − h)"""
        odds = np.exp(-np.abs(z))
        curvature: Floats = odds / np.square(1 + odds)
        return curvature


class SquaredLoss:
    """(z − y)² / 2"""

    max_curvature = 1.0

    def hypothesis(self, z: Floats) -> Floats:
        return z

    def value(self, z: Floats, y: Floats) -> Floats:
        return np.square(z - y) / 2

    def error(self, z: Floats, y: Floats) -> Floats:
        return z - y

    def curvature(self, z: Floats) -> Floats:
        return np.ones_like(z)


LOG_LOSS = LogLoss()
SQUARED_LOSS = SquaredLoss()


def squared_sigmoid_loss(z: Floats, y: Floats) -> Floats:
    """(σ(z) − y)² / 2: the tempting cost that is not convex. It is only ever drawn, never trained on."""
    return SQUARED_LOSS.value(sigmoid(z), y)
