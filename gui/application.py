"""Qt's application object, which is where macOS delivers a file that was double-clicked or dropped on the icon."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    def __init__(self, arguments: list[str]) -> None:
        self._early: list[Path] = []
        self._open: Callable[[Path], None] = self._early.append
        # At launch, macOS also delivers the words of the command line, main.py among them.
        self._echoes = {Path(word).absolute() for word in sys.argv}
        super().__init__(arguments)

    def open_files_with(self, open_file: Callable[[Path], None]) -> None:
        """From now on, and for a file that came before there was a window."""
        self._open = open_file
        while self._early:
            open_file(self._early.pop(0))

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent) or not event.file():
            return super().event(event)
        path = Path(event.file()).absolute()
        if path in self._echoes:
            self._echoes.remove(path)
        else:
            self._open(path)
        return True
