"""What is worth looking at in data with many inputs. None of it depends on θ, so it holds still during training."""

from functools import lru_cache

import numpy as np

from model.arrays import Floats
from model.data.points import Points
from model.features import FeatureMap
from model.fit import Fit
from model.terms import all_terms

ENOUGH_ROWS = 2000  # to judge the shape of the data by


@lru_cache(maxsize=2)
def typical_row(points: Points) -> tuple[float, ...]:
    """The point nearest to the middle of the data, which itself may be a case unlike any point.

    Each class counts alike, or a slice through the point would show little but the largest class.
    """
    if not points:
        return (0.0,) * len(points.inputs)
    some = points.thinned(ENOUGH_ROWS)
    centre = np.mean([np.median(some.x[some.labels == label], axis=0) for label in np.unique(some.labels)], axis=0)
    distances = np.zeros(len(some))
    for each, values, middle in zip(points.inputs, some.x.T, centre, strict=True):
        if each.levels:
            distances += values != np.bincount(np.rint(values).astype(int).clip(0)).argmax()
        elif (offsets := np.abs(values - middle)).any():
            distances += offsets / offsets.mean()
    return tuple(some.x[distances.argmin()].tolist())


@lru_cache(maxsize=2)
def widest_direction(points: Points, inputs_off: tuple[int, ...]) -> Fit:
    """The first principal component of the standardised inputs, as a model whose z is a point's place along it.

    With two classes, the direction from one's mean to the other's is taken out first, since z already shows that.
    """
    some = points.thinned(ENOUGH_ROWS)
    features, design = FeatureMap.fit(some.x, points.inputs, all_terms(1, points.inputs, inputs_off), "standard")
    u = design[:, 1:]
    direction = np.zeros(0)
    if len(points.present) == 2 and u.shape[1] > 1:
        apart = _unit(u.T @ (some.labels == points.present[1]))
        u = u - np.outer(u @ apart, apart)
    if u.size:
        direction = np.linalg.eigh(u.T @ u).eigenvectors[:, -1]
        direction *= np.sign(direction @ np.sqrt(np.arange(1, len(direction) + 1))) or 1  # or an edit could flip it
    return Fit(features, np.append(0.0, direction)[None], ())


@lru_cache(maxsize=2)
def telling_inputs(points: Points, among: tuple[int, ...], chosen: tuple[int, ...], count: int) -> tuple[int, ...]:
    """`chosen`, made up to `count` by forward selection: each new input explains most of what the others leave of the
    target. Numbers come before names."""
    if len(among) <= count or not points:
        return (*chosen, *(index for index in among if index not in chosen))[:count]
    some = points.thinned(ENOUGH_ROWS)
    targets = np.equal.outer(some.labels, points.present) if points.classes else some.y[:, None]
    x = some.x - some.x.mean(axis=0)
    targets = targets - targets.mean(axis=0)
    x = _unit(x)
    targets = _unit(targets)
    for place in range(count):
        if place == len(chosen):
            explained = np.square(targets.T @ x).sum(axis=0) / (np.square(x).sum(axis=0) + 1e-9)
            ranks = [(points.inputs[i].nominal, -explained[i], i) for i in among if i not in chosen]
            chosen = (*chosen, min(ranks)[2])
        taken = _unit(x[:, chosen[place]])
        x = x - np.outer(taken, taken @ x)
    return chosen


def _unit(columns: Floats) -> Floats:
    length = np.linalg.norm(columns, axis=0)
    return columns / np.where(length > 0, length, 1.0)
