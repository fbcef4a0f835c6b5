"""The scenes between two steps, through which a change of a number is played."""

from dataclasses import replace
from typing import Any

from model.scenes.scene import Scene
from model.scenes.step import changes
from model.scenes.view import Mark
from model.settings import TypedTheta

_BY_FACTORS = ("lam", "alpha", "decay", "iterations", "batch_size")  # their sliders are logarithmic too
_SETTINGS = (*_BY_FACTORS, "degree", "threshold", "typed")
_WHOLE = ("degree", "iterations", "batch_size")
_VIEW = ("bounds", "case", "slice_at")
_NEAR_ZERO = 1e-3  # of the other end, where a change by factors begins or ends at 0


def blended(old: Scene, new: Scene, share: float) -> Scene:
    """`new`, with its numbers only a share of the way from `old`. Its new labels and its answer wait for them."""
    settings, view = numbers_between(old, new, share)
    scene = replace(new, experiment=new.experiment.with_settings(**settings))
    return scene.with_view(marks=while_moving(new.view.marks, old.view.marks), **view).hiding("answer")


def while_moving(marks: tuple[Mark, ...], staying: tuple[Mark, ...] = ()) -> tuple[Mark, ...]:
    """Keeps the marks to show during a change. Labels and spots speak of its end, so only highlighted rows stay."""
    shown = (mark for mark in marks if mark in staying or mark.row is not None)
    return tuple(mark if mark in staying else replace(mark, text="") for mark in shown)


def numbers_between(old: Scene, new: Scene, share: float) -> tuple[dict[str, Any], dict[str, Any]]:
    """The settings and the fields of the view that can change smoothly, and do change."""

    def between(one: object, other: object, names: tuple[str, ...]) -> dict[str, Any]:
        ends = {name: (getattr(one, name), value) for name, value in changes(one, other).items() if name in names}
        values = {name: _between(*pair, share, name in _BY_FACTORS) for name, pair in ends.items()}
        return {name: round(value) if name in _WHOLE else value for name, value in values.items() if value is not None}

    # A model that appears, or whose run is about to be played, has nothing to move from.
    trained = old.view.shows("outcome") and new.view.shows("outcome")
    same_picture = (old.view.bounds_of, old.view.canvas) == (new.view.bounds_of, new.view.canvas)
    return between(old.settings, new.settings, _SETTINGS * trained), between(old.view, new.view, _VIEW * same_picture)


def _between(old: Any, new: Any, share: float, by_factors: bool = False) -> Any:
    """The value that lies a share of the way between two, or None if there is nothing between them."""
    if isinstance(old, TypedTheta):
        alike = replace(old, weights=new.weights) == new
        return replace(new, weights=_between(old.weights, new.weights, share)) if alike else None
    if isinstance(old, tuple) and isinstance(new, tuple):
        values = tuple(_between(*pair, share) for pair in zip(old, new, strict=False))
        return values if len(old) == len(new) and None not in values else None
    if old is None or new is None:
        return None
    if by_factors:
        start = old or new * _NEAR_ZERO
        value = start ** (1 - share) * (new or old * _NEAR_ZERO) ** share
    else:
        value = old + share * (new - old)
    return min(max(value, min(old, new)), max(old, new))  # rounding must not leave a setting's range
