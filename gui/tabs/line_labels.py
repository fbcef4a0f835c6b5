"""Finds room for the names of lines: on the line where that hides nothing, and otherwise a little way off."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF

from gui.plots.renderer import Frame
from model.arrays import Floats

_SPOTS = 48  # tried along each line
_SHIFTS = np.array([0, -1, 1, -2, 2, -3, 3, -4, 4])  # up or down from the line, in heights of a name


class Label(NamedTuple):
    box: QRectF
    spot: QPointF  # on its line, straight above or below the middle of the box


def place_labels(frame: Frame, x: Floats, y: Floats, sizes: dict[int, QSizeF]) -> dict[int, Label]:
    """Places the names of the lines, which are the columns of `y`, in the order of `sizes` and while there is room."""
    area = frame.area
    labels = dict[int, Label]()
    across = np.linspace(area.left(), area.right(), _SPOTS)
    down = np.array([np.interp(across, frame.across(x), frame.down(y[:, line]), np.nan, np.nan) for line in sizes])
    for place, (line, size) in enumerate(sizes.items()):
        width = size.width()
        height = size.height()
        middles = down[place] + height * _SHIFTS[:, None]  # (shifts, spots)
        covered = np.abs(across[:, None] - across) <= width / 2  # by a box at each spot
        highest, lowest = (
            np.where(covered & ~np.isnan(down[:, None]), sign * down[:, None], np.inf).min(axis=2) * sign
            for sign in (1, -1)
        )
        gaps = np.maximum(highest[:, None] - middles, middles - lowest[:, None]) / height  # (lines, shifts, spots)
        gaps[place, 0] = 0.7 - 0.1 * width / height  # a short name may cover its own line
        apart = np.abs(np.delete(down, place, axis=0) - down[place]).min(axis=0, initial=height) / height
        merit = gaps.min(axis=0).clip(0, 0.5) - 0.06 * np.abs(_SHIFTS[:, None]) + 0.4 * apart
        merit += 0.1 * (np.abs(down[place] - frame.down(0)) / height).clip(0, 1)
        free = (np.abs(across - area.center().x()) <= (area.width() - width) / 2) & (
            np.abs(middles - area.center().y()) <= (area.height() - height) / 2
        )
        free &= np.abs(down[place] - area.center().y()) <= area.height() / 2
        top = np.minimum(middles, down[place])
        bottom = np.maximum(middles, down[place])
        for box, spot in labels.values():
            aside = np.abs(across - box.center().x())
            over = np.abs(middles - box.center().y())
            free &= (aside >= (width + box.width()) / 2) | (over >= height)
            free &= (aside >= box.width() / 2) | (bottom <= box.top()) | (top >= box.bottom())  # nor may a leader cross
            free &= (aside >= width / 2) | (np.abs(middles - (spot.y() + box.center().y()) / 2) >= _half(box, spot))
        if free.any():
            shift, best = np.unravel_index(np.where(free, merit, -np.inf).argmax(), merit.shape)
            box = QRectF(across[best] - width / 2, middles[shift, best] - height / 2, width, height)
            labels[line] = Label(box, QPointF(across[best], down[place, best]))
    return labels


def _half(box: QRectF, spot: QPointF) -> float:
    """How far another box's middle must be from that of this label's leader, to stay clear of it."""
    return (abs(spot.y() - box.center().y()) + box.height()) / 2
