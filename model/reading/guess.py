"""What each column looks fit for: an input, the target, or nothing."""

import re

import numpy as np

from model.data.points import MAX_CLASSES, MAX_VALUE, Task
from model.reading.causes import MAX_LEVELS, ReadCause
from model.reading.cells import AMOUNT
from model.reading.table import Column, Table

_CLASSES = re.compile(r"class(es)?|labels?|species|survived|类别|标签|分类", re.IGNORECASE)
TARGET = re.compile(_CLASSES.pattern + "|target|outcome|response|目标", re.IGNORECASE)  # these may as well be amounts
_IDENTIFIER = re.compile(
    r"(.*[ _.-])?(id|code|zip|postcode|phone|date)([ _.-]?(number|no\.?))?|(?-i:.*[a-z]I[dD])"
    r"|index|idx|n[or]\.?|#|\W?row([ _.]?names?)?|unnamed: 0|.*(编号|序号|学号)|日期",
    re.IGNORECASE,
)
_DATE = re.compile(r"\d{1,4}([-/.年])\d\d?(\1|月)\d|\d{4}[-/]\d\d$|\d\d?:\d\d|.*[A-Za-z]{3}.* (19|20)\d\d$")


def objections(table: Table, fill: bool = False) -> dict[int, ReadCause]:
    """Says why each unfit column is not guessed as an input."""
    found = {index: cause for index in range(len(table.columns)) if (cause := _objection(table, index))}
    # Gaps in many columns add up. The emptiest columns go, so that at least half of the rows are complete.
    present = {index: column.present for index, column in enumerate(table.columns) if index not in found}
    complete = np.ones(len(table), np.bool_)
    for place, index in enumerate(sorted(present, key=lambda index: -present[index].sum())):
        if not fill and place > 1 and 2 * (complete & present[index]).sum() < len(table):
            found[index] = ReadCause.MANY_GAPS
        else:
            complete &= present[index]
    return found


def _objection(table: Table, index: int) -> ReadCause | None:
    column = table.columns[index]
    count = int(column.present.sum())
    if role := column.role:
        return {"meta": ReadCause.SET_ASIDE, "weight": ReadCause.ROW_WEIGHTS}.get(role)
    if column.heading.casefold() in ("train", "split", "fold") and holds_classes(column):
        return ReadCause.SPLIT
    if column.distinct <= 1 and (count > 1 or not count or len(table) > 2):
        return ReadCause.CONSTANT if count else ReadCause.NO_VALUES
    if is_nominal(column):
        seldom = column.distinct == count > 3 or column.distinct > min(max(MAX_CLASSES, count / 2), MAX_LEVELS)
        return ReadCause.IDENTIFIER if seldom and not column.numeric else None
    if not column.numeric or column.words.sum() > max(2, count / 5):
        return ReadCause.MANY_WORDS
    if not column.whole or column.heading.casefold() in ("x", "x1", "x2"):
        return None
    numbers = column.numbers
    named = _IDENTIFIER.fullmatch(column.heading) or (index == 0 and table.has_names and not column.heading)
    long = not table.has_names and max(index + 1, 3) < len(table.columns) and (numbers >= 1e5).mean() > 0.5
    if (named or long) and column.distinct >= min(len(numbers), MAX_CLASSES + 1):
        return ReadCause.IDENTIFIER
    steps = np.diff(numbers.clip(-MAX_VALUE, MAX_VALUE))
    serial = numbers[0] in (0, 1) or (index == 0 and numbers[0] > 100 and not 1500 <= numbers[0] <= 2100)  # not years
    return ReadCause.COUNTER if serial and len(steps) > 3 and steps.min() > 0 and (steps == 1).mean() >= 0.9 else None


def is_nominal(column: Column) -> bool:
    """Whether a column holds categories. Dates, "5 kg" and words among decimals are quantities, wrongly written."""
    if column.nominal is not None or column.numeric:
        return bool(column.nominal)
    cells = column.first_cells(20)
    pattern = _DATE if 2 * column.distinct <= column.present.sum() else AMOUNT  # bands such as 18-25 come back
    return column.whole and 2 * sum(bool(pattern.match(cell.strip())) for cell in cells) < len(cells)


def holds_classes(column: Column) -> bool:
    """A few words, or a few whole numbers that keep coming back, are named as classes, or look like 0 and 1."""
    if column.nominal is not None and column.role != "input":
        return column.nominal
    if not column.numeric or column.distinct > MAX_CLASSES:
        return 0 < column.distinct <= MAX_CLASSES
    repeat = 2 * column.distinct <= len(column.numbers)
    return column.whole and (repeat or is_binary(column) or bool(_CLASSES.fullmatch(column.heading)))


def task_for(target: Column) -> Task:
    return "classify" if holds_classes(target) or not target.numeric else "regress"


def task_is_evident(table: Table, target: int) -> bool:
    """Whether the target settles the task. A few whole numbers do not, except in a textbook's x1, x2, y."""
    column = table.columns[target]
    if column.nominal is not None or not (column.numeric and holds_classes(column)) or is_binary(column):
        return True
    return bool(_CLASSES.fullmatch(column.heading)) or (table.columns[0].heading, column.heading) == ("x1", "y")


def is_binary(column: Column) -> bool:
    return column.distinct <= 2 and bool((np.abs(column.numbers) <= 2).all()) and column.whole


def guess_targets(table: Table, free: list[int], task: Task | None, unfit: dict[int, ReadCause]) -> list[int]:
    """The likeliest of the `free` columns, and then those that would make sense too."""
    columns = table.columns
    free = [i for i in free if columns[i].distinct and (task != "regress" or columns[i].numeric)] or free
    classes = [i for i in free if task != "regress" and holds_classes(columns[i])]
    by_name = {columns[i].heading.casefold(): i for i in free}
    named = [i for i in free if TARGET.fullmatch(columns[i].heading) and (i in classes or columns[i].numeric)]
    if marked := [i for i in free if columns[i].role == "class"] or named:
        return marked[::-1]
    # Beside x and a column of classes, y is an input.
    if "y" in by_name and not ("x" in by_name and {*classes} - {by_name["x"], by_name["y"]}):
        return [by_name["y"]]
    fit = [i for i in free if i not in unfit or (len(free) == 2 and unfit[i] is ReadCause.COUNTER)] or free
    classes = [i for i in classes if i in fit]
    binary = [i for i in classes if is_binary(columns[i])]
    words = [i for i in classes if not columns[i].numeric]
    if fit[-1] in binary:  # without a header, the last column is the class by custom
        return binary[::-1] if table.has_names else fit[-1:]
    likely = [
        *(i for i in words if i == fit[-1]),
        *(i for i in binary if i == fit[0] and (columns[i].numeric or len(fit) > 2)),
        *(i for i in classes if i == fit[-1] and (np.abs(columns[i].numbers) <= MAX_CLASSES).all()),  # not prices
        *(i for i in reversed(classes) if task or (len(fit) > 2 and (i == fit[0] or [i] == words))),
        next((i for i in reversed(fit) if columns[i].numeric), fit[-1]) if fit[-1] not in words else fit[-1],
    ]
    leading = fit[:1] if table.has_names and len(fit) > 3 and not words else []  # where many books put an amount
    return list(dict.fromkeys([*likely, *binary, *words, *leading]))
