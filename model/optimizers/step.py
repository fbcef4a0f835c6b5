"""What an optimizer is given, and what it yields after each update of θ."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple

from model.arrays import Flags, Floats


@dataclass(frozen=True)
class Options:
    alpha: float = 0.0
    batch_size: int = 1
    shuffle: bool = True
    seed: int = 0


class Step(NamedTuple):
    theta: Floats  # after the update
    gradient: Floats  # the one that the update used
    damping: Floats | float = 1.0  # the share of Newton's step that was taken
    shrunk: bool = False  # θ was multiplied by `damping` instead


class Proof(NamedTuple):
    """What an optimizer that stops by itself has shown about each classifier."""

    optimal: Flags
    separable: Flags


Steps = Generator[Step, None, Proof | None]
