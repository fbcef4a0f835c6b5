"""Gradient descent, and the two common ways of giving it a memory.

α may decay from one update to the next. `objective.proximal` changes θ only under the L1 penalty.
"""

import numpy as np

from model.arrays import Floats, gram
from model.objective import Objective
from model.optimizers.optimizer import Optimizer, Options, Step, Steps

BETA1 = 0.9
BETA2 = 0.999
EPSILON = 1e-8
PROXIMAL_DESCENT = "θ ← S(θ − α · ∇J, αλ/m)"  # S is `soft_threshold`


def gradient_descent(objective: Objective, theta: Floats, options: Options) -> Steps:
    """θ ← θ − α∇J"""
    for alpha in options.alphas():
        gradient = objective.gradient(theta)
        theta = objective.proximal(theta - alpha * gradient, alpha)
        yield Step(theta, gradient)


def gradient_ascent(objective: Objective, theta: Floats, options: Options) -> Steps:
    """θ ← θ + α(Xᵀ(y − h) − λθ)

    The book's form climbs the log-likelihood, which is summed and not averaged: its gradient is −m∇J.
    """
    for alpha in options.alphas():
        gradient = -objective.m * objective.gradient(theta)
        theta = objective.proximal(theta + alpha * gradient, alpha * objective.m)
        yield Step(theta, gradient)


def momentum(objective: Objective, theta: Floats, options: Options) -> Steps:
    """v ← 0.9v + ∇J;  θ ← θ − αv"""
    velocity = np.zeros_like(theta)
    for alpha in options.alphas():
        gradient = objective.gradient(theta)
        velocity = 0.9 * velocity + gradient
        theta = theta - alpha * velocity
        yield Step(theta, gradient)


def adam(objective: Objective, theta: Floats, options: Options) -> Steps:
    """v ← β₁v + (1 − β₁)∇J;  s ← β₂s + (1 − β₂)∇J²;  θ ← θ − α·v̂ / (√ŝ + ε)"""
    mean = np.zeros_like(theta)
    square = np.zeros_like(theta)
    for t, alpha in enumerate(options.alphas(), 1):
        gradient = objective.gradient(theta)
        mean = BETA1 * mean + (1 - BETA1) * gradient
        square = BETA2 * square + (1 - BETA2) * gradient**2
        theta = theta - alpha * (mean / (1 - BETA1**t)) / (np.sqrt(square / (1 - BETA2**t)) + EPSILON)
        yield Step(theta, gradient)


def descent_rate(objective: Objective, batch_size: int) -> float:
    """1/B. If J nowhere curves by more than B, a step of α ≤ 1/B along −∇J always lowers it."""
    return 1 / curvature_bound(objective, np.linalg.eigvalsh(gram(objective.columns, objective.share))[-1])


def curvature_bound(objective: Objective, eigenvalue: float) -> float:
    """B, from the largest eigenvalue of XᵀX/m."""
    penalty = objective.penalty.max_curvature * objective.lam / objective.m
    return objective.loss.max_curvature * float(eigenvalue) + penalty


def ascent_rate(objective: Objective, batch_size: int) -> float:
    return descent_rate(objective, batch_size) / objective.m


def adam_rate(objective: Objective, batch_size: int) -> float:
    """Adam moves each weight by about α a step whatever the gradient, so α follows the size of θ."""
    largest_term = np.sqrt(np.vecdot(objective.X.T, objective.X.T).max() / len(objective.X))
    return float(0.1 * max(1.0, np.abs(objective.y).mean()) / largest_term)


GRADIENT_DESCENT = Optimizer(gradient_descent, "θ ← θ − α · ∇J", descent_rate, proximal_rule=PROXIMAL_DESCENT)
GRADIENT_ASCENT = Optimizer(
    gradient_ascent,
    "θ ← θ + α · Xᵀ(y − h)",
    ascent_rate,
    iterations=500,
    ascends=True,
    proximal_rule="θ ← S(θ + α · Xᵀ(y − h), αλ)",
)
MOMENTUM = Optimizer(momentum, "v ← 0.9v + ∇J;  θ ← θ − α · v", descent_rate)
ADAM = Optimizer(adam, "θ ← θ − α · v̂ / (√ŝ + ε)", adam_rate, normalised=True)
