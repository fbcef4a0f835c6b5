"""What a scene must satisfy to be opened from a file."""

from model.challenges.goal import MAX_CHOICES
from model.challenges.measures import MEASURES
from model.data.points import MAX_VALUE, Points
from model.scenes.point_sets import require
from model.scenes.scene import MAX_FORMULAS, MAX_MARKS, MAX_PINS, Scene
from model.scenes.view import Mark
from model.views.bounds import Bounds, drawable

_FARTHEST_LABEL = 10_000  # pixels from what it points to


def check_steps(scene: Scene) -> None:
    """Checks that every picture which the clicker can reach is one that could be saved."""
    _check_scene(scene)
    for by in (-1, 1):
        reached: Scene | None = scene
        while reached and (reached := reached.with_reveal(by)):
            _check_scene(reached)


def _check_scene(scene: Scene) -> None:
    points = scene.points
    view = scene.view
    test = scene.experiment.test
    count = len(points.inputs)
    require(scene.shelved is None or scene.shelved.task != points.task, "shelved")
    if test is not None:
        alike = (test.task, test.inputs, test.classes) == (points.task, points.inputs, points.classes)
        require(alike and len(test) > 0, "test")
    require(len(scene.pins) <= MAX_PINS, "pins")
    require(len(scene.formulas) <= MAX_FORMULAS, "formulas")
    require(view.large != view.beside, "beside")
    for settings in (each.settings for each in (scene.experiment, *scene.pinned)):
        require(_distinct_below(settings.inputs_off, count), "inputs_off")
        for row in settings.typed:
            require(len(row.terms) == len(row.weights) and len(row.centre) == len(row.spread) in (0, count), "typed")
    require(scene.settings.user_run is None and sum(bool(pin.user_run) for pin in scene.pins) <= 1, "user_run")
    if scene.user_run is not None:
        require(len(widths := {*map(len, scene.user_run.rows)}) == 1 and 0 not in widths, "user_run")
    require(valid_bounds(view.bounds), "bounds")
    require(len(view.marks) <= MAX_MARKS and all(map(_is_placed, view.marks)), "marks")
    numbers = (view.playhead or 0, view.classifier or 0, view.fresh, *(view.landscape or ()))
    require(all(0 <= number < 2**31 for number in numbers), "view")
    require(len(view.slice_inputs) <= 2 and _distinct_below(view.slice_inputs, count), "slice_inputs")
    require(not view.slice_at or _is_row(view.slice_at, points), "slice_at")
    require(view.case is None or _is_row(view.case, points), "case")


def check_goal(scene: Scene) -> None:
    goal = scene.goal
    require(goal is not None or not scene.attempts, "attempts")
    if goal is not None:
        require(len(goal.choices) <= MAX_CHOICES, "choices")
        require([bool(goal.choices), goal.guessed, bool(goal.unlocked)].count(True) == 1, "goal")
        require(bool(goal.choices) != bool(goal.conditions), "conditions")
        require(goal.measures <= MEASURES.keys(), "measure")


def _is_placed(mark: Mark) -> bool:
    in_range = all(0 <= number < 2**31 for number in (mark.place, mark.row or 0))
    return in_range and max(map(abs, mark.offset)) <= _FARTHEST_LABEL and (mark.row is None) != (mark.at is None)


def _distinct_below(indices: tuple[int, ...], count: int) -> bool:
    return len(set(indices) & set(range(count))) == len(indices)


def _is_row(values: tuple[float, ...], points: Points) -> bool:
    return len(values) == len(points.inputs) and all(
        value in range(len(each.levels)) if each.nominal else abs(value) <= MAX_VALUE
        for value, each in zip(values, points.inputs, strict=True)
    )


def valid_bounds(bounds: Bounds | None) -> bool:
    return bounds is None or drawable(bounds)
