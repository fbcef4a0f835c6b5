"""One model's optimum at one λ after another, for when the steps on the way are of no interest.

This is Newton's method with less work: each fit starts from the one before it, H is used again for as long as the steps
shrink quickly, and only a doubtful step has its cost checked. It works with sums over the points, which are m times the
means of `Objective`. A classifier's scores become margins: u = z in the positive class and −z in the other, so every
loss is log(1 + e⁻ᵘ). Its downhill slope is σ(−u), the chance of the wrong class.

Neither class decides a doubtful case. It says so, and the caller turns to the plain method.
"""

from collections.abc import Generator
from dataclasses import dataclass
from enum import Enum, auto
from math import log

import numpy as np

from model.arrays import Floats
from model.numerics.factors import Design, Direction, LassoFactors, RidgeFactors, triangle_of, weighted
from model.numerics.saturation import aims_of, interior_point, secants, wrong_chance

_MOST_STEPS = 200
_UNCHECKED = 8  # steps, after which every one has its cost checked
_MOST_CUTS = 10  # steps cut short before the interior-point method takes over, or under L1 before H grows cautious
_MOST_CUTS_UNPENALISED = 5
_MOST_FUTILE = 10  # steps that fail to gain even a ninth digit, after which only rounding error is left
_MOST_FAILURES = 3  # steps of a regression that raise its cost, which only rounding error can do
_FELT = 30.0  # a point with a larger margin no longer holds the boundary in place
_SAFE = 0.5  # a step that is this short, and has shrunk by this factor, needs no check
_NEAR = 0.3  # the same for using H again
_SETTLED = 0.02  # the last step moves no margin by more than this share
_SIMILAR = 1.0  # two models whose margins differ by less than this share move alike along λ
_SAME = 0.2  # the same under L1, where the weights of a model that is only similar have the wrong zeros


class Outcome(Enum):
    OPTIMAL = auto()
    SEPARABLE = auto()
    IN_DOUBT = auto()


Search = Generator[None, None, Outcome]  # it yields after making each H, and expects NumPy's warnings to be off


@dataclass(slots=True)
class _Checks:
    """What the checked steps at one λ have found."""

    cuts_left: int
    futile: int = 0
    caution: float = 0.0
    aims: Floats | None = None  # these two are known only right after a checked step
    cost: float | None = None


