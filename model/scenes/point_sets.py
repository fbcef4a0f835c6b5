"""Points as a .logit file holds them."""

from dataclasses import dataclass, replace

import numpy as np

from model.data.points import MAX_CLASSES, MAX_INPUTS, MAX_POINTS, MAX_VALUE, Draw, Imported, Input, Points, Task
from model.data.samples import MAX_COUNT, MAX_NOISE, SAMPLES, draw_points


@dataclass
class PointSet:
    task: Task
    classes: tuple[str, ...]
    inputs: tuple[Input, ...]
    target_name: str
    rows: list[tuple[float, ...]]  # the inputs, then the class or y, then the split key
    declared_order: bool = False
    draw: Draw | None = None
    imported: Imported | None = None
    edited: bool = False


def stored(points: Points) -> PointSet:
    rows = list(zip(*points.x.T.tolist(), points.target.tolist(), points.split_keys.tolist(), strict=True))
    origin = points.origin
    return PointSet(
        points.task,
        points.classes,
        points.inputs,
        points.target_name,
        rows,
        points.declared_order,
        origin if isinstance(origin, Draw) else None,
        origin if isinstance(origin, Imported) else None,
        points.edited,
    )


def restored(saved: PointSet) -> Points:
    classes, inputs = saved.classes, saved.inputs
    require(2 <= len(set(classes)) == len(classes) <= MAX_CLASSES or saved.task == "regress", "classes")
    require(0 < len(inputs) <= MAX_INPUTS and all(each.levels for each in inputs if each.nominal), "inputs")
    require(len(saved.rows) <= MAX_POINTS and {*map(len, saved.rows)} <= {len(inputs) + 2}, "rows")
    table = np.array(saved.rows, dtype=np.float64).reshape(-1, len(inputs) + 2)
    x, target, split_keys = table[:, :-2].copy(), table[:, -2], table[:, -1].copy()
    require(bool((np.abs(table) <= MAX_VALUE).all() and ((split_keys >= 0) & (split_keys <= 1)).all()), "rows")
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
    return replace(points, split_keys=split_keys, edited=saved.edited)


def require(condition: bool, name: str) -> None:
    """`name` is the key of the file that is at fault."""
    if not condition:
        raise ValueError(f"`{name}`")
