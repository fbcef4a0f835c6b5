"""An experiment is a value: the same one always gives the same run."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from model.arrays import Flags
from model.data.alignment import aligned, following
from model.data.gaps import filled
from model.data.points import Points, unnamed_inputs
from model.optimizers import OPTIMIZERS
from model.penalties import PENALTIES
from model.settings import Settings
from model.terms import highest_degree


@dataclass(frozen=True)
class Experiment:
    points: Points
    settings: Settings = field(default_factory=Settings)
    test: Points | None = None  # aligned to `points`: see `with_test`

    def __post_init__(self) -> None:
        for setting, table in (("optimizer", OPTIMIZERS), ("penalty", PENALTIES)):
            if (name := getattr(self.settings, setting)) not in table:
                raise ValueError(f"`{setting}`: {name!r}")
        if self.points.gaps is not None:  # what fills them depends on which points are trained on
            object.__setattr__(self, "points", _refilled(self.points, self.points, self.holdout))
            if self.test is not None:
                object.__setattr__(self, "test", _refilled(self.test, self.points, self.holdout))

    @property
    def holdout(self) -> float:
        """The share of the points that is not trained on. Test data takes their place."""
        return self.settings.holdout if self.test is None else 0.0

    @cached_property
    def held_out(self) -> Flags:
        return self.points.split_keys < self.holdout

    @property
    def softmax(self) -> bool:
        return self.settings.uses_softmax(self.points.present)

    @property
    def training(self) -> Points:
        return self.points.without(self.held_out)

    @property
    def unseen(self) -> Points | None:
        """What is scored at each iteration without being trained on: the test data, or the held-out points."""
        return self.points.without(~self.held_out) if self.held_out.any() else self.test

    def with_settings(self, **changes: Any) -> Experiment:
        settings = replace(self.settings, **changes)
        if "penalty" in changes and "optimizer" not in changes and not OPTIMIZERS[settings.optimizer].suits(settings):
            settings = replace(settings, optimizer=Settings.optimizer, alpha=None)
        reseeded = settings.seed != self.settings.seed
        return Experiment(self.points.reshuffled(settings.seed) if reseeded else self.points, settings, self.test)

    def with_default_training(self) -> Experiment:
        """The same model of the same training points, so that neither the way in which it is trained nor test data
        costs validation any new work."""
        model = replace(self.settings.model, holdout=self.holdout)
        return Experiment(self.points, Settings(**vars(model)))

    def with_points(self, points: Points) -> Experiment:
        """Takes the points after an edit to the current points."""
        return Experiment(points, self.settings, None if self.test is None else following(self.test, points))

    def with_test(self, test: Points | None) -> Experiment:
        """Takes test data, from points as they were read. None goes back to the held-out share."""
        return replace(self, test=None if test is None else aligned(test, self.points))

    def loaded_with(self, points: Points) -> Experiment:
        """Takes other data, and drops the test data. The settings stay, but for those that mean nothing there."""
        old = self.points
        settings = self.settings
        if points.task not in OPTIMIZERS[settings.optimizer].tasks and points.task != old.task:
            settings = replace(settings, optimizer=Settings.optimizer)
        if not same_columns(old, points):
            start = "ones" if settings.start == "typed" else settings.start
            settings = replace(settings, inputs_off=(), terms_off=(), penalised=None, typed=(), start=start)
            degree = min(settings.degree, highest_degree(points, settings))
            settings = replace(settings, degree=degree, threshold=Settings.threshold)
        if settings.by_hand and not (settings.typed and len(old.present) == len(points.present)):
            settings = replace(settings, by_hand=False, start="ones", typed=())
        return Experiment(points.reshuffled(settings.seed), settings)


@lru_cache(maxsize=8)  # points are compared by identity, so the same split must give the same object
def _refilled(points: Points, source: Points, holdout: float) -> Points:
    return filled(points, source, source.split_keys >= holdout)


def same_columns(old: Points, new: Points) -> bool:
    """Whether a term means the same in both. Beyond the two axes of the canvas, x1, x2, … are only positions."""
    by_position = len(new.inputs) > 2 and new.input_names == tuple(x.name for x in unnamed_inputs(len(new.inputs)))
    return (old.task, old.inputs) == (new.task, new.inputs) and (not by_position or old.origin == new.origin)
