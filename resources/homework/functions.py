# mypy: allow-untyped-defs, allow-untyped-calls, disable-error-code="call-overload, var-annotated"
"""The model and its optimizers in textbook form, one classifier at a time, for a student to read.

`model.export.script` reads this file as text and copies what a script needs. A function named like one of the
model's (`log_loss`, `adam`, or `l2_value` for `L2.value`) stands in for it.
"""

import math
import sys
from collections import namedtuple
from itertools import count, islice
from types import SimpleNamespace

import numpy as np
from scipy.optimize import minimize

# Examples: a script sets its own.
ALPHA, ITERATIONS, BATCH_SIZE, SHUFFLE, SEED = 0.1, 1000, 1, True, 0
LAMBDA, POWERS, PENALISED = 0.0, [(0,), (1,)], np.array([False, True])
NUMERIC, INDICATORS = [0], [(1, 1)]
m, centre, spread, mean, deviation = 1, np.zeros(1), np.ones(1), np.zeros(2), np.ones(2)


def with_indicators(x):
    """The numeric inputs, then a column for each category but the first: 1 for its points, and 0 for the others."""
    return np.column_stack([x[:, NUMERIC], *(x[:, column] == category for column, category in INDICATORS)])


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
            if a or i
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


def gradient_descent(theta, X, y):
    """Gradient descent."""
    for _ in range(ITERATIONS):
        theta = theta - ALPHA * gradient(theta, X, y)
    return theta


def gradient_ascent(theta, X, y):
    """Gradient ascent on the log-likelihood, which is summed over the points and not averaged."""
    for _ in range(ITERATIONS):
        theta = theta + ALPHA * (X.T @ (y - hypothesis(X @ theta)) - LAMBDA * PENALISED * penalty_slope(theta))
    return theta


def batches():
    """Each pass visits every row once."""
    for number in count():
        order = np.random.default_rng([SEED, number]).permutation(m) if SHUFFLE else np.arange(m)
        for first in range(0, m, BATCH_SIZE):
            yield order[first : first + BATCH_SIZE]


def stochastic_descent(theta, X, y):
    """Stochastic gradient descent."""
    for rows in islice(batches(), ITERATIONS):
        theta = theta - ALPHA * gradient(theta, X[rows], y[rows])
    return theta


def momentum(theta, X, y):
    """Gradient descent with momentum."""
    velocity = 0
    for _ in range(ITERATIONS):
        velocity = 0.9 * velocity + gradient(theta, X, y)
        theta = theta - ALPHA * velocity
    return theta


def adam(theta, X, y, beta1=0.9, beta2=0.999, epsilon=1e-8):
    """Adam: running means of the gradient and of its square give each weight its own step."""
    v = s = 0
    for t in range(1, ITERATIONS + 1):
        g = gradient(theta, X, y)
        v = beta1 * v + (1 - beta1) * g
        s = beta2 * s + (1 - beta2) * g**2
        theta = theta - ALPHA * (v / (1 - beta1**t)) / (np.sqrt(s / (1 - beta2**t)) + epsilon)
    return theta


def lbfgs(theta, X, y):
    """L-BFGS, with tolerances that do not stop it short of the optimum."""
    if ITERATIONS == 0:
        return theta
    options = {"ftol": 0.0, "gtol": 1e-12, "maxiter": ITERATIONS, "maxfun": 10**9}
    return minimize(cost, theta, args=(X, y), jac=gradient, method="L-BFGS-B", options=options).x


def normal_equation(theta, X, y):
    """The normal equation (X'X + lambda L) theta = X'y.

    Forming X'X would lose half the digits, so this solves the same problem by least squares.
    """
    if ITERATIONS == 0:
        return theta
    theta = np.zeros_like(theta)  # the start plays no part
    A = np.vstack([X, np.diag(np.sqrt(LAMBDA * PENALISED * penalty_curvature(theta)))])
    b = np.concatenate([y, theta])
    size = np.where(A.any(axis=0), np.linalg.norm(A, axis=0), 1)
    return np.linalg.lstsq(A / size, b, rcond=1e-14)[0] / size


def shrink(theta, X, y):
    """Where the sigmoid is flat at nearly every point, H says nothing: scale theta down first."""
    while (excess := cost(theta, X, y) / (4 * np.log(2))) > 1:
        theta = theta / 2 ** np.ceil(np.log2(min(excess, 1e100)) / 2)
    return theta


def newton_step(theta, X, y, curvature):
    """t and H^-1 g, for H = (X' diag(curvature) X + lambda L) / m and t = 1, 1/2, 1/4, ... until J falls enough."""
    J, g, t = cost(theta, X, y), gradient(theta, X, y), 1.0
    # H is A'A / m. Inverting A keeps more digits than inverting H, and survives a singular H.
    A = np.vstack([X * np.sqrt(curvature)[:, None], np.diag(np.sqrt(LAMBDA * PENALISED * penalty_curvature(theta)))])
    size = np.where(X.any(axis=0), np.linalg.norm(X, axis=0), 1) + np.sqrt(LAMBDA) * PENALISED
    inverse = np.linalg.pinv(A / size, 1e-14) / size[:, None]
    direction = m * inverse @ (inverse.T @ g)
    while cost(theta - t * direction, X, y) > J * (1 + 1e-13) - 0.1 * t * (g @ direction):
        t /= 2
    return t, direction


def newton(theta, X, y, iterations):
    """Newton's method."""
    for _ in range(iterations):
        t, direction = newton_step(theta, X, y, loss_curvature(X @ theta))
        before, theta = theta, theta - t * direction
        if cost(theta, X, y) >= cost(before, X, y):
            break
    return theta


def newton_with_floor(theta, X, y, iterations):
    """Newton's method. H cannot see a saturated point until a step runs into it and is cut short, so for the next
    few steps such a point keeps some of the curvature that it showed."""
    floor = np.zeros(m)
    for _ in range(iterations):
        z = X @ theta
        t, direction = newton_step(theta, X, y, np.maximum(loss_curvature(z), floor))
        theta, floor, refused = theta - t * direction, floor * (0.1 if t == 1 else 0.5), 2 * t * (X @ direction)
        if t < 1:
            shown = abs(hypothesis(z - refused) - hypothesis(z)) / (abs(refused) + 1e-9)
            floor = np.maximum(floor, 0.3 * shown * (shown > 3 * loss_curvature(z)))
    return theta


Step = namedtuple("Step", "theta gradient")
steps = lambda *_: ()  # noqa: E731 - stands for the generator of an optimizer that has no textbook form above


def follow_steps(theta, X, y):
    """Take the steps that the generator yields."""
    objective = SimpleNamespace(m=m, cost=lambda theta: cost(theta, X, y))
    objective.gradient = lambda theta: gradient(theta, X, y)
    for step in islice(steps(objective, theta, SimpleNamespace(alpha=ALPHA, seed=SEED)), ITERATIONS):
        theta = step.theta
    return theta
