"""The numbers that a goal can set conditions on. Each is worked out by the code that puts it on screen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from math import inf, nan

import numpy as np

from model.challenges.attempts import attempted, unlocked_settings
from model.challenges.goal import Attempt, Goal
from model.data.samples import fresh_points, generating_draw
from model.experiment import Experiment
from model.fit import Fit
from model.jobs import last
from model.training.run import Run, overall
from model.training.setup import training_points
from model.training.train import train
from model.validation.folds import cross_validate
from model.views.by_hand import start_fit
from model.views.case import Prediction
from model.views.confusion import Confusion

ARRIVED = 0.01  # a run has arrived once its J stays within this share of the best
COUNTED = {"recall", "precision", "found", "missed", "false_alarms", "bill"}  # the measures of the confusion matrix


@dataclass(frozen=True)
class Submission:
    """An attempt at a goal. `start` is the experiment as its author prepared it."""

    goal: Goal
    start: Experiment
    attempt: Attempt

    @cached_property
    def experiment(self) -> Experiment:
        return attempted(self.goal, self.start, self.attempt)

    def matches(self, other: Attempt) -> bool:
        """Whether another attempt changes what is unlocked in the same way."""

        def changes(attempt: Attempt) -> object:
            settings = attempt.settings or self.start.settings
            values = [getattr(settings, name) for name in unlocked_settings(self.goal)]
            return values, attempt.count or len(self.start.points), attempt.added, attempt.case

        return changes(self.attempt) == changes(other)

    @cached_property
    def run(self) -> Run:
        return train(self.experiment)

    @property
    def fit(self) -> Fit:
        return self.run.final

    @property
    def costs(self) -> list[float]:
        costs: list[float] = overall(self.run.frames.cost).tolist()
        return costs

    @property
    def best_cost(self) -> float:
        optimum = self.run.optimum
        return float(overall(optimum.costs)) if optimum and optimum.proven else nan

    @cached_property
    def confusion(self) -> Confusion:
        """On the unseen points if there are any, since those are the ones that a decision is made for."""
        points = self.experiment.unseen or training_points(self.experiment)
        positive = points.labels == self.fit.positives[0] if self.fit.classes else np.zeros(len(points), bool)
        return Confusion.of(self.fit.scores(points.x)[0], positive, self.fit.threshold)


def _fresh_score(each: Submission) -> float:
    points = fresh_points(each.experiment.points, 1)
    return nan if points is None else each.fit.score(points)


def _excess(each: Submission) -> float:
    """How far J ends above the best, as a share of the best."""
    return max(each.costs[-1] / each.best_cost - 1, 0.0) if each.best_cost > 0 else nan


def _steps(each: Submission) -> float:
    """After how many steps the run has arrived."""
    away = [not cost <= (1 + ARRIVED) * each.best_cost for cost in each.costs]
    if away[-1]:
        return inf
    return len(away) - away[::-1].index(True) if any(away) else 0


def _prediction(each: Submission) -> float:
    return nan if each.attempt.case is None else float(Prediction.of(each.fit, each.attempt.case).h[0])


def _target(each: Submission) -> Fit | None:
    """The classifier to match: the goal's own, or else the optimum."""
    if not each.fit.binary:
        return None
    if each.goal.target:
        return start_fit(each.experiment.with_settings(start="typed", typed=each.goal.target))
    return each.run.optimum.fit if each.run.optimum else None


def _agreement(each: Submission) -> float:
    """The share of the points that the model decides as the target does."""
    x = each.experiment.points.x
    target = _target(each)
    return nan if target is None else float((each.fit.predict(x) == target.predict(x)).mean())


@np.errstate(all="ignore")
def _against_target(each: Submission) -> tuple[float, float]:
    """The angle in degrees between the model's weights and the target's, and the ratio of their lengths, without θ0."""
    if (target := _target(each)) is None:
        return nan, nan
    own, wanted = (fit.weights[0, 1:] for fit in (each.fit, target))
    own_length, wanted_length = np.linalg.norm([own, wanted], axis=1)
    cosine = np.clip(own @ wanted / (own_length * wanted_length), -1, 1)
    return np.degrees(np.arccos(cosine)), own_length / wanted_length


def _bill(each: Submission) -> float:
    miss, false_alarm = each.goal.prices
    return miss * each.confusion.false_negatives + false_alarm * each.confusion.false_positives


MEASURES: dict[str, Callable[[Submission], float]] = {
    "training": lambda each: each.run.frames.score[-1],
    "fresh": _fresh_score,
    "unseen": lambda each: each.run.frames.held_score[-1],
    "validated": lambda each: last(cross_validate(each.experiment.with_default_training())).score,
    "cost": lambda each: each.costs[-1],
    "best_cost": lambda each: each.best_cost,
    "likelihood": lambda each: np.exp(-each.run.rows * (each.run.frames.cost - each.run.frames.penalty)[-1, 0]),
    "excess": _excess,
    "steps": _steps,
    "rises": lambda each: (np.diff(each.costs) > 1e-9).sum(),
    "terms": lambda each: 1 + each.fit.theta[:, 1:].any(axis=0).sum(),
    "recall": lambda each: each.confusion.recall,
    "precision": lambda each: each.confusion.precision,
    "found": lambda each: each.confusion.true_positives,
    "missed": lambda each: each.confusion.false_negatives,
    "false_alarms": lambda each: each.confusion.false_positives,
    "bill": _bill,
    "prediction": _prediction,
    "agreement": _agreement,
    "turn": lambda each: _against_target(each)[0],
    "steepness": lambda each: _against_target(each)[1],
    "added": lambda each: len(each.experiment.points) - len(each.start.points),
    "count": lambda each: len(each.experiment.points),
    "degree": lambda each: each.experiment.settings.degree,
    "lam": lambda each: each.experiment.settings.lam,
    "alpha": lambda each: each.run.options.alpha,
    "automatic": lambda each: each.experiment.settings.alpha is None,
    "threshold": lambda each: each.experiment.settings.threshold,
    "guess": lambda each: nan if each.attempt.guess is None else each.attempt.guess,
}


def measurable(experiment: Experiment) -> list[str]:
    """The measures that mean something for these points."""
    points = experiment.points
    lacking = {"fresh"} if generating_draw(points) is None else set()
    lacking |= {"unseen"} if experiment.unseen is None else set()
    if len(points.present) != 2:
        lacking |= COUNTED | {"threshold", "agreement", "turn", "steepness", "likelihood"}
    return [name for name in MEASURES if name not in lacking]
