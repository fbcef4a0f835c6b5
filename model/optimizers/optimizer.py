"""What an optimizer is: a generator that yields after each update of θ, and a record of its particulars."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import count, zip_longest
from typing import NamedTuple

import numpy as np

from model.arrays import Floats
from model.data.points import Task
from model.objective import Objective
from model.penalties import PENALTIES
from model.settings import ModelSettings


@dataclass(frozen=True)
class Options:
    alpha: float = 0.0
    batch_size: int = 1
    shuffle: bool = True
    seed: int = 0
    decay: float = 0.0

    def alpha_at(self, t: int) -> float:
        """α / (1 + D·t), for update t. The first update is t = 0."""
        return self.alpha / (1 + self.decay * t)

    def alphas(self) -> Iterator[float]:
        return map(self.alpha_at, count())


class Step(NamedTuple):
    theta: Floats  # after the update
    gradient: Floats  # the one that the update used
    damping: Floats | float = 1.0  # the share of Newton's step that was taken
    shrunk: bool = False  # θ was multiplied by `damping` instead
    cost: Floats | float = np.nan  # J after the update, if the optimizer has computed it


Steps = Generator[Step, None, None]


def side_by_side(paths: list[Steps], theta: Floats) -> Steps:
    """Joins the steps of the parts of θ, which are trained one by one. One that has finished stays where it is."""
    with ExitStack() as stack:
        for path in paths:
            stack.enter_context(closing(path))
        latest = [Step(rows, rows) for rows in theta.reshape(len(paths), -1)]
        for steps in zip_longest(*paths):
            pairs = zip(steps, latest, strict=True)
            latest = [step or Step(old.theta, np.zeros_like(old.theta), 0.0, cost=old.cost) for step, old in pairs]
            thetas, gradients, dampings, _, costs = zip(*latest, strict=True)
            rows = np.array([thetas, gradients]).reshape(2, *theta.shape)
            yield Step(rows[0], rows[1], np.array(dampings), cost=np.array(costs))


@dataclass(frozen=True)
class Optimizer:
    steps: Callable[[Objective, Floats, Options], Steps]
    rule: str  # the update as a formula, which is the same in every language
    automatic_alpha: Callable[[Objective, int], float] | None = None  # from the batch size; None if it takes no α
    iterations: int = 1000  # the default limit
    tasks: tuple[Task, ...] = ("classify", "regress")
    batched: bool = False  # each step uses one batch of the points
    ascends: bool = False  # it climbs the summed log-likelihood, so its gradient is −m∇J
    damped: bool = False  # its rule has a factor t, which each `Step` reports
    exact: bool = False  # it stops by itself, at the optimum
    normalised: bool = False  # each weight moves by about α a step, whatever the gradient
    proximal_rule: str = ""  # the update under a penalty with a corner. Empty if there is no sound one

    def rule_for(self, model: ModelSettings) -> str:
        return self.proximal_rule if PENALTIES[model.penalty].corner else self.rule

    def suits(self, model: ModelSettings) -> bool:
        """Whether it can train with the model's penalty."""
        return bool(self.rule_for(model))
