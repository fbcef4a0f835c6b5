"""Training: take steps, record them, judge the result."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from functools import reduce

import numpy as np

from model.arrays import Flags, Floats
from model.experiment import Experiment
from model.jobs import Job, Subtask, Throttle
from model.numerics.damping import Convergence
from model.numerics.scoring import Scorer
from model.optimizers.optimizer import Step, Steps
from model.optimizers.stochastic import batches_per_pass
from model.problem import Problem
from model.training.optimum import Optimum, find_optimum, needs_rescaling, take_steps
from model.training.run import Frames, Run, Status
from model.training.setup import PreparedExperiment, TrainingCause

_BLOCK = 2**25  # scores × terms between two looks at the costs: some milliseconds of descent
_PATIENCE = 0.005  # seconds: what it costs to draw the plots again, if a run is shown before its status is known
_MANY_TERMS = 200  # from here on, the search's first factorisation alone outlasts that
_EXPLOSION = 1e9  # times the baseline
_LARGEST_COST = 1e300


def train(experiment: Experiment) -> Run:
    return reduce(Run.followed_by, filter(None, train_in_pieces(experiment)))


def train_in_pieces(experiment: Experiment, given: Steps | None = None) -> Job[Run]:
    """A quick run comes whole. A slow one comes in pieces, for `Run.followed_by` to join.

    Steps that are `given` are recorded in place of the optimizer's own.
    """
    throttle, prepared = Throttle(first=0.1, then=0.05), PreparedExperiment.of(experiment)
    optimizer, recorder = prepared.optimizer, _Recorder(prepared)
    judge, convergence = _Judge(prepared, recorder.latest), None
    # An exact optimizer finds the optimum itself. The others need it once θ is at rest, to know whether to stop.
    search = _OptimumSearch(experiment, prepared)

    with closing(given or prepared.steps()) as steps:
        while count := recorder.room:
            taken, convergence = yield from take_steps(steps, count, between_pauses=count // 16 + 1)
            if taken:
                frames = recorder.measure(taken)
                resting = np.zeros(len(taken), bool) if optimizer.exact else judge.resting(frames, recorder.latest)
                if resting.any() and not search.optimum:
                    recorder.add(judge.trim(frames.rows(slice(first := resting.argmax())), resting[:first], None))
                    frames, resting = frames.rows(slice(first, None)), resting[first:]
                    yield from search.finish(recorder)
                if not judge.stopped:
                    recorder.add(judge.trim(frames, resting, search.optimum))
            if len(taken) < count or judge.stopped:
                break
            if throttle.due():
                yield replace(recorder.piece(), optimum=search.optimum)
                if not optimizer.exact:
                    yield None
                    yield from search.advance()
        else:
            if optimizer.exact and recorder.iterations:  # the last step allowed may also be the last one needed
                _, convergence = yield from take_steps(steps, 1)

    optimum = None
    if convergence is not None and not needs_rescaling(experiment):
        optimum = Optimum.at(prepared, recorder.latest.theta[-1], recorder.latest.cost[-1], convergence)
    if optimum is None or (optimizer.exact and not optimum.proven):
        optimum = yield from search.finish(recorder)
    yield replace(recorder.piece(), optimum=optimum, status=judge.status(recorder.latest, optimum, convergence))


class _OptimumSearch:
    """It can take seconds where the steps take milliseconds, so they are not kept waiting for it."""

    def __init__(self, experiment: Experiment, prepared: PreparedExperiment) -> None:
        self._work, self._slow = find_optimum(experiment, prepared), prepared.shape[1] >= _MANY_TERMS
        self.optimum: Optimum | None = None

    def advance(self) -> Subtask[None]:
        """For a short while."""
        throttle = Throttle(first=_PATIENCE, then=_PATIENCE)
        while self.optimum is None:
            try:
                yield next(self._work)
            except StopIteration as stop:
                self.optimum = stop.value
            if throttle.due():
                break

    def finish(self, recorder: "_Recorder") -> Generator[Run | None, None, Optimum]:
        """If that is slow, the frames so far go ahead as a piece."""
        if not self._slow:
            yield from self.advance()
        if self.optimum is None:
            yield recorder.piece()
            yield None  # a worker sends a piece only once it knows that more will follow
            self.optimum = yield from self._work
        return self.optimum


class _Recorder:
    """Measures the steps, and hands them on as pieces of a run."""

    def __init__(self, prepared: PreparedExperiment) -> None:
        self._prepared, self._shrunk, self.iterations = prepared, False, 0
        threshold = prepared.settings.threshold
        self._scorers = [each and Scorer(each, threshold) for each in (prepared.objective, prepared.held_out)]
        self.latest = self.measure([Step(prepared.start, np.zeros(prepared.shape))])  # up to the last five frames
        self._unsent, rows, options = [self.latest], len(prepared.objective.X), prepared.options
        passes = 1 / batches_per_pass(rows, options.batch_size) if prepared.optimizer.batched else 1.0
        self._run = Run(prepared.fit(prepared.start), options, prepared.iteration_limit(), rows, passes, self.latest)

    @property
    def room(self) -> int:
        """How many steps to take before measuring them. 0 at the iteration limit."""
        objective = self._prepared.objective
        work = objective.y.size * (objective.X.shape[1] + 10)
        return min(max(_BLOCK // work, 1), 256, self._run.limit - self.iterations)

    def measure(self, steps: list[Step]) -> Frames:
        thetas, gradients, dampings, shrunk = zip(*steps, strict=True)
        theta, self._shrunk = np.array(thetas), self._shrunk or shrunk[0]
        damping = np.array(dampings).reshape(len(steps), -1) * np.ones(theta.shape[1])

        nothing = np.full(damping.shape, np.nan), np.full(len(steps), np.nan)
        with np.errstate(all="ignore"):
            (cost, score), held = (scorer(theta) if scorer else nothing for scorer in self._scorers)
            penalty = self._prepared.objective.penalty_cost(theta)
            return Frames(theta, np.array(gradients), damping, cost + penalty, penalty, score, *held)

    def add(self, frames: Frames) -> None:
        self._unsent.append(frames)
        self.latest = Frames.joined([self.latest, frames.rows(slice(-5, None))]).rows(slice(-5, None))
        self.iterations += len(frames.cost)

    def piece(self) -> Run:
        """The frames since the last piece."""
        frames, self._unsent = Frames.joined(self._unsent), [self.latest.rows(slice(0))]
        return replace(self._run, frames=frames, shrunk=self._shrunk, offset=self.iterations + 1 - len(frames.cost))


class _Judge:
    """Says when a run should stop early, and how it ended. docs/maths.md states the rules."""

    def __init__(self, prepared: PreparedExperiment, start: Frames) -> None:
        if not (start.cost < _LARGEST_COST / _EXPLOSION).all():
            raise Problem(TrainingCause.START_OVERFLOWS)
        objective, y = prepared.objective, prepared.objective.y
        self._rounding = float(1e-16 * y.var() + 1e-26 * (np.square(y).mean() + (not y.any())))
        self._lowest = objective.data_cost(np.zeros(y.shape))  # of any θ seen so far, which is first θ = 0
        self._baseline = np.maximum(start.cost[0], self._lowest)
        if prepared.optimizer.normalised and prepared.settings.alpha is None:
            # Its first steps are of size α however small y is, which is not divergence.
            self._baseline = np.maximum(self._baseline, objective.cost(np.full(prepared.shape, prepared.options.alpha)))
        self.stopped = self._exploded = False

    @np.errstate(all="ignore")
    def resting(self, frames: Frames, before: Frames) -> Flags:
        """For each frame, whether θ has stopped moving at a cost that no other θ is known to beat. The cost alone
        would settle only half of θ's digits."""
        self._lowest = np.fmin(self._lowest, np.fmin.reduce(frames.cost))
        resting = np.asarray((frames.cost <= self._as_good_as(self._lowest)).all(axis=1))
        theta, previous = frames.theta[resting], np.concatenate([before.theta[-1:], frames.theta[:-1]])[resting]
        moved, size = np.abs(theta - previous).max(axis=(1, 2)), np.abs(theta).max(axis=(1, 2))
        resting[resting.nonzero()] = moved <= 1e-11 * np.maximum(size, 1e-3)
        return resting

    def trim(self, frames: Frames, resting: Flags, optimum: Optimum | None) -> Frames:
        """The frames up to the first that has exploded or rests at the optimum, after which the run is `stopped`."""
        stop = exploded = ~(frames.cost <= _EXPLOSION * self._baseline + 1e-20).all(axis=1)
        if optimum is not None and optimum.finite:
            stop = exploded | resting & (frames.cost <= self._as_good_as(optimum.costs)).all(axis=1)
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
        highest = self._as_good_as(optimum.costs)
        if convergence is not None and convergence.optimal.all():
            highest = highest * (1 + 1e-6)  # with huge raw weights, J itself is only known to a few digits
        return Status.CONVERGED if optimum.proven and (cost <= highest).all() else Status.UNFINISHED

    def _as_good_as(self, costs: Floats) -> Floats:
        """The highest cost that counts as the same: nine digits of it, or rounding for an exact fit."""
        return costs * (1 + 1e-9) + self._rounding
