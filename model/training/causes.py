"""Which columns of the table are the reason that there is no optimum, or more than one."""

from typing import NamedTuple

import numpy as np

from model.arrays import Flags, Floats
from model.numerics.polynomial import PolynomialObjective
from model.numerics.precision import directions_of, unit_columns
from model.terms import Inputs, degree_of, term_of

_INVOLVED = 1e-7  # a term with less than this share in a direction is there only through rounding
_INDEPENDENT = 1e-9  # of XᵀX, as a share: a larger eigenvalue needs no closer look


class Separator(NamedTuple):
    classifier: int
    input: int
    level: int | None = None  # of a nominal input: its points are all on one side

    def name(self, inputs: Inputs) -> str:
        column = inputs[self.input]
        return column.name if self.level is None else f"{column.name} = {column.levels[self.level]}"


def separators(objective: PolynomialObjective, apart: Flags) -> tuple[Separator, ...]:
    """The unpenalised inputs and levels that set points apart all by themselves."""
    features = objective.features
    found = []
    for k in np.flatnonzero(apart.any(axis=1)).tolist():
        free = {term for term, penalised in zip(features.terms, objective.penalised, strict=True) if not penalised}
        positive = objective.y[k] == 1
        for index, (each, x) in enumerate(zip(features.inputs, objective.x.T, strict=True)):
            own = [term_of(index, len(features.inputs), level) for level in range(1, max(len(each.levels), 2))]
            if each.nominal and free.issuperset(own):
                levels = [level for level in np.unique(x) if np.ptp(objective.y[k, x == level]) == 0]
                found += [Separator(k, index, int(level)) for level in levels]
            elif not each.nominal and own[0] in free and _splits(x, positive):
                found.append(Separator(k, index))
    return tuple(found)


def _splits(x: Floats, positive: Flags) -> bool:
    """Whether the two sides overlap in at most one value of x."""
    return bool(np.ptp(x) and (x[positive].min() >= x[~positive].max() or x[positive].max() <= x[~positive].min()))


def repeated_inputs(objective: PolynomialObjective) -> tuple[int, ...]:
    """The unpenalised inputs of which one can be computed from the others by adding and scaling."""
    features = objective.features
    free = np.flatnonzero((objective.penalised == 0) & ~features.constant)
    linear = [j for j in free.tolist() if degree_of(features.terms[j], features.inputs) <= 1]
    if not 2 < len(linear) < len(objective.X):  # with so few points, any columns repeat each other
        return ()
    rows, _ = unit_columns(objective.X[:, linear])
    if np.linalg.eigvalsh(rows.T @ rows)[0] > _INDEPENDENT:
        return ()
    involved = np.linalg.norm(directions_of(rows)[1], axis=1) > _INVOLVED
    return tuple(np.flatnonzero(features.table.entries[:, linear][:, involved].any(axis=1)).tolist())
