"""What looks wrong in points that were read without fault."""

import re
from collections.abc import Iterator
from enum import Enum, auto

import numpy as np

from model.arrays import Floats, Ints
from model.data.points import Points
from model.problem import Problem

_ENOUGH = 10  # points, below which anything may be chance
_GLANCE = 100  # points, which nearly always show that classes overlap


class SuspicionCause(Enum):
    LEAK = auto()
    LONE_VALUE = auto()
    MISSING_CODE = auto()


def suspicions(points: Points) -> Iterator[Problem]:
    for index, each in enumerate(points.inputs):
        known = slice(None) if points.gaps is None else ~points.gaps[:, index]
        values = points.x[known, index]
        if len(values) >= _ENOUGH and _decides(values, points.target[known], each.nominal, bool(points.classes)):
            yield Problem(SuspicionCause.LEAK, column=each.name, target=points.target_name)
        yield from _odd_values(each.name, values, each.levels)
    yield from _odd_values(points.target_name, points.target, points.classes)


def _decides(values: Floats, target: Floats | Ints, nominal: bool, classify: bool) -> bool:
    """Whether one input alone gives the target of every point."""
    if np.ptp(target) == 0 or np.ptp(values) == 0:
        return False
    if nominal:
        levels = len(np.unique(values))
        return 2 * levels <= len(values) and len(np.unique(values + 1j * target)) == levels
    if not classify:
        return bool(abs(np.corrcoef(values / np.ptp(values), target / np.ptp(target))[0, 1]) > 1 - 1e-9)
    return _apart(values[:_GLANCE], target[:_GLANCE]) and _apart(values, target)


def _apart(values: Floats, target: Floats | Ints) -> bool:
    """Whether the ranges of the classes do not overlap."""
    groups = (values[target == label] for label in np.unique(target))
    ranges = np.array(sorted((group.min(), group.max()) for group in groups))
    return bool((ranges[1:, 0] > ranges[:-1, 1]).all())


def _odd_values(name: str, values: Floats | Ints, levels: tuple[str, ...]) -> Iterator[Problem]:
    """A category that occurs once among common ones, or a 999 far beyond the other numbers."""
    if levels:
        counts = np.bincount(values.astype(np.int64))
        if len(values) >= _ENOUGH * (len(levels) - 1) and (counts == 1).any():
            yield Problem(SuspicionCause.LONE_VALUE, column=name, value=levels[(counts == 1).argmax()])
    elif len(values) >= _ENOUGH:
        extreme = values[np.abs(values).argmax()]
        nines = re.fullmatch(r"-?99+", f"{extreme:.12g}")
        if nines and abs(extreme) > 2 * np.abs(values[values != extreme]).max(initial=0):
            yield Problem(SuspicionCause.MISSING_CODE, column=name, value=f"{extreme:.12g}")
