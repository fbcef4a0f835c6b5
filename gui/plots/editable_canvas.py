"""The canvas with a pointer: placing, dragging, spraying, erasing, panning and zooming."""

from collections.abc import Hashable
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QMenu

from gui.plots.canvas import Canvas
from gui.plots.pointer import MOUSE_REACH, Button
from gui.plots.renderer import Frame, Renderer
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.markers import class_icon
from gui.style.theme import Theme
from gui.widgets.text import without_mnemonic
from gui.words.language import tr
from gui.words.names import class_name
from gui.words.readout import pointer_readout
from model.data.points import MAX_VALUE
from model.views.bounds import Bounds, drawable
from model.views.plane import added_at, fills_plane, moved_to, plane_axes, positions

_BRUSH = 22  # radius in pixels


class EditableCanvas(Canvas):
    pointer_moved = Signal(str)

    def __init__(self, theme: Theme, lab: Lab) -> None:
        self._lab = lab
        self._pointer: QPointF | None = None
        self._press_at = QPointF()
        self._press_frame: Frame | None = None
        self._grabbed: tuple[int, QPointF] | None = None  # a point, and where it lay from the pointer
        self._moved = False
        self._points_at_press = lab.scene.points
        self._random = np.random.default_rng()
        super().__init__(theme, lab.snapshot)
        self.setAccessibleDescription(tr("Arrows move the pointer, Enter places a point, and Shift with arrows drags."))

    def depends_on(self) -> Hashable:
        return super().depends_on(), self._lab.tool, self._lab.drawing

    @property
    def _brushing(self) -> bool:
        return self._lab.drawing and self._lab.tool != "place"

    def show_snapshot(self, snapshot: Snapshot) -> None:
        super().show_snapshot(snapshot)
        if self._pointer is not None and fills_plane(snapshot.points):
            self.pointer_moved.emit(
                pointer_readout(snapshot.points, snapshot.shown_fit, *self.frame.data(self._pointer))
            )

    def draw(self, renderer: Renderer) -> None:
        super().draw(renderer)
        if self._pointer is not None and self._brushing:
            renderer.painter.setPen(renderer.pen(self.theme.muted, 1.2))
            renderer.painter.setBrush(Qt.BrushStyle.NoBrush)
            renderer.painter.drawEllipse(self._pointer, self.theme.px(_BRUSH), self.theme.px(_BRUSH))

    def _point_near(self, at: QPointF, reach: float) -> int | None:
        x, y = positions(self._lab.scene.points).T
        return self.frame.nearest(x, y, at, reach)

    def hovered(self, at: QPointF | None) -> None:
        self._pointer = at = at if fills_plane(self._lab.scene.points) else None
        near = None if at is None else self._point_near(at, self.reach)
        self._lab.point_at(near)
        can_grab = near is not None and not self._brushing
        shape = Qt.CursorShape.CrossCursor if self._lab.drawing else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor if can_grab else shape)
        if at is None:
            self.pointer_moved.emit("")
        self.show_snapshot(self.snapshot)
        if self._brushing:
            self.viewport().update()

    def pressed(self, at: QPointF, button: Button) -> None:
        self._press_at, self._moved, self._grabbed = at, False, None
        self._points_at_press = self._lab.scene.points
        self._press_frame = self.frame if self.frame.area.contains(at) and fills_plane(self._lab.scene.points) else None
        if self._press_frame is None or button == Button.MiddleButton:
            return
        if self._lab.scene.view.bounds is None:
            self._lab.set_view(bounds=self.frame.bounds)  # so that the axes hold still from here on
        if self._brushing:
            self._brush(at, button)
        elif button == Button.LeftButton and (index := self._point_near(at, self.reach)) is not None:
            self._grabbed = index, self.frame.pixel(*positions(self._lab.scene.points)[index]) - at

    def dragged(self, at: QPointF, button: Button) -> None:
        if self._press_frame is None or not fills_plane(self._lab.scene.points):
            return
        self._pointer, travelled = self.inside(at), (at - self._press_at).manhattanLength()
        self._moved |= travelled >= self.slip
        if self._brushing and button != Button.MiddleButton:
            # By distance, not by event, so that a faster mouse sprays no thicker.
            if self._lab.tool == "erase" or travelled >= self.theme.px(8):
                self._press_at = at
                self._brush(self.inside(at), button)
            self.viewport().update()
        elif self._moved and self._grabbed is not None:
            index, position = self._grabbed[0], self._position(at + self._grabbed[1])
            if index < len(self._lab.scene.points):
                self._lab.change_points(lambda points: moved_to(points, index, position), self.gesture)
        elif self._moved:
            self._pan(self._press_frame, at - self._press_at)

    def released(self, at: QPointF, button: Button) -> None:
        if self._press_frame is None or self._moved or self._brushing or button == Button.MiddleButton:
            return
        # A finger's long reach is for dragging. It must not keep a tap from placing a point among others.
        on_point = (
            self._grabbed is not None and self._point_near(self._press_at, self.theme.px(MOUSE_REACH)) is not None
        )
        if self._lab.drawing and not on_point and fills_plane(self._lab.scene.points):
            position, label = self._position(self._press_at), self._label(button)
            self._lab.change_points(lambda points: added_at(points, [position], label))

    def cancelled(self) -> None:
        if self._lab.scene.points is not self._points_at_press:
            self._lab.perform(lambda session: session.undo())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """A presentation has no toolbar, so a finger that is held chooses the class here."""
        lab, points = self._lab, self._lab.scene.points
        if event.reason() == QContextMenuEvent.Reason.Other and lab.presenting and lab.drawing and points.classes:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for label in range(len(points.classes)):
                name = without_mnemonic(class_name(points, label))
                menu.addAction(class_icon(self.theme, label), name, partial(lab.choose_class, label))
            menu.popup(event.globalPos())

    def panned(self, at: QPointF, by: QPointF) -> None:
        self._pan(self._newest_frame(), by)

    def zoomed(self, at: QPointF, factor: float) -> None:
        self.zoom(factor, self.inside(at))

    def _newest_frame(self) -> Frame:
        """Several events can arrive between two paints, and each must build on the one before."""
        return Frame(self.fitted(self._lab.scene.view.bounds or self.frame.bounds, self.frame.area), self.frame.area)

    def _pan(self, frame: Frame, by: QPointF) -> None:
        left, right, bottom, top = frame.bounds
        x, y = by.x() / frame.area.width() * (right - left), by.y() / frame.area.height() * (top - bottom)
        self._show((left - x, right - x, bottom + y, top + y))

    def zoom(self, factor: float, at: QPointF | None = None) -> None:
        frame = self._newest_frame()
        x, y = frame.data(frame.area.center() if at is None else at)
        left, right, bottom, top = frame.bounds
        self._show(
            (
                x + (left - x) * factor,
                x + (right - x) * factor,
                y + (bottom - y) * factor,
                y + (top - y) * factor,
            )
        )

    def _show(self, bounds: Bounds) -> None:
        if drawable(bounds):
            self._lab.set_view(bounds=bounds)

    def _label(self, button: Button) -> int:
        return (self._lab.label + (button == Button.RightButton)) % max(len(self._lab.scene.points.classes), 1)

    def _position(self, at: QPointF) -> list[float]:
        """On a text axis, a point lies at one of the named positions."""
        pairs = zip(
            self.frame.data(self.inside(at)), (axis.levels for axis in plane_axes(self._lab.scene.points)), strict=True
        )
        return [
            min(max(round(value), 0), len(levels) - 1) if levels else min(max(value, -MAX_VALUE), MAX_VALUE)
            for value, levels in pairs
        ]

    def _brush(self, at: QPointF, button: Button) -> None:
        radius = self.theme.px(_BRUSH)
        if self._lab.tool == "erase":
            x, y = positions(self._lab.scene.points).T
            under = self.frame.distances(x, y, at) <= radius**2
            if under.any():
                self._lab.change_points(lambda points: points.without(under), self.gesture)
        else:
            spray = [self._position(at + QPointF(*offset)) for offset in self._random.normal(0, radius / 2, (2, 2))]
            self._lab.change_points(lambda points: added_at(points, spray, self._label(button)), self.gesture)
