"""What each column looks fit for: an input, the target, or nothing."""

import re

import numpy as np

from model.arrays import Flags
from model.data.points import MAX_CLASSES, MAX_INPUTS, MAX_VALUE, Task
from model.problem import Problem
from model.reading.causes import MAX_LEVELS, ReadCause
from model.reading.cells import excerpt, starts_like_number
from model.reading.table import Column, Table

_TARGET = re.compile(r"class(es)?|labels?|target|outcome|response|species|survived|类别|标签|分类|目标")
_IDENTIFIER = re.compile(
    r"(.*[ _.-])?(id|code|zip|postcode|phone|date)([ _.-]?(number|no\.?))?|(?-i:.*[a-z]I[dD])"
    r"|index|idx|n[or]\.?|#|row([ _.]?names?)?|unnamed: 0|.*(编号|序号|学号)|日期",
    re.IGNORECASE,
)
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    rf"\d{{1,4}}([-/.年])\d\d?(\1|月)\d|\d{{4}}[-/]\d\d$|\d\d?:\d\d|\d+[- ]{_MONTH}[- ]\d|{_MONTH} \d", re.IGNORECASE
)
_FLAWS = (ReadCause.NOT_A_NUMBER, ReadCause.AMBIGUOUS_NUMBER, ReadCause.VALUE_TOO_LARGE)
_NAMING = (ReadCause.IDENTIFIER, ReadCause.DATES)

Objections = dict[int, Problem]  # by column: why it is not guessed as an input


def names_target(name: str) -> bool:
    return bool(_TARGET.fullmatch(name.casefold()))


def objections(table: Table, glance: bool = False) -> Objections:
    """With `glance`, as in a table too wide to use whole, measurements are judged by their first rows alone."""
    found, glance = {}, glance or len(table.columns) > 2 * MAX_INPUTS
    for index, column in enumerate(table.columns):
        if glance and column.is_measurement and not (column.declared.role or _IDENTIFIER.fullmatch(column.heading)):
            continue
        if cause := _unfitness(table, index):
            found[index] = Problem(cause)
        elif not is_nominal(column) and (problem := flaw(table, index, column.present)):
            found[index] = problem
    return found


def _unfitness(table: Table, index: int) -> ReadCause | None:
    column, count = table.columns[index], int(table.columns[index].present.sum())
    if role := column.declared.role:
        return {"meta": ReadCause.SET_ASIDE, "weight": ReadCause.ROW_WEIGHTS}.get(role)
    if column.heading.casefold() in ("train", "split", "fold") and holds_classes(column):
        return ReadCause.SPLIT
    if 2 * count < len(table):
        return ReadCause.MANY_GAPS
    if column.distinct == 1 < count and not (column.numeric and column.words.any()):
        return ReadCause.CONSTANT
    if not column.numeric:
        if 2 * sum(bool(_DATE.match(cell.strip())) for cell in column.first_cells(20)) > min(count, 20):
            return ReadCause.DATES
        seldom_repeat = column.distinct == count > 3 or column.distinct > max(MAX_CLASSES, count / 2)
        return ReadCause.IDENTIFIER if seldom_repeat or column.distinct > MAX_LEVELS else None
    if not column.whole or column.heading.casefold() in ("x", "x1", "x2"):
        return None
    numbers = column.numbers
    named = _IDENTIFIER.fullmatch(column.heading) or (index == 0 and table.has_names and not column.heading)
    long = index == 0 and not table.has_names and len(table.columns) > 3 and np.median(numbers) >= 1e5
    coded = column.words.any() and re.search(r"^\s*[A-Z].*\d", column.text, re.MULTILINE)  # "K 77" among 5037, 5074
    if (named or long or coded) and column.distinct >= min(len(numbers), MAX_CLASSES + 1):
        return ReadCause.IDENTIFIER
    if len(numbers) <= 4 or (np.diff(numbers) != 1).any():
        return None
    serial = index == 0 and len(table.columns) > 3 and numbers[0] > 100 and not 1500 <= numbers[0] <= 2100  # not years
    return ReadCause.COUNTER if numbers[0] in (0, 1) or serial else None


def flaw(table: Table, index: int, rows: Flags) -> Problem | None:
    """Why these rows of a column cannot be taken as numbers."""
    column = table.columns[index]
    if (words := column.words & rows).any():
        cause, row = ReadCause.TEXT_COLUMN if is_nominal(column) else ReadCause.NOT_A_NUMBER, int(words.argmax())
    elif column.doubtful_row is not None:
        cause, row = ReadCause.AMBIGUOUS_NUMBER, column.doubtful_row
    elif (huge := (np.abs(column.values) > MAX_VALUE) & rows).any():
        cause, row = ReadCause.VALUE_TOO_LARGE, int(huge.argmax())
    else:
        return None
    value = excerpt(column.first_cells(row + 1)[row])
    return Problem(cause, line=int(table.lines[row]), column=table.mention(index), value=value, limit=MAX_VALUE)


