"""The range of costs that the map's colours span."""

from dataclasses import dataclass

import numpy as np

from model.arrays import Floats
from model.validation.sweep import Sweep


@dataclass(frozen=True)
class MapScale:
    """A log scale from the lowest cost to that of a plain guess, which one huge cost cannot stretch."""

    low: float
    high: float

    @staticmethod
    def of(sweep: Sweep) -> "MapScale":
        low = max(sweep.lowest.cost, 1e-6 * sweep.guess.cost, 1e-300)
        return MapScale(low, max(sweep.guess.cost, 1.5 * low))

    def shares(self, costs: Floats) -> Floats:
        shares: Floats = np.log(costs.clip(self.low, self.high) / self.low) / np.log(self.high / self.low)
        return shares
