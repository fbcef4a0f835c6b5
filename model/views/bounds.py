"""The rectangle of data space that a plot shows."""

import math

import numpy as np

from model.arrays import Floats
from model.data.points import MAX_VALUE

Bounds = tuple[float, float, float, float]  # left, right, bottom, top


def padded(values: Floats, margin: float) -> tuple[float, float]:
    low = float(np.min(values))
    high = float(np.max(values))
    size = max(abs(low), abs(high))
    room = margin * (high - low) if high - low > max(1e-13 * size, 1e-200) else max(1.0, 1e-6 * size)
    return low - room, high + room


def widened(bounds: Bounds, place: tuple[float, float]) -> Bounds:
    """Widens bounds so that `place` lies inside, and clear of the edge. A side that is NaN stays as it is."""
    ends: list[float] = []
    for low, high, value in zip(bounds[::2], bounds[1::2], place, strict=True):
        near = 0.02 * (high - low)
        room = 0.08 * (max(high, value) - min(low, value))
        ends += [value - room if value < low + near else low, value + room if value > high - near else high]
    wider = ends[0], ends[1], ends[2], ends[3]
    return wider if drawable(wider) else bounds


def rounded_out(bounds: Bounds) -> Bounds:
    """Widens bounds to multiples of 1, 2 or 5 times a power of ten."""
    ends: list[float] = []
    for low, high in (bounds[:2], bounds[2:]):
        power = 10.0 ** math.floor(math.log10((high - low) / 8))
        step = next((digit * power for digit in (1, 2, 5) if 8 * digit * power >= high - low), 10 * power)
        ends += [math.floor(low / step + 1e-9) * step, math.ceil(high / step - 1e-9) * step]
    rounded = ends[0], ends[1], ends[2], ends[3]
    return rounded if drawable(rounded) else bounds


def drawable(bounds: Bounds) -> bool:
    """Whether bounds are neither too vast nor too narrow for floating point to tell the pixels apart."""
    return all(
        max(1e-13 * abs(low), 1e-200) < high - low and max(-low, high) <= 10 * MAX_VALUE
        for low, high in (bounds[:2], bounds[2:])
    )


def squared_up(bounds: Bounds, aspect: float, tolerance: float = np.inf) -> Bounds:
    """Widens bounds so that a unit is as long across as up in a plot of this width ÷ height, and circles look
    round, unless that would stretch one axis by more than `tolerance`."""
    left, right, bottom, top = bounds
    stretch = aspect * (top - bottom) / (right - left)
    if not 1 / tolerance < stretch < tolerance:
        return bounds
    across = (right - left) * (max(stretch, 1) - 1) / 2
    up = (top - bottom) * (max(1 / stretch, 1) - 1) / 2
    return left - across, right + across, bottom - up, top + up
