"""From a file or pasted text to a table."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, compress, islice
from pathlib import Path

import numpy as np

from model.problem import Problem
from model.reading.causes import HEAD_ROWS, MAX_BYTES, ReadCause, check_columns, check_rows, check_size
from model.reading.cells import COMMENT_MARKS, Row, decimal_marks, is_number
from model.reading.delimited import Separator, find_separator, split_rows
from model.reading.formats import arff_rows, is_arff, matlab_table, workbook_rows
from model.reading.heading import Heading, find_heading, is_comment
from model.reading.table import Column, Declaration, Table

SUFFIXES = (".txt", ".csv", ".tsv", ".dat", ".data", ".tab", ".arff", ".xlsx", ".xls", ".mat")
_MAX_LINES = 2**20  # empty ones too: a spreadsheet may save all of its rows
_LONGEST_LINE = 200_000
_BATCH_ROWS = 200  # few enough to stay in the cache, and to be gone before the garbage collector looks
_SUMMARY = re.compile(
    r"(?P<part>sub-?total.*|小计)|(grand )?totals?( .*)?|sum(me|a)?|gesamt|mean|average|avg|median|合计|总计|平均.?"
    r"|(?P<other>min(imum)?|max(imum)?|count|sd|st\.? ?d(ev)?|standard deviation)",
    re.IGNORECASE,
)
_LIBSVM_ROW = re.compile(r"[-+.\d]+(\s+\d+:[-+.\deE]+)+\s*")


def read_table(path: Path, header: bool | None = None, encoding: str | None = None) -> Table:
    data = _contents(path)
    suffix = path.suffix.lower()
    # Many programs write plain text under the endings .xls and .mat.
    if data and (suffix == ".xlsx" or (suffix == ".xls" and data.startswith((b"\xd0\xcf", b"PK")))):
        return _assemble(path.name, workbook_rows(data), Separator(","), header)
    if suffix == ".mat" and b"\0" in data:
        return matlab_table(path.name, data)
    text, used = _decoded(data, encoding)
    del data  # it may be 100 MB
    return replace(parse_table(text, path.name, header), encoding=used, encoding_in_doubt=used != encoding)


def read_text(path: Path) -> str:
    return _decoded(_contents(path), None)[0]


def parse_table(text: str, name: str = "", header: bool | None = None) -> Table:
    lines = _lines(text)
    if is_arff(lines):
        return _assemble(name, *arff_rows(lines))
    if all(map(_LIBSVM_ROW.fullmatch, list(islice(filter(None, lines), 3)) or [""])):
        raise Problem(ReadCause.SPARSE, format="LIBSVM")
    if text.count("\n# type: ") > 1:  # several variables in Octave's own format
        raise Problem(ReadCause.NO_MATRICES)
    for mark in ";,":  # a spreadsheet pads the lines with its own separator, even if they hold another
        if any(mark in line for line in lines[:HEAD_ROWS]) and not any(mark in line.rstrip(mark) for line in lines):
            lines = [line.rstrip(mark) for line in lines]
    separator = find_separator(lines)
    return _assemble(name, split_rows(lines, separator), separator, header, sum(map(bool, lines)))


def _decoded(data: bytes, encoding: str | None) -> tuple[str, str | None]:
    """The text, and its encoding unless that goes without saying."""
    with suppress(UnicodeError, LookupError):
        return data.decode(encoding or ("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8")), encoding
    if encoding:
        raise Problem(ReadCause.WRONG_ENCODING, encoding=encoding)

    from charset_normalizer import from_bytes

    likeliest = from_bytes(data, threshold=math.inf, cp_isolation=["gb18030", "cp1252"]).best()
    if likeliest is None:
        raise Problem(ReadCause.NOT_TEXT)
    return str(likeliest), likeliest.encoding


def _contents(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Problem(ReadCause.FOLDER, path=str(path))
        check_size(size := path.stat().st_size)
        with path.open("rb") as file:
            data = file.read(size or MAX_BYTES + 1)  # a pipe states no size
    except (FileNotFoundError, NotADirectoryError):
        raise Problem(ReadCause.NOT_FOUND, path=str(path)) from None
    except PermissionError:
        raise Problem(ReadCause.NO_PERMISSION, path=str(path)) from None
    except OSError as error:
        raise Problem(ReadCause.UNREADABLE, path=str(path), reason=error.strerror) from None
    check_size(len(data))
    return data


def _lines(text: str) -> list[str]:
    check_size(len(text))
    if "\0" in text:
        raise Problem(ReadCause.NOT_TEXT)
    text = text.removeprefix("\ufeff").removesuffix("\x1a")  # DOS ends a file with Ctrl-Z
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    check_rows(text.count("\n"), _MAX_LINES)
    lines = text.split("\n")
    check_columns(max(map(len, lines)), _LONGEST_LINE)
    return lines


def _assemble(
    name: str, rows: Iterable[Row], separator: Separator, header: Heading | bool | None, line_count: int = 0
) -> Table:
    """`header` is the one that the format declares, or whether the rows have one, or None to find that out."""
    filled = (row for row in rows if row[1] and (row[1][0].strip() or "".join(row[1]).strip()))
    head = list(islice(filled, HEAD_ROWS))
    if not head:
        raise Problem(ReadCause.EMPTY)
    check_columns(max(len(cells) - cells.count("") for _, cells in head))
    if all(len(cells) < 2 for _, cells in head):
        raise Problem(ReadCause.ONE_COLUMN)
    others: dict[ReadCause, list[int]] = defaultdict(list)
    if head[0][1][0] == str(line_count - 1) and sum(map(is_number, head[0][1])) <= 2 < sum(map(is_number, head[-1][1])):
        others[ReadCause.TITLE].append(head.pop(0)[0])  # scikit-learn's files start with their number of rows
    heading = header if isinstance(header, Heading) else find_heading(head, separator.character == " ", header)
    check_columns(heading.width)
    lines, texts = _transposed(_data_rows(chain(head, filled), heading, separator, others), heading.width)

    headings = heading.names + [""] * heading.width
    declared = heading.declared + [Declaration()] * heading.width
    # Margins and trailing separators leave columns with nothing in them at all.
    kept = [i for i, text in enumerate(texts) if headings[i] or text.strip()]
    if len(kept) < 2:
        raise Problem(ReadCause.ONE_COLUMN)
    if any(is_data := _not_summaries(texts[kept[0]])) and not all(is_data):
        others[ReadCause.SUMMARY] = [line for line, used in zip(lines, is_data, strict=True) if not used]
        lines = list(compress(lines, is_data))
        texts = ["\n".join(compress(text.split("\n"), is_data)) for text in texts]
    marks = decimal_marks(texts, separator.character, heading is header or any(each.role for each in declared))
    columns = tuple(Column(headings[i], texts[i], *marks[i], declared[i]) for i in kept)
    has_header = None if heading is header else bool(heading.names)
    return Table(name, columns, np.array(lines), has_header, heading.in_doubt, dict(others))


def _not_summaries(column: str) -> list[bool]:
    """For each row, by its first cell. A name such as "average" marks a summary only at the end, and only once."""
    labels = column.split("\n")
    found = {label: match for label in labels if (match := _SUMMARY.fullmatch(label.strip(" :：")))}
    end = len(labels)
    while end > 1 and labels[end - 1] in found and labels.count(labels[end - 1]) == 1:
        end -= 1
    if all(found[label]["other"] for label in labels[end:]):  # Max may be a pupil
        end = len(labels)
    return [row < end and not (label in found and found[label]["part"]) for row, label in enumerate(labels)]


def _data_rows(
    rows: Iterable[Row], heading: Heading, separator: Separator, others: dict[ReadCause, list[int]]
) -> Iterator[Row]:
    """Adds each line that is neither a row nor the header to `others`."""
    width = heading.width
    for row in rows:
        line, cells = row
        if line in heading.lines:
            continue
        if cells[0].lstrip().startswith(COMMENT_MARKS) and is_comment(cells, width):
            others[ReadCause.COMMENT].append(line)
        elif line < heading.lines.stop:
            others[ReadCause.TITLE].append(line)
        elif len(cells) < width and separator.runs:  # there is no telling which value is missing
            others[ReadCause.SHORT_ROW].append(line)
            yield line, [""] * width
        else:
            yield row if len(cells) == width else (line, _fitted(line, cells, width, separator))


def _fitted(line: int, cells: list[str], width: int, separator: Separator) -> list[str]:
    if len(cells) < width:
        return cells + [""] * (width - len(cells))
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
    pieces: list[list[str]] = [[] for _ in range(width)]
    while batch := list(islice(rows, _BATCH_ROWS)):
        batch_lines, batch_rows = zip(*batch, strict=True)
        lines += batch_lines
        check_rows(len(lines))
        check_size(2 * width * len(lines))  # short rows, once filled up, can outgrow their file
        cells = list(chain.from_iterable(batch_rows))
        for i, column in enumerate(pieces):
            column.append("\n".join(cells[i::width]))
    if not lines:
        raise Problem(ReadCause.EMPTY)
    return lines, ["\n".join(pieces.pop(0)) for _ in range(width)]  # each column's pieces go as soon as it is whole
