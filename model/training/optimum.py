"""The best possible θ, against which every run is judged."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, repeat
from math import prod

import numpy as np

from model.arrays import Flags, Floats
from model.data.points import MANY_POINTS
from model.experiment import Experiment
from model.fit import Fit
from model.jobs import Subtask
from model.numerics.continuation import LinearContinuation, LogisticContinuation, Outcome, Search
from model.numerics.damping import Convergence
from model.numerics.factors import Design
from model.numerics.hessian import well_conditioned
from model.numerics.polynomial import PolynomialObjective
from model.optimizers.newton import NEWTON
from model.optimizers.optimizer import Options, Step, Steps
from model.training.setup import PreparedExperiment

_ACCURACY = 1e-10
_MOST_COPIED = 3_000_000  # entries of X. Continuation works on several copies of it
_LITTLE_WORK = 1_000_000  # points × classifiers × terms²
_PATIENCE = 25  # steps
_WORK_BETWEEN_PAUSES = 25_000_000  # multiplications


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


def minimise(objective: PolynomialObjective, start: Floats | None = None) -> Subtask[tuple[Floats, Convergence]]:
    """Newton's method from `start` or 0."""
    start = _zeros(objective) if start is None else start
    none = np.zeros(start.shape[:-1], bool)
    steps, theta, cost = NEWTON.steps(objective, start, Options()), start, np.array(np.inf)
    # Among many subsets, one that only rounding error keeps moving is not worth all of Newton's iterations.
    block = NEWTON.iterations if objective.counts is None else _PATIENCE
    for _ in range(NEWTON.iterations // block):
        taken, convergence = yield from take_steps(steps, block)
        theta = taken[-1].theta if taken else theta
        if convergence is not None:
            return theta, convergence
        with np.errstate(all="ignore"):
            before, cost = cost, objective.cost(theta)
        if not (cost < before * (1 - 1e-6)).any():
            break
    return theta, Convergence(none, none)


def minimise_each(
    objective: PolynomialObjective, falling: Sequence[float], accuracy: float = 1e-6, similar: Floats | None = None
) -> Subtask[tuple[Floats, Flags]]:
    """θ at each λ, and whether it is a finite optimum. `similar` holds the same of a similar model, to start from."""
    objective = objective.with_lambda(falling[0])
    start = _zeros(objective) if similar is None else similar[0]
    path, finite = np.zeros((len(falling), *start.shape)), np.ones(len(falling), bool)
    large, any_penalised = prod(objective.X.shape[-2:]) > _MOST_COPIED, objective.penalised.any()
    designs, stride = repeat(None) if large else Design.each_of(objective), _stride(objective)
    for at, design in zip(np.ndindex(start.shape[:-1]), designs, strict=False):
        theta, search = start[at], None
        for index, lam in enumerate(falling):
            if design and not (search and lam):
                search = _continuation(objective, design, lam, theta)
            if index and similar is not None and isinstance(search, LogisticContinuation):
                search.follow(similar[index - 1][at], similar[index][at])
            outcome = (yield from _quietly(search.minimise(lam, accuracy), stride)) if search else Outcome.IN_DOUBT
            # From a θ that is already on its way to infinity, plain steps would no longer show that.
            if search and (outcome is not Outcome.IN_DOUBT or (lam and not objective.may_separate)):
                theta = search.theta
            if outcome is Outcome.IN_DOUBT:
                (theta,), (optimal, separable) = yield from minimise(_alone(objective, at, lam), theta[None])
                outcome, search = Outcome.SEPARABLE if separable else Outcome.OPTIMAL if optimal else outcome, None
            path[index:, *at], penalised = theta, lam > 0 and any_penalised
            if outcome is not Outcome.OPTIMAL and (objective.may_separate or not penalised):
                finite[index:] = False
            # λ changes nothing if no term is penalised, and cannot stop unpenalised terms from separating the points.
            if not penalised or outcome is Outcome.SEPARABLE or not (finite[index] or objective.counts is None):
                break
    return path, finite


def _continuation(
    objective: PolynomialObjective, design: Design, lam: float, start: Floats
) -> LogisticContinuation | LinearContinuation:
    design, lasso = replace(design, penalised=design.penalised * (lam > 0)), lam > 0 and bool(objective.corner.any())
    if objective.loss.saturates:
        return LogisticContinuation(design, lasso, start)
    return LinearContinuation(design, objective.y[0], lasso, start)


def _stride(objective: PolynomialObjective) -> Iterator[bool]:
    """True at every so many Hessians: about once a millisecond."""
    rows, terms = objective.X.shape[-2:]
    return cycle([False] * (_WORK_BETWEEN_PAUSES // ((rows + terms) * terms**2 + 2_000_000)) + [True])


def _quietly(search: Search, pauses: Iterator[bool]) -> Subtask[Outcome]:
    """NumPy's warnings are off only while it runs, since other jobs take their turns in its pauses."""
    while True:
        try:
            with np.errstate(all="ignore"):
                next(search)
                while not next(pauses):
                    next(search)
        except StopIteration as stop:
            outcome: Outcome = stop.value
            return outcome
        yield


def _alone(objective: PolynomialObjective, at: tuple[int, ...], lam: float) -> PolynomialObjective:
    subset, y = at[:-1], objective.y[at[-1], None]
    counts = None if objective.counts is None else objective.counts[subset]
    return replace(objective, X=objective.X[subset], y=y, lam=lam, counts=counts, maps=[objective.maps[sum(subset)]])


def _zeros(objective: PolynomialObjective) -> Floats:
    return np.zeros((*objective.X.shape[:-2], len(objective.y), objective.X.shape[-1]))


def needs_rescaling(experiment: Experiment) -> bool:
    """Without a penalty, scaling does not move the optimum, but raw powers can round it out of reach. So can inputs
    that are huge, tiny, or far from 0 for their range."""
    settings, x = experiment.settings, experiment.points.x
    if settings.scaling != "none" or settings.lam:
        return False
    if settings.degree > 1 or not len(x):
        return True
    low, high = x.min(axis=0), x.max(axis=0)
    size = np.maximum(high, -low)
    return not ((low == high) | (high - low > 1e-6) & (size < np.minimum(1e3 * (high - low), 1e6))).all()


def find_optimum(experiment: Experiment, prepared: PreparedExperiment | None = None) -> Subtask[Optimum]:
    if needs_rescaling(experiment):
        experiment, prepared = experiment.with_settings(scaling="standard"), None
    prepared = prepared or PreparedExperiment.of(experiment)
    objective = prepared.objective
    easy = objective.y.size * objective.X.shape[1] ** 2 < _LITTLE_WORK and well_conditioned(objective)
    plain = easy or not objective.loss.saturates or len(objective.X) > MANY_POINTS
    theta, convergence = yield from (minimise if plain else _minimise_classifiers)(objective)
    return Optimum.at(prepared, theta, objective.cost(theta), convergence)


def _minimise_classifiers(objective: PolynomialObjective) -> Subtask[tuple[Floats, Convergence]]:
    """As `minimise`, which is left with only the classifiers whose outcome is in doubt."""
    theta, lasso, stride = _zeros(objective), bool(objective.corner.any()), _stride(objective)
    optimal, separable = np.zeros((2, len(theta)), bool)
    for k, design in enumerate(Design.each_of(objective)):
        search = LogisticContinuation(design, lasso, theta[k])
        outcome = yield from _quietly(search.minimise(objective.lam, _ACCURACY), stride)
        optimal[k], separable[k] = outcome is Outcome.OPTIMAL and search.trusted, outcome is Outcome.SEPARABLE
        # From a θ that is already on its way to infinity, the steps would no longer show that.
        if optimal[k] or separable[k] or not objective.may_separate:
            theta[k] = search.theta
        elif not design.determined:  # terms that repeat others do so for every classifier
            break
    if (rest := ~optimal & ~separable).any():
        doubtful = replace(objective, y=objective.y[rest])
        theta[rest], (optimal[rest], separable[rest]) = yield from minimise(doubtful, theta[rest])
    return theta, Convergence(optimal, separable)
