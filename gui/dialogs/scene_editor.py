"""Where an author writes a scene's words and formulas, and arranges its steps.

What is typed goes into the scene at each pause, as one step of Undo. So Esc, a quit and a crash all keep it.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QPlainTextEdit, QTabWidget, QWidget

from gui.dialogs.goal_form import GoalForm, with_goal
from gui.dialogs.prompts import Dialog
from gui.dialogs.slide_preview import SlidePreview
from gui.dialogs.step_list import StepList
from gui.state.lab import Lab
from gui.style.theme import Theme
from gui.widgets.layout import column, holding, row, show
from gui.widgets.text import label
from gui.widgets.typesetting import formula_problem
from gui.words.language import lesson_text, tr
from model.experiment import same_columns
from model.scenes.document import Document
from model.scenes.scene import MAX_FORMULAS, Scene

_TYPING_PAUSE = 300  # ms before the scene is changed and its slide is drawn


class SceneEditor(Dialog):
    def __init__(self, parent: QWidget, theme: Theme, lab: Lab, first: Callable[[Document], Document]) -> None:
        """`first` gives the document whose current scene is to be written, which may be a new one."""
        document = first(lab.session.document)
        super().__init__(parent, tr("Scene {number}").format(number=document.index + 1))
        scene = document.scene
        self._lab = lab
        self._first = first
        self._gesture = object()
        self.title, self.prompt, self.answer = (
            QLineEdit(lesson_text(text)) for text in (scene.title, scene.prompt, scene.answer)
        )
        self.answer.setPlaceholderText(tr("It appears with the last step."))
        self.caption = _lines(
            lesson_text(scene.caption), tr("One or two sentences fit a projector. Write maths as $x^2$.")
        )
        self.formulas = _lines("\n".join(scene.formulas), tr("LaTeX, one formula on each line."))
        self._start = scene
        self.preview = SlidePreview(lab, scene)
        self.preview.changed.connect(self._check)
        self.trouble = label(style="trouble", wrap=True)
        self.only_text = QCheckBox(tr("Show only the text and the formulas"))
        self.only_text.setChecked(scene.view.large == "text")
        self.steps = StepList(theme, document.scenes[document.index])
        self.steps.changed.connect(self._check)
        self.goal = GoalForm(lab, document.scenes[document.index])
        self.goal.changed.connect(self._check)
        self.finished.connect(lambda: lab.ask_for_form([]))
        form = QFormLayout()
        for name, field in (
            (tr("Title"), self.title),
            (tr("Caption"), self.caption),
            (tr("Formulas"), self.formulas),
            (tr("Question"), self.prompt),
            (tr("Answer"), self.answer),
        ):
            field.setAccessibleName(name)
            form.addRow(name, field)
        form.insertRow(3, "", column(self.trouble, self.only_text))
        form.addRow(tr("Steps"), self.steps)
        self.pages = QTabWidget()
        self.pages.addTab(holding(form), tr("Words and steps"))
        self.pages.addTab(holding(column(self.goal, None, margins=(9, 9, 9, 9))), tr("Goal"))
        self.fill(row(self.pages, self.preview, gap=14))
        if layout := self.layout():
            layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)  # it grows with each further step
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(self._write_if_changed)
        self._pause.timeout.connect(self._show_preview)
        for changed in (self.title, self.caption, self.formulas, self.prompt, self.answer):
            changed.textChanged.connect(self._check)
        self.only_text.toggled.connect(self._check)
        self.cancel.setText(tr("Discard changes"))
        self.buttons.rejected.disconnect()
        self.buttons.rejected.connect(self._discard)
        self._check()
        self._written = self._at_first = self._entries()

    def open(self) -> None:
        super().open()
        self.title.setFocus()
        self.title.selectAll()

    def accept(self) -> None:
        self._write()
        super().accept()

    def reject(self) -> None:
        """Keeps what was typed: this is Esc, or the form's window being closed."""
        self._write_if_changed()
        if self._written != self._at_first:
            self._lab.offer_undo(tr("What you wrote is now in the scene."))
        super().reject()

    def _discard(self) -> None:
        self._write_if_changed()  # so that Redo brings back all of it
        self._lab.perform(lambda session: session.take_back(self._gesture))
        super().reject()

    def _write_if_changed(self) -> None:
        if self._entries() != self._written:
            self._write()

    def _write(self) -> None:
        # A new goal must not take the editor from its author.
        self._lab.in_editor |= self._lab.has_tools and self.goal.goal is not None
        self._written = self._entries()
        with self._lab.editing() as session:
            session.take_back(self._gesture)
            session.edit(self._first(session.document).revised(self._revised), self._gesture)

    def _sources(self) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, self.formulas.toPlainText().splitlines())))

    def _check(self) -> None:
        sources = self._sources()
        trouble = tr("A scene can have {limit} formulas.").format(limit=MAX_FORMULAS) * (len(sources) > MAX_FORMULAS)
        trouble = trouble or next(filter(None, map(formula_problem, sources)), "")
        self.trouble.setText(trouble)
        show(self.trouble, bool(trouble))
        self.ok.setEnabled(not (trouble or self.goal.trouble.text()))
        self._pause.start()

    def _show_preview(self) -> None:
        self.preview.show_scene(self._revised(self._start))

    def _entries(self) -> tuple[dict[str, Any], bool]:
        """Gives the scene's fields, and whether it is only text."""
        sources = self._sources()
        surplus = " ".join(sources[MAX_FORMULAS - 1 :])  # lines beyond the limit share the last place
        answer = self.answer.text().strip()
        fields = {
            "title": self.title.text().strip() or self.windowTitle(),
            "caption": self.caption.toPlainText().strip(),
            "prompt": self.prompt.text().strip(),
            "answer": answer,
            "formulas": (*sources[: MAX_FORMULAS - 1], *filter(None, [surplus])),
            "steps": self.steps.steps(answer),
            "goal": self.goal.goal,
            "readouts": self.preview.readouts,
        }
        return fields, self.only_text.isChecked()

    def _revised(self, scene: Scene) -> Scene:
        fields, only_text = self._entries()
        if only_text != (scene.view.large == "text"):
            scene = scene.with_view(large="text" if only_text else "canvas", beside=None if only_text else "cost")
        scene = scene.with_view(readouts=fields.pop("readouts"))
        goal = fields.pop("goal")
        if not same_columns(self.steps.points, scene.points):  # other data is being tried in the scene
            fields["steps"] = tuple(step.for_other_data(False) for step in fields["steps"])
        return with_goal(replace(scene.with_steps(fields["steps"]).at_step(scene.step), **fields), goal)


def _lines(text: str, hint: str) -> QPlainTextEdit:
    field = QPlainTextEdit(tabChangesFocus=True, plainText=text, placeholderText=hint)
    field.setMinimumWidth(440)
    field.setFixedHeight(66)
    return field
