"""Fits one model to many subsets of the same points, side by side. Each subset fits its own scaling."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from model.arrays import Floats
from model.data.points import Points
from model.features import FeatureMap, all_terms
from model.fit import targets
from model.objective import Objective
from model.optimizers.step import Options
from model.settings import Settings
from model.training.setup import fit_features, loss_of

# Newton's error is squared by the step after this is met, which leaves costs right to five digits.
OPTIONS = Options(tolerance=3e-3)
_ROOM = 2_000_000  # numbers in one stack of design matrices


@dataclass(frozen=True, eq=False)
class Stack:
    subsets: slice
    maps: list[FeatureMap]
    objective: Objective

    def zeros(self) -> Floats:
        return np.zeros((len(self.maps), len(self.objective.y), self.objective.X.shape[-1]))


def stacks(points: Points, settings: Settings, counts: Floats) -> Iterator[Stack]:
    """`counts` is (subsets, m): how often each subset holds each point. Large data comes a subset at a time."""
    x, y = points.inputs, targets(points, points.present)
    together = max(1, _ROOM // (y.size * len(all_terms(settings.degree, x.shape[1]))))
    for first in range(0, len(counts), together):
        subsets = slice(first, first + together)
        maps = [fit_features(x.repeat(row.astype(np.int64), axis=0), settings)[0] for row in counts[subsets]]
        columns = np.empty((len(maps), len(maps[0].terms), len(x)))
        for design, features in zip(columns, maps, strict=True):
            design[:] = features.design(x).T
            design[features.constant] = 0.0
        yield Stack(
            subsets, maps, Objective(loss_of(points), columns.mT, y, settings.lam, counts[subsets, None])
        )
