"""The inside of a worker process, and the messages that travel down its pipes.

It gives each topic's newest job a short turn, round and round.
"""

import os
import pickle
import sys
import traceback
from collections.abc import Callable, Generator, Hashable, Iterator
from dataclasses import dataclass
from importlib import import_module
from queue import SimpleQueue
from threading import Lock, Thread
from time import perf_counter, process_time, sleep, thread_time
from typing import BinaryIO, NamedTuple, NoReturn

from gui.causes import AppCause
from gui.work.process import lower_priority, take_streams
from model.disk import WRITING
from model.problem import Problem

HEADER = 8  # bytes that give the length of what follows
HEARTBEAT = 1.0  # seconds between a busy worker's signs of life
_TURN = 0.005


class Order(NamedTuple):
    topic: Hashable  # a newer order on the same topic replaces this one
    number: int
    call: Callable[[], object] | None  # None only cancels. From a generator, each value but None is a reply.
    grace_period: float = 0.0  # seconds for which a newer order waits for this one


class Reply(NamedTuple):
    topic: Hashable
    number: int
    value: object = None
    problem: Problem | None = None
    done: bool = True


def packed(message: Order | Reply | None) -> bytes:
    """The message, after its length. None is a sign of life."""
    body = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return len(body).to_bytes(HEADER) + body


@dataclass
class _RunningJob:
    order: Order
    steps: Generator[object, None, None]
    protected_until: float


def serve(low_priority: bool, preload: list[str]) -> NoReturn:
    if low_priority:
        lower_priority()
    sys.setswitchinterval(0.001)
    orders, replies = take_streams()
    writing = Lock()

    def send(reply: Reply | None) -> None:
        try:
            with writing:
                replies.write(packed(reply))
                replies.flush()
        except OSError:
            _end()

    inbox: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(orders, inbox), daemon=True).start()
    Thread(target=_beat, args=(send,), daemon=True).start()
    for module in preload:
        import_module(module)

    waiting: dict[Hashable, Order] = {}
    running: dict[Hashable, _RunningJob] = {}  # in the order of their turns
    while True:
        while not inbox.empty() or not (waiting or running):
            order = pickle.loads(inbox.get())
            waiting[order.topic] = order
        running = _admit(waiting, running)
        if running:
            job = running.pop(next(iter(running)))
            if _take_turn(job, send):
                running[job.order.topic] = job


def _listen(pipe: BinaryIO, inbox: SimpleQueue[bytes]) -> None:
    while length := int.from_bytes(pipe.read(HEADER)):
        body = pipe.read(length)
        if len(body) < length:
            break
        inbox.put(body)
    _end()


def _end() -> NoReturn:
    """Ends the process, once no file is being written. The pipes close when the window goes, however it goes."""
    WRITING.acquire(timeout=10)
    os._exit(0)


def _beat(send: Callable[[None], None]) -> None:
    """Sends a sign of life while the other threads use the processor: a long job does, and a hung one does not."""
    used = 0.0
    while True:
        sleep(HEARTBEAT)
        before = used
        used = process_time() - thread_time()
        if used > before + 0.001:
            send(None)


def _admit(waiting: dict[Hashable, Order], running: dict[Hashable, _RunningJob]) -> dict[Hashable, _RunningJob]:
    """Starts the orders whose turn has come, and puts them before the running jobs."""
    new = {}
    now = perf_counter()
    for topic, order in list(waiting.items()):
        old = running.get(topic)
        if old is None or order.call is None or now >= old.protected_until:
            del waiting[topic]
            if old is not None:
                running.pop(topic).steps.close()
            if order.call is not None:
                new[topic] = _RunningJob(order, _steps(order.call), now + order.grace_period)
    return new | running


def _steps(call: Callable[[], object]) -> Generator[object, None, None]:
    result = call()
    yield from result if isinstance(result, Iterator) else [result]


def _take_turn(job: _RunningJob, send: Callable[[Reply], None]) -> bool:
    """Whether there is more to do. A value is held back for one step, to learn whether it is the last."""
    reply = Reply(job.order.topic, job.order.number)
    until = perf_counter() + _TURN
    try:
        for value in job.steps:
            if reply.value is not None:
                send(reply._replace(done=False))
                reply = reply._replace(value=None)
            if value is not None:
                reply = reply._replace(value=value)
            elif perf_counter() > until:
                return True
    except Problem as problem:
        reply = reply._replace(value=None, problem=problem)
    except MemoryError:
        reply = reply._replace(value=None, problem=Problem(AppCause.OUT_OF_MEMORY))
    except Exception as error:
        traceback.print_exc()
        reply = reply._replace(value=None, problem=Problem(AppCause.UNEXPECTED, reason=repr(error)))
    send(reply)
    return False
