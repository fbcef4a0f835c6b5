"""Text that is always literal, whoever wrote it."""

import html
import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from gui.style.theme import Theme


def tip(text: str) -> str:
    """For a tooltip: escaped, and wrapped because it is marked up."""
    return f"<qt>{html.escape(text)}</qt>"


def without_mnemonic(text: str) -> str:
    """For a button or a menu, where R&D would make a shortcut."""
    return text.replace("&", "&&")


def shortened(text: str, metrics: QFontMetrics, width: float) -> str:
    """Cut to fit. A sum is cut between its terms, since half a number would be a wrong one."""
    if metrics.horizontalAdvance(text) <= width:
        return text
    room, kept = width - metrics.horizontalAdvance(" + …"), ""
    for sign in re.finditer(" [+−] ", text):
        if metrics.horizontalAdvance(text[: sign.start()]) > room:
            break
        kept = text[: sign.end()] + "…"
    return kept or metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(width))


def label(text: str = "", style: str = "", wrap: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setObjectName(style)
    return widget


class Text(QWidget):
    """For what changes with every frame. Unlike a label it never asks for a new layout, so nothing jumps."""

    def __init__(
        self,
        theme: Theme,
        size: float = 12,
        muted: bool = True,
        lines: int = 1,
        right: bool = False,
        bold: bool = False,
    ) -> None:
        super().__init__()
        self.text = ""
        self._font, self._colour = theme.font(size, bold), QColor(theme.muted if muted else theme.foreground)
        self._metrics = QFontMetrics(self._font)
        self._side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.set_lines(lines)

    def set_lines(self, lines: int) -> None:
        self._lines = lines
        self.setFixedHeight(lines * self._metrics.lineSpacing() + 2)

    def set_text(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.setAccessibleName(text)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._metrics.horizontalAdvance(self.text) + 2, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text, wrapping = self.text, Qt.TextFlag.TextWordWrap
        if self._lines == 1:
            text, wrapping = shortened(text, self._metrics, self.width()), Qt.TextFlag.TextSingleLine
        with QPainter(self) as painter:
            painter.setFont(self._font)
            painter.setPen(self._colour)
            painter.drawText(self.rect(), self._side | Qt.AlignmentFlag.AlignVCenter | wrapping, text)
