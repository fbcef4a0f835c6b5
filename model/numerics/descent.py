"""`Objective.gradient` in half the NumPy calls, for optimizers that ask for it a thousand times.

On a few hundred points a call costs more than its arithmetic, and twice as much if it has to broadcast. So whatever
does not depend on θ is worked out once, in the shape in which it is used.
"""

from collections.abc import Callable
from dataclasses import fields
from functools import cached_property
from typing import Self

import numpy as np

from model.arrays import Floats, Ints
from model.losses import LOG_LOSS
from model.objective import Objective


class DescentObjective(Objective):
    """For one θ of shape (k, n) at a time, and rows that all count once.

    In classification it uses 2(h − y) = tanh(z/2) + (1 − 2y). That is as accurate as subtracting y from h, and unlike
    eᶻ it is no slower where σ is flat.
    """

    @classmethod
    def of(cls, objective: Objective) -> Self:
        return cls(*(getattr(objective, field.name) for field in fields(Objective)))

    def gradient(self, theta: Floats, batch: Ints | None = None) -> Floats:
        return self._gradient(theta, batch)

    @cached_property
    def _gradient(self) -> Callable[[Floats, Ints | None], Floats]:
        all_columns, logistic, ones = np.ascontiguousarray(self.X.T), self.loss is LOG_LOSS, self._ones
        all_targets = 1 - 2 * self.y if logistic else self.y
        half, strength, error, slope = ones / 2, ones * self.strength, self.loss.error, self.penalty.slope
        smooth_penalty = self.lam > 0 and self.penalty.max_curvature > 0
        # For a few classifiers, BLAS is quicker with a vector at a time than with a matrix.
        one_by_one = 1 < len(ones) < 8 and self.X.size > 4000
        shares: dict[int, Floats] = {}

        def gradient(theta: Floats, batch: Ints | None) -> Floats:
            columns, targets, times = all_columns, all_targets, np.vecmat if one_by_one else np.ndarray.dot
            if batch is not None:
                columns, targets, times = columns.take(batch, 1), targets.take(batch, 1), np.ndarray.dot
            if logistic:
                errors = np.tanh(times(theta * half, columns))
                errors += targets
            else:
                errors = error(times(theta, columns), targets)
            if (rows := targets.shape[1]) not in shares:
                shares[rows] = (half if logistic else ones) / rows
            result: Floats = times(errors, columns.T)
            result *= shares[rows]
            if smooth_penalty:
                result += strength * slope(theta)
            return result

        return gradient

    @cached_property
    def corner(self) -> Floats:
        return self._ones * self.strength * self.penalty.corner

    @cached_property
    def _ones(self) -> Floats:
        return np.ones((len(self.y), self.X.shape[1]))
