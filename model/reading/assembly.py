"""Rows of text, gathered into the columns of a table."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

import numpy as np

from model.problem import Problem
from model.reading.causes import ReadCause
from model.reading.cells import COMMENT_MARKS, Row
from model.reading.column import Column
from model.reading.decimals import decimal_marks
from model.reading.delimited import Separator
from model.reading.heading import Heading, find_heading, is_comment
from model.reading.limits import HEAD_ROWS, check_columns, check_rows, check_size
from model.reading.table import Table

_BATCH_ROWS = 200  # few enough to stay in the cache, and to be gone before the garbage collector looks


def assemble(name: str, rows: Iterable[Row], separator: Separator, names: list[str] | None = None) -> Table:
    """`names` are given by a format that declares them. Otherwise a header is looked for."""
    filled = (row for row in rows if row[1] and (row[1][0].strip() or "".join(row[1]).strip()))
    head = list(islice(filled, HEAD_ROWS))
    if not head:
        raise Problem(ReadCause.EMPTY)
    check_columns(max(len(cells) - cells.count("") for _, cells in head))
    if all(len(cells) < 2 for _, cells in head):
        raise Problem(ReadCause.ONE_COLUMN)
    heading = Heading(len(names), names=names) if names else find_heading(head, separator.character == " ")
    check_columns(heading.width)
    lines, texts = _transposed(_data_rows(chain(head, filled), heading, separator), heading.width)

    padding = [""] * heading.width
    headings, roles = heading.names + padding, heading.roles + padding
    # Margins and trailing separators leave columns with nothing in them at all.
    kept = [i for i, text in enumerate(texts) if headings[i] or text.strip()]
    if len(kept) < 2:
        raise Problem(ReadCause.ONE_COLUMN)
    marks = decimal_marks(texts)
    columns = tuple(Column(headings[i], texts[i], *marks[i], roles[i]) for i in kept)
    return Table(name, columns, np.array(lines, np.int64))


def _data_rows(rows: Iterable[Row], heading: Heading, separator: Separator) -> Iterator[Row]:
    width, first_line = heading.width, heading.first_line
    for row in rows:
        line, cells = row
        if line < first_line or (cells[0].lstrip().startswith(COMMENT_MARKS) and is_comment(cells, width)):
            continue
        yield row if len(cells) == width else (line, _fitted(line, cells, width, separator))


def _fitted(line: int, cells: list[str], width: int, separator: Separator) -> list[str]:
    if len(cells) < width:
        # Between runs of spaces there is no telling which value is missing, so the row is skipped whole.
        return [""] * width if separator.runs else cells + [""] * (width - len(cells))
    beyond = "".join(cells[width:]).strip()
    if not beyond or beyond.startswith(COMMENT_MARKS):
        return cells[:width]
    values = [cell for cell in cells if cell.strip()]
    if separator.character == "\t" and len(values) == width:  # tabs doubled to line the columns up
        return values
    raise Problem(ReadCause.LONG_ROW, line=line, count=len(cells), expected=width)


def _transposed(rows: Iterator[Row], width: int) -> tuple[list[int], list[str]]:
    """Each row's line, and each column's text."""
    lines: list[int] = []
    pieces: list[list[str]] = []
    while batch := list(islice(rows, _BATCH_ROWS)):
        batch_lines, batch_rows = zip(*batch, strict=True)
        lines += batch_lines
        check_rows(len(lines))
        check_size(2 * width * len(lines))  # short rows, once filled up, can outgrow their file
        cells = list(chain.from_iterable(batch_rows))
        pieces.append(["\n".join(cells[i::width]) for i in range(width)])
    if not lines:
        raise Problem(ReadCause.EMPTY)
    return lines, list(map("\n".join, zip(*pieces, strict=True)))
