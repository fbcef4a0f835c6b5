"""The best possible θ, against which every run is judged."""

from dataclasses import dataclass, replace

import numpy as np

from model.arrays import Flags, Floats
from model.fit import Fit
from model.jobs import Subtask
from model.numerics.minimise import minimise
from model.settings import ModelSettings
from model.training.causes import Separator, repeated_inputs, separators
from model.training.setup import PreparedExperiment, objective_for


@dataclass(frozen=True, eq=False)
class Optimum:
    fit: Fit
    costs: Floats  # (k,): the rows of softmax share one. For a separable classifier, the cost that it approaches
    apart: Flags  # (k, m): the training points that a boundary sets apart perfectly. In softmax, from each class
    proven: bool  # False if rounding error may hide something lower
    separators: tuple[Separator, ...] = ()  # the single inputs and levels that set points apart
    repeated: tuple[int, ...] = ()  # the inputs that repeat each other, so that many θ are equally good

    @property
    def separable(self) -> Flags:
        return np.asarray(self.apart.any(axis=1) | (self.fit.softmax and self.apart.any()))

    @property
    def separated_classes(self) -> list[int]:
        """Those that a boundary tells from the others. In softmax, all the weights grow if any do."""
        apart = self.apart.all(axis=1) if self.fit.softmax else self.separable
        return [self.fit.positives[row] for row in np.flatnonzero(apart)]

    @property
    def finite(self) -> bool:
        return self.proven and not self.apart.any()


def as_solved(model: ModelSettings) -> ModelSettings:
    """Without a penalty, scaling does not move the optimum, but raw terms can round it out of reach."""
    return model if model.lam or model.scaling == "standard" else replace(model, scaling="standard")


def find_optimum(prepared: PreparedExperiment, near: Floats | None = None) -> Subtask[Optimum]:
    """Newton's method from `near`, and from 0 if that leaves any doubt."""
    objective = prepared.objective
    model = as_solved(prepared.settings)
    if model is not prepared.settings:
        objective = objective_for(prepared.training, model)
        near = None
    theta = np.zeros(prepared.shape)
    apart = np.zeros(objective.y.shape, bool)
    proven = True
    for k, (part, rows) in enumerate(zip(objective.parts, objective.by_part(theta), strict=True)):
        solution = None if near is None else (yield from minimise(part, part.packed(objective.by_part(near)[k])))
        if solution is None or not solution.proven:
            solution = yield from minimise(part, part.packed(rows))
        rows[:] = part.unpacked(solution.theta)
        if solution.apart is not None:
            objective.by_part(apart)[k] = part.unpacked_flags(solution.apart)
        proven &= solution.proven
    costless = np.asarray(apart.all(axis=0, keepdims=True)) if objective.loss.couples else apart
    with np.errstate(all="ignore"):
        losses = np.where(costless, 0.0, objective.loss.value(objective.scores(theta)))
    costs = losses @ objective.share + objective.penalty_cost(theta) * ~costless.all(axis=1)
    fit = replace(prepared.fit(theta), features=objective.features)
    return Optimum(fit, costs, apart, proven, separators(objective, apart), repeated_inputs(objective))
