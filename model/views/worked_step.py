"""The numbers of a recorded run, laid out so that they can be checked by hand."""

from dataclasses import dataclass, replace

import numpy as np

from model.arrays import Floats, Ints
from model.experiment import Experiment
from model.fit import Fit, targets
from model.objective import Objective
from model.optimizers import OPTIMIZERS, Optimizer
from model.optimizers.stochastic import batches
from model.penalties import PENALTIES, Penalty
from model.settings import Settings
from model.terms import penalised_terms
from model.training.run import Run
from model.training.setup import objective_for

_MOST_VALUES = 300_000  # points × weights


@dataclass(frozen=True, eq=False)
class Update:
    """What one update did to one classifier's θ."""

    iteration: int  # the one that it led to
    before: Floats
    gradient: Floats  # as the optimizer used it
    after: Floats
    alpha: float  # after its decay
    damping: float
    shrunk: bool  # Newton's method scaled a saturated start down
    step: Floats | None = None  # what the data alone adds to θ, if the update is a plain step along the gradient
    factor: float | None = None  # L2: 1 − αλ/m multiplies each penalised weight before that step
    pull: float | None = None  # L1: each penalised weight then moves towards 0 by αλ/m
    kept: Floats | None = None  # θ after the factor


@dataclass(frozen=True, eq=False, kw_only=True)
class WorkedStep(Update):
    """An update, with each point's part in it."""

    batch: Ints  # the points that the update used, as indices into all the points
    terms: Floats  # φ of those that are listed, like the columns that follow
    y: Floats
    z: Floats
    h: Floats
    error: Floats  # h − y
    total: Floats  # Σ eᶻ over the classes, by which softmax divides


def steps_plainly(optimizer: Optimizer) -> bool:
    """Whether it moves by α times the gradient. Those are the ones that can follow a step of α by a proximal one."""
    return bool(optimizer.proximal_rule) and not optimizer.damped


def shrinks_by_a_factor(penalty: Penalty) -> bool:
    """Whether its slope is θ itself, so that a plain step multiplies each penalised weight by 1 − αλ/m."""
    return penalty.quadratic and penalty.max_curvature == 1


def batch_of(experiment: Experiment, run: Run, iteration: int) -> Ints:
    """The points behind the update that led to `iteration`."""
    training = np.flatnonzero(~experiment.held_out)
    if OPTIMIZERS[experiment.settings.optimizer].batched:
        return training[next(batches(run.rows, run.options, skip=max(iteration - 1, 0)))]
    return training


@np.errstate(all="ignore")  # the run may be diverging
def update_of(settings: Settings, run: Run, iteration: int, classifier: int) -> Update:
    """The update that led to `iteration`, or the first one. θ and the gradient are read from the record."""
    iteration = max(iteration, 1)
    frames = run.frames
    optimizer = OPTIMIZERS[settings.optimizer]
    before, after = frames.theta[iteration - 1 : iteration + 1, classifier]
    gradient = frames.gradient[iteration, classifier]
    damping = float(frames.damping[iteration, classifier])
    alpha = run.options.alpha_at(iteration - 1)
    update = Update(iteration, before, gradient, after, alpha, damping, run.shrunk and iteration == 1)
    if not steps_plainly(optimizer):
        return update
    step = (alpha if optimizer.ascends else -alpha) * gradient
    penalty = PENALTIES[settings.penalty]
    penalised = np.array(penalised_terms(run.start.features.terms, settings))
    amount = alpha * settings.lam / (1 if optimizer.ascends else run.rows) * bool(penalised.any())
    if amount and shrinks_by_a_factor(penalty):
        lost = amount * penalised * before
        return replace(update, step=step + lost, factor=1 - amount, kept=before - lost)
    return replace(update, step=step, pull=amount * penalty.corner or None)


def worked_step(
    experiment: Experiment, run: Run, iteration: int, classifier: int, listed: int | None = None
) -> WorkedStep:
    """Works one update out. Only the first `listed` points of the batch are worked out."""
    points = experiment.points
    update = update_of(experiment.settings, run, iteration, classifier)
    batch = batch_of(experiment, run, update.iteration)
    shown = points.taking(batch[:listed])
    terms = run.start.features.design(shown.x)
    y = targets(shown, run.start.classes)
    z = run.frames.theta[update.iteration - 1] @ terms.T
    with np.errstate(over="ignore"):
        total = np.exp(z).sum(axis=0)
    loss = run.start.loss(y)
    y, z, h, error = (rows[classifier] for rows in (y, z, loss.hypothesis(z), loss.error(z)))
    return WorkedStep(**vars(update), batch=batch, terms=terms, y=y, z=z, h=h, error=error, total=total)


def settled_at(run: Run) -> int:
    """The first iteration from which no update changes the first nine digits of J."""
    cost = run.frames.cost
    higher = np.flatnonzero((cost > cost[-1] * (1 + 1e-9)).any(axis=1))
    return int(higher.max(initial=-1)) + 1


def small_objective(experiment: Experiment, run: Run) -> Objective | None:
    """The run's objective, unless its gradient would take too long for a frame."""
    features = run.start.features
    if run.rows * len(features.terms) * len(run.start.theta) > _MOST_VALUES:
        return None
    training = experiment.training
    return objective_for(training, experiment.settings)


def gradient_at(settings: Settings, run: Run, objective: Objective | None, at: int, classifier: int) -> Floats | None:
    """The gradient over all the training points, as the optimizer writes it. What is only rounding error is 0.

    Without an objective it is read from the record, which has it only where a step over all the points follows.
    """
    optimizer = OPTIMIZERS[settings.optimizer]
    frames = run.frames
    if objective is not None:
        gradient = objective.gradient(frames.theta[at])[classifier] * (-run.rows if optimizer.ascends else 1)
    elif at < run.iterations and not optimizer.batched:
        gradient = frames.gradient[at + 1, classifier]
    else:
        return None
    size = np.abs(gradient)
    noise = 1e-10 * np.abs(frames.gradient[min(1, run.iterations), classifier]).max()
    return np.where((size.max() < noise) | (size < noise / 1000), 0.0, gradient)


def solved_term(fit: Fit) -> int:
    """The term for which a straight boundary can be solved: the last that has a weight, or 0 if none has."""
    slopes = abs(fit.theta[0, 1:])
    return max((j for j, slope in enumerate(slopes, 1) if slope > 1e-14 * slopes.max()), default=0)


def normal_matrices(objective: Objective) -> tuple[Floats, Floats]:
    """XᵀX + λL and Xᵀy. A sum that cancels is 0, and not its rounding error."""
    X = objective.X
    y = objective.y[0]
    both = np.column_stack([X, y])
    sums = X.T @ both
    sums[np.abs(sums) < 1e-13 * (np.abs(X).T @ np.abs(both))] = 0.0
    return sums[:, :-1] + np.diag(objective.lam * objective.penalty.max_curvature * objective.penalised), sums[:, -1]
