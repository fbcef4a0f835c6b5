"""Forty model-written programs in the styles of students, half of them right. They import only NumPy.

Each takes a `Homework`, and returns what it would save and the matrix that those weights multiply.
"""

from typing import NamedTuple

import numpy as np

RIGHT = {}
WRONG = {}


class Homework(NamedTuple):
    x: np.ndarray
    y: np.ndarray
    start: np.ndarray
    alpha: float  # suits scaled inputs
    small_alpha: float  # suits raw ones
    steps: int
    lam: float  # 0 but for a program that is `penalised`
    random: np.random.Generator


def program(kind, penalised=False):
    def register(function):
        kind[function.__name__] = function, penalised
        return function

    return register


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def ones_first(x):
    return np.c_[np.ones(len(x)), x]


def standard(x, ddof=0):
    return ones_first((x - x.mean(0)) / x.std(0, ddof=ddof))


def log_loss(X, y, theta):
    return np.mean(np.logaddexp(0, X @ theta) - y * (X @ theta))


def iterate(update, theta, steps):
    history = [theta]
    for _ in range(steps):
        history.append(update(history[-1]))
    return history


# Right programs


@program(RIGHT)
def loops_over_lists(work):
    X = ones_first(work.x)
    w = list(work.start)
    history = [w]
    for _ in range(min(work.steps, 30)):
        errors = [sigmoid(sum(a * b for a, b in zip(w, row, strict=True))) for row in X] - work.y
        w = [w[j] - work.small_alpha * sum(errors * X[:, j]) / len(X) for j in range(len(w))]
        history.append(w)
    return history, X


@program(RIGHT, penalised=True)
def w_and_b_on_min_max(work):
    X = (work.x - work.x.min(0)) / (work.x.max(0) - work.x.min(0))
    w = work.start[1:]
    b = work.start[0]
    history = []
    for _ in range(work.steps):  # the start is not saved
        dz = sigmoid(X @ w + b) - work.y
        w = w - work.alpha * (X.T @ dz + work.lam * w) / len(X)
        b = b - work.alpha * dz.mean()
        history.append([*w, b])
    return history, np.c_[X, np.ones(len(X))]


@program(RIGHT)
def labels_of_minus_one_and_one(work):
    X = standard(work.x, ddof=1)
    s = 2 * work.y - 1
    return iterate(lambda w: w + work.alpha * (s / (1 + np.exp(s * (X @ w)))) @ X / len(s), work.start, work.steps), X


@program(RIGHT)
def reweighted_least_squares(work):
    X = ones_first(work.x)

    def update(beta):
        p = sigmoid(X @ beta)
        W = np.diag(p * (1 - p))
        return np.linalg.inv(X.T @ W @ X) @ X.T @ (W @ X @ beta + work.y - p)

    return iterate(update, 0 * work.start, 7), X


@program(RIGHT, penalised=True)
def newton_with_halving(work):
    X = standard(work.x)
    L = work.lam / len(X) * np.diag(np.arange(X.shape[1]) > 0)

    def cost(w):
        return log_loss(X, work.y, w) + w @ L @ w / 2

    def update(w):
        p = sigmoid(X @ w)
        d = np.linalg.solve((X.T * p * (1 - p)) @ X / len(X) + L, X.T @ (p - work.y) / len(X) + L @ w)
        return next((w - d / 2**k for k in range(40) if cost(w - d / 2**k) <= cost(w)), w)

    return iterate(update, 3 * work.start, 12), X


@program(RIGHT)
def newton_with_a_small_ridge(work):
    X = ones_first(work.x)

    def update(w):
        p = sigmoid(X @ w)
        return w + np.linalg.solve((X.T * p * (1 - p)) @ X + 1e-8 * np.eye(len(w)), X.T @ (work.y - p))

    return iterate(update, 0 * work.start, 8), X


@program(RIGHT)
def numerical_gradient(work):
    X = standard(work.x)

    def update(w):
        slopes = [log_loss(X, work.y, w + e) - log_loss(X, work.y, w - e) for e in 1e-5 * np.eye(len(w))]
        return w - work.alpha * np.array(slopes) / 2e-5

    return iterate(update, work.start, work.steps), X


@program(RIGHT)
def backtracking(work):
    X = standard(work.x)

    def update(w):
        g = X.T @ (sigmoid(X @ w) - work.y) / len(X)
        t = 8.0
        while log_loss(X, work.y, w - t * g) > log_loss(X, work.y, w) - 0.3 * t * g @ g and t > 1e-9:
            t *= 0.7
        return w - t * g

    return iterate(update, work.start, work.steps), X


@program(RIGHT)
def alpha_over_root_t(work):
    X = standard(work.x)
    history = [work.start]
    for t in range(1, work.steps):
        history.append(history[-1] - work.alpha / t**0.5 * X.T @ (sigmoid(X @ history[-1]) - work.y) / len(X))
    return history, X


