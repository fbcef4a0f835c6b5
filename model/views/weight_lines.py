"""Each weight as a line, against λ or against the iteration, with one more line to draw beneath them."""

from dataclasses import dataclass

import numpy as np

from model.arrays import Floats, Ints
from model.settings import Term
from model.training.run import Run
from model.validation.path import RegularisationPath
from model.views.weight_scale import WeightScale

_MOST_VALUES = 600_000  # of a run's weights that are looked at


@dataclass(frozen=True, eq=False)
class WeightLines:
    x: Floats  # log₁₀ λ, or the iteration
    weights: Floats  # (x, terms)
    beneath: Floats  # (x,): the unseen cost, or ‖θ‖
    terms: tuple[Term, ...]
    scale: WeightScale
    order: Ints  # of the terms, the most important first

    @staticmethod
    def of_path(path: RegularisationPath, classifier: int) -> "WeightLines":
        """A weight matters if it is large beside the others where λ is large, as the last to reach zero are.
        θ0 is not shrunk, so it comes last, and is left off the scale if it dwarfs the others."""
        weights = path.weights[:, classifier]
        sizes = np.abs(weights) * (np.arange(len(path.terms)) > 0)
        largest = sizes.max(axis=1, keepdims=True)
        shares = sizes / np.where(largest > 0, largest, 1.0)
        importance = np.linspace(0, 1, len(shares)) ** 4 @ shares
        usual = float(np.median(largest[largest > 0])) / 2 if largest.any() else 0.0
        scale = WeightScale.of(weights[:, int(np.abs(weights[:, 0]).max() > 2 * largest.max()) :], usual)
        order = np.argsort(-importance, kind="stable")
        return WeightLines(np.log10(path.lambdas), weights, path.unseen_cost, path.terms, scale, order)

    @staticmethod
    def of_run(run: Run, classifier: int, columns: int, log_x: bool) -> "WeightLines":
        """The lines of a run. A long one keeps the extremes in each of the `columns`, so that its jitter stays."""
        theta = run.frames.theta[:, classifier]
        # An odd stride keeps both sides of a zigzag.
        steps = np.r_[: min(run.iterations, 500), 500 : run.iterations : theta.size // _MOST_VALUES | 1, run.iterations]
        theta = np.nan_to_num(theta[steps]).clip(-1e150, 1e150)
        table = np.column_stack([theta, np.sqrt(np.vecdot(theta, theta))])
        x = steps.astype(float)
        if len(steps) > 2 * columns:
            edges = np.geomspace(1, x[-1], columns) if log_x else np.linspace(1, x[-1], columns)
            starts = np.unique([0, *np.searchsorted(x, edges).clip(0, len(x) - 1)])
            low = np.minimum.reduceat(table, starts)
            high = np.maximum.reduceat(table, starts)
            rising = np.diff(table[starts], axis=0, append=table[-1:]) > 0  # in that order a smooth line stays smooth
            table = np.stack([np.where(rising, low, high), np.where(rising, high, low)], 1).reshape(-1, table.shape[1])
            x = np.column_stack([x[starts], x[np.append(starts[1:], len(x)) - 1]]).ravel()
        order = np.argsort(-np.abs(theta[-1]), kind="stable")
        return WeightLines(
            x, table[:, :-1], table[:, -1], run.start.features.terms, WeightScale.of(table[:, :-1]), order
        )
