"""What the model says about the spot under the pointer."""

import numpy as np

from gui.words.names import class_name
from gui.words.numbers import number
from model.data.points import Points
from model.fit import Fit
from model.losses import sigmoid


def pointer_readout(points: Points, fit: Fit | None, x: float, y: float) -> str:
    if not points.classes:
        curve = "" if fit is None else f"   f(x) = {number(fit.scores(np.array([[x]]))[0, 0])}"
        return f"x {number(x)}   y {number(y)}{curve}"
    place = f"x₁ {number(x)}   x₂ {number(y)}"
    if fit is None:
        return place
    z = fit.scores(np.array([[x, y]]))[:, 0]
    # One-vs-rest scores do not sum to 1, so they are not called probabilities of the class.
    symbol, winner = "P" if fit.binary else "h", int(z.argmax())
    return f"{place}   {symbol}({class_name(points, fit.positives[winner])}) = {sigmoid(z)[winner]:.3f}"
