"""From a file or pasted text to points, in one step that a worker can take."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from model.arrays import Floats, Ints
from model.data.points import Imported, Points, Task
from model.data.suspicions import SuspicionCause, suspicions
from model.problem import Problem

if TYPE_CHECKING:  # the functions import the reader themselves, since the first paint does not need it
    from model.reading import Choice, Table
    from model.reading.account import Omission
    from model.reading.tally import Tally, TallyKind

PREVIEW_ROWS = 8


class RemarkCause(Enum):
    """What the user should know of the chosen columns."""

    AS_THOUSANDS = auto()
    AS_DECIMAL = auto()
    UNSETTLED_NUMBER = auto()
    MERGED = auto()
    KEPT_APART = auto()
    CLASS_LOST = auto()
    MAY_BE_HEADER = auto()
    MAY_BE_DATA = auto()


@dataclass(frozen=True)
class Source:
    """Where a table is, and how to read it. Whatever is not said is guessed."""

    table: Path | str | Points  # a file, the text itself, or the columns that some points hold
    x: tuple[str, ...] = ()
    y: str | None = None
    task: Task | None = None
    pca: bool = False
    nominal: tuple[str, ...] = ()
    header: bool | None = None
    encoding: str | None = None
    tally: tuple[TallyKind, str] | None = None
    positive: str | None = None
    fill: bool = False
    names: tuple[str, ...] = ()  # of the first columns
    missing: tuple[str, ...] = ()
    thousands: bool | None = None  # whether an ambiguous 1.685 is 1685
    merge: bool | None = None  # whether Yes and yes are one value
    choice: Choice | None = None  # settles x, y, task, pca, nominal, tally, positive and fill


@dataclass(frozen=True)
class ColumnPreview:
    name: str  # "" where the file gives none
    first_cells: tuple[str, ...]
    numeric: bool
    nominal: bool  # as an input, unless the user says otherwise
    task: Task  # if it is the target
    objection: Problem | None  # why it is not guessed as an input
    gaps: int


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
    used_rows: int = 0
    point_count: int = 0
    omissions: tuple[Omission, ...] = ()
    remarks: tuple[Problem, ...] = ()
    in_doubt: bool = True  # the user has to see the choice before it is used

    @property
    def unsettled(self) -> list[Problem]:
        """The remarks, but for those that only repeat what the user has said."""
        numbers = () if self.source.thousands is None else (RemarkCause.AS_THOUSANDS, RemarkCause.AS_DECIMAL)
        spellings = () if self.source.merge is None else (RemarkCause.MERGED, RemarkCause.KEPT_APART)
        return [remark for remark in self.remarks if remark.cause not in (*numbers, *spellings)]

    @property
    def thousands(self) -> bool | None:
        """How ambiguous numbers were read, if the user said so or all were read alike."""
        ways = {remark.cause for remark in self.remarks} & {RemarkCause.AS_THOUSANDS, RemarkCause.AS_DECIMAL}
        return RemarkCause.AS_THOUSANDS in ways if len(ways) == 1 else self.source.thousands

    def unused_columns(self) -> list[int]:
        choice = self.choice
        used = {*choice.x, choice.y, choice.tally and choice.tally.column}
        return [index for index in range(len(self.preview.columns)) if index not in used]


def load_points(source: Source) -> Loaded:
    from model.reading import choose, to_points
    from model.reading.account import account

    table = _read(source)
    held = source.table if isinstance(source.table, Points) else None
    fill = source.fill or (held is not None and held.gaps is not None)
    given = (source.x, source.y, source.task, source.pca, source.nominal, source.tally, source.positive, fill)
    choice = source.choice or choose(table, *given)
    try:
        points = to_points(table, choice)
    except Problem as problem:
        return Loaded(source, _preview(table), choice, problem)
    kept, omissions = account(table, choice)
    remarks = (*_lost_classes(table, choice, omissions), *choice.doubts, *_readings(table, choice), *suspicions(points))
    points = points if held is None else _continuing(held, points)
    loaded = Loaded(source, _preview(table), choice, points, int(kept.sum()), len(points), tuple(omissions), remarks)
    return replace(loaded, in_doubt=source.choice is None and _is_in_doubt(loaded, table))


def _is_in_doubt(loaded: Loaded, table: Table) -> bool:
    """Only titles, comments outside the data and a few rows with gaps go without a question."""
    from model.reading import ReadCause

    plain = (ReadCause.TITLE, ReadCause.COMMENT, ReadCause.NO_VALUE, ReadCause.ZERO_COUNT)
    lost = sum(len(each.lines) for each in loaded.omissions if each.cause is ReadCause.NO_VALUE)
    comments = table.other_lines.get(ReadCause.COMMENT, [])
    # With one or two inputs, the picture shows at once that one of them is enough.
    remarks = [each for each in loaded.unsettled if each.cause is not SuspicionCause.LEAK or len(loaded.choice.x) > 2]
    return (
        loaded.choice.guessed
        or bool(remarks)
        or any(each.cause not in plain for each in loaded.omissions)
        or any(table.lines[0] < line < table.lines[-1] for line in comments)
        or lost > max(2, len(table) / 10)
    )


def _readings(table: Table, choice: Choice) -> Iterator[Problem]:
    """The cells of the chosen columns that could be read in another way, and how they are read."""
    from model.reading.cells import excerpt, number, number_text

    if table.header_in_doubt:
        yield Problem(RemarkCause.MAY_BE_DATA if table.header else RemarkCause.MAY_BE_HEADER)
    counted = choice.tally is not None and choice.tally.kind != "count"
    named = {*choice.nominal, *([choice.y] if choice.task == "classify" and not counted else [])}
    for index in (*choice.x, choice.y, *([choice.tally.column] if choice.tally else [])):
        column = table.columns[index]
        if column.ambiguous:
            cause = RemarkCause.AS_THOUSANDS if column.decimal_mark else RemarkCause.AS_DECIMAL
            value = number_text(number(column.ambiguous, column.decimal_mark))
            yield Problem(cause, column=table.mention(index), value=excerpt(column.ambiguous), number=value)
        for names in column.spellings if index in named else ():
            if len(names) > 1 and not {*names} <= {*map(column.spelled, column.declared.values)}:
                cause = (
                    RemarkCause.KEPT_APART
                    if all(column.level_names[name] == name for name in names)
                    else RemarkCause.MERGED
                )
                yield Problem(
                    cause,
                    column=table.mention(index),
                    values=" / ".join(excerpt(name) for name, _ in names.most_common(6)),
                )


def _lost_classes(table: Table, choice: Choice, omissions: list[Omission]) -> Iterator[Problem]:
    """The classes that lose all of their rows, each with the column that takes most of them."""
    culprits = {line: each.column for each in omissions for line in each.lines if each.column}
    if choice.task != "classify" or not culprits or (choice.tally is not None and choice.tally.kind != "count"):
        return
    target = table.columns[choice.y]
    cells = target.cells
    fates: dict[str, Counter[str | None]] = {}
    for row in np.flatnonzero(target.present).tolist():
        name = target.level_names[target.spelled(cells[row])]
        fates.setdefault(name, Counter())[culprits.get(table.lines[row])] += 1
    for name, fate in fates.items():
        if None not in fate and table.mention(choice.y) not in fate:
            yield Problem(RemarkCause.CLASS_LOST, name=name, column=fate.most_common()[0][0])


def _continuing(held: Points, points: Points) -> Points:
    """Other columns of the same points keep what is known of where those came from."""
    if not isinstance(held.origin, Imported) or not isinstance(new := points.origin, Imported):
        return points
    origin = Imported(
        held.origin.name,
        held.origin.skipped + new.skipped,
        new.explained or held.origin.explained,
        missing=held.origin.missing + new.missing,
    )
    return replace(points, origin=origin, edited=held.edited)


def load_points_like(source: Source, training: Points, opened: Loaded | None = None) -> Points:
    """A second table, such as test data, with the task, the columns and the kinds of `training`.

    Columns are found by name, or by position if the table has no header. `opened` is what `training` was loaded
    from, if that is still known, and it gives the positions. The levels and classes are the second table's own.
    """
    from model.reading import Choice, ReadCause, to_points
    from model.reading.account import account

    if isinstance(training.origin, Imported) and training.origin.explained:
        raise Problem(ReadCause.TEST_OF_COMPONENTS)
    missing = training.origin.missing if isinstance(training.origin, Imported) else ()
    thousands = source.thousands if opened is None else opened.thousands
    # The training data say which spellings are one.
    table = _read(replace(source, missing=missing, thousands=thousands, merge=False))
    places = _places_by_name(table, training) if table.has_names else _places_by_position(table, training, opened)
    if places is None:
        names = [*training.input_names, training.target_name]
        found = [column.name for column in table.columns]
        lacking = [name for name in names if name not in found] or names
        shown = ", ".join(lacking[:8]) + (", …" if len(lacking) > 8 else "")
        raise Problem(ReadCause.OTHER_COLUMNS, count=len(names), columns=shown)
    *x, y = places
    nominal = tuple(place for place, each in zip(x, training.inputs, strict=True) if each.levels)
    tally = _tally_like(table, opened)
    choice = Choice(training.task, tuple(x), y, nominal, tally=tally, fill=training.gaps is not None)
    for each in account(table, choice)[1]:
        if each.column and each.cause not in (ReadCause.NO_VALUE, ReadCause.ZERO_COUNT):  # no chooser would show it
            reason = Problem(each.cause, column=each.column, value=each.value)
            raise Problem(ReadCause.WRONG_CELL, line=each.lines[0], reason=reason)
    for remark in _readings(table, choice):
        if thousands is None and remark.cause in (RemarkCause.AS_THOUSANDS, RemarkCause.AS_DECIMAL):
            raise Problem(RemarkCause.UNSETTLED_NUMBER, **remark.details)
    points = to_points(table, choice)
    pairs = zip(training.inputs, points.inputs, strict=True)
    inputs = tuple(replace(known, levels=own.levels) for known, own in pairs)
    return replace(points, inputs=inputs, target_name=training.target_name)


def _tally_like(table: Table, opened: Loaded | None) -> Tally | None:
    """The column of counts that the training table had, if this table has it too."""
    if opened is None or (tally := opened.choice.tally) is None:
        return None
    if not table.has_names:
        return tally if len(table.columns) == len(opened.preview.columns) else None
    names = [column.name.casefold() for column in table.columns]
    name = opened.preview.columns[tally.column].name.casefold()
    return replace(tally, column=names.index(name)) if name in names else None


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

    width = len(table.columns)
    count = len(training.inputs)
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
    from model.reading import ReadCause, parse_table, read_table

    if isinstance(source.table, Points):
        table = _table_of(source.table)
    elif isinstance(source.table, Path):
        table = read_table(source.table, source.header, source.encoding)
    else:
        table = parse_table(source.table, header=source.header)
    if len(source.names) > len(table.columns):
        raise Problem(ReadCause.TOO_MANY_NAMES, count=len(source.names), expected=len(table.columns))
    columns = []
    for column, name in zip_longest(table.columns, source.names):
        mark = column.decimal_mark
        if column.ambiguous and source.thousands is not None:
            mark = "" if not source.thousands else "," if "." in column.ambiguous else "."
        heading = name or column.heading
        columns.append(replace(column, heading=heading, decimal_mark=mark, missing=source.missing, merge=source.merge))
    return replace(table, columns=tuple(columns))


def _table_of(points: Points) -> Table:
    """The inputs and the target as a table that declares what each is. Values that were filled in are gaps again."""
    from model.reading.cells import number, number_text
    from model.reading.table import Column, Declaration, Table

    def column(name: str, values: Floats | Ints, levels: tuple[str, ...], role: str) -> Column:
        names = tuple(each if number_text(number(each)) == each != "nan" else f"'{each}'" for each in levels)
        cells = (
            "" if math.isnan(each) else names[int(each)] if names else number_text(each) for each in values.tolist()
        )
        return Column(f"'{name}'", "\n".join(cells), declared=Declaration(role, bool(names), names))

    x = points.x if points.gaps is None else np.where(points.gaps, np.nan, points.x)
    pairs = zip(points.inputs, x.T, strict=True)
    inputs = [column(each.name, values, each.levels if each.nominal else (), "input") for each, values in pairs]
    present = points.present if points.classes else ()
    places = np.array([present.index(label) if label in present else 0 for label in range(len(points.classes))])
    classes = tuple(points.classes[label] for label in present)
    target = column(points.target_name, places[points.labels] if classes else points.y, classes, "class")
    return Table("", (*inputs, target), np.arange(1, len(points) + 1))


def _preview(table: Table) -> Preview:
    from model.reading.cells import excerpt, word
    from model.reading.guess import is_nominal, objections, task_for

    unfit = objections(table)
    columns = tuple(
        ColumnPreview(
            column.name,
            tuple(excerpt(word(cell)) for cell in column.first_cells(PREVIEW_ROWS)),
            column.numeric,
            is_nominal(column),
            task_for(column),
            Problem(unfit[index]) if index in unfit else None,
            int((~column.present).sum()),
        )
        for index, column in enumerate(table.columns)
    )
    return Preview(columns, table.row_count, table.header, table.header_in_doubt, table.encoding)
