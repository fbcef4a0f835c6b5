"""Space and the arrows drive the timeline, unless Tab has put the focus on a control that needs them."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QWidget

_MOVES = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End)


class KeysForFocus(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if old is not None:
            old.removeEventFilter(self)
        if new is not None and new.focusPolicy() == Qt.FocusPolicy.TabFocus:
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            pressable = isinstance(watched, QAbstractButton | QComboBox)
            if event.key() == Qt.Key.Key_Space if pressable else event.key() in _MOVES:
                event.accept()
                return True
        return False
