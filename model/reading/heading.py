"""Which of a table's first rows are titles, which is the header, and where the data start."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from model.reading.cells import AMOUNT, COMMENT_MARKS, Row, is_number, is_word
from model.reading.guess import TARGET
from model.reading.table import Column

_ORANGE_NOMINAL = {"continuous": False, "c": False, "discrete": True, "d": True}
_ORANGE_TYPES = {*_ORANGE_NOMINAL, "string", "time", "s", "t"}
_ORANGE_ROLES = {word: role for role in ("class", "weight", "meta") for word in (role, role[0])}
_ORANGE_ROLES |= {"ignore": "meta", "i": "meta"}
_ORANGE_NAME = re.compile(r"(?=[^#])([cmiw]?)([CDST]?)#(\S.*)")  # cD#kind is a class, and discrete
_YEAR = re.compile(r"(19|20)\d\d")


@dataclass(frozen=True)
class Heading:
    columns: list[Column]  # without their cells
    lines: range = range(0)  # of the header. The data start where it stops, even if it is empty
    in_doubt: bool = False  # the first row could be names or data


def is_comment(cells: list[str], width: int) -> bool:
    """Whether a row is a comment. In a full row, #1, #N/A and %fat are cells. "# note" is not."""
    first = cells[0].strip()
    return first.startswith(COMMENT_MARKS) and (len(cells) != width or first.lstrip("#%/").startswith(" "))


def find_heading(head: list[Row], spaced: bool, header: bool | None) -> Heading:
    """Finds the header in `head`, the first rows that are not empty. If `spaced`, a title splits into cells too."""
    head = [(line, [cell.strip() for cell in cells]) for line, cells in head]
    uncommented = [cells for _, cells in head if not cells[0].startswith(COMMENT_MARKS)]
    body = _Body(uncommented if len(uncommented) > 1 else [cells for _, cells in head], spaced)
    rows = [row for row in head if not is_comment(row[1], body.width)]
    if header is not False and (orange := _orange_heading(rows, body)):
        return orange

    top = next((i for i, (_, cells) in enumerate(rows) if body.is_data(cells)), len(rows))
    lines = {line for line, _ in rows}
    headers = [
        i
        for i, (line, cells) in enumerate(rows[:top])
        # Too few cells above an empty line are a title with a comma in it.
        if body.is_header(cells) and (len(cells) >= body.width or line + 1 in lines or body.fits(cells))
    ]
    start, first = next((row for row in rows if not body.is_title(row[1])), (head[-1][0] + 1, []))
    if headers and header is not False:
        # Of equally good rows, take the first of the last paragraph: titles are above it, units below.
        line, names = rows[max(headers, key=lambda i: (body.fits(rows[i][1]), rows[i][0] - i, -i))]
    elif first and header is not False and (names := _commented_names(dict(head).get(start - 1, [""]), body)):
        return Heading(list(map(Column, names)), range(start - 1, start))
    elif first and header:
        line = start
        names = first
    else:
        in_doubt = header is None and first == [str(i) for i in range(body.width)]
        return Heading([Column()] * body.width, range(start, start), in_doubt)

    names = ["", *names] if body.has_row_names(names) else names
    # A header that names too few columns sets the width, so that the rows are refused as too long.
    width = len(names) if _extent(names) == len(names) else body.width
    columns = [_marked(name) for name in (names + [""] * width)[:width]]
    in_doubt = header is None and (not body.numeric or any(map(is_number, names)))
    return Heading(columns, range(line, line + 1), in_doubt and not any(each.role for each in columns))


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
        self.numeric = [i for i in self.used if _mostly_numbers(self.columns[i])]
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
        if not self.numeric:
            return not any(self._recurs(cells, i) for i in range(len(cells)))
        deciding = self._under_numbers(["", *cells] if self.has_row_names(cells) else cells)
        numbers = sum(is_number(cell) or bool(AMOUNT.match(cell)) for cell in deciding)
        return sum(map(_is_name, deciding)) > numbers or (cells is self._rows[0] and self._is_numbered(cells))

    def is_title(self, cells: list[str]) -> bool:
        """Whether a row is a title. Anything that may be a broken row of data is not."""
        first = next(i for i, cell in enumerate(cells) if cell)
        return (
            _filled(cells) != len(self.used)
            and first <= self.used[0]
            and _is_name(cells[first])
            and not self._recurs(cells, first)
            and sum(map(is_number, re.split(r"[\s,;]+", " ".join(cells)))) < 2
        )

    def fits(self, header: list[str]) -> bool:
        return _extent(header) == self.used[-1] + 1 or self.has_row_names(header)

    def has_row_names(self, header: list[str]) -> bool:
        """Whether the header leaves out the name of the first column, as R does."""
        if not len(header) == self.width - 1 == self.used[-1]:
            return False
        first = self.columns[0]
        if all(cell.isdecimal() and len(cell) < 10 for cell in first):
            return all(int(below) == int(above) + 1 for above, below in pairwise(first))
        return len(set(first)) == len(first) and all(map(is_word, first))

    def _is_numbered(self, cells: list[str]) -> bool:
        """Whether years, or pandas' 0, 1, 2, are names: they are if the numbers below are of another kind."""
        places = [i for i in self.numeric if i < len(cells) and cells[i]]
        numbers = [int(cells[i]) for i in places if re.fullmatch(r"\d{1,4}", cells[i])]
        if len(self._rows) < 3 or not numbers or len(numbers) < sum(is_number(cells[i]) for i in places):
            return False
        if all(_YEAR.fullmatch(str(number)) for number in numbers):
            return not any(_YEAR.fullmatch(cell) for i in places if cells[i].isdigit() for cell in self.columns[i])
        decimals = any(not any(map(str.isdigit, self.columns[i])) for i in places if cells[i].isdigit())
        counted = len(numbers) > 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
        return (counted and decimals and numbers[0] < 2) or any(map(TARGET.fullmatch, cells))

    def _under_numbers(self, cells: list[str]) -> list[str]:
        return [cells[i] for i in self.numeric if i < len(cells)]

    def _recurs(self, cells: list[str], i: int) -> bool:
        return any(row is not cells and row[i : i + 1] == [cells[i]] for row in self._rows)


