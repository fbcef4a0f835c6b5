"""Tells terms that truly depend on each other from terms that only seem to beside a distant point."""

from dataclasses import dataclass

import numpy as np

from model.arrays import Flags, Floats, Ints


@dataclass(frozen=True, eq=False)
class Polynomial:
    """What the columns of X were made from."""

    inputs: Floats  # (m, inputs)
    powers: Ints  # (inputs, n)
    centrable: Flags  # (inputs,)

    def rank(self, rows: Flags, typical: Flags) -> int:
        """The rank of these rows of X.

        A distant point squeezes all the others together when X is scaled, so the terms are built again here, round
        the median of the `typical` points.
        """
        offsets = self.inputs - np.median(self.inputs[typical], axis=0) * self.centrable
        median, largest = np.median(np.abs(offsets[typical]), axis=0), np.abs(offsets).max(axis=0)
        spread = np.maximum(np.where(median > 0, median, largest), 1e-20 * largest + 1e-300)
        terms = np.ones((rows.sum(), self.powers.shape[1]))
        for u, powers in zip((offsets[rows] / spread).T, self.powers, strict=True):
            terms *= np.vander(u, powers.max() + 1, increasing=True)[:, powers]
        return int(np.linalg.matrix_rank(terms / np.abs(terms).max(axis=1, keepdims=True), tol=1e-10))
