"""Two cures for Newton's method where margins differ by many powers of ten. See `continuation` for the units.

A saturated point has no curvature, so H cannot see it until a step runs into it. And on the loss's exponential tail, a
step moves a margin by only 1. Hundreds of steps may then be needed.
"""

from collections.abc import Generator

import numpy as np

from model.arrays import Floats
from model.numerics.factors import RidgeFactors

_SATURATED = 300.0  # margins are clipped here, since arithmetic on numbers that underflow is very slow
_LEAST_KEPT = 0.1  # of a point's slope, from one step to the next
_FAINTEST = 1e-6  # the slope at which a saturated point is expected to stop a step, as a share of a typical one
_MOST_STEPS = 150
_FIRST_BARRIER = 1e3
_LAST_BARRIER = 1e-11  # as a share of the mean α
_SIDES = np.array([[1.0], [-1.0]])  # how α and 1 − α move with α


def wrong_chance(margins: Floats) -> Floats:
    """σ(−u)"""
    return np.reciprocal(np.exp(np.minimum(margins, _SATURATED)) + 1.0)


def aims_of(margins: Floats, wrong: Floats, counts: Floats, change: Floats) -> Floats:
    """Where each margin is likely to end. A step predicts a point's slope better than its margin, so this is the
    margin at which the loss has the predicted slope, unless the step itself stops above that."""
    faintest = _FAINTEST * (wrong * wrong).dot(counts) / wrong.dot(counts)
    slopes = np.maximum(wrong * np.maximum(1.0 - (1.0 - wrong) * change, _LEAST_KEPT), faintest)
    return np.asarray(np.fmax(margins + change, np.log(np.reciprocal(slopes) - 1.0)))


def secants(margins: Floats, wrong: Floats, aims: Floats, caution: float) -> Floats:
    """The mean curvature of each loss between its margin and its aim. In H, it halves the steps of a hard fit.
    With `caution`, every saturated point gets some more."""
    gaps = aims - margins
    curvature = np.where(np.abs(gaps) > 1e-3, (wrong - wrong_chance(aims)) / gaps, wrong - wrong * wrong)
    return curvature + caution / (1.0 + margins * margins) if caution else curvature


def interior_point(
    factors: RidgeFactors, counts: Floats, theta: Floats, margins: Floats, lam: float
) -> Generator[None, None, tuple[Floats, Floats]]:
    """θ and its margins. Nothing is proven about them: Newton's method has to finish the work.

    This is Mehrotra's method, which needs a few dozen steps. Each point's chance α of the wrong class is an unknown of
    its own, and a barrier keeps it away from 0 and 1. As μ falls to 0, α becomes σ(−u):

        u + log(α / (1 − α)) = s − t        α·s = (1 − α)·t = μ
    """
    counted, share = counts > 0, counts / counts.sum()
    smaller = _FIRST_BARRIER / (2 * _FIRST_BARRIER + np.abs(margins))
    chances = np.where(_SIDES * margins >= 0, smaller, 1 - smaller)  # α and 1 − α
    slacks = _FIRST_BARRIER / chances  # s and t
    for _ in range(_MOST_STEPS):
        barrier = (chances * slacks).dot(share).mean()
        if not barrier > _LAST_BARRIER * chances[0].dot(share) or (not lam and (margins > 0).all(where=counted)):
            break
        weights = 1 / ((1 + slacks) / chances).sum(axis=0)
        factors.update(weights * counts, lam)
        if factors.singular:
            break
        excess, target = margins + np.log(chances[0] / chances[1]), np.zeros((2, 1))
        for _ in range(2):  # how far a step towards μ = 0 gets decides where the real step aims
            pull = (_SIDES * target / chances).sum(axis=0) - excess
            step, change, _ = factors.step(theta, (chances[0] + weights * pull) * counts, lam)
            chance_step = _SIDES * (weights * (pull - change) * counted)
            slack_step = ((target - slacks * chance_step) / chances - slacks) * counted
            dual, primal = _length(chances, chance_step), _length(slacks, slack_step)
            reached = ((chances + dual * chance_step) * (slacks + primal * slack_step)).dot(share).mean()
            target = barrier * (reached / barrier) ** 3 - chance_step * slack_step
        theta, margins, slacks = theta + primal * step, margins + primal * change, slacks + primal * slack_step
        chances = np.maximum(chances + max(dual, primal) * chance_step, 0.05 * chances)
        chances /= chances.sum(axis=0)
        yield
    return theta, margins


def _length(values: Floats, step: Floats) -> float:
    """The share of the step that leaves every value above 0."""
    return 1 / max(1.0, -1.01 * float((step / values).min()))
