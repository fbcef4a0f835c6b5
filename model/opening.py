"""From a file or pasted text to points, in one step that a worker can take."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import compress, zip_longest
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
    from model.reading.tally import TallyKind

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
        return sorted(set(range(len(self.preview.columns))) - set(self.choice.columns))


def load_points(source: Source) -> Loaded:
    from model.reading import choose, to_points
    from model.reading.account import account

    table = read_source(source)
    held = source.table if isinstance(source.table, Points) else None
    fill = source.fill or (held is not None and held.gaps is not None)
    task = source.task or ("classify" if source.positive else None)
    given = (source.x, source.y, task, source.pca, source.nominal, source.tally, fill)
    choice = source.choice or replace(choose(table, *given), positive=source.positive)
    try:
        points = to_points(table, choice)
    except Problem as problem:
        return Loaded(source, _preview(table), choice, problem)
    kept, omissions = account(table, choice)
    lost = _lost_classes(table, choice, omissions, points)
    remarks = (*lost, *choice.doubts, *other_readings(table, choice), *suspicions(points))
    points = points if held is None else _with_origin_of(held, points)
    loaded = Loaded(source, _preview(table), choice, points, int(kept.sum()), tuple(omissions), remarks)
    return replace(loaded, in_doubt=source.choice is None and _is_in_doubt(loaded, table))


def _is_in_doubt(loaded: Loaded, table: Table) -> bool:
    """Whether the user must be asked. Titles, comments outside the data and a few gaps go without a question."""
    from model.reading import ReadCause

    plain = (ReadCause.TITLE, ReadCause.COMMENT, ReadCause.REPEATED_HEADER, ReadCause.NO_VALUE, ReadCause.ZERO_COUNT)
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


def other_readings(table: Table, choice: Choice) -> Iterator[Problem]:
    """The cells of the chosen columns that could be read in another way, and how they are read."""
    from model.reading.cells import excerpt, number_text, parse_number

    if table.header_in_doubt:
        yield Problem(RemarkCause.MAY_BE_DATA if table.header else RemarkCause.MAY_BE_HEADER)
    named = (*choice.nominal, choice.y) if choice.target_holds_classes else choice.nominal
    for index in choice.columns:
        column = table.columns[index]
        if column.ambiguous:
            cause = RemarkCause.AS_THOUSANDS if column.decimal_mark else RemarkCause.AS_DECIMAL
            value = number_text(parse_number(column.ambiguous, column.decimal_mark))
            yield Problem(cause, column=table.mention(index), value=excerpt(column.ambiguous), number=value)
        for names in column.spellings if index in named else ():
            if len(names) > 1 and not {*names} <= {*map(column.spelled, column.declared)}:
                apart = all(column.level_names[name] == name for name in names)
                values = " / ".join(excerpt(name) for name, _ in names.most_common(6))
                cause = RemarkCause.KEPT_APART if apart else RemarkCause.MERGED
                yield Problem(cause, column=table.mention(index), values=values)


def _lost_classes(table: Table, choice: Choice, omissions: list[Omission], points: Points) -> Iterator[Problem]:
    """The classes that lose all of their rows, each with the column that takes most of them."""
    if not choice.target_holds_classes:
        return
    target = table.columns[choice.y]
    culprits: dict[str, Counter[str]] = defaultdict(Counter)
    for each in omissions:
        rows = np.isin(table.lines, each.lines) & target.present
        for cell, count in Counter(compress(target.cells, rows.tolist())).items():
            culprits[target.level_names[target.spelled(cell)]][each.column] += count
    for name in sorted(culprits.keys() - {points.classes[label] for label in points.present}):
        if table.mention(choice.y) not in culprits[name]:
            yield Problem(RemarkCause.CLASS_LOST, name=name, column=culprits[name].most_common()[0][0])


def _with_origin_of(held: Points, points: Points) -> Points:
    """Gives points that were chosen from the columns of `held` the record of its table."""
    if not isinstance(old := held.origin, Imported) or not isinstance(new := points.origin, Imported):
        return points
    explained = new.explained or old.explained
    origin = Imported(old.name, old.skipped + new.skipped, explained, missing=old.missing + new.missing)
    return replace(points, origin=origin, edited=held.edited)


def read_source(source: Source) -> Table:
    """The table, with the names and the ways of reading its cells that the user gave."""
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
    from model.reading.cells import number_text, parse_number
    from model.reading.table import Column, Table

    def column(name: str, values: Floats | Ints, levels: tuple[str, ...], role: str) -> Column:
        names = tuple(each if number_text(parse_number(each)) == each != "nan" else f"'{each}'" for each in levels)
        cells = (
            "" if math.isnan(each) else names[int(each)] if names else number_text(each) for each in values.tolist()
        )
        return Column(f"'{name}'", role, bool(names), names, "\n".join(cells))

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
