"""The window's end of a worker process. Only quitting ever waits for it."""

import os
import pickle
import sys
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Signal

from gui.causes import AppCause
from gui.work.wire import HEADER, Order, Reply, Request, packed
from model.problem import Problem

_ROOT = Path(__file__).parents[2]
_MAX_DEATHS = 3


class Worker(QObject):
    """Starts on `start` or at the first request, and again if it dies."""

    replied = Signal(object)

    def __init__(self, niceness: int = 0, preload: Sequence[str] = ()) -> None:
        super().__init__()
        self._arguments = ["-P", "-m", "gui.work.server", str(niceness), *preload]
        self._process: QProcess | None = None
        self._numbers = count(1)
        self._unanswered: dict[str, Order] = {}
        self._unsent: dict[str, Order] = {}
        self._received = bytearray()
        self._deaths = 0

    @property
    def busy(self) -> bool:
        return bool(self._unanswered)

    @property
    def pid(self) -> int:
        return self._process.processId() if self._process else 0

    def start(self) -> QProcess:
        if self._process is None:
            environment = QProcessEnvironment.systemEnvironment()
            paths = [str(_ROOT), environment.value("PYTHONPATH")]
            environment.insert("PYTHONPATH", os.pathsep.join(filter(None, paths)))
            process = self._process = QProcess(self)
            process.setProcessEnvironment(environment)
            process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
            process.readyReadStandardOutput.connect(self._read)
            process.bytesWritten.connect(self._write)
            process.finished.connect(self._replace)
            process.start(sys.executable, self._arguments)
        return self._process

    def ask(self, topic: str, request: Request | None) -> int:
        """Replaces whatever was asked on this topic. Replies carry the number that is returned."""
        order = Order(topic, next(self._numbers), request)
        if request is not None:
            self._unanswered[topic] = order
        elif self._unanswered.pop(topic, None) is None:
            return order.number
        self._unsent[topic] = order
        self._write()
        return order.number

    def finish(self, prefix: str) -> None:
        """Waits for the topics that begin so. This is for quitting while a save is under way."""
        while any(topic.startswith(prefix) for topic in self._unanswered) and self._process:
            if not self._process.waitForReadyRead(10_000):
                return

    def stop(self) -> None:
        self._unanswered.clear()
        self._discard_process()

    def _discard_process(self) -> None:
        process, self._process = self._process, None
        self._unsent.clear()
        self._received.clear()
        if process is not None:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()

    def _write(self) -> None:
        # Orders wait here while the pipe is full, where newer ones can still replace them.
        while self._unsent and not (process := self.start()).bytesToWrite():
            process.write(packed(self._unsent.pop(next(iter(self._unsent)))))
            if process.state() == QProcess.ProcessState.Running:
                process.waitForBytesWritten(0)  # sends now, not after the next paint

    def _read(self) -> None:
        if self._process is not None:
            self._received += self._process.readAllStandardOutput().data()
        while len(self._received) >= (end := HEADER + int.from_bytes(self._received[:HEADER])):
            reply: Reply = pickle.loads(self._received[HEADER:end])
            del self._received[:end]
            newest = self._unanswered.get(reply.topic)
            if reply.done and newest is not None and newest.number == reply.number:
                del self._unanswered[reply.topic]
                self._deaths = 0
            self.replied.emit(reply)

    def _replace(self) -> None:
        self._discard_process()
        self._deaths += bool(self._unanswered)
        if self._deaths < _MAX_DEATHS:
            self._unsent = dict(self._unanswered)
            self._write()
            return
        orders, self._unanswered, self._deaths = self._unanswered, {}, 0
        for order in orders.values():
            self.replied.emit(Reply(order.topic, order.number, problem=Problem(AppCause.WORKER_DIED)))


class Workers:
    """Kept apart so that a sweep never delays a live fit, and neither waits for a disk."""

    def __init__(self) -> None:
        self.live = Worker(preload=["model.training.train"])
        self.background = Worker(niceness=15, preload=["model.validation.sweep", "scipy.linalg"])
        self.files = Worker()
        self.exports = Worker(niceness=5)

    @property
    def all(self) -> tuple[Worker, ...]:
        return self.live, self.background, self.files, self.exports

    def stop(self) -> None:
        for worker in self.all:
            worker.stop()
