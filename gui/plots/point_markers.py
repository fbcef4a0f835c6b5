"""The points of the canvas as markers, drawn so that none hides another on the same spot."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPointF

from gui.plots.renderer import Renderer
from gui.style.markers import class_marker, ring
from model.arrays import Flags, Floats, Ints
from model.views.ties import Ties

_PALE = 0.4  # opacity
_CROWD = 1000  # among more markers, mistakes on top would make the wrong class seem the commoner one
_MOST_COUNTS = 16  # more would be clutter
_SMALLEST, _LARGEST = 0.8, 3.2  # a marker that is sized by its loss, in usual markers


def sizes_by_loss(losses: Floats, usual: float, size: float) -> Floats:
    """The area grows with the loss. `usual` is the loss of a guess. Sizes are whole, since each needs a sprite."""
    with np.errstate(all="ignore"):
        widths = np.sqrt(_SMALLEST**2 + 1.1 * losses / (usual or 1.0))
    sizes: Floats = np.round(size * np.fmin(widths, _LARGEST))
    return sizes


@dataclass(frozen=True, eq=False)
class PointMarkers:
    """Each array has an entry for every marker."""

    places: Floats
    labels: Ints
    hollow: Flags
    pale: Flags
    wrong: Flags
    sizes: Floats

    def merged(self, ties: Ties) -> PointMarkers:
        first, wrong = ties.first, ties.any(self.wrong)
        sizes = self.sizes[first]
        sizes = sizes + np.round(sizes * (ties.widths(wrong) - 1))  # in few sizes, since each needs a sprite
        return PointMarkers(
            self.places[first], self.labels[first], self.hollow[first], ~ties.any(~self.pale), wrong, sizes
        )

    @property
    def look(self) -> Hashable:
        """What the model decides about the picture that `draw` makes."""
        return self.sizes.tobytes(), self.pale.tobytes(), (self.pale & self.wrong).tobytes()

    def draw(self, renderer: Renderer) -> None:
        self._scatter(renderer, ~(self.pale & self.wrong))  # drawn twice, they would not be pale

    def draw_mistakes(self, renderer: Renderer, size: float) -> None:
        """On top, so that a ring never seems to circle a right point. `size` is that of a lone marker."""
        self._scatter(renderer, self.wrong & (self.pale | (len(self.wrong) <= _CROWD)))
        for each in sorted(set(self.sizes[self.wrong].tolist())):
            x, y = self.places[self.wrong & (self.sizes == each)].T
            renderer.markers(x, y, ring(renderer.theme, renderer.theme.foreground, 1.4 * each + 0.3 * size, 1.0), 0.75)

    def draw_counts(self, renderer: Renderer, ties: Ties) -> None:
        """For rows of points at 0 and 1, under which there is room."""
        total = ties.total
        spots = np.unique(ties.spot[total > 1])
        taken = None
        groups = [np.flatnonzero(ties.spot == spot) for spot in spots] if len(spots) <= _MOST_COUNTS else []
        for group in sorted(groups, key=lambda group: self.places[group[0], ::-1].tolist()):
            x, y = self.places[group[0]]
            at = renderer.frame.pixel(x, y) + QPointF(0, 0.85 * self.sizes[group].max() * renderer.theme.scale)
            if not (taken and taken.adjusted(0, -taken.height(), taken.width() / 4, 0).contains(at)):
                taken = renderer.text(at, f"×{total[group[0]]}", (0.5, 0), within=renderer.area)

    def _scatter(self, renderer: Renderer, chosen: Flags) -> None:
        """Large markers lie under small ones, and pale ones under strong ones."""
        rows = chosen.nonzero()[0]
        looks = np.array([self.labels, self.hollow, ~self.pale, -self.sizes])[:, rows]
        order = np.lexsort(looks)
        rows, looks = rows[order], looks[:, order]
        starts = [0, *((looks[:, 1:] != looks[:, :-1]).any(axis=0).nonzero()[0] + 1).tolist(), len(rows)]
        for start, end in pairwise(starts if len(rows) else ()):
            label, hollow, strong, size = looks[:, start].tolist()
            x, y = self.places[rows[start:end]].T
            marker = class_marker(renderer.theme, int(label), bool(hollow), -size)
            renderer.markers(x, y, marker, 1.0 if strong else _PALE)
