"""Text that is always literal, whoever wrote it."""

import html
import re

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QFontMetricsF, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from gui.style.theme import Theme
from gui.words.shortening import forms_of

_CUT_NUMBER = re.compile(r"(?<![\w.])−?\d[\d.,e−]*…$", re.ASCII)


def tip(text: str) -> str:
    """For a tooltip: escaped, and wrapped because it is marked up."""
    return f"<qt>{html.escape(text)}</qt>"


def without_mnemonic(text: str) -> str:
    """For a button or a menu, where R&D would make a shortcut."""
    return text.replace("&", "&&")


def shortened(text: str, metrics: QFontMetrics | QFontMetricsF, width: float, name: bool = False) -> str:
    """Gives the first form of the text that fits. If none does, a `name` loses its middle, and any other text its
    end. That takes the whole of a number with it, since half a number would be a wrong one."""
    for form in forms_of(text):
        if metrics.horizontalAdvance(form) <= width:
            return form
    if name:
        return metrics.elidedText(form, Qt.TextElideMode.ElideMiddle, int(width))
    return _CUT_NUMBER.sub("…", metrics.elidedText(form, Qt.TextElideMode.ElideRight, int(width)))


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
        name: bool = False,
    ) -> None:
        super().__init__()
        self.text = ""
        self._name = name
        self._font, self._colour = theme.font(size, bold), QColor(theme.muted if muted else theme.foreground)
        self._metrics = QFontMetrics(self._font)
        self._side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.set_lines(lines)

    def set_lines(self, lines: int) -> None:
        wrapping = Qt.TextFlag.TextSingleLine if lines == 1 else Qt.TextFlag.TextWordWrap
        self._lines, self._flags = lines, int(self._side | Qt.AlignmentFlag.AlignVCenter | wrapping)
        self.setFixedHeight(lines * self._metrics.lineSpacing() + 2)

    def set_text(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.setAccessibleName(text)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._metrics.horizontalAdvance(self.text) + 2, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = shortened(self.text, self._metrics, self.width(), self._name) if self._lines == 1 else self.text
        with QPainter(self) as painter:
            painter.setFont(self._font)
            painter.setPen(self._colour)
            painter.drawText(self.rect(), self._flags, text)


def flowing(text: str) -> str:
    """As one paragraph, in which no line ends inside an equation such as λ = 1."""
    return " ".join(text.split()).replace(" = ", "\u00a0=\u00a0")


class Paragraph(QWidget):
    """Wrapped text for a slide, which cannot scroll. Its type shrinks until it fits in `most` units of height."""

    def __init__(self, theme: Theme, size: float, most: float, bold: bool = False) -> None:
        super().__init__()
        self.text, self._rival, self._colour = "", "", theme.foreground
        self._theme, self._size, self._most, self._bold = theme, size, theme.px(most), bold
        self._font = theme.font(size, bold)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(0)

    def set_text(self, text: str, colour: str, rival: str = "") -> None:
        """There is room for the `rival` too, so that nothing moves when that takes this text's place."""
        if (text, rival, colour) != (self.text, self._rival, self._colour):
            self.text, self._rival, self._colour = text, rival, colour
            self.setAccessibleName(text)
            self._fit()
            self.update()

    def set_size(self, size: float, most: float) -> None:
        if (size, self._theme.px(most)) != (self._size, self._most):
            self._size, self._most = size, self._theme.px(most)
            self._fit()
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()

    def _fit(self) -> None:
        room, texts = QRect(0, 0, self.width(), 0), [text for text in (self.text, self._rival) if text]
        for tenths in range(10, 4, -1):
            self._font = self._theme.font(self._size * tenths / 10, self._bold)
            measure = QFontMetrics(self._font).boundingRect
            height = max((measure(room, Qt.TextFlag.TextWordWrap, flowing(text)).height() for text in texts), default=0)
            if height <= self._most:
                break
        self.setFixedHeight(min(height, self._most))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(self._font)
            painter.setPen(QColor(self._colour))
            painter.drawText(self.rect(), Qt.TextFlag.TextWordWrap, flowing(self.text))
