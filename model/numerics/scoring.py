"""`Objective.data_cost` and `model.fit.correct` for all the iterations of a run, in few passes over their scores."""

from itertools import product

import numpy as np

from model.arrays import CHUNK, Floats, Ints
from model.fit import r_squared
from model.losses import LOG_LOSS, logit
from model.numerics.gram import chunks
from model.objective import Objective

_BLOCK = 65_536  # scores at a time: enough for a quick product, and few enough to stay in the processor's cache
_LOWEST = -300.0  # eˢ is ten times slower where it underflows or overflows
_HIGHEST = 40.0  # from here on, log(1 + eˢ) is s
_TINY = 1e-100  # a cost above this owes nothing to margins below the lowest


class Scorer:
    """For an objective whose rows all count once."""

    def __init__(self, objective: Objective, threshold: float) -> None:
        self._objective, self._lowest_positive, y = objective, logit(threshold), objective.y
        if objective.loss is LOG_LOSS:
            self._sign, self._ranks = 1 - 2 * y, np.arange(len(y), 0, -1, dtype=np.uint8)[:, None]
            self._truth = y[0] == 1 if len(y) == 1 else (y * self._ranks).max(axis=0).astype(np.uint8)

    def __call__(self, theta: Floats) -> tuple[Floats, Floats]:
        """From θ as (t, k, n) to the data cost (t, k), and the accuracy or R² (t,)."""
        objective, cost, right = self._objective, np.zeros(theta.shape[:2]), np.zeros(len(theta))
        (k, m), n = objective.y.shape, theta.shape[-1]
        width = min(m, max(CHUNK, _BLOCK // (len(theta) * k)))
        for rows, block in product(chunks(m, width), chunks(len(theta), max(_BLOCK // (k * width), 1))):
            z = theta[block].reshape(-1, n) @ objective.X[rows].T
            z = z.reshape(-1, k, z.shape[-1])
            if objective.loss is LOG_LOSS:
                right[block] += self._right(z, rows)
                loss = _log_loss(np.multiply(z, self._sign[:, rows], out=z))
            else:
                loss = objective.loss.value(z, objective.y[:, rows])
            cost[block] += np.vecdot(loss, objective.share[rows])
        cost[np.isnan(cost)] = np.inf  # z overflowed; NaN would mean that nothing is held out
        if objective.loss is not LOG_LOSS:
            return cost, r_squared(2 * cost[:, 0], objective.y)
        if (tiny := (cost < _TINY).any(axis=1)).any():
            cost[tiny] = [objective.data_cost(objective.scores(each)) for each in theta[tiny]]
        return cost, right / m

    def _right(self, z: Floats, rows: slice) -> Ints:
        """How many of these rows are given their own class."""
        if z.shape[1] == 1:
            chosen = z[:, 0] >= self._lowest_positive
        else:  # the rank of the first class with the highest score: `argmax` is slow along a short axis
            chosen = ((z == z.max(axis=1, keepdims=True)).view(np.uint8) * self._ranks).max(axis=1)
        right: Ints = (chosen == self._truth[rows]).sum(axis=-1, dtype=np.int32)
        return right


def _log_loss(s: Floats) -> Floats:
    """log(1 + eˢ), where s is z for y = 0 and −z for y = 1."""
    loss = s.clip(_LOWEST, _HIGHEST)
    np.log1p(np.exp(loss, out=loss), out=loss)
    np.maximum(loss, s, out=loss)
    return loss
