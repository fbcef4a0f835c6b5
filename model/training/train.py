"""Training: take steps, record them, judge the result."""

from contextlib import closing
from dataclasses import replace
from functools import reduce

from model.experiment import Experiment
from model.training.job import Job, Pace
from model.training.judge import Judge
from model.training.optimum import Optimum, find_optimum, needs_rescaling, take_steps
from model.training.recorder import Recorder
from model.training.run import Run
from model.training.setup import PreparedExperiment


def train(experiment: Experiment) -> Run:
    return reduce(Run.followed_by, filter(None, train_in_pieces(experiment)))


def train_in_pieces(experiment: Experiment) -> Job[Run]:
    """A quick run comes whole. A slow one comes in pieces, for `Run.followed_by` to join."""
    pace, prepared = Pace(first=0.1, then=0.05), PreparedExperiment.of(experiment)
    optimizer, recorder = prepared.optimizer, Recorder(prepared)
    judge, convergence = Judge(prepared, recorder.latest), None
    # An exact optimizer finds the optimum itself. The others need it first, to know when to stop.
    optimum = None if optimizer.exact else (yield from find_optimum(experiment, prepared))

    with closing(optimizer.steps(prepared.objective, prepared.start, prepared.options)) as steps:
        while count := recorder.room:
            taken, convergence = yield from take_steps(steps, count, between_pauses=count // 16 + 1)
            if taken:
                recorder.add(judge.trim(recorder.measure(taken), recorder.latest, optimum))
            if len(taken) < count or judge.stopped:
                break
            if pace.due():
                yield replace(recorder.piece(), optimum=optimum)
        else:
            if optimizer.exact and recorder.iterations:  # the last step allowed may also be the last one needed
                _, convergence = yield from take_steps(steps, 1)

    if convergence is not None and not needs_rescaling(experiment):
        optimum = Optimum.at(prepared, recorder.latest.theta[-1], recorder.latest.cost[-1], convergence)
    if optimum is None or (optimizer.exact and not optimum.proven):
        optimum = yield from find_optimum(experiment, prepared)
    yield replace(recorder.piece(), optimum=optimum, status=judge.status(recorder.latest, optimum, convergence))
