"""The part of the scene form in which steps are seen, worded, put in order and removed."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QScrollArea, QWidget

from gui.style.theme import Theme
from gui.widgets.inputs import Dropdown, chip, described
from gui.widgets.layout import column, holding, row, show
from gui.widgets.text import Text, label, tip
from gui.words.language import lesson_text, tr
from gui.words.scenes import part_names
from gui.words.steps import step_summary
from model.scenes.scene import MAX_STEPS, Scene
from model.scenes.step import Step
from model.scenes.view import Part

_ROWS_IN_SIGHT = 4
_ROW_HEIGHT = 28


class StepList(QWidget):
    changed = Signal()

    def __init__(self, theme: Theme, scene: Scene) -> None:
        super().__init__()
        self._theme = theme
        self._scene = scene
        self.points = scene.points
        self._steps = [step for step in scene.steps if step != Step()]
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        help_text = tr("This is hidden when the scene opens. Page Down reveals it.")
        self._reveal = described(Dropdown(24), tr("Add a reveal"), help_text)
        self._reveal.chosen.connect(self._add)
        advice = label(tr("For any other step, change the picture and press Add step."), "hint", wrap=True)
        self.setLayout(column(self._scroll, self._reveal, advice))
        self._list()

    def steps(self, answer: str) -> tuple[Step, ...]:
        """Gives the steps. An answer needs a step to come with, even one that changes nothing."""
        return tuple(self._steps) or (Step(),) * bool(answer)

    def _list(self) -> None:
        scene = self._scene.with_steps(tuple(self._steps))
        rows = []
        for index in range(len(self._steps)):
            scene = scene.at_step(index + 1)
            rows.append(self._row(index, scene))
        if old := self._scroll.takeWidget():
            old.deleteLater()  # not from inside the button that was pressed
        self._scroll.setWidget(holding(column(*rows, None, gap=0)))
        self._scroll.setFixedHeight(min(len(rows), _ROWS_IN_SIGHT) * self._theme.px(_ROW_HEIGHT))
        show(self._scroll, bool(rows))
        parts = {part: name for part, name in part_names().items() if part != "answer" and not scene.reveals(part)}
        self._reveal.offer({None: tr("Add a step that reveals…")} | parts, None)
        self._reveal.setEnabled(len(rows) < MAX_STEPS)

    def _row(self, index: int, after: Scene) -> QWidget:
        step = self._steps[index]
        summary = Text(self._theme, muted=False)
        summary.set_text(f"{index + 1}. {step_summary(step, after)}")
        summary.setToolTip(tip(summary.text))
        name = tr("Sentence of step {number}").format(number=index + 1)
        says = described(QLineEdit(lesson_text(step.says)), name, tr("From this step on, it replaces the caption."))
        says.setPlaceholderText(tr("Its own sentence, if any"))
        says.setCursorPosition(0)
        says.textChanged.connect(partial(self._word, index))
        earlier = chip("↑", tr("Take this step earlier."), partial(self._move_up, index))
        earlier.setAccessibleName(tr("Move step {number} up").format(number=index + 1))
        earlier.setEnabled(index > 0)
        remove = chip("×", tr("Remove this step."), partial(self._remove, index))
        remove.setAccessibleName(tr("Remove step {number}").format(number=index + 1))
        line = holding(row((summary, 1), (says, 1), earlier, remove, gap=2))
        line.setFixedHeight(self._theme.px(_ROW_HEIGHT))
        return line

    def _word(self, index: int, text: str) -> None:
        self._steps[index] = replace(self._steps[index], says=text.strip())
        self.changed.emit()

    def _add(self, part: Part | None) -> None:
        if part is not None:
            end = self._scene.with_steps(tuple(self._steps)).revealed()
            self._arrange([*self._steps, Step.revealing(part, end.settings)])

    def _move_up(self, index: int) -> None:
        steps = list(self._steps)
        steps.insert(index - 1, steps.pop(index))
        self._arrange(steps)

    def _remove(self, index: int) -> None:
        self._arrange(self._steps[:index] + self._steps[index + 1 :])

    def _arrange(self, steps: list[Step]) -> None:
        self._steps = steps
        self._list()
        self.changed.emit()
