"""Points as a .logit file holds them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import msgspec
import numpy as np

from model.arrays import Flags, Floats, chunks
from model.data.points import MAX_CLASSES, MAX_INPUTS, MAX_POINTS, MAX_VALUE, Draw, Imported, Input, Points, Task
from model.data.samples import MAX_COUNT, MAX_NOISE, SAMPLES, draw_points

_BATCH_ROWS = 1000  # as Python objects, all the numbers of a large table would take gigabytes
_ROW = msgspec.json.Decoder(list[float])


@dataclass
class PointSet:
    task: Task
    classes: tuple[str, ...]
    inputs: tuple[Input, ...]
    target_name: str
    rows: list[msgspec.Raw]  # each holds the inputs, then the class or y, then the split key
    declared_order: bool = False
    draw: Draw | None = None
    imported: Imported | None = None
    edited: bool = False
    gaps: list[list[int]] | None = None  # for each input, the rows whose value is filled in


def stored(points: Points) -> PointSet:
    """Describes points for a file, without the rows, which `written_rows` gives."""
    origin = points.origin
    return PointSet(
        points.task,
        points.classes,
        points.inputs,
        points.target_name,
        [],
        points.declared_order,
        origin if isinstance(origin, Draw) else None,
        origin if isinstance(origin, Imported) else None,
        points.edited,
        None if points.gaps is None else [np.flatnonzero(column).tolist() for column in points.gaps.T],
    )


def written_rows(points: Points) -> Iterator[bytes]:
    """The pieces of a JSON list, with a line for each point."""
    yield b"["
    for some in chunks(len(points), _BATCH_ROWS):
        columns = (column[some] for column in (*points.x.T, points.target, points.split_keys))
        rows = list(zip(*(column.tolist() for column in columns), strict=True))
        yield b",\n      " * (some.start > 0) + msgspec.json.encode(rows)[1:-1].replace(b"],[", b"],\n      [")
    yield b"]"


def _read_rows(rows: list[msgspec.Raw], inputs: int) -> tuple[Floats, Floats, Floats]:
    """The inputs, the target and the split keys."""
    require(len(rows) <= MAX_POINTS, "rows")
    x = np.empty((len(rows), inputs))
    last = np.empty((2, len(rows)))
    for some in chunks(len(rows), _BATCH_ROWS):
        batch = [_ROW.decode(row) for row in rows[some]]
        require({*map(len, batch)} == {inputs + 2}, "rows")
        table = np.array(batch)
        require(bool((np.abs(table) <= MAX_VALUE).all()), "rows")
        x[some] = table[:, :-2]
        last[:, some] = table[:, -2:].T
    return x, last[0], last[1]


def restored(saved: PointSet) -> Points:
    classes = saved.classes
    inputs = saved.inputs
    require(2 <= len(set(classes)) == len(classes) <= MAX_CLASSES or saved.task == "regress", "classes")
    require(0 < len(inputs) <= MAX_INPUTS and all(each.levels for each in inputs if each.nominal), "inputs")
    x, target, split_keys = _read_rows(saved.rows, len(inputs))
    require(bool(((split_keys >= 0) & (split_keys <= 1)).all()), "rows")
    named = [(x[:, index], each.levels) for index, each in enumerate(inputs) if each.nominal]
    for values, names in named + [(target, classes)] * (saved.task == "classify"):
        require(bool(np.isin(values, np.arange(len(names))).all()), "rows")
    if saved.imported is not None:
        require(saved.imported.skipped >= 0 and len(saved.imported.explained) <= MAX_INPUTS, "imported")
    if (draw := saved.draw) is not None:
        known = draw.name in SAMPLES and SAMPLES[draw.name].task == saved.task
        require(known and 0 < draw.count <= MAX_COUNT and 0 <= draw.noise <= MAX_NOISE and draw.seed >= 0, "draw")
        require(len(draw_points(replace(draw, count=1)).inputs) == len(inputs), "draw")
    points = Points.create(
        saved.task,
        x,
        target,
        classes,
        inputs=inputs,
        target_name=saved.target_name,
        origin=draw or saved.imported,
        declared_order=saved.declared_order,
    )
    return replace(points, split_keys=split_keys, edited=saved.edited, gaps=_restored_gaps(saved))


def _restored_gaps(saved: PointSet) -> Flags | None:
    if saved.gaps is None:
        return None
    require(len(saved.gaps) == len(saved.inputs), "gaps")
    gaps = np.zeros((len(saved.rows), len(saved.inputs)), np.bool_)
    for index, rows in enumerate(saved.gaps):
        require(all(0 <= row < len(gaps) for row in rows), "gaps")
        gaps[rows, index] = True
    return gaps


def require(condition: bool, name: str) -> None:
    """Refuses a file unless the condition holds. `name` is the key that is at fault."""
    if not condition:
        raise ValueError(f"`{name}`")
