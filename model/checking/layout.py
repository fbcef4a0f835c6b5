"""What the numbers in a user's rows may mean: how their program scaled the terms, their units, and where θ0 is."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import get_args

import numpy as np

from model.arrays import Floats
from model.experiment import Experiment
from model.problem import Problem
from model.settings import RunScaling, UserRun
from model.training.setup import PreparedExperiment

# Whether a program with this scaling may save its scaled weights, or convert them back. Any other saves them scaled.
_SAVES_SCALED = {"none": [False], "standard": [False, True], "sample": [False, True]}


@dataclass(frozen=True, eq=False)
class Layout:
    """One way to read a run."""

    user_run: UserRun
    prepared: PreparedExperiment  # under the run's scaling
    saved: Floats  # (t, k, n)
    rounding: Floats  # of each saved number
    precision: float  # the relative error of their arithmetic

    @property
    def steps(self) -> int:
        return len(self.saved) - 1

    @cached_property
    @np.errstate(all="ignore")
    def _conversions(self) -> tuple[Floats, Floats]:
        """The matrices that turn their rows into θ, and θ into their rows."""
        features = self.prepared.features
        unit = np.eye(len(features.terms))
        order = np.roll(unit, int(self.user_run.intercept_last), axis=1)
        if self.user_run.scaled:
            return order, order.T
        return order @ features.from_data_units(unit), features.to_data_units(unit) @ order.T

    @np.errstate(all="ignore")
    def theta(self, rows: slice) -> tuple[Floats, Floats]:
        """θ of some rows, and how far it may be from what their program computed."""
        to_theta, to_rows = self._conversions
        theta = self.saved[rows] @ to_theta
        return theta, (self.rounding[rows] + self.precision * np.abs(theta) @ np.abs(to_rows)) @ np.abs(to_theta)

    @np.errstate(all="ignore")
    def in_both_units(self, moves: Floats, doubts: Floats) -> tuple[Floats, Floats, Floats, Floats]:
        """The first rows and their rounding, and moves of θ with their doubts. Each is in the units of the rows, with
        θ0 first, and then as θ: some slips stand out only in one of them."""
        rows = slice(len(moves) + 1)
        theta, rounding = self.theta(rows)
        first = int(self.user_run.intercept_last)
        to_rows = np.roll(self._conversions[1], first, axis=1)
        saved, own = (np.roll(each[rows], first, axis=-1) for each in (self.saved, self.rounding))
        own = own + self.precision * np.abs(theta) @ np.abs(to_rows)
        both = np.hstack([to_rows, np.eye(len(to_rows))])
        return np.dstack([saved, theta]), np.dstack([own, rounding]), moves @ both, doubts @ np.abs(both)


def layouts(user_run: UserRun, saved: Floats, experiment: Experiment) -> Iterator[Layout]:
    """Yields every way to read the run, and the app's own first."""
    rounding = _uncertainty(saved)
    for scaling in dict.fromkeys((experiment.settings.scaling, *get_args(RunScaling))):
        with suppress(Problem):  # such as raw terms that overflow
            prepared = scaled_by(scaling, experiment)
            for intercept_last, scaled in product((False, True), _SAVES_SCALED.get(scaling, [True])):
                read = replace(user_run, scaling=scaling, scaled=scaled, intercept_last=intercept_last)
                yield Layout(read, prepared, saved, *rounding)


@np.errstate(all="ignore")
def scaled_by(scaling: RunScaling, experiment: Experiment) -> PreparedExperiment:
    """The experiment with the terms that such a program trains on."""
    own = scaling if scaling in ("standard", "none") else "standard" if scaling == "inputs" else "none"
    prepared = PreparedExperiment.of(experiment.with_settings(scaling=own))
    if scaling == own:
        return prepared
    features = prepared.features
    X = prepared.objective.X
    shift, unit = {
        "sample": (X.mean(axis=0), X.std(axis=0) * np.sqrt(len(X) / max(len(X) - 1, 1))),
        "terms": (X.mean(axis=0), X.std(axis=0)),
        "inputs": (-features.mean / features.deviation, 1 / features.deviation),
        "min_max": (X.min(axis=0), np.ptp(X, axis=0)),
        "mean_range": (X.mean(axis=0), np.ptp(X, axis=0)),
        "maximum": (np.zeros(X.shape[1]), np.abs(X).max(axis=0)),
    }[scaling]
    shift[0] = 0
    unit[unit == 0] = 1
    features = replace(features, mean=features.mean + shift * features.deviation, deviation=features.deviation * unit)
    return replace(prepared, objective=replace(prepared.objective, X=(X - shift) / unit, features=features))


@np.errstate(all="ignore")
def _uncertainty(rows: Floats) -> tuple[Floats, float]:
    """How far each number may be from the one that was computed, and the relative error of the arithmetic.

    A table is written with so many significant digits, or so many decimals. Its longest numbers show how many.
    """
    distinct = np.unique(rows[rows != 0])
    sample = distinct[:: len(distinct) // 2000 + 1]
    texts = [np.format_float_scientific(abs(value), trim="-").replace(".", "").split("e") for value in sample]
    least = 6 if len(distinct) < 12 else 1  # a few short numbers may well be exact
    digits = max([least, *(len(figures) for figures, _ in texts)])
    decimals = max([least, *(len(figures) - 1 - int(exponent) for figures, exponent in texts)])
    last_digit = np.maximum(10.0 ** (np.floor(np.log10(np.abs(rows))) + 1 - digits), 10.0**-decimals)
    # PyTorch computes in single precision, and such numbers print with eight or nine digits.
    single = digits in (8, 9) or (digits > 9 and (sample == sample.astype(np.float32)).all())
    return last_digit / 2, 1e-6 if single else 1e-12
