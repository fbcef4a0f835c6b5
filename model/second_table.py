"""Test data: a second table, read with the columns of the first."""

import re
from dataclasses import replace

from model.data.points import Imported, Points
from model.opening import Loaded, RemarkCause, Source, other_readings, read_source
from model.problem import Problem
from model.reading import Choice, ReadCause, Table, choose, to_points
from model.reading.account import account
from model.reading.choice import find_column
from model.reading.tally import Tally


def load_points_like(source: Source, training: Points, opened: Loaded | None = None) -> Points:
    """A second table, such as test data, with the task, the columns and the kinds of `training`.

    Columns are found by name, or by position if the table has no header. `opened` is what `training` was loaded
    from, if that is still known, and it gives the positions. The levels and classes are the second table's own.
    """
    if isinstance(training.origin, Imported) and training.origin.explained:
        raise Problem(ReadCause.TEST_OF_COMPONENTS)
    missing = training.origin.missing if isinstance(training.origin, Imported) else ()
    thousands = source.thousands if opened is None else opened.thousands
    # The training data say which spellings are one.
    table = read_source(replace(source, missing=missing, thousands=thousands, merge=False))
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
    for remark in other_readings(table, choice):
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
