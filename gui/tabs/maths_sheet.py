"""Lines of typeset formulas with their numbers, as large as the room allows. A frame repaints only the numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.style.theme import Theme
from gui.widgets.text import shortened
from gui.widgets.typesetting import Outline, typeset
from model.scenes.view import Mark

_LARGEST = 30  # font sizes of the formulas
_SMALLEST = 5
_READABLE = 13  # lines that come one by one scroll rather than go below this
_LONGEST_VALUE = 23.5  # the widths that they need, in their own font size
_ALL_VALUES = 40
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


class Matrix(NamedTuple):
    name: str
    cells: tuple[tuple[str, ...], ...]


class SheetLine(NamedTuple):
    title: str
    pieces: tuple[str, ...]  # LaTeX
    values: tuple[str, ...] = ()  # in a narrow place only the last is shown
    matrices: tuple[Matrix, ...] = ()  # A, θ and b, for Aθ = b


@dataclass
class _Block:
    """Where the parts of one line go, from its own top."""

    title: QRectF = field(default_factory=QRectF)
    pieces: list[tuple[Outline, QPointF, float]] = field(default_factory=list)  # with the baseline's start and size
    values: list[QRectF] = field(default_factory=list)
    matrices: QRectF = field(default_factory=QRectF)
    height: float = 0.0
    top: float = 0.0


class FormulaSheet(QWidget):
    clicked = Signal(int)  # the line

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.lines: Sequence[SheetLine] = ()
        self._count: int | None = None
        self._shape: object = None
        self._blocks: list[_Block] = []
        self.formula_size = 0.0
        self._gap = 0.0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_lines(self, lines: Sequence[SheetLine], count: int | None = None) -> None:
        """Shows the lines. With a `count`, only that many are shown, in the places that they will keep."""
        if (lines, count) == (self.lines, self._count):
            return
        self.lines = lines
        self._count = count
        self.setAccessibleName("\n".join(" ".join([line.title, *line.pieces, *line.values]) for line in lines[:count]))
        shape = count, [(line.title, line.pieces, len(line.values), line.matrices) for line in lines]
        if shape != self._shape:
            self._shape = shape
            self._arrange()
            self.update()
        for block in self._blocks:
            for box in block.values:
                self.update(box.translated(0, block.top).toAlignedRect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def line_box(self, index: int) -> QRectF:
        block = self._blocks[index]
        return QRectF(0, block.top - self._gap / 2, self.width(), block.height + self._gap)

    def mark_at(self, pixel: QPointF) -> Mark | None:
        shown = range(len(self._blocks[: self._count]))
        return next((Mark(row=row) for row in shown if self.line_box(row).contains(pixel)), None)

    def mark_box(self, mark: Mark) -> QRectF | None:
        shown = mark.row is not None and mark.row < len(self._blocks[: self._count])
        return self.line_box(mark.row or 0) if shown else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hit = self.mark_at(event.position())
        if hit and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(hit.row)
        else:
            event.ignore()

    def _arrange(self) -> None:
        theme = self._theme
        lines = self.lines
        least = _SMALLEST if self._count is None else theme.px(_READABLE)
        low = float(least)
        high = float(theme.px(_LARGEST))
        for _ in range(7):  # bisection, for the largest size that fits
            size = (low + high) / 2
            low, high = (size, high) if self._fitting(size) else (low, size)
        self.formula_size = low
        width = self.width()
        self._blocks = blocks = self._fitting(low) or [self._block(line, low, width) for line in lines]
        spare = self.height() - sum(block.height for block in blocks)
        self._gap = min(max(spare / max(len(blocks), 1), 0.5 * low), 1.6 * low)
        top = max(spare - self._gap * (len(blocks) - 1), 0) / 2
        for block in blocks:
            block.top = top
            top = top + block.height + self._gap
        if shown := blocks[: self._count]:  # the first lines give way to the newest
            end = shown[-1].top + shown[-1].height
            shift = next((each.top for each in shown if end - each.top <= self.height() + 1), shown[-1].top)
            if end > self.height() + 1:
                for block in blocks:
                    block.top -= shift

    def _fitting(self, size: float) -> list[_Block] | None:
        """Lays the lines out at this size, if they fit. A reason stands beside its formula where there is room."""
        widths = [self.width()] if self._count is None else [0.62 * self.width(), self.width()]
        for width in widths:
            blocks = [self._block(line, size, width) for line in self.lines]
            whole = all(each == size for block in blocks for _, _, each in block.pieces)
            if whole and sum(block.height + 0.6 * size for block in blocks) <= self.height():
                return blocks
        return None

    def _font(self, size: float) -> QFont:
        pixels = min(0.85 * size, max(0.6 * size, self._theme.px(self._theme.body_size)))
        if len(self.lines) == 1:
            pixels = min(0.85 * size, self.width() / _LONGEST_VALUE)
        return self._theme.font(max(int(pixels), 4) / self._theme.scale)

    def _block(self, line: SheetLine, size: float, width: float) -> _Block:
        """Lays out one line, whose formula gets this `width`."""
        block = _Block()
        metrics = QFontMetrics(self._font(size))
        beside = width < self.width()
        left = width + size / 2 if beside else 0
        pitch = metrics.height()
        block.title = QRectF(metrics.boundingRect(int(left), 0, int(self.width() - left), 0, _WRAPPED, line.title))
        words = block.title.height()
        if beside:
            formula = _place_pieces(block, line, size, width, 0)
            block.height = max(words, formula)
            _place_pieces(block, line, size, width, (block.height - formula) / 2)
            block.title.translate(0, (block.height - words) / 2)
        elif len(self.lines) > 1:
            used = block.title.width() + size / 2
            block.values = [QRectF(used, 0, width - used - 1, pitch)]
            block.height = _place_pieces(block, line, size, width, words + 0.15 * size)
        else:
            below = _place_pieces(block, line, size, width, words + 0.6 * size) + 0.6 * size
            block.values = [QRectF(0, below + 1.3 * row * pitch, width, pitch) for row in range(len(line.values))]
            block.height = below + 1.3 * len(line.values) * pitch
        if line.matrices:
            rows = len(line.matrices[0].cells) + 1.2
            block.matrices = QRectF(0, block.height + 0.4 * size, self.width(), rows * pitch)
            block.height = block.matrices.bottom()
        return block

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._theme
        exposed = event.region()
        with QPainter(self) as painter:
            painter.setFont(self._font(self.formula_size))
            for index, (line, block) in enumerate(zip(self.lines[: self._count], self._blocks, strict=False)):
                if block.top < 0:
                    continue
                painter.save()
                painter.translate(0, block.top)
                if index and block.top:
                    painter.setPen(QColor(theme.line))
                    painter.drawLine(QLineF(0, -self._gap / 2, self.width(), -self._gap / 2))
                colour = theme.accent if index + 1 == self._count else theme.foreground
                for outline, start, size in block.pieces:
                    box = QRectF(start + QPointF(0, block.top + outline.box.top() * size), outline.box.size() * size)
                    if exposed.intersects(box.toAlignedRect()):
                        outline.draw(painter, start.x(), start.y(), size, colour)
                painter.setPen(QColor(theme.muted))
                painter.drawText(block.title.adjusted(0, 0, 2, 0), _WRAPPED, line.title)
                painter.setPen(QColor(theme.accent))
                self._draw_values(painter, line.values, block.values)
                if line.matrices:
                    _draw_matrices(painter, line.matrices, block.matrices, theme)
                painter.restore()

    def _draw_values(self, painter: QPainter, values: tuple[str, ...], boxes: list[QRectF]) -> None:
        metrics = painter.fontMetrics()
        side = Qt.AlignmentFlag.AlignLeft
        if len(self.lines) > 1 and values:  # they share the title's line, and the first ones give way
            wide = self.width() >= _ALL_VALUES * painter.font().pixelSize()
            joined = (";   ".join(values[first:]) for first in range(len(values) if wide else 0))
            text = next((each for each in joined if metrics.horizontalAdvance(each) <= boxes[0].width()), values[-1])
            values = (text,)
            side = Qt.AlignmentFlag.AlignRight
        for box, value in zip(boxes, values, strict=False):
            painter.drawText(box, side | Qt.TextFlag.TextDontClip, shortened(value, metrics, box.width()))


def _place_pieces(block: _Block, line: SheetLine, size: float, width: float, top: float) -> float:
    """Places the pieces like words, and gives the bottom of the last row. One that is too wide is made smaller."""
    rows: list[list[tuple[Outline, float, float]]] = []
    x = width
    for piece in line.pieces:
        outline = typeset(piece)
        added = piece.startswith("{+}")
        indent = 1 + added * 1.5 * size
        own = min(size, max(width - indent - 1, 1) / outline.box.width())
        x += size * (0.4 if added else 0.9)
        if x + outline.box.width() * own > width - 1:
            rows.append([])
            x = indent
        rows[-1].append((outline, x, own))
        x += outline.box.width() * own
    block.pieces = []
    for row in rows:
        baseline = top + max(-outline.box.top() * own for outline, _, own in row)
        block.pieces += [(outline, QPointF(x, baseline), own) for outline, x, own in row]
        top = baseline + max(outline.box.bottom() * own for outline, _, own in row) + 0.3 * size
    return top - 0.3 * size


def _draw_matrices(painter: QPainter, matrices: Sequence[Matrix], box: QRectF, theme: Theme) -> None:
    metrics = painter.fontMetrics()
    line = metrics.height()
    advance = metrics.horizontalAdvance
    columns = [[max(map(advance, cells)) + 0.7 * line for cells in zip(*each.cells, strict=True)] for each in matrices]
    shrink = min(1.0, (box.width() - 2) / (sum(map(sum, columns)) + 3 * line))
    painter.translate(box.topLeft())
    painter.scale(shrink, shrink)
    x = 1.0
    centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
    for matrix, widths, sign in zip(matrices, columns, ("·", "=", ""), strict=True):
        left = x
        height = line * len(matrix.cells)
        painter.setPen(QColor(theme.accent))
        for cells, width in zip(zip(*matrix.cells, strict=True), widths, strict=True):
            for row, cell in enumerate(cells):
                painter.drawText(QRectF(x, row * line, width - 0.35 * line, line), Qt.AlignmentFlag.AlignRight, cell)
            x += width
        painter.setPen(QPen(QColor(theme.foreground), line / 16))
        for edge, tip in ((left, left + line / 5), (x, x - line / 5)):
            painter.drawPolyline([QPointF(tip, 0), QPointF(edge, 0), QPointF(edge, height), QPointF(tip, height)])
        painter.drawText(QRectF(x, 0, 1.5 * line, height), centred, sign)
        painter.setPen(QColor(theme.muted))
        painter.drawText(QRectF(left, height + 0.2 * line, x - left, line), centred, matrix.name)
        x += 1.5 * line
