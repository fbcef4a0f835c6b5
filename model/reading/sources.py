"""From a file or pasted text to a table."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, compress, islice, takewhile
from pathlib import Path

import numpy as np

from model.arrays import Flags, Ints
from model.problem import Problem
from model.reading.causes import HEAD_ROWS, MAX_BYTES, ReadCause, check_shape, check_size
from model.reading.cells import COMMENT_MARKS, Row, decimal_marks, is_number
from model.reading.delimited import find_separator, split_rows
from model.reading.formats import arff_rows, workbook_rows
from model.reading.heading import Heading, find_heading, is_comment
from model.reading.matlab import matlab_rows
from model.reading.table import Table

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls")
SUFFIXES = (".txt", ".csv", ".tsv", ".dat", ".data", ".tab", ".arff", *WORKBOOK_SUFFIXES, ".mat")
_EMPTY_LINES = 2**20  # a spreadsheet may save all of its rows
_CELL_LENGTH = 100  # generous: it only serves to refuse an endless line before it is split
_BATCH_ROWS = 200  # few enough to stay in the cache, and to be gone before the garbage collector looks
_SUBTOTALS = ("subtotal", "sub-total", "小计")
_TOTAL = r"(grand |sub-?)?totals?( .*)?|sum(me|a)?|gesamt|mean|average|avg|median|[合总小]计|平均.?"
_SUMMARY = re.compile(rf" *(?:({_TOTAL})|min(imum)?|max(imum)?|count|sd|st\.? ?d(ev)?|standard deviation)[ :：]*")
_FILE_ERRORS = {FileNotFoundError: ReadCause.NOT_FOUND, PermissionError: ReadCause.NO_PERMISSION}
_LIBSVM_ROW = re.compile(r"[-+.\d]+(\s+\d+:[-+.\deE]+)+\s*")


def read_table(path: Path, header: bool | None = None, encoding: str | None = None) -> Table:
    data = _contents(path)
    suffix = path.suffix.lower()
    # Many programs write plain text under the endings .xls and .mat.
    if data and suffix in WORKBOOK_SUFFIXES and (suffix != ".xls" or data.startswith((b"\xd0\xcf", b"PK"))):
        return _assemble(path.name, iter(workbook_rows(data)), header)
    if suffix == ".mat" and b"\0" in data:
        return _assemble(path.name, *matlab_rows(data))
    text, used = _decoded(data, encoding)
    del data  # it may be 100 MB
    return replace(parse_table(text, path.name, header), encoding=used, encoding_in_doubt=used != encoding)


def read_text(path: Path) -> str:
    return _decoded(_contents(path), None)[0]


def parse_table(text: str, name: str = "", header: bool | None = None) -> Table:
    lines = _lines(text)
    if arff := arff_rows(lines):
        return _assemble(name, *arff)
    if all(map(_LIBSVM_ROW.fullmatch, list(islice(filter(None, lines), 3)) or [""])):
        raise Problem(ReadCause.SPARSE, format="LIBSVM")
    if text.count("\n# type: ") > 1:  # several variables in Octave's own format
        raise Problem(ReadCause.NO_MATRICES)
    for mark in ";,":  # a spreadsheet pads the lines with its own separator, even if they hold another
        if any(mark in line for line in lines[:HEAD_ROWS]) and not any(mark in line.rstrip(mark) for line in lines):
            lines = [line.rstrip(mark) for line in lines]
    separator = find_separator(lines)
    return _assemble(name, split_rows(lines, separator), header, separator, len(lines) - lines.count(""))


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
    except OSError as error:
        cause = _FILE_ERRORS.get(type(error), ReadCause.UNREADABLE)
        raise Problem(cause, path=str(path), reason=error.strerror) from None
    check_size(len(data))
    return data


def _lines(text: str) -> list[str]:
    check_size(len(text))
    if "\0" in text:
        raise Problem(ReadCause.NOT_TEXT)
    text = text.removeprefix("\ufeff").removesuffix("\x1a")  # DOS ends a file with Ctrl-Z
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    check_shape(rows=text.count("\n") - _EMPTY_LINES)
    lines = text.split("\n")
    check_shape(columns=max(map(len, lines)) // _CELL_LENGTH)
    return lines


def _assemble(
    name: str, rows: Iterator[Row], header: Heading | bool | None, separator: str = ",", line_count: int = 0
) -> Table:
    """Makes the table. `header` is the format's own, or whether the rows have one, or None to find that out."""
    head = list(islice((row for row in rows if "".join(row[1]).strip()), HEAD_ROWS))
    if not head:
        raise Problem(ReadCause.EMPTY)
    check_shape(columns=max(len(cells) - cells.count("") for _, cells in head))
    others: dict[ReadCause, list[int]] = defaultdict(list)
    if head[0][1][0] == str(line_count - 1) and sum(map(is_number, head[0][1])) <= 2 < sum(map(is_number, head[-1][1])):
        others[ReadCause.TITLE].append(head.pop(0)[0])  # scikit-learn's files start with their number of rows
    heading = header if isinstance(header, Heading) else find_heading(head, separator == " +", header)
    named = heading.columns
    lines, texts = _transposed(_data_rows(chain(head, rows), heading, separator, others), len(named))

    # Margins and trailing separators leave columns with nothing in them at all.
    kept = [i for i, text in enumerate(texts) if named[i].heading or text.strip()]
    if len(kept) < 2:
        raise Problem(ReadCause.ONE_COLUMN)
    if (summary := _summaries(texts[kept[0]].lower())).any() and not summary.all():
        others[ReadCause.SUMMARY] = lines[summary].tolist()
        lines = lines[~summary]
        texts = ["\n".join(compress(text.split("\n"), (~summary).tolist())) for text in texts]
    marks = decimal_marks(texts, separator, heading is header or any(each.role for each in named))
    columns = (replace(named[i], text=texts[i], decimal_mark=marks[i][0], ambiguous=marks[i][1]) for i in kept)
    has_header = None if heading is header else bool(heading.lines)
    return Table(name, tuple(columns), lines, has_header, heading.in_doubt, dict(others))


