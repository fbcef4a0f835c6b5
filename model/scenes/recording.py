"""Turns what an author has changed on screen into the steps of a scene, and keeps them true of its points."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto

import numpy as np

from model.data.points import Points
from model.problem import Problem
from model.scenes.scene import MAX_STEPS, Scene, SceneCause
from model.scenes.step import Step, changes, values_in
from model.scenes.view import Mark


class StepCause(Enum):
    OTHER_POINTS = auto()


# Fields of the view that mean something only with each other.
_TOGETHER = ({"large", "beside"}, {"bounds", "bounds_of"})


def step_between(before: Scene, after: Scene) -> Step:
    was = before.view.hidden
    now = after.view.hidden
    names = changes(before.view, after.view).keys() - {"hidden", "best_by_hand"}
    names = names.union(*(pair for pair in _TOGETHER if pair & names))
    return Step.of(
        changes(before.settings, after.settings),
        {name: getattr(after.view, name) for name in names},
        show=tuple(part for part in was if part not in now),
        hide=tuple(part for part in now if part not in was),
        pins=None if before.pins == after.pins else after.pins,
    )


def with_step(scene: Scene, step: Step) -> Scene:
    """Takes it as a new step, after those that have been taken. A step that only waited for the answer gives way."""
    earlier, later = ([each for each in part if each != Step()] for part in _split(scene))
    if len(earlier) + len(later) >= MAX_STEPS:
        raise Problem(SceneCause.TOO_MANY_STEPS, limit=MAX_STEPS)
    return scene.with_steps((*earlier, step, *later)).at_step(len(earlier) + 1)


def kept(scene: Scene) -> Scene:
    """The scene at its opening. A value that a step has set, and that has been changed since, goes into that step."""
    steps = list(scene.steps)
    while (earlier := scene.with_reveal(-1)) is not None:
        step = steps[earlier.step]
        steps[earlier.step] = replace(
            step,
            settings=tuple(values_in(scene.settings, step.settings).items()),
            view=tuple(values_in(scene.view, step.view).items()),
            pins=None if step.pins is None else scene.pins,
        )
        scene = earlier
    return scene.with_steps(tuple(steps)) if steps else scene


def with_points_edited(scene: Scene, points: Points) -> Scene:
    """Puts edited points into the scene. Erasing one renumbers those after it, so their marks follow them."""
    old = scene.points
    scene = scene.with_experiment(scene.experiment.with_points(points))
    if len(points) >= len(old):
        return scene

    def followed(marks: tuple[Mark, ...]) -> Iterator[Mark]:
        for mark in marks:
            if mark.tab != "canvas" or mark.row is None:
                yield mark
            elif mark.row < len(old):
                same = (points.x == old.x[mark.row]).all(axis=1) & (points.target == old.target[mark.row])
                yield from (replace(mark, row=int(row)) for row in np.flatnonzero(same)[:1])

    def following(step: Step) -> Step:
        view = tuple((name, tuple(followed(value)) if name == "marks" else value) for name, value in step.view)
        return replace(step, view=view)

    scene = replace(scene, steps=tuple(map(following, scene.steps)), undo=tuple(map(following, scene.undo)))
    return scene.with_view(marks=tuple(followed(scene.view.marks)))


def _split(scene: Scene) -> tuple[tuple[Step, ...], tuple[Step, ...]]:
    return scene.steps[: scene.step], scene.steps[scene.step :]
