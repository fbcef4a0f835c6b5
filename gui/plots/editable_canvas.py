"""The canvas with a pointer: placing, dragging, spraying, erasing, panning and zooming."""

import math
from collections.abc import Hashable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QGuiApplication
from PySide6.QtWidgets import QMenu

from gui.plots.canvas import Canvas
from gui.plots.handles import dragged_line, line_in, part_at, part_hint, place_of
from gui.plots.pointer import MOUSE_REACH, Button
from gui.plots.renderer import Frame, Renderer
from gui.state.by_hand import change_theta
from gui.state.lab import Lab
from gui.state.notices import Notice
from gui.state.snapshot import Snapshot
from gui.style.markers import class_icon
from gui.style.theme import Theme
from gui.widgets.text import without_mnemonic
from gui.words.language import tr
from gui.words.names import class_name
from gui.words.readout import pointer_readout
from model.data.points import Imported, Points
from model.fit import Fit
from model.views.bounds import Bounds, drawable
from model.views.hand_line import HandLine, Part
from model.views.projection import InputProjection, is_wide, places_chosen_class

_BRUSH = 22  # radius in pixels


class EditableCanvas(Canvas):
    pointer_moved = Signal(str)

    def __init__(self, theme: Theme, lab: Lab) -> None:
        self._lab = lab
        self._pointer: QPointF | None = None
        self._press_at = QPointF()
        self._press_frame: Frame | None = None
        self._grabbed: tuple[int, QPointF] | None = None  # a point, and where it lay from the pointer
        self._holding: tuple[HandLine, Part] | None = None  # the line as it was at the press, and what of it is held
        self._last_line: HandLine | None = None  # its handles stay where the user left them
        self._moved = False
        self._experiment_at_press = lab.scene.experiment
        self._random = np.random.default_rng()
        self._ranged_by: tuple[tuple[Points, int | None], Fit | None] | None = None
        self._after_drag = QTimer(singleShot=True, interval=100)
        super().__init__(theme, lab.snapshot)
        self.names_grip = True
        self.lists_held = False
        self._after_drag.setParent(self)
        self._after_drag.timeout.connect(self._follow_run)
        self.setAccessibleDescription(tr("Arrows move the pointer, Enter places a point, and Shift with arrows drags."))

    def depends_on(self) -> Hashable:
        return super().depends_on(), self._lab.tool, self._lab.drawing

    def final_fit(self) -> Fit | None:
        """While a setting is dragged, it stays the one from before the drag."""
        final = super().final_fit()
        key = (self.snapshot.points, self.snapshot.classifier)
        kept = self._ranged_by
        if kept and kept[0] == key and kept[1] and final not in (None, kept[1]) and QGuiApplication.mouseButtons():
            self._after_drag.start()  # the release goes to another widget
            return kept[1]
        self._ranged_by = key, final
        return final

    def _follow_run(self) -> None:
        if QGuiApplication.mouseButtons():
            self._after_drag.start()
        else:
            self.redraw()

    def hand_line(self) -> HandLine | None:
        line = line_in(self.snapshot, self.frame, self._last_line)
        return self._last_line if self._holding and self._moved and self.by_hand else line

    def _part_at(self, at: QPointF) -> tuple[HandLine, Part] | None:
        """A handle comes before a point or a brush, and they come before the line."""
        line = self.hand_line() if self._current and self._lab.scene.settings.by_hand else None
        part = part_at(line, place_of(self.frame, at), self.theme, self.reach) if line else None
        if part is Part.LINE and (self._brushing or (self._movable and self._point_near(at, self.reach) is not None)):
            return None
        return None if line is None or part is None else (line, part)

    @property
    def _brushing(self) -> bool:
        lab = self._lab
        return lab.drawing and (lab.tool == "erase" or (lab.tool == "spray" and self._editable is not None))

    @property
    def _editable(self) -> InputProjection | None:
        """The projection, if a spot on it says all that there is to say about a point."""
        points = self._lab.scene.points
        projection = self.projection
        return projection if isinstance(projection, InputProjection) and self._current and not is_wide(points) else None

    @property
    def _movable(self) -> bool:
        """Whether the points are. In front of a class, a hand that misses a handle must not change the data."""
        return self._editable is not None and (self._lab.drawing or not self._lab.scene.settings.by_hand)

    @property
    def _picks_spot(self) -> bool:
        return self.picks_case and isinstance(self.projection, InputProjection)

    @property
    def _current(self) -> bool:
        """For an instant after other data is loaded, the picture is still of the data before."""
        now = self._lab.scene.points
        shown = self.snapshot.points
        return (now.task, now.inputs, now.classes) == (shown.task, shown.inputs, shown.classes)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.names_grip |= not snapshot.scene.settings.by_hand
        super().show_snapshot(snapshot)
        if self._pointer is not None:
            text = pointer_readout(self.projection, *self.frame.data(self._pointer), snapshot.pointed)
            under = self._holding or self._part_at(self._pointer)
            self.pointer_moved.emit(part_hint(under[1]) if under else text)

    def draw(self, renderer: Renderer) -> None:
        super().draw(renderer)
        if self._pointer is not None and self._brushing:
            renderer.painter.setPen(renderer.pen(self.theme.muted, 1.2))
            renderer.painter.setBrush(Qt.BrushStyle.NoBrush)
            renderer.painter.drawEllipse(self._pointer, self.theme.px(_BRUSH), self.theme.px(_BRUSH))

    def _point_near(self, at: QPointF, reach: float) -> int | None:
        if not self._current:
            return None
        x, y = self.places(self._lab.scene.points).T
        return self.frame.nearest(x, y, at, reach)

    def hovered(self, at: QPointF | None) -> None:
        self._pointer = at
        near = None if at is None else self._point_near(at, self.reach)
        self._lab.point_at(near)
        shapes = Qt.CursorShape
        editable = self._editable is not None
        shape = shapes.CrossCursor if self._brushing or (self._lab.drawing and editable) else shapes.ArrowCursor
        if near is not None and not self._brushing:
            shape = shapes.OpenHandCursor if self._movable else shapes.PointingHandCursor
        if at is not None and self._part_at(at):
            shape = shapes.OpenHandCursor
        self.viewport().setCursor(shape)
        if at is None:
            self.pointer_moved.emit("")
        self.show_snapshot(self.snapshot)
        if self._brushing:
            self.viewport().update()

    def pressed(self, at: QPointF, button: Button) -> None:
        self._press_at = at
        self._moved = False
        self._grabbed = None
        self._holding = None
        self._experiment_at_press = self._lab.scene.experiment
        self._press_frame = self.frame if self.frame.area.contains(at) and self._current else None
        if self._press_frame is None or button == Button.MiddleButton:
            return
        if self._stored_bounds() is None and (self._editable or self._brushing or self._picks_spot):
            self._show(self.frame.bounds)  # so that the axes hold still from here on
        if button == Button.LeftButton and (under := self._part_at(at)):
            self._holding = under
            self._last_line = under[0]
        elif self._brushing:
            self._brush(at, button)
        elif button == Button.LeftButton and self._movable and (index := self._point_near(at, self.reach)) is not None:
            self._grabbed = index, self.frame.pixel(*self.places(self._lab.scene.points)[index]) - at

    def dragged(self, at: QPointF, button: Button) -> None:
        if self._press_frame is None or not self._current:
            return
        self._pointer = self.inside(at)
        travelled = (at - self._press_at).manhattanLength()
        self._moved |= travelled >= self.slip
        if self._holding:
            self._drag_line(*self._holding, self.inside(at))
        elif self._brushing and button != Button.MiddleButton:
            # By distance, not by event, so that a faster mouse sprays no thicker.
            if self._lab.tool == "erase" or travelled >= self.theme.px(8):
                self._press_at = at
                self._brush(self.inside(at), button)
            self.viewport().update()
        elif self._moved and self._grabbed is not None and (editable := self._editable):
            index = self._grabbed[0]
            position = self._position(at + self._grabbed[1])
            if index < len(self._lab.scene.points):
                self._lab.change_points(lambda points: editable.moved(points, index, position), self.gesture)
        elif self._moved and (
            self._lab.drawing or button == Button.MiddleButton
        ):  # a stray drag must not spoil a slide
            self._pan(self._press_frame, at - self._press_at)

    def _drag_line(self, line: HandLine, part: Part, at: QPointF) -> None:
        self._moved |= part is not Part.LINE  # a click on the line may place a point, but one on a handle does not
        by = place_of(self.frame, at) - place_of(self.frame, self._press_at)
        still_held = self._lab.scene.settings.by_hand and self._same_model(line)
        if self._moved and still_held and (moved := dragged_line(line, part, by, self.theme)):
            self._last_line = moved
            self.names_grip = False
            change_theta(self._lab, lambda fit: replace(moved, model=fit).fit, self.gesture)

    def _same_model(self, line: HandLine) -> bool:
        """A key may change it in the middle of a drag."""
        fit = self.snapshot.shown_fit
        return fit is not None and (fit.features.terms, fit.classes) == (line.model.features.terms, line.model.classes)

    def released(self, at: QPointF, button: Button) -> None:
        held = self._holding
        self._holding = None
        if held:
            self.viewport().update()
            self._moved |= held[1] is not Part.LINE
        if self._press_frame is None or self._moved or self._brushing or button == Button.MiddleButton:
            return
        if self.picks_case:
            self._pick_case()
        elif editable := self._editable:
            self._place(editable, button)
        else:
            self._slice_through_point()

    def _place(self, editable: InputProjection, button: Button) -> None:
        # A finger's long reach is for dragging. It must not keep a tap from placing a point among others.
        on_point = (
            self._grabbed is not None and self._point_near(self._press_at, self.theme.px(MOUSE_REACH)) is not None
        )
        if self._lab.drawing and not on_point:
            position = self._position(self._press_at)
            label = self._label(button)
            self._lab.change_points(lambda points: editable.added(points, [position], label))
            if isinstance(self._lab.scene.points.origin, Imported):
                self._lab.offer_undo(tr("The click added a point to the table’s data."))

    def _clicked_row(self) -> tuple[float, ...] | None:
        index = self._point_near(self._press_at, self.reach)
        return None if index is None else tuple(self._lab.scene.points.x[index].tolist())

    def _pick_case(self) -> None:
        if not isinstance(self.projection, InputProjection):
            if row := self._clicked_row():
                self._lab.set_view(case=row)
            else:
                self._lab.notices.show(Notice(tr("Click a point to make it the case.")))
        elif self._current:
            spot = self._position(self._press_at)
            beside = self.frame.data(self.inside(self._press_at) + QPointF(1, 1))
            # With no more digits than a pixel can tell.
            pixels = [abs(one - other) or 1.0 for one, other in zip(spot, beside, strict=True)]
            place = [round(value, -math.floor(math.log10(pixel))) for value, pixel in zip(spot, pixels, strict=True)]
            self._lab.set_view(case=self.projection.row_at(place))

    def _slice_through_point(self) -> None:
        row = self._clicked_row()
        if row and isinstance(self.projection, InputProjection) and self.projection.held:
            self._lab.set_view(slice_at=row)
        elif row is None and self._lab.drawing:
            text = tr("A point cannot be placed here, because a click gives no value for most of its inputs.")
            self._lab.notices.show(Notice(text))

    def cancelled(self) -> None:
        self._holding = None
        if self._lab.scene.experiment != self._experiment_at_press:
            self._lab.perform(lambda session: session.undo())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """A presentation has no toolbar, so a finger that is held chooses the class here."""
        lab = self._lab
        points = self._lab.scene.points
        placing = lab.presenting and lab.drawing and places_chosen_class(points)
        if event.reason() == QContextMenuEvent.Reason.Other and placing:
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
        return Frame(self.fitted(self._stored_bounds() or self.frame.bounds, self.frame.area), self.frame.area)

    def _stored_bounds(self) -> Bounds | None:
        view = self._lab.scene.view
        return view.bounds if view.bounds_of == self.projection.name else None

    def _pan(self, frame: Frame, by: QPointF) -> None:
        left, right, bottom, top = frame.bounds
        x = by.x() / frame.area.width() * (right - left)
        y = by.y() / frame.area.height() * (top - bottom)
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
            self._lab.set_view(bounds=self.projection.limited(bounds), bounds_of=self.projection.name)

    def _label(self, button: Button) -> int:
        return (self._lab.label + (button == Button.RightButton)) % max(len(self._lab.scene.points.classes), 1)

    def _position(self, at: QPointF) -> tuple[float, float]:
        return self.frame.data(self.inside(at))

    def _brush(self, at: QPointF, button: Button) -> None:
        radius = self.theme.px(_BRUSH)
        if self._lab.tool == "erase":
            x, y = self.places(self._lab.scene.points).T
            under = self.frame.distances(x, y, at) <= radius**2
            if under.any():
                self._lab.change_points(lambda points: points.without(under), self.gesture)
        elif editable := self._editable:
            spray = [self._position(at + QPointF(*offset)) for offset in self._random.normal(0, radius / 2, (2, 2))]
            self._lab.change_points(lambda points: editable.added(points, spray, self._label(button)), self.gesture)
