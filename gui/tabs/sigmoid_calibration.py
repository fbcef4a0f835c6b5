"""The Sigmoid tab's calibration: the probability that points were given, against how many of them were class 1."""

from collections.abc import Hashable

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF

from gui.plots.axis import Scale
from gui.plots.plot import Axes, Plot
from gui.plots.renderer import Renderer
from gui.plots.scores import affordable
from gui.state.snapshot import Snapshot
from gui.style.markers import Marker
from gui.style.theme import Theme, faded
from gui.tabs.sigmoid_roc import scored_points
from gui.widgets.text import tip
from gui.words.language import tr
from gui.words.numbers import number, short_count
from gui.words.projection import outcome_name
from gui.words.shortening import around
from model.losses import sigmoid
from model.views.calibration import Calibration

_TICKS = tuple((step / 5, number(step / 5)) for step in range(6))


class CalibrationPlot(Plot):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot, tr("Calibration"))
        text = tr(
            "Each dot is a group of points with similar h, and its whisker is a 95% interval. Honest probabilities lie "
            "on the dashed line. A flatter line on unseen points means that the model is too sure of itself."
        )
        self.setToolTip(tip(text))

    def depends_on(self) -> Hashable:
        snapshot = self.snapshot
        return snapshot.run, snapshot.position, snapshot.playing_at is None, snapshot.scene

    @property
    def lines(self) -> list[tuple[str, str, Calibration]]:
        """The name and the colour of each: the training points, and then one set of unseen points."""
        snapshot = self.snapshot
        fit = snapshot.one_fit
        if fit is None or not affordable(snapshot):
            return []
        return [
            (name, colour, Calibration.of(sigmoid(fit.scores(points.x)[0]), points.labels == fit.classes[1]))
            for name, colour, points in scored_points(snapshot, self.theme, snapshot.fresh)
        ]

    def axes(self) -> Axes | None:
        if (fit := self.snapshot.one_fit) is None:
            return None
        name = outcome_name(self.snapshot.points, fit.classes[1])
        across = Scale(around(name, lambda name: tr("predicted P({name})").format(name=name)), _TICKS)
        up = Scale(around(name, lambda name: tr("share that is {name}").format(name=name)), _TICKS)
        return Axes((-0.05, 1.05, -0.06, 1.06), across, up)

    def draw(self, renderer: Renderer) -> None:
        theme = self.theme
        if not (lines := self.lines):
            waiting = tr("Pause to see the curve.") if self.snapshot.fit else tr("Calibration will appear here.")
            renderer.message(waiting)
            return
        renderer.line([0, 1], [0, 1], theme.muted, dashed=True)
        last = lines[-1][2]  # only one line has room for its whiskers and counts
        renderer.segments(last.h, last.intervals[0], last.h, last.intervals[1], faded(lines[-1][1], 0.45), 1.5)
        at = renderer.frame.pixel(0, 1.02)
        for index, (name, colour, groups) in enumerate(lines):
            marker = Marker(0, theme.px(9), theme.background if index else colour, colour, 2 * theme.scale)
            renderer.line(groups.h, groups.shares, colour, 2)
            renderer.markers(groups.h, groups.shares, marker)
            marker.paint(renderer.painter, at.x(), at.y())
            box = renderer.text(at + QPointF(theme.px(6), 0), name, (0, 0.5), colour, bold=True)
            at += QPointF(0, box.height())
        if len(lines) == 1 and self.snapshot.shows("unseen") and not theme.projected:
            renderer.text(at - QPointF(theme.px(8), 0), tr("Hold out points to test it."), (0, 0.5))
        self._draw_counts(renderer, last, lines[-1][1])

    def _draw_counts(self, renderer: Renderer, groups: Calibration, colour: str) -> None:
        """Each as near its dot as there is room, and away from the diagonal if it can be. The largest go first."""
        for index in np.argsort(-groups.counts):
            text = tr("{some} of {count}").format(
                some=short_count(groups.positives[index]), count=short_count(groups.counts[index])
            )
            box = QRectF(QPointF(), QFontMetricsF(self.theme.font()).size(0, text + " "))
            share = groups.shares[index]
            above = share < 0.05 or groups.h[index] < share < 0.95
            shift = (box.height() / 2 + self.theme.px(7)) * (-1 if above else 1)
            for distance in (1, -1, 2.2, -2.2):
                box.moveCenter(renderer.frame.pixel(groups.h[index], share) + QPointF(0, distance * shift))
                box.moveLeft(np.clip(box.left(), renderer.area.left(), renderer.area.right() - box.width() - 1))
                if renderer.area.contains(box) and not any(map(box.intersects, renderer.taken)):
                    renderer.text(box.center(), text, colour=colour, plate=True)
                    break
