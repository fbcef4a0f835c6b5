"""One model's optimum at one λ after another, for when the steps on the way are of no interest.

This is Newton's method with less work: each fit starts where the fits before it point, and H is used again for as long
as the steps shrink quickly. It works with sums over the points, which are m times the means of `Objective`. A
classifier's scores become margins: u = z in the positive class and −z in the other, so every loss is log(1 + e⁻ᵘ).

Neither class decides a doubtful case. It says so, and the caller turns to the plain method.
"""

from collections.abc import Generator, Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from model.arrays import Floats
from model.numerics.factors import Design, Direction, LassoFactors, RidgeFactors, triangle_of, weighted
from model.numerics.interior import interior_point

_MOST_STEPS = 200
_MOST_CUTS = 3  # steps cut short before the interior-point method takes over
_MOST_FUTILE = 10  # steps that fail to gain even a ninth digit, after which only rounding error is left
_MOST_FAILURES = 3  # steps of a regression that raise its cost, which only rounding error can do
_SATURATED = 300.0  # margins are clipped here, since arithmetic on numbers that underflow is very slow
_FELT = 30.0  # a point with a larger margin no longer holds the boundary in place
_NEAR = 0.25  # H is used again while steps are this short, and shrink by this factor
_SETTLED = 0.02  # the last step moves no margin by more than this share


class Outcome(Enum):
    OPTIMAL = auto()
    SEPARABLE = auto()
    IN_DOUBT = auto()


Search = Generator[None, None, Outcome]  # it yields after making each H, and expects NumPy's warnings to be off


class _Trial(NamedTuple):
    theta: Floats
    margins: Floats
    odds: Floats  # e⁻ᵘ
    losses: Floats
    loss: float  # summed over the points that count
    penalty: float  # without λ


class LogisticContinuation:
    def __init__(self, design: Design, lasso: bool, path: Sequence[Floats]) -> None:
        """`path` holds the fits so far, or else a start."""
        self._design, self._lasso, self._lam, self._ridge = design, lasso, 0.0, RidgeFactors(design)
        self._factors = LassoFactors(design) if lasso else self._ridge
        self._free, self._left_out = design.penalised == 0, 1.0 * (design.counts == 0)
        self._any_free, self._m = self._free[1:].any(), float(design.counts.sum())
        self._settled = False
        thetas = map(design.bare, path[-3:])
        *self._before, self._now = (self._trial(theta, design.rows.dot(theta)) for theta in thetas)

    @property
    def theta(self) -> Floats:
        return np.asarray(self._design.sums.basis.dot(self._now.theta)) if self._design.sums else self._now.theta

    @property
    @np.errstate(all="ignore")
    def trusted(self) -> bool:
        """Whether the last optimum is beyond doubt. Margins are carried from step to step, and can drift from θ's."""
        cost, afresh = self._cost(self._now), self._trial(self._now.theta, self._design.rows.dot(self._now.theta))
        return self._settled and bool(abs(self._cost(afresh) - cost) <= 1e-10 * cost)

    def minimise(self, lam: float, accuracy: float) -> Search:
        """Stops once neither the training cost nor that of the points left out is expected to change by more than
        `accuracy` of itself, nor any margin by 20 times that."""
        self._lam, self._settled, counts = lam, False, self._design.counts
        factors, may_separate = self._factors if lam else self._ridge, self._any_free or not lam
        self._now, self._before = self._predicted(), [*self._before[-1:], self._now]
        moved, shift, stale, caution, cuts, futile = np.inf, np.inf, True, 0.0, 0, 0
        for _ in range(_MOST_STEPS):
            now = self._now
            total = 1 + now.odds
            wrong = now.odds / total
            errors = wrong * counts
            if stale:
                # A saturated point has no curvature. After a step has run into one, each gets some for a while.
                factors.update(
                    errors / total + caution * counts / (1 + now.margins**2) if caution else errors / total, lam
                )
                if factors.singular and may_separate:
                    break
                yield
            direction = factors.step(now.theta, errors, lam)
            size, last_moved, last_shift = np.abs(direction.change), moved, shift
            moved, shift = (size / (1 + np.abs(now.margins))).max(), self._shift(size * wrong)
            if not moved < np.inf:
                break
            rate = max(shift / last_shift, moved / last_moved)  # by which the next step will be shorter than this one
            small = moved < (1e-3 if may_separate else _SETTLED) and direction.promise < 1e-3 * self._cost(now)
            if small and not caution and max(shift, moved / 20) * min(1.0, max(rate, 10 * moved)) < accuracy:
                self._now, self._settled = self._along(direction, 1.0), factors.trusted
                return Outcome.OPTIMAL if not may_separate or self._held_in_place() else Outcome.IN_DOUBT
            if may_separate and direction.promise < 1e-6 * self._m:
                if (self._design.rows.dot(now.theta * (self._free | (not lam))) > 0).all(where=counts > 0):
                    return Outcome.SEPARABLE
                if direction.promise < 1e-11 * self._m and moved > 0.01:
                    break
            t = self._search_line(direction, moved, lengthen=not (may_separate or self._lasso))
            futile += t < 1 and direction.promise < 1e-9 * self._cost(now)
            if futile == _MOST_FUTILE and not may_separate:
                return Outcome.OPTIMAL
            stale = bool(caution) or t != 1 or moved > _NEAR or rate > _NEAR
            if t < 0.3:
                caution, cuts = max(3 * caution, min(direction.promise, self._cost(now)) / self._m), cuts + 1
                if cuts == _MOST_CUTS and factors is self._ridge:
                    start = yield from interior_point(self._ridge, counts, self._now.theta, self._now.margins, lam)
                    self._now, caution = min(self._now, self._trial(*start), key=self._cost), 0.0
            elif t >= 1:
                caution *= 0.1 * (moved > 0.1)
        return Outcome.IN_DOUBT

    def _predicted(self) -> _Trial:
        """θ moves smoothly with log λ, so its last move, grown or shrunk as that one was, nearly lands on the next."""
        now, before = self._now, self._before
        if not (before and self._lam):
            return now
        step, change, t = now.theta - before[-1].theta, now.margins - before[-1].margins, 1.0
        if len(before) > 1:
            felt = now.odds / (1 + now.odds) ** 2 * self._design.counts * change
            t = min(max(felt.dot(change) / (felt.dot(before[1].margins - before[0].margins) + 1e-300), 1e-3), 2.0)
        trials = (self._along(Direction(step, change, 0.0), share) for share in (t, t / 2))
        return next((trial for trial in trials if self._cost(trial) < self._cost(now)), now)

    def _search_line(self, direction: Direction, moved: float, lengthen: bool) -> float:
        """Takes a share t of the step, and returns t. On the loss's exponential tail, a whole step is too short."""
        t, cost, new = 1.0, self._cost(self._now), self._along(direction, 1.0)
        while not self._cost(new) <= cost * (1 + 1e-12) - 0.1 * t * direction.promise and t * moved > 1e-3:
            t /= 2
            new = self._along(direction, t)
        if lengthen and t == 1 and moved > 0.005 and cost - self._cost(new) > 0.6 * direction.promise:
            while t < 64 and self._cost(farther := self._along(direction, 2 * t)) < self._cost(new):
                t, new = 2 * t, farther
        self._now = new
        return t

    def _shift(self, changes: Floats) -> float:
        """From the change in each point's loss to the larger share: of the training cost, or of the left-out cost."""
        training = changes.dot(self._design.counts) / (self._now.loss + 1e-9)
        left_out = changes.dot(self._left_out) / (self._now.losses.dot(self._left_out) + 1e-9)
        return float(max(training, left_out, 1e-300))

    def _held_in_place(self) -> bool:
        """If not, θ may be on its way to infinity, so far along that the steps no longer show it."""
        return self._design.determined_by((self._now.margins < _FELT) & (self._design.counts > 0))

    def _along(self, direction: Direction, t: float) -> _Trial:
        step, change = direction[:2] if t == 1 else (t * direction.step, t * direction.change)
        return self._trial(self._now.theta + step, self._now.margins + change)

    def _trial(self, theta: Floats, margins: Floats) -> _Trial:
        against = -margins
        odds = np.exp(np.minimum(np.maximum(against, -_SATURATED), _SATURATED))
        losses = np.maximum(np.log1p(odds), against)
        penalty = _penalty(theta, self._design, self._lasso)
        return _Trial(theta, margins, odds, losses, losses.dot(self._design.counts), penalty)

    def _cost(self, trial: _Trial) -> float:
        return trial.loss + self._lam * trial.penalty


