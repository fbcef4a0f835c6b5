"""Large jobs take turns, so that all the processes together stay under 1 GB."""

from collections.abc import Mapping
from enum import IntEnum, auto
from math import inf
from typing import NamedTuple, TypeVar

Key = TypeVar("Key")
SMALL_JOB, ALL_JOBS = 30, 500  # MB


class Rank(IntEnum):
    """A job has those of a later rank wait, and begin again after it."""

    SAVE = auto()
    FILE = auto()  # reading or exporting
    RUN = auto()
    PIN = auto()
    DRAFT = auto()
    FULL_MAP = auto()
    VIEW = auto()


# The room for all jobs, as seen by one that has started. The map would lose minutes of work, so it stays while it can.
_ROOM_ONCE_STARTED = {Rank.SAVE: inf, Rank.FILE: inf, Rank.FULL_MAP: 2 * ALL_JOBS}


class Demand(NamedTuple):
    rank: Rank
    megabytes: float
    started: bool = False


def admitted(demands: Mapping[Key, Demand]) -> dict[Key, Demand]:
    """The jobs that may run now."""
    running: dict[Key, Demand] = {}
    for job, demand in sorted(demands.items(), key=lambda item: (item[1].rank, not item[1].started)):
        room = _ROOM_ONCE_STARTED.get(demand.rank, ALL_JOBS) if demand.started else ALL_JOBS
        if not running or megabytes(running) + demand.megabytes <= room:
            running[job] = demand
    return running


def megabytes(demands: Mapping[Key, Demand]) -> float:
    return sum(demand.megabytes for demand in demands.values())
