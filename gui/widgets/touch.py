"""Turns fingers and pens into the events of a mouse and a trackpad, so that no widget has to know about them.

A touch is a click if it is lifted, a drag if it moves, a hover if it rests, and a pinch if a second finger joins it.
Qt makes a mouse press of it at once, so that press is kept back until it is clear which of the four is meant.
"""

from enum import Enum, auto

import shiboken6
from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QInputDevice,
    QMouseEvent,
    QNativeGestureEvent,
    QPointerEvent,
    QPointingDevice,
    QTabletEvent,
    QTouchEvent,
    QWindow,
)
from PySide6.QtWidgets import QApplication, QWidget

_Type = QEvent.Type
_Device = QInputDevice.DeviceType
_Gesture = Qt.NativeGestureType
_Button = Qt.MouseButton
_NOWHERE = QPointF(-10_000, -10_000)  # a release here clicks nothing
_OURS = 1  # the timestamp that marks the mouse events posted from here


class _Meaning(Enum):
    UNDECIDED = auto()
    MOUSE = auto()
    HOVER = auto()
    PINCH = auto()


class TouchInput(QObject):
    """Filters the windows, which get little but input. A filter on the application would run for every paint."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._meaning = _Meaning.MOUSE
        self._window: QWindow | None = None
        self._device = QPointingDevice.primaryPointingDevice()
        self._start = QPointF()  # on the screen, as all positions here are
        self._kept: list[QMouseEvent] = []  # the press, and the double click that may come with it
        self._fingers: QLineF | None = None
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._rested)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QPointerEvent) or event.timestamp() == _OURS:
            return False
        if event.deviceType() not in (_Device.TouchScreen, _Device.Stylus) or not isinstance(watched, QWindow):
            return False
        self._window = watched
        if isinstance(event, QMouseEvent):
            return self._take_mouse(event)
        if isinstance(event, QTouchEvent | QTabletEvent):
            self._follow(event)
            event.ignore()  # so that Qt goes on to make mouse events of it
            return True
        return False

    def _follow(self, event: QTouchEvent | QTabletEvent) -> None:
        kind = event.type()
        places = [point.globalPosition() for point in event.points()]
        if kind in (_Type.TouchBegin, _Type.TabletPress):
            self._device = event.pointingDevice()
            self._start = places[0]
            self._kept = []
            self._fingers = None
            side_button = isinstance(event, QTabletEvent) and event.button() != _Button.LeftButton
            self._meaning = _Meaning.MOUSE if side_button or QApplication.activePopupWidget() else _Meaning.UNDECIDED
            self._rest.start(QApplication.styleHints().mousePressAndHoldInterval())
        if kind in (_Type.TouchEnd, _Type.TabletRelease):
            self._rest.stop()
        if len(places) > 1 or kind == _Type.TouchCancel or self._meaning is _Meaning.PINCH:
            self._pinch(QLineF(*places) if len(places) == 2 else None)
        elif self._meaning is _Meaning.HOVER and kind == _Type.TouchUpdate:
            self._post_mouse(_Type.MouseMove, places[0])
        elif self._meaning is _Meaning.UNDECIDED and self._far(places[0]):
            self._meaning = _Meaning.MOUSE

    def _far(self, at: QPointF) -> bool:
        return (at - self._start).manhattanLength() >= QApplication.startDragDistance()

    def _take_mouse(self, event: QMouseEvent) -> bool:
        kind = event.type()
        at = event.globalPosition()
        button = event.button()
        buttons = event.buttons()
        lifted = kind == _Type.MouseButtonRelease
        if kind == _Type.MouseMove and buttons == _Button.NoButton:
            return False  # a pen in the air
        if self._meaning is _Meaning.UNDECIDED and lifted:
            self._meaning = _Meaning.MOUSE
            at = self._start
        if self._meaning is _Meaning.MOUSE:
            while self._kept:
                self._post(self._kept.pop(0))
            self._post_mouse(kind, at, button, buttons)
        elif self._meaning is _Meaning.UNDECIDED and button == _Button.LeftButton:
            self._kept.append(event.clone())
        elif self._meaning is _Meaning.HOVER and lifted and not self._far(at) and (widget := self._widget()):
            spot = self._start.toPoint()
            menu = QContextMenuEvent(QContextMenuEvent.Reason.Other, widget.mapFromGlobal(spot), spot)
            QApplication.postEvent(widget, menu)
        return True

    def _rested(self) -> None:
        if self._meaning is _Meaning.UNDECIDED and (widget := self._widget()):
            self._meaning = _Meaning.HOVER
            spot = self._start.toPoint()
            self._post_mouse(_Type.MouseMove, self._start)
            QApplication.postEvent(widget, QHelpEvent(_Type.ToolTip, widget.mapFromGlobal(spot), spot))

    def _pinch(self, fingers: QLineF | None) -> None:
        before = self._fingers
        self._fingers = fingers
        if self._meaning is not _Meaning.PINCH:
            self._post_gesture(_Gesture.BeginNativeGesture, self._start)
            if self._meaning is _Meaning.MOUSE:
                self._post_mouse(_Type.MouseButtonRelease, _NOWHERE, _Button.LeftButton)
            self._meaning = _Meaning.PINCH
        if before is not None and fingers is not None and before.length() and fingers.length():
            self._post_gesture(_Gesture.PanNativeGesture, fingers.center(), by=fingers.center() - before.center())
            self._post_gesture(_Gesture.ZoomNativeGesture, fingers.center(), fingers.length() / before.length() - 1)

    def _widget(self) -> QWidget | None:
        return QApplication.widgetAt(self._start.toPoint())

    def _post_mouse(
        self, kind: QEvent.Type, at: QPointF, button: _Button = _Button.NoButton, buttons: _Button = _Button.NoButton
    ) -> None:
        if self._window is not None and shiboken6.isValid(self._window):  # a dialog can close under a resting finger
            local = self._window.mapFromGlobal(at)
            keys = QApplication.keyboardModifiers()
            self._post(QMouseEvent(kind, local, at, button, buttons, keys, self._device))

    def _post(self, event: QMouseEvent) -> None:
        """Posts an event. Sending would block, since a press that opens a menu returns only when that closes."""
        if self._window is not None:
            event.setTimestamp(_OURS)
            QApplication.postEvent(self._window, event)

    def _post_gesture(self, kind: _Gesture, at: QPointF, value: float = 0, by: QPointF | None = None) -> None:
        if widget := self._widget():
            local = widget.mapFromGlobal(at)
            event = QNativeGestureEvent(kind, self._device, 2, local, local, at, value, by or QPointF())
            QApplication.postEvent(widget, event)