class LogisticContinuation:
    def __init__(self, design: Design, lasso: bool, start: Floats) -> None:
        """For λ = 0, no term of `design` may be penalised."""
        self._design, self._lasso, self._lam = design, lasso, 0.0
        self._factors = LassoFactors(design) if lasso else RidgeFactors(design)
        self._free, self._left_out = design.penalised == 0, 1.0 * (design.counts == 0)
        self._m, self._any_free = float(design.counts.sum()), self._free[1:].any()
        self._theta, self._settled = design.bare(start), False
        self._margins = design.rows.dot(self._theta)

    @property
    def theta(self) -> Floats:
        return np.asarray(self._design.sums.basis.dot(self._theta)) if self._design.sums else self._theta

    @property
    @np.errstate(all="ignore")
    def trusted(self) -> bool:
        """Whether the last optimum is beyond doubt. Margins are carried from step to step, and can drift from θ's."""
        cost, afresh = (self._cost(self._theta, each) for each in (self._margins, self._design.rows.dot(self._theta)))
        return self._settled and abs(afresh - cost) <= 1e-10 * cost

    def follow(self, before: Floats, after: Floats) -> None:
        """Makes the move that a similar model's optimum made to the next λ, if the two have been close so far.
        Following the degree before saves up to a third of a map's steps."""
        design = self._design
        before, after = design.bare(before), design.bare(after)
        apart = design.rows.dot(self._theta - before)
        if _largest(np.abs(apart) / (np.abs(self._margins) + 1.0)) < (_SAME if self._lasso else _SIMILAR):
            self._theta = after if self._lasso else self._theta + (after - before)
            self._margins, self._lam = design.rows.dot(self._theta), 0.0  # H is no longer that of θ

    def minimise(self, lam: float, accuracy: float) -> Search:
        """Stops once neither the training cost nor that of the points left out is expected to change by more than
        `accuracy` of itself, nor any margin by 20 times that."""
        before, self._lam, self._settled = self._lam, lam, False
        factors, counts, may_separate = self._factors, self._design.counts, self._any_free or not lam
        checks = _Checks(cuts_left=_MOST_CUTS if lam else _MOST_CUTS_UNPENALISED)
        tangent = before > lam > 0  # with the H of the λ before, the first step follows the path's tangent
        stale, last = not tangent, np.inf
        for count in range(_MOST_STEPS):
            wrong, scale, bent = wrong_chance(self._margins), np.abs(self._margins) + 1.0, 0.0
            if stale:
                bent = self._factorise(wrong, scale, checks)
                if factors.singular and may_separate:
                    break
                yield
            direction = factors.step(self._theta, wrong * counts, lam)
            if tangent and not self._lasso:  # under L2 the path is straighter against log λ
                direction = direction.times(log(before / lam) * before / (before - lam))
            step, change, promise = direction

            size = np.abs(change)
            if not (moved := _largest(size / scale)) < np.inf:
                break
            rate = 1.0 if tangent else max(moved / last, bent)  # by which the next step will be shorter than this one
            # How much may be left to go after it, in such steps. The H of a larger λ makes a step that much shorter.
            rest = before / lam if tangent else min(1.0, max(rate, 10 * moved))
            short = moved < (1e-3 if may_separate else _SETTLED) and moved * rest < 20 * accuracy and bent < _SAFE
            if short and self._shift(size, wrong) * rest < accuracy and promise < 1e-3 * (wrong.dot(counts) + 1e-9):
                self._theta, self._margins, self._settled = self._theta + step, self._margins + change, factors.trusted
                return Outcome.OPTIMAL if not may_separate or self._held_in_place() else Outcome.IN_DOUBT
            if may_separate and (promise < 1e-6 * self._m or (checks.cuts_left <= 0 and not lam)):
                if self._separates():
                    return Outcome.SEPARABLE
                if promise < 1e-11 * self._m and moved > 0.01:
                    break

            stale = max(moved, rate) > _NEAR
            if count <= _UNCHECKED and moved <= _SAFE and (tangent or rate <= _SAFE):
                self._theta, self._margins = self._theta + step, self._margins + change
                checks.aims = checks.cost = None
            else:
                stale |= yield from self._step_with_care(direction, moved, wrong, checks)
                if checks.futile == _MOST_FUTILE and not may_separate:
                    return Outcome.OPTIMAL
            last, tangent = np.inf if tangent else moved + 1e-300, False
        return Outcome.IN_DOUBT

    def _factorise(self, wrong: Floats, scale: Floats, checks: _Checks) -> float:
        """Returns how far H is from the true one: the largest share by which an aim differs from its margin."""
        counts = self._design.counts
        if checks.aims is None:
            self._factors.update((wrong - wrong * wrong) * counts, self._lam)
            return 0.0
        self._factors.update(secants(self._margins, wrong, checks.aims, checks.caution) * counts, self._lam)
        return 1.0 if checks.caution else _largest(np.abs(checks.aims - self._margins) / scale)

    def _step_with_care(
        self, direction: Direction, moved: float, wrong: Floats, checks: _Checks
    ) -> Generator[None, None, bool]:
        """Returns whether the step was cut short. See `saturation` for why that can happen again and again."""
        counts, promise = self._design.counts, direction.promise
        # With no optimum, the path decides which boundary is found, so it stays Newton's own for as long as it can.
        aiming = self._lam or checks.cuts_left <= 0
        checks.aims = aims_of(self._margins, wrong, counts, direction.change) if aiming else None
        t, cost = self._search_line(direction, moved, checks.cost)
        checks.cost = cost
        checks.futile += t < 1 and promise < 1e-9 * cost
        if t == 1:
            checks.caution *= 0.1 * (moved > 0.1)
        elif t < 0.3:
            checks.cuts_left -= 1
            if checks.cuts_left <= 0 and self._lasso:
                checks.caution = max(3 * checks.caution, min(promise, cost) / self._m)
            elif checks.cuts_left == 0 and isinstance(self._factors, RidgeFactors):
                found = yield from interior_point(self._factors, counts, self._theta, self._margins, self._lam)
                if self._cost(*found) < cost:
                    self._theta, self._margins = found
                checks.aims = checks.cost = None
        return t < 1

    def _search_line(self, direction: Direction, moved: float, cost: float | None) -> tuple[float, float]:
        """Takes a share t of the step, and returns t and the new cost. `cost` is the old one, if that is known."""
        (step, change, promise), t = direction, 1.0
        cost = self._cost(self._theta, self._margins) if cost is None else cost
        while True:
            theta, margins = self._theta + step, self._margins + change
            if (new := self._cost(theta, margins)) <= cost * (1 + 1e-12) - 0.1 * t * promise or t * moved <= 1e-3:
                self._theta, self._margins = theta, margins
                return t, new
            t, step, change = t / 2, step / 2, change / 2

    def _shift(self, sizes: Floats, wrong: Floats) -> float:
        """From the change in each margin to the larger share: of the training cost, or of the left-out cost."""
        changes, counts, left_out = sizes * wrong, self._design.counts, self._left_out
        training = changes.dot(counts) / (wrong.dot(counts) + 1e-9)  # no loss is less than its `wrong`
        return float(max(training, changes.dot(left_out) / (wrong.dot(left_out) + 1e-9)))

    def _separates(self) -> bool:
        """Whether the unpenalised terms put every point on its own side. With no penalty θ then grows until J is 0."""
        margins = self._design.rows.dot(self._theta * self._free)
        least = margins.min(where=self._design.counts > 0, initial=np.inf)
        if 0 < least < log(2 * self._m) and not self._lam:
            self._theta, self._margins = (each * (log(2 * self._m) / least) for each in (self._theta, margins))
        return bool(least > 0)

    def _held_in_place(self) -> bool:
        """If not, θ may be on its way to infinity, so far along that the steps no longer show it."""
        return self._design.determined_by((self._margins < _FELT) & (self._design.counts > 0))

    def _cost(self, theta: Floats, margins: Floats) -> float:
        losses = np.log1p(np.exp(-np.minimum(np.abs(margins), 300.0))) - np.minimum(margins, 0.0)
        return float(losses.dot(self._design.counts) + self._lam * _penalty(theta, self._design, self._lasso))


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


def _largest(values: Floats) -> float:
    return float(values[values.argmax()])  # a third of the time of `max`
