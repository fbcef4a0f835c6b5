"""The clock that moves the playhead."""

import math
from time import perf_counter

from PySide6.QtCore import Qt, QTimer

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0)


class Playback:
    def __init__(self) -> None:
        self.position: float | None = None  # None while paused
        self.speed = 1.0
        self.timer = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._last_tick = 0.0

    def start(self, position: float) -> None:
        self.position, self._last_tick = position, perf_counter()
        self.timer.start()

    def stop(self) -> None:
        self.position = None
        self.timer.stop()

    def advance(self, whole: int, available: int) -> None:
        """Move on by the time that has passed, in a run of `whole` steps that may not all have arrived."""
        now = perf_counter()
        elapsed, self._last_tick = min(now - self._last_tick, 0.1), now
        if self.position is not None and whole:
            self.position = min(advanced(self.position, whole, elapsed * self.speed), available)


def duration(length: int) -> float:
    """Seconds at 1×: any run is watchable, be it of 9 steps or 10,000."""
    return min(max(0.4 * length, 1.0), 5.0)


def advanced(position: float, length: int, seconds: float) -> float:
    """Most of the change comes early, so a long run starts slowly and speeds up."""
    knee = max(length / 100, 8.0)
    return position + (position + knee) * math.expm1(math.log1p(length / knee) * seconds / duration(length))