def _summaries(column: str) -> Flags:
    """Finds the rows that sum up others, by their first cell. "Average" marks one only at the end, and only once."""
    summary = np.zeros(column.count("\n") + 1, np.bool_)
    if any(name in column for name in _SUBTOTALS):
        summary[:] = [label.lstrip().startswith(_SUBTOTALS) for label in column.split("\n")]
    ends = map(_SUMMARY.fullmatch, column.rsplit("\n", HEAD_ROWS)[:0:-1])
    last = list(takewhile(lambda found: found and column.split("\n").count(found[0]) == 1, ends))
    if any(found and found[1] for found in last):  # Max alone may be a pupil
        summary[-len(last) :] = True
    return summary


def _data_rows(
    rows: Iterable[Row], heading: Heading, separator: str, others: dict[ReadCause, list[int]]
) -> Iterator[Row]:
    """Adds each line that is neither empty, nor a row, nor the header to `others`."""
    width = len(heading.columns)
    start = heading.lines.stop
    names = None
    for row in rows:
        line, cells = row
        if cells == names:  # where two files were joined
            others[ReadCause.REPEATED_HEADER].append(line)
        elif len(cells) == width and line >= start and cells[0].lstrip()[:1] not in "#%/`":  # nearly all of them
            yield row
        elif line in heading.lines:
            names = names or (None if heading.in_doubt else cells)
        elif not "".join(cells).strip():
            continue
        elif is_comment(cells, width):
            others[ReadCause.COMMENT].append(line)
        elif line < start:
            others[ReadCause.TITLE].append(line)
        elif len(cells) < width and "+" in separator:  # there is no telling which value is missing
            others[ReadCause.SHORT_ROW].append(line)
            yield line, [""] * width
        elif not (beyond := "".join(cells[width:]).strip()) or beyond.startswith(COMMENT_MARKS):
            yield line, cells[:width] + [""] * (width - len(cells))
        elif separator == "\t" and len(values := list(filter(str.strip, cells))) == width:  # doubled to line them up
            yield line, values
        else:
            raise Problem(ReadCause.LONG_ROW, line=line, count=len(cells), expected=width)


def _transposed(rows: Iterator[Row], width: int) -> tuple[Ints, list[str]]:
    """Each row's line, and each column's text."""
    lines: list[int] = []
    pieces: list[list[str]] = [[] for _ in range(width)]
    while batch := list(islice(rows, _BATCH_ROWS)):
        batch_lines, batch_rows = zip(*batch, strict=True)
        lines += batch_lines
        check_shape(len(lines), width)
        cells = list(chain.from_iterable(batch_rows))
        for i, column in enumerate(pieces):
            column.append("\n".join(cells[i::width]))
    if not lines:
        raise Problem(ReadCause.EMPTY)
    return np.array(lines), ["\n".join(pieces.pop(0)) for _ in range(width)]  # the pieces go as each column is whole
