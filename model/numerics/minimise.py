"""The optimum of one of `Objective.parts`, at one λ or at many, and whether it is beyond doubt."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from model.arrays import Flags, Floats
from model.jobs import Subtask
from model.numerics.newton import MOST_STEPS, Ending, Step, exact_fit_cost, step_for, to_the_end
from model.numerics.polynomial import PolynomialObjective
from model.numerics.precision import directions_of, slope_error
from model.numerics.separation import separated_points
from model.objective import Objective
from model.penalties import soft_threshold

_PROVEN = 5e-7  # the share of J that may be in doubt
_REUSE = 0.1  # see `damped_newton`


class Solution(NamedTuple):
    theta: Floats
    proven: bool  # no θ has a J that is lower by a millionth
    apart: Flags | None = None  # the points that a boundary sets apart, if J has no lowest value

    @property
    def finite(self) -> bool:
        return self.proven and self.apart is None


def minimise(objective: PolynomialObjective, start: Floats) -> Subtask[Solution]:
    """Takes Newton's steps to their end, and judges that end."""
    step = step_for(objective)
    theta, ending = yield from to_the_end(objective, start, step)
    proven = _proven(objective, theta, ending, step)
    if not objective.may_separate or (proven and _held_in_place(ending, step)):
        return Solution(theta, proven)
    apart = yield from separated_points(objective, theta)
    if not apart.any():
        return Solution(theta, proven)
    if apart.all():
        return Solution(theta, True, apart)
    rest = objective.only(~apart)  # J approaches the lowest cost of these points
    other = yield from minimise(rest, theta)
    reached = rest.cost(theta) <= rest.cost(other.theta) * (1 + _PROVEN)
    return Solution(theta, bool(other.finite and reached), apart)


def optima(
    objective: PolynomialObjective,
    falling: Sequence[float],
    tolerance: float = 1e-13,
    similar: Floats | None = None,
    most_steps: int = MOST_STEPS,
) -> Subtask[tuple[Floats, Flags]]:
    """θ of every classifier at each λ, as (λ, k, n), and whether each λ has a finite optimum beyond doubt.

    The optima of a `similar` model, in the same shape, save steps.
    """
    theta = np.zeros((len(falling), len(objective.y), objective.X.shape[1]))
    similar = np.zeros(theta.shape) if similar is None else similar
    finite = np.ones(len(falling), bool)
    paths = (objective.by_part(each.swapaxes(0, 1)).swapaxes(1, -2) for each in (theta, similar))  # by part, then λ
    for part, path, guide in zip(objective.parts, *paths, strict=True):
        first = part.with_lambda(falling[0])
        for at, lam in enumerate(falling):
            here = first.with_lambda(lam)
            if not (at and lam and objective.penalty.corner):  # only L1 gains by going on: it keeps its signs
                step = step_for(here, _REUSE)
            found, ending = yield from to_the_end(here, _start(here, path, guide, at), step, tolerance, most_steps)
            path[at] = here.unpacked(found)
            finite[at] = finite[at] and _proven(here, found, ending, step)
            if finite[at] and here.may_separate and not _held_in_place(ending, step):
                finite[at] = not (yield from separated_points(here, found)).any()
    return theta, finite


@np.errstate(all="ignore")
def _start(objective: Objective, path: Floats, guide: Floats, at: int) -> Floats:
    """The best of four guesses at `path[at]`: to stay, to go straight on, to move as the guide did, or to join it."""
    last = path[max(at - 1, 0)]
    if not objective.penalises_all:  # many θ may be equally good, and a guess would change which one is found
        return objective.packed(last)
    onwards = 2 * last - path[max(at - 2, 0)]
    guided = last + (guide[at] - guide[max(at - 1, 0)])
    guesses = np.array([objective.packed(each) for each in (last, onwards, guided, guide[at])])
    return np.asarray(guesses[np.fmin(objective.cost(guesses), np.inf).argmin()])


def _held_in_place(ending: Ending, step: Step) -> bool:
    """If a whole step moves no score by as much as 1, a finite optimum exists."""
    return step.plain and ending.movement < 0.5


def negligible_cost(objective: Objective) -> float:
    """The J below which a regression counts as passing through every point."""
    return 0.0 if objective.loss.saturates else 1e-16 * float(objective.y.var()) + 1e3 * exact_fit_cost(objective)


def _proven(objective: PolynomialObjective, theta: Floats, ending: Ending, step: Step) -> bool:
    doubt = ending.left + step.doubt(objective, theta) if ending.settled else np.inf
    if not (ending.settled and (doubt <= _PROVEN * ending.cost or doubt <= negligible_cost(objective))):
        return _bounded_by_corner(objective, theta)
    if not step.lost:
        return True
    # Terms that repeat each other lose directions too, but they do so in any scaling.
    terms = objective.free_terms(np.ones(len(objective.signs), bool))
    return bool(step.lost <= (objective.penalised == 0).sum() - directions_of(terms)[0].shape[1])


@np.errstate(all="ignore")
def _bounded_by_corner(objective: Objective, theta: Floats) -> bool:
    """A proof that needs no H, for the flat valleys that L1 leaves beside a class that stands apart.

    J is convex, so it can fall by at most its slopes times the way to the optimum. There the penalty is below today's
    J, which bounds the penalised weights, and they bound θ0.
    """
    corner = objective.corner
    if not (objective.penalty.corner and objective.penalises_all and objective.loss.saturates and corner.any()):
        return False
    z = objective.scores(theta)
    cost = objective.cost(theta, z)
    gradient = objective.gradient(theta, z=z)
    slopes = np.where(theta, gradient + corner * np.sign(theta), soft_threshold(gradient, corner))
    slopes = np.abs(slopes) + slope_error(objective, z)
    reach = cost / corner.max()
    of_intercepts = slopes[corner == 0].sum() * (np.abs(objective.X).max() * reach + np.log(objective.m))
    return bool(slopes.dot(np.abs(theta)) + slopes[corner > 0].max() * reach + of_intercepts <= _PROVEN * cost)
