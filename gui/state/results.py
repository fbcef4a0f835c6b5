"""Keeps the workers busy with the newest requests, and keeps the newest answer on each topic."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from gui.work.requests import FULL_SWEEP, RUN, Answer, Request, Requests, Topic
from gui.work.server import Reply
from gui.work.worker import Worker, Workers

_SMALL_JOB, _ALL_JOBS = 30, 500  # MB


class Results(QObject):
    arrived = Signal()

    def __init__(self, workers: Workers) -> None:
        super().__init__()
        self.answers: dict[Topic[Any, Any], Answer[Any, Any]] = {}
        self._workers = workers
        self._asked: dict[Topic[Any, Any], dict[int, object]] = {}  # the subjects that may still be answered, by number
        self._megabytes: dict[Topic[Any, Any], float] = {}  # of the jobs that are under way
        self._waiting: Requests = []
        self._ended: set[Worker] = set()
        workers.live.replied.connect(self._receive)
        workers.background.replied.connect(self._receive)

    @property
    def awaiting_runs(self) -> bool:
        sent = (topic for topic, asked in self._asked.items() if topic.live and asked)
        return any(topic not in self.answers or self.answers[topic].stale for topic in sent)

    def ask(self, requests: Requests, let_finish: bool = False) -> None:
        """For these and nothing else. Unless `let_finish`, work is dropped as soon as it is out of date."""
        for topic in self._asked.keys() - {request.topic for request in requests}:
            self._cancel(topic)
            del self._asked[topic]
            self.answers.pop(topic, None)
        self._waiting = []
        for request in sorted(requests, key=lambda each: each.topic is not RUN):
            topic, asked = request.topic, self._asked.get(request.topic)
            if asked and asked[max(asked)] == request.subject:
                continue
            self._send(request, let_finish)
            if topic in self.answers and not self.answers[topic].stale:
                self.answers[topic] = replace(self.answers[topic], stale=True)
        self._end_idle_workers()

    def _send(self, request: Request[Any, Any], let_finish: bool = False) -> None:
        """Large jobs wait until there is memory for them. The scene's own run has others begin again instead."""
        topic, needed = request.topic, request.megabytes
        self._megabytes.pop(topic, None)
        asked, taken = self._asked.setdefault(topic, {}), sum(self._megabytes.values())
        crowded = min(needed, taken) > _SMALL_JOB and taken + needed > _ALL_JOBS
        if crowded and topic is RUN:
            for other in self._megabytes.keys() - {FULL_SWEEP}:  # that one would lose minutes of work
                self._cancel(other)
        elif crowded:
            self._cancel(topic)
            self._waiting.append(request)
            return
        asked[self._worker(topic).ask(topic, request, topic.grace_period * let_finish)] = request.subject
        self._megabytes[topic] = needed
        if len(asked) > 100:
            del asked[min(asked)]

    def _cancel(self, topic: Topic[Any, Any]) -> None:
        self._worker(topic).ask(topic, None)
        self._asked[topic].clear()
        self._megabytes.pop(topic, None)

    def _end_idle_workers(self) -> None:
        """Beside the largest jobs, even the 80 MB that an idle process keeps are too many. It returns afterwards."""
        if sum(self._megabytes.values()) > _ALL_JOBS:
            for worker in (self._workers.live, self._workers.background, self._workers.saving):
                if worker.pid and not worker.busy:
                    worker.stop()
                    self._ended.add(worker)
        else:
            while self._ended:
                self._ended.pop().start()

    def _worker(self, topic: Topic[Any, Any]) -> Worker:
        return self._workers.live if topic.live else self._workers.background

    def _receive(self, reply: Reply) -> None:
        topic = reply.topic
        if not isinstance(topic, Topic) or reply.number not in (asked := self._asked.get(topic, {})):
            return
        if reply.done and reply.number == max(asked):
            self._megabytes.pop(topic, None)
            waiting, self._waiting = self._waiting, []
            for request in waiting:
                self._send(request)
            self._end_idle_workers()
        if reply.value is None and reply.problem is None:
            return
        for number in [number for number in asked if number < reply.number]:
            del asked[number]
        value = reply.value
        if value is not None and topic in self.answers:
            value = topic.joined(self.answers[topic].value, value)
        self.answers[topic] = Answer(asked[reply.number], value, reply.problem, stale=len(asked) > 1)
        self.arrived.emit()
