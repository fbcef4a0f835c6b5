"""From the experiment on screen to an attempt, and back. Only what the goal unlocks goes either way."""

from dataclasses import replace
from enum import Enum, auto
from typing import get_args

import numpy as np

from model.challenges.goal import Attempt, Goal, Unlockable
from model.data.points import MAX_VALUE, Points
from model.data.samples import generating_draw, redrawn
from model.experiment import Experiment
from model.optimizers import OPTIMIZERS
from model.penalties import PENALTIES
from model.problem import Problem
from model.views.projection import is_wide

_SETTINGS: dict[Unlockable, tuple[str, ...]] = {
    "optimizer": ("optimizer", "alpha"),
    "terms": ("terms_off", "inputs_off"),
    "line": ("typed", "start"),
    "theta": ("typed", "start"),
    "count": (),
    "points": (),
    "case": (),
}


class GoalCause(Enum):
    LOCKED = auto()
    OTHER_DATA = auto()


def unlockable(experiment: Experiment) -> list[Unlockable]:
    """What a student could change in this experiment."""
    points = experiment.points
    settings = experiment.settings
    optimizer = OPTIMIZERS[settings.optimizer]
    possible = {
        "alpha": optimizer.automatic_alpha is not None,
        "decay": optimizer.automatic_alpha is not None,
        "batch_size": optimizer.batched,
        "threshold": len(points.present) == 2,
        "line": settings.by_hand,
        "theta": settings.by_hand and len(points.present) <= 2,
        "count": generating_draw(points) is not None and not points.edited,
        "points": not is_wide(points),
        "case": not is_wide(points),
    }
    return [name for name in get_args(Unlockable) if possible.get(name, True)]


def with_count(experiment: Experiment, count: int) -> Experiment:
    """With its sample drawn again at this size."""
    draw = generating_draw(experiment.points)
    if draw is None or draw.count == count:
        return experiment
    return experiment.with_points(redrawn(replace(draw, count=count)).reshuffled(experiment.settings.seed))


def unlocked_settings(goal: Goal) -> list[str]:
    return [setting for name in goal.unlocked for setting in _SETTINGS.get(name, (name,))]


def attempt_of(goal: Goal, start: Experiment, now: Experiment, case: tuple[float, ...] | None = None) -> Attempt:
    draw = generating_draw(now.points)
    count = draw.count if draw and "count" in goal.unlocked else None
    rows = np.column_stack([now.points.x, now.points.target])[count or len(start.points) :]
    return Attempt(
        settings=now.settings if unlocked_settings(goal) else None,
        count=count,
        added=tuple(map(tuple, rows.tolist())) if "points" in goal.unlocked else (),
        case=case if "case" in goal.unlocked else None,
    )


def attempted(goal: Goal, start: Experiment, attempt: Attempt) -> Experiment:
    """The prepared experiment with the attempt's changes."""
    if not suits(attempt, start.points):
        raise Problem(GoalCause.OTHER_DATA)
    experiment = with_count(start, attempt.count) if attempt.count and "count" in goal.unlocked else start
    if attempt.added and "points" in goal.unlocked:
        rows = np.array(attempt.added)
        experiment = experiment.with_points(experiment.points.added(rows[:, :-1], rows[:, -1]))
    if attempt.settings is None:
        return experiment
    return experiment.with_settings(**{name: getattr(attempt.settings, name) for name in unlocked_settings(goal)})


def suits(attempt: Attempt, points: Points) -> bool:
    """An attempt outlives a change of its scene's data, and a file can hold anything."""
    count = len(points.inputs)
    rows = [*attempt.added, *([(*attempt.case, 0)] if attempt.case else [])]
    fitting = all(len(row) == count + 1 and max(map(abs, row)) <= MAX_VALUE for row in rows)
    fitting = fitting and all(row[-1] in range(len(points.classes)) for row in rows if points.classes)
    if (settings := attempt.settings) is not None:
        fitting &= settings.optimizer in OPTIMIZERS and settings.penalty in PENALTIES
        fitting &= {*settings.inputs_off} <= {*range(count)}
        fitting &= all(len(each.terms) == len(each.weights) for each in settings.typed)
        fitting &= all(len(each.centre) == len(each.spread) in (0, count) for each in settings.typed)
    return fitting


def is_allowed(goal: Goal, start: Experiment, now: Experiment) -> bool:
    """Whether `now` differs from the prepared experiment only in what is unlocked."""
    if (now.points.inputs, now.points.classes) != (start.points.inputs, start.points.classes):
        return False
    allowed = attempted(goal, start, attempt_of(goal, start, now))
    same_test = allowed.test.has_rows_of(now.test) if allowed.test and now.test else allowed.test is now.test
    return allowed.settings == now.settings and allowed.points.has_rows_of(now.points) and same_test
