"""Each weight or odds ratio as a dot with whiskers, under its name, its 95% interval and its p-value."""

import math
from collections.abc import Hashable
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFontMetricsF

from gui.plots.axis import Scale
from gui.plots.plot import Axes
from gui.plots.renderer import Renderer
from gui.state.snapshot import Snapshot
from gui.style.markers import Marker
from gui.style.theme import Theme
from gui.tabs.weight_bars import ScrollingPlot
from gui.tabs.weight_names import RowName
from gui.tabs.weight_numbers import SUMMARY
from gui.widgets.table import more_rows
from gui.widgets.text import shortened, tip
from gui.words.language import tr
from gui.words.numbers import number
from gui.words.projection import outcome_name
from gui.words.shortening import Phrase, around
from gui.words.uncertainty import interval_text, p_text, why_no_intervals
from model.arrays import Floats
from model.views.bounds import padded
from model.views.weight_rows import Summary, changes_alone

_LEAST_PITCH = 2.1  # of the rows, in lines of text
_LEAST_FLAT_PITCH = 1.1  # where the whisker stands between the name and the figures
_LEAST_WHISKER_ROOM = 70  # px
_MOST_NAME_ROOM = 130  # px
_WHISKER = 0.75  # how far down its row
_ODDS_TICKS = tuple((math.log10(odds), number(odds)) for power in range(-3, 3) for odds in (10**power, 3 * 10**power))


class IntervalRow(NamedTuple):
    name: str
    figures: str
    places: Floats  # of the low end, the estimate and the high end. NaN where no whisker is drawn
    clear: bool  # the interval leaves out "no effect"


