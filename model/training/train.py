"""Drives an optimizer, records each iterate, and says honestly how the run ended."""

from contextlib import closing
from dataclasses import replace
from functools import reduce

import numpy as np

from model.arrays import Flags, Floats
from model.experiment import Experiment
from model.fit import correct, r_squared
from model.objective import Objective
from model.optimizers import OPTIMIZERS
from model.optimizers.step import Proof, Step, Steps
from model.optimizers.stochastic import batches_per_pass
from model.problem import Problem
from model.training.job import Job, Pace, Subtask
from model.training.optimum import Optimum, find_optimum, needs_rescaling
from model.training.run import Frames, Run, Status
from model.training.setup import Setup, TrainingCause

_EXPLOSION = 1e9  # times the starting cost
_LARGEST_COST = 1e300
_BLOCK = 32_768  # scores measured at a time


def train(experiment: Experiment) -> Run:
    return reduce(Run.followed_by, filter(None, train_in_pieces(experiment)))


def train_in_pieces(experiment: Experiment) -> Job[Run]:
    """A quick run comes whole. A slow one comes in pieces, for `Run.followed_by` to join."""
    pace, setup = Pace(first=0.1, then=0.05), Setup.of(experiment)
    optimizer, objective = OPTIMIZERS[experiment.settings.optimizer], setup.objective
    start, options, limit = setup.start(), setup.options(), setup.iteration_limit()
    latest = _measure(setup, [Step(start, np.zeros_like(start))])
    if not (latest.cost < _LARGEST_COST / _EXPLOSION).all():
        raise Problem(TrainingCause.START_OVERFLOWS)

    # An exact optimizer finds the optimum itself. The others need it first, to know when to stop.
    optimum = None if optimizer.exact else (yield from find_optimum(experiment, setup))
    rows = len(objective.X)
    passes = 1 / batches_per_pass(rows, options.batch_size) if optimizer.batched else 1.0
    run = Run(setup.fit(start), options, limit, rows, passes, latest, optimum)
    baseline = np.maximum(latest.cost[0], objective.cost(np.zeros_like(start)))
    if experiment.settings.optimizer == "adam" and experiment.settings.alpha is None:
        # Adam's first steps are of size α however small y is. That is a jolt, and not divergence.
        baseline = np.maximum(baseline, objective.cost(np.full_like(start, options.alpha)))
    block_size = min(max(_BLOCK // objective.y.size, 1), 256)
    unsent, done, proof, ended, exploded = [latest], 0, None, False, False
    recent = latest.cost

    with closing(optimizer.steps(objective, start, options)) as steps:
        while not ended and done < limit:
            block, ended, proof = yield from _take(steps, min(block_size, limit - done))
            if not block:
                break
            run = replace(run, shrunk=run.shrunk or block[0].shrunk)
            frames = _measure(setup, block)
            wild = ~(frames.cost <= _EXPLOSION * baseline + 1e-20).all(axis=1)
            stop = wild | _at_rest(frames, latest.theta[-1], optimum, objective)
            if stop.any():
                at = int(stop.argmax())
                ended, exploded = True, bool(wild[at])
                frames = Frames(*(column[: at + (frames.cost[at] < _LARGEST_COST).all()] for column in frames))
            if len(frames.cost):
                latest, done, recent = frames, done + len(frames.cost), np.vstack([recent, frames.cost])[-5:]
                unsent.append(frames)
            if not ended and pace.due():
                yield replace(run, frames=_joined(unsent))
                run, unsent = replace(run, offset=done + 1), [Frames(*(column[:0] for column in latest))]
        if optimizer.exact and done and not ended:  # the last step allowed may also be the last one needed
            _, _, proof = yield from _take(steps, 1)

    if optimum is None and proof is not None and not needs_rescaling(experiment):
        optimum = Optimum.at(setup, latest.theta[-1], latest.cost[-1], proof)
    if optimum is None or (optimizer.exact and not optimum.proven):
        optimum = yield from find_optimum(experiment, setup)
    climbing = ((np.diff(recent, axis=0) > 0).all(axis=0) & (recent[-1] > 10 * baseline)).any() and done >= 4
    status = Status.DIVERGED if exploded or climbing else _judge(setup, latest, optimum, proof)
    yield replace(run, frames=_joined(unsent), optimum=optimum, status=status)


def _take(steps: Steps, count: int) -> Subtask[tuple[list[Step], bool, Proof | None]]:
    """The next steps, whether the optimizer then stopped by itself, and with what proof."""
    block: list[Step] = []
    try:
        while len(block) < count:
            with np.errstate(all="ignore"):  # divergence is caught from the costs
                for _ in range(min(count // 16 + 1, count - len(block))):  # blocks are long where steps are quick
                    block.append(next(steps))
            yield
    except StopIteration as stop:
        return block, True, stop.value
    return block, False, None


def _measure(setup: Setup, block: list[Step]) -> Frames:
    """Many iterates are scored in one product, which costs far less than one at a time."""
    theta = np.array([step.theta for step in block])
    damping = np.array([step.damping for step in block]).reshape(len(block), -1) * np.ones(setup.shape[0])

    def cost_and_score(objective: Objective | None) -> tuple[Floats, Floats]:
        if objective is None:
            return np.full(damping.shape, np.nan), np.full(len(block), np.nan)
        z = objective.scores(theta.reshape(-1, theta.shape[-1])).reshape(*damping.shape, -1)
        cost = objective.data_cost(z)
        cost[np.isnan(cost)] = np.inf  # z overflowed; NaN would mean that nothing is held out
        if setup.classes:
            return cost, correct(z, objective.y, setup.settings.threshold).mean(axis=-1)
        return cost, r_squared(2 * cost[:, 0], objective.y)

    with np.errstate(all="ignore"):
        (cost, score), penalty = cost_and_score(setup.objective), setup.objective.penalty(theta)
        gradient = np.array([step.gradient for step in block])
        return Frames(theta, gradient, damping, cost + penalty, penalty, score, *cost_and_score(setup.held_out))


def _at_rest(frames: Frames, before: Floats, optimum: Optimum | None, objective: Objective) -> Flags:
    """At the best cost and no longer moving. The cost alone would settle only half of θ's digits."""
    if optimum is None or not optimum.finite:
        return np.zeros(len(frames.cost), bool)
    with np.errstate(all="ignore"):
        moved = np.abs(np.diff(frames.theta, axis=0, prepend=before[None])).max(axis=(1, 2))
        still = moved <= 1e-11 * np.maximum(np.abs(frames.theta).max(axis=(1, 2)), 1e-3)
    resting: Flags = still & (frames.cost <= _as_good_as(optimum, objective)).all(axis=1)
    return resting


def _as_good_as(optimum: Optimum, objective: Objective) -> Floats:
    """The highest cost that counts as the optimum's: nine digits of it, or rounding for an exact fit."""
    rounding = 1e-16 * objective.y.var() + 1e-26 * np.square(objective.y).mean() + 1e-26 * (not objective.y.any())
    highest: Floats = optimum.costs * (1 + 1e-9) + rounding
    return highest


def _judge(setup: Setup, frames: Frames, optimum: Optimum, proof: Proof | None) -> Status:
    if optimum.separable.any():
        return Status.SEPARABLE
    highest = _as_good_as(optimum, setup.objective)
    if proof is not None and proof.optimal.all():
        highest = highest * (1 + 1e-6)  # with huge raw weights, J itself is only known to a few digits
    return Status.CONVERGED if optimum.proven and (frames.cost[-1] <= highest).all() else Status.UNFINISHED


def _joined(blocks: list[Frames]) -> Frames:
    return Frames(*map(np.concatenate, zip(*blocks, strict=True)))
