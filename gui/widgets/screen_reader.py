"""What a screen reader is told, where Qt's own account would be wrong or missing."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAccessibleWidget, QSlider, QWidget

_PAUSE = 400  # ms without a change, so that a drag is not read out step by step


class Announcer(QTimer):
    """Has the newest of its texts read aloud, wherever the focus is."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget, singleShot=True, interval=_PAUSE)
        self._widget = widget
        self._text = ""
        self.timeout.connect(self._speak)

    def say(self, text: str) -> None:
        if text != self._text:
            self._text = text
            if QAccessible.isActive():
                self.start()

    def _speak(self) -> None:
        if self._text:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._widget, self._text))


class _SliderInWords(QAccessibleWidget):
    """Gives a slider's description as its value. Qt would give the handle's position, which is 0 for degree 1."""

    def text(self, kind: QAccessible.Text) -> str:
        return super().text(QAccessible.Text.Description if kind == QAccessible.Text.Value else kind)


def _interface(_: str, widget: QObject) -> QAccessibleWidget | None:
    return _SliderInWords(widget, QAccessible.Role.Slider) if isinstance(widget, QSlider) else None


QAccessible.installFactory(_interface)
