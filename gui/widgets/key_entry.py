"""One entry of a legend: a marker or a line, and its words."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.style.markers import Marker
from gui.style.theme import Theme
from gui.widgets.text import shortened


class KeyEntry(QWidget):
    def __init__(self, theme: Theme, mark: Marker | str | None, text: str) -> None:
        """A `mark` that is a colour is a line."""
        super().__init__()
        self._theme = theme
        self._mark = mark
        self._metrics = QFontMetrics(theme.font())
        self._indent = theme.px(25 if mark else 8)
        self.setAccessibleName(text)

    def sizeHint(self) -> QSize:
        width = min(self._metrics.horizontalAdvance(self.accessibleName()), self._theme.px(330))
        return QSize(self._indent + width + self._theme.px(9), self._metrics.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._theme
        middle = self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if isinstance(self._mark, str):
                painter.fillRect(QRectF(theme.px(8), middle - 1.5, theme.px(13), theme.px(2.5)), QColor(self._mark))
            elif self._mark:
                self._mark.paint(painter, theme.px(15), middle)
            words = self.rect().adjusted(self._indent, 0, 0, 0)
            painter.setFont(theme.font())
            painter.setPen(QColor(theme.muted))
            text = shortened(self.accessibleName(), self._metrics, words.width(), name=True)
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)
