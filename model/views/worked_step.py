"""One recorded update, laid out so that it can be checked by hand."""

from dataclasses import dataclass

import numpy as np

from model.arrays import Floats, Ints
from model.experiment import Experiment
from model.fit import targets
from model.losses import LOSSES
from model.optimizers import OPTIMIZERS
from model.optimizers.stochastic import batches
from model.training.run import Run

MAX_ROWS = 500


@dataclass(frozen=True, eq=False)
class WorkedStep:
    iteration: int
    batch: Ints  # the points that the update used, as indices into all the points
    terms: Floats  # φ of the first `MAX_ROWS` of them, like the four columns that follow
    y: Floats
    z: Floats
    h: Floats
    error: Floats  # h − y
    before: Floats
    gradient: Floats
    after: Floats
    damping: float
    shrunk: bool


def batch_of(experiment: Experiment, run: Run, iteration: int) -> Ints:
    """The points behind the update that led to `iteration`."""
    training = np.flatnonzero(~experiment.held_out)
    if OPTIMIZERS[experiment.settings.optimizer].batched:
        return training[next(batches(run.rows, run.options, skip=max(iteration - 1, 0)))]
    return training


def worked_step(experiment: Experiment, run: Run, iteration: int, classifier: int) -> WorkedStep:
    """The update that led to `iteration`, or the first one. θ and the gradient are read from the record."""
    iteration, points, frames = max(iteration, 1), experiment.points, run.frames
    batch = batch_of(experiment, run, iteration)
    shown, loss = points.taking(batch[:MAX_ROWS]), LOSSES[points.task]
    before, after = frames.theta[iteration - 1 : iteration + 1, classifier]
    terms, y = run.start.features.design(shown.x), targets(shown, run.start.classes)[classifier]
    z = terms @ before
    gradient, damping = frames.gradient[iteration, classifier], float(frames.damping[iteration, classifier])
    h, error, shrunk = loss.hypothesis(z), loss.error(z, y), run.shrunk and iteration == 1
    return WorkedStep(iteration, batch, terms, y, z, h, error, before, gradient, after, damping, shrunk)
