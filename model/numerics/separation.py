"""Whether θ can go on for ever in a direction that helps some points and harms none, so that J has no lowest value."""

import numpy as np

from model.arrays import Flags, Floats
from model.jobs import Subtask
from model.losses import LogLoss
from model.numerics.newton import step_for, to_the_end
from model.numerics.polynomial import PolynomialObjective
from model.numerics.precision import directions_of, unit_columns
from model.objective import Objective

_TIED = 8.0  # a point with a smaller margin still has some loss at the lowest J
_ROUNDING = 1e-11


def separated_points(objective: PolynomialObjective, theta: Floats) -> Subtask[Flags]:
    """The points that such a direction helps, given a θ at which J has stopped falling.

    It must leave the points that still have some loss where they are. So only the directions that do are kept, and the
    other points are fitted again in those, until all are on their own side or no direction is left.
    """
    sign = objective.signs
    apart = np.ones(len(sign), bool)
    if (sign * objective.leads(objective.scores(theta * (objective.penalised == 0))) > 1).all():
        return apart
    tied = sign * objective.leads(objective.scores(theta)) < _TIED
    rows = sign[:, None] * objective.free_terms(tied if tied.any() else apart)
    seen, _ = directions_of(rows)
    rows = rows @ unit_columns(seen)[0]  # where terms repeat each other, only rounding error would tell points apart
    while True:
        seen, unseen = directions_of(rows * tied[:, None])
        noise = _ROUNDING * np.linalg.norm(rows @ seen, axis=1)
        rows = rows @ unseen
        lengths = np.linalg.norm(rows, axis=1)
        left = ~tied & (lengths > noise)
        apart[apart] = left
        if not left.any():
            return apart
        rows = rows[left] / lengths[left, None]
        rest = Objective(LogLoss, rows, np.ones(len(rows)), objective.penalty, lam=0.0)
        theta, _ = yield from to_the_end(rest, np.zeros(rows.shape[1]), step_for(rest))
        tied = rest.scores(theta) < _TIED
        if not tied.any():
            return apart
