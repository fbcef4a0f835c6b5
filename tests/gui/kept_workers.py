"""Workers whose processes serve one window after another, since starting them takes longer than most tests do."""

from copy import copy
from functools import partial

from PySide6.QtCore import QProcess

from gui.work.worker import Worker, Workers


class KeptProcesses:
    def __init__(self):
        self._spare = {name: [] for name in ("live", "background", "reading", "saving")}

    def workers(self):
        workers = Workers()
        for name, spare in self._spare.items():
            worker = getattr(workers, name)
            worker.stop = partial(_give_up_process, worker, spare)
            if spare:
                _take_process(worker, *spare.pop())
        workers.background.held = True  # until `User.settle`: few tests need the map, which is most of the work
        return workers

    def end(self):
        for spare in self._spare.values():
            for process, _ in spare:
                process.kill()
                process.waitForFinished()


def _connections(worker, process):
    return [
        (process.readyReadStandardOutput, worker._read),
        (process.bytesWritten, worker._write),
        (process.finished, worker._fail),
    ]


def _give_up_process(worker, spare):
    process = worker._process
    at_a_file = worker._patient and worker.busy  # that has effects, so it must really end
    if process is not None and process.state() == QProcess.ProcessState.Running and not at_a_file:
        for topic in list(worker._unanswered):
            worker.ask(topic, None)
        for signal, slot in _connections(worker, process):
            signal.disconnect(slot)
        process.setParent(None)
        state = {name: copy(getattr(worker, name)) for name in ("_codes", "_topics", "_unsent", "_received")}
        # The numbers go on, so a window ignores any reply to an earlier one.
        spare.append((process, state | {"_numbers": worker._numbers}))
        worker._process = None
    Worker.stop(worker)


def _take_process(worker, process, state):
    if process.state() == QProcess.ProcessState.Running:
        vars(worker).update(state, _process=process)
        process.setParent(worker)
        for signal, slot in _connections(worker, process):
            signal.connect(slot)
        worker._write()
