"""The base of every plot: two axes, a layer that `draw` paints, and one pointer for mouse and keyboard."""

from collections.abc import Hashable
from dataclasses import dataclass

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsItem, QGraphicsView, QSizePolicy

from gui.plots.axis import Axis, Scale
from gui.plots.ink import Cache, Frame, Ink
from gui.state.moment import Moment
from gui.style.look import Look
from model.views.bounds import Bounds

Button = Qt.MouseButton
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


@dataclass(frozen=True)
class Axes:
    bounds: Bounds
    x: Scale
    y: Scale
    right_margin: float = 12
    bottom_margin: float = 0


class Plot(pg.GraphicsView):  # type: ignore[misc]
    """A subclass gives `depends_on`, `axes` and `draw`, all as functions of `self.moment`."""

    def __init__(self, look: Look, moment: Moment, name: str) -> None:
        self.look, self.moment = look, moment
        self.frame = Frame((0.0, 1.0, 0.0, 1.0), QRectF(0, 0, 1, 1))
        self.gesture: object = None  # new at every press, so that a drag is undone in one step
        self._depends_on: Hashable = self
        self._arranged: object = None
        self._cache: Cache | None = {}
        self._cursor: QPointF | None = None  # the keyboard's pointer
        self._held = Button.NoButton
        self._axes: tuple[Axis, ...] = ()
        super().__init__(background=look.paper)
        self._axes, self._layer = (Axis("bottom", look), Axis("left", look)), _Layer(self)
        for item in (*self._axes, self._layer):
            self.addItem(item)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(look.px(60), look.px(60))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAcceptDrops(False)
        self.setAccessibleName(name)

    def depends_on(self) -> Hashable:
        """The plot is drawn again only when this changes."""
        raise NotImplementedError

    def axes(self) -> Axes | None:
        """None leaves the whole widget to `draw`, for a message."""
        raise NotImplementedError

    def draw(self, ink: Ink) -> None:
        """Inside the axes."""

    def draw_margins(self, ink: Ink) -> None:
        """Anywhere on the widget."""

    def fitted(self, bounds: Bounds, area: QRectF) -> Bounds:
        return bounds

    def pressed(self, at: QPointF, button: Button) -> None: ...
    def dragged(self, at: QPointF, button: Button) -> None: ...
    def released(self, at: QPointF, button: Button) -> None: ...
    def hovered(self, at: QPointF | None) -> None: ...
    def scrolled(self, at: QPointF, notches: float) -> None: ...

    def show_moment(self, moment: Moment) -> None:
        self.moment = moment
        if (depends_on := self.depends_on()) != self._depends_on:
            self._depends_on = depends_on
            self.redraw()

    def redraw(self) -> None:
        self._arrange()
        self.viewport().update()

    def render_to(self, painter: QPainter, target: QRectF, vector: bool) -> None:
        """For a plot that is not on screen."""
        self._cache = None if vector else self._cache
        for axis in self._axes:
            axis.setCacheMode(QGraphicsItem.CacheMode.NoCache)
        self.resize(target.size().toSize())
        self._arrange()
        self.scene().render(painter, target, QRectF(self.rect()))

    def _arrange(self) -> None:
        axes, whole, look = self.axes(), QRectF(self.rect()), self.look
        if (axes, whole) == self._arranged:
            return
        self._arranged = axes, whole
        self._layer.cover(whole)
        bottom, left = self._axes
        for axis in self._axes:
            axis.setVisible(axes is not None)
        if axes is None:
            self.frame = Frame((0.0, 1.0, 0.0, 1.0), whole)
            return
        below, beside = bottom.thickness(axes.x, ()), left.thickness(axes.y, ((0, ""),))
        for _ in range(2):  # the labels' width and the range depend on each other
            margins = QMarginsF(beside, look.px(8), look.px(axes.right_margin), below + look.px(axes.bottom_margin))
            area = whole.marginsRemoved(margins)
            area.setSize(area.size().expandedTo(QRectF(0, 0, 10, 10).size()))
            bounds = self.fitted(axes.bounds, area)
            y_ticks = left.ticks_for(axes.y, *bounds[2:], area.height())
            if (needed := left.thickness(axes.y, y_ticks)) == beside:
                break
            beside = needed
        self.frame = frame = Frame(bounds, area)
        x_ticks = tuple(
            (x, text)
            for x, text in bottom.ticks_for(axes.x, *bounds[:2], area.width())
            if frame.across(x) + bottom.width_of(text) / 2 <= whole.right()
        )
        bottom.show_ticks(QRectF(area.left(), area.bottom(), area.width(), below), axes.x.title, x_ticks, *bounds[:2])
        left.show_ticks(QRectF(0, area.top(), area.left(), area.height()), axes.y.title, y_ticks, *bounds[2:])

    def paint_layer(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        ink = Ink(painter, self.look, self.frame, self._cache)
        painter.save()
        painter.setClipRect(ink.area, Qt.ClipOperation.IntersectClip)
        self.draw(ink)
        painter.restore()
        self.draw_margins(ink)
        if self._cursor is not None:
            x, y, arm = self._cursor.x(), self._cursor.y(), self.look.px(9)
            for colour, width in ((self.look.paper, 4), (self.look.accent, 2)):
                painter.setPen(ink.pen(colour, width))
                painter.drawLines([QLineF(x - arm, y, x + arm, y), QLineF(x, y - arm, x, y + arm)])
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(ink.area)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self._axes:
            self.redraw()

    # The pointer

    def _press(self, at: QPointF, button: Button) -> None:
        self.gesture, self._held = object(), button
        self.pressed(at, button)

    def _release(self, at: QPointF) -> None:
        button, self._held = self._held, Button.NoButton
        if button != Button.NoButton:
            self.released(at, button)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() == event.button():
            self._press(event.position(), event.button())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held != Button.NoButton:
            self.dragged(event.position(), self._held)
        else:
            self.hovered(event.position() if self.frame.area.contains(event.position()) else None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._release(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.scrolled(event.position(), (event.angleDelta().y() or event.angleDelta().x()) / 120)

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._cursor = self.frame.area.center()
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self._cursor is not None:
            self._release(self._cursor)
        self._cursor = None
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows move the pointer, and drag with Shift. Enter clicks, and right-clicks with Shift."""
        key, shift = Qt.Key(event.key()), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if self._cursor is None or key not in (*_ARROWS, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
            return
        if not shift or key not in _ARROWS:
            self._release(self._cursor)
        if key not in _ARROWS:
            self._press(self._cursor, Button.RightButton if shift else Button.LeftButton)
            self._release(self._cursor)
            return
        if shift and self._held == Button.NoButton:
            self._press(self._cursor, Button.LeftButton)
        self._cursor = self.inside(self._cursor + QPointF(*_ARROWS[key]) * self.look.px(8))
        if shift:
            self.dragged(self._cursor, self._held)
        else:
            self.hovered(self._cursor)
        self.viewport().update()

    def inside(self, at: QPointF) -> QPointF:
        area = self.frame.area
        return QPointF(min(max(at.x(), area.left()), area.right()), min(max(at.y(), area.top()), area.bottom()))


class _Layer(pg.GraphicsWidget):  # type: ignore[misc]
    def __init__(self, plot: Plot) -> None:
        super().__init__()
        self._plot = plot

    def cover(self, whole: QRectF) -> None:
        self.setGeometry(whole)

    def paint(self, painter: QPainter, *_: object) -> None:
        self._plot.paint_layer(painter)
