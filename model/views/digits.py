"""How many digits a printed equation needs if it is to give the canvas's answers."""

import numpy as np

from model.fit import Fit


def digits_needed(fit: Fit, classifier: int, extent: tuple[float, ...]) -> int:
    """Raw terms can be huge and nearly cancel. Enough digits to keep z within 0.01, or y within 1% of its
    swing, for inputs up to `extent` in size."""
    powers = fit.features.powers[: len(extent)]
    with np.errstate(all="ignore"):
        largest = np.abs(fit.weights[classifier]) @ (np.array(extent)[:, None] ** powers).prod(axis=0)
        swing = 1.0
        if not fit.classes:
            x = fit.features.centre + fit.features.spread * np.linspace(-1, 1, 5)[:, None]
            swing = float(np.ptp(fit.scores(x))) or largest
        digits = np.ceil(np.log10(largest * 5 / (0.01 * swing)))
    return int(np.clip(np.nan_to_num(digits, nan=4), 4, 17))
