"""Which of a table's first rows are titles, which is the header, and where the data start."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest

from model.reading.cells import COMMENT_MARKS, Row, is_number, is_word, starts_like_number
from model.reading.names import is_familiar, names_target

_ORANGE_TYPES = {"continuous", "discrete", "string", "time", "c", "d", "s", "t"}
_ORANGE_ROLES = {"class": "class", "c": "class"} | dict.fromkeys(["meta", "m", "ignore", "i", "weight"], "meta")


@dataclass(frozen=True)
class Heading:
    width: int
    first_line: int = 0  # of the data
    names: list[str] = field(default_factory=list)
    roles: list[str] = field(default_factory=list)


def is_comment(cells: list[str], width: int) -> bool:
    """In a full row, #N/A, a lone # and %fat are cells. "# note" and a row struck out as #1.5 are not."""
    first = cells[0].strip()
    rest = first.lstrip("#%/")
    return first.startswith(COMMENT_MARKS) and (len(cells) != width or rest.startswith(" ") or is_number(rest))


def find_heading(head: list[Row], spaced: bool) -> Heading:
    """`head` is the first rows that are not empty. If they are `spaced`, a title splits into cells too."""
    head = [(line, [cell.strip() for cell in cells]) for line, cells in head]
    uncommented = [row for row in head if not row[1][0].startswith(COMMENT_MARKS)] or head
    body = _Body([cells for _, cells in uncommented], spaced)
    rows = [row for row in head if not is_comment(row[1], body.width)]
    if orange := _orange_heading(rows, body):
        return orange

    top = next((i for i, (_, cells) in enumerate(rows) if body.is_data(cells)), len(rows))
    lines = {line for line, _ in rows}
    headers = [
        i
        for i, (line, cells) in enumerate(rows[:top])
        # Too few cells above an empty line are a title with a comma in it.
        if body.is_header(cells) and (len(cells) >= body.width or line + 1 in lines or body.merit(cells)[0])
    ]
    if headers:
        # Of equally good rows, take the first of the last paragraph: titles are above it, units below.
        line, names = rows[max(headers, key=lambda i: (*body.merit(rows[i][1]), rows[i][0] - i, -i))]
        names = ["", *names] if body.has_row_names(names) else names
        # A header that names too few columns sets the width, so that the rows are refused as too long.
        return Heading(len(names) if _extent(names) == len(names) else body.width, line + 1, names)

    first_line = next((line for line, cells in rows if not body.is_title(cells)), head[-1][0] + 1)
    above = [cells for line, cells in head if line == first_line - 1 and is_comment(cells, body.width)]
    return Heading(body.width, first_line, _commented_names(above[0], body) if above else [])


