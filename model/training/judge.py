"""Says when a run should stop early, and how it ended. docs/maths.md states the rules."""

import numpy as np

from model.arrays import Floats
from model.numerics.damping import Convergence
from model.problem import Problem
from model.training.optimum import Optimum
from model.training.run import Frames, Status
from model.training.setup import PreparedExperiment, TrainingCause

_EXPLOSION = 1e9  # times the baseline
_LARGEST_COST = 1e300


class Judge:
    def __init__(self, prepared: PreparedExperiment, start: Frames) -> None:
        if not (start.cost < _LARGEST_COST / _EXPLOSION).all():
            raise Problem(TrainingCause.START_OVERFLOWS)
        objective, self._y = prepared.objective, prepared.objective.y
        self._baseline = np.maximum(start.cost[0], objective.cost(np.zeros(prepared.shape)))
        if prepared.optimizer.normalised and prepared.settings.alpha is None:
            # Its first steps are of size α however small y is, which is not divergence.
            self._baseline = np.maximum(self._baseline, objective.cost(np.full(prepared.shape, prepared.options.alpha)))
        self.stopped = self._exploded = False

    def trim(self, frames: Frames, before: Frames, optimum: Optimum | None) -> Frames:
        """The frames up to the first that has exploded or come to rest, after which the run is `stopped`."""
        stop = exploded = ~(frames.cost <= _EXPLOSION * self._baseline + 1e-20).all(axis=1)
        if optimum is not None and optimum.finite:  # the cost alone would settle only half of θ's digits
            with np.errstate(all="ignore"):
                moved = np.abs(np.diff(frames.theta, axis=0, prepend=before.theta[-1:])).max(axis=(1, 2))
                still = moved <= 1e-11 * np.maximum(np.abs(frames.theta).max(axis=(1, 2)), 1e-3)
            stop = exploded | still & (frames.cost <= self._as_good_as(optimum)).all(axis=1)
        if not stop.any():
            return frames
        at = int(stop.argmax())
        self.stopped, self._exploded = True, bool(exploded[at])
        return frames.rows(slice(at + (frames.cost[at] < _LARGEST_COST).all()))

    def status(self, latest: Frames, optimum: Optimum, convergence: Convergence | None) -> Status:
        cost, four_rises = latest.cost[-1], (np.diff(latest.cost, axis=0) > 0).sum(axis=0) >= 4
        if self._exploded or (four_rises & (cost > 10 * self._baseline)).any():
            return Status.DIVERGED
        if optimum.separable.any():
            return Status.SEPARABLE
        highest = self._as_good_as(optimum)
        if convergence is not None and convergence.optimal.all():
            highest = highest * (1 + 1e-6)  # with huge raw weights, J itself is only known to a few digits
        return Status.CONVERGED if optimum.proven and (cost <= highest).all() else Status.UNFINISHED

    def _as_good_as(self, optimum: Optimum) -> Floats:
        """The highest cost that counts as the optimum's: nine digits of it, or rounding for an exact fit."""
        y = self._y
        return optimum.costs * (1 + 1e-9) + float(1e-16 * y.var() + 1e-26 * (np.square(y).mean() + (not y.any())))
