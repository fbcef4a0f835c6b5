"""What a column looks fit to be."""

import numpy as np

from model.data.points import MAX_CLASSES
from model.reading.limits import MAX_LEVELS
from model.reading.names import names_row_number
from model.reading.table import Column, Table


def holds_classes(column: Column) -> bool:
    """A few words, or a few whole numbers that are small or keep coming back."""
    if not 0 < column.distinct <= MAX_CLASSES:
        return False
    if not column.numeric:
        return True
    values = column.values[~np.isnan(column.values)]
    whole = bool((values == np.floor(values)).all())
    return whole and (is_small(column) or 2 * column.distinct <= len(values))


def is_small(column: Column) -> bool:
    """Years and prices may take few values too, but classes are numbered from about 0."""
    return not (np.abs(column.values) > MAX_CLASSES).any()


def is_named_row_number(table: Table, index: int) -> bool:
    column = table.columns[index]
    unnamed_first = index == 0 and table.has_header and not column.heading
    return (unnamed_first or names_row_number(column.heading)) and column.distinct == column.present.sum()


def is_row_number(table: Table, index: int) -> bool:
    column = table.columns[index]
    values = column.values[~np.isnan(column.values)]
    counts = (
        len(values) > 2 and values[0] in (0, 1) and bool((values == values[0] + np.arange(len(values))).all())
    )
    return is_named_row_number(table, index) or (
        counts and column.heading.casefold() not in ("x", "x1", "x2")
    )


def says_nothing(table: Table, index: int) -> bool:
    """A row number, a constant, or a column that the file sets aside."""
    column = table.columns[index]
    return column.distinct < 2 or column.role == "meta" or is_row_number(table, index)


def feature_rank(table: Table, index: int) -> int:
    """The lower, the better an axis the column makes."""
    column = table.columns[index]
    if is_named_row_number(table, index) or not column.distinct:
        return 6
    if says_nothing(table, index):
        return 4
    if not column.numeric:
        return 3 if column.distinct <= MAX_LEVELS else 5
    if 2 * column.present.sum() < len(table):
        return 2
    return 0 if column.distinct > MAX_CLASSES else 1
