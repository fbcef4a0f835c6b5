"""Which columns are the axes and which is the target: as the user says, or else guessed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from model.data.points import Task
from model.problem import Problem
from model.reading.causes import ReadCause
from model.reading.cells import excerpt
from model.reading.table import Table
from model.reading.target import guess_target, named_target
from model.reading.traits import (
    Fitness,
    fitness,
    holds_classes,
    is_named_row_number,
    is_row_number,
    says_nothing,
)


@dataclass(frozen=True)
class Choice:
    task: Task
    x: tuple[int, ...]  # two to classify and one to regress; with `pca`, all that go into the components
    y: int
    pca: bool = False
    guessed: bool = False  # other choices were possible, so the user should see this one


def choose(
    table: Table, x: Sequence[str] = (), y: str | None = None, task: Task | None = None, pca: bool = False
) -> Choice:
    """`x` and `y` are names, or numbers from 1. Whatever is not given is guessed."""
    axes = [_find(table, text) for text in x]
    if task is None and axes and not pca:
        task = "regress" if len(axes) == 1 else "classify"
    free = [i for i in range(len(table.columns)) if i not in axes]
    if not free:
        raise Problem(ReadCause.CLASSIFY_NEEDS_TWO if task == "classify" else ReadCause.REGRESS_NEEDS_ONE)
    target = guess_target(table, free, task, len(axes)) if y is None else _find(table, y)
    free = [i for i in free if i != target]

    if task is None:
        column = table.columns[target]
        room = len(axes) + sum(not is_named_row_number(table, i) for i in free) >= 2
        task = "classify" if (holds_classes(column) and room) or not column.numeric else "regress"
    if pca:
        added = [] if axes else component_columns(table, free)
    else:
        wanted = max(0, (2 if task == "classify" else 1) - len(axes))
        added = sorted(sorted(free, key=lambda i: fitness(table, i))[:wanted])

    choice = Choice(task, (*axes, *added), target, pca)
    check_choice(table, choice)
    rivals = any(i not in added and not says_nothing(table, i) for i in free)
    doubtful_axes = bool(added) and not pca and (rivals or _rests_on_row_number(table, task, added))
    doubtful_target = y is None and (rivals or not _is_evident_target(table, choice, added))
    return replace(choice, guessed=doubtful_axes or doubtful_target)


def component_columns(table: Table, free: list[int]) -> list[int]:
    """Those worth putting into principal components: numeric, and neither constant nor a row number."""
    return [i for i in free if fitness(table, i) <= Fitness.FEW_NUMBERS]


def check_choice(table: Table, choice: Choice) -> None:
    """Whether there are as many columns as the task needs, all different."""
    columns = (*choice.x, choice.y)
    for place, index in enumerate(columns):
        if not 0 <= index < len(table.columns):
            raise _unknown(table, str(index + 1))
        if index in columns[:place]:
            raise Problem(ReadCause.SAME_COLUMN, column=table.mention(index))
    if choice.pca:
        if len(choice.x) < 2:
            raise Problem(ReadCause.PCA_NEEDS_TWO)
    elif choice.task == "classify" and len(choice.x) != 2:
        raise Problem(ReadCause.CLASSIFY_NEEDS_TWO)
    elif choice.task == "regress" and len(choice.x) != 1:
        raise Problem(ReadCause.REGRESS_NEEDS_ONE)


def _rests_on_row_number(table: Table, task: Task, axes: list[int]) -> bool:
    """Under a name, in a short file or in regression, 1, 2, 3 may well be data."""
    suspect = task == "classify" and not table.has_header and len(table) >= 10
    return any((is_row_number if suspect else is_named_row_number)(table, i) for i in axes)


def _is_evident_target(table: Table, choice: Choice, guessed_axes: list[int]) -> bool:
    """It comes last, or is named as the target, or is the only column that holds classes."""
    if choice.y == named_target(table, [choice.y, *guessed_axes]):
        return True
    if choice.pca and choice.task == "regress":
        return False
    alone = choice.task == "classify" and not any(holds_classes(table.columns[i]) for i in guessed_axes)
    return alone or all(i < choice.y for i in guessed_axes)


def _find(table: Table, typed: str) -> int:
    text = " ".join(typed.split())
    names = [column.name for column in table.columns]
    matches = [i for i, name in enumerate(names) if name == text] or [
        i for i, name in enumerate(names) if name.casefold() == text.casefold()
    ]
    if text and len(matches) > 1:
        raise Problem(ReadCause.AMBIGUOUS_COLUMN, column=excerpt(text))
    if text and matches:
        return matches[0]
    numbered = re.fullmatch(r"(\d{1,9})" if table.has_header else r"[xX]?(\d{1,9})", text)
    if numbered and 1 <= int(numbered[1]) <= len(names):
        return int(numbered[1]) - 1
    raise _unknown(table, text)


def _unknown(table: Table, text: str) -> Problem:
    count = len(table.columns)
    known = ", ".join(table.mention(i) for i in range(min(count, 12))) + (", …" if count > 12 else "")
    return Problem(ReadCause.UNKNOWN_COLUMN, column=excerpt(text), known=known, count=count)
