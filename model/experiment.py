"""An experiment is a value: the same one always gives the same run."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from model.arrays import Flags
from model.data.points import Points
from model.optimizers import OPTIMIZERS
from model.penalties import PENALTIES
from model.settings import Settings


@dataclass(frozen=True)
class Experiment:
    points: Points
    settings: Settings = field(default_factory=Settings)

    def __post_init__(self) -> None:
        for setting, table in (("optimizer", OPTIMIZERS), ("penalty", PENALTIES)):
            if (name := getattr(self.settings, setting)) not in table:
                raise ValueError(f"`{setting}`: {name!r}")

    @cached_property
    def held_out(self) -> Flags:
        return self.points.split_keys < self.settings.holdout

    def with_settings(self, **changes: Any) -> Experiment:
        settings = replace(self.settings, **changes)
        reseeded = settings.seed != self.settings.seed
        return Experiment(self.points.reshuffled(settings.seed) if reseeded else self.points, settings)

    def with_default_training(self) -> Experiment:
        """The same model of the same points, so that changing how it is trained costs validation no new work."""
        return Experiment(self.points, Settings(**vars(self.settings.model)))

    def with_points(self, points: Points) -> Experiment:
        """After an edit to the current points."""
        return Experiment(points, self.settings)

    def loaded_with(self, points: Points) -> Experiment:
        """With other data. The settings stay, but for those that mean nothing in the other task."""
        settings = self.settings
        if points.task != self.points.task:
            optimizer = (
                settings.optimizer if points.task in OPTIMIZERS[settings.optimizer].tasks else Settings.optimizer
            )
            start = "ones" if settings.start == "typed" else settings.start
            settings = replace(settings, terms_off=(), typed=(), start=start, optimizer=optimizer)
        return Experiment(points.reshuffled(settings.seed), settings)
