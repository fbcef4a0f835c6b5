"""A run that the user made with their own program."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

import numpy as np

from model.arrays import Floats
from model.experiment import Experiment
from model.jobs import Job
from model.optimizers.optimizer import Step
from model.problem import Problem
from model.theta_parser import start_at
from model.training.run import Run
from model.training.setup import PreparedExperiment
from model.training.train import train_in_pieces

MAX_WEIGHTS = 2_000_000  # iterations × weights, so that a scene that holds the run can still be saved

# What followed the last row: nothing, a row with NaN or ∞, or a line that was only half written.
Ending = Literal["complete", "not_finite", "unfinished"]


class CheckCause(Enum):
    NOT_A_RUN = auto()  # wraps one of the others, or of the reader's
    WRONG_WIDTH = auto()
    NOT_A_WEIGHT = auto()
    NO_STEP = auto()
    SKIPS_ITERATIONS = auto()
    TOO_LONG = auto()


@dataclass(frozen=True)
class UserRun:
    name: str  # the file's name, or "" if pasted
    rows: tuple[tuple[float, ...], ...]  # finite weights in the data's units, the start first, classifier by classifier
    ending: Ending = "complete"

    def weights(self, prepared: PreparedExperiment) -> Floats:
        """(t, k, n). Raises a `Problem` if the model has other terms by now."""
        (classifiers, terms), count = prepared.shape, len(self.rows[0])
        if count != classifiers * terms:
            raise Problem(CheckCause.WRONG_WIDTH, count=count, needed=classifiers * terms)
        return np.array(self.rows).reshape(-1, classifiers, terms)


def replay(user_run: UserRun, experiment: Experiment) -> Job[Run]:
    """The user's θ with our costs and scores. It comes in pieces, and stops where it explodes or comes to rest, as
    any run of `train_in_pieces` does."""
    experiment = experiment.with_settings(optimizer="gd", by_hand=False, iterations=len(user_run.rows) - 1)
    prepared = PreparedExperiment.of(experiment)
    theta = prepared.features.from_data_units(user_run.weights(prepared))
    steps = (Step(row, np.full(row.shape, np.nan)) for row in theta[1:])  # their gradient is not known
    yield from train_in_pieces(start_at(experiment, prepared.fit(theta[0])), steps)
