"""The base of every plot: a pyqtgraph view with two axes, over which `draw` paints."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGraphicsItem, QGraphicsView, QSizePolicy

from gui.plots.axis import Axis, Scale
from gui.plots.pointer import Button as Button
from gui.plots.pointer import PointerView
from gui.plots.renderer import Cache, Frame, Renderer
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.widgets.caching import cache_last
from model.scenes.view import Mark
from model.views.bounds import Bounds


@dataclass(frozen=True)
class Axes:
    bounds: Bounds
    x: Scale
    y: Scale
    right_margin: float = 12
    bottom_margin: float = 0


class Plot(PointerView):
    """A subclass gives `depends_on`, `axes` and `draw`, all as functions of `self.snapshot`."""

    draws_background = False  # `draw` covers all that lies inside the axes

    def __init__(self, theme: Theme, snapshot: Snapshot, name: str) -> None:
        self.snapshot = snapshot
        self._arranged: object = None
        self.boxes: dict[int, QRectF] = {}  # by row, the cells or bars that were last drawn and can be marked
        self.taken: list[QRectF] = []  # what was last drawn that a mark's label and arrow keep clear of
        self._cache: Cache | None = {}
        self._axes: tuple[Axis, ...] = ()
        super().__init__(theme)
        self._axes = Axis("bottom", theme), Axis("left", theme)
        for axis in self._axes:
            self.addItem(axis)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(theme.px(60), theme.px(60))
        self.setAcceptDrops(False)
        self.setAccessibleName(name)

    def depends_on(self) -> Hashable:
        """The plot is drawn again only when this changes."""
        raise NotImplementedError

    def axes(self) -> Axes | None:
        """None leaves the whole widget to `draw`, for a message."""
        raise NotImplementedError

    def draw(self, renderer: Renderer) -> None:
        """Inside the axes."""

    def draw_margins(self, renderer: Renderer) -> None:
        """Anywhere on the widget."""

    def fitted(self, bounds: Bounds, area: QRectF) -> Bounds:
        return bounds

    def mark_at(self, pixel: QPointF) -> Mark | None:
        if rows := [row for row, box in self.boxes.items() if box.contains(pixel)]:
            return Mark(row=rows[0])
        has_axes = self._axes[0].isVisible()
        return Mark(at=self.frame.data(pixel)) if has_axes and self.frame.area.contains(pixel) else None

    def mark_box(self, mark: Mark) -> QRectF | None:
        if mark.at is None:
            return self.boxes.get(mark.row or 0)
        with np.errstate(all="ignore"):
            pixel = self.frame.pixel(*mark.at)
        return QRectF(pixel, QSizeF(0, 0)) if self._axes[0].isVisible() and self.frame.area.contains(pixel) else None

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._redraw_for(self.depends_on())

    @cache_last
    def _redraw_for(self, _depends_on: Hashable) -> None:
        self.redraw()

    def redraw(self) -> None:
        moved = self._arrange()
        inside_only = not moved and self.key_pointer is None and type(self).draw_margins is Plot.draw_margins
        self.viewport().update(self.frame.area.toAlignedRect() if inside_only else self.viewport().rect())

    def render_to(self, painter: QPainter, target: QRectF, vector: bool) -> None:
        """For a plot that is not on screen."""
        self._cache = None if vector else self._cache
        for axis in self._axes:
            axis.setCacheMode(QGraphicsItem.CacheMode.NoCache)
        self.resize(target.size().toSize())
        self._arrange()
        painter.save()
        painter.translate(target.topLeft())
        painter.setClipRect(whole := QRectF(self.rect()), Qt.ClipOperation.IntersectClip)
        self.scene().render(painter, whole, whole)
        self.drawForeground(painter, whole)
        painter.restore()

    def _arrange(self) -> bool:
        """Whether the axes have changed."""
        axes = self.axes()
        whole = QRectF(self.rect())
        theme = self.theme
        if (axes, whole) == self._arranged:
            return False
        self._arranged = axes, whole
        bottom, left = self._axes
        for axis in self._axes:
            axis.setVisible(axes is not None)
        if axes is None:
            self.frame = Frame((0.0, 1.0, 0.0, 1.0), whole)
            return True
        below = bottom.thickness(axes.x, ())
        beside = left.thickness(axes.y, ((0, ""),))
        for _ in range(2):  # the labels' width and the range depend on each other
            margins = QMarginsF(beside, theme.px(8), theme.px(axes.right_margin), below + theme.px(axes.bottom_margin))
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
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        """Most frames change nothing outside the axes, and need not wait for the scene that holds those."""
        if self.frame.area.contains(exposed := QRectF(event.rect())):
            with QPainter(self.viewport()) as painter:
                self.drawForeground(painter, exposed)
        else:
            super().paintEvent(event)

    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        if not self.draws_background:
            painter.fillRect(self.frame.area, QColor(self.theme.background))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.boxes = {}
        renderer = Renderer(painter, self.theme, self.frame, self._cache)
        self.taken = renderer.taken
        painter.save()
        painter.setClipRect(renderer.area, Qt.ClipOperation.IntersectClip)
        self.draw(renderer)
        painter.restore()
        self.draw_margins(renderer)
        if self.key_pointer is not None:
            x = self.key_pointer.x()
            y = self.key_pointer.y()
            arm = self.theme.px(9)
            for colour, width in ((self.theme.background, 4), (self.theme.accent, 2)):
                painter.setPen(renderer.pen(colour, width))
                painter.drawLines([QLineF(x - arm, y, x + arm, y), QLineF(x, y - arm, x, y + arm)])
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(renderer.area)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self._axes:
            self.redraw()
