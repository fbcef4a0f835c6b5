"""A table as it was read. A column's cells are converted on first use, as most of a wide table never is used."""

import math
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.data.points import MAX_CLASSES
from model.reading.cells import MISSING, MISSING_AMONG_NUMBERS, excerpt, folded, number, number_text, word

_GLANCE_ROWS = 100
_COMMON_GAPS = frozenset({"", "?", "NA", "N/A"})


@dataclass(frozen=True)
class Declaration:
    """What a file says of a column, besides its name."""

    role: str = ""  # "input", "class", "meta" or "weight"
    nominal: bool | None = None
    values: tuple[str, ...] = ()  # in their order


@dataclass(frozen=True, eq=False)
class Column:
    heading: str  # as written; "" without a header
    text: str  # a cell on each line: a fraction of the memory that a string for each cell takes
    decimal_mark: str = "."
    doubtful_row: int | None = None  # holds a number that can be read in two ways
    declared: Declaration = Declaration()

    @property
    def name(self) -> str:
        return word(self.heading)

    @cached_property
    def values(self) -> Floats:
        """NaN where a cell is missing or a word."""
        return _values(self.text, self.decimal_mark)

    @cached_property
    def numbers(self) -> Floats:
        gaps = np.isnan(self.values)
        return self.values[~gaps] if gaps.any() else self.values

    @cached_property
    def whole(self) -> bool:
        return bool((self.numbers == np.floor(self.numbers)).all())

    @cached_property
    def is_measurement(self) -> bool:
        """Whether a glance at the top finds numbers too varied to be classes, and not counting the rows."""
        values = _values("\n".join(self.first_cells(_GLANCE_ROWS)), self.decimal_mark)
        top = values[np.isfinite(values)].tolist()
        return 2 * len(top) > _GLANCE_ROWS and len(set(top)) > MAX_CLASSES and top[-1] - top[0] != len(top) - 1

    @cached_property
    def numeric(self) -> bool:
        """By majority, so that a stray word does not change what the column is."""
        return self.is_measurement or len(self.numbers) >= max(
            1, sum(cell not in MISSING_AMONG_NUMBERS for cell in self._others)
        )

    @cached_property
    def words(self) -> Flags:
        """The cells that are neither a number nor missing."""
        missing = (MISSING_AMONG_NUMBERS if self.numeric else MISSING) - set(map(str.casefold, self.declared.values))
        words = np.zeros(len(self.values), np.bool_)
        words[np.isnan(self.values)] = [cell not in missing for cell in self._others]
        return words

    @property
    def present(self) -> Flags:
        return self.words | ~np.isnan(self.values)

    @cached_property
    def distinct(self) -> float:
        """How many different values there are, stray words aside. Infinite for a measurement."""
        if self.is_measurement:
            return math.inf
        rough = len(set(self.numbers.tolist() if self.numeric else self._others))
        return rough if self.numeric or rough > 1000 else len(self.levels(self.present)[0])  # names are slow to compare

    def forget_numbers(self) -> None:
        """Gives back their memory. They are converted again if they are needed."""
        for name in ("values", "numbers"):
            vars(self).pop(name, None)

    def level_name(self, cell: str) -> str:
        value = number(cell, self.decimal_mark)
        return number_text(value) if math.isfinite(value) else word(cell) or cell.strip()

    def first_cells(self, count: int) -> list[str]:
        return self.text.split("\n", count)[:count]

    def levels(self, rows: Flags) -> tuple[list[str], Ints]:
        """The different values in these rows, each as first spelled, and every row's index among them."""
        cells = list(compress(self.text.split("\n"), rows.tolist()))
        names: list[str] = []
        by_name: dict[str, int] = {}
        by_cell: dict[str, int] = {}
        for cell in dict.fromkeys(cells):
            name = self.level_name(cell)
            level = by_cell[cell] = by_name.setdefault(folded(name), len(names))
            if level == len(names) or (name.isascii() and not names[level].isascii()):
                names[level : level + 1] = [name]
        return names, np.fromiter(map(by_cell.__getitem__, cells), np.int64, len(cells))

    @cached_property
    def _others(self) -> list[str]:
        """The cells that are not numbers, ready to be compared with the marks for a missing value."""
        others = np.isnan(self.values)
        cells = compress(self.text.casefold().split("\n"), others.tolist()) if others.any() else ()
        return list(map(str.strip, cells))


@dataclass(frozen=True, eq=False)
class Table:
    name: str  # the file's name, or "" if pasted
    columns: tuple[Column, ...]
    lines: Ints  # where each row is in the file, for messages
    header: bool | None = None  # whether the text has a row of names; None where the format leaves no choice
    header_in_doubt: bool = False
    encoding: str | None = None  # of a text file that is not UTF-8
    encoding_in_doubt: bool = False

    def __len__(self) -> int:
        return len(self.lines)

    @cached_property
    def has_names(self) -> bool:
        return any(column.heading for column in self.columns)

    def mention(self, index: int) -> str:
        """A column as messages call it: by its name, or else its number."""
        return excerpt(self.columns[index].name) or str(index + 1)


def _values(text: str, decimal_mark: str) -> Floats:
    # `float` alone is many times as fast, and agrees unless it would take 1_0 or a thousand for a decimal.
    if "_" not in text and (decimal_mark == "." or "." not in text):
        cells = text.replace(decimal_mark, ".").split("\n")
        for attempt in (cells, ("nan" if cell in _COMMON_GAPS else cell for cell in cells)):
            with suppress(ValueError):
                return np.fromiter(map(float, attempt), np.float64, len(cells))
    cells = text.split("\n")
    known = {cell: number(cell, decimal_mark) for cell in set(cells)}
    return np.fromiter(map(known.__getitem__, cells), np.float64, len(cells))
