"""Workers whose processes serve one window after another, since starting them takes longer than most tests do."""

from PySide6.QtCore import QObject

from gui.work.worker import Worker, Workers


class KeptWorkers(Workers):
    """A later window ignores any reply to an earlier one, because a worker never uses a number twice."""

    def __init__(self):
        super().__init__()
        for worker in (self.live, self.background):
            worker.stop = lambda worker=worker: _cancel(worker)
        for worker in (self.reading, self.saving):  # work on a file has effects, so it must really end
            worker.stop = lambda worker=worker: worker.busy and Worker.stop(worker)

    def leave_window(self):
        self.stop()
        for worker in self.all:
            QObject.disconnect(worker, None, None, None)

    def end(self):
        for worker in self.all:
            Worker.stop(worker)


def _cancel(worker):
    for topic in list(worker._unanswered):
        worker.ask(topic, None)
