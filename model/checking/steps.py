"""Takes each step of a user's run again from their own previous row, so that no error builds up.

Rounding a row changes the step that follows from it, so every number here comes with a bound on that change. A step
is α times a direction. Each step therefore allows a range of α, and a rule holds while those ranges overlap.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import islice

import numpy as np

from model.arrays import Floats, Ints
from model.checking.layout import Layout
from model.checking.rules import Rule
from model.jobs import Subtask
from model.losses import SquaredLoss
from model.optimizers.optimizer import Options
from model.optimizers.stochastic import batches
from model.settings import RANGES

_BLOCK = 2**20  # scores × terms in one product
_SAFEGUARDS = 1e-8  # how far clipping, or a numerical derivative, may move h − y


@dataclass(frozen=True)
class Difference:
    """Both versions of a step, in the units of their rows, classifier by classifier."""

    iteration: int
    since: int  # the iteration before it, or 0 if the difference shows only once it has added up
    before: tuple[float, ...]  # their row at `since`
    theirs: tuple[float, ...]
    ours: tuple[float, ...]
    places: tuple[int, ...]  # of the weights that differ by more than rounding, the plainest first


class Match:
    """How far a rule reproduces rows (t, k, n). The arrays have a row for each step that was taken again."""

    @np.errstate(all="ignore")
    def __init__(self, layout: Layout, rule: Rule, rows: Floats, rounding: Floats, moves: Floats, doubts: Floats):
        self.layout = layout
        self.rule = rule
        self._rows = rows
        # Single steps, and sums from the start: a slip below the last digit shows once it has added up.
        self._taken = np.array([np.diff(rows, axis=0), rows[1:] - rows[0]])
        drift = layout.precision / 10 * np.abs(rows[1:]).cumsum(axis=0)  # each of their updates rounds θ
        self._rounding = np.array([rounding[:-1] + rounding[1:], rounding[0] + rounding[1:] + drift])
        self._moves = np.array([moves, moves.cumsum(axis=0)])  # at α = 1
        self._doubts = np.array([doubts, doubts.cumsum(axis=0)])
        # |taken − α·move| ≤ α·doubt + rounding, as two conditions of the form α·factor ≥ least.
        factor = np.array([self._doubts + self._moves, self._doubts - self._moves])
        least = np.array([self._taken - self._rounding, -self._taken - self._rounding])
        low = np.fmax.reduce(least / factor, axis=(0, 3, 4), where=factor >= 0, initial=RANGES["alpha"][0])
        high = np.fmin.reduce(least / factor, axis=(0, 3, 4), where=factor < 0, initial=RANGES["alpha"][1])
        self.parallel = rule.method != "sgd" and bool((low[0] <= high[0]).all())  # each step, at an α of its own
        self._low = np.maximum.accumulate(low.max(axis=0))
        self._high = np.minimum.accumulate(high.min(axis=0))

    def held(self, alpha: float | None = None) -> int:
        """The number of steps that it reproduces at this α, or at the best one."""
        return int(((self._low <= (alpha or self._high)) & ((alpha or self._low) <= self._high)).sum())

    def roundest_alpha(self, divisor: int = 1) -> float:
        """The roundest value of α / divisor among those at which the rule holds longest."""
        low = self._low[self.held() - 1] / divisor
        high = min(self._high[self.held() - 1] / divisor, 3 * low + 1)
        rounded = (float(f"{(low + high) / 2:.{digits}g}") for digits in range(1, 18))
        return next(alpha for alpha in rounded if low <= alpha <= high)

    @np.errstate(all="ignore")
    def digits(self, steps: int) -> float:
        """How many digits of the first steps it reproduces, less those to which an α may have been fitted."""
        blur = self._rounding[0] / np.abs(self._taken[0]) + self._doubts[0] / np.abs(self._moves[0])
        digits = np.fmax(-np.log10(blur[:steps, :, : self.layout.prepared.shape[1]]), 0)
        fitted = digits.max(axis=(1, 2))
        return float(digits.sum() - (fitted.max(initial=0) if self.held() >= steps else fitted.sum()))

    @np.errstate(all="ignore")
    def difference(self, alpha: float) -> Difference | None:
        """Compares their row with ours at the first step that no rounding can explain."""
        if (step := self.held(alpha)) == len(self._low):
            return None
        terms = self.layout.prepared.shape[1]
        gap = (self._taken - alpha * self._moves)[:, step]
        excess = np.nan_to_num(np.abs(gap) / (alpha * self._doubts + self._rounding)[:, step])
        summed = int(excess[0].max() <= 1)
        since = 0 if summed else step
        excess = excess[summed, :, :terms].ravel()
        places = np.argsort(-excess, kind="stable")[: max(int((excess > 1).sum()), 1)]
        rows = self._rows[since], self._rows[step + 1], self._rows[step + 1] - gap[summed]
        before, theirs, ours = (tuple(row[:, :terms].ravel().tolist()) for row in rows)
        return Difference(step + 1, since, before, theirs, ours, tuple(places.tolist()))


def follow(layout: Layout, rule: Rule, alpha: float | None = None) -> Subtask[Match]:
    """Takes the steps again until the rule fails. Most fail at once, so ever longer beginnings are tried.

    Under L1, a weight is taken to stop at 0 where theirs does, or else where it should at this `alpha`.
    """
    settings = layout.prepared.settings
    m, terms = layout.prepared.objective.X.shape
    size = min(settings.batch_size, m) if rule.method == "sgd" else m
    order = batches(m, Options(batch_size=size, shuffle=rule.shuffle, seed=settings.seed))
    stride = _BLOCK // (size * terms * layout.prepared.shape[0]) + 1
    pieces = []
    count = 0
    while True:
        goal = min(16 * count or 1, layout.steps)
        for start in range(count, goal, stride):
            count = min(start + stride, goal)
            places = np.full((count - start, size), -1) if size < m else None  # a pass may end with a short batch
            if places is not None:
                for row, batch in zip(places, islice(order, len(places)), strict=True):
                    row[: len(batch)] = batch
            pieces.append(_directions(layout, rule, slice(start, count + 1), places, alpha))
            yield
        direction, doubt = np.concatenate(pieces, axis=1)
        match = Match(layout, rule, *layout.in_both_units(-direction, doubt))
        if count == layout.steps or not (match.parallel or match.held() == count):
            return match


@np.errstate(all="ignore")
def _directions(layout: Layout, rule: Rule, rows: slice, places: Ints | None, alpha: float | None) -> Floats:
    """What each step subtracts from θ at α = 1, and the most that rounding can have changed that: (2, t, k, n)."""
    objective = layout.prepared.objective
    theta, rounding = layout.theta(rows)
    X = objective.X if places is None else objective.X[places]
    y = objective.y if places is None else objective.y[:, places].swapaxes(0, 1)
    used = np.ones(len(X)) if places is None else (places >= 0)[:, None]
    size = used.sum(axis=-1, keepdims=True)
    share = used / (1 if rule.summed_data else size)
    loss = objective.loss_type(y) if rule.sigmoid else SquaredLoss(y)

    z = theta[:-1] @ X.mT
    error = loss.error(-z if rule.flips_sigmoid else z) + rule.broadcasts * (y - y.mean(axis=-1, keepdims=True))
    gradient = (error * share) @ X
    nearest = np.abs(z)  # the sigmoid is steepest where z is nearest to 0
    for j in range(theta.shape[-1] * rule.sequential):
        gradient[..., j] = np.vecdot(loss.error(z) * share, X[..., None, :, j])
        nearest = np.minimum(nearest, np.abs(z))
        z = z + (theta[1:, :, j] - theta[:-1, :, j])[..., None] * X[..., None, :, j]
    doubt_of_z = (rounding[:-1] + rule.sequential * rounding[1:]) @ np.abs(X).mT
    doubt_of_h = loss.curvature(np.maximum(nearest - doubt_of_z, 0)) * doubt_of_z
    if loss.couples:  # every class's score moves every h
        doubt_of_h = loss.max_curvature * doubt_of_z.max(axis=-2, keepdims=True)
    doubt_of_error = doubt_of_h + max(layout.precision, _SAFEGUARDS) * (np.abs(error) + np.abs(y))

    strength = objective.strength.copy()
    strength[0] = rule.penalises_intercept * objective.lam / objective.m
    strength = strength * (size if rule.summed_penalty else 1) * (objective.m if rule.undivided_penalty else 1)
    rate = 1 / (1 + layout.prepared.settings.decay * np.arange(rows.start, rows.stop - 1)[:, None, None])
    rate *= objective.m if rule.method == "ascent" else 1
    gradient = rule.data * gradient + rule.penalty * strength * objective.penalty.slope(theta[:-1])
    # A proximal step is one along the corner's slope at the new θ. At 0, that slope is anything from −1 to 1.
    at = slice(None, -1) if rule.subgradient else slice(1, None)
    at_corner = np.abs(theta[at]) <= rounding[at]
    corner = rule.penalty * strength * objective.penalty.corner
    if alpha and not rule.subgradient:
        gradient += np.clip(theta[:-1] / (alpha * rate) - gradient, -corner, corner)
    else:
        gradient += corner * np.sign(theta[at]) * ~at_corner
    gradient[..., 0] *= rule.moves_intercept
    strength = abs(rule.penalty) * strength
    doubt_of_slope = objective.penalty.max_curvature * rounding[:-1] + objective.penalty.corner * at_corner
    if rule.method != "newton":
        doubt = (doubt_of_error * share) @ np.abs(X) + strength * doubt_of_slope
        return np.array([rate * gradient, rate * doubt])

    hessian = np.array([objective.hessian(each) for each in theta[:-1]]) + np.diag(strength - objective.strength)
    sizes = np.linalg.norm(X, axis=0) + ~X.any(axis=0)
    sizes = np.outer(sizes, sizes)  # raw terms differ so much in size that H could not be inverted as it is
    inverse = np.linalg.pinv(np.nan_to_num(hessian / sizes), hermitian=True) / sizes
    direction = np.matvec(inverse, gradient)
    # Rounding changes H too, since h(1 − h) changes no faster than h.
    doubt_of_error += (doubt_of_h * loss.saturates + layout.precision) * np.abs(direction @ X.T)
    doubt = np.matvec(np.abs(inverse @ X.T), doubt_of_error * share)
    solving = layout.precision * np.matvec(np.abs(hessian), np.abs(direction))
    return np.array([direction, doubt + np.matvec(np.abs(inverse), strength * doubt_of_slope + solving)])
