"""The loss of one point as a function of its score z = θᵀφ(x), and its first two derivatives.

Each formula is arranged so that it neither overflows nor rounds a tiny result to zero.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from model.arrays import Floats


@dataclass(frozen=True)
class Loss:
    hypothesis: Callable[[Floats], Floats]  # h, from z
    value: Callable[[Floats, Floats], Floats]  # from z and y
    error: Callable[[Floats, Floats], Floats]  # the first derivative by z, which is h − y
    curvature: Callable[[Floats], Floats]  # the second
    max_curvature: float
    saturates: bool  # it is flat far from z = 0, so J may have no finite optimum


@np.errstate(over="ignore")  # e⁻ᶻ = ∞ rightly gives 0
def sigmoid(z: Floats) -> Floats:
    """σ(z) = 1 / (1 + e⁻ᶻ)"""
    h: Floats = 1.0 / (1.0 + np.exp(-z))
    return h


def logit(h: float) -> float:
    """The z at which σ(z) = h."""
    return float(np.log(h / (1 - h)))


def log_loss(z: Floats, y: Floats) -> Floats:
    """−y log h − (1 − y) log(1 − h) = log(1 + eᶻ) − yz"""
    return np.log1p(np.exp(-np.abs(z))) + (np.maximum(z, 0.0) - y * z)


def log_loss_error(z: Floats, y: Floats) -> Floats:
    """h − y, which is σ(z) for y = 0 and −σ(−z) for y = 1."""
    sign = 1.0 - 2.0 * y
    return sign * sigmoid(sign * z)


def log_loss_curvature(z: Floats) -> Floats:
    """h(1 − h) = e⁻ᶻ / (1 + e⁻ᶻ)², which is the same at z and at −z."""
    odds = np.exp(-np.abs(z))
    curvature: Floats = odds / np.square(1.0 + odds)
    return curvature


def identity(z: Floats) -> Floats:
    return z


def squared_loss(z: Floats, y: Floats) -> Floats:
    return (z - y) ** 2 / 2


def squared_sigmoid_loss(z: Floats, y: Floats) -> Floats:
    """(σ(z) − y)² / 2: the tempting cost that is not convex. It is only ever drawn, never trained on."""
    return squared_loss(sigmoid(z), y)


LOG_LOSS = Loss(sigmoid, log_loss, log_loss_error, log_loss_curvature, max_curvature=0.25, saturates=True)
SQUARED_LOSS = Loss(identity, squared_loss, np.subtract, np.ones_like, max_curvature=1.0, saturates=False)
LOSSES = {"classify": LOG_LOSS, "regress": SQUARED_LOSS}  # by task
