"""A read-only table that formats only the cells in view, so that it can change with every frame."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView

from gui.style.theme import Theme
from gui.widgets.text import shortened, tip
from gui.words.language import tr
from gui.words.numbers import number
from model.arrays import Floats
from model.scenes.view import Mark

_Index = QModelIndex | QPersistentModelIndex
_TEXT = Qt.ItemDataRole.DisplayRole
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_WORDS = _LEFT | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip
_NUMBER = _RIGHT | Qt.TextFlag.TextDontClip


class TextColumn(NamedTuple):
    heading: str
    cell: Callable[[int], str]
    widest: str = "−0.00000"
    words: bool = False  # not numbers: they stand to the left, may be cut, and come first for spare width
    ticked: Callable[[int], bool | None] | None = None  # None for a row that has no tick
    tip: Callable[[int], str] | None = None


def number_column(heading: str, values: Floats, digits: int = 4) -> TextColumn:
    widest = "−0." + "0" * digits

    def cell(index: int) -> str:
        """Writes one value. A very large or small number gives up digits to make room for its exponent."""
        texts = (number(values[index], fewer) for fewer in range(digits, 1, -1))
        return next((text for text in texts if len(text) <= len(widest)), number(values[index], 1))

    return TextColumn(heading, cell, widest)


def more_rows(count: int) -> str:
    """Stands on a slide for the rows that have no room."""
    return tr("and {count} more").format(count=f"{count:,}")


class _ColumnsModel(QAbstractTableModel):
    columns: Sequence[TextColumn] = ()
    rows = 0

    def rowCount(self, parent: _Index | None = None) -> int:
        return self.rows

    def columnCount(self, parent: _Index | None = None) -> int:
        return len(self.columns)

    def data(self, index: _Index, role: int = _TEXT) -> str | Qt.CheckState | None:
        if not index.isValid():
            return None
        column = self.columns[index.column()]
        row = index.row()
        if role == Qt.ItemDataRole.CheckStateRole and column.ticked and (ticked := column.ticked(row)) is not None:
            return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked
        if role == Qt.ItemDataRole.ToolTipRole and column.tip:
            return tip(column.tip(row))
        return column.cell(row) if role == _TEXT else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> object:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self.columns):
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return _LEFT if self.columns[section].words else _RIGHT
        return self.columns[section].heading if role == _TEXT else None


class NumberTable(QTableView):
    def __init__(self, theme: Theme, name: str, on_slide: bool = False) -> None:
        super().__init__(showGrid=False)
        self._theme = theme
        self._on_slide = on_slide
        if on_slide:  # it may be printed. The wheel still scrolls
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._metrics = QFontMetrics(theme.font())
        self._model = _ColumnsModel(self)
        self._layout: object = None
        self._stretched: int | None = None  # a column that takes all the spare width
        self.setModel(self._model)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setMinimumSectionSize(1)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideMiddle)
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

    def _rows_in_view(self) -> range:
        """On a slide, the last line is kept for a count of the rows that follow."""
        first = max(self.rowAt(0), 0)
        end = first + self.viewport().height() // self.verticalHeader().defaultSectionSize()
        return range(first, self.rows if end >= self.rows else end - self._on_slide)

    def rows_left_out(self) -> int:
        return self._model.rows - len(self._rows_in_view())

    def show_columns(self, columns: Sequence[TextColumn], rows: int) -> None:
        model = self._model
        layout = (rows, [(column.heading, column.widest) for column in columns])
        if layout == self._layout:
            model.columns = columns
            if rows and columns:
                model.dataChanged.emit(model.index(0, 0), model.index(rows - 1, len(columns) - 1))
            return
        row = max(self.currentIndex().row(), 0)
        column = max(self.currentIndex().column(), 0)
        first = self.verticalScrollBar().value()
        model.beginResetModel()
        model.columns = columns
        model.rows = rows
        self._layout = layout
        model.endResetModel()
        self._fit_columns()
        self.setCurrentIndex(model.index(min(row, rows - 1), min(column, len(columns) - 1)))
        self.updateGeometries()
        self.verticalScrollBar().setValue(first)

    def _fit_columns(self) -> None:
        """The columns that fit share the spare width, so that none is cut at the edge."""
        room = self.viewport().width()
        widths = [min(self.width_of(column), room) for column in self.columns]
        ends = [end for end in accumulate(widths) if end <= room] or [room]
        spare = room - ends[-1]
        if widths and self.columns[0].words:
            lacking = max(self._metrics.horizontalAdvance(self.columns[0].widest) - widths[0], 0)
            wanted = min(lacking, spare, self._theme.px(110))
            widths[0] = widths[0] + wanted
            spare = spare - wanted
        for index, width in enumerate(widths):
            share = spare // len(ends) if self._stretched is None else spare * (index == self._stretched)
            self.setColumnWidth(index, width + share)

    def width_of(self, column: TextColumn) -> int:
        """The least that it needs."""
        advance = self._metrics.horizontalAdvance
        px = self._theme.px
        heading = min(max(map(advance, column.heading.split("\n"))), px(110))
        return max(heading, min(advance(column.widest), px(80))) + px(5)

    def mark_at(self, pixel: QPointF) -> Mark | None:
        row = self.rowAt(round(pixel.y()) - self.viewport().y())
        return Mark(row=row) if row >= 0 and self.viewport().geometry().contains(pixel.toPoint()) else None

    def mark_box(self, mark: Mark) -> QRectF | None:
        if mark.row is None or mark.row >= self.rows:
            return None
        view = self.viewport().geometry()
        box = QRect(
            view.left(), view.top() + self.rowViewportPosition(mark.row), view.width(), self.rowHeight(mark.row)
        )
        return QRectF(box.adjusted(0, 2, 0, -2)) if view.contains(box) and mark.row in self._rows_in_view() else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paints the cells in view. Qt asks the model a dozen questions about each, which is too slow to play."""
        view = self.viewport().rect()
        height = self.verticalHeader().defaultSectionSize()
        rows = self._rows_in_view()
        top = self.rowViewportPosition(rows.start)
        with QPainter(self.viewport()) as painter:
            if self.hasFocus():
                painter.fillRect(self.visualRect(self.currentIndex()), QColor(self._theme.highlight))
            painter.setFont(self._theme.font())
            painter.setPen(QColor(self._theme.foreground))
            for index in range(max(self.columnAt(0), 0), len(self.columns)):
                left = self.columnViewportPosition(index)
                width = self.columnWidth(index)
                if left + width > view.width():  # half a number would be a wrong one
                    break
                for place, row in enumerate(rows):
                    self.draw_cell(painter, QRect(left, top + place * height, width - 4, height), index, row)
            if self._on_slide and rows.stop < self.rows:
                painter.setPen(QColor(self._theme.muted))
                box = QRect(0, top + len(rows) * height, view.width(), height)
                painter.drawText(box, _WORDS, more_rows(self.rows - rows.stop))

    def draw_cell(self, painter: QPainter, box: QRect, column: int, row: int) -> None:
        shown = self._model.columns[column]
        if shown.words:
            text = shortened(shown.cell(row), self._metrics, box.width() + 3, name=True)
            painter.drawText(box, _WORDS, text)
        else:
            painter.drawText(box, _NUMBER, shown.cell(row))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()  # the cells that were left out at the edge may be whole now
