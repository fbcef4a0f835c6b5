"""What the model says about the spot or the point under the pointer."""

from collections.abc import Sequence

import numpy as np

from gui.words.case import probability_text, value_text
from gui.words.language import tr
from gui.words.names import class_name, input_symbol
from gui.words.numbers import number
from gui.words.shortening import brief
from model.data.points import Points
from model.fit import Fit
from model.views.projection import InputProjection, Projection
from model.views.vertical import PROBABILITY, Vertical


def pointer_readout(projection: Projection, x: float, y: float, pointed: int | None = None) -> str:
    """Describes the spot under the pointer, or the point there if the background is not the whole model."""
    points = projection.points
    fit = projection.fit
    exact = isinstance(projection, InputProjection) and not projection.held
    if fit is not None and pointed is not None and not exact:
        truth = class_name(points, points.labels[pointed]) if points.classes else f"y {number(points.y[pointed])}"
        parts = [tr("Point {number}").format(number=pointed + 1), truth]
        parts += _scored(points, fit, points.x[pointed])
    elif isinstance(projection, InputProjection):
        row = projection.row_at((x, y))
        count = len(points.inputs)
        shown = projection.axes if projection.category is None else (*projection.axes, projection.category)
        parts = [f"{input_symbol(axis, count)} {_value(points, axis, row[axis])}" for axis in shown]
        parts += [] if points.classes else [f"y {number(y)}"]
        parts += _scored(points, fit, row, projection.vertical) if fit else []
    elif fit is not None and fit.binary:
        parts = [f"z {number(x)}", _probability(points, fit, np.array([x]))]
    else:
        parts = []
    return "   ".join(parts)


def prediction(points: Points, fit: Fit, row: Sequence[float] | np.ndarray, vertical: Vertical) -> str:
    return _scored(points, fit, row, vertical)[-1]


@np.errstate(over="ignore")
def vertical_value(vertical: Vertical, z: float) -> str:
    """Writes the odds or the log-odds of a score."""
    text = tr("odds {value}") if vertical.name == "odds" else tr("log-odds {value}")
    return text.format(value=number(float(vertical.value(np.array(z))), 3))


def named_values(points: Points, row: Sequence[float], indices: Sequence[int]) -> str:
    """Writes values with their names, such as "island = Dream, year = 2008"."""
    values = [_value(points, i, row[i]) if points.inputs[i].levels else value_text(row[i]) for i in indices]
    return ", ".join(f"{brief(points.inputs[i].name)} = {value}" for i, value in zip(indices, values, strict=True))


def _scored(points: Points, fit: Fit, row: Sequence[float] | np.ndarray, vertical: Vertical = PROBABILITY) -> list[str]:
    """The winner's z, and the prediction. In regression z is the prediction itself."""
    z = fit.scores(np.array([row]))[:, 0]
    also = "" if vertical is PROBABILITY else ", " + vertical_value(vertical, z[0])
    return [f"z {number(z.max())}", _probability(points, fit, z) + also] if fit.classes else [f"f(x) = {number(z[0])}"]


def _probability(points: Points, fit: Fit, z: np.ndarray) -> str:
    # One-vs-rest scores do not sum to 1, so they are not called probabilities of the class.
    symbol = "P" if fit.binary or fit.softmax else "h"
    winner = int(z.argmax())
    h = probability_text(float(fit.loss.hypothesis(z[:, None])[winner, 0]), fit.threshold if fit.binary else 0.0)
    return f"{symbol}({class_name(points, fit.positives[winner])}) {h if h.startswith('≈') else '= ' + h}"


def _value(points: Points, index: int, value: float) -> str:
    levels = points.inputs[index].levels
    return brief(levels[int(value)]) if levels else number(value)
