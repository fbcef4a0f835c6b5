# mypy: allow-untyped-defs, allow-untyped-calls, disable-error-code="call-overload, var-annotated"
"""Each optimizer in textbook form, named like its generator in `model.optimizers`. A script calls it `train`."""

from collections import namedtuple
from itertools import count, islice
from types import SimpleNamespace

import numpy as np
from scipy.optimize import minimize

from resources.homework.regression import (
    LAMBDA,
    PENALISED,
    cost,
    gradient,
    hypothesis,
    loss_curvature,
    m,
    penalty_curvature,
    penalty_slope,
)  # fmt: skip

ALPHA, ITERATIONS, BATCH_SIZE, SHUFFLE, SEED = 0.1, 1000, 1, True, 0  # examples: a script sets its own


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
