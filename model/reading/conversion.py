"""The chosen columns of a table, as points."""

from collections import Counter

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.data.points import MAX_CLASSES, MAX_INPUTS, Imported, Input, Points, ordered
from model.problem import Problem
from model.reading.causes import MAX_LEVELS, ReadCause
from model.reading.cells import folded
from model.reading.choice import Choice, unknown_column
from model.reading.guess import flaw
from model.reading.table import Table


def to_points(table: Table, choice: Choice) -> Points:
    """Rows that lack a chosen value are skipped and counted. Any other flaw in them is a `Problem`."""
    _check(table, choice)
    chosen, kept = (*choice.x, choice.y), np.ones(len(table), bool)
    for index in chosen:
        kept &= table.columns[index].present
    if not kept.any():
        emptiest = min(chosen, key=lambda index: table.columns[index].present.sum())
        raise Problem(ReadCause.NO_ROWS_LEFT, column=table.mention(emptiest))
    x, inputs = np.empty((kept.sum(), len(choice.x)), order="F" if choice.pca else "C"), list[Input]()
    for place, index in enumerate(choice.x):  # one at a time, so that the columns are never all held twice
        x[:, place], described = _input(table, index, kept, index in choice.nominal)
        inputs.append(described)
        table.columns[index].forget_numbers()
    explained, classify = tuple[float, ...](), choice.task == "classify"
    if choice.pca:
        inputs = [Input("PC1"), Input("PC2")] if classify else [Input("PC1")]
        x, explained = _principal_components(x, len(inputs))
    classes, target = _classes(table, choice.y, kept) if classify else ([], _numbers(table, choice.y, kept))
    return Points.create(
        choice.task,
        x,
        target,
        classes,
        inputs=inputs,
        target_name=table.columns[choice.y].name or "y",
        origin=Imported(table.name, len(table) - int(kept.sum()), explained),
        declared_order=classes != ordered(classes),
    )


def _check(table: Table, choice: Choice) -> None:
    for index, count in Counter((*choice.x, choice.y)).items():
        if not 0 <= index < len(table.columns):
            raise unknown_column(table, str(index + 1))
        if count > 1:
            raise Problem(ReadCause.SAME_COLUMN, column=table.mention(index))
    if len(choice.x) < 1 + choice.pca:
        raise Problem(ReadCause.PCA_NEEDS_TWO if choice.pca else ReadCause.NO_INPUT)
    if len(choice.x) > MAX_INPUTS and not choice.pca:
        raise Problem(ReadCause.TOO_MANY_INPUTS, count=len(choice.x), limit=MAX_INPUTS)


def _numbers(table: Table, index: int, kept: Flags) -> Floats:
    if problem := flaw(table, index, kept):
        raise problem
    return table.columns[index].values[kept]


def _input(table: Table, index: int, kept: Flags, nominal: bool) -> tuple[Floats, Input]:
    name = table.columns[index].name or ("x" if len(table.columns) == 2 else f"x{index + 1}")
    if not nominal:
        return _numbers(table, index, kept), Input(name)
    levels, codes = _levels(table, index, kept, ReadCause.TOO_MANY_LEVELS, MAX_LEVELS)
    return codes.astype(np.float64), Input(name, tuple(levels), nominal=True)


def _classes(table: Table, index: int, kept: Flags) -> tuple[list[str], Ints]:
    classes, labels = _levels(table, index, kept, ReadCause.TOO_MANY_CLASSES, MAX_CLASSES)
    if len(classes) > 1:
        return classes, labels
    both = ordered([*classes, "0" if classes == ["1"] else "1"])  # leave a second class to click in
    return both, labels + both.index(classes[0])


def _levels(table: Table, index: int, kept: Flags, too_many: ReadCause, limit: int) -> tuple[list[str], Ints]:
    """A column's values in the declared order, or else as classes are ordered, and each row's index among them."""
    column = table.columns[index]
    names, indices = column.levels(kept)
    if len(names) > limit:
        raise Problem(too_many, column=table.mention(index), count=len(names), limit=limit)
    signs = ("-", "−", "+") if set(names) <= {"-", "−", "+"} else ()  # as text, + would come first
    places = {folded(column.level_name(value)): place for place, value in enumerate(column.declared.values or signs)}
    in_order = sorted(ordered(names), key=lambda name: places.get(folded(name), len(places)))
    return in_order, np.array([in_order.index(name) for name in names], np.int64)[indices]


def _principal_components(features: Floats, count: int) -> tuple[Floats, tuple[float, ...]]:
    """The (m, count) scores of the standardised (m, n) features, and each one's share of the variance.

    The features are overwritten.
    """
    spread, scaled = np.ptp(features, axis=0), features  # in place, since they may take 400 MB
    # Through the unit range first: a constant becomes exactly 0, and no square under- or overflows.
    scaled -= scaled.min(axis=0)
    scaled /= np.where(spread > 0, spread, 1)
    scaled -= scaled.mean(axis=0)
    scaled /= np.where(spread > 0, np.sqrt(np.vecdot(scaled.T, scaled.T) / len(scaled)), 1)
    variances, directions = np.linalg.eigh(scaled.T @ scaled)
    total = variances.sum()
    variances, directions = variances[::-1][:count], directions[:, ::-1][:, :count]
    real = variances > 1e-12 * total  # anything less is rounding, which scaling would blow up into a feature
    # The heaviest loading is made positive. Rounding lets the first win a tie on every machine.
    heaviest = np.abs(directions).round(9).argmax(axis=0)
    directions = directions * np.sign(directions[heaviest, np.arange(count)]) * real
    return scaled @ directions, tuple((variances * real / (total or 1)).tolist())
