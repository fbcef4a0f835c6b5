"""A frozen set of points. Every edit returns a new one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from model.arrays import Flags, Floats, Ints
from model.data.spellings import find_name, identity
from model.data.split_keys import draw_split_keys, next_split_key, originals, rank_in_class
from model.problem import Problem

Task = Literal["classify", "regress"]

MAX_CLASSES = 10
MAX_INPUTS = 100
MAX_POINTS = 200_000
MANY_POINTS = 5000  # above this, points are drawn as dots and work is dropped as soon as it is out of date
MAX_VALUE = 1e100  # so that squares and their sums stay finite


class PointsCause(Enum):
    TOO_MANY_CLASSES = auto()
    TOO_FEW_CLASSES = auto()
    TOO_MANY_POINTS = auto()
    TOO_MANY_INPUTS = auto()
    NAME_EMPTY = auto()
    NAME_TAKEN = auto()
    NOT_TWO_CLASSES = auto()
    UNKNOWN_POSITIVE = auto()


@dataclass(frozen=True)
class Draw:
    """The recipe for a sample: see `model.data.samples`."""

    name: str
    count: int
    noise: float
    seed: int


@dataclass(frozen=True)
class Imported:
    """What is worth remembering of the table that points were read from."""

    name: str  # the file's name, or "" if pasted
    skipped: int = 0  # rows that gave no point
    explained: tuple[float, ...] = ()  # each axis's share of the variance, if they are principal components
    unmatched: int = 0  # those of the skipped rows of test data whose category the training data lacks
    missing: tuple[str, ...] = ()  # the user's codes for a missing value, which hold for test data too


@dataclass(frozen=True)
class Input:
    """One column of x."""

    name: str
    levels: tuple[str, ...] = ()  # the names of its values 0, 1, …
    nominal: bool = False  # it gets indicator terms. Levels without it are fitted as the numbers 0, 1, …

    def nearest_level(self, values: Floats) -> Floats:
        return np.rint(values).clip(0, len(self.levels) - 1)


@dataclass(frozen=True, eq=False)
class Points:
    """A set of points. It is compared by identity, so that asking "did the points change?" is free."""

    task: Task
    x: Floats  # (m, inputs)
    y: Floats  # (m,) the target in regression, and zeros otherwise
    labels: Ints  # (m,) indices into `classes`; zeros in regression
    split_keys: Floats  # (m,) see `model.data.split_keys`
    classes: tuple[str, ...]  # a class keeps its place, and so its colour, when renamed
    inputs: tuple[Input, ...]
    target_name: str
    origin: Draw | Imported | None = None
    edited: bool = False  # holds work done by hand
    declared_order: bool = False  # the order of `classes` holds, and not that of their names
    gaps: Flags | None = None  # (m, inputs) the values that are filled in: see `model.data.gaps`. None if none may be

    @staticmethod
    def create(
        task: Task,
        x: ArrayLike = (),
        target: ArrayLike = (),
        classes: Sequence[str] = ("0", "1"),
        *,
        inputs: Sequence[Input] | None = None,
        target_name: str = "y",
        origin: Draw | Imported | None = None,
        declared_order: bool = False,
    ) -> Points:
        """Makes points. `target` holds indices into `classes`, or numbers in regression."""
        rows = np.asarray(x, np.float64)
        regress = task == "regress"
        if inputs is None:
            inputs = unnamed_inputs(rows.shape[1] if rows.ndim == 2 else 1 if regress or len(rows) else 2)
        if len(inputs) > MAX_INPUTS:
            raise Problem(PointsCause.TOO_MANY_INPUTS, count=len(inputs), limit=MAX_INPUTS)
        rows = rows.reshape(len(rows), len(inputs))
        y, labels = _split_target(task, target, len(rows))
        split_keys = draw_split_keys(labels, seed=0)
        names = () if regress else tuple(classes)
        return Points(
            task, rows, y, labels, split_keys, names, tuple(inputs), target_name, origin, False, declared_order
        )

    def __len__(self) -> int:
        return len(self.x)

    @property
    def input_names(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.inputs)

    @property
    def target(self) -> Floats | Ints:
        """The classes or y, as `create` takes them."""
        return self.labels if self.classes else self.y

    @cached_property
    def counts(self) -> Ints:
        """The number of points in each class."""
        return np.bincount(self.labels, minlength=len(self.classes))

    @cached_property
    def present(self) -> tuple[int, ...]:
        """The classes that have points, in the declared order or else by name. Of two, the second is class 1."""
        used = {name: index for index, name in enumerate(self.classes) if self.counts[index]}
        return tuple(used[name] for name in (used if self.declared_order else ordered(list(used))))

    def has_rows_of(self, other: Points) -> bool:
        return self is other or (np.array_equal(self.x, other.x) and np.array_equal(self.target, other.target))

    def added(self, x: ArrayLike, target: ArrayLike) -> Points:
        """Adds new rows, with a target for each or one for all."""
        rows = np.asarray(x, np.float64).reshape(-1, len(self.inputs))
        if len(self) + len(rows) > MAX_POINTS:
            raise Problem(PointsCause.TOO_MANY_POINTS, limit=MAX_POINTS)
        y, new_labels = _split_target(self.task, target, len(rows))
        labels = self.labels
        split_keys = self.split_keys
        for label in new_labels:
            split_keys = np.append(split_keys, next_split_key(split_keys[labels == label]))
            labels = np.append(labels, label)
        x = np.vstack([self.x, rows])
        gaps = None if self.gaps is None else np.pad(self.gaps, ((0, len(rows)), (0, 0)))
        return replace(self, x=x, y=np.append(self.y, y), labels=labels, split_keys=split_keys, edited=True, gaps=gaps)

    def moved(self, index: int, row: Sequence[float], value: float | None = None) -> Points:
        """One point with other inputs, and in regression perhaps another `value` of y."""
        x = self.x.copy()
        x[index] = row
        y = self.y.copy()
        y[index] = y[index] if value is None else value
        gaps = None if self.gaps is None else self.gaps & (x == self.x)
        return replace(self, x=x, y=y, edited=True, gaps=gaps)

    def taking(self, rows: Ints) -> Points:
        return replace(
            self,
            x=self.x[rows],
            y=self.y[rows],
            labels=self.labels[rows],
            split_keys=self.split_keys[rows],
            edited=True,
            gaps=None if self.gaps is None else self.gaps[rows],
        )

    def thinned(self, most: int) -> Points:
        """Takes evenly spaced rows, and no more than `most`."""
        return self.taking(np.arange(0, len(self), len(self) // most + 1))

    def without(self, gone: Flags) -> Points:
        return self.taking(np.flatnonzero(~gone)) if gone.any() else self

    def cleared(self) -> Points:
        return replace(self.without(np.ones(len(self), bool)), origin=None, edited=False)

    def reshuffled(self, seed: int) -> Points:
        """Draws new split keys. A copy gets the key of its original, so that they are held out together."""
        first, original = originals(self.x, self.target, self.labels)
        split_keys = rank_in_class(self.labels[first], draw_split_keys(self.labels, seed)[first])
        return replace(self, split_keys=split_keys[original])

    def with_new_class(self) -> Points:
        if len(self.classes) >= MAX_CLASSES:
            raise Problem(PointsCause.TOO_MANY_CLASSES, limit=MAX_CLASSES)
        numbers = [*range(len(self.classes), MAX_CLASSES), *range(len(self.classes))]
        name = next(str(number) for number in numbers if str(number) not in self.classes)
        return replace(self, classes=(*self.classes, name))

    def with_class_renamed(self, label: int, name: str) -> Points:
        name = " ".join(name.split())
        if not name:
            raise Problem(PointsCause.NAME_EMPTY)
        before = self.classes[:label]
        after = self.classes[label + 1 :]
        # Files do not tell such names apart, so an export would merge the two classes.
        if identity(name) in map(identity, before + after):
            raise Problem(PointsCause.NAME_TAKEN, name=name)
        return replace(self, classes=(*before, name, *after), edited=True)

    def with_positive(self, name: str) -> Points:
        """Makes this one of two classes class 1."""
        if len(self.classes) != 2:
            raise Problem(PointsCause.NOT_TWO_CLASSES, column=self.target_name)
        if (label := find_name(name, self.classes)) is None:
            raise Problem(PointsCause.UNKNOWN_POSITIVE, value=name, first=self.classes[0], second=self.classes[1])
        if label == 1:
            return self
        return replace(self, classes=self.classes[::-1], labels=1 - self.labels, declared_order=True)

    def without_class(self, label: int) -> Points:
        if len(self.classes) <= 2:
            raise Problem(PointsCause.TOO_FEW_CLASSES)
        rest = self.without(self.labels == label)
        classes = self.classes[:label] + self.classes[label + 1 :]
        return replace(rest, labels=rest.labels - (rest.labels > label), classes=classes)


def unnamed_inputs(count: int) -> tuple[Input, ...]:
    """Inputs named x, or x1, x2, …"""
    return (Input("x"),) if count == 1 else tuple(Input(f"x{number}") for number in range(1, count + 1))


def _split_target(task: Task, target: ArrayLike, count: int) -> tuple[Floats, Ints]:
    """`y` and `labels`, of which each task uses one."""
    y = np.zeros(count)
    labels = np.zeros(count, np.int64)
    (y if task == "regress" else labels)[:] = target
    return y, labels


def ordered(names: Sequence[str]) -> list[str]:
    """Class names as numbers if all are numbers, else as text."""
    if all(isinstance(identity(name), float) for name in names):
        return sorted(names, key=float)
    return sorted(names, key=str.casefold)
