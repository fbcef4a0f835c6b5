"""An axis for λ: the map's values evenly spaced, with a true zero before them."""

import numpy as np

from gui.plots.axis import Ticks
from gui.words.numbers import number
from model.validation.sweep import LAMBDAS


def lambda_position(lam: float) -> float:
    if lam < LAMBDAS[1]:
        return 0.0 if lam == 0 else 0.6
    return float(np.interp(np.log(lam), np.log(LAMBDAS[1:]), np.arange(1, len(LAMBDAS))))


def lambda_at(position: float) -> float:
    return LAMBDAS[min(max(round(position), 0), len(LAMBDAS) - 1)]


def lambda_ticks() -> Ticks:
    return tuple((lambda_position(lam), number(lam)) for lam in (0, 0.001, 0.01, 0.1, 1, 10, 100, 1000))
