"""The cost at every iteration, with the playhead."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Signal

from gui.plots.axis import Scale
from gui.plots.cost_axes import CostRange, thinned
from gui.plots.ink import Ink
from gui.plots.plot import Axes, Button, Plot
from gui.state.moment import Moment
from gui.style.look import Look
from gui.style.markers import Marker, ring
from gui.words.language import tr
from gui.words.numbers import cost_text, number
from model.arrays import Floats
from model.training.run import Run, overall
from model.validation.verdict import guess_cost


@dataclass(frozen=True)
class _Curve:
    run: Run
    colour: str
    iterations: Floats
    costs: Floats


@dataclass(frozen=True)
class _Chart:
    key: Hashable
    curves: list[_Curve]  # the current run's comes last, on top
    held_out: _Curve | None
    early_stop: tuple[int, float]  # where the held-out cost is lowest
    best: float | None
    range: CostRange


class CostPlot(Plot):
    scrubbed = Signal(int)

    def __init__(self, look: Look, moment: Moment) -> None:
        self._chart: _Chart | None = None
        super().__init__(look, moment, tr("Cost curve"))

    def _key(self) -> Hashable:
        moment, view = self.moment, self.moment.view
        return (
            moment.run,
            moment.pin_runs,
            moment.classifier,
            view.log_cost,
            view.log_iterations,
            view.by_passes,
        )

    def depends_on(self) -> Hashable:
        return self._key(), self.moment.position

    def chart(self) -> _Chart | None:
        run, key = self.moment.run, (self._key(), self.width())
        if run is None:
            self._chart = None
        elif self._chart is None or self._chart.key != key:
            self._chart = self._new_chart(run, key)
        return self._chart

    def _new_chart(self, run: Run, key: Hashable) -> _Chart:
        moment, look, view = self.moment, self.look, self.moment.view

        def curve(run: Run, costs: Floats, colour: str) -> _Curve:
            return _Curve(run, colour, *thinned(costs, round(self.width() / look.px(1.6)), view.log_iterations))

        runs = [
            *zip(moment.pin_runs, look.pins, strict=False),
            (run, look.ink if moment.pin_runs else look.accent),
        ]
        curves = [
            curve(each, overall(each.frames.cost, moment.classifier), colour)
            for each, colour in runs
            if each and len(each.start.theta) == len(run.start.theta)
        ]
        held_out, early_stop = None, (0, 0.0)
        if run.holds_out:
            costs = overall(run.frames.held_cost, moment.classifier)
            held_out, early_stop = curve(run, costs, look.warning), (int(costs.argmin()), float(costs.min()))
        best = float(overall(run.optimum.costs, moment.classifier)) if run.optimum and run.optimum.proven else None
        # A held-out cost that runs away may leave the plot, but its lowest point may not.
        shown = [curve.costs for curve in curves] + [np.array([1.5 * early_stop[1]])] * bool(held_out)
        shown += [held_out.costs] if held_out and view.log_cost else []
        return _Chart(
            key,
            curves,
            held_out,
            early_stop,
            best,
            CostRange.of(shown, best, guess_cost(moment.trained.points), view.log_cost),
        )

    def _across(self, run: Run, iterations: Floats | float) -> Floats:
        """In iterations, or in passes over the data."""
        x = np.asarray(iterations) * (run.passes if self.moment.view.by_passes else 1.0)
        placed: Floats = np.log10(np.maximum(x, self._log_origin())) if self.moment.view.log_iterations else x
        return placed

    def _log_origin(self) -> float:
        """Iteration 0 has no place on a log axis, so it is drawn at half of the smallest step."""
        runs = [run for run in (self.moment.run, *self.moment.pin_runs) if run]
        return 0.5 * (min(run.passes for run in runs) if self.moment.view.by_passes else 1.0)

    def axes(self) -> Axes | None:
        chart, moment, view = self.chart(), self.moment, self.moment.view
        if chart is None or moment.run is None:
            return None
        # Newton takes a step more or fewer with every edit, which should not shake the axis.
        length = -(-moment.length // 5) * 5 if 5 < moment.length < 100 else max(moment.length, 1)
        start, end = self._across(moment.run, np.array([0, length])).tolist()
        room = 0.02 * (end - start)
        title = tr("passes over the data") if view.by_passes else tr("iteration")
        return Axes(
            (start - room, end + room, chart.range.low, chart.range.high),
            Scale(title, log=view.log_iterations, whole=not view.by_passes),
            Scale(tr("cost J"), log=view.log_cost),
        )

    def draw(self, ink: Ink) -> None:
        chart, moment, run, look = self.chart(), self.moment, self.moment.run, self.look
        if chart is None or run is None:
            if moment.answer("run").problem:
                ink.message(tr("The cost of each iteration will appear here."))
            return
        ink.cached("curves", chart.key, lambda ink: self._draw_curves(ink, chart))
        x = float(self._across(run, moment.position))
        if moment.position < moment.length:
            future = QRectF(ink.area)
            future.setLeft(float(ink.frame.across(x)))
            ink.veil(future, 0.7)
            ink.rule(look.muted, x=x)
        self._annotate(ink, chart, run)
        for curve in chart.curves:
            index, between = divmod(moment.position_in(curve.run), 1)
            ends = chart.range.place(overall(curve.run.frames.cost[int(index) : int(index) + 2], moment.classifier))
            dot = Marker(0, look.px(9), curve.colour, look.paper, look.scale)
            ink.markers([self._across(curve.run, index + between)], [ends[0] + between * (ends[-1] - ends[0])], dot)

    def _draw_curves(self, ink: Ink, chart: _Chart) -> None:
        for curve in [*filter(None, [chart.held_out]), *chart.curves]:
            x, y = self._across(curve.run, curve.iterations), chart.range.place(curve.costs)
            jagged = np.abs(np.diff(y.clip(chart.range.low, chart.range.high))).sum() > 8 * np.ptp(ink.frame.bounds[2:])
            ink.line(x, y, curve.colour, 1 / self.look.scale if jagged else 2.0)
            if len(x) <= 40 and curve.run.iterations * 10 >= self.moment.length * self.moment.pace(curve.run):
                ink.markers(x, y, Marker(0, self.look.px(5), curve.colour, None))

    def _annotate(self, ink: Ink, chart: _Chart, run: Run) -> None:
        look, area, costs = self.look, ink.area, chart.curves[-1].costs
        notes = []
        if chart.range.place(costs[0]) > chart.range.high:
            notes.append((tr("↑ starts at {cost}").format(cost=number(costs[0], 3)), look.muted))
        if chart.held_out:
            iteration, cost = chart.early_stop
            ink.markers([self._across(run, iteration)], [chart.range.place(cost)], ring(look, look.warning, 11, 2))
            notes.append((tr("○ held out: lowest at {iteration}").format(iteration=f"{iteration:,}"), look.warning))
        if chart.best is not None and (chart.best > 0 or not chart.range.log):
            ink.rule(look.muted, y=float(chart.range.place(chart.best)), dashed=True)
            best = cost_text(chart.best, guess_cost(self.moment.trained.points))
            notes.append((tr("- - best possible: {cost}").format(cost=best), look.muted))
        # Curves end low unless they diverge, so the top right corner is the free one.
        rising = chart.range.place(costs[-1]) > (chart.range.low + chart.range.high) / 2 and costs[-1] > costs[0]
        at = QPointF(area.left() if rising else area.right(), area.top())
        for text, colour in notes[::-1]:
            at.setY(ink.text(at, text, (0 if rising else 1, 0), colour, plate=True).bottom())

    def pressed(self, at: QPointF, button: Button) -> None:
        if (run := self.moment.run) is not None:
            x = self.frame.data(self.inside(at))[0]
            x = math.pow(10, x) if self.moment.view.log_iterations else x
            self.scrubbed.emit(max(round(x / (run.passes if self.moment.view.by_passes else 1.0) - 0.05), 0))

    def dragged(self, at: QPointF, button: Button) -> None:
        self.pressed(at, button)
