"""Work with an effect, such as a save, whose answer goes to a callback and not onto a plot."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QTimer

from gui.state.notices import Notice, Notices
from gui.work.server import Reply
from gui.work.worker import Worker
from model.jobs import Job
from model.problem import Problem

Value = TypeVar("Value")
_SLOW = 500  # ms after which a task says that it is under way


@dataclass(frozen=True)
class FileTask(Generic[Value]):
    call: Callable[[], Value] | Callable[[], Job[Value]]
    answered: Callable[[Value], object]  # gets each value
    failed: Callable[[Problem], object]
    waiting: Notice | None = None  # shown while it is slow


class TaskRunner:
    """A task's key, such as the path that it writes, is also the subject of its notice."""

    def __init__(self, notices: Notices, worker: Worker) -> None:
        self._notices = notices
        self._worker = worker
        self._running: dict[Hashable, tuple[int, FileTask[Any]]] = {}
        worker.replied.connect(self._receive)

    def start(self, key: Hashable, task: FileTask[Value]) -> None:
        """Replaces the task with this key."""
        self._running[key] = running = self._worker.ask(key, task.call), task

        def announce() -> None:
            if self._running.get(key) is running and task.waiting:
                self._notices.show(task.waiting, key)

        QTimer.singleShot(_SLOW, self._worker, announce)

    def forget(self, key: Hashable) -> None:
        self._running.pop(key, None)
        self._notices.dismiss(key)
        self._worker.ask(key, None)

    def cancel(self, key: Hashable) -> None:
        """Ends the worker's process as well, since a library in the middle of a file cannot be interrupted."""
        if key in self._running:
            self.forget(key)
            self._worker.restart()

    def _receive(self, reply: Reply) -> None:
        number, task = self._running.get(reply.topic, (0, None))
        if task is None or number != reply.number:
            return
        if reply.done:
            self.forget(reply.topic)
        if reply.problem is not None:
            task.failed(reply.problem)
        elif reply.value is not None:
            task.answered(reply.value)
