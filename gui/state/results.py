"""Keeps the workers busy with the newest requests, and keeps the newest answer on each topic."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from gui.work.requests import Answer, Request, Requests, Topic
from gui.work.server import Reply
from gui.work.worker import Worker, Workers


class Results(QObject):
    arrived = Signal()

    def __init__(self, workers: Workers) -> None:
        super().__init__()
        self.answers: dict[Topic[Any, Any], Answer[Any, Any]] = {}
        self._workers = workers
        self._asked: dict[Topic[Any, Any], dict[int, object]] = {}  # the subjects that may still be answered, by number
        workers.live.replied.connect(self._receive)
        workers.background.replied.connect(self._receive)

    @property
    def awaiting_runs(self) -> bool:
        sent = (topic for topic, asked in self._asked.items() if topic.live and asked)
        return any(topic not in self.answers or self.answers[topic].stale for topic in sent)

    def ask(self, requests: Requests, let_finish: bool = False) -> None:
        """For these and nothing else. Unless `let_finish`, work is dropped as soon as it is out of date."""
        for topic in self._asked.keys() - {request.topic for request in requests}:
            self._worker(topic).ask(topic, None)
            del self._asked[topic]
            self.answers.pop(topic, None)
        for request in requests:
            self.send(request, let_finish)

    def send(self, request: Request[Any, Any], let_finish: bool) -> None:
        """Replaces the request on its topic, unless that is the same."""
        topic = request.topic
        asked = self._asked.setdefault(request.topic, {})
        if asked and asked[max(asked)] == request.subject:
            return
        number = self._worker(topic).ask(topic, request.call, topic.grace_period * let_finish)
        asked[number] = request.subject
        if len(asked) > 100:
            del asked[min(asked)]
        if topic in self.answers and not self.answers[topic].stale:
            self.answers[topic] = replace(self.answers[topic], stale=True)

    def _worker(self, topic: Topic[Any, Any]) -> Worker:
        return self._workers.live if topic.live else self._workers.background

    def _receive(self, reply: Reply) -> None:
        topic = reply.topic
        if not isinstance(topic, Topic) or reply.number not in (asked := self._asked.get(topic, {})):
            return
        if reply.value is None and reply.problem is None:
            return
        for number in [number for number in asked if number < reply.number]:
            del asked[number]
        value = reply.value
        if value is not None and topic in self.answers:
            value = topic.joined(self.answers[topic].value, value)
        self.answers[topic] = Answer(asked[reply.number], value, reply.problem, stale=len(asked) > 1)
        self.arrived.emit()