class _Body:
    """What the data look like, judged by the later rows, which are past any title."""

    def __init__(self, rows: list[list[str]], spaced: bool) -> None:
        rows = [cells for cells in rows if _filled(cells) > 1] or rows
        later = rows[min(len(rows) // 2, 20) :]
        with_numbers = [cells for cells in later if any(map(is_number, cells))] or later
        lengths = Counter(map(len, with_numbers))
        self.spaced = spaced
        self.width = max(lengths, key=lambda length: (lengths[length], length))
        self.columns = list(zip_longest(*with_numbers[:40], fillvalue=""))[: self.width]
        self.used = [i for i, column in enumerate(self.columns) if any(column)]
        self.numeric = [
            i
            for i, column in enumerate(self.columns)
            if sum(map(is_number, column)) >= max(1, sum(map(is_word, column)))
        ]
        self._rows = rows

    def is_data(self, cells: list[str]) -> bool:
        return (
            _filled(cells) > 1
            and _extent(cells) <= self.width
            and not any(map(is_word, self._under_numbers(cells)))
            and not self.is_header(cells)
        )

    def is_header(self, cells: list[str]) -> bool:
        if self.spaced and len(cells) != self.width and not self.has_row_names(cells):
            return False
        if _filled(cells) < 2 and (len(self.used) != 2 or _extent(cells) != self.used[-1] + 1):
            return False
        if self._is_pandas_default(cells):
            return True
        if not self.numeric:
            return not any(self._recurs(cells, i) for i in range(len(cells)))
        deciding = self._under_numbers(["", *cells] if self.has_row_names(cells) else cells)
        names = [cell for cell in deciding if is_word(cell) and not starts_like_number(cell)]
        numbers = sum(is_number(cell) or starts_like_number(cell) for cell in deciding)
        # "x,1.5,0" is a broken row, but "2020,2021,label" a header.
        return len(names) > numbers or (
            cells is self._rows[0]
            and all(cell.isdigit() or not is_number(cell) for cell in deciding)
            and any(names_target(cell) and not self._recurs(cells, i) for i, cell in enumerate(cells))
        )

    def is_title(self, cells: list[str]) -> bool:
        """Anything that may be a broken row of data is not."""
        first = next(i for i, cell in enumerate(cells) if cell)
        return (
            _filled(cells) != len(self.used)
            and first <= self.used[0]
            and is_word(cells[first])
            and not starts_like_number(cells[first])
            and not self._recurs(cells, first)
            and sum(map(is_number, re.split(r"[\s,;]+", " ".join(cells)))) < 2
        )

    def merit(self, header: list[str]) -> tuple[bool, bool]:
        fits = _extent(header) == self.used[-1] + 1 or self.has_row_names(header)
        return fits, any(map(is_familiar, header))

    def has_row_names(self, header: list[str]) -> bool:
        """R leaves the name of its first column out altogether."""
        if not len(header) == self.width - 1 == self.used[-1]:
            return False
        first = self.columns[0]
        if all(cell.isdecimal() and len(cell) < 10 for cell in first):
            return all(int(below) == int(above) + 1 for above, below in pairwise(first))
        return len(set(first)) == len(first) and all(map(is_word, first))

    def _is_pandas_default(self, cells: list[str]) -> bool:
        """0, 1, 2 above columns that hold no whole numbers, or after the empty name of an index."""
        names = cells[1:] if cells[0] == "" else cells
        return (
            cells is self._rows[0]
            and len(names) > 2
            and names == [str(i) for i in range(len(names))]
            and all("." in cell for column in self.columns[-len(names) :][:2] for cell in column)
        )

    def _under_numbers(self, cells: list[str]) -> list[str]:
        return [cells[i] for i in self.numeric if i < len(cells)]

    def _recurs(self, cells: list[str], i: int) -> bool:
        return any(row is not cells and row[i : i + 1] == [cells[i]] for row in self._rows)


def _orange_heading(rows: list[Row], body: _Body) -> Heading | None:
    """Orange puts a row of types and a row of roles under the names."""
    if len(rows) < 3:
        return None
    (_, names), (line, types), (next_line, flags) = rows[:3]
    kinds = [kind for kind in types if kind and " " not in kind]  # with spaces, it lists a column's values
    if not (body.numeric and kinds and set(kinds) <= _ORANGE_TYPES and _filled(types) == _filled(names) > 1):
        return None
    if all(not flag or "=" in flag or flag in _ORANGE_ROLES for flag in flags):
        return Heading(len(names), next_line + 1, names, [_ORANGE_ROLES.get(flag, "") for flag in flags])
    return Heading(len(names), line + 1, names)


def _commented_names(comment: list[str], body: _Body) -> list[str]:
    """NumPy writes its header as a comment."""
    first = comment[0].lstrip("#%/ ")
    names = [first, *comment[1:]] if first else comment[1:]
    likely = any(map(is_familiar, names)) or not body.spaced
    return names if likely and len(names) == body.width and all(map(is_word, names)) else []


def _filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def _extent(cells: list[str]) -> int:
    """The length without trailing separators."""
    return max((i + 1 for i, cell in enumerate(cells) if cell), default=0)
