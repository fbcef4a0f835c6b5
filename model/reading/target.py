"""Which column is to be predicted, when the user has not said."""

from model.data.points import Task
from model.reading.names import names_target
from model.reading.table import Table
from model.reading.traits import holds_classes, is_named_row_number, is_small, says_nothing


def guess_target(table: Table, free: list[int], task: Task | None, given_axes: int) -> int:
    """The likeliest of the `free` columns."""
    columns = table.columns
    if task is None and given_axes + sum(not is_named_row_number(table, i) for i in free) < 3:
        task = "regress"
    free = [i for i in free if columns[i].distinct and not is_named_row_number(table, i)] or free
    numeric = [i for i in free if columns[i].numeric] or free
    named = named_target(table, numeric if task == "regress" else free)
    if named is not None:
        return named
    if task != "regress" and (labels := _guess_labels(table, free, insist=task == "classify")) is not None:
        return labels
    varied = [i for i in numeric if not says_nothing(table, i)]
    return numeric[-1] if len(numeric) <= 2 or not varied else varied[-1]


def named_target(table: Table, free: list[int]) -> int | None:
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
