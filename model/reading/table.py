"""A table as it was read."""

import math
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress, count

import numpy as np

from model.arrays import Flags, Floats, Ints
from model.data.spellings import by_spelling, look_like_slips, merged
from model.reading.causes import ReadCause
from model.reading.cells import MISSING, MISSING_AMONG_NUMBERS, excerpt, number_text, parse_number, word

_COMMON_GAPS = frozenset({"", "?", "NA", "N/A"})


@dataclass(frozen=True, eq=False)
class Column:
    heading: str = ""  # as written
    role: str = ""  # "input", "class", "meta" or "weight", if the file says so
    nominal: bool | None = None  # if the file says so
    declared: tuple[str, ...] = ()  # the values that the file lists, in their order
    text: str = ""  # a cell on each line: a fraction of the memory that a string for each cell takes
    decimal_mark: str = "."  # "" if both marks are
    ambiguous: str = ""  # a cell such as 1.685, if nothing proves whether it is a decimal or thousands
    missing: tuple[str, ...] = ()  # the user's own codes for a missing value
    merge: bool | None = None  # whether Yes and yes are one value; None to guess

    @property
    def name(self) -> str:
        return word(self.heading)

    @property
    def cells(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def values(self) -> Floats:
        """The numbers, with NaN where a cell is missing or a word."""
        values = _values(self.text, self.decimal_mark)
        values[np.isin(values, [parse_number(code, self.decimal_mark) for code in self.missing])] = np.nan
        return values

    @property
    def numbers(self) -> Floats:
        return self.values[~np.isnan(self.values)]

    @cached_property
    def whole(self) -> bool:
        return bool((self.numbers == np.floor(self.numbers)).all())

    @cached_property
    def numeric(self) -> bool:
        """Whether most cells are numbers, so that a stray word does not change what the column is."""
        return len(self.numbers) >= max(1, sum(cell not in MISSING_AMONG_NUMBERS for cell in self._others))

    @cached_property
    def words(self) -> Flags:
        """The cells that are neither a number nor missing."""
        missing = (MISSING_AMONG_NUMBERS if self.numeric else MISSING) - set(map(str.casefold, self.declared))
        words = np.zeros(len(self.values), np.bool_)
        words[np.isnan(self.values)] = [cell not in missing for cell in self._others]
        return words

    @cached_property
    def other_unit(self) -> Flags:
        """The numbers with a percent sign where most have none, or the reverse. 35% may mean 35 or 0.35."""
        if "%" not in self.text:
            return np.zeros(len(self.values), np.bool_)
        amounts = np.abs(self.values) > 0
        percent = np.array(["%" in cell for cell in self.cells])
        odd: Flags = amounts & (percent != (2 * percent[amounts].sum() > amounts.sum()))
        return odd

    @cached_property
    def present(self) -> Flags:
        return self.words | ~np.isnan(self.values)

    @cached_property
    def distinct(self) -> int:
        """How many different values there are, stray words aside."""
        rough = len(np.unique(self.numbers) if self.numeric else set(self._others))
        return rough if self.numeric or rough > 1000 else len(set(self.level_names.values()))  # names are slow

    @cached_property
    def coded(self) -> tuple[list[str], Ints]:
        """The different cells, and each row's index among them."""
        places: dict[str, int] = defaultdict(count().__next__)
        codes = np.fromiter(map(places.__getitem__, self.cells), np.int64)
        return list(places), codes

    @cached_property
    def spellings(self) -> list[Counter[str]]:
        cells, codes = self.coded
        counts = np.bincount(codes[self.present]).tolist()
        return by_spelling((self.spelled(cell), rows) for cell, rows in zip(cells, counts, strict=False) if rows)

    @cached_property
    def level_names(self) -> dict[str, str]:
        """The class or category that each spelling stands for. Values that the file declares are never merged."""
        declared = any(len(group.keys() & set(map(word, self.declared))) > 1 for group in self.spellings)
        slips = look_like_slips(self.spellings) and not declared
        return merged(self.spellings, slips if self.merge is None else self.merge)

    def spelled(self, cell: str) -> str:
        value = parse_number(cell, self.decimal_mark)
        return number_text(value) if math.isfinite(value) else word(cell) or cell.strip()

    def first_cells(self, rows: int) -> list[str]:
        return self.text.split("\n", rows)[:rows]

    @cached_property
    def _others(self) -> list[str]:
        """The cells that are not numbers, ready to be compared with the marks for a missing value."""
        others = np.isnan(self.values)
        codes = {self.spelled(code).casefold() for code in self.missing}
        cells = compress(self.text.casefold().split("\n"), others.tolist()) if others.any() else ()
        return ["" if codes and self.spelled(cell) in codes else cell.strip() for cell in cells]


@dataclass(frozen=True, eq=False)
class Table:
    name: str  # the file's name, or "" if pasted
    columns: tuple[Column, ...]
    lines: Ints  # where each row is in the file
    header: bool | None = None  # whether the text has a row of names; None where the format leaves no choice
    header_in_doubt: bool = False
    other_lines: dict[ReadCause, list[int]] = field(default_factory=dict)  # that no choice of columns can use
    encoding: str | None = None  # of a text file that is not UTF-8
    encoding_in_doubt: bool = False

    def __len__(self) -> int:
        return len(self.lines)

    @property
    def row_count(self) -> int:
        """The number of rows, with the summaries, which the columns do not hold."""
        return len(self) + len(self.other_lines.get(ReadCause.SUMMARY, ()))

    @cached_property
    def has_names(self) -> bool:
        return any(column.heading for column in self.columns)

    def mention(self, index: int) -> str:
        """A column as messages call it: by its name, or else its number."""
        return excerpt(self.columns[index].name) or str(index + 1)


def _values(text: str, decimal_mark: str) -> Floats:
    # `float` alone is many times as fast, and agrees unless it would take 1_0 or a thousand for a decimal.
    if "_" not in text and (decimal_mark != "," or "." not in text):
        cells = text.replace(decimal_mark or ",", ".").split("\n")
        for attempt in (cells, ("nan" if cell in _COMMON_GAPS else cell for cell in cells)):
            with suppress(ValueError):
                return np.fromiter(map(float, attempt), np.float64, len(cells))
    cells = text.split("\n")
    known = {cell: parse_number(cell, decimal_mark) for cell in set(cells)}
    return np.fromiter(map(known.__getitem__, cells), np.float64, len(cells))
