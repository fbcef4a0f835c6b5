"""CSV that is safe to open in a spreadsheet, and that reads back as it was."""

import csv
import io
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from model.arrays import Floats, Ints, chunks
from model.data.points import Points
from model.disk import digest
from model.problem import Problem
from model.reading import choose, parse_table, to_points
from model.reading.cells import COMMENT_MARKS, is_word, number_text, parse_number

# A formula, a comment, the mark of a literal itself, or the start of an ARFF file.
_SPECIAL_STARTS = ("=", "+", "-", "@", "\t", "\r", "'", "\ufeff", *COMMENT_MARKS)
_COLUMNS_AT_ONCE = 20  # a second copy of all the points would take 160 MB


def csv_text(header: Sequence[str], table: Floats) -> str:
    """Writes a table of numbers in full. One that is not finite leaves its cell empty."""
    rows = ([number_text(value) if math.isfinite(value) else "" for value in row.tolist()] for row in table)
    return _written([_text(name) for name in header], rows)


def points_csv(points: Points) -> str:
    """The inputs, then the target."""
    levels = _levels(points)
    names = [*points.input_names, points.target_name]
    plain = _written(list(map(_name, names)), _rows(points))
    if not len(points) or _reopens(plain, points):
        return plain

    # The reader goes by names and looks: an input called "id" would be left out. Orange's marks say what each column
    # is. They are ugly, so they are written only where the plain file would not read back.
    marks = ["D#" if each else "C#" for each in levels]
    marks[-1] = "c" + marks[-1]
    marked = _written([mark + _name(name) for mark, name in zip(marks, names, strict=True)], _rows(points))
    if _reopens(marked, points):
        return marked

    # Only Orange's longer header can list a column's values in their order.
    levels[-1] = tuple(points.classes[label] for label in points.present) if points.classes else ()
    kinds = [
        " ".join(_label(name).replace(" ", "\\ ") for name in each) if len(each) > 1 else "d" if each else "c"
        for each in levels
    ]
    listed = _written(list(map(_name, names)), chain([kinds, [""] * len(points.inputs) + ["class"]], _rows(points)))
    return listed if _reopens(listed, points) else marked


def _levels(points: Points) -> list[tuple[str, ...]]:
    """An input with levels that is not nominal is fitted as numbers, so it is written as numbers."""
    return [each.levels if each.nominal else () for each in points.inputs] + [points.classes]


def _rows(points: Points) -> Iterator[tuple[str, ...]]:
    """Yields the rows. It makes a few at a time, since the cells of a large table would take a gigabyte."""
    columns = list(zip([*points.x.T, points.target], _levels(points), strict=True))
    for some in chunks(len(points)):
        yield from zip(*(_cells(values[some], names) for values, names in columns), strict=True)


def _cells(values: Floats | Ints, levels: Sequence[str]) -> list[str]:
    if not levels:
        return list(map(number_text, values.tolist()))
    labels = [_label(level) for level in levels]
    return [labels[index] for index in values.astype(np.int64).tolist()]


def _reopens(text: str, points: Points) -> bool:
    try:
        table = parse_table(text)
        choice = choose(table)
        if choice.guessed or len(choice.x) != len(points.inputs):
            return False
        return all(
            _facts(to_points(table, replace(choice, x=choice.x[some]))) == _facts(points, some)
            for some in chunks(len(choice.x), _COLUMNS_AT_ONCE)
        )
    except Problem:
        return False


def _facts(points: Points, some: slice = slice(None)) -> list[object]:
    """All that decides the fit on these inputs. Levels and classes without a point do not."""
    facts: list[object] = [points.task, points.input_names[some], points.target_name]
    for each, values in zip(points.inputs[some], points.x.T[some], strict=True):
        used, codes = np.unique(values, return_inverse=True) if each.nominal else ((), values + 0.0)
        facts += [[each.levels[int(level)] for level in used], digest(codes.tobytes())]
    classes = [points.classes[label] for label in points.present] if points.classes else []
    return [*facts, classes, _cells(points.target, points.classes)]


def _literal(text: str) -> str:
    """A cell that is only ever this text, to the reader and to a spreadsheet."""
    return f"'{text}'" if text.endswith("'") else f"'{text}"


def _name(text: str) -> str:
    return _literal(text) if "#" in text[1:3] else _text(text)  # C#a would lose its first letters


def _text(text: str) -> str:
    """Text that could be taken for anything else gets an apostrophe."""
    return text if not text or (is_word(text) and not text.lstrip().startswith(_SPECIAL_STARTS)) else _literal(text)


def _label(text: str) -> str:
    """Writes a class or a level. -1 stays a number, but 1.0 would come back as 1, so it is written as text."""
    value = parse_number(text)
    return text if math.isfinite(value) and number_text(value) == text else _text(text)


def _written(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(rows)
    return out.getvalue()
