"""A named bar for each term, in as many columns as it takes. A click switches the term off or on."""

import math
from collections.abc import Hashable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF
from PySide6.QtWidgets import QScrollBar

from gui.plots.plot import Button, Plot
from gui.plots.renderer import Frame, Renderer
from gui.state.snapshot import Snapshot
from gui.style.markers import ring
from gui.style.theme import Theme, faded
from gui.tabs.weight_reference import PALE_OPACITY, BarAxis, as_written, bar_axis, makes_zeros, reference_of
from gui.widgets.table import more_rows
from gui.widgets.text import tip
from gui.words.equation import name_in, term_name
from gui.words.language import tr
from gui.words.numbers import number
from model.fit import Fit
from model.settings import Term
from model.terms import all_terms, penalised_terms
from model.views.weight_scale import WeightScale

_LEAST_BAR_ROOM = 56  # px
_ROOM_FOR_VALUES = 190  # px: shorter bars go without their numbers


class ScrollingPlot(Plot):
    """A plot of rows, with a scroll bar for its owner to place. On a slide the bar stays hidden."""

    rows_per_notch = 1

    def __init__(self, theme: Theme, snapshot: Snapshot, name: str, orientation: Qt.Orientation) -> None:
        self.scroll_bar = QScrollBar(orientation)
        super().__init__(theme, snapshot, name)
        self.scroll_bar.valueChanged.connect(self.redraw)

    def set_rows(self, count: int, in_sight: int) -> None:
        with QSignalBlocker(self.scroll_bar):
            self.scroll_bar.setRange(0, max(count - in_sight, 0))
        self.scroll_bar.setPageStep(in_sight)
        self.scroll_bar.setVisible(count > in_sight and self.parent() is not None and not self.theme.projected)

    def rows_left_out(self) -> int:
        return self.scroll_bar.maximum()

    def scrolled(self, at: QPointF, notches: float) -> None:
        self.scroll_bar.setValue(self.scroll_bar.value() - round(self.rows_per_notch * notches))


