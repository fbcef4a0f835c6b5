"""Keeps the workers busy with the newest requests, and keeps the newest answer on each topic."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from gui.state.needs import is_run
from gui.state.snapshot import Answer
from gui.work.wire import Reply, Request
from gui.work.worker import Worker, Workers


class Results(QObject):
    arrived = Signal()

    def __init__(self, workers: Workers) -> None:
        super().__init__()
        self.answers: dict[str, Answer] = {}
        self._workers = workers
        self._asked: dict[str, dict[int, Request]] = {}  # by topic: those that may still be answered, oldest first
        workers.live.replied.connect(self._receive)
        workers.background.replied.connect(self._receive)

    @property
    def awaiting_runs(self) -> bool:
        return any(is_run(topic) and (topic not in self.answers or self.answers[topic].stale) for topic in self._asked)

    def ask(self, topic: str, request: Request) -> None:
        asked = self._asked.setdefault(topic, {})
        if asked and asked[max(asked)] == request:
            return
        asked[self._worker(topic).ask(topic, request)] = request
        if len(asked) > 100:
            del asked[min(asked)]
        if topic in self.answers and not self.answers[topic].stale:
            self.answers[topic] = replace(self.answers[topic], stale=True)

    def keep_only(self, topics: Iterable[str]) -> None:
        for topic in self._asked.keys() - set(topics):
            self._worker(topic).ask(topic, None)
            del self._asked[topic]
            self.answers.pop(topic, None)

    def _worker(self, topic: str) -> Worker:
        return self._workers.live if is_run(topic) else self._workers.background

    def _receive(self, reply: Reply) -> None:
        asked = self._asked.get(reply.topic, {})
        if reply.number not in asked or (reply.value is None and reply.problem is None):
            return
        for number in [number for number in asked if number < reply.number]:
            del asked[number]
        value = reply.value
        if is_run(reply.topic) and value is not None and value.offset:
            value = self.answers[reply.topic].value.followed_by(value)
        self.answers[reply.topic] = Answer(asked[reply.number], value, reply.problem, stale=len(asked) > 1)
        self.arrived.emit()
