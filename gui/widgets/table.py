"""A read-only table that formats only the cells in view, so that it can change with every frame."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView

from gui.style.theme import Theme

_Index = QModelIndex | QPersistentModelIndex
_TEXT = Qt.ItemDataRole.DisplayRole
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class TextColumn(NamedTuple):
    heading: str
    cell: Callable[[int], str]
    widest: str = "−0.00000"


class _ColumnsModel(QAbstractTableModel):
    columns: Sequence[TextColumn] = ()
    rows = 0

    def rowCount(self, parent: _Index | None = None) -> int:
        return self.rows

    def columnCount(self, parent: _Index | None = None) -> int:
        return len(self.columns)

    def data(self, index: _Index, role: int = _TEXT) -> str | None:
        return self.columns[index.column()].cell(index.row()) if role == _TEXT and index.isValid() else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> str | None:
        named = role == _TEXT and orientation == Qt.Orientation.Horizontal and 0 <= section < len(self.columns)
        return self.columns[section].heading if named else None


class NumberTable(QTableView):
    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__(showGrid=False)
        self._theme, self._metrics, self._model = theme, QFontMetrics(theme.font()), _ColumnsModel(self)
        self._layout: object = None
        self.setModel(self._model)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setMinimumSectionSize(1)
        self.horizontalHeader().setDefaultAlignment(_RIGHT)
        self.horizontalHeader().setFixedHeight(row_height := self._metrics.height() + 1)
        self.verticalHeader().setDefaultSectionSize(row_height)
        self.verticalHeader().hide()
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setObjectName("table")
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(2 * row_height + theme.px(12))

    columns = property(lambda self: self._model.columns)
    rows = property(lambda self: self._model.rows)

    def show_columns(self, columns: Sequence[TextColumn], rows: int) -> None:
        model, layout = self._model, (rows, [(column.heading, column.widest) for column in columns])
        if layout == self._layout:
            model.columns = columns
            model.dataChanged.emit(model.index(0, 0), model.index(rows - 1, len(columns) - 1))
            return
        model.beginResetModel()
        model.columns, model.rows, self._layout = columns, rows, layout
        model.endResetModel()
        self._fit_columns()

    def _fit_columns(self) -> None:
        """The columns that fit share the spare width, so that none is cut at the edge."""
        room, advance = self.viewport().width(), self._metrics.horizontalAdvance
        widths = [max(advance(column.heading), advance(column.widest)) + self._theme.px(5) for column in self.columns]
        ends = [end for end in accumulate(widths) if end <= room] or [room]
        for index, width in enumerate(widths):
            self.setColumnWidth(index, width + (room - ends[-1]) // len(ends))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt's own painting asks the model a dozen questions about each cell, which is too slow while playing."""
        view, height, first = self.viewport().rect(), self.verticalHeader().defaultSectionSize(), max(self.rowAt(0), 0)
        rows, top = range(first, min(first + view.height() // height, self.rows)), self.rowViewportPosition(first)
        with QPainter(self.viewport()) as painter:
            if self.hasFocus():
                painter.fillRect(self.visualRect(self.currentIndex()), QColor(self._theme.highlight))
            painter.setFont(self._theme.font())
            painter.setPen(QColor(self._theme.foreground))
            flags = _RIGHT | Qt.TextFlag.TextDontClip
            for index in range(max(self.columnAt(0), 0), len(self.columns)):
                left, width = self.columnViewportPosition(index), self.columnWidth(index)
                if left + width > view.width():  # half a number would be a wrong one
                    break
                cell = self.columns[index].cell
                for place, row in enumerate(rows):
                    painter.drawText(QRect(left, top + place * height, width - 4, height), flags, cell(row))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()  # the cells that were left out at the edge may be whole now
