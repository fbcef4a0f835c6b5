"""A step of a scene, which is what one press of the clicker changes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from model.scenes.view import OF_THE_POINTS, Part
from model.settings import Settings

Changes = tuple[tuple[str, Any], ...]  # names of fields, in order, each with its new value

# The settings that mean nothing for other columns.
_OF_THE_COLUMNS = ("inputs_off", "terms_off", "penalised", "typed", "start", "by_hand")


@dataclass(frozen=True)
class Step:
    """What one press of the clicker changes. All that it does not name stays as it is."""

    says: str = ""  # a sentence that stands in the caption's place from this step on
    show: tuple[Part, ...] = ()
    hide: tuple[Part, ...] = ()
    settings: Changes = ()
    view: Changes = ()  # any field but `hidden`
    pins: tuple[Settings, ...] | None = None

    @staticmethod
    def of(settings: Mapping[str, Any] | None = None, view: Mapping[str, Any] | None = None, **rest: Any) -> Step:
        return Step(settings=tuple(sorted((settings or {}).items())), view=tuple(sorted((view or {}).items())), **rest)

    @staticmethod
    def revealing(part: Part, settings: Settings) -> Step:
        """A θ that is set by hand has no run to reveal until it is handed over to the optimizer."""
        if part == "outcome" and settings.by_hand:
            return Step.of({"by_hand": False, "iterations": settings.iterations or None}, show=(part,))
        return Step(show=(part,))

    def for_other_data(self, same_columns: bool) -> Step:
        return replace(
            self,
            settings=tuple(each for each in self.settings if same_columns or each[0] not in _OF_THE_COLUMNS),
            view=tuple(each for each in self.view if each[0] not in OF_THE_POINTS),
            pins=self.pins if same_columns else None,
        )


def changes(old: object, new: object) -> dict[str, Any]:
    """The fields in which two settings, or two views, differ, with their values in `new`."""
    return {name: value for name, value in vars(new).items() if value != getattr(old, name)}


def values_in(source: object, named: Changes) -> dict[str, Any]:
    """The values that settings, or a view, have for the fields that a step changes."""
    return {name: getattr(source, name) for name, _ in named}
