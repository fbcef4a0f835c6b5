"""Linear algebra that knows how many of its digits are right."""

from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

from model.arrays import Floats
from model.objective import Objective

_EPSILON = np.finfo(float).eps
_UNSEEN = 1e-13  # a direction in which the rows vary by less than this share shows only rounding error


@cache
def lapack() -> Any:
    """SciPy's routines can use a factorisation again. They are slow to import, so a single fit does without them."""
    return import_module("scipy.linalg.lapack")


def cholesky(hessian: Floats, with_scipy: bool) -> tuple[Floats, float]:
    """L with L·Lᵀ = H, and its least pivot as a share of H's diagonal. A small one means that few digits are right.

    If H is singular, its diagonal is raised by a hair until it is not.
    """
    diagonal = hessian.diagonal()
    for hair in (1e-13, 1e-10, 1e-7, np.inf):
        if with_scipy:
            factor, failed = lapack().dpotrf(hessian.T, 1)
        else:
            try:
                factor = np.linalg.cholesky(hessian)
                failed = 0
            except np.linalg.LinAlgError:
                failed = 1
        if not failed:
            pivots = np.square(factor.diagonal()) / diagonal
            return factor, float(pivots[pivots.argmin()])
        hessian.flat[:: len(hessian) + 1] += hair * diagonal + 1e-200
    return np.eye(len(hessian)), 0.0


def directions_of(rows: Floats) -> tuple[Floats, Floats]:
    """Columns T for which rows·T is orthonormal, and unit columns for the directions that the rows do not show."""
    _, singular, rotation = np.linalg.svd(np.linalg.qr(rows, mode="r"))
    seen = np.count_nonzero(singular > _UNSEEN * singular[0])
    return rotation[:seen].T / singular[:seen], rotation[seen:].T


def unit_columns(rows: Floats) -> tuple[Floats, Floats]:
    """The rows with each column divided by its length, and those lengths."""
    lengths = np.linalg.norm(rows, axis=0)
    lengths[lengths == 0] = 1.0
    return rows / lengths, lengths


def slope_error(objective: Objective, z: Floats) -> Floats:
    """The rounding error of each entry of ∇J."""
    return objective.own(_EPSILON * (np.abs(objective.loss.error(z)) * objective.share).dot(np.abs(objective.X)))
