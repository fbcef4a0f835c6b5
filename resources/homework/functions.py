# mypy: allow-untyped-defs, allow-untyped-calls
"""The model in textbook form, one classifier at a time or all the classes of softmax, for a student to read.

`model.export.script` reads this folder as text and copies what a script needs. A function named like one of the
model's (`adam`, or `l2_value` for `L2.value`) stands in for it. Short helpers are written out where they
are called, and what is multiplied by a LAMBDA or a DECAY of 0 is dropped. A function that is rewritten in that way
keeps its docstring, but no comments.
"""

import math
import sys

import numpy as np

# Examples: a script sets its own.
LAMBDA, POWERS, PENALISED, THRESHOLD = 0.0, [(0,), (1,)], np.array([False, True]), 0.5
NUMERIC, INDICATORS = [0], [(1, 1)]
m, centre, spread, mean, deviation = 1, np.zeros(1), np.ones(1), np.zeros(2), np.ones(2)


def sigmoid(z):
    """1 / (1 + e^-z), in a form that cannot overflow."""
    return np.exp(-np.logaddexp(0, -z))


def logloss_value(z, y):
    return y * np.logaddexp(0, -z) + (1 - y) * np.logaddexp(0, z)


def logloss_curvature(z):
    return sigmoid(z) * sigmoid(-z)


