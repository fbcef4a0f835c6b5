"""The best possible θ, against which every run is judged."""

from dataclasses import dataclass, replace

import numpy as np

from model.arrays import Flags, Floats
from model.experiment import Experiment
from model.fit import Fit
from model.objective import Objective
from model.optimizers.hessian import tamed
from model.optimizers.newton import newton
from model.optimizers.step import Options, Proof
from model.training.job import Subtask
from model.training.setup import Setup
from model.training.shortcut import shortcut

_GIVE_UP_AFTER = 1000
_SHORT = 0.005  # of θ
_SHORTCUT_ROWS = 2000  # larger data has outliers, which undamped steps from θ = 0 nearly always trip over


@dataclass(frozen=True, eq=False)
class Optimum:
    fit: Fit
    costs: Floats  # (k,): for a separable classifier, the cost that it approaches
    separable: Flags
    proven: bool  # False if Newton's method gave up, so that something lower may exist

    @staticmethod
    def at(setup: Setup, theta: Floats, costs: Floats, proof: Proof) -> "Optimum":
        all_on_own_side = costs * setup.objective.m < np.log(2)
        costs = np.where(proof.separable & all_on_own_side, 0.0, costs)
        return Optimum(setup.fit(theta), costs, proof.separable, bool((proof.optimal | proof.separable).all()))

    @property
    def finite(self) -> bool:
        return self.proven and not self.separable.any()


def minimise(
    objective: Objective, theta: Floats, accuracy: float = 1e-10, guess: Floats | None = None
) -> Subtask[tuple[Floats, Proof]]:
    """Damped Newton from θ. The shortcut is tried first, from a bolder `guess` if there is one, and again once
    the damped steps have grown short."""
    nowhere, may_finish_quickly = np.zeros(theta.shape[:-1], bool), tamed(objective)
    if may_finish_quickly and (guess is not None or objective.X.shape[-2] <= _SHORTCUT_ROWS):
        found = yield from shortcut(objective, theta if guess is None else guess, accuracy)
        if found is not None:
            return found, Proof(~nowhere, nowhere)
    steps = newton(objective, theta, Options())
    for _ in range(_GIVE_UP_AFTER):
        try:
            with np.errstate(all="ignore"):  # a trial step may overflow, and is then refused
                before, step = theta, next(steps)
        except StopIteration as stop:
            return theta, stop.value
        theta = step.theta
        yield
        if (
            may_finish_quickly
            and np.min(step.damping) == 1
            and np.abs(theta - before).max() < _SHORT * np.abs(theta).max()
        ):
            may_finish_quickly, found = False, (yield from shortcut(objective, theta, accuracy, wild=0.5))
            if found is not None:
                return found, Proof(~nowhere, nowhere)
    return theta, Proof(nowhere, nowhere)


def needs_rescaling(experiment: Experiment) -> bool:
    """Without a penalty, scaling does not move the optimum, but raw powers can round it out of reach."""
    return experiment.settings.scaling == "none" and experiment.settings.lam == 0


def find_optimum(experiment: Experiment, setup: Setup | None = None) -> Subtask[Optimum]:
    if needs_rescaling(experiment):
        experiment, setup = (
            replace(experiment, settings=replace(experiment.settings, scaling="standard")),
            None,
        )
    setup = setup or Setup.of(experiment)
    theta, proof = yield from minimise(setup.objective, np.zeros(setup.shape))
    return Optimum.at(setup, theta, setup.objective.cost(theta), proof)
