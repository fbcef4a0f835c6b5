"""A sentence over the canvas, in place of a dialog."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from gui.state.lab import Lab, Notice
from gui.style.icons import icon
from gui.style.look import Look
from gui.widgets.inputs import chip, push_button
from gui.widgets.layout import clear, row
from gui.widgets.text import label
from gui.words.language import tr


class NoticeBar(QFrame):
    def __init__(self, look: Look, lab: Lab, parent: QWidget, top: Callable[[], int]) -> None:
        super().__init__(parent)
        self._lab, self._top = lab, top
        self._subject = ""
        self._notice: Notice | None = None
        self.text, self._buttons = label(wrap=True), row()
        close = chip("", tr("Dismiss"), lambda: lab.notify(self._subject, None))
        close.setIcon(icon("close", look.muted))
        close.setAccessibleName(tr("Dismiss"))
        self.setObjectName("notice")
        self.setLayout(row((self.text, 1), self._buttons, close, margins=(12, 6, 4, 6)))
        self.hide()

    def show_newest(self) -> None:
        self._subject, notice = next(reversed(self._lab.notices.items()), ("", None))
        if notice is self._notice:
            return
        old, self._notice = self._notice, notice
        self.setVisible(notice is not None)
        if notice is not None:
            self.text.setText(notice.text)
            if old is None or old.buttons != notice.buttons:
                clear(self._buttons)
                for text, action in notice.buttons:
                    button = push_button(text, text, partial(self._run, self._subject, action))
                    self._buttons.addWidget(button)
                    button.show()
            self.place()

    def _run(self, subject: str, action: Callable[[], object]) -> None:
        self._lab.notify(subject, None)
        action()

    def place(self) -> None:
        if self._notice is not None and (parent := self.parentWidget()):
            width = parent.width() - 24
            self.setGeometry(12, self._top(), width, self.heightForWidth(width))
            self.raise_()
