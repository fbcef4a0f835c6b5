"""Gives steps to a scene of version 1, 2 or 3.

Those versions listed the parts to reveal. Before them, the clicker went through the lines of an open derivation.
"""

from dataclasses import replace

from model.scenes.point_sets import require
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.scenes.view import Part

_DERIVATION_LINES = {"classify": 7, "regress": 6}  # and one more with a penalty


def with_steps(scene: Scene, reveals: tuple[Part, ...], explored: bool) -> Scene:
    """Turns reveals into steps. A draft's explored scene stays at the reveal that it had reached."""
    require(len(set(reveals)) == len(reveals), "reveals")
    view = scene.view
    steps = []
    if view.maths == "derivation" and "maths" in (view.large, view.beside) and any(scene.words):
        last = _DERIVATION_LINES[scene.points.task] + (scene.settings.lam > 0)
        steps += [Step.of(view={"derived": line}) for line in range(max(view.derived, 1) + 1, last + 1)]
    steps += [Step() if part == "answer" else Step.revealing(part, scene.settings) for part in reveals]
    reached = next((index for index, part in enumerate(reveals) if part in view.hidden), len(reveals))
    hidden = tuple(part for part in view.hidden if part != "answer" or part not in reveals)
    scene = replace(scene.with_view(hidden=hidden), steps=tuple(steps))
    if not (explored and reached):
        return scene
    # What is on screen stays as it is, so there is only hiding to be undone.
    taken = steps[: len(steps) - len(reveals) + reached]
    return replace(scene, undo=tuple(Step(hide=step.show) for step in taken))