def softmax(z):
    """e^z over the sum of e^z, for each row of scores. Taking off the highest score keeps it from overflowing."""
    powers = np.exp(z - z.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


def softmaxloss_value(z, y):
    """-log(h) of each point's own class. A row of y has a 1 for that class, and 0 for the others."""
    return np.logaddexp.reduce(z - np.sum(y * z, axis=1, keepdims=True), axis=1)


def squaredloss_value(z, y):
    return (z - y) ** 2 / 2


def squaredloss_curvature(z):
    return np.ones_like(z)


def l2_value(theta):
    return theta**2 / 2


def l2_slope(theta):
    return theta


def l2_curvature(theta):
    return 1


def l1_value(theta):
    return np.abs(theta)


def l1_slope(theta):
    return 0  # `soft_threshold` applies this penalty


def l1_curvature(theta):
    return np.zeros_like(theta)


def soft_threshold(theta, amount):
    """The L1 penalty's step: each penalised weight moves towards 0 by this amount, and stops there."""
    return np.sign(theta) * np.maximum(np.abs(theta) - amount * PENALISED, 0)


# A script gives these names to the chosen loss and penalty.
hypothesis, loss, loss_curvature = sigmoid, logloss_value, logloss_curvature
penalty, penalty_slope, penalty_curvature, proximal = l2_value, l2_slope, l2_curvature, soft_threshold


def cost(theta, X, y):
    """J, from the mean loss of the points."""
    z = X @ theta
    return np.mean(loss(z, y)) + LAMBDA / m * np.sum(PENALISED * penalty(theta))


def gradient(theta, X, y):
    """The slope of J along each weight."""
    return X.T @ (hypothesis(X @ theta) - y) / len(y) + LAMBDA / m * PENALISED * penalty_slope(theta)


def curvature(theta, X):
    return X.T * loss_curvature(X @ theta) @ X


def curvature_root(theta, X):
    return X * np.sqrt(loss_curvature(X @ theta))[:, None]


def scores(theta, X):
    """A row for each point, with a z for each class. theta holds the weights of one class after another."""
    return X @ theta.reshape(-1, X.shape[1]).T


def softmax_cost(theta, X, y):
    """J, from the mean of -log(h) of each point's own class."""
    z = scores(theta, X)
    return np.mean(loss(z, y)) + LAMBDA / m * np.sum(PENALISED * penalty(theta))


def softmax_gradient(theta, X, y):
    """The slope of J along each weight."""
    error = softmax(scores(theta, X)) - y
    return np.ravel(error.T @ X) / len(y) + LAMBDA / m * PENALISED * penalty_slope(theta)


def softmax_curvature(theta, X):
    """m times the Hessian of the mean loss."""
    A = curvature_root(theta, X)
    return A.T @ A


def softmax_curvature_root(theta, X):
    """A matrix A for which A'A is m times the Hessian of the mean loss. It has a row for each point and class."""
    h = softmax(scores(theta, X))
    factors = np.sqrt(h)[:, :, None] * (np.eye(h.shape[1]) - h[:, None])
    return (factors[..., None] * X[:, None, None]).reshape(h.size, -1)


def centred(theta, X):
    """The same model, in which the weights of each unpenalised term add up to 0 over the classes."""
    rows = theta.reshape(-1, X.shape[1])
    return np.where(LAMBDA * PENALISED, theta, np.ravel(rows - rows.mean(axis=0)))


def predict_class(theta, x):
    """The class, 0 or 1, of raw inputs x: one case, or a row for each case."""
    return (sigmoid(terms(x) @ theta) >= THRESHOLD).astype(int)


def predict_one_of_many(theta, x):
    """The class whose row of theta scores highest, for raw inputs x: one case, or a row for each case."""
    return np.argmax(terms(x) @ theta.T, axis=-1)


def predict_value(theta, x):
    """The value at raw inputs x: one case, or a row for each case."""
    return terms(x) @ theta


def with_ones(x):
    """The terms of each case: a 1, and then its inputs."""
    return np.insert(np.array(x, float, ndmin=1), 0, 1, axis=-1)


def expand(x):
    """The terms of each case: its inputs raised to each row of POWERS, and multiplied."""
    return np.stack([np.prod(np.array(x, float) ** powers, axis=-1) for powers in POWERS], axis=-1)


def with_indicators(x):
    """The numeric inputs, then a column for each category but the first: 1 for its points, and 0 for the others."""
    x = np.array(x, float, ndmin=1)
    return np.stack([*(x[..., i] for i in NUMERIC), *(x[..., i] == category for i, category in INDICATORS)], axis=-1)


terms = with_ones  # a script's own gives the terms that its printed weights belong to


def fit_scaling(x):
    """Standardise the inputs, expand them, and standardise each term but the first."""
    centre, spread = x.mean(axis=0), x.std(axis=0)
    columns = expand((x - centre) / spread)[:, 1:]
    return centre, spread, np.append(0, columns.mean(axis=0)), np.append(1, columns.std(axis=0))


def in_centred_form(theta):
    """The weights of the terms of u = (x - centre) / spread."""
    weights = theta / deviation
    weights[0] -= weights @ mean
    return weights


def multiplied_out(theta):
    """From the weights of scaled terms to those of raw ones: each u^a is multiplied out by the binomial theorem."""

    def share(term, raw_term):
        return math.prod(
            math.comb(a, i) * (1 / s) ** i * (-c / s) ** max(a - i, 0)
            for a, i, c, s in zip(term, raw_term, centre, spread, strict=True)
            if a or i
        )

    return in_centred_form(theta) @ np.array([[share(term, raw_term) for raw_term in POWERS] for term in POWERS])


def unscaled(theta):
    """From the weights of scaled inputs to those of raw ones."""
    return np.append(theta[0] - theta[1:] @ (centre / spread), theta[1:] / spread)


def show(text):
    """Print, even on a console that lacks some of the characters."""
    encoding = sys.stdout.encoding or "ascii"
    print(text.encode(encoding, "backslashreplace").decode(encoding))


predict = predict_class


def plot_curve(theta, x, y):
    import matplotlib.pyplot as plt

    grid = np.linspace(x.min(axis=0), x.max(axis=0), 300)
    plt.plot(x, y, "o", grid, predict(theta, grid))
    plt.show()


def plot_regions(theta, x, y):
    import matplotlib.pyplot as plt

    grid = np.meshgrid(*np.linspace(x.min(axis=0), x.max(axis=0), 300).T)
    plt.contourf(*grid, predict(theta, np.stack(grid, axis=-1)), alpha=0.3)
    plt.scatter(x[:, 0], x[:, 1], c=y, edgecolors="black")
    plt.show()


def plot_scores(theta, x, y):
    import matplotlib.pyplot as plt

    plt.plot(terms(x) @ theta.T, y, "o", alpha=0.5)
    plt.gca().set(xlabel="z", ylabel="y")
    plt.show()


def check(name, attempt, right, hint, failed, slips=(), length=None):
    """Says whether one of your functions gives the right values. True if they have at least the right shape.

    `failed` collects the names of those that do not. A slip is a hint, with the first values that call for it.
    """
    used = [other for other in failed if other in ("sigmoid", "softmax") or (name, other) == ("train", "gradient")]
    failed.append(name)
    try:
        whole = attempt()
    except NotImplementedError:
        print(f"{name}: not written yet, or it calls a function that is not.")
        return False
    yours = whole[:3] if length and np.ndim(whole) else whole
    if yours is None:
        print(f"{name}: it returns nothing. End it with `return`.")
    elif np.shape(yours) != np.shape(right):
        print(f"{name}: its result has the shape {np.shape(yours)}, and should have {np.shape(right)}. {hint}")
    elif np.allclose(yours, right, rtol=1e-6, atol=1e-9 * np.abs(right).max()):
        if length and len(whole) != length:
            print(f"{name}: it starts right, but gives {len(whole)} rows. It needs ITERATIONS + 1, which is {length}.")
        else:
            print(f"{failed.pop()}: right.")
    elif used:
        print(f"{name}: it cannot be judged while {used[0]} is wrong. Fix that first.")
    else:
        hint = next((text for text, values in slips if np.allclose(np.ravel(yours)[:3], values, 1e-7, 0)), hint)
        print(f"{name}: not right yet. {hint}\nYours:\n{np.array(yours)}\nRight:\n{np.array(right)}")
    return yours is not None and np.shape(yours) == np.shape(right)
