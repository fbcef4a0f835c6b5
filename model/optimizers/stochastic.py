"""Stochastic and mini-batch gradient descent."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from model.arrays import Floats, Ints
from model.objective import Objective
from model.optimizers.descent import PROXIMAL_DESCENT, curvature_bound, descent_rate
from model.optimizers.optimizer import Optimizer, Options, Step, Steps


def stochastic_descent(objective: Objective, theta: Floats, options: Options) -> Steps:
    """θ ← θ − α(mean gradient of a batch + (λ/m)θ)"""
    for alpha, batch in zip(options.alphas(), batches(len(objective.X), options), strict=True):
        gradient = objective.gradient(theta, batch)
        theta = objective.proximal(theta - alpha * gradient, alpha)
        yield Step(theta, gradient)


def batches_per_pass(m: int, batch_size: int) -> int:
    return -(-m // batch_size)


def batches(m: int, options: Options, skip: int = 0) -> Iterator[Ints]:
    """Each pass visits every row once. It has its own seed, so any batch can be found without a replay."""
    size = options.batch_size
    first_pass, first_batch = divmod(skip, batches_per_pass(m, size))
    for number in count(first_pass):
        order = np.random.default_rng([options.seed, number]).permutation(m) if options.shuffle else np.arange(m)
        for start in range(first_batch * size, m, size):
            yield order[start : start + size]
        first_batch = 0


def stochastic_rate(objective: Objective, batch_size: int) -> float:
    """Half of 1/B for the steepest batch that a shuffle could deal, counting the short last one."""
    m = len(objective.X)
    if batch_size >= m:
        return descent_rate(objective, batch_size)
    steepest = np.sort(np.vecdot(objective.X, objective.X))[-(m % batch_size or batch_size) :]
    return 0.5 / curvature_bound(objective, steepest.mean())


STOCHASTIC_DESCENT = Optimizer(
    stochastic_descent, "θ ← θ − α · ∇J", stochastic_rate, batched=True, proximal_rule=PROXIMAL_DESCENT
)
