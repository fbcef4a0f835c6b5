"""Everything about an experiment except its points."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from model.problem import Problem

Scaling = Literal["standard", "none"]
Start = Literal["ones", "zeros", "random", "typed"]
OptimizerName = Literal["newton", "gd", "ascent", "sgd", "momentum", "adam", "lbfgs", "normal"]
Term = tuple[int, int]  # the powers of x1 and x2

MAX_DEGREE = 12

# Inclusive limits, shared by the command line, the window and the file format.
RANGES: dict[str, tuple[float, float]] = {
    "degree": (1, MAX_DEGREE),
    "lam": (0, 10**15),
    "alpha": (1e-300, 10**15),
    "iterations": (0, 1_000_000),
    "batch_size": (1, 1_000_000),
    "seed": (0, 2**32 - 1),
    "holdout": (0, 0.9),
    "threshold": (0.001, 0.999),
}


class SettingsCause(Enum):
    OUT_OF_RANGE = auto()


@dataclass(frozen=True)
class Settings:
    degree: int = 1
    lam: float = 0.0  # λ
    scaling: Scaling = "standard"
    terms_off: tuple[Term, ...] = ()
    optimizer: OptimizerName = "newton"
    alpha: float | None = None  # None is automatic
    iterations: int | None = None  # None is the optimizer's own limit
    batch_size: int = 1
    shuffle: bool = True
    start: Start = "ones"
    typed: tuple[tuple[float, ...], ...] = ()  # the "typed" start: a row per classifier, in the data's units
    seed: int = 0
    holdout: float = 0.0
    threshold: float = 0.5

    def __post_init__(self) -> None:
        for name, (low, high) in RANGES.items():
            if (value := getattr(self, name)) is not None:
                check_range(name, value, low, high)


def check_range(setting: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise Problem(SettingsCause.OUT_OF_RANGE, setting=setting, value=value, low=low, high=high)
