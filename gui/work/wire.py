"""The messages between the window and a worker, and how they travel down a pipe."""

import pickle
from collections.abc import Callable, Hashable
from typing import NamedTuple

from model.problem import Problem

HEADER = 8  # bytes that give the length of what follows
HEARTBEAT = 1.0  # seconds between a busy worker's signs of life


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
    """None is a sign of life."""
    body = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return len(body).to_bytes(HEADER) + body
