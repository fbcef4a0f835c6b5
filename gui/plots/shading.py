"""From probability to colour. The scale is fixed from 0 to 1, whatever is on screen."""

from functools import lru_cache

from PySide6.QtGui import QColor

from gui.style.theme import Theme
from model.views.field import shade_key

_STRENGTH = 0.36  # so that the markers stand out from a field of their own colour


def mixed(base: str, colour: str, share: float) -> int:
    start = QColor(base).rgb()
    end = QColor(colour).rgb()
    channels = ((shift, start >> shift & 255, end >> shift & 255) for shift in (0, 8, 16, 24))
    return sum(round(low + share * (high - low)) << shift for shift, low, high in channels)


def probability_colour(theme: Theme, classes: tuple[int, ...], classifier: int, h: float) -> int:
    if len(classes) == 2:
        return mixed(theme.background, theme.region_colour(classes[h >= 0.5]), _STRENGTH * abs(2 * h - 1))
    # Even a half-hearted winner keeps a tint, or its region could not be told from its neighbour's.
    return mixed(theme.background, theme.region_colour(classes[classifier]), _STRENGTH * (0.2 + 0.8 * h))


@lru_cache(maxsize=32)
def colour_table(theme: Theme, classes: tuple[int, ...]) -> list[int]:
    key = shade_key(1 if len(classes) == 2 else len(classes))
    return [probability_colour(theme, classes, classifier, h) for classifier, h in key]
