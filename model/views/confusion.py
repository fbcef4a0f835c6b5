"""How one classifier's decisions compare with the truth."""

from dataclasses import dataclass

import numpy as np

from model.arrays import Flags, Floats
from model.losses import logit


@dataclass(frozen=True)
class Confusion:
    true_negatives: int
    false_positives: int
    false_negatives: int
    true_positives: int

    @staticmethod
    def of(z: Floats, positive: Flags, threshold: float) -> "Confusion":
        return Confusion(*np.bincount(2 * positive + (z >= logit(threshold)), minlength=4).tolist())

    @property
    def precision(self) -> float:
        return _ratio(self.true_positives, self.true_positives + self.false_positives)

    @property
    def recall(self) -> float:
        return _ratio(self.true_positives, self.true_positives + self.false_negatives)


def _ratio(part: int, whole: int) -> float:
    return part / whole if whole else float("nan")
