"""One pointer for the mouse, the trackpad and the keyboard. Fingers and pens arrive as the first two."""

import math
import sys
from time import monotonic

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QInputDevice, QKeyEvent, QMouseEvent, QNativeGestureEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from gui.plots.renderer import Frame
from gui.style.theme import Theme

Button = Qt.MouseButton
_Device = QInputDevice.DeviceType
_Gesture = Qt.NativeGestureType
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
MOUSE_REACH = 7  # pixels within which a point counts as under the pointer
_FINGER_REACH = 18
_NOTCH = 120  # Qt's angle for one notch of a wheel
_NOTCH_PIXELS = 60  # as Qt converts them on macOS
_NOTCH_ZOOM = 0.85
_PAUSE = 0.3  # seconds without an event that end a scroll
_TRACKPAD_POSES_AS_WHEEL = sys.platform == "win32"


class PointerView(pg.GraphicsView):  # type: ignore[misc]
    """A subclass overrides what it needs of `pressed`, `dragged` and the other empty methods."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.frame = Frame((0.0, 1.0, 0.0, 1.0), QRectF(0, 0, 1, 1))
        self.gesture: object = None  # new at every press, so that a drag is undone in one step
        self.reach = theme.px(MOUSE_REACH)
        self.slip = 0  # a press that moves less than this is still a click
        self.key_pointer: QPointF | None = None
        self._held = Button.NoButton
        self._notches = 0.0  # scrolled, and not yet passed on
        self._trackpad_until = 0.0
        super().__init__(background=theme.background)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def pressed(self, at: QPointF, button: Button) -> None: ...
    def dragged(self, at: QPointF, button: Button) -> None: ...
    def released(self, at: QPointF, button: Button) -> None: ...
    def hovered(self, at: QPointF | None) -> None: ...

    def cancelled(self) -> None:
        """In place of `released`, when the press turns out to be the start of a pinch."""

    def scrolled(self, at: QPointF, notches: float) -> None:
        """For a plot that neither pans nor zooms. Small movements add up to whole thirds of a notch."""

    def panned(self, at: QPointF, by: QPointF) -> None:
        self._add_up(at, max(by.x(), by.y(), key=abs) / _NOTCH_PIXELS)

    def zoomed(self, at: QPointF, factor: float) -> None:
        """The range in view should be multiplied by `factor`."""
        self._add_up(at, math.log(factor, _NOTCH_ZOOM))

    def _add_up(self, at: QPointF, notches: float) -> None:
        self._notches += notches
        if thirds := math.trunc(round(3 * self._notches, 6)):
            self._notches -= thirds / 3
            self.scrolled(at, thirds / 3)

    def inside(self, at: QPointF) -> QPointF:
        area = self.frame.area
        return QPointF(min(max(at.x(), area.left()), area.right()), min(max(at.y(), area.top()), area.bottom()))

    def _press(self, at: QPointF, button: Button) -> None:
        self.gesture = object()
        self._held = button
        self.pressed(at, button)

    def _release(self, at: QPointF) -> None:
        button = self._held
        self._held = Button.NoButton
        if button != Button.NoButton:
            self.released(at, button)

    # The mouse

    def _note_device(self, event: QMouseEvent) -> None:
        self.reach = self.theme.px(_FINGER_REACH if event.deviceType() == _Device.TouchScreen else MOUSE_REACH)
        self.slip = QApplication.startDragDistance()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._note_device(event)
        if event.buttons() == event.button():
            self._press(event.position(), event.button())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._note_device(event)
        if self._held != Button.NoButton:
            self.dragged(event.position(), self._held)
        else:
            self.hovered(event.position() if self.frame.area.contains(event.position()) else None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._release(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered(None)

    # The wheel and the trackpad

    def wheelEvent(self, event: QWheelEvent) -> None:
        at = event.position()
        angle = QPointF(event.angleDelta())
        pinch = event.modifiers() & Qt.KeyboardModifier.ControlModifier  # as Windows reports one
        if angle.y() and (pinch or not self._from_trackpad(event)):
            self.zoomed(at, _NOTCH_ZOOM ** (angle.y() / _NOTCH))
        elif by := QPointF(event.pixelDelta()) or angle * (_NOTCH_PIXELS / _NOTCH):
            self.panned(at, by)

    def _from_trackpad(self, event: QWheelEvent) -> bool:
        """macOS and Wayland give a trackpad's scroll phases. Elsewhere its amounts tell it from a wheel."""
        angle = event.angleDelta().y()
        if event.deviceType() == _Device.TouchPad:  # a wheel can share the trackpad's device
            uneven = angle % _NOTCH != 0
        else:  # a fine wheel turns by eighths of a notch
            uneven = _TRACKPAD_POSES_AS_WHEEL and angle % (_NOTCH // 8) != 0
        if uneven or monotonic() < self._trackpad_until:
            self._trackpad_until = monotonic() + _PAUSE
            return True
        return event.phase() != Qt.ScrollPhase.NoScrollPhase

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QNativeGestureEvent):
            return bool(super().viewportEvent(event))
        if event.gestureType() == _Gesture.BeginNativeGesture and self._held != Button.NoButton:
            self._held = Button.NoButton
            self.cancelled()
        elif event.gestureType() == _Gesture.ZoomNativeGesture and event.value() > -1:
            self.zoomed(event.position(), 1 / (1 + event.value()))
        elif event.gestureType() == _Gesture.PanNativeGesture:
            self.panned(event.position(), event.delta())
        event.accept()
        return True

    # The keyboard

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.key_pointer = self.frame.area.center()
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.key_pointer is not None:
            self._release(self.key_pointer)
        self.key_pointer = None
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows move the pointer, and drag with Shift. Enter clicks, and right-clicks with Shift."""
        key = Qt.Key(event.key())
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if self.key_pointer is None or key not in (*_ARROWS, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
            return
        self.reach = self.theme.px(MOUSE_REACH)
        self.slip = 0
        if not shift or key not in _ARROWS:
            self._release(self.key_pointer)
        if key not in _ARROWS:
            self._press(self.key_pointer, Button.RightButton if shift else Button.LeftButton)
            self._release(self.key_pointer)
            return
        if shift and self._held == Button.NoButton:
            self._press(self.key_pointer, Button.LeftButton)
        self.key_pointer = self.inside(self.key_pointer + QPointF(*_ARROWS[key]) * self.theme.px(8))
        if shift:
            self.dragged(self.key_pointer, self._held)
        else:
            self.hovered(self.key_pointer)
        self.viewport().update()
