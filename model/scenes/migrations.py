"""Turns the parts of files of versions 1 to 3 into those of today's format."""

from dataclasses import asdict, dataclass, replace
from typing import Any

import msgspec

from model.data.points import Draw, Imported, Input, Task
from model.scenes.point_sets import PointSet, require
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.scenes.view import Part
from model.settings import MAX_DEGREE, TypedTheta
from model.terms import Inputs, all_terms

Written = dict[str, Any]
_EXAMPLE = ("newton", 1001)  # the optimizer and the iteration limit that marked a pin of "Compare three"
_DERIVATION_LINES = {"classify": 7, "regress": 6}  # and one more with a penalty


@dataclass
class _PointSetVersion1:
    """Version 1 knew two inputs with a class, or one input with y, and stored each point's place on the canvas."""

    task: Task
    classes: tuple[str, ...]
    axis_names: tuple[str, str]
    target_name: str
    rows: list[tuple[float, float, int, float]]  # across, up, class, split key
    axis_levels: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    draw: Draw | None = None
    imported: Imported | None = None
    edited: bool = False


def point_set_from_version1(raw: msgspec.Raw) -> PointSet:
    """Converts the points. A text axis keeps its levels and is not nominal, since it was fitted as 0, 1, …"""
    old = msgspec.json.decode(raw, type=_PointSetVersion1)
    inputs = tuple(map(Input, old.axis_names, old.axis_levels))
    target_name = old.target_name
    rows: list[tuple[float, ...]] = [*old.rows]
    if old.task == "regress":
        inputs = inputs[:1]
        target_name = old.axis_names[1]
        rows = [(x, y, key) for x, y, _, key in old.rows]
    written = [msgspec.Raw(msgspec.json.encode(row)) for row in rows]
    return PointSet(old.task, old.classes, inputs, target_name, written, False, old.draw, old.imported, old.edited)


def scene_from_version1(old: Written, inputs: Inputs) -> Written:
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
    terms = all_terms(MAX_DEGREE, inputs)
    count = len(inputs)
    rest = row[len(terms) :]
    centring = []
    if len(rest) > 2 * count:
        row = rest[2 * count :]
        centring = [rest[:count], rest[count : 2 * count]]
    return TypedTheta(terms[: len(row)], row[: len(terms)], *centring)


def scene_from_version2(old: Written) -> Written:
    """Up to version 2 the canvas was always large. A scene named one open tab, and said if presenting showed it."""
    view = dict(msgspec.convert(old.get("view", {}), Written))
    tab = view.pop("tab", "fit")
    presented = view.pop("present_tab", False)
    # A picture without a title was made to be worked on, so the tab that its author had opened stays open.
    chosen = presented or (tab != "fit" and not old.get("title"))
    return old | {"view": view | {"beside": tab if chosen else "cost"}}


def steps_from_version3(scene: Scene, reveals: tuple[Part, ...], explored: bool) -> Scene:
    """Turns reveals into steps. A draft's explored scene stays at the reveal that it had reached.

    Up to version 3, the clicker went through the lines of an open derivation, and then through the parts to reveal.
    """
    require(len(set(reveals)) == len(reveals), "reveals")
    view = scene.view
    steps = []
    if view.maths == "derivation" and "maths" in (view.large, view.beside) and any(scene.words):
        last = _DERIVATION_LINES[scene.points.task] + (scene.settings.lam > 0)
        steps += [Step.of(view={"derived": line}) for line in range(max(view.derived, 1) + 1, last + 1)]
    steps += [Step() if part == "answer" else Step.revealing(part, scene.settings) for part in reveals]
    reached = next((index for index, part in enumerate(reveals) if part in view.hidden), len(reveals))
    hidden = tuple(part for part in view.hidden if part != "answer" or part not in reveals)
    scene = replace(scene.with_view(hidden=hidden), steps=tuple(steps))
    if not (explored and reached):
        return scene
    # What is on screen stays as it is, so there is only hiding to be undone.
    taken = steps[: len(steps) - len(reveals) + reached]
    return replace(scene, undo=tuple(Step(hide=step.show) for step in taken))
