"""Which columns are the axes and which is the target: as the user says, or else guessed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from model.data.points import Task
from model.problem import Problem
from model.reading.causes import ReadCause
from model.reading.cells import excerpt
from model.reading.names import names_target
from model.reading.table import Table
from model.reading.traits import (
    feature_rank,
    holds_classes,
    is_named_row_number,
    is_row_number,
    is_small,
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
    target = _guess_target(table, free, task) if y is None else _find(table, y)
    free = [i for i in free if i != target]

    if task is None:
        column = table.columns[target]
        room = len(axes) + sum(not is_named_row_number(table, i) for i in free) >= 2
        task = "classify" if (holds_classes(column) and room) or not column.numeric else "regress"
    if pca:
        added = [] if axes else [i for i in free if table.columns[i].numeric and feature_rank(table, i) < 2]
    else:
        wanted = max(0, (2 if task == "classify" else 1) - len(axes))
        added = sorted(sorted(free, key=lambda i: feature_rank(table, i))[:wanted])

    rivals = [i for i in free if i not in added and not says_nothing(table, i)]
    if y is None:
        sure = (not rivals or (pca and names_target(table.columns[target].heading))) and (
            target > max(axes + added, default=0)
            or target == _named_target(table, [target, *free])
            or (task == "classify" and not any(holds_classes(table.columns[i]) for i in added))
            or bool(axes)
        )
    else:
        sure = pca or not (added and rivals)
    # In a short file, 0, 1, 2, 3 is as likely to be typed data as a row number.
    forced = task == "classify" and any(
        is_named_row_number(table, i)
        or (not table.has_header and len(table) >= 10 and is_row_number(table, i))
        for i in added
    )
    choice = Choice(task, (*axes, *added), target, pca, guessed=forced or not sure)
    check_choice(table, choice)
    return choice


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


def _guess_target(table: Table, free: list[int], task: Task | None) -> int:
    columns = table.columns
    if task is None and sum(not is_named_row_number(table, i) for i in free) < 3:
        task = "regress"
    free = [i for i in free if columns[i].distinct and not is_named_row_number(table, i)] or free
    numeric = [i for i in free if columns[i].numeric] or free
    named = _named_target(table, numeric if task == "regress" else free)
    if named is not None:
        return named
    if task != "regress" and (labels := _guess_labels(table, free, insist=task == "classify")) is not None:
        return labels
    varied = [i for i in numeric if not says_nothing(table, i)]
    return numeric[-1] if len(numeric) <= 2 or not varied else varied[-1]


def _named_target(table: Table, free: list[int]) -> int | None:
    columns = table.columns
    for is_target in (lambda i: columns[i].role == "class", lambda i: names_target(columns[i].heading)):
        if found := list(filter(is_target, free)):
            return max(found)
    by_name = {column.heading.casefold(): i for i, column in enumerate(columns)}
    # Beside x and a column of classes, y is an axis.
    others = (i for i in free if i not in (by_name.get("x"), by_name.get("y")))
    if "x" in by_name and any(holds_classes(columns[i]) and not says_nothing(table, i) for i in others):
        return None
    return by_name["y"] if by_name.get("y") in free else None


def _guess_labels(table: Table, free: list[int], insist: bool) -> int | None:
    columns = table.columns
    first, last = free[0], free[-1]
    if len(free) <= 3 and holds_classes(columns[last]):
        return last  # even if there is just one class
    fit = [i for i in free if holds_classes(columns[i]) and not says_nothing(table, i)]
    if not insist:  # words that never come back name the rows
        fit = [i for i in fit if columns[i].distinct < len(table)]
    likely = [
        *(i for i in fit if i == last and is_small(columns[i])),
        *(i for i in fit if not columns[i].numeric),
        *(i for i in reversed(fit) if insist or i in (first, last)),
    ]
    return likely[0] if likely else last if insist else None
