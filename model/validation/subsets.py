"""Fits one model to many subsets of the same points, side by side. Each subset fits its own scaling."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from model.arrays import Floats
from model.data.points import Points
from model.features import FeatureMap, all_terms
from model.fit import targets
from model.moments import Moments
from model.objective import Objective
from model.settings import Settings
from model.training.setup import check_terms, fit_features, loss_of, polynomial_of

ACCURACY = 6e-5  # of each score, which leaves costs right to better than 1e-4
_WILD = 1e30  # deviations from the mean
_ROOM = 2_000_000  # numbers in one stack of design matrices


@dataclass(frozen=True, eq=False)
class Stack:
    subsets: slice
    maps: list[FeatureMap]
    objective: Objective

    def zeros(self) -> Floats:
        return np.zeros((len(self.maps), len(self.objective.y), self.objective.X.shape[-1]))


def stacks(points: Points, settings: Settings, counts: Floats) -> Iterator[Stack]:
    """`counts` is (subsets, m): how often each subset holds each point. Large data comes in parts."""
    x, y = points.inputs, targets(points, points.present)
    check_terms(x, settings)
    together = max(1, _ROOM // (y.size * len(all_terms(settings.degree, x.shape[1]))))
    for first in range(0, len(counts), together):
        subsets = slice(first, first + together)
        maps = [fit_features(x.repeat(row.astype(np.int64), axis=0), settings)[0] for row in counts[subsets]]
        designs = [_design(features, x, settings) for features in maps]
        columns = np.stack(designs) if len(designs) > 1 else designs[0][None]  # a lone one may be too large to copy
        moments = Moments.of(maps, x, stacked=True)
        polynomial = polynomial_of(x, maps[0])
        objective = Objective(loss_of(points), columns.mT, y, settings.lam, counts[subsets, None], moments, polynomial)
        yield Stack(subsets, maps, objective)
        del columns, designs, moments, objective  # before the next are built, since each may be large


def _design(features: FeatureMap, x: Floats, settings: Settings) -> Floats:
    """A left-out point counts for nothing only while its loss is finite, so wild terms are capped."""
    with np.errstate(all="ignore"):
        columns = features.design(x).T
    columns[features.constant] = 0.0
    if settings.scaling == "standard" and not -_WILD < columns.min() <= columns.max() < _WILD:
        return np.clip(np.nan_to_num(columns), -_WILD, _WILD)
    return columns
