"""The points of the canvas as markers, drawn so that a crowd hides no class and no lone mistake."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from gui.plots.renderer import Frame, Renderer
from gui.style.markers import class_marker, ring
from model.arrays import Flags, Floats, Ints
from model.views.crowds import neighbours, rare_points
from model.views.ties import Ties

MOST_MARKERS = 10_000  # more points are drawn as dots
CROWD = 300  # fewer points seldom hide each other
_PALE = 0.4  # opacity
_NEIGHBOURHOOD = 24  # pixels, in which a class may be rare
_RARE_SIZE = 7.0  # the least size of a rare point. A smaller marker has no rim, which would whiten a crowd
_RINGS = ((4, 0.75), (8, 0.3), (16, 0.12))  # a ring among at most so many has this opacity
_MOST_LAYERS = 20  # of all the classes together, since each takes a call to Qt
_MOST_COUNTS = 16  # more would be clutter
_SMALLEST = 0.8  # a marker that is sized by its loss, in usual markers
_LARGEST = 3.2


def marker_size(count: int, largest: float) -> float:
    """Shrinks as the points grow in number, so that they cover each other less."""
    return largest if count <= CROWD else 7.3 if count <= 700 else 5.0 if count <= 2000 else 3.0


def draw_dots(renderer: Renderer, places: Floats, labels: Ints, unseen: Flags) -> None:
    """For very many points. They are shuffled, or the last class of a sorted file would cover the others."""
    theme = renderer.theme
    solid = [QColor(colour).rgba() for colour in theme.classes]
    pale = [QColor(colour).lighter(150).rgba() for colour in theme.classes]
    order = np.random.default_rng(0).permutation(len(places))
    colours = np.array(solid + pale, np.uint32)[labels + len(solid) * unseen]
    renderer.dots(places[order, 0], places[order, 1], colours[order])
    rare = rare_points(_pixels(renderer.frame, places), labels, theme.px(_NEIGHBOURHOOD))
    for label in set(labels[rare].tolist()):
        x, y = places[rare & (labels == label)].T
        renderer.markers(x, y, class_marker(theme, label, size=_RARE_SIZE))


def _pixels(frame: Frame, places: Floats) -> Floats:
    with np.errstate(all="ignore"):
        return np.column_stack([frame.across(places[:, 0]), frame.down(places[:, 1])])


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

    def merged(self, ties: Ties, frame: Frame, scale: float) -> PointMarkers:
        """Makes one marker of the points of a kind on a spot. Those of different kinds stand side by side."""
        first = ties.first
        sizes = self.sizes[first]
        sizes = sizes + np.round(sizes * (ties.widths - 1))  # in few sizes, since each needs a sprite
        pixel = np.diff(frame.bounds)[::2] / frame.area.size().toTuple()
        places = self.places[first] + ties.shifts * sizes[:, None] * scale * pixel
        pale = ~ties.any(~self.pale)
        return PointMarkers(places, self.labels[first], self.hollow[first], pale, ties.any(self.wrong), sizes)

    @property
    def look(self) -> Hashable:
        """What the model decides about the picture that `draw` makes."""
        return self.sizes.tobytes(), self.pale.tobytes()

    def draw(self, renderer: Renderer) -> None:
        """In a crowd the classes take turns, so that each shows in its true share. Rare points lie on top."""
        count = len(self.labels)
        if count <= CROWD:
            self._scatter(renderer, np.arange(count))
            return
        rare = rare_points(_pixels(renderer.frame, self.places), self.labels, renderer.theme.px(_NEIGHBOURHOOD))
        common = (~rare).nonzero()[0]
        layers = min(count // 500 + 1, _MOST_LAYERS // (int(self.labels.max()) + 1))
        for layer in range(layers):
            self._scatter(renderer, common[layer::layers], turned=layer % 2 == 1)
        replace(self, sizes=np.maximum(self.sizes, _RARE_SIZE))._scatter(renderer, rare.nonzero()[0])

    def draw_mistakes(self, renderer: Renderer, size: float) -> bool:
        """Rings fade where they crowd, or they would blacken the picture. Returns whether any is hard to see.

        A point with a full ring is drawn again, so that the ring never seems to circle a right point on top of it.
        """
        theme = renderer.theme
        rows = self.wrong.nonzero()[0]
        size = max(size, _RARE_SIZE - 1)
        crowding = neighbours(_pixels(renderer.frame, self.places[rows]), 1.2 * size * theme.scale)
        levels = np.searchsorted([most for most, _ in _RINGS], crowding)
        self._scatter(renderer, rows[(levels == 0) & ~self.pale[rows]])  # drawn twice, a point would not be pale
        sizes = self.sizes[rows]
        for level, each in sorted(set(zip(levels.tolist(), sizes.tolist(), strict=True))):
            if level < len(_RINGS):
                x, y = self.places[rows[(levels == level) & (sizes == each)]].T
                marker = ring(theme, theme.foreground, 1.4 * max(each, size) + 0.3 * size, 1.0)
                renderer.markers(x, y, marker, _RINGS[level][1])
        return bool((levels > 1).any())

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

    def _scatter(self, renderer: Renderer, rows: Ints, turned: bool = False) -> None:
        """Large markers lie under small ones, and pale ones under strong ones. `turned` puts the first class on top."""
        labels = self.labels[rows]
        looks = np.array([-labels if turned else labels, self.hollow[rows], ~self.pale[rows], -self.sizes[rows]])
        order = np.lexsort(looks)
        rows = rows[order]
        looks = looks[:, order]
        starts = [0, *((looks[:, 1:] != looks[:, :-1]).any(axis=0).nonzero()[0] + 1).tolist(), len(rows)]
        for start, end in pairwise(starts if len(rows) else ()):
            label, hollow, strong, size = looks[:, start].tolist()
            x, y = self.places[rows[start:end]].T
            marker = class_marker(renderer.theme, abs(int(label)), bool(hollow), -size)
            if -size < _RARE_SIZE:
                thin = marker._replace(size=-size * renderer.theme.scale, edge_width=renderer.theme.scale)
                marker = thin if hollow else marker._replace(edge=None)
            renderer.markers(x, y, marker, 1.0 if strong else _PALE)
