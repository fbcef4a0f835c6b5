"""From a file or pasted text to points, in one step that a worker can take."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from model.data.points import Points, Task
from model.problem import Problem

if TYPE_CHECKING:
    from model.reading import Choice, Preview


@dataclass(frozen=True)
class Source:
    """Where a table is, and which of its columns to use. Whatever is not said is guessed."""

    table: Path | str  # a file, or the text itself
    x: tuple[str, ...] = ()
    y: str | None = None
    task: Task | None = None
    pca: bool = False
    choice: Choice | None = None  # settles all four


@dataclass(frozen=True)
class Loaded:
    source: Source
    preview: Preview
    choice: Choice | None
    points: Points | Problem  # a problem here is with the columns: another choice may work


def load_points(source: Source) -> Loaded:
    # Not needed for the first paint.
    from model.reading import choose, parse_table, read_table, to_points
    from model.reading.choice import component_columns

    table = read_table(source.table) if isinstance(source.table, Path) else parse_table(source.table)
    choice = source.choice
    try:
        if choice is None:
            choice = choose(table, source.x, source.y, source.task, source.pca)
        elif choice.pca and not choice.x:
            columns = component_columns(table, [i for i in range(len(table.columns)) if i != choice.y])
            choice = replace(choice, x=tuple(columns))
        return Loaded(source, table.preview(), choice, to_points(table, choice))
    except Problem as problem:
        return Loaded(source, table.preview(), choice, problem)
