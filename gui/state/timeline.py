"""Playing, pausing and stepping through the recorded runs."""

import math
from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gui.state.results import Results
from gui.state.session import Session
from gui.state.snapshot import Snapshot
from gui.state.transition import Transition
from model.training.run import Status

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0)


class Timeline(QObject):
    changed = Signal()
    ticked = Signal()  # the next frame is due now

    def __init__(self, session: Session, results: Results) -> None:
        super().__init__()
        self._session = session
        self._results = results
        self.position: float | None = None  # None while paused, when the scene's playhead counts
        self.speed = 1.0
        self.transition = Transition()
        self.timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self._tick)
        self._last_tick = 0.0

    def snapshot(self, pointed: int | None = None, map_requested: bool = False) -> Snapshot:
        return Snapshot(self._session.scene, dict(self._results.answers), self.position, pointed, map_requested)

    def replay(self) -> None:
        self._session.set_view(playhead=None)
        self.play_from(0.0)

    def play_from(self, position: float) -> None:
        self.transition.stop()
        self.position = position
        self._last_tick = perf_counter()
        self.timer.start()
        self.changed.emit()

    def play_or_pause(self) -> None:
        snapshot = self.snapshot().unhidden
        if self.position is not None:
            self.seek(round(self.position))
        elif snapshot.position >= snapshot.length:
            self.replay()
        else:
            self.play_from(snapshot.position)

    def stop(self) -> None:
        self.position = None
        self.timer.stop()
        self.transition.stop()

    def seek(self, iteration: int | None) -> None:
        """None is the end of the run, wherever that comes to be."""
        self.stop()
        snapshot = self.snapshot().unhidden
        at_end = iteration is None or (iteration >= snapshot.length and not _growing(snapshot))
        self._session.set_view(playhead=None if iteration is None or at_end else max(iteration, 0))
        if at_end:  # where the outcome is plain to see
            self._session.look(lambda scene: scene.revealing("outcome"))
        self.changed.emit()

    def step(self, by: int) -> None:
        self.seek(round(self.snapshot().unhidden.position) + by)

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self.changed.emit()

    def shift_speed(self, by: int) -> None:
        self.set_speed(SPEEDS[min(max(SPEEDS.index(self.speed) + by, 0), len(SPEEDS) - 1)])

    def _tick(self) -> None:
        now = perf_counter()
        snapshot = self.snapshot().unhidden
        elapsed = min(now - self._last_tick, 0.1)
        self._last_tick = now
        if self.position is None or self._results.awaiting_runs:
            return
        growing = _growing(snapshot)
        if whole := max(snapshot.run.limit if snapshot.run and growing else 0, snapshot.length):
            self.position = min(advanced(self.position, whole, elapsed * self.speed), snapshot.length)
        if not growing and self.position >= snapshot.length:
            self.seek(None)
        self.ticked.emit()


def _growing(snapshot: Snapshot) -> bool:
    return any(run and run.status is Status.TRAINING for run in (snapshot.run, *snapshot.pin_runs))


def duration(length: int) -> float:
    """Seconds at 1×: any run is watchable, be it of 9 steps or 10,000."""
    return min(max(0.4 * length, 1.0), 5.0)


def advanced(position: float, length: int, seconds: float) -> float:
    """Most of the change comes early, so a long run starts slowly and speeds up."""
    knee = max(length / 100, 8.0)
    return position + (position + knee) * math.expm1(math.log1p(length / knee) * seconds / duration(length))
