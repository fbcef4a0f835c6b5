"""A read-only table that formats only the cells in view, so that it can change with every frame."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QSizePolicy

from gui.style.look import Look


class Column(NamedTuple):
    heading: str
    cell: Callable[[int], str]
    widest: str = "−0.00000"


class Table(QAbstractScrollArea):
    def __init__(self, look: Look, name: str) -> None:
        super().__init__()
        self.columns: Sequence[Column] = ()
        self.rows = 0
        self._look, self._metrics = look, QFontMetrics(look.font())
        self._row_height = self._metrics.height() + 1
        self.setObjectName("table")
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(2 * self._row_height + look.px(12))

    def show_columns(self, columns: Sequence[Column], rows: int) -> None:
        self.columns, self.rows = columns, rows
        self._fit_scroll_bars()
        self.viewport().update()

    def _widths(self) -> list[int]:
        """Of the columns that fit, from the first one in view."""
        widths: list[int] = []
        room, advance = self.viewport().width(), self._metrics.horizontalAdvance
        for column in self.columns[self.horizontalScrollBar().value() :]:
            width = max(advance(column.heading), advance(column.widest)) + self._look.px(5)
            if widths and width > room:
                break
            widths.append(width)
            room -= width
        return [width + room // len(widths) for width in widths]

    def _fit_scroll_bars(self) -> None:
        shown = max(self.viewport().height() // self._row_height - 1, 1)
        self.verticalScrollBar().setRange(0, max(self.rows - shown, 0))
        self.verticalScrollBar().setPageStep(shown)
        self.horizontalScrollBar().setRange(0, max(len(self.columns) - len(self._widths()), 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_scroll_bars()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, height, first = self._look, self._row_height, self.verticalScrollBar().value()
        rows = range(first, min(first + self.viewport().height() // height - 1, self.rows))
        flags = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        with QPainter(self.viewport()) as painter:
            painter.setFont(look.font())
            if self.columns:
                painter.fillRect(0, 0, self.viewport().width(), height, QColor(look.panel))
            left = 0
            for column, width in zip(self.columns[self.horizontalScrollBar().value() :], self._widths(), strict=False):
                painter.setPen(QColor(look.muted))
                painter.drawText(QRect(left, 0, width - 4, height), flags, column.heading)
                painter.setPen(QColor(look.ink))
                for place, index in enumerate(rows, 1):
                    painter.drawText(QRect(left, place * height, width - 4, height), flags, column.cell(index))
                left += width
