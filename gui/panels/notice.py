"""A sentence that takes the status line's place for a while, so that it covers no plot and moves none."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtWidgets import QFrame

from gui.state.lab import Lab
from gui.state.notices import Notice
from gui.style.icons import icon
from gui.style.theme import Theme
from gui.widgets.inputs import chip, push_button
from gui.widgets.layout import clear, row
from gui.widgets.text import label
from gui.words.language import tr


class NoticeBar(QFrame):
    def __init__(self, theme: Theme, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self._subject: Hashable = None
        self._notice: Notice | None = None
        self.text, self._buttons = label(wrap=True), row()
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
            self.setProperty("urgent", notice.urgent)
            self.style().polish(self)

    def _run(self, subject: Hashable, action: Callable[[], object]) -> None:
        self._lab.notices.dismiss(subject)
        action()
