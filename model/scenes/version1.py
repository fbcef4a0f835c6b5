"""Turns the parts of a version 1 file into those of today's format.

Version 1 knew two inputs with a class, or one input with y, and stored each point as its place on the canvas.
"""

from dataclasses import asdict, dataclass
from typing import Any

import msgspec

from model.data.points import Draw, Imported, Input, Task
from model.scenes.point_sets import PointSet
from model.settings import MAX_DEGREE, TypedTheta
from model.terms import Inputs, all_terms

Written = dict[str, Any]
_EXAMPLE = ("newton", 1001)  # the optimizer and the iteration limit that marked a pin of "Compare three"


@dataclass
class _PointSetVersion1:
    task: Task
    classes: tuple[str, ...]
    axis_names: tuple[str, str]
    target_name: str
    rows: list[tuple[float, float, int, float]]  # across, up, class, split key
    axis_levels: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    draw: Draw | None = None
    imported: Imported | None = None
    edited: bool = False


def point_set(raw: msgspec.Raw) -> PointSet:
    """Converts the points. A text axis keeps its levels and is not nominal, since it was fitted as 0, 1, …"""
    old = msgspec.json.decode(raw, type=_PointSetVersion1)
    inputs, target_name = tuple(map(Input, old.axis_names, old.axis_levels)), old.target_name
    rows: list[tuple[float, ...]] = [*old.rows]
    if old.task == "regress":
        inputs = inputs[:1]
        target_name = old.axis_names[1]
        rows = [(x, y, key) for x, y, _, key in old.rows]
    written = [msgspec.Raw(msgspec.json.encode(row)) for row in rows]
    return PointSet(old.task, old.classes, inputs, target_name, written, False, old.draw, old.imported, old.edited)


def scene(old: Written, inputs: Inputs) -> Written:
    pins = [_settings(pin, inputs) for pin in msgspec.convert(old.get("pins", []), list[Written])]
    for pin in pins:
        if (pin.get("optimizer", "newton"), pin.get("iterations")) == _EXAMPLE:
            pin.update(iterations=None, example=True)
    return old | {"settings": _settings(msgspec.convert(old.get("settings", {}), Written), inputs), "pins": pins}


def _settings(old: Written, inputs: Inputs) -> Written:
    """A term had two powers even where there was one input."""
    terms_off = msgspec.convert(old.get("terms_off", []), list[tuple[int, int]])
    rows = msgspec.convert(old.get("typed", []), list[tuple[float, ...]])
    return old | {
        "terms_off": [term[: len(inputs)] for term in terms_off if not any(term[len(inputs) :])],
        "typed": [asdict(_typed(row, inputs)) for row in rows],
    }


def _typed(row: tuple[float, ...], inputs: Inputs) -> TypedTheta:
    """A row listed every term in order. After the highest degree's last term came the centred form, if it was needed:
    the centre, the spread and the weights."""
    terms, count = all_terms(MAX_DEGREE, inputs), len(inputs)
    rest, centring = row[len(terms) :], []
    if len(rest) > 2 * count:
        row, centring = rest[2 * count :], [rest[:count], rest[count : 2 * count]]
    return TypedTheta(terms[: len(row)], row[: len(terms)], *centring)
