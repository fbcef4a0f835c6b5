"""Work with an effect, such as a save, whose answer goes to a callback and not onto a plot."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QTimer

from gui.state.lab import Lab, Notice
from gui.work.wire import Reply, Request
from gui.work.worker import Worker
from model.problem import Problem

_SLOW = 500  # ms after which a task says that it is under way


@dataclass(frozen=True)
class Task:
    request: Request
    answered: Callable[[Any], object]  # gets each value
    failed: Callable[[Problem], object]
    waiting: Notice | None = None  # shown while it is slow


class TaskRunner:
    def __init__(self, lab: Lab, worker: Worker) -> None:
        self._lab, self._worker = lab, worker
        self._running: dict[str, tuple[int, Task]] = {}
        worker.replied.connect(self._receive)

    def start(self, topic: str, task: Task) -> None:
        """Replaces the task on this topic."""
        self._running[topic] = running = self._worker.ask(topic, task.request), task

        def announce() -> None:
            if self._running.get(topic) is running and task.waiting and topic not in self._lab.notices:
                self._lab.notify(topic, task.waiting)

        QTimer.singleShot(_SLOW, self._worker, announce)

    def forget(self, topic: str) -> None:
        self._running.pop(topic, None)
        self._lab.notify(topic, None)
        self._worker.ask(topic, None)

    def cancel(self, topic: str) -> None:
        """Ends the worker's process as well, since a library in the middle of a file cannot be interrupted."""
        if topic in self._running:
            self.forget(topic)
            self._worker.restart()

    def _receive(self, reply: Reply) -> None:
        number, task = self._running.get(reply.topic, (0, None))
        if task is None or number != reply.number:
            return
        if reply.done:
            del self._running[reply.topic]
            if reply.topic in self._lab.notices:
                self._lab.notify(reply.topic, None)
        if reply.problem is not None:
            task.failed(reply.problem)
        else:
            task.answered(reply.value)
