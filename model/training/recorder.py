"""Measures an optimizer's steps, and hands them on as pieces of a run."""

from dataclasses import replace

import numpy as np

from model.arrays import Floats
from model.fit import correct, r_squared
from model.objective import Objective
from model.optimizers.optimizer import Step
from model.optimizers.stochastic import batches_per_pass
from model.training.run import Frames, Run
from model.training.setup import PreparedExperiment

_BLOCK = 32_768  # scores measured in one product: 1,000 descent steps then take a sixth of the CPU time


class Recorder:
    def __init__(self, prepared: PreparedExperiment) -> None:
        self._prepared, self._shrunk, self.iterations = prepared, False, 0
        self.latest = self.measure([Step(prepared.start, np.zeros(prepared.shape))])  # up to the last five frames
        self._unsent, rows, options = [self.latest], len(prepared.objective.X), prepared.options
        passes = 1 / batches_per_pass(rows, options.batch_size) if prepared.optimizer.batched else 1.0
        self._run = Run(prepared.fit(prepared.start), options, prepared.iteration_limit(), rows, passes, self.latest)

    @property
    def room(self) -> int:
        """How many steps to take before measuring them. 0 at the iteration limit."""
        return min(max(_BLOCK // self._prepared.objective.y.size, 1), 256, self._run.limit - self.iterations)

    def measure(self, steps: list[Step]) -> Frames:
        prepared, self._shrunk = self._prepared, self._shrunk or steps[0].shrunk
        theta, gradient = np.array([step.theta for step in steps]), np.array([step.gradient for step in steps])
        damping = np.array([step.damping for step in steps]).reshape(len(steps), -1) * np.ones(prepared.shape[0])

        def cost_and_score(objective: Objective | None) -> tuple[Floats, Floats]:
            if objective is None:
                return np.full(damping.shape, np.nan), np.full(len(steps), np.nan)
            z = objective.scores(theta.reshape(-1, theta.shape[-1])).reshape(*damping.shape, -1)
            cost = objective.data_cost(z)
            cost[np.isnan(cost)] = np.inf  # z overflowed; NaN would mean that nothing is held out
            if prepared.classes:
                return cost, correct(z, objective.y, prepared.settings.threshold).mean(axis=-1)
            return cost, r_squared(2 * cost[:, 0], objective.y)

        with np.errstate(all="ignore"):
            (cost, score), penalty = cost_and_score(prepared.objective), prepared.objective.penalty_cost(theta)
            return Frames(theta, gradient, damping, cost + penalty, penalty, score, *cost_and_score(prepared.held_out))

    def add(self, frames: Frames) -> None:
        self._unsent.append(frames)
        self.latest = Frames.joined([self.latest, frames]).rows(slice(-5, None))
        self.iterations += len(frames.cost)

    def piece(self) -> Run:
        """The frames since the last piece."""
        frames, self._unsent = Frames.joined(self._unsent), [self.latest.rows(slice(0))]
        return replace(self._run, frames=frames, shrunk=self._shrunk, offset=self.iterations + 1 - len(frames.cost))
