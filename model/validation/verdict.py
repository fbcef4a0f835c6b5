"""Whether a model underfits or overfits, judged on the score that is shown beside it: accuracy, or R².

docs/verdict.md states the rule, with an example of each case.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from math import sqrt

import numpy as np

from model.data.points import Points
from model.training.run import Run, overall
from model.validation.folds import Score

WIDE_GAP = 0.10  # between the scores on training points and on unseen ones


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
    rows: int
    classify: bool

    @staticmethod
    def of(points: Points) -> "Guess":
        score = float(points.counts.max() / len(points)) if points.classes else 0.0
        return Guess(guess_cost(points), score, len(points), bool(points.classes))


def guess_cost(points: Points) -> float:
    """The cost of knowing nothing, against which other costs look large or small."""
    if not points.classes:
        return float(points.y.var() / 2)
    share = points.counts[list(points.present)] / len(points)
    return float(-(share * np.log(share) + (1 - share) * np.log1p(-share)).mean())


def judge(model: Score, rival: Score, guess: Guess, may_overfit: bool) -> Verdict:
    """`rival` is the model with the lowest cross-validated cost."""
    margin = _margin(rival, guess)
    as_good = model.bounded and model.cost <= rival.cost + rival.error
    # How far it trails the rival on unseen points has two parts: a worse fit, and a wider gap.
    behind, worse_fit = rival.score - model.score, rival.train_score - model.train_score
    gap_to_blame = behind - worse_fit > max(margin, worse_fit)
    if may_overfit and not as_good and gap_to_blame and (behind > margin or has_wide_gap(model)):
        return Verdict.OVERFIT
    if rival.cost + 2 * rival.error >= guess.cost and model.score <= guess.score + 0.75 / sqrt(guess.rows):
        return Verdict.NO_SIGNAL
    if not as_good and min(behind, worse_fit) > margin:
        return Verdict.UNDERFIT
    return Verdict.ABOUT_RIGHT


def has_wide_gap(model: Score) -> bool:
    return model.train_score - model.score > WIDE_GAP


def misjudges_its_confidence(model: Score, rival: Score) -> bool:
    """Its cost is clearly the higher, whatever its accuracy. That is worth a remark and no more."""
    return model.bounded and model.cost > max(rival.cost + 2 * rival.error, 1.5 * rival.cost, 0.1)


def _margin(rival: Score, guess: Guess) -> float:
    """Scores that differ by no more than this count as the same."""
    if guess.classify:
        return max(0.04, 2 / guess.rows) + 1e-9  # so that rounding does not decide a tie
    # R² = 1 − cost / the guess's cost. On noisy data, two standard errors would excuse a flat line.
    return min(max(0.01, 2 * rival.error / (guess.cost or 1.0)), 0.15)


def near_optimum(run: Run, iteration: int, points: Points) -> bool:
    """Whether a frame looks like the optimum, so that the optimum's scores and verdict describe it too."""
    if run.optimum is None:
        return False
    lowest, guess = float(overall(run.optimum.costs)), guess_cost(points)
    allowed = 0.03 * (guess - lowest)
    if not points.classes:  # a tame curve and a wild one can both have an R² above 0.99
        allowed = min(allowed, 0.05 * lowest)
    return bool(overall(run.frames.cost[iteration]) <= lowest + allowed + 1e-6 * (guess or 1.0))
