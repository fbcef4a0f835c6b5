"""A run that the user made with their own program."""

from enum import Enum, auto

import numpy as np

from model.arrays import Floats
from model.checking.layout import scaled_by
from model.experiment import Experiment
from model.jobs import Job
from model.optimizers.optimizer import Step
from model.problem import Problem
from model.settings import UserRun
from model.theta_parser import start_at
from model.training.pieces import train_in_pieces
from model.training.run import Run
from model.training.setup import PreparedExperiment

MAX_WEIGHTS = 2_000_000  # iterations × weights, so that a scene that holds the run can still be saved


class CheckCause(Enum):
    NOT_A_RUN = auto()  # wraps one of the others, or of the reader's
    WRONG_WIDTH = auto()
    COSTS = auto()
    NO_WEIGHTS = auto()
    NOT_A_WEIGHT = auto()
    NOT_FINITE = auto()
    NOT_AN_ARRAY = auto()
    TOO_LONG = auto()


def weights_of(user_run: UserRun, prepared: PreparedExperiment) -> Floats:
    """Their rows as an array (t, k, n). Raises a `Problem` if the model has other terms by now."""
    classifiers, terms = prepared.shape
    count = len(user_run.rows[0])
    if count != classifiers * terms:
        raise Problem(CheckCause.WRONG_WIDTH, count=count, needed=classifiers * terms)
    return np.array(user_run.rows).reshape(-1, classifiers, terms)


def run_of(experiment: Experiment) -> Job[Run]:
    """Makes our run, or replays the user's own if that is what is pinned."""
    user_run = experiment.settings.user_run
    return train_in_pieces(experiment) if user_run is None else replay(user_run, experiment)


def replay(user_run: UserRun, experiment: Experiment) -> Job[Run]:
    """The user's θ with our costs and scores. It comes in pieces, and stops where it explodes, as
    any run of `train_in_pieces` does."""
    experiment = experiment.with_settings(optimizer="gd", by_hand=False, iterations=len(user_run.rows) - 1)
    experiment = experiment.with_settings(scaling="standard") if user_run.scaled else experiment
    prepared = PreparedExperiment.of(experiment)
    rows = np.roll(weights_of(user_run, prepared), int(user_run.intercept_last), axis=-1)
    units = scaled_by(user_run.scaling, experiment).features if user_run.scaled else prepared.features.raw
    theta = units.convert(rows, prepared.features)
    steps = (Step(row, np.full(row.shape, np.nan)) for row in theta[1:])  # their gradient is not known
    yield from train_in_pieces(start_at(experiment, prepared.fit(theta[0])), steps)
