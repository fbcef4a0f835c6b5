"""The map of cross-validated cost over degree and λ, its best model, and the verdict on any other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property

import numpy as np

from model.arrays import Floats, Ints
from model.experiment import Experiment
from model.settings import MAX_DEGREE, Settings
from model.training.job import Job, Pace
from model.validation.folds import Folds, Score
from model.views.baseline import guess_cost

DEGREES = tuple(range(1, MAX_DEGREE + 1))
LAMBDAS = (0.0, *(float(f"{digit}e{power}") for power in range(-4, 3) for digit in (1, 3)), 1000.0)

_UNBOUNDED = Score(np.nan, np.nan, np.nan, np.nan, np.nan, np.nan, bounded=False)

Cell = tuple[int, float]  # degree and λ


class Verdict(StrEnum):
    UNDERFIT = auto()
    ABOUT_RIGHT = auto()
    OVERFIT = auto()


@dataclass(frozen=True, eq=False)
class Sweep:
    degrees: tuple[int, ...]
    lambdas: tuple[float, ...]
    scores: dict[Cell, Score]  # the cells done so far
    folds: Ints  # of each training point
    guess_cost: float  # of a model that ignores the inputs
    classify: bool

    @property
    def progress(self) -> float:
        return len(self.scores) / (len(self.degrees) * len(self.lambdas))

    @cached_property
    def costs(self) -> Floats:
        """By degree, then λ. ∞ where some fold has no finite optimum, and NaN where not yet known."""
        costs = np.full((len(self.degrees), len(self.lambdas)), np.nan)
        for (degree, lam), score in self.scores.items():
            costs[self.degrees.index(degree), self.lambdas.index(lam)] = score.cost if score.bounded else np.inf
        return costs

    @cached_property
    def lowest(self) -> Score:
        return min((score for score in self.scores.values() if score.bounded), key=lambda score: score.cost)

    @cached_property
    def best(self) -> Cell:
        """The simplest model within one standard error of the lowest cost: least degree, then most λ."""
        limit = self.lowest.cost + max(self.lowest.error, 1e-12 * self.guess_cost)
        close = [cell for cell, score in self.scores.items() if score.bounded and score.cost <= limit]
        return min(close, key=lambda cell: (cell[0], -cell[1]))

    def verdict(self, degree: int, score: Score) -> Verdict:
        """The rule is stated in docs/maths.md."""
        lowest = self.lowest
        if not score.bounded:
            spread = np.sqrt(max(lowest.score * (1 - lowest.score), 0) / len(self.folds))
            as_good = self.classify and score.score >= lowest.score - max(spread, 0.01)
            return Verdict.ABOUT_RIGHT if as_good else Verdict.OVERFIT
        excess = score.cost - lowest.cost
        from_training = score.train_cost - lowest.train_cost
        underfits = from_training > (0 if degree < self.best[0] else excess / 2)
        underfits &= score.train_cost > self.scores[self.best].train_cost  # never while it out-fits the best
        # A flexible model's held-out cost is the noisier figure, so it takes more to condemn it.
        noise = lowest.error * (1 if underfits else 2)
        if underfits and not self.classify:
            # Among few points, some flexible curve passes near the left-out ones by luck.
            noise = max(noise, min(2 * score.error, 0.05 * self.guess_cost))
        if excess <= max(noise, 0.05 * lowest.cost, (0.015 if self.classify else 1e-4) * self.guess_cost):
            return Verdict.ABOUT_RIGHT
        return Verdict.UNDERFIT if underfits else Verdict.OVERFIT

    def examples(self) -> dict[Verdict, Cell]:
        """The best model, and the plainest underfit and overfit ones, where the map has any."""
        by_verdict: dict[Verdict, list[Cell]] = {verdict: [] for verdict in Verdict}
        for cell, score in self.scores.items():
            by_verdict[self.verdict(cell[0], score)].append(cell)
        under = min(by_verdict[Verdict.UNDERFIT], default=None)
        over = min(by_verdict[Verdict.OVERFIT], key=lambda cell: (cell[1], -cell[0]), default=None)
        cells = {Verdict.UNDERFIT: under, Verdict.ABOUT_RIGHT: self.best, Verdict.OVERFIT: over}
        return {verdict: cell for verdict, cell in cells.items() if cell is not None}


def what_is_validated(experiment: Experiment) -> Experiment:
    """Drops the settings that cannot move the optimum, so that changing them costs no new work."""
    now = experiment.settings
    kept = Settings(now.degree, now.lam, now.scaling, now.terms_off, holdout=now.holdout, threshold=now.threshold)
    return Experiment(experiment.points, kept)


def what_is_swept(experiment: Experiment) -> Experiment:
    return what_is_validated(experiment).with_settings(degree=1, lam=0.0, threshold=0.5)


def sweep(experiment: Experiment, degrees: Sequence[int] = DEGREES, lambdas: Sequence[float] = LAMBDAS) -> Job[Sweep]:
    folds, pace = Folds.of(experiment), Pace(first=0.5, then=0.1)
    classify = bool(folds.points.classes)
    result = Sweep(tuple(degrees), tuple(lambdas), {}, folds.fold, guess_cost(folds.points), classify)
    falling, separable = sorted(lambdas, reverse=True), False
    for degree in degrees:
        # Points that one degree separates, every higher one separates too: there is no optimum to look for.
        wanted = [lam for lam in falling if lam or not separable]
        scores = yield from folds.validate(replace(experiment.settings, degree=degree), wanted)
        column = {(degree, lam): score for lam, score in zip(falling, [*scores, _UNBOUNDED], strict=False)}
        separable = classify and not column[degree, falling[-1]].bounded
        result = replace(result, scores=result.scores | column)
        if degree == degrees[-1] or pace.due():
            yield result
