# mypy: allow-untyped-defs, allow-untyped-calls, disable-error-code="call-overload, var-annotated"
"""The optimizers in textbook form. A script calls the chosen one `train`."""

from collections import namedtuple
from itertools import count, islice
from types import SimpleNamespace

import numpy as np
from scipy.optimize import minimize

from resources.homework.functions import (
    LAMBDA,
    PENALISED,
    cost,
    curvature,
    curvature_root,
    gradient,
    m,
    penalty_curvature,
    proximal,
)

# Examples: a script sets its own.
ALPHA = 0.1
DECAY = 0.0
ITERATIONS = 1000
BATCH_SIZE = 1
SHUFFLE = True
SEED = 0


def rate(t):
    return ALPHA / (1 + DECAY * t)


def gradient_descent(theta, X, y):
    """Gradient descent."""
    for t in range(ITERATIONS):
        theta = proximal(theta - rate(t) * gradient(theta, X, y), rate(t) * LAMBDA / m)
    return theta


def gradient_ascent(theta, X, y):
    """Gradient ascent on the log-likelihood. That is summed and not averaged, so its gradient is -m times J's."""
    for t in range(ITERATIONS):
        theta = proximal(theta + rate(t) * (-m * gradient(theta, X, y)), rate(t) * LAMBDA)
    return theta


def batches():
    """The rows for each update, without end. Each pass visits every row once."""
    for number in count():
        order = np.random.default_rng([SEED, number]).permutation(m) if SHUFFLE else np.arange(m)
        for first in range(0, m, BATCH_SIZE):
            yield order[first : first + BATCH_SIZE]


def stochastic_descent(theta, X, y):
    """Stochastic gradient descent."""
    for t, rows in enumerate(islice(batches(), ITERATIONS)):
        theta = proximal(theta - rate(t) * gradient(theta, X[rows], y[rows]), rate(t) * LAMBDA / m)
    return theta


def momentum(theta, X, y):
    """Gradient descent with momentum."""
    velocity = 0
    for t in range(ITERATIONS):
        velocity = 0.9 * velocity + gradient(theta, X, y)
        theta = theta - rate(t) * velocity
    return theta


def adam(theta, X, y, beta1=0.9, beta2=0.999, epsilon=1e-8):
    """Adam: running means of the gradient and of its square give each weight its own step."""
    v = s = 0
    for t in range(ITERATIONS):
        g = gradient(theta, X, y)
        v = beta1 * v + (1 - beta1) * g
        s = beta2 * s + (1 - beta2) * g**2
        theta = theta - rate(t) * (v / (1 - beta1 ** (t + 1))) / (np.sqrt(s / (1 - beta2 ** (t + 1))) + epsilon)
    return theta


def lbfgs(theta, X, y):
    """L-BFGS, with tolerances that do not stop it short of the optimum."""
    if ITERATIONS == 0:
        return theta
    options = {"ftol": 0.0, "gtol": 1e-12, "maxiter": ITERATIONS, "maxfun": 10**9}
    return minimize(cost, theta, args=(X, y), jac=gradient, method="L-BFGS-B", options=options).x


def normal_equation(theta, X, y):
    """The normal equation (X'X + lambda L) theta = X'y. The start plays no part.

    Forming X'X would lose half the digits, so this solves the same problem by least squares.
    """
    if ITERATIONS == 0:
        return theta
    theta = np.zeros_like(theta)
    A = np.vstack([X, np.diag(np.sqrt(LAMBDA * PENALISED * penalty_curvature(theta)))])
    b = np.concatenate([y, theta])
    size = np.where(A.any(axis=0), np.linalg.norm(A, axis=0), 1)
    return np.linalg.lstsq(A / size, b, rcond=1e-14)[0] / size


def plain_newton(theta, X, y):
    """Newton's method. A step that would raise J is halved."""
    for _ in range(ITERATIONS):
        H = curvature(theta, X) / len(y) + LAMBDA / m * np.diag(PENALISED * penalty_curvature(theta))
        step = np.linalg.lstsq(H, gradient(theta, X, y), rcond=None)[0]
        while cost(theta - step, X, y) > cost(theta, X, y) * (1 + 1e-12):
            step /= 2
        theta = theta - step
    return theta


