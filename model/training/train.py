"""Training: take steps, record them, judge the result."""

from contextlib import closing
from dataclasses import replace
from itertools import islice

import numpy as np

from model.arrays import Flags
from model.experiment import Experiment
from model.jobs import Subtask, finish
from model.numerics.minimise import negligible_cost
from model.optimizers.optimizer import Step, Steps
from model.training.optimum import Optimum, find_optimum
from model.training.record import Record
from model.training.run import Run, Status
from model.training.setup import PreparedExperiment


def train(experiment: Experiment) -> Run:
    return finish(training(experiment))


def training(experiment: Experiment) -> Subtask[Run]:
    """`train`, with pauses."""
    prepared = PreparedExperiment.of(experiment)
    return recording(prepared.steps(), Record(prepared, may_rest=True))


def recording(steps: Steps, record: Record) -> Subtask[Run]:
    """Fills the record with these steps, and judges the result."""
    with closing(steps):
        while not record.complete:
            record.add((yield from _take(steps, record.room)))
    run = record.run()
    prepared = record.prepared
    near = run.frames.theta[-1] if prepared.optimizer.exact and run.iterations else None
    optimum = yield from find_optimum(prepared, near)
    if run.start.softmax:  # from a typed start, a run heads for the same model with other sums over the classes
        end = run.frames.theta[-1]
        offset = prepared.features.convert(end - prepared.objective.centred(end), optimum.fit.features)
        optimum = replace(optimum, fit=replace(optimum.fit, theta=optimum.fit.theta + offset))
    return replace(run, optimum=optimum, status=_status(run, record, optimum))


def _take(steps: Steps, count: int) -> Subtask[list[Step]]:
    """The next steps, with a few pauses. They are fewer than `count` if the optimizer has stopped."""
    taken: list[Step] = []
    for done in range(0, count, between := count // 16 + 1):
        with np.errstate(all="ignore"):  # overflow is caught from the costs
            taken += islice(steps, min(between, count - done))
        if len(taken) < done + between:
            break
        yield
    return taken


def _rose_four_times(run: Run) -> Flags:
    return np.asarray((np.diff(run.frames.cost[-5:], axis=0) > 0).sum(axis=0) == 4)


def _status(run: Run, record: Record, optimum: Optimum) -> Status:
    cost = run.frames.cost[-1]
    high = cost > 10 * record.baseline
    if record.exploded or (high.any() and (high & _rose_four_times(run)).any()):
        return Status.DIVERGED
    if optimum.separable.any():
        return Status.SEPARABLE
    stopped_itself = record.prepared.optimizer.exact and (run.iterations < run.limit or run.limit == 1)
    allowed = (5e-7 if stopped_itself else 1e-9) * optimum.costs + negligible_cost(record.prepared.objective)
    same = (np.abs(cost - optimum.costs) <= allowed).all()
    return Status.CONVERGED if optimum.proven and same else Status.UNFINISHED
