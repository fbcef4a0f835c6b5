"""What a column looks fit to be."""

from enum import IntEnum, auto

import numpy as np

from model.data.points import MAX_CLASSES
from model.reading.column import Column
from model.reading.limits import MAX_LEVELS
from model.reading.names import names_row_number
from model.reading.table import Table


class Fitness(IntEnum):
    """How good an axis a column makes, the best first."""

    MANY_NUMBERS = auto()
    FEW_NUMBERS = auto()
    MOSTLY_MISSING = auto()
    FEW_WORDS = auto()
    SAYS_NOTHING = auto()
    MANY_WORDS = auto()
    USELESS = auto()


def fitness(table: Table, index: int) -> Fitness:
    column = table.columns[index]
    if is_named_row_number(table, index) or not column.distinct:
        return Fitness.USELESS
    if says_nothing(table, index):
        return Fitness.SAYS_NOTHING
    if not column.numeric:
        return Fitness.FEW_WORDS if column.distinct <= MAX_LEVELS else Fitness.MANY_WORDS
    if not column.is_measurement and 2 * len(column.numbers) < len(table):
        return Fitness.MOSTLY_MISSING
    return Fitness.MANY_NUMBERS if column.distinct > MAX_CLASSES else Fitness.FEW_NUMBERS


def holds_classes(column: Column) -> bool:
    """A few words, or a few whole numbers that are small or keep coming back."""
    if not 0 < column.distinct <= MAX_CLASSES:
        return False
    repeats = 2 * column.distinct <= len(column.numbers)
    return not column.numeric or (is_whole(column) and (is_small(column) or repeats))


def is_whole(column: Column) -> bool:
    return bool((column.numbers == np.floor(column.numbers)).all())


def is_small(column: Column) -> bool:
    """Years and prices may take few values too, but classes are numbered from about 0."""
    return bool((np.abs(column.numbers) <= MAX_CLASSES).all())


def says_nothing(table: Table, index: int) -> bool:
    """A row number, a constant, or a column that the file sets aside."""
    column = table.columns[index]
    return column.distinct == 1 or column.role == "meta" or is_row_number(table, index)


def is_row_number(table: Table, index: int) -> bool:
    return is_named_row_number(table, index) or _counts_rows(table.columns[index])


def is_named_row_number(table: Table, index: int) -> bool:
    column = table.columns[index]
    named = names_row_number(column.heading) or (index == 0 and table.has_header and not column.heading)
    return named and is_whole(column) and column.distinct >= int(column.present.sum())


def _counts_rows(column: Column) -> bool:
    if column.is_measurement or column.heading.casefold() in ("x", "x1", "x2"):
        return False
    numbers = column.numbers
    return len(numbers) > 2 and numbers[0] in (0, 1) and np.array_equal(numbers - numbers[0], range(len(numbers)))
