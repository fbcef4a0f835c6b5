"""What a scene keeps when other columns of the same table are chosen. Columns are matched by name."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from model.data.points import Points
from model.experiment import Experiment
from model.scenes.scene import Scene
from model.settings import Settings, Term, TypedTheta
from model.terms import highest_degree
from model.views.directions import typical_row
from model.views.projection import is_wide

_Value = TypeVar("_Value")


def carried_over(before: Scene, after: Scene) -> Scene:
    """Gives `after`, which has just been loaded with the new columns, what was set in `before`."""
    columns = _ColumnMatch(before.points, after.points)
    view = before.view
    pins = tuple(dict.fromkeys(map(columns.settings, before.pins)))
    scene = replace(after, experiment=replace(after.experiment, settings=columns.settings(before.settings)), pins=pins)
    if not columns.places:
        return scene
    scene = scene.with_view(
        canvas="slice" if view.canvas == "slice" and is_wide(after.points) else after.view.canvas,
        slice_inputs=columns.indices(view.slice_inputs),
        slice_at=view.slice_at and columns.row(view.slice_at),
    )
    return scene.with_case(columns.row(view.case)) if view.case else scene


class _ColumnMatch:
    def __init__(self, old: Points, new: Points) -> None:
        self.old = old
        self.new = new
        was = old.input_names
        now = new.input_names
        # The new place of each input that stays. A name that repeats says nothing, unless no name has changed.
        self.places = {
            index: index if was == now else now.index(name)
            for index, name in enumerate(was)
            if was == now or was.count(name) == now.count(name) == 1
        }
        # Where the kind or the levels have changed, a term would mean something else.
        self.unchanged = {index: to for index, to in self.places.items() if old.inputs[index] == new.inputs[to]}

    def indices(self, indices: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(self.places[index] for index in indices if index in self.places)

    def row(self, values: tuple[float, ...]) -> tuple[float, ...]:
        """Carries a row of values over. A new input gets a typical value."""
        row = list(typical_row(self.new))
        for index, to in self.places.items():
            was = self.old.inputs[index].levels
            now = self.new.inputs[to].levels
            if not was and not now:
                row[to] = values[index]
            elif was and (level := was[round(values[index])]) in now:
                row[to] = float(now.index(level))
        return tuple(row)

    def settings(self, before: Settings) -> Settings:
        old = self.old
        new = self.new
        off = tuple(sorted(self.indices(before.inputs_off)))
        penalised = tuple(sorted(self._moved(term, 0) for term in before.penalised or () if self._stays(term)))
        settings = replace(
            Experiment(old, before).loaded_with(new).settings,
            inputs_off=off if len(off) < len(new.inputs) else (),
            terms_off=tuple(sorted(self._moved(term, 0) for term in before.terms_off if self._stays(term))),
            penalised=penalised or (() if before.penalised == () else None),
        )
        if old.inputs != new.inputs:
            settings = replace(settings, degree=min(before.degree, highest_degree(new, settings)))
        if (old.target_name, old.classes) == (new.target_name, new.classes) and self.unchanged:
            settings = replace(settings, start=before.start, typed=tuple(map(self._typed, before.typed)))
        return settings

    def _typed(self, typed: TypedTheta) -> TypedTheta:
        kept = [pair for pair in zip(typed.terms, typed.weights, strict=True) if self._stays(pair[0])]
        return TypedTheta(
            tuple(self._moved(term, 0) for term, _ in kept),
            tuple(weight for _, weight in kept),
            typed.centre and self._moved(typed.centre, 0.0),
            typed.spread and self._moved(typed.spread, 1.0),
        )

    def _stays(self, term: Term) -> bool:
        return all(index in self.unchanged for index, value in enumerate(term) if value)

    def _moved(self, values: Sequence[_Value], otherwise: _Value) -> tuple[_Value, ...]:
        known = {to: values[index] for index, to in self.unchanged.items()}
        return tuple(known.get(index, otherwise) for index in range(len(self.new.inputs)))
