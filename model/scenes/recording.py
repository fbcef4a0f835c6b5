"""Turns what an author has changed on screen into the steps of a scene."""

from dataclasses import replace

from model.problem import Problem
from model.scenes.scene import MAX_STEPS, Scene, SceneCause, Step, changes, values_in

# Fields of the view that mean something only with each other.
_TOGETHER = ({"large", "beside"}, {"bounds", "bounds_of"})


def step_between(before: Scene, after: Scene) -> Step:
    was, now = before.view.hidden, after.view.hidden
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


def _split(scene: Scene) -> tuple[tuple[Step, ...], tuple[Step, ...]]:
    return scene.steps[: scene.step], scene.steps[scene.step :]