class WeightIntervals(ScrollingPlot):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        self.rows: list[IntervalRow] = []
        self._beside = (0.0, 0.0)  # the pixels left and right of the whiskers, if each row takes only one line
        self._counted = False  # the last line says how many more rows there are
        self._metrics = QFontMetricsF(theme.font())
        super().__init__(theme, snapshot, tr("Intervals"), Qt.Orientation.Vertical)
        text = tr(
            "Of many samples like this one, 95% would give an interval that holds the true value. If the term had no "
            "effect, p is the chance of a weight at least this far from 0."
        )
        self.setToolTip(tip(text))

    @property
    def odds(self) -> bool:
        return self.snapshot.view.intervals == "odds" and bool(self.snapshot.points.classes)

    @property
    def summary(self) -> Summary | None:
        """The summary to show. An older one stays, dimmed, while a point is dragged."""
        snapshot = self.snapshot
        holds = snapshot.run and not why_no_intervals(snapshot.trained, snapshot.run, snapshot.iteration)
        return (holds and snapshot.answer(SUMMARY).value) or None

    def depends_on(self) -> Hashable:
        snapshot = self.snapshot
        return snapshot.run, snapshot.iteration, snapshot.answer(SUMMARY), snapshot.classifier, self.odds

    def redraw(self) -> None:
        summary = self.summary
        self.rows = self._rows(summary) if summary else []
        lines = (self.height() - self.theme.px(16)) / self._metrics.height() - 2
        self._beside = self._room_for_words() if len(self.rows) > lines / _LEAST_PITCH else (0, 0)
        fitting = int(lines / (_LEAST_FLAT_PITCH if any(self._beside) else _LEAST_PITCH))
        self._counted = self.theme.projected and fitting < len(self.rows)
        self.set_rows(len(self.rows), max(fitting - self._counted, 1))
        super().redraw()

    def _room_for_words(self) -> tuple[float, float]:
        """Gives the widths of the names and the figures, or zeros if they would leave the whiskers no room."""
        advance = self._metrics.horizontalAdvance
        px = self.theme.px
        names = min(max((advance(row.name) for row in self.rows), default=0), px(_MOST_NAME_ROOM)) + px(12)
        figures = max((advance(row.figures) for row in self.rows), default=0) + px(8)
        return (names, figures) if self._inner_width - names - figures >= px(_LEAST_WHISKER_ROOM) else (0, 0)

    @property
    def _inner_width(self) -> float:
        """The width inside the axes, as if there were no scroll bar, so that its coming changes no choice."""
        whole: int = (self.parentWidget() or self).width()
        return whole - self.theme.px(16 if self.theme.projected else 32)

    def _rows(self, summary: Summary) -> list[IntervalRow]:
        """Makes a row for each term. θ₀ has figures but no whisker, since it would dwarf the slopes."""
        k = min(self.snapshot.one_classifier, len(summary.errors) - 1)
        features = summary.fit.features
        rows = []
        for j in np.flatnonzero(changes_alone(features)) if self.odds else range(len(features.terms)):
            name = RowName.of(self.snapshot.points, features.terms[j])
            ends = np.insert(summary.intervals[k, j], 1, summary.fit.weights[k, j])
            figures = tr("not settled by the data")
            if np.isfinite(ends).all():
                with np.errstate(over="ignore"):
                    low, value, high = np.exp(ends) if self.odds else ends
                figures = interval_text(low, value, high, null=float(self.odds))
                figures += "  " + p_text(summary.p_values[k, j])
            places = ends / (math.log(10) if self.odds else 1) if j and np.isfinite(ends).all() else ends * np.nan
            rows.append(IntervalRow(name.title + name.note(), figures, places, ends[0] > 0 or ends[2] < 0))
        return rows

    def axes(self) -> Axes | None:
        if not self.rows:
            return None
        count = len(self.rows) - self.rows_left_out() + self._counted
        first = self.scroll_bar.value()
        span = padded(np.nan_to_num([np.zeros(3), *(row.places for row in self.rows)]), 0.08)
        title = tr("weight per unit, with its 95% interval")
        if self.odds and (fit := self.snapshot.one_fit):
            name = outcome_name(self.snapshot.points, fit.classes[1])
            named = around(name, lambda name: tr("odds ratio of “{name}” per unit, 95% interval").format(name=name))
            title = Phrase(*named.forms, tr("Odds ratios"))
        ticks = _ODDS_TICKS if self.odds and 1.5 <= span[1] - span[0] < 3 else None
        scale = Scale(title, ticks, log=self.odds)
        if any(self._beside):  # the axis runs on under the words, but its ticks do not
            room = self._inner_width - sum(self._beside)
            scale = Scale(title, self._axes[0].ticks_for(scale, *span, room), log=self.odds)
            per_pixel = (span[1] - span[0]) / room
            span = span[0] - self._beside[0] * per_pixel, span[1] + self._beside[1] * per_pixel
        return Axes((*span, first + count, first), scale, Scale(ticks=()), 8)

    def draw(self, renderer: Renderer) -> None:
        if not self.rows:
            renderer.message(self.reason)
            return
        for index, row in list(enumerate(self.rows))[self.scroll_bar.value() :][: self.scroll_bar.pageStep()]:
            self._draw_row(renderer, index, row)
        if self._counted:
            renderer.text(renderer.area.bottomLeft(), more_rows(self.rows_left_out()), (0, 1))
        if self.snapshot.answer(SUMMARY).stale:
            renderer.dim(renderer.area)

    @property
    def reason(self) -> str:
        snapshot = self.snapshot
        if snapshot.run is None or not snapshot.shows("optimum"):
            return tr("The intervals will appear here.")
        if self.summary:
            return tr("No input has an odds ratio, because each is also in a power or a product.")
        unsettled = tr("The data settles none of the weights.") * (snapshot.answer(SUMMARY).value is False)
        return why_no_intervals(snapshot.trained, snapshot.run, snapshot.iteration) or unsettled

    def _draw_row(self, renderer: Renderer, index: int, row: IntervalRow) -> None:
        """Draws one term. The dot is hollow if the interval takes in "no effect"."""
        theme = self.theme
        area = renderer.area
        flat = any(self._beside)
        y = index + (0.5 if flat else _WHISKER)
        gap = min(0.2, theme.px(16) / renderer.box(0, 1, 0, 1).height())  # from the words to the whisker
        bottom = float(renderer.frame.down(y) + self._metrics.height() / 2 if flat else renderer.frame.down(y - gap))
        box = renderer.text(QPointF(area.right(), bottom), row.figures, (1, 1), theme.foreground)
        self.boxes[index] = box
        room = self._beside[0] if flat else box.left() - area.left()
        name = shortened(row.name, self._metrics, room - theme.px(10), name=True)
        renderer.text(QPointF(area.left(), bottom), name, (0, 1), theme.foreground)
        renderer.rule(theme.line, y=index)
        if np.isfinite(row.places).all():
            low, value, high = row.places
            renderer.line([0, 0], [index if flat else y - gap, index + 1], theme.foreground, 1.2)
            renderer.line([low, high], [y, y], theme.accent, 2)
            ends = y - 0.4 * gap, y + 0.4 * gap
            renderer.segments([low, high], [ends[0]] * 2, [low, high], [ends[1]] * 2, theme.accent, 2)
            renderer.taken.append(renderer.box(low, high, *ends))
            fill = theme.accent if row.clear else theme.background
            renderer.markers([value], [y], Marker(0, theme.px(9), fill, theme.accent, 2 * theme.scale))
