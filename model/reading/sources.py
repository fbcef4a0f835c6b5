"""Where tables come from: files and pasted text."""

import math
from pathlib import Path

from model.problem import Problem
from model.reading.arff import arff_rows, is_arff
from model.reading.assembly import assemble
from model.reading.causes import ReadCause
from model.reading.delimited import Separator, find_separator, split_rows
from model.reading.limits import (
    HEAD_ROWS,
    MAX_BYTES,
    MAX_COLUMNS,
    MAX_LINES,
    MAX_ROWS,
    check_columns,
    check_rows,
    check_size,
)
from model.reading.table import Table

SUFFIXES = (".txt", ".csv", ".tsv", ".dat", ".data", ".tab", ".arff", ".xlsx")
# GB2312 is GBK's everyday characters. The rest of GBK would also claim Windows text such as "männlich".
_ENCODINGS = ["utf_8", "utf_16", "gb2312", "cp1252"]
_LONGEST_LINE = 100 * MAX_COLUMNS


def read_table(path: Path) -> Table:
    data = _contents(path)
    if path.suffix.lower() == ".xlsx":
        from model.reading.workbook import workbook_rows  # openpyxl is slow to import

        return assemble(path.name, workbook_rows(data), Separator(","))

    from charset_normalizer import from_bytes

    # Go by which encoding is valid. Judged as prose, UTF-8 labels such as α or да lose to their misreadings.
    decoded = from_bytes(data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=_ENCODINGS).best()
    if decoded is None:
        raise Problem(ReadCause.NOT_TEXT)
    return parse_table(str(decoded), path.name)


def parse_table(text: str, name: str = "") -> Table:
    lines = _lines(text)
    if is_arff(lines):
        names, rows = arff_rows(lines)
        return assemble(name, rows, Separator(","), names)
    separator = find_separator(lines)
    return assemble(name, split_rows(lines, separator), separator)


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
    if not data:
        raise Problem(ReadCause.EMPTY)
    return data


def _lines(text: str) -> list[str]:
    check_size(len(text))
    if "\0" in text:
        raise Problem(ReadCause.NOT_TEXT)
    text = text.removeprefix("\ufeff").removesuffix("\x1a")  # DOS ends a file with Ctrl-Z
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    check_rows(text.count("\n"), MAX_LINES)
    lines = text.split("\n")
    check_columns(max(map(len, lines)), _LONGEST_LINE)
    if len(lines) > MAX_ROWS + HEAD_ROWS:  # refuse at once, not after splitting all that fits
        check_rows(sum(line.lstrip(' "-')[:1].isalnum() for line in lines), MAX_ROWS + HEAD_ROWS)
    return lines
