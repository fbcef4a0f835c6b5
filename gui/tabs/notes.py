"""The sentences that explain a tab's picture."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from gui.style.theme import Theme
from gui.widgets.text import Text, tip


class Notes(Text):
    """As many whole sentences as there is room for. All of them are in the tooltip."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, lines=2)
        self._theme, self._sentences = theme, list[str]()

    def set_sentences(self, sentences: Iterable[str]) -> None:
        """The most needed first."""
        if (sentences := [*filter(None, sentences)]) != self._sentences:
            self._sentences = sentences
            self.setToolTip(tip(" ".join(sentences)) if sentences else "")
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        tab, px = self.parentWidget() or self, self._theme.px
        self.set_lines(1 if self.width() >= px(560) or tab.height() < px(230) else 2)
        self._fit()

    def _fit(self) -> None:
        shown, room = [*self._sentences], self.rect()
        while (
            shown[1:]
            and self._metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, " ".join(shown)).height() > room.height()
        ):
            shown.pop()
        self.set_text(" ".join(shown))
