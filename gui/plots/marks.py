"""A scene's marks, drawn over a tab: a ring or a highlighted row, and a label with an arrow."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple, Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QLineF, QObject, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gui.state.snapshot import Snapshot
from gui.style.theme import Theme, faded
from gui.widgets.prose import Prose
from gui.widgets.text import laid_out
from gui.words.language import lesson_text
from model.scenes.blending import while_moving
from model.scenes.view import Mark, TabName

# A highlighter's colours, which no class or pin has, and which stand out in both themes.
_FILL = QColor("#ffd92e")
_INK = QColor("#1b2230")
_RING = 11  # pixels, the radius
_LEAST_ARROW = 20
_WIDEST_LABEL = 190
_TURNS = [math.radians(sign * degrees) for degrees in range(0, 181, 10) for sign in (1, -1)]


@runtime_checkable
class Markable(Protocol):
    """A plot or a table. Pixels are its own."""

    def mark_at(self, pixel: QPointF) -> Mark | None:
        """A mark on what is there, with only its `row` or its `at`."""

    def mark_box(self, mark: Mark) -> QRectF | None:
        """What it marks, which for a point or a spot has no size. None if that is out of sight."""


class Placed(NamedTuple):
    mark: Mark
    target: QRectF
    label: QRectF | None
    ringed: bool


class MarkLayer(QWidget):
    """It covers its tab, and is hidden while that has no marks."""

    def __init__(self, theme: Theme, tab: QWidget) -> None:
        super().__init__(tab)
        self._theme = theme
        self._tab = tab
        self.name: TabName = "canvas"
        self._marks: list[Mark] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        tab.installEventFilter(self)

    def show_marks(self, name: TabName, snapshot: Snapshot) -> None:
        self.name = name
        marks = snapshot.view.marks if snapshot.playing_at is None else while_moving(snapshot.view.marks)
        self._marks = [mark for mark in marks if mark.tab == name]
        if self._marks or not self.isHidden():
            self.setAccessibleName(". ".join(lesson_text(mark.text) for mark in self._marks if mark.text))
            self.setVisible(bool(self._marks))
            self.raise_()
            self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.resize(watched.size())
        return False

    def mark_at(self, pixel: QPointF) -> Mark | None:
        for place, (markable, area) in enumerate(self._markables()):
            if area.contains(pixel) and (mark := markable.mark_at(pixel - area.topLeft())):
                return replace(mark, tab=self.name, place=place)
        return None

    def _markables(self) -> list[tuple[Markable, QRectF]]:
        """Those that are in sight, in reading order."""
        found = [
            (each, QRectF(each.rect().translated(each.mapTo(self._tab, QPoint()))))
            for each in self._tab.findChildren(QWidget)
            if hasattr(each, "mark_box") and each.isVisibleTo(self._tab) and isinstance(each, Markable)
        ]
        return sorted(found, key=lambda each: (each[1].top(), each[1].left()))

    def placed(self) -> list[Placed]:
        markables = self._markables()
        reach = self._theme.px(_RING)
        targets = []
        for mark in self._marks:
            if mark.place < len(markables) and (box := markables[mark.place][0].mark_box(mark)) is not None:
                box = box.translated(markables[mark.place][1].topLeft())
                ringed = box.isEmpty() and (mark.row is not None or not mark.text)
                targets.append(Placed(mark, _grown(box, reach if ringed else self._theme.px(2)), None, ringed))
        taken = [each.target for each in targets]
        taken += [box.translated(area.topLeft()) for each, area in markables for box in getattr(each, "taken", ())]
        for index, each in enumerate(targets):
            if each.mark.text:
                label = self._free_label(each, taken)
                targets[index] = each._replace(label=label)
                taken.append(label)
        return targets

    def _free_label(self, placed: Placed, taken: list[QRectF]) -> QRectF:
        """Near where its author put it, but clear of its own target, and then of other marks and the plot's text."""

        def covered(label: QRectF) -> tuple[float, float]:
            room = _grown(placed.target, self._theme.px(_LEAST_ARROW) - 1)
            arrow = self._outline(placed._replace(label=label))
            crossed = [box for box in taken if not box.intersects(placed.target) and arrow.intersects(box)]
            return _area(label & room), sum(_area(label & box) for box in taken) + sum(map(_area, crossed))

        return min(self._labels(placed), key=covered)

    def _words(self, mark: Mark) -> Prose:
        widest = min(self._theme.px(_WIDEST_LABEL), self.width() - self._theme.px(14))
        return laid_out(lesson_text(mark.text), self._theme.font(bold=True), widest)

    def _labels(self, placed: Placed) -> Iterator[QRectF]:
        theme = self._theme
        words = self._words(placed.mark)
        width = max((line.width for line in words.lines), default=0)
        label = QRectF(0, 0, width + 2 * theme.px(6), words.height + 2 * theme.px(3))
        clear = _grown(placed.target, theme.px(_LEAST_ARROW))
        half_width = (clear.width() + label.width()) / 2
        half_height = (clear.height() + label.height()) / 2
        distance, angle = cmath.polar(complex(*placed.mark.offset) * theme.scale)
        for turn, reach in product(_TURNS, (distance, 0, 2 * distance)):
            way = cmath.rect(1, angle + turn)
            least = 1 / max(abs(way.real) / half_width, abs(way.imag) / half_height)
            offset = way * max(reach, least)
            label.moveCenter(placed.target.center() + QPointF(offset.real, offset.imag))
            label.moveLeft(max(min(label.left(), self.width() - label.width() - 1), 1))
            label.moveTop(max(min(label.top(), self.height() - label.height() - 1), 1))
            yield QRectF(label)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._theme
        placed = self.placed()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for each in placed:
                if each.mark.row is not None and not each.ringed:
                    painter.setPen(QPen(_FILL.darker(125), 1.5 * theme.scale))
                    painter.setBrush(faded(_FILL.name(), 0.2))
                    painter.drawRect(each.target & _grown(QRectF(self.rect()), -theme.px(1)))
                for colour, width in ((_INK, 4.2), (_FILL, 2.4)):
                    pen = QPen(colour, width * theme.scale, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
                    painter.strokePath(self._outline(each), pen)
            for each in placed:
                if each.label is not None:
                    painter.setPen(QPen(_INK, theme.scale))
                    painter.setBrush(_FILL)
                    painter.drawRoundedRect(each.label, theme.px(4), theme.px(4))
                    self._words(each.mark).draw_centred(painter, each.label, _INK.name())

    def _outline(self, placed: Placed) -> QPainterPath:
        px = self._theme.px
        path = QPainterPath()
        target = placed.target
        if placed.ringed:
            path.addEllipse(target)
        if placed.label is not None:
            tail = placed.label.center()
            back = QLineF(target.center() if placed.ringed else _nearest(target, tail), tail)
            back.setLength(px(_RING) * placed.ringed + px(4))
            tip = back.p2()
            path.moveTo(tail)
            path.lineTo(tip)
            for side in (-28, 28):
                path.moveTo(tip)
                path.lineTo(tip + QLineF.fromPolar(px(8), back.angle() + side).p2())
        return path


def _grown(box: QRectF, by: float) -> QRectF:
    return box.adjusted(-by, -by, by, by)


def _area(box: QRectF) -> float:
    return box.width() * box.height()


def _nearest(box: QRectF, to: QPointF) -> QPointF:
    return QPointF(min(max(to.x(), box.left()), box.right()), min(max(to.y(), box.top()), box.bottom()))
