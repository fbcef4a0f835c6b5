"""The window's end of a worker process. Only quitting ever waits for it."""

import pickle
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from itertools import count

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QTimer, Signal

from gui.causes import AppCause
from gui.work import turns
from gui.work.process import worker_command
from gui.work.server import HEADER, HEARTBEAT, Order, Reply, packed
from gui.work.sharing import reducers, release_earlier
from gui.work.turns import Demand
from model.problem import Problem

_MAX_FAILURES = 3
_MAX_MISSED_BEATS = 10  # counted, not timed, so that a laptop's sleep is not taken for a hang


class Worker(QObject):
    """Starts on `start` or at the first request, and again if it dies or hangs. Every request gets a last reply."""

    replied = Signal(object)
    hung = Signal()
    jobs_changed = Signal()

    def __init__(self, low_priority: bool = False, preload: Sequence[str] = (), **environment: str) -> None:
        super().__init__()
        self._command = [*worker_command(), "low" if low_priority else "normal", *preload]
        self._environment = environment
        self._process: QProcess | None = None
        self._numbers = count(1)
        # The process knows a topic only by a number. To unpickle the topic itself, it might have to load Qt.
        self._codes: dict[Hashable, int] = {}
        self._topics: dict[Hashable, Hashable] = {}
        self._unanswered: dict[Hashable, Order] = {}
        self._unsent: dict[Hashable, Order] = {}
        self._demands: dict[Hashable, Demand] = {}  # of the large jobs, which start only when `admit` says so
        self._sending: Iterator[bytes] | None = None  # the rest of the order that is on its way
        self._received = bytearray()
        self._failures = self._missed_beats = 0
        self.held = False  # requests wait, and no process is started for them
        self.watchdog = QTimer(self, interval=round(1000 * HEARTBEAT))
        self.watchdog.timeout.connect(self._check)

    @property
    def busy(self) -> bool:
        return bool(self._unanswered)

    @property
    def demands(self) -> dict[Hashable, Demand]:
        return {topic: demand for topic, demand in self._demands.items() if topic in self._unanswered}

    def _waits(self, topic: Hashable) -> bool:
        return topic in self._demands and not self._demands[topic].started

    @property
    def _working(self) -> bool:
        return not all(map(self._waits, self._unanswered))

    @property
    def pid(self) -> int:
        return self._process.processId() if self._process else 0

    def start(self) -> QProcess:
        if self._process is None:
            process = self._process = QProcess(self)
            process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
            environment = QProcessEnvironment.systemEnvironment()
            for name, value in self._environment.items():
                environment.insert(name, value)
            process.setProcessEnvironment(environment)
            process.readyReadStandardOutput.connect(self._read)
            process.bytesWritten.connect(self._write)
            process.finished.connect(self._fail)
            process.start(self._command[0], self._command[1:])
        return self._process

    def ask(
        self,
        topic: Hashable,
        call: Callable[[], object] | None,
        grace_period: float = 0.0,
        demand: Demand | None = None,
    ) -> int:
        """Replaces whatever was asked on this topic. Replies carry the number that is returned."""
        code = self._codes.setdefault(topic, len(self._codes))
        self._topics[code] = topic
        order = Order(code, next(self._numbers), call, grace_period)
        if call is not None:
            self._unanswered[topic] = order
        elif self._unanswered.pop(topic, None) is None:
            return order.number
        self._unsent[topic] = order
        self._demands.pop(topic, None)
        if demand and demand.megabytes > turns.SMALL_JOB:
            self._demands[topic] = demand
        self.jobs_changed.emit()
        self._write()
        if not self.watchdog.isActive():
            self.watchdog.start()
        return order.number

    def admit(self, topics: Collection[Hashable], may_idle: bool) -> None:
        """These of the large jobs run. The others are broken off, and begin again when they are admitted."""
        for topic, demand in self.demands.items():
            if demand.started != (topic in topics):
                self._demands[topic] = demand._replace(started=topic in topics)
                self._unsent[topic] = self._unanswered[topic]
        if not (self._working or may_idle):
            self._discard_process()
        self._write()

    def release(self) -> None:
        self.held = False
        self._write()

    def stop(self) -> None:
        self._unanswered.clear()
        self.watchdog.stop()
        self._discard_process()

    def _discard_process(self) -> None:
        process, self._process = self._process, None
        self._unsent.clear()
        self._sending = None
        self._received.clear()
        self._missed_beats = 0
        if process is not None:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()

    def _write(self) -> None:
        if self._process is None and not self._working:
            return
        # Orders wait here while the pipe is full, where newer ones can still replace them.
        while not self.held and (self._unsent or self._sending) and not (process := self.start()).bytesToWrite():
            self._sending = self._sending or self._packed(next(iter(self._unsent)))
            if (piece := next(self._sending, None)) is None:
                self._sending = None
                continue
            process.write(piece)
            if process.state() == QProcess.ProcessState.Running or process.waitForStarted(0):
                process.waitForBytesWritten(0)  # sends now, not after the next paint

    def _packed(self, topic: Hashable) -> Iterator[bytes]:
        order = self._unsent.pop(topic)
        return packed(order._replace(call=None) if self._waits(topic) else order, reducers())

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
            if reply.done:
                self.jobs_changed.emit()

    def _check(self) -> None:
        release_earlier()  # while a new answer is awaited, the old one is drawn from them
        self._missed_beats = self._missed_beats + 1 if self._working else 0
        if not self.busy:
            self.watchdog.stop()
        elif self._missed_beats >= _MAX_MISSED_BEATS:
            self.hung.emit()
            self._fail()

    def _fail(self) -> None:
        self._failures += self._working
        if self._failures < _MAX_FAILURES:
            self.restart()
            return
        orders = {topic: self._unanswered.pop(topic) for topic in list(self._unanswered) if not self._waits(topic)}
        self._failures = 0
        self._discard_process()
        for topic, order in orders.items():
            self.replied.emit(Reply(topic, order.number, problem=Problem(AppCause.WORKER_DIED)))
        self.jobs_changed.emit()

    def restart(self) -> None:
        """A new process takes over the unanswered requests."""
        self._discard_process()
        self._unsent = dict(self._unanswered)
        self._write()


