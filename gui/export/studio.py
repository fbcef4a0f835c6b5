"""A lab without a window, which works out a scene exactly as the window would."""

from collections.abc import Iterator
from contextlib import contextmanager

import shiboken6
from PySide6.QtCore import QCoreApplication, QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QWidget

from gui.commands import Commands
from gui.commands.editing import editing_commands
from gui.commands.viewing import viewing_commands
from gui.export.slide import TAB_SIZE, THEME
from gui.state.lab import Lab
from gui.state.session import Session
from gui.style.sheet import palette, style_sheet
from gui.tabs.row import TabRow
from gui.work.worker import Workers
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.training.job import Subtask


class Studio:
    def __init__(self, scene: Scene) -> None:
        self.lab = Lab(Session(Document.of([scene])), Workers())
        self.lab.present(True)
        self.tabs = self._tab_row() if self.lab.tab_shown else None
        view = scene.view
        if not (self.tabs or view.fan or (view.side_by_side and scene.pins)):
            self.lab.workers.background.stop()  # nothing in the picture is cross-validated

    def _tab_row(self) -> TabRow:
        lab = self.lab
        commands = Commands(THEME, editing_commands(lab, QWidget()) | viewing_commands(lab, lambda factor: None))
        tabs = TabRow(THEME, lab, commands)
        tabs.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        tabs.setPalette(palette(THEME))
        tabs.setStyleSheet(style_sheet(THEME))
        tabs.setFixedSize(TAB_SIZE)
        tabs.show()
        commands.setParent(tabs)
        lab.refreshed.connect(commands.refresh)
        lab.refreshed.connect(lambda: tabs.show_snapshot(lab.snapshot))
        return tabs

    def compute(self) -> Subtask[None]:
        wake = QTimer(self.lab, interval=10)
        wake.start()
        for _ in range(2):  # a tab asks for its own work once it has a run and a size
            while not self.lab.settled:
                QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
                yield
            QCoreApplication.processEvents()
        wake.stop()


@contextmanager
def studio_for(scene: Scene) -> Iterator[Studio]:
    studio = Studio(scene)
    try:
        yield studio
    finally:
        studio.lab.close()
        if studio.tabs is not None:
            shiboken6.delete(studio.tabs)
