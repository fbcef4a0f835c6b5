"""What the check of a user's run can find."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Literal

from model.checking.outcome import Outcome
from model.checking.rules import Finding, Mistake
from model.checking.steps import Difference
from model.settings import UserRun


class Doubt(Enum):
    """Why a run is called neither right nor mistaken."""

    NO_STEPS = auto()
    UNKNOWN_STEPS = auto()
    TOO_SHORT = auto()  # or it has too few digits, so that a slip could hide in it
    BLOWS_UP = auto()
    NEEDLESS_NAN = auto()
    OTHER_ALPHA = auto()
    MAYBE_SUMMED = auto()
    UNKNOWN_LENGTHS = auto()  # each step has the right direction, and that is all that is known


@dataclass(frozen=True)
class Check:
    form: UserRun  # without its rows, and with the layout that they turned out to have
    iterations: int
    outcome: Outcome
    optimizer: str  # what the run was compared with
    alpha: float | None  # None for Newton's method, and where each step has its own
    doubt: Doubt | None = None
    followed: int = 0  # the steps that some rule, right or wrong, reproduces
    explanation: Mistake | Finding | None = None
    difference: Difference | None = None
    their_alpha: float | None = None  # read from their steps, where it is not the α of the settings
    as_sum: tuple[float, int] | None = None  # a round α that gives the same steps with a sum, and its count of points
    changes: dict[str, Any] = field(default_factory=dict)  # the settings that make our run like theirs
    # If the run was made with other settings: those, and where it departs under the app's own.
    other_settings: tuple[dict[str, Any], Difference] | None = None

    @property
    def judgement(self) -> Literal["right", "mistake", "not_followed"]:
        if self.doubt:
            return "not_followed"
        return "right" if self.explanation in (None, Finding.SUBGRADIENT) else "mistake"

    def laid_out(self, user_run: UserRun) -> UserRun:
        """The run with the layout that was found, so that it plays as it ran."""
        scaling = self.form.scaling if self.form.scaled else user_run.scaling
        return replace(user_run, scaled=self.form.scaled, intercept_last=self.form.intercept_last, scaling=scaling)

    @property
    def agrees(self) -> bool:
        return self.difference is None and self.doubt is not Doubt.NO_STEPS and self.finding != Finding.REPEATED_ROW

    @property
    def conclusive(self) -> bool:
        return self.doubt not in (Doubt.NO_STEPS, Doubt.TOO_SHORT)

    @property
    def mistake(self) -> Mistake | None:
        return self.explanation if isinstance(self.explanation, Mistake) else None

    @property
    def finding(self) -> Finding | None:
        return self.explanation if isinstance(self.explanation, Finding) else None