class Workers:
    """Kept apart so that a sweep never delays a live fit, nor a slow read a save."""

    def __init__(self) -> None:
        self.live = Worker(preload=["model.training.train"])
        self.background = Worker(low_priority=True, preload=["model.validation.sweep", "scipy.linalg"])
        # Linux would keep the memory of a large table's columns, 290 MB, while the points are on their way.
        self.reading = Worker(preload=["model.checking.table"], MALLOC_MMAP_THRESHOLD_="150000")
        self.saving = Worker()
        self.exports = Worker(low_priority=True, preload=["gui.export.formats"])
        for worker in self.all:
            worker.jobs_changed.connect(self._take_turns)

    @property
    def all(self) -> tuple[Worker, ...]:
        return self.live, self.background, self.reading, self.saving, self.exports

    def _take_turns(self) -> None:
        demands = {(worker, topic): demand for worker in self.all for topic, demand in worker.demands.items()}
        if not demands:
            return
        running = turns.admitted(demands)
        may_idle = turns.megabytes(running) <= turns.ALL_JOBS  # beside the largest jobs, even 80 MB are too many
        for worker in self.all:
            worker.admit([topic for owner, topic in running if owner is worker], may_idle)

    def make_room(self, *workers: Worker) -> None:
        """For large work in the window's own process. These workers' large jobs begin again when that has ended."""
        for worker in workers:
            worker.admit((), may_idle=not worker.demands)
        QTimer.singleShot(0, self.live, self._take_turns)

    def stop(self) -> None:
        for worker in self.all:
            worker.stop()
