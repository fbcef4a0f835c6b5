"""Where an author writes a scene's words and formulas, and lists what the clicker reveals."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from gui.dialogs.prompts import Dialog
from gui.style.theme import Theme
from gui.widgets.formula import Formula, formula_problem
from gui.widgets.inputs import Dropdown, described
from gui.widgets.layout import column, show
from gui.widgets.text import label
from gui.words.language import lesson_text, tr
from gui.words.scenes import part_names
from model.scenes.scene import MAX_FORMULAS, Part, Scene

_TYPING_PAUSE = 300  # ms before the formula is typeset


class SceneEditor(Dialog):
    def __init__(self, parent: QWidget, theme: Theme, scene: Scene, number: int) -> None:
        super().__init__(parent, tr("Scene {number}").format(number=number))
        self._reveals: list[Part] = [part for part in scene.reveals if part != "answer"]
        self.title, self.prompt, self.answer = (
            QLineEdit(lesson_text(text)) for text in (scene.title, scene.prompt, scene.answer)
        )
        self.answer.setPlaceholderText(tr("It appears with the last reveal."))
        self.caption = _lines(lesson_text(scene.caption), tr("One or two sentences fit a projector."))
        self.formulas = _lines("\n".join(scene.formulas), tr("LaTeX, one formula on each line."))
        self.preview, self.trouble = Formula(theme, 18), label(style="trouble", wrap=True)
        self.only_text = QCheckBox(tr("Show only the text and the formulas"))
        self.only_text.setChecked(scene.view.large == "text")
        self.steps = [Dropdown(24) for _ in get_args(Part)[1:]]
        for index, box in enumerate(self.steps):
            name = tr("Reveal {number}").format(number=index + 1)
            described(box, name, tr("This is hidden when the scene opens. Page Down reveals it."))
            box.chosen.connect(lambda part, index=index: self._choose(index, part))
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
        form.insertRow(3, "", column(self.preview, self.trouble, self.only_text))
        form.addRow(tr("Reveal in turn"), column(*self.steps))
        self.fill(form)
        self.preview.setFixedHeight(theme.px(64))
        if layout := self.layout():
            layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)  # it grows with each further reveal
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(self._typeset)
        for signal in (self.formulas.textChanged, self.formulas.cursorPositionChanged):
            signal.connect(self._check)
        self._offer()
        self._check()

    def _sources(self) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, self.formulas.toPlainText().splitlines())))

    def _check(self) -> None:
        sources = self._sources()
        trouble = tr("A scene can have {limit} formulas.").format(limit=MAX_FORMULAS) * (len(sources) > MAX_FORMULAS)
        trouble = trouble or next(filter(None, map(formula_problem, sources)), "")
        self.trouble.setText(trouble)
        show(self.trouble, bool(trouble))
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not trouble)
        self._pause.start()

    def _typeset(self) -> None:
        source = self.formulas.textCursor().block().text().strip() if self.trouble.isHidden() else ""
        self.preview.set_latex(source)
        show(self.preview, bool(source))

    def _choose(self, index: int, part: Part | None) -> None:
        self._reveals[index : index + 1] = [part] if part else []
        self._reveals = list(dict.fromkeys(self._reveals))
        self._offer()

    def _offer(self) -> None:
        names = {None: tr("nothing")} | {part: name for part, name in part_names().items() if part != "answer"}
        for index, box in enumerate(self.steps):
            show(box, index <= len(self._reveals))
            box.offer(names, self._reveals[index] if index < len(self._reveals) else None)

    def revision(self) -> Callable[[Scene], Scene]:
        """What was written, as a change to a scene. An answer with nothing else to reveal is revealed by itself."""
        prompt, answer, only_text = self.prompt.text().strip(), self.answer.text().strip(), self.only_text.isChecked()
        title, caption = self.title.text().strip() or self.windowTitle(), self.caption.toPlainText().strip()
        alone: tuple[Part, ...] = ("answer",) if answer else ()
        formulas, reveals = self._sources(), tuple(self._reveals) or alone

        def revise(scene: Scene) -> Scene:
            if only_text != (scene.view.large == "text"):
                scene = scene.with_view(large="text" if only_text else "canvas", beside=None if only_text else "cost")
            scene = replace(scene.revealed(), title=title, caption=caption, prompt=prompt, answer=answer)
            return replace(scene, formulas=formulas, reveals=reveals).unrevealed()

        return revise


def _lines(text: str, hint: str) -> QPlainTextEdit:
    field = QPlainTextEdit(tabChangesFocus=True, plainText=text, placeholderText=hint)
    field.setMinimumWidth(480)
    field.setFixedHeight(66)
    return field


def edit_scene(
    parent: QWidget, theme: Theme, scene: Scene, number: int, accept: Callable[[Callable[[Scene], Scene]], None]
) -> None:
    dialog = SceneEditor(parent, theme, scene, number)
    dialog.accepted.connect(lambda: accept(dialog.revision()))
    dialog.open()
    dialog.title.setFocus()
    dialog.title.selectAll()
