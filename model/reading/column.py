"""One column of a table. Its cells are converted on first use, as most of a wide table never is used."""

import math
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.data.points import MAX_CLASSES
from model.reading.cells import MISSING, MISSING_AMONG_NUMBERS, number, number_text, word

_GLANCE_ROWS = 100
_COMMON_GAPS = frozenset({"", "?", "NA", "N/A"})


@dataclass(frozen=True, eq=False)
class Column:
    heading: str  # as written; "" without a header
    text: str  # a cell on each line: a fraction of the memory that a string for each cell takes
    decimal_mark: str = "."
    doubtful_row: int | None = None  # holds a number that can be read in two ways
    role: str = ""  # "class" or "meta", where the file says so

    @property
    def name(self) -> str:
        return word(self.heading)

    @cached_property
    def values(self) -> Floats:
        """NaN where a cell is missing or a word."""
        return _values(self.text, self.decimal_mark)

    @cached_property
    def numbers(self) -> Floats:
        return self.values[~np.isnan(self.values)]

    @cached_property
    def is_measurement(self) -> bool:
        """Whether a glance at the top finds numbers too varied to be classes, and not counting the rows."""
        values = _values("\n".join(self.first_cells(_GLANCE_ROWS)), self.decimal_mark)
        top = values[np.isfinite(values)].tolist()
        return 2 * len(top) > _GLANCE_ROWS and len(set(top)) > MAX_CLASSES and top[-1] - top[0] != len(top) - 1

    @cached_property
    def numeric(self) -> bool:
        """By majority, so that a stray word does not change what the column is."""
        if self.is_measurement:
            return True
        return len(self.numbers) >= max(1, sum(cell not in MISSING_AMONG_NUMBERS for cell in self._others))

    @cached_property
    def words(self) -> Flags:
        """The cells that are neither a number nor missing."""
        missing = MISSING_AMONG_NUMBERS if self.numeric else MISSING
        words = np.zeros(len(self.values), np.bool_)
        words[np.isnan(self.values)] = [cell not in missing for cell in self._others]
        return words

    @cached_property
    def present(self) -> Flags:
        return self.words | ~np.isnan(self.values)

    @cached_property
    def distinct(self) -> float:
        """How many different values there are, stray words aside. Infinite for a measurement."""
        if self.is_measurement:
            return math.inf
        return len(set(self.numbers.tolist()) if self.numeric else self.levels(self.present)[0])

    def first_cells(self, count: int) -> list[str]:
        return self.text.split("\n", count)[:count]

    def levels(self, rows: Flags) -> tuple[list[str], Ints]:
        """The different values in these rows, each as first spelled, and every row's index among them."""
        cells = list(compress(self.text.split("\n"), rows.tolist()))
        names: list[str] = []
        by_name: dict[str, int] = {}
        by_cell: dict[str, int] = {}
        for cell in dict.fromkeys(cells):
            value = number(cell, self.decimal_mark)
            name = number_text(value) if math.isfinite(value) else word(cell) or cell.strip()
            by_cell[cell] = by_name.setdefault(unicodedata.normalize("NFC", name.casefold()), len(names))
            if len(by_name) > len(names):
                names.append(name)
        return names, np.fromiter(map(by_cell.__getitem__, cells), np.int64, len(cells))

    @cached_property
    def _others(self) -> list[str]:
        """The cells that are not numbers, ready to be compared with the marks for a missing value."""
        others = np.isnan(self.values)
        cells = list(compress(self.text.split("\n"), others.tolist())) if others.any() else []
        folded = {cell: cell.strip().casefold() for cell in set(cells)}
        return list(map(folded.__getitem__, cells))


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
