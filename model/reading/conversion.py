"""The chosen columns of a table, as points."""

from collections import Counter
from dataclasses import replace

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.data.components import principal_components
from model.data.gaps import fill_value
from model.data.points import MAX_CLASSES, MAX_INPUTS, MAX_POINTS, Imported, Input, Points, ordered
from model.data.spellings import find_name
from model.problem import Problem
from model.reading.account import account
from model.reading.causes import MAX_LEVELS, ReadCause
from model.reading.choice import Choice
from model.reading.table import Table


def to_points(table: Table, choice: Choice) -> Points:
    """The rows that `account` keeps."""
    _check(table, choice)
    kept, omissions = account(table, choice)
    if not kept.any():
        worst = max(omissions, key=lambda each: (bool(each.column), len(each.lines)))
        reason = Problem(worst.cause, column=worst.column, value=worst.value)
        raise Problem(ReadCause.NO_ROWS_LEFT, reason=reason)
    rows, classes, target = _targets(table, choice, kept)
    x = np.empty((len(rows), len(choice.x)), order="F" if choice.pca else "C")
    gaps = np.zeros(x.shape, np.bool_) if choice.fill else None
    inputs: list[Input] = []
    for place, index in enumerate(choice.x):
        name = table.columns[index].name or ("x" if len(table.columns) == 2 else f"x{index + 1}")
        nominal = index in choice.nominal
        levels, values = _levels(table, index, kept, MAX_LEVELS) if nominal else ([], table.columns[index].values)
        x[:, place] = values[rows]
        if gaps is not None:
            gaps[:, place] = gap = np.isnan(x[:, place])
            x[gap, place] = fill_value(x[~gap, place], nominal)
        inputs.append(Input(name, tuple(levels), nominal))
    explained: tuple[float, ...] = ()
    if choice.pca:
        inputs = [Input("PC1"), Input("PC2")] if classes else [Input("PC1")]
        x, explained = principal_components(x, len(inputs))
    origin = Imported(table.name, table.row_count - int(kept.sum()), explained, missing=table.columns[0].missing)
    name = table.columns[choice.y].name or "y"
    points = Points.create(choice.task, x, target, classes, inputs=inputs, target_name=name, origin=origin)
    points = replace(points, declared_order=classes != ordered(classes), gaps=None if choice.pca else gaps)
    return points if choice.positive is None else points.with_positive(choice.positive)


def _check(table: Table, choice: Choice) -> None:
    for index, count in Counter(choice.columns).items():
        if not 0 <= index < len(table.columns):
            raise Problem(ReadCause.UNKNOWN_COLUMN, column=index + 1, known="…", count=len(table.columns))
        if count > 1:
            raise Problem(ReadCause.SAME_COLUMN, column=table.mention(index))
    if len(choice.x) < 1 + choice.pca:
        raise Problem(ReadCause.PCA_NEEDS_TWO if choice.pca else ReadCause.NO_INPUT)
    if len(choice.x) > MAX_INPUTS and not choice.pca:
        raise Problem(ReadCause.TOO_MANY_INPUTS, count=len(choice.x), limit=MAX_INPUTS)


def _targets(table: Table, choice: Choice, kept: Flags) -> tuple[Ints, list[str], Floats]:
    """The row of each point, the classes, and each point's class or y."""
    rows = np.flatnonzero(kept)
    tally = choice.tally
    target = table.columns[choice.y].values[rows]
    counts = table.columns[tally.column].values[rows] if tally else np.ones(len(rows))
    classes: list[str] = []
    if tally and tally.kind != "count":  # each row's successes, and then its failures
        counts = np.column_stack([target, counts - target if tally.kind == "trials" else counts]).ravel()
        target = np.tile([1.0, 0.0], len(rows))
        rows = rows.repeat(2)
        names = [table.mention(tally.column), table.mention(choice.y)]
        classes = names if tally.kind == "failures" and table.has_names and len({*names}) == 2 else ["0", "1"]
    elif choice.task == "classify":
        classes, labels = _levels(table, choice.y, kept, MAX_CLASSES)
        target = labels[rows]
    if len(classes) == 1:  # leave a second class to click in
        both = ordered([*classes, "0" if classes == ["1"] else "1"])
        target += both.index(classes[0])
        classes = both
    if counts.sum() > MAX_POINTS:
        raise Problem(ReadCause.TOO_MANY_COUNTED, limit=MAX_POINTS)
    return rows.repeat(counts.astype(np.int64)), classes, target.repeat(counts.astype(np.int64))


def _levels(table: Table, index: int, kept: Flags, limit: int) -> tuple[list[str], Floats]:
    """The kept rows' values, in the declared order or else as classes are ordered, and each row's index or NaN."""
    column = table.columns[index]
    cells, codes = column.coded
    used = np.flatnonzero(np.bincount(codes[kept & column.present])).tolist()
    names = {code: column.level_names[column.spelled(cells[code])] for code in used}
    levels = ordered(sorted(set(names.values())))
    if len(levels) > limit:
        cause = ReadCause.TOO_MANY_CLASSES if limit == MAX_CLASSES else ReadCause.TOO_MANY_LEVELS
        raise Problem(cause, column=table.mention(index), count=len(levels), limit=limit)
    signs = ("-", "−", "+") if set(levels) <= {"-", "−", "+"} else ()  # as text, + would come first
    declared = [column.spelled(value) for value in column.declared or signs]
    levels.sort(key=lambda name: len(declared) if (place := find_name(name, declared)) is None else place)
    places = [levels.index(names[code]) if code in names else np.nan for code in range(len(cells))]
    return levels, np.array(places, np.float64)[codes]