def _orange_heading(rows: list[Row], body: _Body) -> Heading | None:
    """Reads Orange's header, which has a row of types and a row of roles under the names."""
    if len(rows) < 3:
        return None
    (first_line, names), (line, types), (next_line, flags) = rows[:3]
    kinds = [kind for kind in types if kind and " " not in kind]  # with spaces, it lists a column's values
    has_flags = all(not flag or "=" in flag or flag in _ORANGE_ROLES for flag in flags)
    sure = (body.numeric and kinds) or (has_flags and "class" in flags)
    if not (sure and set(kinds) <= _ORANGE_TYPES and _filled(types) == _filled(names) > 1):
        return None
    described = zip_longest(names, types, flags if has_flags else [], fillvalue="")
    columns = [_orange_column(*each) for each in described][: len(names)]
    return Heading(columns, range(first_line, (next_line if has_flags else line) + 1))


def _marked(name: str) -> Column:
    match = _ORANGE_NAME.fullmatch(name)
    return _orange_column(match[3], match[2].lower(), match[1]) if match else Column(name)


def _orange_column(name: str, kind: str, flag: str) -> Column:
    values = tuple(value.replace("\\ ", " ") for value in re.split(r"(?<!\\) +", kind)) if " " in kind else ()
    nominal = True if values else _ORANGE_NOMINAL.get(kind)
    return Column(name, _ORANGE_ROLES.get(flag, "meta" if nominal is None else "input"), nominal, values)


def _commented_names(above: list[str], body: _Body) -> list[str]:
    """Reads a header that is a comment, as NumPy's is. In "# of visits" and "% done" the mark is part of the name."""
    first = above[0] if re.match(r"# of |% ", above[0], re.IGNORECASE) else above[0].lstrip("#%/ ")
    names = [first, *above[1:]] if first else above[1:]
    return names if is_comment(above, body.width) and len(names) == body.width and all(map(is_word, names)) else []


def _mostly_numbers(cells: tuple[str, ...]) -> bool:
    return sum(map(is_number, cells)) >= max(1, sum(map(is_word, cells)))


def _is_name(cell: str) -> bool:
    return is_word(cell) and not AMOUNT.match(cell)


def _filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def _extent(cells: list[str]) -> int:
    """The length without trailing separators."""
    return max((i + 1 for i, cell in enumerate(cells) if cell), default=0)
