"""The map of cross-validated cost over degree and λ, its best model, and the verdict on any other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from model.arrays import Floats, Ints
from model.data.points import MANY_POINTS
from model.experiment import Experiment
from model.jobs import Job, Throttle, reporting
from model.settings import Settings
from model.terms import highest_degree, term_count
from model.validation.folds import Folds, Score
from model.validation.verdict import Guess, Verdict, is_behind, judge

LAMBDAS = (0.0, *(float(f"{digit}e{power}") for power in range(-4, 3) for digit in (1, 3)), 1000.0)

_MOST_TERMS = 130  # work grows with their square: going on to 500 makes the map of a small table ten times slower
_MOST_WEIGHTS = 300  # of softmax, which solves for all its classes at once
_MOST_STEPS = 60  # a usual fit takes 3. The few that take hundreds would take most of the time, so they stay blank
_QUICK = 7e8  # rows × terms², summed over the degrees: a little more than 10,000 rows of two or three inputs
_LEVEL_DEGREES = 3  # once so many more degrees have added next to no skill, the rest seldom change a verdict
_LEVEL_SKILL = 0.01
_UNBOUNDED = Score(np.nan, np.nan, np.nan, np.nan, np.nan, np.nan, bounded=False)

Cell = tuple[int, float]  # degree and λ


@dataclass(frozen=True, eq=False)
class Sweep:
    degrees: tuple[int, ...]
    lambdas: tuple[float, ...]
    scores: dict[Cell, Score]  # the cells done so far
    folds: Ints  # of each training point
    guess: Guess
    under_way: float = 0.0  # the share of the next degree that is done

    @property
    def progress(self) -> float:
        return (len(self.scores) / len(self.lambdas) + self.under_way) / len(self.degrees)

    @cached_property
    def costs(self) -> Floats:
        """By degree, then λ. ∞ where some fold has no finite optimum, and NaN where not yet known."""
        costs = np.full((len(self.degrees), len(self.lambdas)), np.nan)
        for (degree, lam), score in self.scores.items():
            costs[self.degrees.index(degree), self.lambdas.index(lam)] = score.cost if score.bounded else np.inf
        return costs

    @cached_property
    def lowest(self) -> Score:
        return min(self._candidates.values(), key=lambda score: score.cost)

    @cached_property
    def _candidates(self) -> dict[Cell, Score]:
        """The models with a finite optimum. If unpenalised terms separate the points there is none, and any will do."""
        bounded = {cell: score for cell, score in self.scores.items() if score.bounded}
        return bounded or {cell: score for cell, score in self.scores.items() if not np.isnan(score.cost)}

    @cached_property
    def best(self) -> Cell:
        """The simplest model within one standard error of the lowest cost: least degree, then most λ. It is never
        one that the verdict would find fault with."""
        good = {cell: each for cell, each in self._candidates.items() if not is_behind(each, self.rival, self.guess)}
        limit = max(self.lowest.cost + self.lowest.error, min(each.cost for each in good.values()))
        close = [cell for cell, score in good.items() if score.cost <= limit + 1e-12 * self.guess.cost]
        return min(close, key=lambda cell: (cell[0], -cell[1]))

    @cached_property
    def rival(self) -> Score:
        return max(self._candidates.values(), key=lambda score: score.skill)

    @cached_property
    def can_judge(self) -> bool:
        """Whether the map is finished, or has found a pattern and has stopped improving. The highest degrees take most
        of the time, so a verdict need not wait for them."""
        if self.progress == 1:
            return True
        skills = np.full(len(self.scores) // len(self.lambdas), -np.inf)  # the highest up to each degree
        for (degree, _), score in self._candidates.items():
            later = skills[self.degrees.index(degree) :]
            np.fmax(later, score.skill, out=later)
        before = skills[:-_LEVEL_DEGREES]
        after = skills[_LEVEL_DEGREES:]
        return bool(((after < before + _LEVEL_SKILL) & (after > self.guess.lucky_skill)).any())

    def verdict(self, score: Score) -> Verdict:
        return judge(score, self.rival, self.guess)

    def better(self, settings: Settings, score: Score) -> Cell | None:
        """What to try in place of a model that underfits or overfits: the lowest degree that closes nine tenths of
        its gap to the rival, with the same λ if that does too."""
        if self.verdict(score) not in (Verdict.UNDERFIT, Verdict.OVERFIT):
            return None
        least = self.rival.skill - float(np.clip(0.1 * (self.rival.skill - score.skill), 0, 0.05))
        good = {
            cell: each.skill
            for cell, each in self._candidates.items()
            if each.skill >= least and not is_behind(each, self.rival, self.guess)
        }
        return min(good, key=lambda cell: (cell[0], cell[1] != settings.lam, -good[cell]))


def mapped_degrees(experiment: Experiment) -> tuple[int, ...]:
    """The degrees that are quick to validate, which for one or two inputs is all, and any up to the model's own."""
    own = min(experiment.settings.degree, highest_degree(experiment.points, experiment.settings))
    return tuple(range(1, max(own, _last_quick_degree(experiment)) + 1))


