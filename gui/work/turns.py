"""Large jobs take turns, so that all the processes together stay under 1 GB."""

from collections.abc import Mapping
from enum import IntEnum, auto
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


_NEVER_INTERRUPTED = Rank.SAVE, Rank.FILE, Rank.FULL_MAP  # the last would lose minutes of work


class Demand(NamedTuple):
    rank: Rank
    megabytes: float
    started: bool = False


def admitted(demands: Mapping[Key, Demand]) -> dict[Key, Demand]:
    """The jobs that may run now."""
    running: dict[Key, Demand] = {}
    for job, demand in sorted(demands.items(), key=lambda item: (item[1].rank, not item[1].started)):
        fits = megabytes(running) + demand.megabytes <= ALL_JOBS
        if fits or not running or (demand.started and demand.rank in _NEVER_INTERRUPTED):
            running[job] = demand
    return running


def megabytes(demands: Mapping[Key, Demand]) -> float:
    return sum(demand.megabytes for demand in demands.values())
