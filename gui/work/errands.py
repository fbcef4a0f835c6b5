"""Work with an effect, such as a save, whose answer goes to a callback and not onto the screen."""

from collections.abc import Callable
from typing import Any

from gui.work.wire import Reply, Request
from gui.work.worker import Worker
from model.problem import Problem


class Errands:
    def __init__(self, worker: Worker, failed: Callable[[Problem], None]) -> None:
        self.worker, self._failed = worker, failed
        self._waiting: dict[str, tuple[int, Callable[[Any], None], Callable[[], None]]] = {}
        worker.replied.connect(self._receive)

    def send(
        self,
        topic: str,
        request: Request,
        answered: Callable[[Any], None],
        ended: Callable[[], None] = lambda: None,
    ) -> None:
        """`answered` gets each value. `ended` is called first at the end, whether it went well or not."""
        self._waiting[topic] = self.worker.ask(topic, request), answered, ended

    def cancel(self, topic: str) -> None:
        if waiting := self._waiting.pop(topic, None):
            self.worker.ask(topic, None)
            waiting[2]()

    def _receive(self, reply: Reply) -> None:
        if reply.topic not in self._waiting or self._waiting[reply.topic][0] != reply.number:
            return
        _, answered, ended = self._waiting[reply.topic]
        if reply.done:
            del self._waiting[reply.topic]
            ended()
        if reply.problem is not None:
            self._failed(reply.problem)
        elif reply.value is not None:
            answered(reply.value)
