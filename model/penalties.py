"""The penalty p(θⱼ) on one weight. The objective adds (λ/m) Σⱼ p(θⱼ) to J, over the weights that are penalised.

A penalty is a smooth part, plus `corner` · |θ|. The corner has no slope at 0, so `slope` and `curvature` leave it
out, and an optimizer deals with it by a proximal step.
"""

from typing import Protocol

import numpy as np

from model.arrays import Floats

_HALF = np.array(0.5)  # NumPy would convert a plain number anew in every call


class Penalty(Protocol):
    corner: float
    max_curvature: float
    quadratic: bool  # it has no corner, and the curvature is the same everywhere

    def value(self, theta: Floats) -> Floats: ...
    def slope(self, theta: Floats) -> Floats: ...
    def curvature(self, theta: Floats) -> Floats | float: ...


class L2:
    """p(θ) = θ² / 2"""

    corner = 0.0
    max_curvature = 1.0
    quadratic = True

    def value(self, theta: Floats) -> Floats:
        half_square: Floats = _HALF * theta * theta
        return half_square

    def slope(self, theta: Floats) -> Floats:
        return theta

    def curvature(self, theta: Floats) -> float:
        return 1.0


class L1:
    """p(θ) = |θ|, which is all corner."""

    corner = 1.0
    max_curvature = 0.0
    quadratic = False

    def value(self, theta: Floats) -> Floats:
        return np.abs(theta)

    def slope(self, theta: Floats) -> Floats:
        return np.zeros(theta.shape)

    def curvature(self, theta: Floats) -> float:
        return 0.0


def soft_threshold(theta: Floats, amount: Floats) -> Floats:
    """S(θ, a) = sign(θ) · max(|θ| − a, 0): each weight moves towards 0 by a, and stops there."""
    return theta - np.minimum(np.maximum(theta, -amount), amount)


PENALTIES: dict[str, Penalty] = {
    "l2": L2(),
    "l1": L1(),
}
