"""The messages between the window and a worker, and how they travel down a pipe."""

import pickle
from collections.abc import Callable
from typing import Any, NamedTuple

from model.problem import Problem

HEADER = 8  # bytes that give the length of what follows
HEARTBEAT = 1.0  # seconds between a busy worker's signs of life


class Request(NamedTuple):
    """A function to call. If it is a generator, each thing that it yields, other than None, is a reply."""

    job: Callable[..., Any]
    arguments: tuple[Any, ...]
    # A newer request waits this many seconds for this one, or a steady drag would never see an answer.
    grace_period: float = 0.0


class Order(NamedTuple):
    topic: str  # a newer order on the same topic replaces this one
    number: int
    request: Request | None  # None only cancels


class Reply(NamedTuple):
    topic: str
    number: int
    value: Any = None
    problem: Problem | None = None
    done: bool = True


def packed(message: Order | Reply | None) -> bytes:
    """None is a sign of life."""
    body = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return len(body).to_bytes(HEADER) + body
