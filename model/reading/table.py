"""A table as it was read, before any column is chosen."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.reading.cells import MISSING, MISSING_AMONG_NUMBERS, excerpt, number, number_text, word

PREVIEW_ROWS = 8
_COMMON_GAPS = frozenset({"", "?", "NA", "N/A"})


@dataclass(frozen=True, eq=False)
class Column:
    heading: str  # as written; "" without a header
    text: str  # a cell on each line: a fraction of the memory that a string for each cell takes
    values: Floats  # NaN where a cell is missing or a word
    words: Flags  # the cells that are neither a number nor missing
    numeric: bool  # by majority, so that a stray word does not change what the column is
    doubtful_row: int | None = None  # holds a number that can be read in two ways
    role: str = ""  # "class" or "meta", where the file says so

    @staticmethod
    def parse(heading: str, text: str, decimal_mark: str, doubtful_row: int | None, role: str) -> Column:
        values = _values(text, decimal_mark)
        words = np.isnan(values)
        numbers = len(values) - int(words.sum())
        numeric = numbers > 0
        if words.any():
            cells = text.split("\n")
            rest = [cells[row].strip().casefold() for row in np.flatnonzero(words).tolist()]
            numeric = numbers >= max(1, sum(cell not in MISSING_AMONG_NUMBERS for cell in rest))
            missing = MISSING_AMONG_NUMBERS if numeric else MISSING
            words[words.copy()] = [cell not in missing for cell in rest]
        return Column(heading, text, values, words, numeric, doubtful_row, role)

    @property
    def name(self) -> str:
        return word(self.heading)

    @cached_property
    def present(self) -> Flags:
        return self.words | ~np.isnan(self.values)

    @cached_property
    def distinct(self) -> int:
        """The number of different values, not counting stray words among numbers."""
        if self.numeric:
            return len(np.unique(self.values[~np.isnan(self.values)]))
        return len(self.levels(self.present)[0])

    def cell(self, row: int) -> str:
        return self.text.split("\n", row + 1)[row].strip()

    def levels(self, rows: Flags) -> tuple[list[str], Ints]:
        """The different values in these rows, each as first spelled, and every row's index among them."""
        cells = self.text.split("\n")
        names: list[str] = []
        by_name: dict[str, int] = {}
        by_cell: dict[str, int] = {}
        chosen = np.flatnonzero(rows).tolist()
        for row in chosen:
            if (cell := cells[row]) not in by_cell:
                value = float(self.values[row])
                name = number_text(value) if math.isfinite(value) else word(cell) or cell.strip()
                by_cell[cell] = by_name.setdefault(name.casefold(), len(names))
                if len(by_name) > len(names):
                    names.append(name)
        return names, np.array([by_cell[cells[row]] for row in chosen], np.int64)


@dataclass(frozen=True)
class Preview:
    """What the column chooser shows."""

    names: tuple[str, ...]  # "" where the file gives none
    numeric: tuple[bool, ...]
    rows: tuple[tuple[str, ...], ...]
    row_count: int


@dataclass(frozen=True, eq=False)
class Table:
    name: str  # the file's name, or "" if pasted
    columns: tuple[Column, ...]
    lines: Ints  # where each row is in the file, for messages

    def __len__(self) -> int:
        return len(self.lines)

    @property
    def has_header(self) -> bool:
        return any(column.heading for column in self.columns)

    def mention(self, index: int) -> str:
        """A column as messages call it: by its name, or else its number."""
        return excerpt(self.columns[index].name) or str(index + 1)

    def preview(self) -> Preview:
        rows = range(min(PREVIEW_ROWS, len(self)))
        return Preview(
            tuple(column.name for column in self.columns),
            tuple(column.numeric for column in self.columns),
            tuple(tuple(word(column.cell(row)) for column in self.columns) for row in rows),
            len(self),
        )


def _values(text: str, decimal_mark: str) -> Floats:
    # `float` alone is many times as fast, and agrees unless it would take 1_0 or a thousand for a decimal.
    if "_" not in text and (decimal_mark == "." or "." not in text):
        cells = text.replace(decimal_mark, ".").split("\n")
        for attempt in (cells, ("nan" if cell in _COMMON_GAPS else cell for cell in cells)):
            try:
                return np.fromiter(map(float, attempt), np.float64, len(cells))
            except ValueError:
                continue
    cells = text.split("\n")
    known = {cell: number(cell, decimal_mark) for cell in set(cells)}
    return np.fromiter(map(known.__getitem__, cells), np.float64, len(cells))
