"""Gradient descent, and the two common ways of giving it a memory."""

from itertools import count

import numpy as np

from model.arrays import Floats
from model.objective import Objective
from model.optimizers.step import Options, Step, Steps

MOMENTUM = 0.9
BETA1, BETA2, EPSILON = 0.9, 0.999, 1e-8


def gradient_descent(objective: Objective, theta: Floats, options: Options) -> Steps:
    """θ ← θ − α∇J"""
    while True:
        gradient = objective.gradient(theta)
        theta = theta - options.alpha * gradient
        yield Step(theta, gradient)


def gradient_ascent(objective: Objective, theta: Floats, options: Options) -> Steps:
    """θ ← θ + α(Xᵀ(y − h) − λθ)

    The book's form climbs the log-likelihood, which is summed and not averaged: its gradient is −m∇J.
    """
    while True:
        gradient = -objective.m * objective.gradient(theta)
        theta = theta + options.alpha * gradient
        yield Step(theta, gradient)


def momentum(objective: Objective, theta: Floats, options: Options) -> Steps:
    """v ← βv + ∇J;  θ ← θ − αv"""
    velocity = np.zeros_like(theta)
    while True:
        gradient = objective.gradient(theta)
        velocity = MOMENTUM * velocity + gradient
        theta = theta - options.alpha * velocity
        yield Step(theta, gradient)


def adam(objective: Objective, theta: Floats, options: Options) -> Steps:
    """v ← β₁v + (1 − β₁)∇J;  s ← β₂s + (1 − β₂)∇J²;  θ ← θ − α·v̂ / (√ŝ + ε)"""
    mean, square = np.zeros_like(theta), np.zeros_like(theta)
    for t in count(1):
        gradient = objective.gradient(theta)
        mean = BETA1 * mean + (1 - BETA1) * gradient
        square = BETA2 * square + (1 - BETA2) * gradient**2
        theta = theta - options.alpha * (mean / (1 - BETA1**t)) / (np.sqrt(square / (1 - BETA2**t)) + EPSILON)
        yield Step(theta, gradient)
    return None
