"""The loss of each point as a function of its score z = θᵀφ(x), and its first two derivatives.

A loss is made for the targets y, so that it alone knows what they mean. Each formula is arranged so that it does not
round a tiny result to zero.
"""

from typing import ClassVar, Protocol

import numpy as np

from model.arrays import Flags, Floats

# NumPy converts a plain number anew in every call, which takes as long as the arithmetic on a hundred points.
_ZERO = np.array(0.0)
_ONE = np.array(1.0)
_FLAT = np.array(600.0)  # beyond it eᶻ would overflow, or slow the processor down


class Loss(Protocol):
    max_curvature: ClassVar[float]
    saturates: ClassVar[bool]  # it is flat far from z = 0, so J may have no finite optimum
    couples: ClassVar[bool]  # a point has one loss, which depends on the scores (…, k, m) of all the classes

    def __init__(self, y: Floats) -> None: ...
    @staticmethod
    def hypothesis(z: Floats) -> Floats: ...
    def value(self, z: Floats) -> Floats: ...
    def error(self, z: Floats) -> Floats: ...
    def curvature(self, z: Floats) -> Floats: ...


@np.errstate(over="ignore")  # e⁻ᶻ = ∞ rightly gives 0
def sigmoid(z: Floats) -> Floats:
    """σ(z) = 1 / (1 + e⁻ᶻ)"""
    h: Floats = 1.0 / (1.0 + np.exp(-z))
    return h


def logit(h: float) -> float:
    """The z at which σ(z) = h."""
    return float(np.log(h / (1 - h)))


class LogLoss:
    """The loss of classification. A point's margin u is its score if y = 1, and minus its score if y = 0."""

    max_curvature: ClassVar[float] = 0.25
    saturates: ClassVar[bool] = True
    couples: ClassVar[bool] = False

    def __init__(self, y: Floats) -> None:
        self._sign = 2.0 * y - _ONE
        self._other_sign = -self._sign

    @staticmethod
    def hypothesis(z: Floats) -> Floats:
        return sigmoid(z)

    def value(self, z: Floats) -> Floats:
        """−y log h − (1 − y) log(1 − h) = log(1 + e⁻ᵘ), which is −u where e⁻ᵘ is huge."""
        against = self._other_sign * z
        loss: Floats = np.minimum(against, _FLAT)
        np.exp(loss, loss)
        np.log1p(loss, loss)
        np.maximum(loss, against, out=loss)
        return loss

    def error(self, z: Floats) -> Floats:
        """h − y = ∓1 / (1 + eᵘ): the first derivative by z."""
        error: Floats = self._other_sign / (_ONE + np.exp(np.minimum(self._sign * z, _FLAT)))
        return error

    def curvature(self, z: Floats) -> Floats:
        """h(1 − h) = eᶻ / (1 + eᶻ)², which is the same at z and at −z: the second derivative."""
        odds = np.exp(-np.abs(z))
        curvature: Floats = odds / np.square(_ONE + odds)
        return curvature


@np.errstate(invalid="ignore")  # scores that have overflowed give NaN
def softmax(z: Floats) -> Floats:
    """h = eᶻ / Σ eᶻ, over the classes of z (…, k, m). Taking the highest score off them all leaves h as it is."""
    h: Floats = np.exp(z - z.max(axis=-2, keepdims=True))
    h /= h.sum(axis=-2, keepdims=True)
    return h


class SoftmaxLoss:
    """The loss of softmax. y is (k, m), with a 1 for each point's own class. The other classes are its rivals."""

    max_curvature: ClassVar[float] = 0.5
    saturates: ClassVar[bool] = True
    couples: ClassVar[bool] = True

    def __init__(self, y: Floats, ruled_out: Flags | None = None) -> None:
        self._y = y
        self._rivals = np.where(y == 1 if ruled_out is None else (y == 1) | ruled_out, -np.inf, 0.0)

    @staticmethod
    def hypothesis(z: Floats) -> Floats:
        return softmax(z)

    def value(self, z: Floats) -> Floats:
        """−log h of the point's own class, as (…, 1, m)."""
        odds, scale = self._odds(z)
        loss: Floats = scale + np.log1p(odds.sum(axis=-2, keepdims=True) + np.expm1(-scale))
        return loss

    def error(self, z: Floats) -> Floats:
        """h − y. For the point's own class that is minus the sum of the rivals' h."""
        odds, scale = self._odds(z)
        against = odds.sum(axis=-2, keepdims=True)
        error: Floats = (odds - self._y * against) / (against + np.exp(-scale))
        return error

    def curvature(self, z: Floats) -> Floats:
        """h(1 − h): the second derivative by one class's own score."""
        h = softmax(z)
        return h * (1 - h)

    def _odds(self, z: Floats) -> tuple[Floats, Floats]:
        """Each rival's h over that of the point's own class, divided by e to the power of a scale that keeps it ≤ 1."""
        log_odds = z - (z * self._y).sum(axis=-2, keepdims=True) + self._rivals
        scale = log_odds.max(axis=-2, keepdims=True, initial=0.0)
        return np.exp(log_odds - scale), scale


class SquaredLoss:
    """The loss of regression."""

    max_curvature: ClassVar[float] = 1.0
    saturates: ClassVar[bool] = False
    couples: ClassVar[bool] = False

    def __init__(self, y: Floats) -> None:
        self._y = y

    @staticmethod
    def hypothesis(z: Floats) -> Floats:
        return z

    def value(self, z: Floats) -> Floats:
        return (z - self._y) ** 2 / 2

    def error(self, z: Floats) -> Floats:
        return z - self._y

    def curvature(self, z: Floats) -> Floats:
        return np.ones_like(z)


def squared_sigmoid_loss(z: Floats, y: Floats) -> Floats:
    """(σ(z) − y)² / 2: the tempting cost that is not convex. It is only ever drawn, never trained on."""
    return SquaredLoss(y).value(sigmoid(z))


def loss_for(classes: tuple[int, ...], softmax: bool) -> type[Loss]:
    return SoftmaxLoss if softmax else LogLoss if classes else SquaredLoss
