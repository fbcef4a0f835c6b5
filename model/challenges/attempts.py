"""From the experiment on screen to an attempt, and back. Only what the goal unlocks goes either way."""

from dataclasses import replace

import numpy as np

from model.challenges.goal import Attempt, Goal, Unlockable
from model.data.points import Points
from model.data.samples import generating_draw, redrawn
from model.experiment import Experiment

_SETTINGS: dict[Unlockable, tuple[str, ...]] = {
    "optimizer": ("optimizer", "alpha"),
    "terms": ("terms_off", "inputs_off"),
    "line": ("typed", "start"),
    "theta": ("typed", "start"),
    "count": (),
    "points": (),
    "case": (),
}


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
    points = start.points
    draw = generating_draw(points)
    if draw and attempt.count not in (None, draw.count) and "count" in goal.unlocked:
        points = redrawn(replace(draw, count=attempt.count or 0)).reshuffled(start.settings.seed)
    if attempt.added and "points" in goal.unlocked:
        rows = np.array(attempt.added)
        points = points.added(rows[:, :-1], rows[:, -1])
    experiment = start if points is start.points else start.with_points(points)
    if attempt.settings is None:
        return experiment
    return experiment.with_settings(**{name: getattr(attempt.settings, name) for name in unlocked_settings(goal)})


def is_allowed(goal: Goal, start: Experiment, now: Experiment) -> bool:
    """Whether `now` differs from the prepared experiment only in what is unlocked."""
    if (now.points.inputs, now.points.classes) != (start.points.inputs, start.points.classes):
        return False
    allowed = attempted(goal, start, attempt_of(goal, start, now))
    return allowed.settings == now.settings and _equal(allowed.points, now.points) and _equal(allowed.test, now.test)


def _equal(one: Points | None, other: Points | None) -> bool:
    if one is other or one is None or other is None:
        return one is other
    return np.array_equal(one.x, other.x) and np.array_equal(one.target, other.target)
