"""How one classifier's decisions compare with the truth."""

from dataclasses import dataclass

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.experiment import Experiment
from model.fit import Fit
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


@dataclass(frozen=True, eq=False)
class Decisions:
    """Of one classifier, on every point of an experiment."""

    z: Floats
    positive: Flags  # the point is of class 1
    wrong: Flags
    confusion: Confusion  # of the training points, or of the unseen ones

    @staticmethod
    def of(fit: Fit, experiment: Experiment, count_unseen: bool) -> "Decisions":
        points, threshold = experiment.points, experiment.settings.threshold
        z, positive = fit.scores(points.x)[0], points.labels == fit.classes[1]
        if count_unseen and (unseen := experiment.unseen):
            confusion = Confusion.of(fit.scores(unseen.x)[0], unseen.labels == fit.classes[1], threshold)
        else:
            confusion = Confusion.of(z[~experiment.held_out], positive[~experiment.held_out], threshold)
        return Decisions(z, positive, positive != (z >= logit(threshold)), confusion)


def commonest(spots: Ints, labels: Ints) -> Ints:
    """For each occupied spot, the index of a point of the class that most of its points belong to."""
    classes = int(labels.max()) + 1
    counts = np.bincount(spots * classes + labels, minlength=(int(spots.max()) + 1) * classes).reshape(-1, classes)
    typical = np.flatnonzero(labels == counts.argmax(axis=1)[spots])
    chosen = np.full(len(counts), -1)
    chosen[spots[typical]] = typical
    return chosen[chosen >= 0]
