"""Everything about an experiment except its points."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from enum import Enum, auto
from typing import Literal

from model.problem import Problem

Scaling = Literal["standard", "none"]
# How a user's own program may have scaled the terms: see `model.checking.layout`.
RunScaling = Literal["standard", "none", "sample", "terms", "inputs", "min_max", "mean_range", "maximum"]
Multiclass = Literal["ovr", "softmax"]  # one-vs-rest, or one model of all the classes
Start = Literal["ones", "zeros", "random", "typed"]
Term = tuple[int, ...]  # a number for each input: see `model.terms`
# What followed the last row: nothing, a row with NaN or ∞, or a line that was only half written.
Ending = Literal["complete", "not_finite", "unfinished"]

MAX_DEGREE = 12

# Inclusive limits, shared by the command line, the window and the file format.
RANGES: dict[str, tuple[float, float]] = {
    "degree": (1, MAX_DEGREE),
    "lam": (0, 10**15),
    "alpha": (1e-300, 10**15),
    "decay": (0, 10**6),
    "iterations": (0, 1_000_000),
    "batch_size": (1, 1_000_000),
    "seed": (0, 2**32 - 1),
    "holdout": (0, 0.9),
    "threshold": (0.001, 0.999),
}


class SettingsCause(Enum):
    OUT_OF_RANGE = auto()


@dataclass(frozen=True)
class ModelSettings:
    """What is fitted and how it is scored: all that the optimum and validation depend on."""

    degree: int = 1
    lam: float = 0.0  # λ
    scaling: Scaling = "standard"
    inputs_off: tuple[int, ...] = ()  # counted from 0. Their terms go, and the others keep their symbols
    terms_off: tuple[Term, ...] = ()
    penalty: str = "l2"  # a key of PENALTIES
    penalised: tuple[Term, ...] | None = None  # None is every term but θ0
    holdout: float = 0.0
    threshold: float = 0.5
    multiclass: Multiclass = "ovr"

    def uses_softmax(self, classes: tuple[int, ...]) -> bool:
        return self.multiclass == "softmax" and len(classes) > 2


@dataclass(frozen=True)
class TypedTheta:
    """One classifier's chosen start. A term that it does not list starts at 0."""

    terms: tuple[Term, ...] = ()
    weights: tuple[float, ...] = ()  # in the data's units, or else in the centred form that follows
    centre: tuple[float, ...] = ()
    spread: tuple[float, ...] = ()


@dataclass(frozen=True)
class UserRun:
    """A run that the user made with their own program."""

    name: str  # the file's name, or "" if pasted
    # Finite weights as they were saved, the start first, classifier by classifier. They are too many to hash.
    rows: tuple[tuple[float, ...], ...] = field(hash=False)
    ending: Ending = "complete"
    scaled: bool = False  # the rows turned out to be weights of the scaled terms
    intercept_last: bool = False  # and to have θ0 after the other weights
    scaling: RunScaling = "standard"  # of those terms


@dataclass(frozen=True)
class TrainingSettings:
    """How the optimum is approached."""

    optimizer: str = "newton"  # a key of OPTIMIZERS
    alpha: float | None = None  # None is automatic
    decay: float = 0.0  # α at update t is α / (1 + decay · t)
    iterations: int | None = None  # None is the optimizer's own limit
    batch_size: int = 1
    shuffle: bool = True
    start: Start = "ones"
    typed: tuple[TypedTheta, ...] = ()  # the "typed" start of each classifier
    by_hand: bool = False  # θ stays at the start, where the user moves it, and no optimizer runs
    seed: int = 0
    user_run: UserRun | None = None  # a pin that plays this in place of training
    example: bool = False  # a pin that "Compare three" made, and so may replace


@dataclass(frozen=True)
class Settings(TrainingSettings, ModelSettings):
    """Both halves, flat, as the window, the command line and the file see them. A new setting belongs in a half."""

    @property
    def model(self) -> ModelSettings:
        return ModelSettings(**{each.name: getattr(self, each.name) for each in fields(ModelSettings)})

    def __post_init__(self) -> None:
        for name, (low, high) in RANGES.items():
            if (value := getattr(self, name)) is not None:
                check_range(name, value, low, high)


def check_range(setting: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise Problem(SettingsCause.OUT_OF_RANGE, setting=setting, value=value, low=low, high=high)
