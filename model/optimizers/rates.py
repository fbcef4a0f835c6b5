"""Automatic learning rates.

If J nowhere curves by more than L, a step of α ≤ 1/L along −∇J always lowers it.
"""

import numpy as np

from model.objective import Objective


def descent_rate(objective: Objective, batch_size: int) -> float:
    """1/L, with L = (largest curvature of the loss) · (largest eigenvalue of XᵀX/m) + λ/m."""
    gram = objective.X.T @ objective.X / len(objective.X)
    return _inverse_bound(objective, float(np.linalg.eigvalsh(gram)[-1]))


def ascent_rate(objective: Objective, batch_size: int) -> float:
    return descent_rate(objective, batch_size) / len(objective.X)


def stochastic_rate(objective: Objective, batch_size: int) -> float:
    """Half of 1/L for the steepest batch that a shuffle could deal, counting the short last one."""
    m = len(objective.X)
    if batch_size >= m:
        return descent_rate(objective, batch_size)
    steepest = np.sort(np.vecdot(objective.X, objective.X))[-(m % batch_size or batch_size) :]
    return _inverse_bound(objective, float(steepest.mean())) / 2


def adam_rate(objective: Objective, batch_size: int) -> float:
    """Adam moves each weight by about α a step whatever the gradient, so α follows the size of θ."""
    largest_term = np.sqrt(np.vecdot(objective.X.T, objective.X.T).max() / len(objective.X))
    return float(0.1 * max(1.0, np.abs(objective.y).mean()) / largest_term)


def _inverse_bound(objective: Objective, eigenvalue: float) -> float:
    return 1 / (objective.loss.max_curvature * eigenvalue + objective.lam / len(objective.X))
