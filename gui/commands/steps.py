"""Commands with which an author gives a scene steps and marks."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.panels.mark_placer import MarkPlacer
from gui.panels.stage import Stage
from gui.state.lab import Lab
from gui.style.theme import Theme
from gui.widgets.actions import Command
from gui.words.language import tr
from gui.words.steps import step_summary
from model.scenes.document import Document
from model.scenes.step import Step


def add_step(lab: Lab) -> None:
    step = lab.session.document.new_step
    lab.change_document(Document.with_step_added)
    text = tr("Step {number}: {changes}. Page Up takes it back, and Edit scene gives it a sentence.")
    lab.offer_undo(text.format(number=lab.scene.step, changes=step_summary(step, lab.scene)))


def step_commands(theme: Theme, lab: Lab, window: QWidget) -> dict[str, Command]:
    def add_mark() -> None:
        MarkPlacer(theme, lab, next(stage for stage in window.findChildren(Stage) if stage.isVisible()))

    return {
        "add_step": Command(
            tr("Add the change as a step"),
            tr("In a scene, change the picture and then choose this. Page Down will make the same change."),
            partial(add_step, lab),
            ("Ctrl+Shift+K",),
            short=tr("Add step"),
            enabled=lambda: lab.session.document.new_step != Step(),
        ),
        "add_mark": Command(
            tr("Add or remove a mark"),
            tr("Highlight a point, a row of a table or a spot in a plot, and give it a label with an arrow."),
            add_mark,
            ("Shift+M",),
        ),
        "remove_marks": Command(
            tr("Remove all marks"),
            tr("Take the highlights and the labels off the picture."),
            partial(lab.change_scene, lambda scene: scene.with_view(marks=())),
            enabled=lambda: bool(lab.scene.view.marks),
        ),
    }
