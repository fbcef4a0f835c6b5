"""Which columns are the inputs and which is the target: as the user says, or else guessed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from model.data.points import Task
from model.data.spellings import folded
from model.problem import Problem
from model.reading import guess
from model.reading.causes import ReadCause
from model.reading.cells import excerpt
from model.reading.table import Table
from model.reading.tally import Tally, TallyKind, fits_values, named_tallies, suspected_tally


@dataclass(frozen=True)
class Choice:
    task: Task
    x: tuple[int, ...]  # with `pca`, all that go into the components
    y: int
    nominal: tuple[int, ...] = ()  # those of x that are categories
    pca: bool = False
    tally: Tally | None = None
    positive: str | None = None  # which of two classes is class 1
    fill: bool = False  # a gap in an input does not cost its row
    guessed: bool = False  # other choices were possible, so the user should see this one
    doubts: tuple[Problem, ...] = field(default=(), compare=False)

    @property
    def columns(self) -> tuple[int, ...]:
        """All the columns that are used."""
        return (*self.x, self.y, self.tally.column) if self.tally else (*self.x, self.y)

    @property
    def target_holds_classes(self) -> bool:
        """Whether its cells name classes, and are neither amounts nor numbers of successes."""
        return self.task == "classify" and (self.tally is None or self.tally.kind == "count")


def choose(
    table: Table,
    x: Sequence[str] = (),
    y: str | None = None,
    task: Task | None = None,
    pca: bool = False,
    nominal: Sequence[str] = (),
    tally: tuple[TallyKind, str] | None = None,
    fill: bool = False,
) -> Choice:
    """Chooses the columns, which are given by name or by number from 1. Whatever is not given is guessed."""
    columns = table.columns
    inputs = [find_column(table, text) for text in x]
    categories = [find_column(table, text) for text in nominal]
    unfit = {i: why for i, why in guess.objections(table, fill).items() if i not in categories}
    given = Tally(tally[0], find_column(table, tally[1])) if tally else None
    # The first reading that the values bear out. The last one, a point for each row, always does.
    for counted in [given] if given or x or task == "regress" else [*named_tallies(table), None]:
        free = [i for i in range(len(columns)) if i not in inputs and not (counted and i == counted.column)]
        successes = counted is not None and counted.kind != "count"
        candidates = [i for i in free if i not in categories] or free or inputs
        wanted = "regress" if successes else task
        targets = guess.guess_targets(table, candidates, wanted, unfit) if y is None else [find_column(table, y)]
        target = targets[0]
        free = [i for i in free if i != target]
        usable = [i for i in free if i not in unfit and not (pca and guess.is_nominal(columns[i]))]
        if counted is None or (free and target != counted.column and fits_values(table, counted, target, usable)):
            break
    # With nothing else to go by, 1, 2, 3 must be data, and so must the labels of counted rows.
    spare = [i for i in free if unfit.get(i) is ReadCause.COUNTER or (counted and not columns[i].numeric)]
    categories += [i for i in spare if not columns[i].numeric]
    inputs = inputs or usable or spare[-1:]
    settled = "classify" if successes else task or ("classify" if target in categories else None)

    doubts = [Problem(ReadCause.OTHER_TARGET, column=table.mention(i)) for i in targets[1:2]]
    if not settled and not guess.task_is_evident(table, target):
        doubts.append(Problem(ReadCause.OTHER_TASK, column=table.mention(target)))
    if not (counted or (x and task)) and (suspect := suspected_tally(table, target, inputs)) is not None:
        doubts.append(Problem(ReadCause.MAY_BE_COUNTS, column=table.mention(suspect)))
    guessed = bool(doubts) or table.header_in_doubt or table.encoding_in_doubt or counted != given
    guessed |= not x and len(inputs) < len(free)
    kinds = () if pca else tuple(i for i in inputs if i in categories or guess.is_nominal(columns[i]))
    task = settled or guess.task_for(columns[target])
    return Choice(task, tuple(inputs), target, kinds, pca, counted, None, fill, guessed, tuple(doubts))


def find_column(table: Table, typed: str) -> int:
    text = " ".join(typed.split())
    names = [column.name for column in table.columns]
    matches = [i for i, name in enumerate(names) if name == text]
    matches = matches or [i for i, name in enumerate(names) if folded(name) == folded(text)]
    if text and len(matches) > 1:
        raise Problem(ReadCause.AMBIGUOUS_COLUMN, column=excerpt(text))
    if text and matches:
        return matches[0]
    numbered = re.fullmatch(r"([xX]?)(\d{1,9})", text)
    if numbered and 1 <= int(numbered[2]) <= len(names) and not (numbered[1] and names[int(numbered[2]) - 1]):
        return int(numbered[2]) - 1
    count = len(table.columns)
    known = ", ".join(table.mention(i) for i in range(min(count, 12))) + (", …" if count > 12 else "")
    raise Problem(ReadCause.UNKNOWN_COLUMN, column=excerpt(text), known=known, count=count)
