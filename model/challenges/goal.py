"""What a student is asked to do, and what they did. All of it is data in the .logit file."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal

from model.settings import Settings, TypedTheta

# What a goal can let the student change. All but the last six are the settings of those names.
Unlockable = Literal[
    "degree", "lam", "penalty", "penalised", "scaling", "optimizer", "alpha", "batch_size", "decay", "iterations",
    "threshold", "terms", "line", "theta", "count", "points", "case",
]  # fmt: skip
PLACEHOLDER = re.compile(r"\{(\w+)\}")  # in a reply, {fresh} stands for that measure of the attempt
MAX_CHOICES = 4
MAX_ATTEMPTS = 200  # that a scene keeps


@dataclass(frozen=True)
class Condition:
    measure: str  # a key of MEASURES
    low: float | None = None
    high: float | None = None

    def holds(self, value: float) -> bool:
        """A number that cannot be worked out is NaN, and meets no limit."""
        return (self.low is None or value >= self.low) and (self.high is None or value <= self.high)


@dataclass(frozen=True)
class Reply:
    """What is said of an attempt for which all these conditions hold."""

    text: str
    when: tuple[Condition, ...] = ()
    met: bool = False  # it is for an attempt that meets the goal, and not for one that misses it


@dataclass(frozen=True)
class Choice:
    text: str
    reply: str = ""
    right: bool = False


@dataclass(frozen=True)
class Attempt:
    """Only the parts that the goal asks for or unlocks count."""

    choice: int | None = None
    guess: float | None = None
    settings: Settings | None = None
    count: int | None = None  # the sample is drawn again with this many points
    added: tuple[tuple[float, ...], ...] = ()  # new points: their inputs, and then their class or their y
    case: tuple[float, ...] | None = None
    shown: bool = False  # it is the solution, which the student asked to see


@dataclass(frozen=True)
class Goal:
    """The student picks one of the `choices`, or guesses a number, or changes what is `unlocked`."""

    choices: tuple[Choice, ...] = ()
    unlocked: tuple[Unlockable, ...] = ()
    conditions: tuple[Condition, ...] = ()  # all must hold. A guess is the measure "guess"
    replies: tuple[Reply, ...] = ()  # the first that applies is said
    unit: str = ""  # of a guess
    hint: str = ""
    solution: Attempt | None = None
    once: bool = False  # the first attempt shows the answer, as it always does for a choice or a guess
    target: tuple[TypedTheta, ...] = ()  # a model that the student is to match
    prices: tuple[float, float] = (1.0, 1.0)  # of a miss and of a false alarm, in the measure "bill"
    kind: str = ""  # of Practice, with the seed that it was drawn from
    seed: int = 0

    @property
    def guessed(self) -> bool:
        return any(condition.measure == "guess" for condition in self.conditions)

    @property
    def repeatable(self) -> bool:
        return bool(self.unlocked) and not self.once

    @property
    def words(self) -> tuple[str, ...]:
        choices = (text for choice in self.choices for text in (choice.text, choice.reply))
        return *choices, *(reply.text for reply in self.replies), self.unit, self.hint

    @property
    def measures(self) -> set[str]:
        """Those that the conditions and the replies test."""
        tested = (*self.conditions, *(condition for reply in self.replies for condition in reply.when))
        return {condition.measure for condition in tested}
