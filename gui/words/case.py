"""A case as a user types it, and its prediction as a reader wants it."""

import csv
import math
import re
from collections.abc import Sequence
from contextlib import suppress

from gui.words.language import tr
from gui.words.names import axis_title, first_few
from gui.words.numbers import UNKNOWN, every_digit, number, typed_number
from gui.words.shortening import brief
from model.data.points import MAX_VALUE, Input, Points
from model.data.spellings import find_name
from model.problem import Problem
from model.views.case import Case, CaseCause

_LISTED = 8  # names in one message


def typed_case(words: Sequence[str], inputs: Sequence[Input]) -> Case:
    """A word for each input, or a single one that holds the whole row."""
    cells = _row_cells(words[0], len(inputs)) if len(words) == 1 else words
    if len(cells) != len(inputs):
        names = first_few([each.name for each in inputs], _LISTED)
        raise Problem(CaseCause.WRONG_COUNT, needed=len(inputs), names=names, count=len(cells))
    return tuple(map(typed_value, cells, inputs))


def holds_a_row(text: str, count: int) -> bool:
    """Whether the text in one input's field is a whole row. There, 4,5 and 1,650 are meant as one number."""
    return count > 1 and len(_row_cells(text, count)) > 1 and not re.fullmatch(r"[-−+]?\d+,\d+", text.strip())


def _row_cells(text: str, count: int) -> list[str]:
    """Splits a row by the first separator that gives `count` cells, or else by the one that gives most."""
    line = " ".join(text.strip().splitlines()).translate(str.maketrans("，；", ",;"))
    # Among numbers that stand apart, or in a lone one, a comma is a decimal comma.
    separators = "\t; ," if re.search(r"\d +[-−+.]?\d", line) else "\t; " if count == 1 else "\t;, "
    splits = [[line] if line else []]
    with suppress(csv.Error):
        splits += [next(csv.reader([line], delimiter=each, skipinitialspace=True)) for each in separators]
    return next((cells for cells in splits if len(cells) == count), max(splits, key=len))


def typed_value(text: str, wanted: Input) -> float:
    word = " ".join(text.split())
    if wanted.levels:
        if (position := find_name(word, wanted.levels)) is not None:
            return float(position)
        levels = first_few(wanted.levels, _LISTED)
        raise Problem(CaseCause.UNKNOWN_LEVEL, name=wanted.name, text=brief(word, 40), levels=levels)
    try:
        value = typed_number(word, wanted.name)
    except Problem:
        raise Problem(CaseCause.NOT_A_NUMBER, name=wanted.name, text=brief(word, 40)) from None
    if abs(value) > MAX_VALUE:
        raise Problem(CaseCause.TOO_LARGE, name=wanted.name, limit=MAX_VALUE)
    return value


def value_text(value: float) -> str:
    """Writes a value as it was typed, unless that is too long for a field."""
    return text if len(text := every_digit(value)) <= 10 else number(value, 6)


def probability_text(h: float, threshold: float = 0.0) -> str:
    """Writes h with three decimals, or more where three would round it onto 0, 1 or the threshold."""
    if math.isnan(h):
        return UNKNOWN
    for decimals in range(3, 6):
        if h == threshold or round(h, decimals) not in (0, 1, threshold):
            return f"{h:.{decimals}f}"
    return f"≈ {number(round(h, 5))}"


def outside_sentence(training: Points, beyond: Sequence[int]) -> str:
    """Says that a case lies outside the training points, in the inputs that `beyond` lists."""
    if not beyond:
        return ""
    column = training.x[:, beyond[0]]
    name = axis_title(training, beyond[0])
    if training.inputs[beyond[0]].nominal:
        text = tr("Outside the data, where no training point has this value of {name}.")
    else:
        text = tr("Outside the data, where {name} runs from {low} to {high}.")
    text = text.format(name=brief(name, 30), low=value_text(column.min()), high=value_text(column.max()))
    return text + (" " + tr("Also outside: {count} more.").format(count=len(beyond) - 1)) * (len(beyond) > 1)
