"""Text that is always literal, whoever wrote it."""

import html
import math
import re
from bisect import bisect_left
from functools import lru_cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QFontMetricsF, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from gui.style.theme import Theme
from gui.widgets.prose import Prose
from gui.words.shortening import brief, forms_of

_CUT_NUMBER = re.compile(r"(?<![\w.])−?\d[\d.,e−]*…$", re.ASCII)
_READABLE = 10  # the smallest type for a sentence
_LONGEST = 5000  # characters in a paragraph, which is laid out at many sizes


def tip(text: str) -> str:
    """For a tooltip: escaped, and wrapped because it is marked up."""
    return f"<qt>{html.escape(text)}</qt>"


def without_mnemonic(text: str) -> str:
    """For a button or a menu, where R&D would make a shortcut."""
    return text.replace("&", "&&")


def shortened(text: str, metrics: QFontMetrics | QFontMetricsF, width: float, name: bool = False) -> str:
    """Gives the first form of the text that fits. If none does, a `name` loses its middle, and any other text its
    end. That takes the whole of a number with it, since half a number would be a wrong one."""
    forms = forms_of(text)
    if metrics.horizontalAdvance(forms[0]) <= width:
        return forms[0]
    first = bisect_left(forms, True, 1, key=lambda form: metrics.horizontalAdvance(form) <= width)
    if first < len(forms):
        return forms[first]
    if name:
        return metrics.elidedText(forms[-1], Qt.TextElideMode.ElideMiddle, int(width))
    return _CUT_NUMBER.sub("…", metrics.elidedText(forms[-1], Qt.TextElideMode.ElideRight, int(width)))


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
        self._font = theme.font(size, bold)
        self._colour = QColor(theme.muted if muted else theme.foreground)
        self._metrics = QFontMetrics(self._font)
        self._side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.set_lines(lines)

    def set_lines(self, lines: int) -> None:
        wrapping = Qt.TextFlag.TextSingleLine if lines == 1 else Qt.TextFlag.TextWordWrap
        self._lines = lines
        self._flags = int(self._side | Qt.AlignmentFlag.AlignVCenter | wrapping)
        # lineSpacing is rounded, so several lines can be higher than its multiple.
        drawn = self._metrics.size(0, "\n".join("x" * lines)).height()
        self.setFixedHeight(max(lines * self._metrics.lineSpacing() + 2, drawn))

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


@lru_cache(maxsize=256)
def laid_out(text: str, font: QFont, width: int) -> Prose:
    return Prose(brief(text, _LONGEST), font, width)


class Paragraph(QWidget):
    """Wrapped text with `$…$` maths. Its type shrinks, while it stays readable, to fit in `most` units of height."""

    def __init__(self, theme: Theme, size: float, most: float = math.inf, bold: bool = False) -> None:
        super().__init__()
        self.text = ""
        self._rivals: tuple[str, ...] = ()
        self._colour = theme.foreground
        self._theme = theme
        self._size = size
        self._most = most
        self._bold = bold
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(0)

    def set_text(self, text: str, colour: str, *rivals: str) -> None:
        """There is room for the `rivals` too, so that nothing moves when one of them takes this text's place."""
        if (text, rivals, colour) != (self.text, self._rivals, self._colour):
            self.text = text
            self._rivals = rivals
            self._colour = colour
            self.setAccessibleName(text)
            self._fit()

    def set_size(self, size: float, most: float) -> None:
        if (size, most) != (self._size, self._most):
            self._size = size
            self._most = most
            self._fit()

    def least_height(self, width: int) -> int:
        return self._fitting(width)[1]

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()

    def _fit(self) -> None:
        self.setFixedHeight(self.least_height(self.width()))
        self.update()

    def _fitting(self, width: int) -> tuple[QFont, int]:
        """Gives the largest type that fits, or else the smallest, and the height that it takes."""
        smallest = min(max(_READABLE, self._size / 2), self._size)
        for size in range(round(self._size), math.ceil(smallest) - 1, -1):
            font = self._theme.font(size, self._bold)
            height = max(laid_out(text, font, width).height for text in (self.text, *self._rivals))
            if height <= self._most * self._theme.scale:
                break
        return font, height

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            laid_out(self.text, self._fitting(self.width())[0], self.width()).draw(painter, self._colour)
