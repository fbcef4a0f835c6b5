"""The rows of an Excel workbook, as the text that a CSV of it would hold."""

import io
import warnings
import zipfile
from collections.abc import Iterable

from openpyxl import load_workbook

from model.problem import Problem
from model.reading.causes import ReadCause
from model.reading.cells import Row
from model.reading.decimals import reads_either_way
from model.reading.limits import HEAD_ROWS, MAX_LINES, MAX_ROWS, check_columns, check_rows, check_size


def workbook_rows(data: bytes) -> list[Row]:
    """The first visible sheet that holds a table. All rows are equally long."""
    try:
        _check_unpacked(data)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            best: list[Row] = []
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # some writers state them wrongly
                    rows = _rows(sheet.iter_rows(values_only=True))
                    if sum(len(cells) - cells.count("") > 1 for _, cells in rows[:HEAD_ROWS]) > 1:
                        return rows
                    best = best or rows
            return best
    except Problem:
        raise
    except Exception as error:  # the zip, XML and workbook layers each have many errors of their own
        raise Problem(ReadCause.DAMAGED_WORKBOOK) from error


def _check_unpacked(data: bytes) -> None:
    """Refuse in a moment what would take openpyxl a long time to get through."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_size(sum(member.file_size for member in archive.infolist()))
        sheets = (name for name in archive.namelist() if name.startswith("xl/worksheets/"))
        filled_rows = [archive.read(name).count(b"</c></row>") for name in sheets]
    check_rows(min(filter(None, filled_rows), default=0), MAX_ROWS + HEAD_ROWS)


def _rows(sheet: Iterable[tuple[object, ...]]) -> list[Row]:
    rows: list[Row] = []
    size = width = 0
    for line, values in enumerate(sheet, 1):
        check_rows(line, MAX_LINES)
        cells = ["" if value is None else _text(value) for value in values]
        size += len(cells) + sum(map(len, cells))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append((line, cells))
            width = max(width, len(cells))
            check_columns(width)
            check_rows(len(rows), MAX_ROWS + HEAD_ROWS)
        check_size(max(size, width * len(rows)))  # shared strings and gaps take no room until here
    for _, cells in rows:
        cells += [""] * (width - len(cells))
    return rows


def _text(value: object) -> str:
    text = " ".join(str(value).split())
    # A cell that holds the number 1.234 must never be taken for 1234.
    return text + "0" if isinstance(value, float) and reads_either_way(text) else text
