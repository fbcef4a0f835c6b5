"""The data cost and the loss's derivatives at one z, for solvers that want them all. The log loss needs only one eᶻ."""

import numpy as np

from model.arrays import Floats
from model.losses import LOG_LOSS
from model.objective import Objective

_HIGHEST = 700.0  # eˢ must stay finite


class FusedLoss:
    """`derivatives` are those at the z that `cost` was last given."""

    def __init__(self, objective: Objective) -> None:
        self._objective, self._logistic = objective, objective.loss is LOG_LOSS
        self._sign = 1 - 2 * objective.y

    def cost(self, z: Floats) -> Floats:
        if not self._logistic:
            self._z = z
            return self._objective.data_cost(z)
        against = self._sign * z  # the score of the wrong class
        self._odds = odds = np.minimum(against, _HIGHEST)
        losses = np.log1p(np.exp(odds, out=odds))
        return np.asarray(np.vecdot(np.maximum(losses, against, out=losses), self._objective.share))

    def derivatives(self) -> tuple[Floats, Floats]:
        """The error h − y and the curvature at each point."""
        if not self._logistic:
            return self._objective.loss.error(self._z, self._objective.y), self._objective.loss.curvature(self._z)
        total = self._odds + 1.0
        wrong = self._odds / total
        curvature = np.divide(wrong, total, out=total)
        wrong *= self._sign
        return wrong, curvature
