"""The best possible θ, against which every run is judged."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from model.arrays import Flags, Floats
from model.experiment import Experiment
from model.fit import Fit
from model.jobs import Subtask
from model.numerics.damping import Convergence
from model.numerics.polynomial import PolynomialObjective
from model.numerics.undamped import extrapolated, undamped_optimum
from model.optimizers.newton import NEWTON
from model.optimizers.optimizer import Options, Step, Steps
from model.training.setup import PreparedExperiment


@dataclass(frozen=True, eq=False)
class Optimum:
    fit: Fit
    costs: Floats  # (k,): for a separable classifier, the cost that it approaches
    separable: Flags
    proven: bool  # False if Newton's method gave up, so that something lower may exist

    @staticmethod
    def at(prepared: PreparedExperiment, theta: Floats, costs: Floats, convergence: Convergence) -> "Optimum":
        optimal, separable = convergence
        if separable.any():
            objective = prepared.objective
            unpenalised = objective.scores(theta * (objective.penalised == 0))
            all_on_own_side = objective.data_cost(unpenalised) * objective.m < np.log(2)
            costs = np.where(separable & all_on_own_side, 0.0, costs)
        return Optimum(prepared.fit(theta), costs, separable, bool((optimal | separable).all()))

    @property
    def finite(self) -> bool:
        return self.proven and not self.separable.any()


def take_steps(steps: Steps, count: int, between_pauses: int = 1) -> Subtask[tuple[list[Step], Convergence | None]]:
    """The next steps. If they are fewer than `count`, the optimizer has stopped, and may say what it found."""
    taken: list[Step] = []
    try:
        while len(taken) < count:
            with np.errstate(all="ignore"):  # overflow is caught from the costs
                for _ in range(min(between_pauses, count - len(taken))):
                    taken.append(next(steps))
            yield
    except StopIteration as stop:
        return taken, stop.value
    return taken, None


def minimise(
    objective: PolynomialObjective, start: Floats | None = None, accuracy: float = 1e-10, guess: Floats | None = None
) -> Subtask[tuple[Floats, Convergence]]:
    """Newton's method from `start` or 0. Undamped steps are tried first, from a bolder `guess` if there is one."""
    if start is None:
        start = np.zeros((*objective.X.shape[:-2], len(objective.y), objective.X.shape[-1]))
    none = np.zeros(start.shape[:-1], bool)
    theta = yield from undamped_optimum(objective, start if guess is None else guess, accuracy)
    if theta is not None:
        return theta, Convergence(optimal=~none, separable=none)
    steps, convergence = yield from take_steps(NEWTON.steps(objective, start, Options()), NEWTON.iterations)
    return steps[-1].theta if steps else start, convergence or Convergence(none, none)


def minimise_each(
    objective: PolynomialObjective, falling: Sequence[float], accuracy: float = 1e-6
) -> Subtask[tuple[list[Floats], list[bool]]]:
    """θ at each λ, and whether it is a finite optimum. Each fit starts where those before it point."""
    path: list[Floats] = []
    finite: list[bool] = []
    for lam in falling:
        one, start = objective.with_lambda(lam), path[-1] if path else None
        theta, (optimal, separable) = yield from minimise(one, start, accuracy, extrapolated(path))
        # λ changes nothing if no term is penalised, and cannot stop unpenalised terms from separating the points.
        same = not one.penalised.any() or (separable.all() if one.counts is None else separable.any())
        repeats = len(falling) - len(path) if same and lam > 0 else 1
        path += [theta] * repeats
        finite += [bool((~separable if one.penalised.any() else optimal).all())] * repeats
        if len(path) == len(falling):
            break
        yield
    return path, finite


def needs_rescaling(experiment: Experiment) -> bool:
    """Without a penalty, scaling does not move the optimum, but raw powers can round it out of reach."""
    return experiment.settings.scaling == "none" and experiment.settings.lam == 0


def find_optimum(experiment: Experiment, prepared: PreparedExperiment | None = None) -> Subtask[Optimum]:
    if needs_rescaling(experiment):
        experiment, prepared = experiment.with_settings(scaling="standard"), None
    prepared = prepared or PreparedExperiment.of(experiment)
    theta, convergence = yield from minimise(prepared.objective)
    return Optimum.at(prepared, theta, prepared.objective.cost(theta), convergence)
