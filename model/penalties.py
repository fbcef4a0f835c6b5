"""The penalty p(θⱼ) on one weight, and its first two derivatives. The objective adds (λ/m) Σ_{j≥1} p(θⱼ) to J."""

from typing import Protocol

import numpy as np

from model.arrays import Floats


class Penalty(Protocol):
    max_curvature: float
    quadratic: bool  # the curvature is the same everywhere

    def value(self, theta: Floats) -> Floats: ...
    def slope(self, theta: Floats) -> Floats: ...
    def curvature(self, theta: Floats) -> Floats: ...


class L2:
    """p(θ) = θ² / 2"""

    max_curvature = 1.0
    quadratic = True

    def value(self, theta: Floats) -> Floats:
        return 0.5 * np.square(theta)

    def slope(self, theta: Floats) -> Floats:
        return theta

    def curvature(self, theta: Floats) -> Floats:
        return np.ones(theta.shape)


PENALTIES: dict[str, Penalty] = {
    "l2": L2(),
}