@program(RIGHT)
def nesterov(work):
    X = standard(work.x)
    history = [work.start]
    v = 0
    for _ in range(work.steps):
        v = 0.9 * v - work.alpha * X.T @ (sigmoid(X @ (history[-1] + 0.9 * v)) - work.y) / len(X)
        history.append(history[-1] + v)
    return history, X


@program(RIGHT)
def rmsprop(work):
    X = ones_first(work.x)
    history = [work.start]
    square = 0
    for _ in range(work.steps):
        g = X.T @ (sigmoid(X @ history[-1]) - work.y) / len(X)
        square = 0.9 * square + 0.1 * g**2
        history.append(history[-1] - 0.1 * work.alpha * g / (np.sqrt(square) + 1e-8))
    return history, X


@program(RIGHT)
def shuffled_batches_saved_each_epoch(work):
    X = standard(work.x)

    def epoch(w):
        for rows in np.array_split(work.random.permutation(len(X)), len(X) // 16):
            w = w - work.alpha * X[rows].T @ (sigmoid(X[rows] @ w) - work.y[rows]) / len(rows)
        return w

    return iterate(epoch, work.start, work.steps // 4), X


@program(RIGHT)
def one_random_point_on_raw_inputs(work):
    X = ones_first(work.x)

    def update(w):
        i = work.random.integers(len(X))
        return w + 0.1 * work.alpha * (work.y[i] - sigmoid(X[i] @ w)) * X[i]

    return iterate(update, work.start, work.steps), X


@program(RIGHT)
def one_pass_over_sorted_points(work):
    X = ones_first(work.x)
    history = [work.start]
    for i in np.argsort(work.y):
        history.append(history[-1] + work.small_alpha * (work.y[i] - sigmoid(X[i] @ history[-1])) * X[i])
    return history, X


@program(RIGHT)
def coordinate_newton(work):
    X = standard(work.x)
    w = 0.1 * work.start
    history = [w.copy()]
    for t in range(work.steps):
        column = X[:, t % len(w)]
        p = sigmoid(X @ w)
        w[t % len(w)] -= column @ (p - work.y) / (column**2 @ (p * (1 - p)))
        history.append(w.copy())
    return history, X


@program(RIGHT)
def single_precision_with_clipping(work):
    X = standard(work.x).astype("f")
    y = work.y.astype("f")

    def update(w):
        return w - work.alpha * X.T @ (np.clip(sigmoid(X @ w), 1e-7, 1 - 1e-7) - y) / len(y)

    return iterate(update, work.start.astype("f"), work.steps), X


@program(RIGHT, penalised=True)
def weight_decay_with_tanh(work):
    X = ones_first((work.x - work.x.mean(0)) / np.ptp(work.x, axis=0))
    keep = 1 - work.alpha * work.lam / len(X) * (np.arange(X.shape[1]) > 0)

    def update(w):
        return keep * w - work.alpha * np.mean((0.5 + 0.5 * np.tanh(X @ w / 2) - work.y) * X.T, axis=1)

    return iterate(update, work.start, work.steps), X


@program(RIGHT)
def scaled_by_median_and_quartiles(work):
    low, middle, high = np.percentile(work.x, [25, 50, 75], axis=0)
    X = ones_first((work.x - middle) / (high - low))
    return iterate(lambda w: w - work.alpha * (sigmoid(X @ w) - work.y) @ X / len(X), work.start, work.steps), X


@program(RIGHT)
def every_tenth_step_on_four_fifths(work):
    X = ones_first(work.x)
    A = X[: len(X) * 4 // 5]
    b = work.y[: len(A)]
    return iterate(lambda w: w - work.small_alpha * (sigmoid(A @ w) - b) @ A / len(A), work.start, work.steps)[::10], X


@program(RIGHT)
def stops_early_in_an_array_of_zeros(work):
    X = standard(work.x)
    history = np.zeros((work.steps, X.shape[1]))
    history[0] = work.start
    for t in range(1, work.steps):
        g = X.T @ (sigmoid(X @ history[t - 1]) - work.y) / len(X)
        if np.linalg.norm(g) < 0.02:
            break
        history[t] = history[t - 1] - work.alpha * g
    return history, X


# Wrong programs


def descend(gradient, work, alpha=None):
    return iterate(lambda w: w - (alpha or work.alpha) * gradient(w), work.start, work.steps)


@program(WRONG)
def gradient_of_the_squared_error(work):
    X = standard(work.x)
    return descend(lambda w: X.T @ ((sigmoid(X @ w) - work.y) * sigmoid(X @ w) * sigmoid(-X @ w)) / len(X), work), X


@program(WRONG)
def rounds_h_to_a_class(work):
    X = standard(work.x)
    return descend(lambda w: X.T @ ((sigmoid(X @ w) >= 0.5) - work.y) / len(X), work), X


@program(WRONG)
def forgets_the_brackets_of_the_sigmoid(work):
    X = standard(work.x)
    return descend(lambda w: X.T @ (1 / 1 + np.exp(-X @ w) - work.y) / len(X), work, 0.01 * work.alpha), X


@program(WRONG)
def computes_h_once(work):
    X = ones_first(work.x)
    h = sigmoid(X @ work.start)
    return descend(lambda w: X.T @ (h - work.y) / len(X), work, work.small_alpha), X


@program(WRONG)
def never_resets_the_gradient(work):
    X = standard(work.x)
    total = np.zeros(X.shape[1])

    def gradient(w):
        total[:] = (total + X.T @ (sigmoid(X @ w) - work.y)) / len(X)
        return total

    return descend(gradient, work), X


@program(WRONG)
def skips_the_first_point(work):
    X = standard(work.x)
    return descend(lambda w: X[1:].T @ (sigmoid(X[1:] @ w) - work.y[1:]) / len(X), work), X


@program(WRONG)
def keeps_only_the_last_point(work):
    X = ones_first(work.x)
    return descend(lambda w: X[-1] * (sigmoid(X[-1] @ w) - work.y[-1]) / len(X), work, work.small_alpha), X


@program(WRONG)
def leaves_x_out_of_the_gradient(work):
    X = standard(work.x)
    return descend(lambda w: np.mean(sigmoid(X @ w) - work.y), work), X


@program(WRONG)
def shuffles_x_but_not_y(work):
    X = standard(work.x)
    return descend(lambda w: (sigmoid((A := work.random.permutation(X)) @ w) - work.y) @ A / len(X), work), X


@program(WRONG)
def labels_of_minus_one_in_the_usual_gradient(work):
    X = standard(work.x, ddof=1)
    return descend(lambda w: X.T @ (sigmoid(X @ w) - (2 * work.y - 1)) / len(X), work), X


@program(WRONG)
def leaves_b_out_of_z(work):
    X = standard(work.x)
    return descend(lambda w: X.T @ (sigmoid(X[:, 1:] @ w[1:]) - work.y) / len(X), work), X


@program(WRONG)
def sums_for_b_and_averages_for_w(work):
    X = standard(work.x)
    divisors = np.where(np.arange(X.shape[1]), len(X), 1)
    return descend(lambda w: X.T @ (sigmoid(X @ w) - work.y) / divisors, work, 0.1 * work.alpha), X


@program(WRONG)
def applies_the_sigmoid_twice(work):
    X = ones_first(work.x)
    return descend(lambda w: X.T @ (sigmoid(sigmoid(X @ w)) - work.y) / len(X), work, work.small_alpha), X


@program(WRONG)
def momentum_uphill(work):
    X = standard(work.x)
    v = np.zeros(X.shape[1])

    def gradient(w):
        v[:] = 0.9 * v + X.T @ (work.y - sigmoid(X @ w)) / len(X)
        return v

    return descend(gradient, work), X


@program(WRONG)
def uphill_on_min_max_with_b_last(work):
    X = np.c_[(work.x - work.x.min(0)) / np.ptp(work.x, axis=0), np.ones(len(work.x))]
    return descend(lambda w: X.T @ (work.y - sigmoid(X @ w)) / len(X), work), X


@program(WRONG)
def newton_with_a_summed_hessian_and_a_mean_gradient(work):
    X = ones_first(work.x)

    def update(w):
        p = sigmoid(X @ w)
        return w - np.linalg.solve((X.T * p * (1 - p)) @ X, X.T @ (p - work.y) / len(X))

    return iterate(update, 0 * work.start, work.steps), X


@program(WRONG)
def newton_with_h_for_h_times_one_minus_h(work):
    X = standard(work.x)

    def update(w):
        p = sigmoid(X @ w)
        return w - np.linalg.solve((X.T * p) @ X, X.T @ (p - work.y))

    return iterate(update, 0 * work.start, work.steps), X


@program(WRONG, penalised=True)
def newton_that_penalises_b(work):
    X = standard(work.x)

    def update(w):
        p = sigmoid(X @ w)
        H = (X.T * p * (1 - p)) @ X + work.lam * np.eye(len(w))
        return w - np.linalg.solve(H, X.T @ (p - work.y) + work.lam * w)

    return iterate(update, 0 * work.start, 8), X


@program(WRONG, penalised=True)
def doubles_the_penalty(work):
    X = standard(work.x)
    return descend(lambda w: (X.T @ (sigmoid(X @ w) - work.y) + 2 * work.lam * np.r_[0, w[1:]]) / len(X), work), X


@program(WRONG, penalised=True)
def subtracts_the_penalty(work):
    X = ones_first(work.x)

    def gradient(w):
        return (X.T @ (sigmoid(X @ w) - work.y) - work.lam * np.r_[0, w[1:]]) / len(X)

    return descend(gradient, work, work.small_alpha), X
