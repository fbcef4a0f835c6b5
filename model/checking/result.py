"""What the check of a user's run can find."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any

import numpy as np

from model.checking.steps import Difference
from model.settings import UserRun


class Mistake(StrEnum):
    SUM_NOT_MEAN = auto()
    OTHER_ALPHA = auto()
    WRONG_SIGN = auto()
    PENALISED_INTERCEPT = auto()
    MISSING_PENALTY = auto()
    MISSING_SIGMOID = auto()
    SEQUENTIAL_UPDATE = auto()


class Finding(StrEnum):
    """Further explanations. They are apart from `Mistake`, whose values the command line promises as `cause`."""

    SUBGRADIENT = auto()  # which is no mistake
    FIXED_INTERCEPT = auto()
    UNDIVIDED_PENALTY = auto()
    REPEATED_ROW = auto()


@dataclass(frozen=True)
class Check:
    optimizer: str  # what the run was compared with
    alpha: float
    iterations: int
    difference: Difference | None = None
    explanation: Mistake | Finding | None = None
    their_alpha: float | None = None  # read from their steps, where it is not the α of the settings
    # Where α was read and is a round number times the points in a step: that number, and the count of points.
    as_sum: tuple[float, int] | None = None
    cost: float = np.nan  # J of their last row
    diverges: bool = False
    conclusive: bool = True  # False where the rows have too few digits to tell downhill from uphill
    scaled_rows: bool = False  # the rows were taken as weights of the scaled terms, and not in the data's units
    intercept_last: bool = False  # the rows were taken to end with θ0
    # For `Experiment.with_settings`. With `otherwise`, they lead to it. Without, they make our run like theirs.
    changes: dict[str, Any] = field(default_factory=dict)
    otherwise: Check | None = None  # the result under other settings, with which the run was evidently made

    @property
    def agrees(self) -> bool:
        return self.difference is None

    @property
    def mistake(self) -> Mistake | None:
        return self.explanation if isinstance(self.explanation, Mistake) else None

    @property
    def finding(self) -> Finding | None:
        return self.explanation if isinstance(self.explanation, Finding) else None

    @property
    def result(self) -> Check:
        """Under the settings with which the run was made."""
        return self.otherwise or self

    def laid_out(self, user_run: UserRun) -> UserRun:
        """With the units and the order that its rows turned out to have, so that it plays as it ran."""
        if not self.fully_explained or not self.conclusive:
            return user_run
        return replace(user_run, scaled=self.scaled_rows, intercept_last=self.intercept_last)

    @property
    def probably_summed(self) -> bool:
        """With 100 points, every round α is also a round α times m. With 97, that is no accident."""
        if self.as_sum is None:
            return False
        alpha, count = self.as_sum
        return significant_digits(alpha) < significant_digits(alpha * count)

    @property
    def explained(self) -> float:
        """How many of the rows are accounted for."""
        if self.explanation == Finding.REPEATED_ROW:
            return 0
        return np.inf if self.difference is None or self.explanation else self.difference.iteration

    @property
    def fully_explained(self) -> bool:
        return self.explained == np.inf

    @property
    def is_right(self) -> bool:
        """With nothing left to doubt or to mend."""
        result = self.result
        return result.agrees and result.conclusive and not (result.diverges or result.probably_summed)


def significant_digits(alpha: float) -> int:
    return len(f"{alpha:.11e}".split("e")[0].replace(".", "").rstrip("0"))
