"""Commands with which an author builds a lesson: scenes, steps and marks."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QWidget

from gui.panels.mark_placer import MarkPlacer
from gui.panels.stage import Stage
from gui.state.lab import Lab
from gui.style.theme import Theme
from gui.widgets.actions import Command
from gui.words.language import tr
from gui.words.names import setting_names
from gui.words.steps import step_summary
from model.problem import Problem
from model.scenes.document import Document
from model.scenes.step import Step
from model.scenes.view import Control


def scene_commands(theme: Theme, lab: Lab, window: QWidget) -> dict[str, Command]:
    only = tr("If any are ticked, this scene shows only those settings, and shows them when presenting too.")

    def document() -> Document:
        return lab.session.document

    def change(how: Callable[[Document], Document]) -> Callable[[], None]:
        return partial(lab.change_document, how)

    def move(text: str, tip: str, by: int, *keys: str) -> Command:
        swap = change(lambda now: now.with_scene_moved(by))
        return Command(text, tip, swap, keys, enabled=lambda: 0 <= document().index + by < len(document().scenes))

    def differs() -> bool:
        return document().differs

    def edit_words(first: Callable[[Document], Document]) -> None:
        from gui.dialogs.scene_editor import SceneEditor  # not needed for the first paint

        try:
            SceneEditor(window, theme, lab, first).open()
        except Problem as problem:  # before the author has typed anything
            lab.notices.show_problem(problem)

    def add_step() -> None:
        step = document().new_step
        lab.change_document(Document.with_step_added)
        text = tr("Step {number}: {changes}. Page Up takes it back, and Edit scene gives it a sentence.")
        lab.offer_undo(text.format(number=lab.scene.step, changes=step_summary(step, lab.scene)))

    def add_mark() -> None:
        MarkPlacer(theme, lab, next(stage for stage in window.findChildren(Stage) if stage.isVisible()))

    def control(name: Control) -> Command:
        def toggle(now: Document) -> Document:
            chosen = {*now.scene.view.controls} ^ {name}
            controls = tuple(each for each in get_args(Control) if each in chosen)
            return now.revised(lambda scene: scene.with_view(controls=controls))

        return Command(setting_names()[name], only, change(toggle), checked=lambda: name in lab.scene.view.controls)

    return {
        "add_step": Command(
            tr("Add the change as a step"),
            tr("In a scene, change the picture and then choose this. Page Down will make the same change."),
            add_step,
            ("Ctrl+Shift+K",),
            short=tr("Add step"),
            enabled=lambda: document().new_step != Step(),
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
        "reset_scene": Command(
            tr("Reset scene"),
            tr("Put this scene back as it was written."),
            change(Document.reset),
            ("Ctrl+R",),
            "reset",
            tr("Reset"),
            enabled=differs,
        ),
        "add_scene": Command(
            tr("Add as a scene…"),
            tr("Make what is on screen the next scene."),
            partial(edit_words, Document.with_scene_added),
            ("Ctrl+Shift+N",),
        ),
        "keep_scene": Command(
            tr("Keep changes to this scene"),
            tr("Make what is on screen the prepared scene, which is what Save writes."),
            change(Document.kept),
            ("Ctrl+K",),
            "tick",
            tr("Keep"),
            enabled=differs,
        ),
        "edit_caption": Command(
            tr("Edit scene…"),
            tr("Change this scene’s words and formulas, and its steps."),
            partial(edit_words, lambda now: now),
            ("Ctrl+Shift+E",),
            "edit",
            tr("Edit"),
        ),
        "earlier": move(
            tr("Move scene earlier"), tr("Swap it with the scene before."), -1, "Ctrl+Shift+PgUp", "Ctrl+Shift+Left"
        ),
        "later": move(
            tr("Move scene later"), tr("Swap it with the scene after."), 1, "Ctrl+Shift+PgDown", "Ctrl+Shift+Right"
        ),
        "delete_scene": Command(
            tr("Delete scene"),
            tr("Undo brings it back."),
            change(Document.without_scene),
            enabled=lambda: document().prepared,
        ),
        "controls": Command(tr("Show only these settings"), only),
        **{f"control_{name}": control(name) for name in get_args(Control)},
        "all_controls": Command(
            tr("Show all settings"),
            tr("This scene hides the settings that it does not need."),
            partial(lab.toggle, "all_controls"),
            checked=lambda: lab.all_controls,
            enabled=lambda: bool(lab.scene.view.controls),
        ),
    }
