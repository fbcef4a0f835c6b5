"""The vertical axis over one input: the probability, the odds or the log-odds.

All three are laid over the same heights, so the points of class 0 always stand at height 0 and those of class 1 at
height 1. Where that is an infinite value, the scale stops short of them, and they stand in a strip of their own.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from model.arrays import Floats
from model.losses import sigmoid

VerticalName = Literal["probability", "odds", "log_odds"]
_OVERHANG = 0.04  # how far a scale goes on beyond its last value, as a height


@dataclass(frozen=True)
class Vertical:
    name: VerticalName
    value: Callable[[Floats], Floats]  # of a score z
    score: Callable[[Floats], Floats]  # the z of a value
    marked: tuple[float, ...]  # the values on the axis, from the lowest to the highest
    bottom: float  # the heights of the lowest and the highest
    top: float

    @property
    def slope(self) -> float:
        return (self.top - self.bottom) / (self.marked[-1] - self.marked[0])

    @property
    def span(self) -> tuple[float, float]:
        """The heights between which a curve may be drawn."""
        return self.bottom - _OVERHANG if self.bottom > 0 else -np.inf, self.top + _OVERHANG if self.top < 1 else np.inf

    @property
    def ticks(self) -> list[tuple[float, float]]:
        """Heights and their values."""
        ticks = [(self.bottom + self.slope * (value - self.marked[0]), value) for value in self.marked]
        return [(0.0, -np.inf)] * (self.bottom > 0) + ticks + [(1.0, np.inf)] * (self.top < 1)

    @np.errstate(over="ignore")
    def height(self, z: ArrayLike) -> Floats:
        return self.bottom + self.slope * (self.value(np.asarray(z, np.float64)) - self.marked[0])

    def score_at(self, height: Floats) -> Floats:
        return self.score(self.marked[0] + (height - self.bottom) / self.slope)


PROBABILITY = Vertical("probability", sigmoid, lambda h: np.log(h / (1 - h)), (0, 0.25, 0.5, 0.75, 1), 0.0, 1.0)
VERTICALS: dict[VerticalName, Vertical] = {
    "probability": PROBABILITY,
    "odds": Vertical("odds", np.exp, np.log, (0, 2, 4, 6, 8, 10), 0.0, 0.88),
    "log_odds": Vertical("log_odds", np.positive, np.positive, (-6, -4, -2, 0, 2, 4, 6), 0.12, 0.88),
}
