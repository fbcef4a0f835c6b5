"""Plays the change of a number that a step makes. The document has the new scene at once, and only the screen lags."""

from dataclasses import replace
from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gui.state.snapshot import Snapshot
from model.scenes.blending import blended, numbers_between
from model.scenes.scene import Scene

SECONDS = 0.7


class Transition(QObject):
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._old: Snapshot | None = None
        self._started = self._share = 0.0
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def running(self) -> bool:
        return self._old is not None

    def start(self, old: Snapshot, new: Scene) -> None:
        """From what is on screen, which may be the middle of another transition."""
        self.stop()
        if any(numbers_between(old.scene, new, 0)) or _moves_playhead(old.scene, new):
            self._old = old
            self._started = perf_counter()
            self._share = 0.0
            self._timer.start()

    def stop(self) -> None:
        if self.running:
            self._old = None
            self._timer.stop()
            self.moved.emit()

    def scene(self, new: Scene) -> Scene:
        return new if self._old is None else blended(self._old.scene, new, self._share)

    def snapshot(self, new: Snapshot) -> Snapshot:
        if self._old is None:
            return new
        position = new.playing_at
        if _moves_playhead(self._old.scene, new.scene):
            position = self._old.position + self._share * (new.position - self._old.position)
        return replace(new, scene=self.scene(new.scene), playing_at=position)

    def _tick(self) -> None:
        time = (perf_counter() - self._started) / SECONDS
        self._share = time * time * (3 - 2 * time)  # it starts and ends gently
        if time < 1:
            self.moved.emit()
        else:
            self.stop()


def _moves_playhead(old: Scene, new: Scene) -> bool:
    shown = old.view.shows("model") and old.view.shows("outcome") == new.view.shows("outcome")
    return shown and old.view.playhead != new.view.playhead
