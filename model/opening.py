"""From a file or pasted text to points, in one step that a worker can take."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from model.data.points import Imported, Points, Task
from model.problem import Problem

if TYPE_CHECKING:  # the functions import the reader themselves, since the first paint does not need it
    from model.reading import Choice, Table

PREVIEW_ROWS = 8


@dataclass(frozen=True)
class Source:
    """Where a table is, and how to read it. Whatever is not said is guessed."""

    table: Path | str  # a file, or the text itself
    x: tuple[str, ...] = ()
    y: str | None = None
    task: Task | None = None
    pca: bool = False
    nominal: tuple[str, ...] = ()
    header: bool | None = None
    encoding: str | None = None
    choice: Choice | None = None  # settles x, y, task, pca and nominal


@dataclass(frozen=True)
class ColumnPreview:
    name: str  # "" where the file gives none
    first_cells: tuple[str, ...]
    numeric: bool
    nominal: bool  # as an input, unless the user says otherwise
    task: Task  # if it is the target
    objection: Problem | None  # why it is not guessed as an input


@dataclass(frozen=True)
class Preview:
    """What the column chooser shows."""

    columns: tuple[ColumnPreview, ...]
    row_count: int
    header: bool | None  # None where the format leaves no choice
    header_in_doubt: bool
    encoding: str | None  # of a text file that is not UTF-8


@dataclass(frozen=True)
class Loaded:
    source: Source
    preview: Preview
    choice: Choice
    points: Points | Problem  # a problem here is with the columns: another choice may work


def load_points(source: Source) -> Loaded:
    from model.reading import choose, to_points

    table = _read(source)
    choice = source.choice or choose(table, source.x, source.y, source.task, source.pca, source.nominal)
    preview = _preview(table, glance=bool(source.x))
    try:
        return Loaded(source, preview, choice, to_points(table, choice))
    except Problem as problem:
        return Loaded(source, preview, choice, problem)


def load_points_like(source: Source, training: Points, opened: Loaded | None = None) -> Points:
    """A second table, such as test data, with the task, the columns and the kinds of `training`.

    Columns are found by name, or by position if the table has no header. `opened` is what `training` was loaded
    from, if that is still known, and it gives the positions. The levels and classes are the second table's own.
    """
    from model.reading import Choice, ReadCause, to_points

    if isinstance(training.origin, Imported) and training.origin.explained:
        raise Problem(ReadCause.TEST_OF_COMPONENTS)
    table = _read(source)
    places = _places_by_name(table, training) if table.has_names else _places_by_position(table, training, opened)
    if places is None:
        names = [*training.input_names, training.target_name]
        found = [column.name for column in table.columns]
        lacking = [name for name in names if name not in found] or names
        shown = ", ".join(lacking[:8]) + (", …" if len(lacking) > 8 else "")
        raise Problem(ReadCause.OTHER_COLUMNS, count=len(names), columns=shown)
    *x, y = places
    nominal = tuple(place for place, each in zip(x, training.inputs, strict=True) if each.levels)
    points = to_points(table, Choice(training.task, tuple(x), y, nominal))
    pairs = zip(training.inputs, points.inputs, strict=True)
    inputs = tuple(replace(known, levels=own.levels) for known, own in pairs)
    return replace(points, inputs=inputs, target_name=training.target_name)


def _places_by_name(table: Table, training: Points) -> list[int] | None:
    from model.reading.choice import find_column

    names = [*training.input_names, training.target_name]
    if names == [column.name for column in table.columns]:  # even if some of the names repeat
        return list(range(len(names)))
    try:
        places = [find_column(table, name) for name in names]
    except Problem:
        return None
    # A name such as 2 must not be taken for a column's number.
    numbered = any(name.isdigit() and table.columns[i].name != name for name, i in zip(names, places, strict=True))
    return None if numbered else places


def _places_by_position(table: Table, training: Points, opened: Loaded | None) -> list[int] | None:
    from model.reading import choose

    width, count = len(table.columns), len(training.inputs)
    if opened is not None and width == len(opened.preview.columns):
        return [*opened.choice.x, opened.choice.y]
    if width != count + 1:
        return None
    # Columns without a header were named x1, x2, … after their position.
    numbers = [int(match[1]) - 1 for name in training.input_names if (match := re.fullmatch(r"x(\d+)", name))]
    if len(rest := set(range(width)) - set(numbers)) == 1:
        return [*numbers, *rest]
    return list(range(width)) if choose(table, task=training.task).y == count else None


def _read(source: Source) -> Table:
    from model.reading import parse_table, read_table

    if isinstance(source.table, Path):
        return read_table(source.table, source.header, source.encoding)
    return parse_table(source.table, header=source.header)


def _preview(table: Table, glance: bool) -> Preview:
    from model.reading.cells import excerpt, word
    from model.reading.guess import is_nominal, objections, task_for

    unfit = objections(table, glance)
    columns = tuple(
        ColumnPreview(
            column.name,
            tuple(excerpt(word(cell)) for cell in column.first_cells(PREVIEW_ROWS)),
            column.numeric,
            is_nominal(column),
            task_for(column),
            unfit.get(index),
        )
        for index, column in enumerate(table.columns)
    )
    return Preview(columns, len(table), table.header, table.header_in_doubt, table.encoding)
