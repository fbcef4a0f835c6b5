"""One sentence on how training went, with its remedies as buttons."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from gui.state.lab import Lab
from gui.state.moment import Moment
from gui.style.look import Look
from gui.widgets.inputs import push_button
from gui.widgets.layout import clear, row
from gui.widgets.text import Text, tip
from gui.words.language import tr
from gui.words.problems import sentence
from gui.words.status import Remedy, problem_remedies, run_status

_PATIENCE = 250  # ms that the old sentence may stand while the new fit is awaited


class StatusLine(QWidget):
    def __init__(self, look: Look, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self._answer: object = None
        self._remedies: list[Remedy] = []
        self.sentence, self.pointer = (
            Text(look, 13 if look.scale == 1 else 12, muted=False),
            Text(look, right=True),
        )
        self._buttons = row()
        self._slow = QTimer(self, singleShot=True, interval=_PATIENCE)
        self._slow.timeout.connect(lambda: self._say(tr("Training…"), []))
        self.setLayout(row((self.sentence, 1000), self._buttons, (self.pointer, 1), margins=(6, 0, 2, 0)))
        self.setFixedHeight(look.px(26))

    def show_moment(self, moment: Moment) -> None:
        answer = moment.answer("run")
        if answer is self._answer:
            return
        self._answer = answer
        if answer.stale:
            if not self._slow.isActive():
                self._slow.start()
            return
        self._slow.stop()
        if answer.problem is not None:
            self._say(sentence(answer.problem), problem_remedies(answer.problem))
        else:
            self._say(*run_status(moment.trained, answer.value))

    def _say(self, text: str, remedies: list[Remedy]) -> None:
        self.sentence.say(text)
        self.sentence.setToolTip(tip(text))
        # The buttons follow the sentence. Without any, a new width would lay the row out for nothing.
        width = self.sentence.sizeHint().width()
        self.sentence.setMaximumWidth(width if remedies else max(width, self.width() // 2))
        if remedies != self._remedies:
            self._remedies = remedies
            clear(self._buttons)
            for remedy in remedies:
                self._buttons.addWidget(push_button(remedy.text, text, partial(self._lab.set, **remedy.settings)))
