"""CSV that is safe to open in a spreadsheet, and that reads back as it was."""

import csv
import io
import math
from collections.abc import Iterable, Sequence

import numpy as np

from model.data.points import Points
from model.problem import Problem
from model.reading import Choice, choose, parse_table, to_points
from model.reading.cells import COMMENT_MARKS, is_word, literal, number, number_text

# A formula, a comment, the mark of a literal itself, or the start of an ARFF file.
_SPECIAL_STARTS = ("=", "+", "-", "@", "\t", "\r", "'", "\ufeff", *COMMENT_MARKS)


def csv_text(header: Sequence[str], rows: Iterable[Sequence[str | float]]) -> str:
    """Numbers are written in full. Text that could be taken for anything else gets a leading apostrophe."""
    cells = ([_label(cell) if isinstance(cell, str) else number_text(float(cell)) for cell in row] for row in rows)
    return _written([_text(name) for name in header], cells)


def points_csv(points: Points) -> str:
    """The axes, then the target."""
    classify = points.task == "classify"
    names = [*points.input_names, points.target_name]

    def written(insist: bool, named_positions: bool) -> str:
        columns = [_axis(points, axis, named_positions) for axis in range(len(points.inputs))]
        if classify:
            classes = [literal(name) if insist else _label(name) for name in points.classes]
            columns.append([classes[label] for label in points.labels.tolist()])
        else:
            columns.append(list(map(number_text, points.y.tolist())))
        return _written([literal(name) if insist else _text(name) for name in names], zip(*columns, strict=True))

    # The reader goes by names and looks: an axis called "class" would become the target. Marking the text as
    # literal stops that, but is ugly, so it is done only where the plain file would not read back.
    for insist in (False, True):
        text = written(insist, named_positions=True)
        if not len(points) or _reopens(text, points):
            return text
    # Named positions cannot hold a point between two of them, or a name with no point left.
    text = written(insist=False, named_positions=False)
    return text if _reopens(text, points) else written(insist=True, named_positions=False)


def _axis(points: Points, axis: int, named_positions: bool) -> list[str]:
    positions, levels = points.x[:, axis].tolist(), points.inputs[axis].levels
    if named_positions and levels and set(positions) == set(range(len(levels))):
        names = [_text(level) for level in levels]
        return [names[int(position)] for position in positions]
    return list(map(number_text, positions))


def _reopens(text: str, points: Points) -> bool:
    inputs = len(points.input_names)
    try:
        table = parse_table(text)
        if choose(table) != Choice(points.task, tuple(range(inputs)), inputs):
            return False
        again = to_points(table, choose(table))
    except Problem:
        return False
    same_names = (again.input_names, again.target_name) == (points.input_names, points.target_name)
    return same_names and np.array_equal(again.x, points.x) and np.array_equal(again.y, points.y)


def _text(text: str) -> str:
    return text if not text or (is_word(text) and not text.lstrip().startswith(_SPECIAL_STARTS)) else literal(text)


def _label(text: str) -> str:
    """A class called -1 stays the plain number. One called 1.0 would come back as 1, so it is text."""
    value = number(text)
    return text if math.isfinite(value) and number_text(value) == text else _text(text)


def _written(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(rows)
    return out.getvalue()
