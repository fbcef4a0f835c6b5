"""Long work is a generator. It yields None wherever it may be paused or dropped, and at times a result."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")
Job = Iterator[T | None]
Subtask = Generator[None, None, T]


class Throttle:
    """Says when a partial result is worth sending: not at all for quick work, which would only flicker."""

    def __init__(self, first: float, then: float) -> None:
        self._next = perf_counter() + first
        self._then = then

    def due(self) -> bool:
        if perf_counter() < self._next:
            return False
        self._next = perf_counter() + self._then
        return True


def reporting(subtask: Subtask[T], report: Callable[[], R | None]) -> Generator[R | None, None, T]:
    """Runs a subtask, and at each of its pauses yields what there is to report."""
    with closing(subtask):
        while True:
            try:
                next(subtask)
            except StopIteration as stop:
                result: T = stop.value
                return result
            if (news := report()) is not None:
                yield news
            yield None  # a worker sends a result only once it knows that more will follow


def last(job: Job[T]) -> T:
    """Run a job here and now, for its final result."""
    return [result for result in job if result is not None][-1]


def finish(subtask: Subtask[T]) -> T:
    """Run a subtask here and now."""
    while True:
        try:
            next(subtask)
        except StopIteration as stop:
            result: T = stop.value
            return result