class WeightBars(ScrollingPlot):
    rows_per_notch = 3
    term_clicked = Signal(object)

    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        self.bar_axis = BarAxis(WeightScale(0, 1), None)
        self.shown: Fit | None = None  # one classifier, in the bars' units
        self.columns: list[Frame] = []  # across is a weight's place, and up is its term's index, falling
        self._names: list[str] = []
        self._metrics = QFontMetricsF(theme.font())
        super().__init__(theme, snapshot, tr("Weights"), Qt.Orientation.Horizontal)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tip(tr("Click a term to switch it off or on.")))

    @property
    def scaled(self) -> bool:
        """The weights that are trained, in place of the equation's. Only among those are a penalty's zeros zero."""
        settings = self.snapshot.trained.settings
        return (self.snapshot.view.scaled_bars or makes_zeros(settings)) and settings.scaling == "standard"

    @property
    def terms(self) -> tuple[Term, ...]:
        points = self.snapshot.trained.points
        settings = self.snapshot.trained.settings
        return all_terms(settings.degree, points.inputs, settings.inputs_off) if self.snapshot.run else ()

    def depends_on(self) -> Hashable:
        snapshot = self.snapshot
        playhead = snapshot.position, snapshot.playing_at is None
        return snapshot.run, playhead, snapshot.chosen_row, self.scaled, reference_of(snapshot)

    def axes(self) -> None:
        """Each column has an axis of its own."""

    def redraw(self) -> None:
        snapshot = self.snapshot
        self.shown = None
        self.columns = []
        if snapshot.fit is not None:
            self.shown = fit = snapshot.fit.only(snapshot.one_classifier) if self.scaled else as_written(snapshot).fit
            self.bar_axis = bar_axis(snapshot, fit.features)
            self._names = ["θ₀"] + [
                term_name(term, fit.features.inputs) if self.scaled else name_in(fit.features, term)
                for term in self.terms[1:]
            ]
            self._lay_out()
        else:
            self.set_rows(0, 0)
        super().redraw()

    def _lay_out(self) -> None:
        px = self.theme.px
        line = self._metrics.height()
        count = len(self._names)
        scale = self.bar_axis.scale
        height = max(self.height() - line - px(6), line)
        names = max(map(self._metrics.horizontalAdvance, self._names[-13:])) + px(14)
        most_rows = max(int(height / (1.05 * line)), 1)
        columns = max(min(math.ceil(count / most_rows), int(self.width() / (names + px(_LEAST_BAR_ROOM)))), 1)
        if self.theme.projected and count > most_rows * columns:  # a line says how many more there are
            height = max(height - line, line)
            most_rows = max(most_rows - 1, 1)
        rows = min(math.ceil(count / columns), most_rows)
        width = self.width() / columns
        self.set_rows(count, rows * columns)
        bars = max(width - names - px(4), 1)
        if columns == 1 and bars > px(_ROOM_FOR_VALUES):
            bars -= self._metrics.horizontalAdvance("−0.000000") + px(6)
        for index in range(columns):
            first = self.scroll_bar.value() + index * rows
            area = QRectF(index * width + names, px(3), bars, min(height, rows * px(72)))
            self.columns.append(Frame((scale.low, scale.high, first + rows - 0.5, first - 0.5), area))

    def draw(self, renderer: Renderer) -> None:
        if self.shown is None:
            renderer.message(tr("The weights will appear here."))
            return
        for index, frame in enumerate(self.columns):
            right = (index + 1) * self.width() / len(self.columns)
            self._draw_axis(replace(renderer, frame=frame), right)
            self._draw_column(replace(renderer, frame=frame), self.shown, right)
        if self.theme.projected and self.rows_left_out():
            renderer.text(QPointF(0, self.height()), more_rows(self.rows_left_out()), (0, 1))

    def _draw_axis(self, renderer: Renderer, right: float) -> None:
        theme = self.theme
        area = renderer.area
        scale = self.bar_axis.scale
        within = QRectF(0, 0, right, self.height())
        taken = list[QRectF]()
        ticks = scale.ticks(min(theme.px(60) / area.width(), 0.3) if scale.unit is None else 0)
        # The outermost numbers come first, since they show how long the long bars are.
        for weight in sorted(ticks, key=lambda tick: (tick != 0, -abs(tick))):
            x = float(scale.place(weight))
            at = QPointF(float(renderer.frame.across(x)), area.bottom() + theme.px(2))
            width = self._metrics.horizontalAdvance(number(-abs(weight))) + theme.px(4)
            box = QRectF(at.x() - width / 2, at.y(), width, 1)
            if not weight or (within.contains(box) and not any(map(box.intersects, taken))):
                renderer.rule(theme.line if weight else theme.muted, x=x, width=1 / theme.scale)
                taken.append(renderer.text(at, number(weight), (0.5, 0)))

    def _draw_column(self, renderer: Renderer, fit: Fit, right: float) -> None:
        theme = self.theme
        frame = renderer.frame
        (scale, unpenalised) = self.bar_axis
        settings = self.snapshot.trained.settings
        places = {term: j for j, term in enumerate(fit.features.terms)}
        rows = range(round(frame.bounds[3] + 0.5), round(frame.bounds[2] + 0.5))
        pitch = frame.area.height() / len(rows)
        zero = float(frame.across(0))
        left = frame.area.left() - theme.px(3)
        ends, pale_ends = (
            frame.across(scale.place(np.nan_to_num(each)).clip(scale.low, scale.high)).tolist()
            for each in (fit.theta[0], np.zeros_like(fit.theta[0]) if unpenalised is None else unpenalised)
        )
        zeros = []
        penalised = penalised_terms(fit.features.terms, settings)
        for row, term, y in zip(rows, self.terms[rows.start :], frame.down(rows).tolist(), strict=False):
            j = places.get(term)
            text_colour = theme.muted if j is None or not fit.theta[0, j] else theme.foreground
            box = renderer.text(QPointF(left, y), self._names[row], (1, 0.5), text_colour)
            self.boxes[row] = QRectF(box.left(), y - pitch / 2, right - box.left(), pitch).adjusted(0, 2, 0, -2)
            if j is None:
                renderer.painter.drawLine(QPointF(box.left(), y), QPointF(box.right(), y))
                renderer.text(QPointF(zero, y), "×")
                continue
            colour = theme.accent if penalised[j] else theme.muted
            for end, fill in ((pale_ends[j], faded(colour, PALE_OPACITY)), (ends[j], QColor(colour))):
                renderer.painter.fillRect(QRectF(zero, y - 0.36 * pitch, end - zero, 0.72 * pitch).normalized(), fill)
            if not fit.theta[0, j]:
                zeros.append(row)
            elif abs(ends[j] - zero) < theme.scale:  # a weight that is only small must not pass for a zero
                renderer.painter.fillRect(QRectF(zero - 1, y - 0.36 * pitch, 2, 0.72 * pitch), QColor(colour))
            if right - frame.area.right() > theme.px(20):
                renderer.text(QPointF(right - theme.px(4), y), number(fit.theta[0, j], 3), (1, 0.5), text_colour)
        renderer.markers(np.zeros(len(zeros)), zeros, ring(theme, theme.muted, 8, 1.2)._replace(fill=theme.background))

    def released(self, at: QPointF, button: Button) -> None:
        if self.columns and self.rect().contains(at.toPoint()):
            frame = self.columns[int(at.x() * len(self.columns) / self.width())]
            index = round(frame.data(at)[1])
            if 0 < index < len(self.terms) and frame.area.top() <= at.y() <= frame.area.bottom():
                self.term_clicked.emit(self.terms[index])
