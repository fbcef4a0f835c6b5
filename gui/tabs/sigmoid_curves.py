"""The Sigmoid tab's ROC curve and calibration. Each has a line for the training points, and one for unseen points."""

from collections.abc import Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetricsF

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
from gui.words.numbers import number, short_count
from gui.words.projection import outcome_name
from gui.words.shortening import around
from model.arrays import Floats
from model.data.points import Points
from model.fit import Fit
from model.losses import logit, sigmoid
from model.views.calibration import Calibration
from model.views.roc import Roc

_Curve = TypeVar("_Curve")
_TICKS = ((0.0, "0"), (0.5, "0.5"), (1.0, "1"))
_FIFTHS = tuple((step / 5, number(step / 5)) for step in range(6))
# Many thresholds give the same spot of the curve. The first of them is taken, so the round ones come first.
_THRESHOLDS = [step / 1000 for step in sorted(range(1, 1000), key=lambda n: (n % 100 > 0, n % 10 > 0, abs(n - 500)))]
_CUTS = np.array([logit(threshold) for threshold in _THRESHOLDS])


class _Line(NamedTuple, Generic[_Curve]):
    name: str  # of the points that it is of
    colour: str
    curve: _Curve


class _CurvesPlot(Plot, Generic[_Curve]):
    """Has a curve for the training points, and then one for any unseen points. A subclass draws them."""

    lines: Sequence[_Line[_Curve]] = ()
    uses_fresh_points = False

    def curve_of(self, fit: Fit, points: Points) -> _Curve:
        raise NotImplementedError

    def depends_on(self) -> Hashable:
        snapshot = self.snapshot
        return snapshot.run, snapshot.position, snapshot.playing_at is None, snapshot.scene

    def redraw(self) -> None:
        snapshot = self.snapshot
        trained = snapshot.trained
        self.lines = []
        if (fit := snapshot.one_fit) and affordable(snapshot):
            training = self.curve_of(fit, trained.training)
            self.lines.append(_Line(tr("training"), self.theme.accent, training))
            fresh = snapshot.fresh if self.uses_fresh_points else None
            if snapshot.shows("unseen") and (unseen := fresh or trained.unseen):
                name = tr("fresh") if fresh else unseen_name(trained)
                self.lines.append(_Line(name, self.theme.warning, self.curve_of(fit, unseen)))
        super().redraw()

    def draw_diagonal(self, renderer: Renderer, waiting: str) -> None:
        """Draws the dashed line of reference, or else says why there are no curves."""
        if self.lines:
            renderer.line([0, 1], [0, 1], self.theme.muted, dashed=True)
        else:
            renderer.message(tr("Pause to see the curve.") if self.snapshot.fit else waiting)


class RocPlot(_CurvesPlot[Roc]):
    threshold_chosen = Signal(object, float)  # the gesture, and the threshold

    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        self._dragging = 0  # which of the lines
        super().__init__(theme, snapshot, tr("ROC curve"))
        text = tr(
            "Drag along the curve to move the threshold. The area under the curve is the chance that a point "
            "of class 1 scores higher than a point of class 0. Guessing gets 0.5, which is the dashed line."
        )
        self.setToolTip(tip(text))
        self.viewport().setCursor(Qt.CursorShape.SizeAllCursor)

    def curve_of(self, fit: Fit, points: Points) -> Roc:
        return Roc.of(fit, points)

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
        across = Scale(tr("false positive rate"), _TICKS)
        up = Scale(tr("true positive rate"), _TICKS)
        return Axes((-0.04, 1.04, -0.05, 1.05), across, up, *confusion_margins(self.theme, self.size()))

    def draw(self, renderer: Renderer) -> None:
        theme = self.theme
        threshold = self.snapshot.scene.settings.threshold
        self.draw_diagonal(renderer, tr("The ROC curve will appear here."))
        drawn = [line for line in self.lines if line.curve.exists]
        for line in reversed(drawn):
            false, true = line.curve.outline
            if len(drawn) == 1:
                renderer.band(false, np.zeros_like(true), true, faded(line.colour, 0.1))
            renderer.line(false, true, line.colour, 2)
        at = renderer.frame.pixel(1, 0)
        for text, line in zip(self.legend[::-1], self.lines[::-1], strict=True):
            at.setY(renderer.text(at, text, (1, 1), line.colour, bold=True, plate=len(drawn) > 1).top())
        for line in reversed(drawn):
            false, true = line.curve.rates(np.array([logit(threshold)]))
            renderer.markers(false, true, Marker(0, theme.px(11), line.colour, theme.background, theme.scale))
        if drawn:
            beside = renderer.frame.pixel(false[0], true[0]) + QPointF(theme.px(5), theme.px(5))
            text = tr("threshold {threshold}").format(threshold=number(threshold))
            renderer.text(beside, text, (0, 0), theme.foreground, plate=True, within=renderer.area)

    def draw_margins(self, renderer: Renderer) -> None:
        snapshot = self.snapshot
        if self.lines:
            unseen = self.snapshot.view.counts_unseen and len(self.lines) > 1
            confusion = self.lines[unseen].curve.confusion(snapshot.scene.settings.threshold)
            draw_confusion(renderer, confusion, snapshot, self.size(), counted_points(snapshot.trained, unseen))

    def _distances(self, at: QPointF) -> list[Floats]:
        """How far the spot of each threshold is from a pixel, for each curve."""
        return [self.frame.distances(*line.curve.rates(_CUTS), at) for line in self.lines if line.curve.exists]

    def pressed(self, at: QPointF, button: Button) -> None:
        self._dragging = int(np.argmin([distances.min() for distances in self._distances(at)] or [0]))
        if self.frame.area.contains(at):
            self.dragged(at, button)

    def dragged(self, at: QPointF, button: Button) -> None:
        if self._dragging < len(curves := self._distances(at)):
            self.threshold_chosen.emit(self.gesture, _THRESHOLDS[curves[self._dragging].argmin()])


class CalibrationPlot(_CurvesPlot[Calibration]):
    """The probability that points were given, against how many of them were class 1."""

    uses_fresh_points = True

    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot, tr("Calibration"))
        text = tr(
            "Each dot is a group of points with similar h, and its whisker is a 95% interval. Honest probabilities lie "
            "on the dashed line. A flatter line on unseen points means that the model is too sure of itself."
        )
        self.setToolTip(tip(text))

    def curve_of(self, fit: Fit, points: Points) -> Calibration:
        return Calibration.of(sigmoid(fit.scores(points.x)[0]), points.labels == fit.classes[1])

    def axes(self) -> Axes | None:
        if (fit := self.snapshot.one_fit) is None:
            return None
        name = outcome_name(self.snapshot.points, fit.classes[1])
        across = Scale(around(name, lambda name: tr("predicted P({name})").format(name=name)), _FIFTHS)
        up = Scale(around(name, lambda name: tr("share that is {name}").format(name=name)), _FIFTHS)
        return Axes((-0.05, 1.05, -0.06, 1.06), across, up)

    def draw(self, renderer: Renderer) -> None:
        theme = self.theme
        self.draw_diagonal(renderer, tr("Calibration will appear here."))
        if not (lines := self.lines):
            return
        last = lines[-1].curve  # only one line has room for its whiskers and counts
        renderer.segments(last.h, last.intervals[0], last.h, last.intervals[1], faded(lines[-1].colour, 0.45), 1.5)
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
        self._draw_counts(renderer, last, lines[-1].colour)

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