class LinearContinuation:
    """In regression H never changes, so one QR factorisation turns the m points into at most n + 1, for every λ."""

    def __init__(self, design: Design, y: Floats, lasso: bool, start: Floats) -> None:
        triangle = triangle_of(weighted(np.column_stack([design.rows, y]), design.counts))
        self._X, self._y, self._share, self.theta = design.rows, y, design.counts / design.counts.sum(), start
        self._few = Design(triangle[:, :-1].copy(), np.ones(len(triangle)), design.penalised)
        self._lasso, self._targets, self._least = lasso, triangle[:, -1], 1e-9 * np.abs(y).max()
        self._factors = LassoFactors(self._few) if lasso else RidgeFactors(self._few)

    def minimise(self, lam: float, accuracy: float) -> Search:
        """Under L2 the first step lands on the optimum. Steps go on until they are short, or only add noise."""
        if not (lam and self._few.determined):
            return Outcome.IN_DOUBT
        self._factors.update(self._few.counts, lam)
        theta, lowest, failures = self.theta, self._cost(self.theta, lam), 0
        for _ in range(_MOST_STEPS):
            yield
            step, _, promise = self._factors.step(theta, self._targets - self._few.rows.dot(theta), lam)
            theta = theta + step
            errors, cost = np.abs(self._X.dot(theta) - self._y), self._cost(theta, lam)
            allowed = accuracy * (errors + errors.dot(self._share) + self._least)
            settled = promise <= accuracy * lowest and (np.abs(self._X.dot(step)) <= allowed).all()
            if cost < lowest * (1 + accuracy * settled):
                self.theta, lowest = theta, cost
            else:
                failures += 1
            if settled or failures == _MOST_FAILURES or not cost < 2 * lowest:
                break
        return Outcome.OPTIMAL

    def _cost(self, theta: Floats, lam: float) -> float:
        errors = self._few.rows.dot(theta) - self._targets
        return float(0.5 * errors.dot(errors) + lam * _penalty(theta, self._few, self._lasso))


def _penalty(theta: Floats, design: Design, lasso: bool) -> float:
    return float(np.abs(theta).dot(design.penalised) if lasso else 0.5 * (theta * theta).dot(design.penalised))
