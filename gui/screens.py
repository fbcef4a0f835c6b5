"""Which screen a presentation fills, and the way there and back."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from gui.preferences import Preferences


class Screens:
    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        self._window = window
        self._preferences = preferences
        self._before = QByteArray()

    def projector(self) -> QScreen:
        """The screen that was last chosen, if it is plugged in. Otherwise one that is not the computer's main one."""
        chosen = self._preferences.text("projector")
        screens = [self._window.screen(), *QGuiApplication.screens()]
        return max(screens, key=lambda each: (each.name() == chosen, each is not QGuiApplication.primaryScreen()))

    def choose_next(self) -> None:
        screens = QGuiApplication.screens()
        following = screens[(screens.index(self.projector()) + 1) % len(screens)]
        self._preferences.store.setValue("projector", following.name())

    def fill(self) -> None:
        """A window that fills one screen cannot be moved to another, so it first becomes an ordinary one."""
        window = self._window
        screen = self.projector()
        self._before = self._before or window.saveGeometry()
        if screen is not window.screen():
            window.showNormal()
            window.setScreen(screen)
            window.setGeometry(screen.geometry())
        window.setWindowState(Qt.WindowState.WindowFullScreen)

    def leave(self) -> None:
        self._window.showNormal()
        self._window.restoreGeometry(self._before)
        self._before = QByteArray()
