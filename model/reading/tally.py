"""Tables in which a row stands for several points."""

import math
import re
from dataclasses import dataclass
from typing import Literal

from model.reading.guess import holds_classes
from model.reading.table import Column, Table

# What the column holds. With "trials" and "failures", the target holds the successes.
TallyKind = Literal["count", "trials", "failures"]

_NAMES: dict[TallyKind, str] = {
    "trials": r"n|(n.?)?(trials|total)|tries|tried|attempts|tested|exposed|总数",
    "failures": r"no|fail(ed|ures?)?|alive|n?controls",
    "count": r"freq(uency)?|counts?|n|频数|人数",
}
_FEW_ROWS = 30  # in a longer table, one column that never exceeds another is no sign of trials


@dataclass(frozen=True)
class Tally:
    kind: TallyKind
    column: int


def named_tallies(table: Table) -> list[Tally]:
    """The columns whose names say that they hold counts."""
    names = {index: column.heading.lower() for index, column in enumerate(table.columns) if not column.role}
    named = (Tally(kind, index) for kind in _NAMES for index in names if re.fullmatch(_NAMES[kind], names[index]))
    return [tally for tally in named if _holds_counts(table.columns[tally.column])]


def fits_values(table: Table, tally: Tally, target: int, inputs: list[int]) -> bool:
    """Whether the values agree with reading this column as counts, trials or failures."""
    counts = table.columns[tally.column]
    outcome = table.columns[target]
    if not _holds_counts(counts):
        return False
    if tally.kind == "count":  # one row for each combination of the other columns
        others = [table.columns[index] for index in (*inputs, target) if index != tally.column]
        grid = 4 <= len(table) <= math.prod(column.distinct for column in others) <= 2 * len(table)
        if not (grid and len(others) > 1 and holds_classes(outcome)):
            return False
        return len(set(zip(*(column.cells for column in others), strict=True))) == len(table)  # slow, so it is last
    if len(table.columns) < 3 or not _holds_counts(outcome):
        return False
    if tally.kind == "failures":
        return tally.column > 0 and abs(tally.column - target) == 1
    return not (outcome.values > counts.values).any()


def suspected_tally(table: Table, target: int, inputs: list[int]) -> int | None:
    """An input that may hold counts, by its name or by its values."""
    named = [each.column for each in named_tallies(table) if each.kind == "count" and each.column in inputs]
    kinds: list[TallyKind] = ["count", "trials"] if len(table) <= _FEW_ROWS and len(inputs) <= 4 else ["count"]
    undeclared = [index for index in inputs if not table.columns[index].role]
    shaped = (i for i in undeclared for kind in kinds if fits_values(table, Tally(kind, i), target, inputs))
    return named[0] if named and holds_classes(table.columns[target]) else next(shaped, None)


def _holds_counts(column: Column) -> bool:
    return column.numeric and column.whole and column.numbers.min() >= 0 and column.numbers.max() > 2
