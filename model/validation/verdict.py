"""Whether a model underfits or overfits. docs/verdict.md states the rule, and how often it is right."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache

import numpy as np

from model.data.points import Points
from model.training.run import Run, overall
from model.validation.folds import Folds, Score

_RARE = 4  # a class is rare if the largest has this many times its points


class Verdict(StrEnum):
    UNDERFIT = auto()
    ABOUT_RIGHT = auto()
    OVERFIT = auto()
    NO_SIGNAL = auto()


@dataclass(frozen=True)
class Guess:
    """The best model that ignores the inputs: it answers with the largest class, or with the mean of y."""

    cost: float
    score: float
    rows: int  # that are no copies
    copies: int
    counts: tuple[int, ...]  # the points of each class. Empty in regression

    @staticmethod
    def of(folds: Folds, softmax: bool = False) -> "Guess":
        points = folds.points
        counts = tuple(points.counts[list(points.present)].tolist())
        score = max(counts, default=0) / len(points)
        return Guess(guess_cost(points, softmax), score, folds.originals, len(points) - folds.originals, counts)

    @property
    def lucky_skill(self) -> float:
        """By chance alone, the best model of a map can get this far."""
        return float(1 - np.exp(-10 / self.rows))

    @property
    def rare(self) -> int | None:
        """The place of the smallest class, if the accuracy would hardly notice it."""
        if self.counts and _RARE * min(self.counts) <= max(self.counts):
            return self.counts.index(min(self.counts))
        return None


def guess_cost(points: Points, softmax: bool = False) -> float:
    """The cost of knowing nothing, against which other costs look large or small."""
    if not points.classes:
        return float(points.y.var() / 2)
    return _entropy(tuple(points.counts[list(points.present)].tolist()), softmax)


@lru_cache(maxsize=8)  # every frame asks for it
def _entropy(counts: tuple[int, ...], softmax: bool) -> float:
    share = np.divide(counts, sum(counts))
    if softmax:
        return float(-share @ np.log(share))
    return float(-(share * np.log(share) + (1 - share) * np.log1p(-share)).mean())


def judge(model: Score, rival: Score, guess: Guess) -> Verdict:
    """`rival` is the model with the highest cross-validated skill."""
    behind = is_behind(model, rival, guess)
    stiff = fits_worse(model, rival)
    if behind and not stiff and not model.straight:
        return Verdict.OVERFIT
    if not rival.skill > guess.lucky_skill:
        return Verdict.NO_SIGNAL
    return Verdict.UNDERFIT if behind and stiff and not model.flawless else Verdict.ABOUT_RIGHT


def is_behind(model: Score, rival: Score, guess: Guess) -> bool:
    """Whether it is far less skilful, or worse in a way that shows."""
    lead = rival.skill - model.skill
    far = lead > min(max(0.8 * rival.skill, 0.05), 0.2)
    if not guess.counts:
        return far or (lead > 0.002 and 1 - model.skill > 2 * (1 - rival.skill))
    finds_fewer = lead > 0.1 and np.mean(np.subtract(rival.found, model.found) / guess.counts) > 0.045
    too_sure = model.cost > 2 * rival.cost and model.train_skill > rival.train_skill + 0.15
    too_stiff = model.train_skill < min(rival.skill, rival.train_skill - 0.2)
    beyond_chance = lead > 1.3 / guess.rows**0.5
    return bool((beyond_chance and (far or finds_fewer)) or too_sure or too_stiff)


def fits_worse(model: Score, rival: Score) -> bool:
    """Whether a fair part of the rival's lead is there on the training points already."""
    return rival.train_skill - model.train_skill >= 0.2 * (rival.skill - model.skill)


def near_optimum(run: Run, iteration: int, points: Points) -> bool:
    """Whether a frame looks like the optimum, so that the optimum's scores and verdict describe it too."""
    if run.optimum is None:
        return False
    lowest = float(overall(run.optimum.costs))
    guess = guess_cost(points, run.start.softmax)
    allowed = 0.03 * (guess - lowest)
    if not points.classes:  # a tame curve and a wild one can both have an R² above 0.99
        allowed = min(allowed, 0.05 * lowest)
    return bool(overall(run.frames.cost[iteration]) <= lowest + allowed + 1e-6 * (guess or 1.0))
