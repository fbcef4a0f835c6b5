"""Which columns are the inputs and which is the target: as the user says, or else guessed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from model.data.points import MAX_CLASSES, Task
from model.problem import Problem
from model.reading import guess
from model.reading.causes import ReadCause
from model.reading.cells import excerpt, folded
from model.reading.table import Table

Names = Sequence[str]


@dataclass(frozen=True)
class Choice:
    task: Task
    x: tuple[int, ...]  # with `pca`, all that go into the components
    y: int
    nominal: tuple[int, ...] = ()  # those of x that are categories
    pca: bool = False
    guessed: bool = False  # other choices were possible, so the user should see this one


def choose(
    table: Table, x: Names = (), y: str | None = None, task: Task | None = None, pca: bool = False, nominal: Names = ()
) -> Choice:
    """Columns are given by name, or by number from 1. Whatever is not given is guessed."""
    columns = table.columns
    inputs, categories = [find_column(table, text) for text in x], [find_column(table, text) for text in nominal]
    unfit = {i: why for i, why in guess.objections(table, glance=bool(x)).items() if i not in categories}
    free = [i for i in range(len(columns)) if i not in inputs]
    candidates = [i for i in free if i not in categories] or free or inputs
    target = guess.guess_target(table, candidates, task, unfit) if y is None else find_column(table, y)
    free = [i for i in free if i != target]
    if not x:
        usable = [i for i in free if not pca or (columns[i].numeric and not guess.is_nominal(columns[i]))]
        inputs = guess.guess_inputs(table, usable, target, unfit)

    settled = task or ("classify" if target in categories else None)
    task = settled or guess.task_for(columns[target])
    in_doubt = (
        table.header_in_doubt
        or table.encoding_in_doubt
        or (not x and len(inputs) < len(free))
        or (y is None and not _is_evident_target(table, target, [i for i in free if i not in unfit], task))
        or (not settled and columns[target].declared.nominal is None and _may_be_counts(table, target, len(inputs)))
    )
    kinds = () if pca else tuple(i for i in inputs if i in categories or guess.is_nominal(columns[i]))
    return Choice(task, tuple(inputs), target, kinds, pca, in_doubt)


def _is_evident_target(table: Table, target: int, rivals: list[int], task: Task) -> bool:
    """It is named as the target, or it comes last and no column of classes comes first to compete with it."""
    if not rivals or target == guess.named_target(table, [target, *rivals]):
        return True
    first, column = table.columns[rivals[0]], table.columns[target]
    sure = task == "classify" and (guess.is_binary(column) or not column.numeric)
    return target > rivals[-1] and (sure or not guess.holds_classes(first))


def _may_be_counts(table: Table, target: int, input_count: int) -> bool:
    """Whether nothing tells if a few whole numbers are classes or amounts."""
    column = table.columns[target]
    if not column.numeric or column.distinct > MAX_CLASSES or not column.whole or guess.is_binary(column):
        return False
    if guess.holds_classes(column):  # x1, x2, y is how textbooks write a table of classes
        return not guess.names_classes(column) and (table.columns[0].heading, column.heading) != ("x1", "y")
    return abs(column.numbers).max() <= MAX_CLASSES and (input_count > 1 or column.distinct < len(table))


def find_column(table: Table, typed: str) -> int:
    text, names = " ".join(typed.split()), [column.name for column in table.columns]
    matches = [i for i, name in enumerate(names) if name == text]
    matches = matches or [i for i, name in enumerate(names) if folded(name) == folded(text)]
    if text and len(matches) > 1:
        raise Problem(ReadCause.AMBIGUOUS_COLUMN, column=excerpt(text))
    if text and matches:
        return matches[0]
    numbered = re.fullmatch(r"([xX]?)(\d{1,9})", text)
    if numbered and 1 <= int(numbered[2]) <= len(names) and not (numbered[1] and names[int(numbered[2]) - 1]):
        return int(numbered[2]) - 1
    raise unknown_column(table, text)


def unknown_column(table: Table, text: str) -> Problem:
    count = len(table.columns)
    known = ", ".join(table.mention(i) for i in range(min(count, 12))) + (", …" if count > 12 else "")
    return Problem(ReadCause.UNKNOWN_COLUMN, column=excerpt(text), known=known, count=count)
