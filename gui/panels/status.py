"""One sentence on how training went, with its remedies as buttons."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.widgets.inputs import push_button
from gui.widgets.layout import clear, row, show
from gui.widgets.text import Text
from gui.words.language import tr
from gui.words.problems import sentence
from gui.words.status import Remedy, problem_remedies, run_status
from gui.work.requests import RUN
from model.training.run import Status

_DELAY = 250  # ms that the old sentence may stand while the new fit is awaited


class StatusLine(QWidget):
    def __init__(self, theme: Theme, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self._arranged: object = None
        self._answer: object = None
        self._remedies: list[Remedy] = []
        self.sentence, self.pointer = (
            Text(theme, 13 if theme.scale == 1 else 12, muted=False),
            Text(theme, right=True),
        )
        self._buttons = row()
        self.buttons: list[QPushButton] = []
        self._slow = QTimer(self, singleShot=True, interval=_DELAY)
        self._slow.timeout.connect(lambda: self._say(tr("Training…"), []))
        self.setLayout(row((self.sentence, 1000), self._buttons, (self.pointer, 1), margins=(6, 0, 2, 0)))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        answer, early = (
            snapshot.answer(RUN),
            snapshot.run is not None and snapshot.iteration < snapshot.run.iterations,
        )
        if (answer, early) == self._answer:
            return
        self._answer = answer, early
        if answer.stale:
            if not self._slow.isActive():
                self._slow.start()
            return
        self._slow.stop()
        if answer.problem is not None:
            self._say(sentence(answer.problem), problem_remedies(answer.problem))
        elif answer.value is not None:
            text, remedies = run_status(snapshot.trained, answer.value)
            ended = answer.value.status is not Status.TRAINING
            self._say(tr("At the end ▸ {status}").format(status=text) if early and ended else text, remedies)

    def _say(self, text: str, remedies: list[Remedy]) -> None:
        self.sentence.set_text(text)
        if remedies != self._remedies:
            self._remedies = remedies
            clear(self._buttons)
            help_text = tr("Change the settings accordingly. Undo takes it back.")
            self.buttons = [
                push_button(each.text, help_text, partial(self._lab.set, **each.settings)) for each in remedies
            ]
            for button in self.buttons:
                self._buttons.addWidget(button)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """The buttons follow the sentence, which is never cut: a second remedy goes first, and then it wraps."""
        width, room = self.sentence.sizeHint().width(), self.width() - 16
        for index, button in enumerate(self.buttons):
            needed = button.sizeHint().width() + 6
            show(button, index == 0 or width + needed <= room)
            room -= needed * button.isVisibleTo(self)
        # Without buttons to place, a new width would lay the row out for nothing.
        arranged = 1 if width <= room else 2, width if self.buttons else max(width, self.width() // 2)
        if arranged != self._arranged:
            self._arranged = arranged
            self.sentence.set_lines(arranged[0])
            self.sentence.setMaximumWidth(arranged[1])
