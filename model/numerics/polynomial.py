"""An objective that knows how its X was made, and so can build its terms again in a better scaling."""

from dataclasses import dataclass, replace
from itertools import compress
from typing import Self

import numpy as np

from model.arrays import Flags, Floats
from model.features import FeatureMap
from model.monomials import TermTable
from model.objective import Objective


@dataclass(frozen=True, eq=False, kw_only=True)
class PolynomialObjective(Objective):
    x: Floats
    features: FeatureMap

    def only(self, rows: Flags) -> Self:
        """The same sum of losses and penalty, over these rows alone."""
        counts = None if self.counts is None else self.counts[rows]
        return replace(self, X=self.X[rows], y=self.y[rows], counts=counts, x=self.x[rows])

    def free_terms(self, typical: Flags) -> Floats:
        """The unpenalised terms, scaled so that the `typical` points are spread out and no row outweighs another.

        In X itself, one distant point can squeeze all the others together until they seem to lie on a boundary.
        """
        features = self.features
        free = (self.penalised == 0) & ~features.constant
        centrable = TermTable.of(features.inputs, tuple(compress(features.terms, self.penalised == 0))).centrable
        centre = np.where(centrable, np.median(self.x[typical], axis=0), features.centre)
        distances = np.abs(self.x - centre)
        spread = np.maximum([_usual(each) for each in distances[typical].T], 1e-20 * distances.max(axis=0) + 1e-300)
        terms = features.recentred(centre, spread).design(self.x)[:, free]
        return np.asarray(terms / np.abs(terms).max(axis=1, keepdims=True))


def _usual(distances: Floats) -> float:
    """The lower median of those that are not 0, or else 1."""
    away = np.sort(distances[distances > 0])
    return float(away[(len(away) - 1) // 2]) if len(away) else 1.0
