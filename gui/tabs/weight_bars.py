"""A named bar for each term. A click switches the term off or on."""

from collections.abc import Hashable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF
from PySide6.QtWidgets import QScrollBar

from gui.plots.axis import Scale
from gui.plots.plot import Axes, Button, Plot
from gui.plots.renderer import Renderer
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import one_classifier
from gui.widgets.text import tip
from gui.words.equation import name_in, term_name
from gui.words.language import tr
from gui.words.numbers import number
from model.fit import Fit
from model.settings import Term
from model.terms import all_terms
from model.training.run import Status


class WeightBars(Plot):
    term_clicked = Signal(object)

    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        self.scroll_bar = QScrollBar(Qt.Orientation.Horizontal)
        self._metrics = QFontMetricsF(theme.font())
        super().__init__(theme, snapshot, tr("Weights"))
        self.scroll_bar.valueChanged.connect(self.redraw)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tip(tr("Click a term to switch it off or on.")))

    @property
    def scaled(self) -> bool:
        """The weights that are trained, in place of the equation's."""
        return self.snapshot.view.scaled_bars and self.snapshot.trained.settings.scaling == "standard"

    @property
    def terms(self) -> tuple[Term, ...]:
        points, settings = self.snapshot.trained.points, self.snapshot.trained.settings
        return all_terms(settings.degree, points.inputs, settings.inputs_off) if self.snapshot.run else ()

    @property
    def room(self) -> int:
        """How many bars are in view: as many as leave room for their names."""
        return min(len(self.terms), max(int((self.width() - self.theme.px(42)) / (0.84 * self._metrics.height())), 1))

    @property
    def shown(self) -> Fit | None:
        """One classifier, in the bars' units."""
        fit, written = self.snapshot.fit, self.snapshot.written
        if fit is None or written is None:
            return None
        return fit.only(one_classifier(self.snapshot)) if self.scaled else written.fit

    def _name(self, term: Term) -> str:
        if not any(term):
            return "θ₀"
        if (written := self.snapshot.written) is not None and self.shown is written.fit:
            return name_in(written.fit.features, term)
        return term_name(term, self.snapshot.trained.points.inputs)

    def _widest_name(self) -> float:
        return max(self._metrics.horizontalAdvance(self._name(term)) for term in self.terms[-13:])

    def _upright(self) -> bool:
        return bool((self._widest_name() + self.theme.px(4)) * self.room <= self.width() - self.theme.px(60))

    def depends_on(self) -> Hashable:
        snapshot = self.snapshot
        return snapshot.run, snapshot.position, snapshot.playing_at is None, snapshot.classifier, self.scaled

    def redraw(self) -> None:
        self.scroll_bar.setRange(0, len(self.terms) - self.room)
        self.scroll_bar.setPageStep(self.room)
        self.scroll_bar.setVisible(self.scroll_bar.maximum() > 0 and self.parent() is not None and not self.isHidden())
        super().redraw()

    def axes(self) -> Axes | None:
        run, fit, classifier = self.snapshot.run, self.shown, one_classifier(self.snapshot)
        if run is None or fit is None:
            return None
        # While playing, the whole run's reach, so that the axis holds still as the bars grow.
        whole_run = self.snapshot.playing_at is not None and run.status is not Status.DIVERGED
        theta = fit.theta
        if whole_run:
            frames = run.frames.theta[:: max(run.iterations // 50, 1), classifier]
            theta = np.vstack([theta, run.start.features.convert(frames, fit.features)])
        theta = np.nan_to_num(theta).clip(-1e300, 1e300)
        low, high = min(theta.min(), 0), max(theta.max(), 0)
        step = 10 ** np.floor(np.log10((high - low) or 1)) / 2
        low, high = np.floor(low / step) * step, np.ceil(high / step) * step + step * (high == low)
        room, first = 0.14 * (high - low), self.scroll_bar.value()
        names = self._metrics.height() if self._upright() else self._widest_name()
        bounds = (first - 0.5, first + self.room - 0.5, float(low - room), float(high + room))
        return Axes(bounds, Scale(ticks=()), Scale(), right_margin=4, bottom_margin=names / self.theme.scale - 2)

    def draw(self, renderer: Renderer) -> None:
        fit, theme = self.shown, self.theme
        if fit is None:
            renderer.message(tr("The weights will appear here."))
            return
        weights = dict(zip(fit.features.terms, fit.theta[0].tolist(), strict=True))
        renderer.rule(theme.line, y=0)
        first, valued = self.scroll_bar.value(), renderer.area.width() / self.room > theme.px(40)
        zero, pitch = float(renderer.frame.down(0)), renderer.area.width() / self.room
        shown = self.terms[first : first + self.room]
        tops = renderer.frame.down(np.nan_to_num([weights.get(term, 0.0) for term in shown])).tolist()
        for place, (term, top) in enumerate(zip(shown, tops, strict=True)):
            middle, half = renderer.area.left() + (place + 0.5) * pitch, min(0.38 * pitch, theme.px(26))
            if term not in weights:
                renderer.text(QPointF(middle, zero), "×")
                continue
            colour = QColor(theme.accent if any(term) else theme.muted)
            renderer.painter.fillRect(QRectF(middle - half, top, 2 * half, zero - top).normalized(), colour)
            if valued:
                renderer.text(
                    QPointF(middle, top),
                    number(weights[term], 4 if pitch > theme.px(64) else 3),
                    (0.5, weights[term] >= 0),
                    theme.foreground,
                )

    def draw_margins(self, renderer: Renderer) -> None:
        if (fit := self.snapshot.fit) is None:
            return
        first, upright, pitch = self.scroll_bar.value(), self._upright(), renderer.area.width() / self.room
        top, active = renderer.area.bottom() + self.theme.px(2), set(fit.features.terms)
        renderer.painter.save()
        renderer.painter.rotate(0 if upright else -90)
        for place, term in enumerate(self.terms[first : first + self.room]):
            x = renderer.area.left() + (place + 0.5) * pitch
            at, anchor = (QPointF(x, top), (0.5, 0.0)) if upright else (QPointF(-top, x), (1.0, 0.5))
            box = renderer.text(
                at, self._name(term), anchor, self.theme.foreground if term in active else self.theme.muted
            )
            if term not in active:
                renderer.painter.drawLine(QPointF(box.left(), box.center().y()), QPointF(box.right(), box.center().y()))
        renderer.painter.restore()

    def released(self, at: QPointF, button: Button) -> None:
        index = round(self.frame.data(at)[0])
        if self.snapshot.fit is not None and 0 < index < len(self.terms) and at.x() > self.frame.area.left():
            self.term_clicked.emit(self.terms[index])

    def scrolled(self, at: QPointF, notches: float) -> None:
        self.scroll_bar.setValue(self.scroll_bar.value() - round(3 * notches))
