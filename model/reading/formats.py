"""Weka's and Excel's formats. The library for workbooks is imported only when needed."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence

from model.problem import Problem
from model.reading.causes import HEAD_ROWS, ReadCause, check_shape, check_size
from model.reading.cells import Row
from model.reading.delimited import find_separator, split_rows
from model.reading.heading import Heading
from model.reading.table import Column

_ATTRIBUTE = re.compile(r"""\s*@attribute\s+(?:'([^']*)'|"([^"]*)"|([^\s{]+))\s*(?:\{(.*)\})?""", re.IGNORECASE)
_ARFF_VALUE = re.compile(r"""'([^']*)'|"([^"]*)"|([^,\s][^,]*)""")
_BEFORE_COMMENT = re.compile(r"""((?:'[^']*'|"[^"]*"|[^%])*+)(?<![^\s'"])%.*""")
# A formula that gives the empty text has a value, and is marked t="str".
_UNSAVED_FORMULA = re.compile(rb'<c r="([A-Z]+(\d+))"(?![^>]*t="str")[^>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>')


def arff_rows(lines: list[str]) -> tuple[Iterator[Row], Heading] | None:
    """Reads ARFF, or gives None if the text is something else."""
    top = next((line for line in map(str.strip, lines) if line and line[0] != "%"), "")
    if not top.lower().startswith(("@relation", "@attribute")):
        return None
    lines = [match[1] if "%" in line and (match := _BEFORE_COMMENT.match(line)) else line for line in lines]
    first = next((i + 1 for i, line in enumerate(lines) if line.strip().lower().startswith("@data")), 0)
    columns = []
    for *name, listed in (match.groups("") for match in map(_ATTRIBUTE.match, lines[:first]) if match):
        values = tuple("".join(parts).strip() for parts in _ARFF_VALUE.findall(listed))
        columns.append(Column("".join(name), nominal=True if values else None, declared=values))
    if not columns:
        raise Problem(ReadCause.EMPTY)
    data = [""] * first + lines[first:]
    if any(line.startswith("{") for line in data):
        raise Problem(ReadCause.SPARSE, format="ARFF")
    quote = '"' if any('"' in line and "'" not in line.partition('"')[0] for line in data) else "'"
    return split_rows(data, find_separator(data), quote), Heading(columns)


def workbook_rows(data: bytes) -> list[Row]:
    """The first visible sheet that holds a table, as the text that a CSV of it would hold."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
        check_size(sum(member.file_size for member in archive.infolist()) if archive else 0)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        best: list[Row] = []
        for index, about in enumerate(book.sheets_metadata):
            if (about.typ, about.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
                sheet = book.get_sheet_by_index(index, load_merged_cells=False)
                check_shape(columns=sheet.width)
                check_size(2 * sheet.width * sheet.height)  # gaps take no room until here
                rows = _sheet_rows(sheet.to_python(preserve_errors=True), (sheet.start or (0, 0))[0] + 1)
                if archive and (part := f"xl/worksheets/sheet{index + 1}.xml") in archive.namelist():
                    _check_formulas(archive.read(part), rows)
                if sum(len(cells) - cells.count("") > 1 for _, cells in rows[:HEAD_ROWS]) > 1:
                    return rows
                best = best or rows
        return best
    except (Problem, KeyboardInterrupt):
        raise
    except BaseException as error:  # zip and workbook have many errors of their own, and Rust's panic is no Exception
        raise Problem(ReadCause.DAMAGED_WORKBOOK) from error


def _sheet_rows(sheet: Iterable[Sequence[object]], first_line: int) -> list[Row]:
    rows = [(line, values) for line, values in enumerate(sheet, first_line) if values.count("") < len(values)]
    check_shape(rows=len(rows) - HEAD_ROWS)
    check_size(sum(len(value) for _, values in rows for value in values if isinstance(value, str)))  # stored once
    return [(line, list(map(_cell_text, values))) for line, values in rows]


def _cell_text(value: object) -> str:
    if not isinstance(value, float):
        return "#N/A" if hasattr(value, "type") else " ".join(str(value).split())  # only an error has a type
    # A cell that holds the number 1.234 must never be taken for 1234.
    return text + "0" if re.fullmatch(r"-?\d+\.\d{3}", text := repr(value).removesuffix(".0")) else text


def _check_formulas(sheet: bytes, rows: list[Row]) -> None:
    """Refuses a formula that is stored without its value, which would read as an empty cell."""
    lines = {line for line, _ in rows}
    for match in _UNSAVED_FORMULA.finditer(sheet) if b"<f" in sheet else ():
        if int(match[2]) in lines or len(lines) < 2:
            raise Problem(ReadCause.UNSAVED_FORMULA, cell=match[1].decode())
