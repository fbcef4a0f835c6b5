"""The bottom line: one sentence on how training went, with its remedies as buttons, or else a notice."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from gui.state.lab import Lab
from gui.state.notices import Notice
from gui.state.snapshot import Snapshot
from gui.style.icons import icon
from gui.style.theme import Theme
from gui.tabs.tab import open_tabs
from gui.widgets.inputs import chip, push_button
from gui.widgets.layout import clear, row, show
from gui.widgets.screen_reader import Announcer
from gui.widgets.text import Text, label
from gui.words.language import tr
from gui.words.problems import sentence
from gui.words.scenes import part_names
from gui.words.status import Remedy, problem_remedies, run_status
from gui.work.requests import RUN
from model.training.run import Status
from model.views.projection import is_wide

_DELAY = 250  # ms that the old sentence may stand while the new fit is awaited


class StatusLine(QWidget):
    def __init__(self, theme: Theme, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self._arranged: object = None
        self._answer: object = None
        self._remedies: list[Remedy] = []
        self.sentence = Text(theme, theme.body_size, muted=False)
        self._announcer = Announcer(self)
        self.pointer = Text(theme, right=True)
        self._buttons = row()
        self.buttons: list[QPushButton] = []
        self._slow = QTimer(self, singleShot=True, interval=_DELAY)
        self._slow.timeout.connect(lambda: self._say(tr("Training…"), []))
        self.setLayout(row((self.sentence, 1000), self._buttons, (self.pointer, 1), margins=(6, 0, 2, 0)))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        answer = snapshot.answer(RUN)
        early = snapshot.run is not None and snapshot.iteration < snapshot.run.iterations
        hidden = [part for part in snapshot.view.hidden if part != "answer"]
        dashed = _draws_optimum(snapshot)
        if (answer, early, hidden, dashed) == self._answer:
            return
        self._answer = answer, early, hidden, dashed
        if hidden and answer.problem is None:  # how the run went would give any of them away
            self._slow.stop()
            names = " · ".join(part_names()[part] for part in hidden)
            self._say("" if not self._lab.has_tools else tr("Hidden for now: {parts}.").format(parts=names), [])
            return
        if answer.stale:
            if not self._slow.isActive():
                self._slow.start()
            return
        self._slow.stop()
        if answer.problem is not None:
            self._say(sentence(answer.problem), problem_remedies(answer.problem))
        elif answer.value is not None:
            text, remedies = run_status(snapshot.trained, answer.value)
            if dashed and answer.value.status is Status.UNFINISHED and answer.value.shortfall is not None:
                text += " " + tr("The optimum is the dashed line.")
            ended = answer.value.status is not Status.TRAINING
            remedies = [] if self._lab.studying else remedies  # they would outdate the scene’s answer
            self._say(tr("At the end ▸ {status}").format(status=text) if early and ended else text, remedies)

    def _say(self, text: str, remedies: list[Remedy]) -> None:
        self.sentence.set_text(text)
        self._announcer.say(text)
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
        """Places the buttons after the sentence, which is never cut: a second remedy goes, and then it wraps."""
        width = self.sentence.sizeHint().width()
        room = self.width() - 16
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


def _draws_optimum(snapshot: Snapshot) -> bool:
    """Whether the canvas draws the optimum, which it can only over inputs and with finite weights."""
    scene = snapshot.scene
    optimum = snapshot.run and snapshot.run.optimum
    over_inputs = not is_wide(scene.points) or scene.view.canvas != "scores"
    return bool(optimum and optimum.finite and over_inputs and "canvas" in open_tabs(scene))


class NoticeBar(QFrame):
    """A sentence that takes the status line's place for a while, so that it covers no plot and moves none."""

    def __init__(self, theme: Theme, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self._subject: Hashable = None
        self._notice: Notice | None = None
        self._announcer = Announcer(self)
        self.text = label(wrap=True)
        self._buttons = row()
        close = chip("", tr("Dismiss"), lambda: lab.notices.dismiss(self._subject))
        close.setIcon(icon("close", theme.muted))
        close.setAccessibleName(tr("Dismiss"))
        self.setObjectName("notice")
        self.setLayout(row((self.text, 1), self._buttons, close, margins=(6, 0, 0, 0)))
        self.hide()

    def show_newest(self) -> None:
        self._subject, notice = next(reversed(self._lab.notices.open.items()), (None, None))
        if notice is self._notice:
            return
        old = self._notice
        self._notice = notice
        self.setVisible(notice is not None)
        self._announcer.say(notice.text if notice else "")
        if notice is not None:
            self.text.setText(notice.text)
            if old is None or old.buttons != notice.buttons:
                clear(self._buttons)
                for text, action in notice.buttons:
                    button = push_button(text, text, partial(self._run, self._subject, action))
                    self._buttons.addWidget(button)
                    button.show()
            self.setProperty("urgent", notice.urgent)
            self.style().polish(self)

    def _run(self, subject: Hashable, action: Callable[[], object]) -> None:
        self._lab.notices.dismiss(subject)
        action()
