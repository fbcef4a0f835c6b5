"""A frozen set of points. Every edit returns a new one."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Literal

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.data.split_keys import draw_split_keys, next_split_key
from model.problem import Problem

Task = Literal["classify", "regress"]

MAX_CLASSES = 10
MAX_POINTS = 200_000
MANY_POINTS = 5000  # above this, points are drawn as dots and work is dropped as soon as it is out of date
MAX_VALUE = 1e100  # so that squares and their sums stay finite


class PointsCause(Enum):
    TOO_MANY_CLASSES = auto()
    TOO_FEW_CLASSES = auto()
    TOO_MANY_POINTS = auto()
    NAME_EMPTY = auto()
    NAME_TAKEN = auto()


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
    skipped: int = 0  # rows that lacked a chosen value
    explained: tuple[float, ...] = ()  # each axis's share of the variance, if they are principal components


@dataclass(frozen=True, eq=False)
class Points:
    """Compared by identity, so that asking "did the points change?" is free."""

    task: Task
    xy: Floats  # (m, 2) canvas positions: (x1, x2), or (x, y) in regression
    labels: Ints  # (m,) indices into `classes`; zeros in regression
    split_keys: Floats  # (m,) see `model.data.split_keys`
    classes: tuple[str, ...]  # a class keeps its place, and so its colour, when renamed
    axis_names: tuple[str, str]
    target_name: str  # in regression, the name of the second axis
    axis_levels: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())  # a text axis names positions 0, 1, …
    origin: Draw | Imported | None = None
    edited: bool = False  # holds work done by hand

    @staticmethod
    def create(
        task: Task,
        xy: Floats | Sequence[Sequence[float]] = (),
        labels: Ints | Sequence[int] | None = None,
        classes: Sequence[str] = ("0", "1"),
        *,
        axis_names: tuple[str, str] | None = None,
        target_name: str = "y",
        axis_levels: tuple[tuple[str, ...], tuple[str, ...]] = ((), ()),
        origin: Draw | Imported | None = None,
    ) -> Points:
        positions = np.asarray(xy, dtype=np.float64).reshape(-1, 2)
        indices = np.zeros(len(positions), np.int64) if labels is None else np.asarray(labels, np.int64)
        regress = task == "regress"
        names = axis_names or (("x", "y") if regress else ("x1", "x2"))
        return Points(
            task,
            positions,
            indices,
            draw_split_keys(indices, seed=0),
            () if regress else tuple(classes),
            names,
            names[1] if regress else target_name,
            axis_levels,
            origin,
        )

    def __len__(self) -> int:
        return len(self.xy)

    @property
    def inputs(self) -> Floats:
        """(m, 2), or (m, 1) in regression."""
        return self.xy if self.task == "classify" else self.xy[:, :1]

    @property
    def input_names(self) -> tuple[str, ...]:
        return self.axis_names[: self.inputs.shape[1]]

    @cached_property
    def extent(self) -> tuple[float, ...]:
        """How far from zero each input reaches."""
        return tuple(float(np.abs(column).max(initial=0)) for column in self.inputs.T)

    @cached_property
    def counts(self) -> Ints:
        """The number of points in each class."""
        return np.bincount(self.labels, minlength=len(self.classes))

    @cached_property
    def present(self) -> tuple[int, ...]:
        """The classes that have points, in the order of their names. Of two, the second is class 1."""
        used = {name: index for index, name in enumerate(self.classes) if self.counts[index]}
        return tuple(used[name] for name in ordered(list(used)))

    def added(self, xy: Floats | Sequence[Sequence[float]], label: int) -> Points:
        new = np.asarray(xy, dtype=np.float64).reshape(-1, 2)
        if len(self) + len(new) > MAX_POINTS:
            raise Problem(PointsCause.TOO_MANY_POINTS, limit=MAX_POINTS)
        labels, split_keys = self.labels, self.split_keys
        for _ in new:
            split_keys = np.append(split_keys, next_split_key(split_keys[labels == label]))
            labels = np.append(labels, label)
        return replace(self, xy=np.vstack([self.xy, new]), labels=labels, split_keys=split_keys, edited=True)

    def moved(self, index: int, position: Sequence[float]) -> Points:
        xy = self.xy.copy()
        xy[index] = position
        return replace(self, xy=xy, edited=True)

    def taking(self, rows: Ints) -> Points:
        return replace(self, xy=self.xy[rows], labels=self.labels[rows], split_keys=self.split_keys[rows], edited=True)

    def without(self, gone: Flags) -> Points:
        return self.taking(np.flatnonzero(~gone)) if gone.any() else self

    def cleared(self) -> Points:
        return replace(self.without(np.ones(len(self), bool)), origin=None, edited=False)

    def reshuffled(self, seed: int) -> Points:
        return replace(self, split_keys=draw_split_keys(self.labels, seed))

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
        before, after = self.classes[:label], self.classes[label + 1 :]
        # Files do not tell such names apart, so an export would merge the two classes.
        if _identity(name) in map(_identity, before + after):
            raise Problem(PointsCause.NAME_TAKEN, name=name)
        return replace(self, classes=(*before, name, *after), edited=True)

    def without_class(self, label: int) -> Points:
        if len(self.classes) <= 2:
            raise Problem(PointsCause.TOO_FEW_CLASSES)
        rest = self.without(self.labels == label)
        classes = self.classes[:label] + self.classes[label + 1 :]
        return replace(rest, labels=rest.labels - (rest.labels > label), classes=classes)


def ordered(names: Sequence[str]) -> list[str]:
    """Class names as numbers if all are numbers, else as text."""
    if all(isinstance(_identity(name), float) for name in names):
        return sorted(names, key=float)
    return sorted(names, key=str.casefold)


def _identity(name: str) -> float | str:
    try:
        number = float(name)
    except ValueError:
        return name.casefold()
    return number if math.isfinite(number) else name.casefold()
