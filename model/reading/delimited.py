"""Lines of text, split into rows by the separator that suits them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, repeat

from model.problem import Problem
from model.reading.causes import HEAD_ROWS, ReadCause
from model.reading.cells import COMMENT_MARKS, Row, is_number

_SAMPLE_CHARACTERS = 30_000
_STILL_JOINED = re.compile(r"[,;\t|，；]|\d +[-+.]?\d")
# With a +, several in a row count as one, so no cell is ever empty. The first wins a tie.
_SEPARATORS = ("\t", "\t+", *";,|，；", " +")


def find_separator(lines: list[str]) -> str:
    filled = (line for line in lines if line.strip(" \t,;") and not line.startswith(COMMENT_MARKS))
    sample = list(islice(filled, HEAD_ROWS))
    sample = sample[: max(10, _SAMPLE_CHARACTERS // max(map(len, sample), default=1))]
    return max(_SEPARATORS, key=lambda separator: _suitability(sample or lines[:HEAD_ROWS], separator))


def split_rows(lines: list[str], separator: str, quote: str = '"') -> Iterator[Row]:
    """A row for each line, or for several if a quoted cell spans them. No cell holds a line break."""
    if quote in "".join(lines):
        rows = _quoted_rows(lines, separator[0], quote)
    else:  # the same result in half the time
        rows = enumerate(map(str.split, lines, repeat(None if separator == " +" else separator[0])), 1)
    return ((line, [cell for cell in cells if cell]) for line, cells in rows) if "+" in separator else rows


def _quoted_rows(lines: list[str], character: str, quote: str) -> Iterator[Row]:
    def reader(part: list[str], strict: bool) -> Iterator[list[str]]:
        texts = ((" ".join(line.split()) if character == " " else line) + "\n" for line in part)
        return csv.reader(texts, delimiter=character, quotechar=quote, skipinitialspace=True, strict=strict)

    start = 0
    try:
        for cells in reader(lines, strict=False):
            stop = start + 1
            if quote in lines[start] and (breaks := "".join(cells).count("\n")):
                stop += breaks
                # A stray quote would swallow the rows below it. Only the strict reader notices.
                list(reader(lines[start:stop], strict=True))
                cells = [cell.replace("\n", " ") for cell in cells]
            yield start + 1, cells
            start = stop
    except csv.Error:
        raise Problem(ReadCause.OPEN_QUOTE, line=start + 1) from None


def _suitability(sample: list[str], separator: str) -> float:
    """Scores a separator: high when the rows come out equally long, and their cells hold no other one."""
    rows = []
    for line in sample:
        if separator[0] in line or (separator == " +" and len(line.split()) > 1):
            with suppress(Problem):
                rows += [cells for _, cells in split_rows([line], separator) if len(cells) > 1]
    if not rows:
        return 0.0
    alike = max(Counter(map(len, rows)).values())
    cells = [cell.strip() for row in rows for cell in row[:100]]
    joined = sum(bool(_STILL_JOINED.search(cell)) and not is_number(cell) for cell in cells)
    weight = 0.8 if separator == " +" else 1  # spaces also stand between the words of a name
    return weight * (alike + len(rows)) * (1.01 - joined / len(cells))
