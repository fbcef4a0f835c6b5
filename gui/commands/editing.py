"""Commands that change the points, the classes and the pins."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count

from PySide6.QtWidgets import QLineEdit, QWidget

from gui.dialogs.prompts import ask_text
from gui.state.lab import Lab, Tool
from gui.state.session import Session
from gui.widgets.actions import Command
from gui.words.language import tr
from gui.words.names import sample_names, task_names
from gui.words.tips import setting_tips
from model.data.points import MAX_CLASSES, Points, Task
from model.data.samples import draw_points, generating_draw
from model.problem import Problem
from model.scenes.scene import MAX_PINS, Scene, SceneCause
from model.validation.comparison import examples_beside
from model.views.projection import is_wide


def editing_commands(lab: Lab, window: QWidget) -> dict[str, Command]:
    fresh_draws = count(1)

    def classifying() -> bool:
        return bool(lab.scene.points.classes)

    def placing() -> bool:
        return not is_wide(lab.scene.points)

    def generated() -> bool:
        return generating_draw(lab.scene.points) is not None

    def tool(name: Tool, text: str, tip: str, key: str) -> Command:
        return Command(text, tip, partial(lab.choose_tool, name), (key,), name, checked=lambda: lab.tool == name)

    def task(name: Task, text: str) -> Command:
        switch = partial(lab.change_scene, lambda scene: scene.with_task(name))
        return Command(text, setting_tips()["task"], switch, checked=lambda: lab.scene.points.task == name)

    def add_class() -> None:
        label = len(lab.scene.points.classes)
        lab.change_points(Points.with_new_class)
        lab.choose_class(label)

    def rename_class() -> None:
        label = lab.label

        def rename(name: str) -> None:
            lab.change_points(lambda points: points.with_class_renamed(label, name))

        field = QLineEdit(lab.scene.points.classes[label], maxLength=200)
        ask_text(window, tr("Rename class"), tr("Name"), field, rename)

    def new_draw() -> None:
        if draw := generating_draw(lab.scene.points):
            lab.load(draw_points(replace(draw, seed=draw.seed + 1)))

    def toggle_fresh() -> None:
        lab.set_view(fresh=0 if lab.scene.view.fresh else next(fresh_draws))

    return {
        "undo": Command(
            tr("Undo"),
            tr("Take back the last change to points or settings."),
            partial(lab.perform, Session.undo),
            ("Ctrl+Z",),
            "undo",
            enabled=lambda: lab.session.can_undo,
        ),
        "redo": Command(
            tr("Redo"),
            tr("Make the change again."),
            partial(lab.perform, Session.redo),
            ("Ctrl+Shift+Z", "Ctrl+Y"),
            "redo",
            enabled=lambda: lab.session.can_redo,
        ),
        "place": tool(
            "place",
            tr("Place and drag"),
            tr(
                "Click to place a point, and right-click for the other class. Drag a point to move it, or the "
                "background to pan."
            ),
            "P",
        ),
        "spray": replace(tool("spray", tr("Spray"), tr("Drag to spray many points."), "B"), enabled=placing),
        "erase": tool("erase", tr("Erase"), tr("Drag over points to remove them."), "E"),
        "clear": Command(
            tr("Clear points"),
            tr("Remove every point. Undo brings them back."),
            partial(lab.change_scene, Scene.cleared),
            ("Ctrl+Del", "Ctrl+Backspace"),
            "clear",
            enabled=lambda: len(lab.scene.points) > 0,
        ),
        "add_class": Command(
            tr("Add class"),
            tr("Add a class. With three or more, you can choose one-vs-rest or softmax."),
            add_class,
            ("Ctrl+Shift+A",),
            "add",
            enabled=lambda: classifying() and placing(),
        ),
        "rename_class": Command(
            tr("Rename class…"), tr("Rename the chosen class."), rename_class, ("F2", "Ctrl+E"), enabled=classifying
        ),
        "remove_class": Command(
            tr("Remove class"),
            tr("Remove the chosen class and its points."),
            lambda: lab.change_points(lambda points: points.without_class(lab.label)),
            enabled=classifying,
        ),
        **{
            f"class{label}": Command(
                tr("Class {name}").format(name=label), "", partial(lab.choose_class, label), (str(label),)
            )
            for label in range(MAX_CLASSES)
        },
        **{name: task(name, text) for name, text in task_names().items()},
        "testset": Command(
            "testSet",
            tr(
                "Our own draw in the format and shape of testSet.txt from Machine Learning in Action. The book’s "
                "file may not be redistributed: open your copy to get the book’s digits."
            ),
            partial(lab.load_sample, "testset"),
            ("Ctrl+T",),
            "table",
        ),
        "samples": Command(tr("Samples"), setting_tips()["data"]),
        "new_draw": Command(
            tr("New draw"),
            tr("Other points from the same source. An overfit boundary changes a lot."),
            new_draw,
            ("N",),
            enabled=generated,
        ),
        "fresh": Command(
            tr("Fresh points"),
            tr("Scatter 300 new points from the same source, and score the model on them."),
            toggle_fresh,
            ("F",),
            checked=lambda: lab.scene.view.fresh > 0,
            enabled=generated,
        ),
        "pin": Command(
            tr("Pin this run"),
            tr("Keep these settings on screen, then change something and compare."),
            partial(lab.change_scene, Scene.with_pin),
            ("K",),
            "pin",
            tr("Pin"),
        ),
        "unpin": Command(
            tr("Remove all pins"),
            tr("Show only the current run."),
            partial(lab.change_scene, lambda scene: replace(scene, pins=()).with_view(side_by_side=False)),
            ("Shift+K",),
            enabled=lambda: bool(lab.scene.pins),
        ),
        "compare": Command(
            tr("Compare three"),
            tr("Show a stiff, a good and a very flexible model side by side. Your settings and pins stay."),
            partial(_compare_three, lab),
            enabled=lambda: lab.snapshot.sweep is not None and lab.snapshot.sweep.progress == 1,
        ),
    }


def sample_entries(lab: Lab) -> Iterator[tuple[str, Callable[[], object]]]:
    return ((text, partial(lab.load_sample, name)) for name, text in sample_names().items())


def _compare_three(lab: Lab) -> None:
    if (sweep := lab.snapshot.sweep) is None or sweep.progress < 1:
        return
    # The verdict is on the end of the run, which is what will be shown.
    verdict = replace(lab.snapshot, scene=lab.scene.with_view(playhead=None), playing_at=None).verdict

    def comparing(scene: Scene) -> Scene:
        own = tuple(pin for pin in scene.pins if not pin.example)
        pins = (*own, *examples_beside(scene.settings, verdict, sweep))
        if len(pins) > MAX_PINS:
            raise Problem(SceneCause.TOO_MANY_PINS, limit=MAX_PINS)
        return replace(scene, pins=pins).with_view(side_by_side=True, playhead=None)

    lab.change_scene(comparing)
