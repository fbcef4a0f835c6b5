# mypy: allow-untyped-defs, allow-untyped-calls
"""The model in textbook form, one classifier at a time. `model.export.script` copies from here what a script needs.

A function named like one of the model's (`log_loss`, or `l2_value` for `L2.value`) stands in for it.
"""

import math
import sys

import numpy as np

# Examples: a script sets its own.
LAMBDA, POWERS, PENALISED = 0.0, [(0,), (1,)], np.array([False, True])
m, centre, spread, mean, deviation = 1, np.zeros(1), np.ones(1), np.zeros(2), np.ones(2)


def expand(x):
    """A column for each polynomial term."""
    return np.column_stack([np.prod(x**powers, axis=1) for powers in POWERS])


def fit_scaling(x):
    """Standardise the inputs, expand them, and standardise each term but the first."""
    centre, spread = x.mean(axis=0), x.std(axis=0)
    terms = expand((x - centre) / spread)
    return centre, spread, np.where(PENALISED, terms.mean(axis=0), 0), np.where(PENALISED, terms.std(axis=0), 1)


def features(x):
    return (expand((x - centre) / spread) - mean) / deviation


def in_centred_form(theta):
    """The weights of the terms of u = (x - centre) / spread."""
    weights = theta / deviation
    weights[0] -= weights @ mean
    return weights


def in_data_units(theta):
    """Multiply out each u^a by the binomial theorem."""

    def share(term, raw_term):
        return math.prod(
            math.comb(a, i) * (1 / s) ** i * (-c / s) ** max(a - i, 0)
            for a, i, c, s in zip(term, raw_term, centre, spread, strict=True)
        )

    return in_centred_form(theta) @ np.array([[share(term, raw_term) for raw_term in POWERS] for term in POWERS])


def sigmoid(z):
    """The sigmoid 1 / (1 + e^-z), in a form that cannot overflow."""
    return np.exp(-np.logaddexp(0, -z))


def log_loss(z, y):
    """-y log(h) - (1 - y) log(1 - h)"""
    return y * np.logaddexp(0, -z) + (1 - y) * np.logaddexp(0, z)


def log_loss_curvature(z):
    """h (1 - h)"""
    return hypothesis(z) * hypothesis(-z)


def identity(z):
    return z


def squared_loss(z, y):
    return (z - y) ** 2 / 2


def ones_like(z):
    return np.ones_like(z)


def l2_value(theta):
    return theta**2 / 2


def l2_slope(theta):
    return theta


def l2_curvature(theta):
    return np.ones_like(theta)


# A script gives these names to the chosen loss and penalty.
hypothesis, loss, loss_curvature = sigmoid, log_loss, log_loss_curvature
penalty, penalty_slope, penalty_curvature = l2_value, l2_slope, l2_curvature


def cost(theta, X, y):
    """J: the mean loss, plus a penalty on every weight but the first."""
    return np.mean(loss(X @ theta, y)) + LAMBDA / m * np.sum(PENALISED * penalty(theta))


def gradient(theta, X, y):
    return X.T @ (hypothesis(X @ theta) - y) / len(y) + LAMBDA / m * PENALISED * penalty_slope(theta)


def show(text):
    """Print, even on a console that lacks some of the characters."""
    encoding = sys.stdout.encoding or "ascii"
    print(text.encode(encoding, "backslashreplace").decode(encoding))
