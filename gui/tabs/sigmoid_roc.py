"""The ROC curve of the Sigmoid tab, with a dot where the threshold stands."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal

from gui.plots.axis import Scale
from gui.plots.plot import Axes, Button, Plot
from gui.plots.renderer import Renderer
from gui.plots.scores import affordable, unseen_name
from gui.state.snapshot import Snapshot
from gui.style.markers import Marker
from gui.style.theme import Theme, faded
from gui.tabs.sigmoid_confusion import confusion_margins, counted_points, draw_confusion
from gui.widgets.text import tip
from gui.words.case import probability_text
from gui.words.language import tr
from gui.words.numbers import number
from model.arrays import Floats
from model.data.points import Points
from model.losses import logit
from model.views.roc import Roc

_TICKS = ((0.0, "0"), (0.5, "0.5"), (1.0, "1"))
# Many thresholds give the same spot of the curve. The first of them is taken, so the round ones come first.
_THRESHOLDS = [step / 1000 for step in sorted(range(1, 1000), key=lambda n: (n % 100 > 0, n % 10 > 0, abs(n - 500)))]
_CUTS = np.array([logit(threshold) for threshold in _THRESHOLDS])


def scored_points(snapshot: Snapshot, theme: Theme, fresh: Points | None = None) -> list[tuple[str, str, Points]]:
    """The training points, and then the `fresh`, test or held-out ones, each with its name and colour."""
    trained = snapshot.trained
    sets = [(tr("training"), theme.accent, trained.points.without(trained.held_out))]
    if snapshot.shows("unseen") and (unseen := fresh or trained.unseen):
        sets.append((tr("fresh") if fresh else unseen_name(trained), theme.warning, unseen))
    return sets


class _RocLine(NamedTuple):
    name: str  # of the points that it is of
    colour: str
    roc: Roc


class RocPlot(Plot):
    threshold_chosen = Signal(float)

    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        self.lines: list[_RocLine] = []  # of the training points, and then of any unseen ones
        self._dragging = 0  # which of the lines
        super().__init__(theme, snapshot, tr("ROC curve"))
        text = tr(
            "Drag along the curve to move the threshold. The area under the curve is the chance that a point "
            "of class 1 scores higher than a point of class 0. Guessing gets 0.5, which is the dashed line."
        )
        self.setToolTip(tip(text))
        self.viewport().setCursor(Qt.CursorShape.SizeAllCursor)

    def depends_on(self) -> Hashable:
        snapshot = self.snapshot
        return snapshot.run, snapshot.position, snapshot.playing_at is None, snapshot.scene

    def redraw(self) -> None:
        fit = self.snapshot.one_fit
        sets = scored_points(self.snapshot, self.theme) if affordable(self.snapshot) else []
        self.lines = [_RocLine(name, colour, Roc.of(fit, points)) for name, colour, points in sets] if fit else []
        super().redraw()

    @property
    def legend(self) -> list[str]:
        return [
            (tr("{points}: area {area}") if roc.exists else tr("{points}: no curve")).format(
                points=name, area="1" if roc.area == 1 else probability_text(roc.area)
            )
            for name, _, roc in self.lines
        ]

    def axes(self) -> Axes | None:
        if self.snapshot.fit is None:
            return None
        across, up = Scale(tr("false positive rate"), _TICKS), Scale(tr("true positive rate"), _TICKS)
        return Axes((-0.04, 1.04, -0.05, 1.05), across, up, *confusion_margins(self.theme, self.size()))

    def draw(self, renderer: Renderer) -> None:
        theme, threshold = self.theme, self.snapshot.scene.settings.threshold
        if not self.lines:
            renderer.message(
                tr("Pause to see the curve.") if self.snapshot.fit else tr("The ROC curve will appear here.")
            )
            return
        drawn = [line for line in self.lines if line.roc.exists]
        renderer.line([0, 1], [0, 1], theme.muted, dashed=True)
        for line in reversed(drawn):
            false, true = line.roc.outline
            if len(drawn) == 1:
                renderer.band(false, np.zeros_like(true), true, faded(line.colour, 0.1))
            renderer.line(false, true, line.colour, 2)
        at = renderer.frame.pixel(1, 0)
        for text, line in zip(self.legend[::-1], self.lines[::-1], strict=True):
            at.setY(renderer.text(at, text, (1, 1), line.colour, bold=True, plate=len(drawn) > 1).top())
        for line in reversed(drawn):
            false, true = line.roc.rates(np.array([logit(threshold)]))
            renderer.markers(false, true, Marker(0, theme.px(11), line.colour, theme.background, theme.scale))
        if drawn:
            beside = renderer.frame.pixel(false[0], true[0]) + QPointF(theme.px(5), theme.px(5))
            text = tr("threshold {threshold}").format(threshold=number(threshold))
            renderer.text(beside, text, (0, 0), theme.foreground, plate=True, within=renderer.area)

    def draw_margins(self, renderer: Renderer) -> None:
        snapshot = self.snapshot
        if self.lines:
            unseen = self.snapshot.view.counts_unseen and len(self.lines) > 1
            confusion = self.lines[unseen].roc.confusion(snapshot.scene.settings.threshold)
            draw_confusion(renderer, confusion, snapshot, self.size(), counted_points(snapshot.trained, unseen))

    def _distances(self, at: QPointF) -> list[Floats]:
        """How far the spot of each threshold is from a pixel, for each curve."""
        return [self.frame.distances(*line.roc.rates(_CUTS), at) for line in self.lines if line.roc.exists]

    def pressed(self, at: QPointF, button: Button) -> None:
        self._dragging = int(np.argmin([distances.min() for distances in self._distances(at)] or [0]))
        if self.frame.area.contains(at):
            self.dragged(at, button)

    def dragged(self, at: QPointF, button: Button) -> None:
        if self._dragging < len(curves := self._distances(at)):
            self.threshold_chosen.emit(_THRESHOLDS[curves[self._dragging].argmin()])
