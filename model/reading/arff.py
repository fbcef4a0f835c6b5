"""Weka's format: a list of attributes, then comma-separated rows."""

import re
from collections.abc import Iterator

from model.problem import Problem
from model.reading.causes import ReadCause
from model.reading.cells import Row
from model.reading.delimited import find_separator, split_rows

_ATTRIBUTE = re.compile(r"""\s*@attribute\s+(?:'([^']*)'|"([^"]*)"|([^\s{]+))""", re.IGNORECASE)


def is_arff(lines: list[str]) -> bool:
    first = next((line for line in map(str.strip, lines) if line and line[0] != "%"), "")
    return first.lower().startswith(("@relation", "@attribute"))


def arff_rows(lines: list[str]) -> tuple[list[str], Iterator[Row]]:
    """The names of the columns, and the rows."""
    first = next((i + 1 for i, line in enumerate(lines) if line.strip().lower().startswith("@data")), None)
    if first is None:
        raise Problem(ReadCause.EMPTY)
    names = ["".join(match.groups("")) for match in map(_ATTRIBUTE.match, lines[:first]) if match]
    data = ["" if i < first or line.lstrip().startswith("%") else line for i, line in enumerate(lines)]
    if any(line.startswith("{") for line in data):
        raise Problem(ReadCause.SPARSE_ARFF)
    quote = '"' if any('"' in line and "'" not in line.partition('"')[0] for line in data) else "'"
    return names, split_rows(data, find_separator(data), quote)
