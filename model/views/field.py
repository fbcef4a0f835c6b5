"""The probability field over the canvas, and the lines in it."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np
from contourpy import FillType, LineType, SerialContourGenerator, ZInterp
from numpy.typing import NDArray

from model.arrays import Floats
from model.data.points import Points
from model.fit import Fit
from model.losses import logit, sigmoid
from model.training.run import Run
from model.views.bounds import Bounds
from model.views.fit_slice import FitSlice

CONTOURS = (0.1, 0.3, 0.7, 0.9)
_REACH = 6.0  # beyond this |z|, h is 0 or 1 to the eye
_NO_SLOPE = 1e-9
_SAME_H = 0.002  # scores that differ by less give the same h to three decimals
_BINARY_SHADES = 256
_WINNER_SHADES = 25
_TRACING: dict[str, Any] = {
    "line_type": LineType.ChunkCombinedNan,
    "fill_type": FillType.OuterOffset,
    "z_interp": ZInterp.Linear,
    "corner_mask": True,
    "quad_as_tri": False,
}


@dataclass(frozen=True, eq=False)
class ProbabilityField:
    shades: NDArray[np.uint8]  # row 0 at the bottom; `shade_key` says what each value means
    boundary: Floats  # (points, 2), with a row of NaN between lines
    contours: dict[float, Floats]


def levelled(fit: Fit, run: Run, classifier: int | None, points: Points) -> Fit:
    """Gives the fit whose boundary is drawn. Where the optimum has the same h everywhere, a run only tends to it.
    Once h cannot be told from the optimum's, the slopes that are left are noise, and so is their boundary."""
    best = run.optimum.fit.only(classifier) if run.optimum and fit.classes else None
    if best is None or np.abs(best.theta[:, 1:]).max(initial=0) > _NO_SLOPE:
        return fit
    if not (np.abs(fit.scores(points.x) - best.scores(points.x)) < _SAME_H).all():
        return fit
    theta = np.zeros_like(best.theta)
    theta[:, 0] = best.theta[:, 0].round(9)
    return replace(best, theta=theta, threshold=fit.threshold)


def shade_key(classifiers: int) -> list[tuple[int, float]]:
    """For each shade, the classifier that it belongs to and that classifier's h."""
    count = _BINARY_SHADES if classifiers == 1 else _WINNER_SHADES
    h = sigmoid(((np.arange(count) + 0.5) / count * 2 - 1) * _REACH).tolist()
    return [(classifier, value) for classifier in range(classifiers) for value in h]


@lru_cache(maxsize=4)
def cell_centres(bounds: Bounds, columns: int, rows: int) -> tuple[Floats, Floats]:
    left, right, bottom, top = bounds
    return (
        left + (right - left) * (np.arange(columns) + 0.5) / columns,
        bottom + (top - bottom) * (np.arange(rows) + 0.5) / rows,
    )


