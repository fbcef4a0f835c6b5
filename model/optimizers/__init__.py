"""The table of optimizers. The window, the command line and the contract test all read it."""

from collections.abc import Callable
from dataclasses import dataclass

from model.arrays import Floats
from model.data.points import Task
from model.objective import Objective
from model.optimizers.descent import adam, gradient_ascent, gradient_descent, momentum
from model.optimizers.lbfgs import lbfgs
from model.optimizers.newton import newton
from model.optimizers.normal import normal_equation
from model.optimizers.rates import adam_rate, ascent_rate, descent_rate, stochastic_rate
from model.optimizers.step import Options, Steps
from model.optimizers.stochastic import stochastic_descent
from model.settings import OptimizerName


@dataclass(frozen=True)
class Optimizer:
    steps: Callable[[Objective, Floats, Options], Steps]
    automatic_alpha: Callable[[Objective, int], float] | None = None  # None if it takes no α
    iterations: int = 1000  # the default limit
    batched: bool = False
    exact: bool = False  # stops by itself, with a proof
    tasks: tuple[Task, ...] = ("classify", "regress")


OPTIMIZERS: dict[OptimizerName, Optimizer] = {
    "newton": Optimizer(newton, exact=True),
    "gd": Optimizer(gradient_descent, descent_rate),
    "ascent": Optimizer(gradient_ascent, ascent_rate, iterations=500),
    "sgd": Optimizer(stochastic_descent, stochastic_rate, batched=True),
    "momentum": Optimizer(momentum, descent_rate),
    "adam": Optimizer(adam, adam_rate),
    "lbfgs": Optimizer(lbfgs, iterations=500),
    "normal": Optimizer(normal_equation, iterations=1, exact=True, tasks=("regress",)),
}
