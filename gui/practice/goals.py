"""The parts of a challenge's goal: conditions, replies, choices, guesses and solutions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from numpy.random import Generator

from model.challenges.goal import Attempt, Choice, Condition, Goal, Reply
from model.data.points import Points
from model.experiment import Experiment


def at_least(measure: str, low: float) -> Condition:
    return Condition(measure, low=float(low))


def at_most(measure: str, high: float) -> Condition:
    return Condition(measure, high=float(high))


def near(measure: str, value: float, tolerance: float) -> Condition:
    return Condition(measure, float(value - tolerance), float(value + tolerance))


def reaches(measure: str, score: float, points: Points) -> Condition:
    """Holds for whatever is shown as this score or a higher one."""
    return at_least(measure, score - (0.005 if points.classes else 0.0005))


def missed(text: str, *when: Condition) -> Reply:
    return Reply(text, when)


def met(text: str) -> Reply:
    return Reply(text, met=True)


def choosing(choices: Sequence[tuple[str, str]], right: int, hint: str) -> Goal:
    """Each choice is a text and its reply."""
    made = tuple(Choice(text, reply, index == right) for index, (text, reply) in enumerate(choices))
    return Goal(made, hint=hint, solution=Attempt(choice=right))


def shuffled(random: Generator, goal: Goal) -> Goal:
    """For choices that have no order of their own."""
    choices = tuple(goal.choices[index] for index in random.permutation(len(goal.choices)).tolist())
    return replace(goal, choices=choices, solution=Attempt(choice=[each.right for each in choices].index(True)))


def guessing(right: float, tolerance: float, slips: Sequence[tuple[float, str]], hint: str) -> Goal:
    """Each slip is the number that a usual mistake gives, and its reply."""
    return Goal(
        conditions=(near("guess", right, tolerance),),
        replies=tuple(missed(text, near("guess", value, tolerance)) for value, text in slips),
        hint=hint,
        solution=Attempt(guess=float(right)),
    )


def setting(experiment: Experiment, **settings: Any) -> Attempt:
    """The attempt that changes these settings."""
    return Attempt(settings=experiment.with_settings(**settings).settings)
