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
    # An exact optimizer finds the optimum itself. The others need it once θ is still, to know whether to stop.
    search = _OptimumSearch(experiment, prepared)

    with closing(given or prepared.steps()) as steps:
        while count := recorder.room:
            taken, convergence = yield from take_steps(steps, count, between_pauses=count // 16 + 1)
            if taken:
                frames = recorder.measure(taken)
                if not (optimizer.exact or search.optimum) and (still := _still(frames, recorder.latest)).any():
                    recorder.add(judge.trim(frames.rows(slice(first := still.argmax())), recorder.latest, None))
                    frames = frames.rows(slice(first, None))
                    yield from search.finish(recorder)
                if not judge.stopped:
                    recorder.add(judge.trim(frames, recorder.latest, search.optimum))
            if len(taken) < count or judge.stopped:
                break
            if throttle.due():
                if not optimizer.exact:
                    yield from search.advance()
                yield replace(recorder.piece(), optimum=search.optimum)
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
        self._work = find_optimum(experiment, prepared)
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
        yield from self.advance()
        if self.optimum is None:
            yield recorder.piece()
            yield None  # a worker sends a piece only once it knows that more will follow
            self.optimum = yield from self._work
        return self.optimum


def _still(frames: Frames, before: Frames) -> Flags:
    """For each frame, whether θ has come to rest."""
    with np.errstate(all="ignore"):
        moved = np.abs(np.diff(frames.theta, axis=0, prepend=before.theta[-1:])).max(axis=(1, 2))
        still: Flags = moved <= 1e-11 * np.maximum(np.abs(frames.theta).max(axis=(1, 2)), 1e-3)
    return still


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
        self.latest = Frames.joined([self.latest, frames]).rows(slice(-5, None))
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
            stop = exploded | _still(frames, before) & (frames.cost <= self._as_good_as(optimum)).all(axis=1)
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
