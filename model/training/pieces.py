"""Sends a slow run in pieces, so that its first steps can be watched while the rest are taken."""

from dataclasses import replace

from model.experiment import Experiment
from model.jobs import Job, Throttle, reporting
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
    prepared = PreparedExperiment.of(experiment)
    record = Record(prepared, may_rest=given is None)
    throttle = Throttle(first=0.1, then=0.05)
    patience: Throttle | None = None
    sent_blocks = 0
    sent_frames = 0

    def piece() -> Run | None:
        """The frames that have not been sent, if it is time to send them."""
        nonlocal patience, sent_blocks, sent_frames
        if record.complete:
            patience = patience or Throttle(first=_PATIENCE, then=_PATIENCE)
        unsent = record.iterations + 1 - sent_frames
        if unsent <= (0 if record.complete else sent_frames // _GROWTH + 1) or not (patience or throttle).due():
            return None
        run = record.run(sent_blocks)
        sent_blocks = len(record.blocks)
        sent_frames += unsent
        return run

    run = yield from reporting(recording(given or prepared.steps(), record), piece)
    yield replace(run, frames=run.frames.rows(slice(sent_frames, None)), offset=sent_frames)