@lru_cache(maxsize=1)  # it is asked in every frame
def is_quick(experiment: Experiment) -> bool:
    """Whether a classifier's map takes a few seconds at most, so that nobody has to ask for it."""
    points = experiment.points
    terms = (term_count(degree, points.inputs, experiment.settings.inputs_off) for degree in mapped_degrees(experiment))
    return len(points) * sum((count + 20) ** 2 for count in terms) * _coupled(experiment) <= _QUICK


def _coupled(experiment: Experiment) -> int:
    """How many rows of θ are solved together."""
    return len(experiment.points.present) if experiment.softmax else 1


def _last_quick_degree(experiment: Experiment) -> int:
    points = experiment.points
    settings = experiment.settings
    most = min(_MOST_TERMS, _MOST_WEIGHTS // _coupled(experiment))
    always = 2 if len(points) <= MANY_POINTS else 1
    return max(
        degree
        for degree in range(1, highest_degree(points, settings) + 1)
        if degree <= always or term_count(degree, points.inputs, settings.inputs_off) <= most
    )


def at_any_degree(experiment: Experiment) -> Experiment:
    """The same for every degree that has the same `mapped_degrees`, so that moving among them costs no new work."""
    quick = experiment.settings.degree <= _last_quick_degree(experiment)
    return experiment.with_settings(degree=1) if quick else experiment


def what_is_swept(experiment: Experiment) -> Experiment:
    return at_any_degree(experiment.with_default_training()).with_settings(lam=0.0, threshold=0.5)


def sweep(experiment: Experiment, degrees: Sequence[int] = (), lambdas: Sequence[float] = LAMBDAS) -> Job[Sweep]:
    folds = replace(Folds.of(experiment), most_steps=_MOST_STEPS)
    throttle = Throttle(first=0.3, then=0.1)
    settings = experiment.settings
    degrees = degrees or mapped_degrees(experiment)
    result = Sweep(tuple(degrees), tuple(lambdas), {}, folds.fold, Guess.of(folds, experiment.softmax))
    falling = wanted = sorted(lambdas, reverse=True)

    def progress() -> Sweep | None:
        return replace(result, under_way=folds.progress) if throttle.due() else None

    for degree in degrees:
        scores = []
        if wanted:
            scores = yield from reporting(folds.validate(replace(settings, degree=degree), wanted), progress)
        column = {(degree, lam): _UNBOUNDED for lam in falling}
        column |= {(degree, lam): score for lam, score in zip(wanted, scores, strict=True)}
        # Points that one degree separates, every higher one separates too: there is no optimum to look for.
        if result.guess.counts and not column[degree, falling[-1]].bounded:
            some_finite = any(score.bounded for score in scores)
            wanted = [lam for lam in wanted if lam and (some_finite or settings.penalised is None)]
        result = replace(result, scores=result.scores | column)
    yield result
