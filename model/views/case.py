"""One case, which is a value for every input, on its way through a model: x → z → h → class."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from model.arrays import Floats
from model.data.points import Points
from model.fit import Fit, decide

Case = tuple[float, ...]  # a nominal input's value is the position of its level


class CaseCause(Enum):
    WRONG_COUNT = auto()
    NOT_A_NUMBER = auto()
    TOO_LARGE = auto()
    UNKNOWN_LEVEL = auto()


@dataclass(frozen=True, eq=False)
class Prediction:
    z: Floats  # (k,): a score for each classifier
    h: Floats  # (k,): the probability, or z itself in regression
    label: int | None  # None in regression, and where the scores overflow

    @staticmethod
    def of(fit: Fit, case: Case) -> "Prediction":
        z = fit.scores(np.array([case]))
        label = None if not fit.classes or np.isnan(z).any() else fit.classes[decide(z, fit.threshold)[0]]
        return Prediction(z[:, 0], fit.loss.hypothesis(z)[:, 0], label)


def outside(fit: Fit, training: Points, case: Case) -> list[int]:
    """The inputs that the model uses, and in which the case goes beyond every training point."""
    x = training.x
    return [
        index
        for index in np.flatnonzero(fit.features.table.used).tolist()
        if not (
            case[index] in x[:, index]
            if training.inputs[index].nominal
            else x[:, index].min() <= case[index] <= x[:, index].max()
        )
    ]
