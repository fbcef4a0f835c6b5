"""How one classifier's decisions compare with the truth."""

from dataclasses import dataclass

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.losses import logit

REACH = 8.0  # a score beyond it is drawn at the edge, whose tick says so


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


@dataclass(frozen=True, eq=False)
class Decisions:
    """The decisions of one classifier on some points."""

    z: Floats
    positive: Flags  # the point is of class 1
    threshold: float

    @property
    def wrong(self) -> Flags:
        wrong: Flags = self.positive != (self.z >= logit(self.threshold))
        return wrong

    @property
    def confusion(self) -> Confusion:
        return Confusion.of(self.z, self.positive, self.threshold)

    def histogram(self, positive: bool, step: float) -> tuple[Ints, Ints]:
        """Counts one class's points, and its mistakes, in bins of z from −REACH. The end bins take all beyond."""
        count = round(2 * REACH / step)
        own = self.positive == positive
        bins = np.fmin(np.fmax(self.z[own], -REACH), REACH - step) // step + count // 2
        every = bins.astype(np.int64)
        return np.bincount(every, minlength=count), np.bincount(every[self.wrong[own]], minlength=count)