def shrink(theta, X, y):
    """Where h is flat at nearly every point, H says nothing: scale theta down first."""
    of_zeros = cost(np.zeros_like(theta), X, y)
    if cost(theta, X, y) <= 4 * of_zeros:
        return theta
    while (excess := cost(theta, X, y) / (1.1 * of_zeros)) > 1:
        theta = theta / 2 ** np.ceil(np.log2(min(excess, 1e100)) / 2)
    return theta


def newton(theta, X, y, iterations):
    """Newton's method. It takes a share t = 1, 1/2, 1/4, ... of the step H^-1 g, until J falls enough.

    H is A'A / m. Inverting A keeps more digits than inverting H, and survives a singular H.
    """
    size = np.resize(np.where(X.any(axis=0), np.linalg.norm(X, axis=0), 1), len(theta)) + np.sqrt(LAMBDA) * PENALISED
    for _ in range(iterations):
        J = cost(theta, X, y)
        g = gradient(theta, X, y)
        penalty_rows = np.diag(np.sqrt(LAMBDA * PENALISED * penalty_curvature(theta)))
        A = np.vstack([curvature_root(theta, X), penalty_rows])
        inverse = np.linalg.pinv(A / size, 1e-14) / size[:, None]
        direction = m * inverse @ (inverse.T @ g)
        t = 1.0
        while cost(theta - t * direction, X, y) > J * (1 + 1e-12) - 0.1 * t * (g @ direction):
            t /= 2
        theta = theta - t * direction
        if cost(theta, X, y) >= J:
            break
    return theta


def proximal_newton(theta, X, y, iterations):
    """Newton's method under L1. Each step heads for the lowest point of the data cost's parabola plus the penalty."""
    strength = LAMBDA / m * PENALISED
    target = np.zeros_like(theta)
    for _ in range(iterations):
        J = cost(theta, X, y)
        g = gradient(theta, X, y)
        H = curvature(theta, X) / m
        target = lowest_point(H, g, theta, strength, target)
        promise = g @ (theta - target) + strength @ (np.abs(theta) - np.abs(target))
        t = 1.0
        while t > 1e-15 and cost(theta - t * (theta - target), X, y) > J * (1 + 1e-12) - 0.1 * t * promise:
            t /= 2
        theta = theta - t * (theta - target)
        if cost(theta, X, y) >= J:
            break
    return theta


def lowest_point(H, g, theta, strength, w):
    """Of g'd + d'Hd / 2 + strength'|w|, where d = w - theta. Keep the signs of w, solve for the weights that are
    not 0, and mend the signs."""
    H = H + np.diag(1e-14 * H.diagonal() + 1e-300)  # so that it can be solved even if some terms repeat others
    sign = np.sign(w) * (strength > 0)
    for _ in range(30 * len(w)):
        active = (sign != 0) | (strength == 0)
        new = np.zeros(len(w))
        new[active] = np.linalg.solve(H[active][:, active], (H @ theta - g - strength * sign)[active])
        crossed = np.flatnonzero(new * sign < 0)
        if len(crossed):  # go as far as the first weight that reaches 0, and leave it there
            shares = w[crossed] / (w - new)[crossed]
            w = w + shares.min() * (new - w)
            j = crossed[shares.argmin()]
            w[j] = sign[j] = 0
            continue
        w = new
        slope = g + H @ (w - theta)
        excess = np.where(active, 0, np.abs(slope) - strength * (1 + 1e-10)) / np.sqrt(H.diagonal())
        if excess.max() <= 0:
            break
        j = excess.argmax()  # the weight that the data pulls hardest away from 0
        sign[j] = -np.sign(slope[j])
    return w


Step = namedtuple("Step", "theta gradient")
steps = lambda *_: ()  # noqa: E731 - stands for the generator of an optimizer that has no textbook form above


def follow_steps(theta, X, y):
    """Take the steps that the generator yields."""
    objective = SimpleNamespace(m=m, cost=lambda theta: cost(theta, X, y))
    objective.gradient = lambda theta: gradient(theta, X, y)
    objective.proximal = lambda theta, alpha: proximal(theta, alpha * LAMBDA / m)
    options = SimpleNamespace(alpha=ALPHA, alphas=lambda: (rate(t) for t in count()), seed=SEED)
    for step in islice(steps(objective, theta, options), ITERATIONS):
        theta = step.theta
    return theta
