"""Which rows a choice of columns uses, and why each other row goes."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress

import numpy as np

from model.arrays import Flags
from model.data.points import MAX_VALUE
from model.problem import Problem
from model.reading.causes import ReadCause
from model.reading.cells import excerpt
from model.reading.choice import Choice
from model.reading.table import Table


@dataclass(frozen=True)
class Omission:
    """Lines that give no point, for one reason."""

    cause: ReadCause
    lines: list[int]
    column: str = ""
    value: str = ""  # the first of the cells at fault
    alike: bool = True  # every line holds that value


def account(table: Table, choice: Choice) -> tuple[Flags, list[Omission]]:
    """The rows that are used. Every other line, but for the header and empty ones, is in exactly one omission."""
    kept = ~np.isin(table.lines, table.other_lines.get(ReadCause.SHORT_ROW, []))
    omissions = [Omission(cause, lines) for cause, lines in table.other_lines.items()]
    for cause, index, rows in _faults(table, choice):
        if (rows := rows & kept).any():
            first, *others = dict.fromkeys(compress(table.columns[index].cells, rows))
            lines = table.lines[rows].tolist()
            omissions.append(Omission(cause, lines, table.mention(index), excerpt(first), not others))
            kept &= ~rows
    return kept, omissions


def _faults(table: Table, choice: Choice) -> Iterator[tuple[ReadCause, int, Flags]]:
    """Yields the rows that each column costs. Wrong cells come first, so that a gap does not hide one."""
    columns = table.columns
    tally = choice.tally
    counts = [] if tally is None else [tally.column] if tally.kind == "count" else [tally.column, choice.y]
    amounts = [index for index in choice.x if index not in choice.nominal] + [choice.y] * (choice.task == "regress")
    for index in amounts + counts:
        column = columns[index]
        if not column.numeric and column.words.any():
            value = excerpt(column.cells[row := column.words.argmax()])
            raise Problem(ReadCause.TEXT_COLUMN, line=int(table.lines[row]), column=table.mention(index), value=value)
        yield ReadCause.NOT_A_NUMBER, index, column.words
        yield ReadCause.MIXED_PERCENT, index, column.other_unit
        yield ReadCause.VALUE_TOO_LARGE, index, np.abs(column.values) > MAX_VALUE
    target = columns[choice.y]
    if target.numeric and not target.nominal and (words := list(compress(target.cells, target.words))):
        # Among classes that are numbers, a word that comes back is a class too.
        yield ReadCause.NOT_A_NUMBER, choice.y, target.words & (len(set(words)) == len(words) < len(table) / 4)
    for index in counts:
        yield ReadCause.NOT_A_COUNT, index, (columns[index].values < 0) | (np.modf(columns[index].values)[0] > 0)
    if tally is not None:
        if tally.kind == "trials":
            yield ReadCause.ABOVE_TRIALS, choice.y, target.values > columns[tally.column].values
        yield ReadCause.ZERO_COUNT, tally.column, np.all([columns[index].values == 0 for index in counts], axis=0)
    needed = [index for index in choice.x if not choice.fill or not columns[index].present.any()]
    for index in (choice.y, *counts, *sorted(needed, key=lambda index: columns[index].present.sum())):
        yield ReadCause.NO_VALUE, index, ~columns[index].present
