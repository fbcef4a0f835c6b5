"""Turns a function that owns its loop, and reports through a callback, into a generator."""

from collections.abc import Callable, Generator
from queue import SimpleQueue
from threading import Thread
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

# Changing threads takes as long as an iteration on small data, so values are handed over a few at a time.
_MOST_VALUES = 20
_MOST_SECONDS = 0.002


def reported(work: Callable[[Callable[[T], None]], None]) -> Generator[T, None, None]:
    """The work runs in a thread, and only while a value is wanted. Closing raises StopIteration in its callback."""
    batches: SimpleQueue[list[T] | Exception | None] = SimpleQueue()
    wanted: SimpleQueue[bool] = SimpleQueue()
    values: list[T] = []
    since = perf_counter()

    def report(value: T) -> None:
        nonlocal values, since
        values.append(value)
        if len(values) == _MOST_VALUES or perf_counter() > since + _MOST_SECONDS:
            batches.put(values)
            if not wanted.get():
                raise StopIteration
            values = []
            since = perf_counter()

    def run() -> None:
        try:
            work(report)
        except Exception as error:
            batches.put(error)
        batches.put(None)

    thread = Thread(target=run, daemon=True)
    thread.start()
    try:
        while (batch := batches.get()) is not None:
            if isinstance(batch, Exception):
                raise batch
            yield from batch
            wanted.put(True)
        yield from values
    finally:
        wanted.put(False)
        thread.join()
