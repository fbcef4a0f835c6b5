"""The chosen columns of a table, as points."""

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.data.points import MAX_CLASSES, MAX_VALUE, Imported, Input, Points, ordered
from model.problem import Problem
from model.reading.causes import ReadCause
from model.reading.cells import excerpt, starts_like_number
from model.reading.choice import Choice, check_choice
from model.reading.components import principal_components
from model.reading.limits import MAX_LEVELS
from model.reading.table import Table
from model.reading.traits import is_whole


def to_points(table: Table, choice: Choice) -> Points:
    """Rows that lack a chosen value are skipped and counted. Any other flaw in them is a `Problem`."""
    check_choice(table, choice)
    kept = _complete_rows(table, (*choice.x, choice.y))
    classify = choice.task == "classify"
    explained: tuple[float, ...] = ()
    if choice.pca:
        features = np.column_stack([_numbers(table, i, kept) for i in choice.x])
        scores, explained = principal_components(features, 2 if classify else 1)
        axes: list[tuple[Floats, tuple[str, ...]]] = [(score, ()) for score in scores.T]
        names = ["PC1", "PC2"][: len(axes)]
    else:
        axes = [_axis(table, i, kept) for i in choice.x]
        plain = len(table.columns) == 2
        names = [table.columns[i].name or ("x" if plain else f"x{i + 1}") for i in choice.x]

    target_name = table.columns[choice.y].name or "y"
    classes, target = _classes(table, choice.y, kept) if classify else ([], _numbers(table, choice.y, kept))
    return Points.create(
        choice.task,
        np.column_stack([positions for positions, _ in axes]),
        target,
        classes,
        inputs=[Input(name, levels) for name, (_, levels) in zip(names, axes, strict=True)],
        target_name=target_name,
        origin=Imported(table.name, len(table) - int(kept.sum()), explained),
    )


def _complete_rows(table: Table, chosen: tuple[int, ...]) -> Flags:
    kept: Flags = np.logical_and.reduce([table.columns[i].present for i in chosen])
    if not kept.any():
        emptiest = min(chosen, key=lambda i: int(table.columns[i].present.sum()))
        raise Problem(ReadCause.NO_ROWS_LEFT, column=table.mention(emptiest))
    return kept


def _numbers(table: Table, index: int, kept: Flags) -> Floats:
    column = table.columns[index]
    if (words := column.words & kept).any():
        cause = ReadCause.NOT_A_NUMBER if column.numeric else ReadCause.TEXT_COLUMN
        raise _at(cause, table, index, int(words.argmax()))
    if column.doubtful_row is not None:
        raise _at(ReadCause.AMBIGUOUS_NUMBER, table, index, column.doubtful_row)
    if (huge := (np.abs(column.values) > MAX_VALUE) & kept).any():
        raise _at(ReadCause.VALUE_TOO_LARGE, table, index, int(huge.argmax()), limit=MAX_VALUE)
    return column.values[kept]


def _axis(table: Table, index: int, kept: Flags) -> tuple[Floats, tuple[str, ...]]:
    """The positions, and their names if the column is text."""
    column = table.columns[index]
    if column.numeric:
        return _numbers(table, index, kept), ()
    levels, positions = column.levels(kept)
    # Dates, "5 kg" and words among decimals are quantities. Sorted as names and evenly spaced, they mislead.
    amounts = 2 * len(levels) > len(positions) and 2 * sum(map(starts_like_number, levels)) >= len(levels)
    if (amounts or not is_whole(column)) and (column.words & kept).any():
        raise _at(ReadCause.NOT_A_NUMBER, table, index, int((column.words & kept).argmax()))
    if len(levels) > MAX_LEVELS:
        raise Problem(ReadCause.TOO_MANY_LEVELS, column=table.mention(index), count=len(levels), limit=MAX_LEVELS)
    levels, positions = _in_order(levels, positions)
    return positions.astype(np.float64), tuple(levels)


def _classes(table: Table, index: int, kept: Flags) -> tuple[list[str], Ints]:
    classes, labels = table.columns[index].levels(kept)
    if len(classes) > MAX_CLASSES:
        raise Problem(ReadCause.TOO_MANY_CLASSES, column=table.mention(index), count=len(classes), limit=MAX_CLASSES)
    if len(classes) == 1:  # leave a second class to click in
        classes.append("0" if classes == ["1"] else "1")
    return _in_order(classes, labels)


def _in_order(names: list[str], indices: Ints) -> tuple[list[str], Ints]:
    in_order = ordered(names)
    return in_order, np.array([in_order.index(name) for name in names], np.int64)[indices]


def _at(cause: ReadCause, table: Table, index: int, row: int, **details: object) -> Problem:
    value = excerpt(table.columns[index].first_cells(row + 1)[row])
    return Problem(cause, line=int(table.lines[row]), column=table.mention(index), value=value, **details)
