"""Measures the steps of a run, and says when it has to stop. docs/maths.md states the rules."""

from dataclasses import replace

import numpy as np

from model.arrays import Flags, Floats, chunks
from model.fit import correct, r_squared
from model.objective import Objective
from model.optimizers.optimizer import Step
from model.optimizers.stochastic import batches_per_pass
from model.problem import Problem
from model.training.run import Frames, Run
from model.training.setup import PreparedExperiment, TrainingCause

_BLOCK = 2**24  # scores × terms between two looks at the costs: some milliseconds of descent
_SCORES = 16_000  # at a time: few enough to stay in the processor's cache
_NOISE = 1e-9  # as a share of the deviation of y: no solver here settles a score more finely
_EXPLOSION = 1e9  # times the baseline
_LARGEST_COST = 1e300


class Record:
    def __init__(self, prepared: PreparedExperiment, may_rest: bool) -> None:
        """If it `may_rest`, the run ends once θ no longer moves."""
        self.prepared = prepared
        self._noise = np.zeros(())  # the start stays as it was typed
        self.blocks = [self._measure([Step(prepared.start, np.zeros(prepared.shape))])]
        self._noise = _negligible_weights(prepared.objective)
        self.iterations = 0
        self.exploded = False
        start = self.blocks[0]
        if not (start.cost < _LARGEST_COST / _EXPLOSION).all():
            raise Problem(TrainingCause.START_OVERFLOWS)
        objective = prepared.objective
        options = prepared.options
        self.baseline = np.maximum(start.cost[0], objective.data_cost(np.zeros(objective.y.shape)))
        if prepared.optimizer.normalised and prepared.settings.alpha is None:
            # Its first steps are of size α however small y is, which is not divergence.
            self.baseline = np.maximum(self.baseline, objective.cost(np.full(prepared.shape, options.alpha)))
        rows = len(objective.X)
        passes = 1 / batches_per_pass(rows, options.batch_size) if prepared.optimizer.batched else 1.0
        self._run = Run(prepared.fit(prepared.start), options, prepared.iteration_limit(), rows, passes, start)
        self._may_rest = may_rest and passes == 1 and not prepared.optimizer.exact
        self.complete = not self._run.limit

    @property
    def room(self) -> int:
        """How many steps to take before they are measured."""
        objective = self.prepared.objective
        work = objective.y.size * (objective.X.shape[1] + 10)
        return min(max(_BLOCK // work, 1), 256, self._run.limit - self.iterations)

    def add(self, steps: list[Step]) -> None:
        """Records them up to the first that explodes or rests. Fewer than `room` steps are the last."""
        self.complete = len(steps) < self.room or self.iterations + len(steps) == self._run.limit
        if not steps:
            return
        frames = self._measure(steps)
        exploded = ~(frames.cost <= _EXPLOSION * self.baseline + 1e-20).all(axis=1)
        stop = exploded | self._resting(frames) if self._may_rest else exploded
        if stop.any():
            at = int(stop.argmax())
            self.complete = True
            self.exploded = bool(exploded[at])
            frames = frames.rows(slice(at + (frames.cost[at] < _LARGEST_COST).all()))
        if steps[0].shrunk:
            self._run = replace(self._run, shrunk=True)
        self.blocks.append(frames)
        self.iterations += len(frames.cost)

    def run(self, first_block: int = 0) -> Run:
        """The run so far, from this block on."""
        frames = Frames.joined(self.blocks[first_block:])
        return replace(self._run, frames=frames, offset=self.iterations + 1 - len(frames.cost))

    @np.errstate(all="ignore")
    def _resting(self, frames: Frames) -> Flags:
        before = self.blocks[-1]
        moved = np.abs(np.diff(frames.theta, axis=0, prepend=before.theta[-1:])).max(axis=(1, 2))
        fall = np.abs(np.diff(frames.cost, axis=0, prepend=before.cost[-1:]))
        level = (fall <= 1e-12 * frames.cost + 1e-20 * self.baseline).all(axis=1)
        return np.asarray(level & (moved <= 1e-11 * np.abs(frames.theta).max(axis=(1, 2))))

    @np.errstate(all="ignore")
    def _measure(self, steps: list[Step]) -> Frames:
        prepared = self.prepared
        thetas, gradients, dampings, _, known_costs = zip(*steps, strict=True)
        theta = np.array(thetas)
        if prepared.settings.start != "typed":  # the steps from a typed θ are left as a student would find them
            theta = prepared.objective.centred(theta)
        theta[np.abs(theta) < self._noise] = 0.0
        data_cost, score = self._scored(prepared.objective, theta)
        penalty = prepared.objective.penalty_cost(theta)
        cost = data_cost + penalty
        if prepared.optimizer.exact:  # the J that it saw, which rounding error cannot make rise
            for row, known in zip(cost, known_costs, strict=True):
                np.copyto(row, known, where=~np.isnan(known))
        held = np.full(cost.shape, np.nan), np.full(len(steps), np.nan)
        if prepared.held_out is not None:
            held = self._scored(prepared.held_out, theta)
        damping = np.array(dampings).reshape(len(steps), -1) * np.ones(cost.shape)
        return Frames(theta, np.array(gradients), damping, cost, penalty, score, *held)

    def _scored(self, objective: Objective, theta: Floats) -> tuple[Floats, Floats]:
        """From θ as (t, k, n) to the data cost (t, k), and the accuracy or R² (t,)."""
        cost = np.empty(theta.shape[:2])
        score = np.empty(len(theta))
        for some in chunks(len(theta), max(_SCORES // objective.y.size, 1)):
            z = objective.scores(theta[some].reshape(-1, theta.shape[-1])).reshape(-1, *objective.y.shape)
            cost[some] = objective.data_cost(z)
            if self.prepared.classes:
                score[some] = correct(z, objective.y, self.prepared.settings.threshold).mean(axis=-1)
        cost[np.isnan(cost)] = np.inf  # z overflowed; NaN would mean that nothing is held out
        return cost, score if self.prepared.classes else r_squared(2 * cost[:, 0], objective.y)


def _negligible_weights(objective: Objective) -> Floats:
    """The size below which each weight is recorded as 0, so that rounding error never draws a boundary."""
    squares = np.vecdot(objective.columns, objective.columns) / len(objective.X)
    return np.asarray(_NOISE * objective.y.std() * np.sqrt(squares) / (squares + objective.strength + 1e-300))
