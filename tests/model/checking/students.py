"""Gradient descent as students write it, rightly and wrongly. It shares no code with the model."""

import io

import numpy as np

from model.checking.check import check_run
from model.checking.table import load_run
from model.jobs import last


@np.errstate(all="ignore")
def descend(experiment, alpha, steps=60, mistake=None, start=0.0, **own):
    """A row of θ for each iteration. `own` holds the settings in which the student differs from the app."""
    settings, points = experiment.with_settings(**own).settings, experiment.points
    x, y = points.x, points.labels if points.classes else points.y
    mu, sigma = (x.mean(axis=0), x.std(axis=0)) if settings.scaling == "standard" else (0, 1)
    X, m, lam = np.column_stack([np.ones(len(x)), (x - mu) / sigma]), len(x), settings.lam
    theta, history, first = np.full(X.shape[1], start), [], 0

    def slope(theta, X, y):
        z = X @ theta
        h = 1 / (1 + np.exp(-z)) if points.classes and mistake != "missing_sigmoid" else z
        penalty = lam * theta * (settings.penalty == "l2")
        if mistake != "penalised_intercept":
            penalty[0] = 0
        if mistake == "undivided_penalty":
            penalty *= m
        if mistake == "subgradient":
            penalty[1:] = lam * np.sign(theta[1:])
        if mistake == "missing_penalty":
            penalty = 0
        if settings.optimizer == "ascent" or mistake == "sum_not_mean":
            return X.T @ (h - y) + penalty * len(y) / m
        return X.T @ (h - y) / len(y) + penalty / m

    for t in range(steps + 1):
        history.append([theta[0] - np.sum(theta[1:] * mu / sigma), *(theta[1:] / sigma)])
        rows = slice(first, first + settings.batch_size) if settings.optimizer == "sgd" else slice(0, m)
        first = rows.stop if rows.stop < m else 0
        rate = alpha / (1 + settings.decay * t) * {"other_alpha": 0.3, "wrong_sign": -1}.get(mistake, 1)
        if mistake == "sequential_update":
            for j in range(len(theta)):
                theta[j] -= rate * slope(theta, X[rows], y[rows])[j]
        else:
            moved = slice(int(mistake == "fixed_intercept"), None)
            theta[moved] -= rate * slope(theta, X[rows], y[rows])[moved]
        if settings.penalty == "l1" and mistake not in ("missing_penalty", "subgradient"):
            cut = rate * lam / (1 if settings.optimizer == "ascent" else m)
            which = slice(0 if mistake == "penalised_intercept" else 1, None)
            theta[which] = np.sign(theta[which]) * np.maximum(np.abs(theta[which]) - cut, 0)
    return np.array(history)


def saved(rows, fmt="%.18e", **options):
    text = io.StringIO()
    np.savetxt(text, rows, fmt=fmt, **options)
    return text.getvalue()


def checked(rows, experiment, fmt="%.18e"):
    return last(check_run(load_run(saved(rows, fmt), experiment), experiment))
