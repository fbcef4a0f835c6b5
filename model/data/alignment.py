"""Test data in the terms of the training data: its columns, its levels and its classes."""

from dataclasses import replace
from enum import Enum, auto

import numpy as np

from model.arrays import Floats
from model.data.points import Imported, Points
from model.data.spellings import find_name, identity
from model.problem import Problem


class AlignmentCause(Enum):
    MISSING_COLUMN = auto()
    WORDS_FOR_NUMBERS = auto()
    UNKNOWN_CLASS = auto()
    NO_ROWS = auto()
    UNUSABLE = auto()


def aligned(test: Points, training: Points) -> Points:
    """Gives test data the columns, levels and classes of the training data, which are matched by name.

    A row with a category that the training data lacks is skipped and counted: the model has no weight for it.
    """
    if (test.task, test.target_name) != (training.task, training.target_name):
        raise Problem(AlignmentCause.MISSING_COLUMN, name=training.target_name)
    columns = []
    places = _matching_columns(test, training)
    for wanted, index in zip(training.inputs, places, strict=True):
        column, unknown = _translated(test.x[:, index], test.inputs[index].levels, wanted.levels)
        if test.gaps is not None:  # the experiment fills them, if it fills those of the training data
            column = np.where(test.gaps[:, index], np.nan if training.gaps is None else 0.0, column)
        if unknown and not wanted.levels:
            raise Problem(AlignmentCause.WORDS_FOR_NUMBERS, name=wanted.name, value=unknown[0])
        columns.append(column)
    target, unknown = _translated(test.target.astype(np.float64), test.classes, training.classes)
    if unknown:
        raise Problem(AlignmentCause.UNKNOWN_CLASS, name=unknown[0])
    if not (kept := ~np.any([np.isnan(column) for column in columns], axis=0)).any():
        raise Problem(AlignmentCause.NO_ROWS)
    x = np.empty((kept.sum(), len(columns)))
    for place, column in enumerate(columns):  # one at a time, so that large data is copied only once
        x[:, place] = column[kept]
    origin = test.origin if isinstance(test.origin, Imported) else Imported("")
    points = Points.create(
        training.task,
        x,
        target[kept],
        training.classes,
        inputs=training.inputs,
        target_name=training.target_name,
        origin=replace(origin, skipped=origin.skipped + int((~kept).sum()), unmatched=int((~kept).sum())),
        declared_order=training.declared_order,
    )
    return replace(points, gaps=None if test.gaps is None else test.gaps[kept][:, places])


def first_unknown_level(test: Points, training: Points) -> tuple[str, str] | None:
    """The name of a column, and a category in it for which `aligned` skips rows."""
    for wanted, index in zip(training.inputs, _matching_columns(test, training), strict=True):
        if unknown := _translated(test.x[:, index], test.inputs[index].levels, wanted.levels)[1]:
            return wanted.name, unknown[0]
    return None


def following(test: Points, training: Points) -> Points | None:
    """Aligned test data, after an edit to the training data that may have added, renamed or removed a class."""
    if (test.task, test.inputs) != (training.task, training.inputs):
        return None
    if len(training.classes) < len(test.classes):
        labels, _ = _translated(test.labels.astype(np.float64), test.classes, training.classes)
        kept = ~np.isnan(labels)
        test = replace(test.without(~kept), labels=labels[kept].astype(np.int64), edited=test.edited)
    return (test if test.classes == training.classes else replace(test, classes=training.classes)) or None


def _matching_columns(test: Points, training: Points) -> list[int]:
    """Finds the column of each training input."""
    given, wanted = ([name.casefold() for name in points.input_names] for points in (test, training))
    if given == wanted:  # even if some of the names repeat
        return list(range(len(given)))
    for name in training.input_names:
        if given.count(name.casefold()) != 1 or wanted.count(name.casefold()) != 1:
            raise Problem(AlignmentCause.MISSING_COLUMN, name=name)
    return [given.index(name) for name in wanted]


def _translated(values: Floats, names: tuple[str, ...], new_names: tuple[str, ...]) -> tuple[Floats, list[str]]:
    """Values are positions among names, or plain numbers where there are none. Those that have no counterpart become
    NaN, and are listed."""
    if not names and not new_names:
        return values, []
    distinct, where = np.unique(values, return_inverse=True)
    texts = [names[round(value)] if names else repr(value).removesuffix(".0") for value in distinct.tolist()]
    if new_names:
        found = [find_name(text, new_names) for text in texts]
        meanings = np.array(found, np.float64)
    else:
        meanings = np.array([number if isinstance(number := identity(text), float) else np.nan for text in texts])
    return meanings[where], [text for text, meaning in zip(texts, meanings, strict=True) if np.isnan(meaning)]
