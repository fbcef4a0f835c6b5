"""Sends a slow run in pieces, so that its first steps can be watched while the rest are taken."""

from dataclasses import replace

from model.experiment import Experiment
from model.jobs import Job, Throttle
from model.optimizers.optimizer import Steps
from model.training.record import Record
from model.training.run import Run
from model.training.setup import PreparedExperiment
from model.training.train import recording

_PATIENCE = 0.005  # seconds for which the last steps wait for their status: what it costs to draw the plots again
_GROWTH = 8  # a piece adds at least an eighth, since joining it copies the whole run


def train_in_pieces(experiment: Experiment, given: Steps | None = None) -> Job[Run]:
    """A quick run comes whole. A slow one comes in pieces, for `Run.followed_by` to join.

    Steps that are `given` are recorded in place of the optimizer's own.
    """
    throttle = Throttle(first=0.1, then=0.05)
    patience = None
    prepared = PreparedExperiment.of(experiment)
    record = Record(prepared, may_rest=given is None)
    work = recording(given or prepared.steps(), record)
    sent_blocks = sent_frames = 0
    try:
        while True:
            yield next(work)
            if record.complete:
                throttle = patience = patience or Throttle(first=_PATIENCE, then=_PATIENCE)
            unsent = record.iterations + 1 - sent_frames
            if unsent > (0 if record.complete else sent_frames // _GROWTH + 1) and throttle.due():
                yield record.run(sent_blocks)
                yield None  # a worker sends a piece only once it knows that more will follow
                sent_blocks = len(record.blocks)
                sent_frames += unsent
    except StopIteration as stop:
        yield replace(stop.value, frames=stop.value.frames.rows(slice(sent_frames, None)), offset=sent_frames)
    finally:
        work.close()
