"""Drives the real window, with its real workers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter

from PySide6.QtCore import QEvent, QEventLoop, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from gui.startup import start_application
from gui.state.lab import Lab
from gui.state.session import Session
from gui.window import MainWindow
from gui.work.requests import RUN, Answer
from gui.work.worker import Workers
from model.scenes.document import Document
from model.scenes.scene import Scene


class Driver:
    def __init__(self, window: MainWindow) -> None:
        self.window, self.lab = window, window.lab
        self._wake = QTimer(interval=20)
        self._wake.start()

    def until(self, done: Callable[[], bool], seconds: float = 3600) -> None:
        """Returns once `done` holds and all that it changed has been painted."""
        deadline = perf_counter() + seconds
        while not done():
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            if perf_counter() > deadline:
                raise TimeoutError
        self.paint()

    def paint(self) -> None:
        for _ in range(2):  # a new layout asks for a second pass
            QApplication.sendPostedEvents()

    def rest(self, seconds: float) -> None:
        loop = QEventLoop()
        timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer, timeout=loop.quit)
        timer.start(max(round(1000 * seconds), 0))
        loop.exec()

    def fitted(self) -> bool:
        snapshot = self.lab.snapshot
        answer = snapshot.answers.get(RUN) or Answer()  # even a hidden one
        return snapshot.scene is self.lab.scene and not answer.stale and answer.value.status != "training"

    def settle(self) -> None:
        self.until(lambda: self.lab.settled)

    def mouse(self, widget: QWidget, kind: QEvent.Type, at: QPointF) -> None:
        left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
        button = none if kind == QEvent.Type.MouseMove else left
        held = none if kind == QEvent.Type.MouseButtonRelease else left
        event = QMouseEvent(kind, at, widget.mapToGlobal(at), button, held, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(widget, event)


@contextmanager
def driving(scene: Scene, presenting: bool = False, settle: bool = True) -> Iterator[Driver]:
    start_application()
    window = MainWindow(Lab(Session(Document.of([scene])), Workers()), "en")
    driver = Driver(window)
    if presenting:
        window.lab.present(True)
    window.resize(*((1920, 1080) if presenting else (1366, 730)))
    window.show()
    try:
        driver.until(driver.fitted)
        if settle:
            driver.settle()
        driver.rest(0.2)
        yield driver
    finally:
        window.close()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
