"""A typeset formula as a widget."""

import math

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.style.theme import Theme
from gui.widgets.typesetting import MAX_LENGTH, FormulaError, Outline, typeset

_MARGIN = 2  # pixels, for the smoothed edges
_READABLE = 11  # the smallest font size for a slide
_WRAPPED = Qt.TextFlag.TextWordWrap
_SHOWN = 200  # characters of a broken formula's source


def prepare(source: str) -> Outline | str:
    """Typesets it now, so that showing it later is instant. A broken formula gives the sentence that says why."""
    try:
        return typeset(source)
    except FormulaError as error:
        return str(error)


class Formula(QWidget):
    """A formula that shrinks to fit. If it is broken, it shows its source as plain text, with a note."""

    def __init__(self, theme: Theme, size: float) -> None:
        super().__init__()
        self.source = self.note = ""
        self._outline: Outline | None = None
        self._theme = theme
        self._size = theme.px(size)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def set_latex(self, source: str) -> None:
        if source == self.source:
            return
        self.source = source
        result = prepare(source) if source.strip() else ""
        self._outline, self.note = (None, result) if isinstance(result, str) else (result, "")
        self.setAccessibleName(source[:MAX_LENGTH])
        self.setAccessibleDescription(self.note)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        if self._outline:
            width = math.ceil(self._outline.box.width() * self._size) + 2 * _MARGIN
        else:
            width = self._theme.px(360) if self.note else 0
        return QSize(width, self.heightForWidth(width))

    def heightForWidth(self, width: int) -> int:
        if self._outline:
            box = self._outline.box
            return math.ceil(box.height() * min(self._size, max(width - 2 * _MARGIN, 1) / box.width())) + 2 * _MARGIN
        return sum(self._text_height(text, width) for text, _ in self._texts())

    @property
    def least_width(self) -> float:
        return self._outline.box.width() * self._theme.px(_READABLE) if self._outline else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._outline:
                box = self._outline.box
                room = self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
                size = max(0.1, min(self._size, room.width() / box.width(), room.height() / box.height()))
                baseline = self.height() / 2 - box.center().y() * size
                self._outline.draw(painter, _MARGIN, baseline, size, self._theme.foreground)
            top = 0
            painter.setFont(self._theme.font())
            for text, colour in self._texts():
                painter.setPen(QColor(colour))
                painter.drawText(self.rect().adjusted(0, top, 0, 0), _WRAPPED, text)
                top += self._text_height(text, self.width())

    def _texts(self) -> list[tuple[str, str]]:
        if not self.note:
            return []
        source = " ".join(self.source[:_SHOWN].split()) + "…" * (len(self.source) > _SHOWN)
        return [(self.note, self._theme.warning), (source, self._theme.foreground)]

    def _text_height(self, text: str, width: int) -> int:
        return QFontMetrics(self._theme.font()).boundingRect(QRect(0, 0, width, 0), _WRAPPED, text).height()


class FormulaList(QWidget):
    """Formulas one below another. Where the height is short, all of them shrink alike."""

    def __init__(self, theme: Theme, size: float, gap: float) -> None:
        super().__init__()
        self._theme = theme
        self._size = size
        self._gap = theme.px(gap)
        self.items: list[Formula] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def set_sources(self, sources: tuple[str, ...]) -> None:
        if sources == tuple(formula.source for formula in self.items):
            return
        for formula in self.items:
            formula.hide()
            formula.deleteLater()
        self.items = [Formula(self._theme, self._size) for _ in sources]
        for formula, source in zip(self.items, sources, strict=True):
            formula.set_latex(source)
            formula.setParent(self)
            formula.show()
        self._place()

    def heightForWidth(self, width: int) -> int:
        return max(sum(formula.heightForWidth(width) + self._gap for formula in self.items) - self._gap, 0)

    def least_height(self, width: int) -> float:
        too_narrow = self._theme.projected and any(width < formula.least_width for formula in self.items)
        return math.inf if too_narrow else self.heightForWidth(width)

    def sizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(self.width()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        shrink = min(self.height() / max(self.heightForWidth(self.width()), 1), 1)
        top = 0
        for formula in self.items:
            height = formula.heightForWidth(self.width())
            formula.setGeometry(0, int(top * shrink), self.width(), int(height * shrink))
            top += height + self._gap
        self.updateGeometry()