def is_nominal(column: Column) -> bool:
    """Words are categories. Dates, "5 kg" and words among decimals are not: they are quantities, wrongly written."""
    if column.declared.nominal is not None or column.numeric:
        return bool(column.declared.nominal)
    amounts = 2 * sum(starts_like_number(cell.strip()) for cell in column.first_cells(20))
    return column.whole and (2 * column.distinct <= column.present.sum() or amounts < min(20, len(column.values)))


def holds_classes(column: Column) -> bool:
    """A few words, or a few whole numbers that keep coming back, are named as classes, or look like 0 and 1."""
    if column.declared.nominal is not None and column.declared.role != "input":
        return column.declared.nominal
    if not column.numeric or column.distinct > MAX_CLASSES:
        return 0 < column.distinct <= MAX_CLASSES
    return column.whole and (2 * column.distinct <= len(column.numbers) or is_binary(column) or names_classes(column))


def task_for(target: Column) -> Task:
    return "classify" if holds_classes(target) or not target.numeric else "regress"


def is_binary(column: Column) -> bool:
    return column.distinct <= 2 and bool((np.abs(column.numbers) <= 2).all())


def names_classes(column: Column) -> bool:
    """An outcome or a target may as well be a count."""
    return names_target(column.heading) and column.heading.casefold() not in ("outcome", "response", "target", "目标")


def named_target(table: Table, free: list[int]) -> int | None:
    columns = table.columns
    for is_target in (lambda i: columns[i].declared.role == "class", lambda i: names_target(columns[i].heading)):
        if found := list(filter(is_target, free)):
            return max(found)
    by_name = {column.heading.casefold(): i for i, column in enumerate(columns)}
    # Beside x and a column of classes, y is an input.
    others = (columns[i] for i in free if i not in (by_name.get("x"), by_name.get("y")))
    if "x" in by_name and any(holds_classes(column) and column.distinct > 1 for column in others):
        return None
    return by_name["y"] if by_name.get("y") in free else None


def guess_target(table: Table, free: list[int], task: Task | None, unfit: Objections) -> int:
    """The likeliest of the `free` columns."""
    columns = table.columns
    free = [i for i in free if columns[i].distinct and (task != "regress" or columns[i].numeric)] or free
    possible = [i for i in free if i not in unfit or unfit[i].cause not in _NAMING or holds_classes(columns[i])]
    if (named := named_target(table, possible)) is not None:
        return named
    if not table.has_names and len(columns) == 3 and free[-1] == 2 and task != "regress" and is_binary(columns[2]):
        return 2  # even if there is just one class so far
    fit = [i for i in free if i not in unfit or unfit[i].cause in _FLAWS]
    if len(fit) < 2 and len(free) == len(columns):  # then 1, 2, 3 must be data
        fit = [i for i in free if i in fit or unfit[i].cause is ReadCause.COUNTER]
    first, last = (fit or free)[0], (fit or free)[-1]
    labels = [i for i in fit if task != "regress" and holds_classes(columns[i])]
    words = [i for i in labels if not columns[i].numeric]
    likely = [
        *(i for i in labels if i == last and (i in words or is_binary(columns[i]))),
        *(i for i in labels if i == first and is_binary(columns[i])),
        *(i for i in labels if i == last and (np.abs(columns[i].numbers) <= MAX_CLASSES).all()),  # not years or prices
        *(words if len(words) == 1 and len(fit) > 2 else []),
        *(i for i in reversed(labels) if task or (i in (first, last) and len(fit) > 2)),
        *(i for i in reversed(fit) if columns[i].numeric),
    ]
    return next(iter(likely), last)


def guess_inputs(table: Table, free: list[int], target: int, unfit: Objections) -> list[int]:
    inputs = [i for i in free if i not in unfit]
    if len(inputs) < 2:  # so few columns were surely all meant, and a wrong value is better reported than left out
        inputs = [i for i in free if i in inputs or unfit[i].cause in _FLAWS]
    inputs = inputs or [i for i in free if unfit[i].cause is ReadCause.COUNTER][-1:]
    if len(inputs) > MAX_INPUTS:
        return inputs
    # Gaps in many columns add up. The emptiest columns go, until at least half of the rows are complete.
    complete = known = table.columns[target].present
    for place, index in enumerate(sorted(inputs, key=lambda i: -table.columns[i].present.sum())):
        if place > 1 and 2 * (complete & table.columns[index].present).sum() < known.sum():
            inputs.remove(index)
        else:
            complete = complete & table.columns[index].present
    return inputs