def field(seen: FitSlice, bounds: Bounds, columns: int, rows: int, contours: bool = False) -> ProbabilityField:
    """Shades for a grid of cells of the canvas. Lines are interpolated, so they are traced on a grid half as fine."""
    z = _grid(seen, *cell_centres(bounds, columns, rows))
    best = z[seen.row or 0]
    offset = None
    if len(z) > 1 and seen.row is None:
        best = z.max(axis=0)
        offset = np.zeros(z.shape[1:], np.uint8)
        for classifier in range(1, len(z)):
            np.copyto(offset, classifier * _WINNER_SHADES, where=z[classifier] == best)
    best = _log_odds(seen.fit, z, best)
    count = _BINARY_SHADES if offset is None else _WINNER_SHADES
    with np.errstate(all="ignore"):
        best *= count / (2 * _REACH)
        best += count / 2
        shades = best.clip(0, count - 1, out=best).astype(np.uint8)
    x, y, z = _lattice(seen, bounds, columns // 2, rows // 2)
    levels = {}
    if contours:
        shown = _log_odds(seen.fit, z, z.max(axis=0) if seen.row is None else z[seen.row])
        levels = {h: trace(x, y, shown, logit(h)) for h in CONTOURS}
    return ProbabilityField(shades if offset is None else shades + offset, _boundary(seen.fit, x, y, z), levels)


@np.errstate(all="ignore")
def _log_odds(fit: Fit, z: Floats, own: Floats) -> Floats:
    """Of a class whose scores, among all of z, are `own`. A picture needs only the digits of single precision."""
    if not fit.softmax:
        return own
    against = np.full(own.shape, -1, np.float32)  # its own class adds 1
    odds = np.empty_like(against)
    for scores in z:  # in place, since fresh memory costs more than the arithmetic
        np.subtract(scores, own, out=odds, casting="same_kind")
        against += np.exp(odds.clip(-20, 20, out=odds), out=odds)
    return np.asarray(-np.log(against.clip(1e-9, out=against), out=against))


def boundary(seen: FitSlice, bounds: Bounds, columns: int, rows: int) -> Floats:
    """Over two axes, the decision boundary. Over one, the curve of h for each classifier, or the fitted curve."""
    if len(seen.axes) == 1:
        x = np.linspace(bounds[0], bounds[1], 3 * columns)
        curves = [np.column_stack([x, up]) for up in seen.heights(seen.grid(x))]
        curves = curves if seen.row is None else [curves[seen.row]]
        return np.vstack([part for curve in curves for part in (np.full((1, 2), np.nan), curve)][1:])
    return _boundary(seen.fit, *_lattice(seen, bounds, columns, rows))


def trace(x: Floats, y: Floats, z: Floats, level: float) -> Floats:
    """The lines on which z = level."""
    # `contour_generator` makes the same object, but its checks take four times as long as the tracing.
    across, up = np.empty((2, *z.shape))
    across[:] = x
    up[:] = y[:, None]
    (lines,) = SerialContourGenerator(across, up, z, ~np.isfinite(z), **_TRACING).lines(level)[0]
    return np.empty((0, 2)) if lines is None else np.asarray(lines, dtype=np.float64)


def _lattice(seen: FitSlice, bounds: Bounds, columns: int, rows: int) -> tuple[Floats, Floats, Floats]:
    x, y = _nodes(bounds, columns, rows)
    return x, y, _grid(seen, x, y)


@lru_cache(maxsize=8)
def _nodes(bounds: Bounds, columns: int, rows: int) -> tuple[Floats, Floats]:
    return np.linspace(bounds[0], bounds[1], max(columns, 2)), np.linspace(bounds[2], bounds[3], max(rows, 2))


def _grid(seen: FitSlice, x: Floats, y: Floats) -> Floats:
    """Over one axis, z is the same at every height."""
    return seen.grid(x, y) if len(seen.axes) == 2 else seen.grid(x)[:, None].repeat(len(y), axis=1)


def _boundary(fit: Fit, x: Floats, y: Floats, z: Floats) -> Floats:
    if len(z) == 1:
        return trace(x, y, z[0], logit(fit.threshold))
    # A class's edge is where its lead over the best of the others is zero.
    first = z[0]
    second = np.full(z[0].shape, -np.inf)
    for scores in z[1:]:
        second = np.maximum(second, np.minimum(first, scores))
        first = np.maximum(first, scores)
    lines = [np.empty((0, 2))]
    for scores in z[:-1]:  # the last class's edges are all someone else's too
        wins = scores > second
        rows = np.flatnonzero(wins.any(axis=1))
        columns = np.flatnonzero(wins.any(axis=0))
        if len(rows):
            near = slice(max(rows[0] - 1, 0), rows[-1] + 2), slice(max(columns[0] - 1, 0), columns[-1] + 2)
            with np.errstate(invalid="ignore"):
                lead = scores[near] - np.where(wins[near], second[near], first[near])
            lines += [trace(x[near[1]], y[near[0]], lead, 0.0), np.full((1, 2), np.nan)]
    return np.concatenate(lines)
