"""The sentences that explain a tab's picture."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.style.theme import Theme
from gui.widgets.text import Text, tip

_LENGTH = 560  # pixels of text to make room for, which is about two sentences


class Notes(Text):
    """As many whole sentences as there is room for. All of them are in the tooltip."""

    def __init__(self, theme: Theme, tab: QWidget) -> None:
        super().__init__(theme, lines=2)
        self._theme = theme
        self._tab = tab
        self._sentences: list[str] = []
        tab.installEventFilter(self)

    def set_sentences(self, sentences: Iterable[str]) -> None:
        """The most needed first."""
        if (sentences := [*filter(None, sentences)]) != self._sentences:
            self._sentences = sentences
            self.setToolTip(tip(" ".join(sentences)) if sentences else "")
            self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self.resizeEvent(event)
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        px = self._theme.px
        most = 1 if self._tab.height() < px(230) else 3
        self.set_lines(min(math.ceil(px(_LENGTH) / max(self.width(), 1)), most))
        self._fit()

    def _fit(self) -> None:
        shown = [*self._sentences]
        room = self.rect()
        while (
            shown[1:]
            and self._metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, " ".join(shown)).height() > room.height()
        ):
            shown.pop()
        self.set_text(" ".join(shown))
