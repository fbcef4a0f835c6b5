"""The fits at other λ that the weights at one λ are compared with."""

from dataclasses import dataclass

import numpy as np

from model.arrays import Floats
from model.experiment import Experiment
from model.fit import Fit
from model.jobs import Job
from model.numerics.minimise import optima
from model.settings import ModelSettings
from model.training.run import Status
from model.training.setup import PreparedExperiment
from model.training.train import training

_LAMBDAS = (1e12, 100, 10, 1, 0.1, 0.01, 1e-3, 1e-4)


@dataclass(frozen=True, eq=False)
class ReferenceFits:
    unpenalised: Fit | None  # where the same training ends at λ = 0, unless it diverges
    usual: Fit  # the optimum with the default penalty at λ = 1, whose weights are never vast
    between: Floats  # (λ, k, n): optima on the way from λ = 0, since one weight may grow while the others shrink


def without_penalty(experiment: Experiment) -> Experiment:
    """The same for every λ, so that a drag costs no new work."""
    return experiment.with_settings(lam=0.0, penalty=ModelSettings.penalty, penalised=None, threshold=0.5)


def reference_fits(experiment: Experiment) -> Job[ReferenceFits]:
    run = yield from training(experiment)
    prepared = PreparedExperiment.of(experiment.with_default_training().with_settings(lam=1.0))
    theta, _ = yield from optima(prepared.objective, _LAMBDAS)
    usual = prepared.fit(theta[_LAMBDAS.index(1)])
    free = None if run.status is Status.DIVERGED else run.final
    # A run that stops early at λ = 0 will not reach the optima of the smallest λ either.
    reached = np.abs(theta).sum(axis=(1, 2)) <= max(np.abs(fit.theta).sum() for fit in (free or usual, usual))
    yield ReferenceFits(free, usual, theta[reached])
