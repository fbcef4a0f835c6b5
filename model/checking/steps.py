"""Takes each step of a user's run again from their own previous row, so that no error builds up.

Rounding a row changes the step that follows from it. Every number here therefore comes with a bound on that change,
and a run departs only where it is beyond the bound.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from model.arrays import Floats
from model.jobs import Subtask
from model.losses import SQUARED_LOSS
from model.optimizers.stochastic import batches
from model.penalties import soft_threshold
from model.training.setup import PreparedExperiment

_BLOCK = 65_536  # scores in one product


@dataclass(frozen=True)
class Rule:
    """How a step is made. The defaults are right, and each field is one way to differ."""

    data: float = 1.0  # a factor on the data's part of the gradient
    penalty: float = 1.0  # and on the penalty's
    summed_data: bool = False
    summed_penalty: bool = False
    undivided_penalty: bool = False  # λ in place of λ/m
    subgradient: bool = False  # sign(θ) as the slope of a corner, in place of a proximal step
    penalises_intercept: bool = False
    moves_intercept: bool = True
    sigmoid: bool = True
    sequential: bool = False  # each weight's gradient sees the new values of the weights before it

    @property
    def opposite(self) -> Rule:
        return replace(self, data=-self.data, penalty=-self.penalty)


@dataclass(frozen=True)
class Difference:
    """Both versions of a step, in the units of their rows, classifier by classifier."""

    iteration: int
    since: int  # the iteration before it, unless the difference shows only over several steps
    before: tuple[float, ...]  # their row at `since`
    theirs: tuple[float, ...]
    ours: tuple[float, ...]
    places: tuple[int, ...]  # of the weights that differ by more than rounding, the plainest first


@dataclass(frozen=True, eq=False)
class Slopes:
    """All of the first steps that does not depend on α. Each is (steps, k, n), or broadcasts to that."""

    gradient: Floats  # of the data cost
    doubt: Floats  # the most that rounding can have changed it
    strength: Floats  # λ/m for each weight


def uncertainty(rows: Floats) -> tuple[Floats, float]:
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
    single = digits > 9 and (sample == sample.astype(np.float32)).all()  # as PyTorch computes
    return last_digit, 1e-6 if single else 1e-12


class Comparison:
    """A user's rows (t, k, n), against the optimizer of an experiment. They are in the data's units, or `scaled`."""

    @np.errstate(all="ignore")
    def __init__(self, rows: Floats, prepared: PreparedExperiment, scaled: bool = False) -> None:
        self.rows, self.prepared, self.scaled, self.steps = rows, prepared, scaled, len(rows) - 1
        unit = np.eye(rows.shape[-1])
        to_theta = unit if scaled else prepared.features.from_data_units(unit)
        to_rows = unit if scaled else prepared.features.to_data_units(unit)
        self.theta = rows @ to_theta
        rounding, self._precision = uncertainty(rows)
        rounding = rounding + self._precision * (np.abs(self.theta) @ np.abs(to_rows))
        self.theta_rounding = rounding @ np.abs(to_theta)
        # Each row is compared in the data's units, and then scaled: some mistakes stand out only in one of them.
        self._to_both = np.hstack([to_rows, unit])
        self._both = np.concatenate([rows, self.theta], axis=-1)
        self._both_rounding = np.concatenate([rounding, self.theta_rounding], axis=-1)

    def slopes(self, rule: Rule, count: int) -> Subtask[Slopes]:
        """Of the first `count` steps."""
        objective, options, (classifiers, terms) = self.prepared.objective, self.prepared.options, self.prepared.shape
        m, batched = len(objective.X), self.prepared.optimizer.batched
        size, order, pieces = min(options.batch_size, m) if batched else m, batches(m, options), []
        stride = _BLOCK // (size * (classifiers + terms * batched)) + 1
        for start in range(0, count, stride):
            stop = min(start + stride, count)
            X, y, used = objective.X, objective.y, np.ones((stop - start, 1, size))
            if batched:
                places = np.full((stop - start, size), -1)  # the last batch of a pass may be short
                for row, batch in zip(places, islice(order, stop - start), strict=True):
                    row[: len(batch)] = batch
                X, y, used = X[places], y[:, places].swapaxes(0, 1), used * (places >= 0)[:, None]
            sizes = used.sum(axis=-1, keepdims=True)
            share = rule.data * used / (1 if rule.summed_data else sizes)
            strength = objective.strength.copy()
            strength[0] = rule.penalises_intercept * objective.lam / m
            strength = rule.penalty * strength * (sizes if rule.summed_penalty else np.ones_like(sizes))
            strength *= m if rule.undivided_penalty else 1
            gradient, doubt = self._gradient(rule, start, stop, X, y, share)
            if rule.subgradient:
                theta, corner = self.theta[start:stop], strength * objective.penalty.corner
                gradient, strength = gradient + corner * np.sign(theta), 0 * strength
                doubt += 2 * np.abs(corner) * (np.abs(theta) <= self.theta_rounding[start:stop])  # its sign is unknown
            if not rule.moves_intercept:
                gradient[..., 0] = 0
            pieces.append((gradient, doubt, strength))
            yield
        return Slopes(*map(np.concatenate, zip(*pieces, strict=True)))

    @np.errstate(all="ignore")
    def _gradient(
        self, rule: Rule, start: int, stop: int, X: Floats, y: Floats, share: Floats
    ) -> tuple[Floats, Floats]:
        loss = self.prepared.objective.loss if rule.sigmoid else SQUARED_LOSS
        theta, rounding = self.theta[start : stop + 1], self.theta_rounding[start : stop + 1]
        z = theta[:-1] @ X.mT
        error, nearest = loss.error(z, y), np.abs(z)  # the sigmoid is steepest where z is nearest to 0
        if rule.sequential:
            gradient, doubt_of_z = np.empty_like(theta[1:]), (rounding[:-1] + rounding[1:]) @ np.abs(X).mT
            for j in range(theta.shape[-1]):
                gradient[..., j] = np.vecdot(loss.error(z, y) * share, X[..., None, :, j])
                nearest = np.minimum(nearest, np.abs(z))
                z = z + (theta[1:, :, j] - theta[:-1, :, j])[..., None] * X[..., None, :, j]
        else:
            gradient, doubt_of_z = (error * share) @ X, rounding[:-1] @ np.abs(X).mT
        steepest = loss.curvature(np.maximum(nearest - doubt_of_z, 0))
        doubt_of_error = steepest * doubt_of_z + self._precision * (np.abs(error) + np.abs(y))
        return gradient, (doubt_of_error * np.abs(share)) @ np.abs(X)

    @np.errstate(all="ignore")
    def _moves(self, slopes: Slopes, alpha: float) -> tuple[Floats, Floats]:
        """What each step should add to their row, and the most that rounding can have changed that."""
        prepared, count = self.prepared, len(slopes.gradient)
        objective, theta, rounding = prepared.objective, self.theta[:count], self.theta_rounding[:count]
        rate = alpha * (objective.m if prepared.optimizer.ascends else 1.0)
        rate = (rate / (1 + prepared.settings.decay * np.arange(count)))[:, None, None]
        doubt = rate * slopes.doubt + self._precision * np.abs(theta)
        move = -rate * (slopes.gradient + slopes.strength * objective.penalty.slope(theta))
        doubt += rate * np.abs(slopes.strength) * objective.penalty.max_curvature * rounding
        if objective.penalty.corner:
            amount = rate * slopes.strength * objective.penalty.corner
            doubt += rounding * (np.abs(theta + move) < amount + rounding + doubt)  # a weight that stops at 0
            moved = theta + move
            move = np.where(amount < 0, moved - np.sign(moved) * amount, soft_threshold(moved, amount)) - theta
        return move @ self._to_both, doubt @ np.abs(self._to_both)

    @np.errstate(all="ignore")
    def difference(self, slopes: Slopes, alpha: float) -> Difference | None:
        """The first iteration that no rounding can explain, coming from any earlier one.

        Over many steps, only the rounding of the first and the last row counts in full. So a mistake that is smaller
        than the last digit in each step is found once it has added up.
        """
        moves, doubts = self._moves(slopes, alpha)
        rows, rounding = self._both[: len(moves) + 1], self._both_rounding[: len(moves) + 1]
        drift, allowed = _running_sum(np.diff(rows, axis=0) - moves), _running_sum(doubts)
        excess = np.array([drift - allowed, -drift - allowed])
        lowest = np.minimum.accumulate(excess + rounding, axis=1)
        beyond = excess - rounding - 1e-9 * allowed > lowest
        if not beyond.any():
            return None
        at = int(beyond.any(axis=(0, 2, 3)).argmax())
        earlier = (excess[:, at] - rounding[at])[:, None] > (excess + rounding)[:, :at]
        since = int(np.flatnonzero(earlier.any(axis=(0, 2, 3)))[-1])
        return self.steps_between(since, at, slopes, alpha)

    @np.errstate(all="ignore")
    def steps_between(self, since: int, at: int, slopes: Slopes, alpha: float) -> Difference:
        terms = self.rows.shape[-1]
        move, doubt = (each[since:at, :, :terms].sum(axis=0) for each in self._moves(slopes, alpha))
        rows = self.rows[since], self.rows[at], self.rows[since] + move
        doubt += self._both_rounding[[since, at], :, :terms].sum(axis=0)
        excess = np.nan_to_num(np.abs(rows[1] - rows[2]) / doubt).ravel()
        places = np.argsort(-excess, kind="stable")[: max(int((excess > 1).sum()), 1)]
        before, theirs, ours = (tuple(row.ravel().tolist()) for row in rows)
        return Difference(at, since, before, theirs, ours, tuple(places.tolist()))

    @np.errstate(all="ignore")
    def likeliest_alpha(self, slopes: Slopes) -> float:
        """By least squares over single steps and over their sums, each weighted by how well it is known."""
        count = len(slopes.gradient)
        taken, rounding = np.diff(self._both[: count + 1], axis=0), self._both_rounding[: count + 1]
        alpha = self.prepared.options.alpha
        for _ in range(5):  # the weights depend on α, and a proximal step is linear in α only piece by piece
            moves, doubts = self._moves(slopes, alpha)
            per_alpha = (self._moves(slopes, 1.001 * alpha)[0] - moves) / (0.001 * alpha)
            noise = np.array([rounding[:-1] + doubts, rounding[0] + doubts.cumsum(axis=0)]) + rounding[1:]
            slope, missing = (np.array([each, each.cumsum(axis=0)]) / noise for each in (per_alpha, taken - moves))
            alpha += np.nansum(slope * missing) / np.nansum(slope * slope)
        return float(alpha)


def _running_sum(steps: Floats) -> Floats:
    return np.concatenate([np.zeros_like(steps[:1]), steps.cumsum(axis=0)])
