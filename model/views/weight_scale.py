"""An axis for weights that is the same at every λ, so that shrinking shows as shrinking."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from model.arrays import Floats

_MOST_LINEAR = 8  # times the usual weight: on a longer linear axis the usual weights would be too small to see
_LARGEST = 1e300


@dataclass(frozen=True)
class WeightScale:
    """Linear, unless some weights dwarf the usual ones. It is then linear near 0, and ever more compressed beyond."""

    low: float  # the ends, as places
    high: float
    unit: float | None = None  # of a compressed axis: about where it stops being linear
    squeeze: float = 0.0  # beyond that it is a log axis, or with this, tighter still

    @staticmethod
    def of(weights: ArrayLike, usual: float = 0.0, squeeze: float = 0.0) -> "WeightScale":
        values = np.nan_to_num(np.asarray(weights, float)).clip(-_LARGEST, _LARGEST)
        low = float(values.min(initial=0))
        high = float(values.max(initial=0))
        if 0 < _MOST_LINEAR * usual < max(high, -low):
            end = 1.03 * float(WeightScale(0, 0, usual / 2, squeeze).place(max(high, -low)))
            return WeightScale(-end, end, usual / 2, squeeze)
        step = 10 ** np.floor(np.log10(max(high - low, 1 / _LARGEST) if high > low else 1)) / 2  # round ends hold still
        return WeightScale(float(np.floor(low / step) * step), float(step * (np.ceil(high / step) + (high == low))))

    def place(self, weights: ArrayLike) -> Floats:
        values = np.asarray(weights, float)
        if self.unit is None:
            return values
        with np.errstate(over="ignore"):
            logarithm: Floats = np.arcsinh(values / self.unit).clip(-700, 700)
        return logarithm / (1 + self.squeeze * np.abs(logarithm))

    def ticks(self, gap: float) -> list[float]:
        """Round weights whose places are at least the share `gap` of the axis apart."""
        least = gap * (self.high - self.low)
        if self.unit is None:
            step = next(s for digit in (1, 2, 5, 10) if (s := digit * 10 ** float(np.floor(np.log10(least)))) >= least)
            return [step * count for count in range(int(np.ceil(self.low / step)), int(self.high / step + 1e-9) + 1)]
        above = [0.0]
        for power in range(int(np.floor(np.log10(self.unit))), 300):
            if (place := self.place(10.0**power)) > self.high:
                break
            if place >= self.place(above[-1]) + least:
                above.append(10.0**power)
        return [-weight for weight in above[:0:-1]] + above
