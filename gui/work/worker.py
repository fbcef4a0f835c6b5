"""The window's end of a worker process. Only quitting ever waits for it."""

import pickle
from collections.abc import Callable, Hashable, Sequence
from itertools import count

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from gui.causes import AppCause
from gui.work.process import worker_command
from gui.work.server import HEADER, HEARTBEAT, Order, Reply, packed
from model.problem import Problem

_MAX_FAILURES = 3
_MAX_MISSED_BEATS = 10  # counted, not timed, so that a laptop's sleep is not taken for a hang


class Worker(QObject):
    """Starts on `start` or at the first request, and again if it dies or hangs. Every request gets a last reply.

    A `patient` one is never taken to hang, since a file on a slow disk or in the cloud can take any time.
    """

    replied = Signal(object)
    hung = Signal()

    def __init__(self, low_priority: bool = False, preload: Sequence[str] = (), patient: bool = False) -> None:
        super().__init__()
        self._patient = patient
        self._command = [*worker_command(), "low" if low_priority else "normal", *preload]
        self._process: QProcess | None = None
        self._numbers = count(1)
        # The process knows a topic only by a number. To unpickle the topic itself, it might have to load Qt.
        self._codes: dict[Hashable, int] = {}
        self._topics: dict[Hashable, Hashable] = {}
        self._unanswered: dict[Hashable, Order] = {}
        self._unsent: dict[Hashable, Order] = {}
        self._received = bytearray()
        self._failures = self._missed_beats = 0
        self.held = False  # requests wait, and no process is started for them
        self.watchdog = QTimer(self, interval=round(1000 * HEARTBEAT))
        self.watchdog.timeout.connect(self._check)

    @property
    def busy(self) -> bool:
        return bool(self._unanswered)

    @property
    def pid(self) -> int:
        return self._process.processId() if self._process else 0

    def start(self) -> QProcess:
        if self._process is None:
            process = self._process = QProcess(self)
            process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
            process.readyReadStandardOutput.connect(self._read)
            process.bytesWritten.connect(self._write)
            process.finished.connect(self._fail)
            process.start(self._command[0], self._command[1:])
        return self._process

    def ask(self, topic: Hashable, call: Callable[[], object] | None, grace_period: float = 0.0) -> int:
        """Replaces whatever was asked on this topic. Replies carry the number that is returned."""
        code = self._codes.setdefault(topic, len(self._codes))
        self._topics[code] = topic
        order = Order(code, next(self._numbers), call, grace_period)
        if call is not None:
            self._unanswered[topic] = order
        elif self._unanswered.pop(topic, None) is None:
            return order.number
        self._unsent[topic] = order
        self._write()
        if not (self._patient or self.watchdog.isActive()):
            self.watchdog.start()
        return order.number

    def release(self) -> None:
        self.held = False
        self._write()

    def stop(self) -> None:
        self._unanswered.clear()
        self.watchdog.stop()
        self._discard_process()

    def _discard_process(self) -> None:
        process = self._process
        self._process = None
        self._unsent.clear()
        self._received.clear()
        self._missed_beats = 0
        if process is not None:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()

    def _write(self) -> None:
        if self._process is None and not self.busy:
            return
        # Orders wait here while the pipe is full, where newer ones can still replace them.
        while not self.held and self._unsent and not (process := self.start()).bytesToWrite():
            process.write(packed(self._unsent.pop(next(iter(self._unsent)))))
            if process.state() == QProcess.ProcessState.Running or process.waitForStarted(0):
                process.waitForBytesWritten(0)  # sends now, not after the next paint

    def _read(self) -> None:
        self._missed_beats = 0
        if self._process is not None:
            self._received += self._process.readAllStandardOutput().data()
        while len(self._received) >= (end := HEADER + int.from_bytes(self._received[:HEADER])):
            reply: Reply | None = pickle.loads(memoryview(self._received)[HEADER:end])
            del self._received[:end]
            if reply is None:
                continue
            reply = reply._replace(topic=self._topics[reply.topic])
            newest = self._unanswered.get(reply.topic)
            if reply.done and newest is not None and newest.number == reply.number:
                del self._unanswered[reply.topic]
                self._failures = 0
            self.replied.emit(reply)

    def _check(self) -> None:
        self._missed_beats = self._missed_beats + 1 if self.busy else 0
        if not self.busy:
            self.watchdog.stop()
        elif self._missed_beats >= _MAX_MISSED_BEATS:
            self.hung.emit()
            self._fail()

    def _fail(self) -> None:
        self._failures += self.busy
        if self._failures < _MAX_FAILURES:
            self.restart()
            return
        orders = dict(self._unanswered)
        self._unanswered.clear()
        self._failures = 0
        self._discard_process()
        for topic, order in orders.items():
            self.replied.emit(Reply(topic, order.number, problem=Problem(AppCause.WORKER_DIED)))

    def restart(self) -> None:
        """Starts a new process, which takes over the unanswered requests."""
        self._discard_process()
        self._unsent = dict(self._unanswered)
        self._write()


class Workers:
    """The five workers. They are apart so that a sweep never delays a live fit, nor a slow read a save."""

    def __init__(self) -> None:
        self.live = Worker(preload=["model.training.pieces"])
        self.background = Worker(low_priority=True, preload=["model.validation.sweep", "scipy.linalg"])
        self.reading = Worker(preload=["model.checking.table"], patient=True)
        self.saving = Worker(patient=True)
        self.exports = Worker(low_priority=True, preload=["gui.export.formats"], patient=True)

    @property
    def all(self) -> tuple[Worker, ...]:
        return self.live, self.background, self.reading, self.saving, self.exports

    def stop(self) -> None:
        for worker in self.all:
            worker.stop()
