"""The cost at every iteration, with the playhead."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Signal

from gui.plots.axis import Scale
from gui.plots.cost_axes import CostRange, thinned
from gui.plots.plot import Axes, Button, Plot
from gui.plots.renderer import Renderer
from gui.state.snapshot import Snapshot
from gui.style.markers import Marker, ring
from gui.style.theme import Theme
from gui.words.language import tr
from gui.words.numbers import cost_text, number
from gui.work.requests import RUN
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

    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        self._chart: _Chart | None = None
        super().__init__(theme, snapshot, tr("Cost curve"))

    def _key(self) -> Hashable:
        snapshot, view = self.snapshot, self.snapshot.view
        return (
            snapshot.run,
            snapshot.pin_runs,
            snapshot.classifier,
            view.log_cost,
            view.log_iterations,
            view.by_passes,
        )

    def depends_on(self) -> Hashable:
        return self._key(), self.snapshot.position

    def chart(self) -> _Chart | None:
        run, key = self.snapshot.run, (self._key(), self.width())
        if run is None:
            self._chart = None
        elif self._chart is None or self._chart.key != key:
            self._chart = self._new_chart(run, key)
        return self._chart

    def _new_chart(self, run: Run, key: Hashable) -> _Chart:
        snapshot, theme, view = self.snapshot, self.theme, self.snapshot.view

        def curve(run: Run, costs: Floats, colour: str) -> _Curve:
            return _Curve(run, colour, *thinned(costs, round(self.width() / theme.px(1.6)), view.log_iterations))

        runs = [
            *zip(snapshot.pin_runs, theme.pins, strict=False),
            (run, theme.foreground if snapshot.pin_runs else theme.accent),
        ]
        curves = [
            curve(each, overall(each.frames.cost, snapshot.classifier), colour)
            for each, colour in runs
            if each and len(each.start.theta) == len(run.start.theta)
        ]
        held_out, early_stop = None, (0, 0.0)
        if run.holds_out:
            costs = overall(run.frames.held_cost, snapshot.classifier)
            held_out, early_stop = curve(run, costs, theme.warning), (int(costs.argmin()), float(costs.min()))
        best = float(overall(run.optimum.costs, snapshot.classifier)) if run.optimum and run.optimum.proven else None
        # A held-out cost that runs away may leave the plot, but its lowest point may not.
        shown = [curve.costs for curve in curves] + [np.array([1.5 * early_stop[1]])] * bool(held_out)
        shown += [held_out.costs] if held_out and view.log_cost else []
        return _Chart(
            key,
            curves,
            held_out,
            early_stop,
            best,
            CostRange.of(shown, best, guess_cost(snapshot.trained.points), view.log_cost),
        )

    def _across(self, run: Run, iterations: Floats | float) -> Floats:
        """In iterations, or in passes over the data."""
        x = np.asarray(iterations) * (run.passes if self.snapshot.view.by_passes else 1.0)
        placed: Floats = np.log10(np.maximum(x, self._log_origin())) if self.snapshot.view.log_iterations else x
        return placed

    def _log_origin(self) -> float:
        """Iteration 0 has no place on a log axis, so it is drawn at half of the smallest step."""
        runs = [run for run in (self.snapshot.run, *self.snapshot.pin_runs) if run]
        return 0.5 * (min(run.passes for run in runs) if self.snapshot.view.by_passes else 1.0)

    def axes(self) -> Axes | None:
        chart, snapshot, view = self.chart(), self.snapshot, self.snapshot.view
        if chart is None or snapshot.run is None:
            return None
        # Newton takes a step more or fewer with every edit, which should not shake the axis.
        length = -(-snapshot.length // 5) * 5 if 5 < snapshot.length < 100 else max(snapshot.length, 1)
        start, end = self._across(snapshot.run, np.array([0, length])).tolist()
        room = 0.02 * (end - start)
        title = tr("passes over the data") if view.by_passes else tr("iteration")
        return Axes(
            (start - room, end + room, chart.range.low, chart.range.high),
            Scale(title, log=view.log_iterations, whole=not view.by_passes),
            Scale(tr("cost J"), log=view.log_cost),
        )

    def draw(self, renderer: Renderer) -> None:
        chart, snapshot, run, theme = self.chart(), self.snapshot, self.snapshot.run, self.theme
        if chart is None or run is None:
            if snapshot.answer(RUN).problem:
                renderer.message(tr("The cost of each iteration will appear here."))
            return
        renderer.cached("curves", chart.key, lambda renderer: self._draw_curves(renderer, chart))
        x = float(self._across(run, snapshot.position))
        if snapshot.position < snapshot.length:
            future = QRectF(renderer.area)
            future.setLeft(float(renderer.frame.across(x)))
            renderer.dim(future, 0.7)
            renderer.rule(theme.muted, x=x)
        self._annotate(renderer, chart, run)
        for curve in chart.curves:
            index, between = divmod(snapshot.position_in(curve.run), 1)
            ends = chart.range.place(overall(curve.run.frames.cost[int(index) : int(index) + 2], snapshot.classifier))
            dot = Marker(0, theme.px(9), curve.colour, theme.background, theme.scale)
            renderer.markers(
                [self._across(curve.run, index + between)], [ends[0] + between * (ends[-1] - ends[0])], dot
            )

    def _draw_curves(self, renderer: Renderer, chart: _Chart) -> None:
        for curve in [*filter(None, [chart.held_out]), *chart.curves]:
            x, y = self._across(curve.run, curve.iterations), chart.range.place(curve.costs)
            jagged = np.abs(np.diff(y.clip(chart.range.low, chart.range.high))).sum() > 8 * np.ptp(
                renderer.frame.bounds[2:]
            )
            renderer.line(x, y, curve.colour, 1 / self.theme.scale if jagged else 2.0)
            if len(x) <= 40 and curve.run.iterations * 10 >= self.snapshot.length * self.snapshot.pace(curve.run):
                renderer.markers(x, y, Marker(0, self.theme.px(5), curve.colour, None))

    def _annotate(self, renderer: Renderer, chart: _Chart, run: Run) -> None:
        theme, area, costs = self.theme, renderer.area, chart.curves[-1].costs
        notes = []
        if chart.range.place(costs[0]) > chart.range.high:
            notes.append((tr("↑ starts at {cost}").format(cost=number(costs[0], 3)), theme.muted))
        if chart.held_out:
            iteration, cost = chart.early_stop
            renderer.markers(
                [self._across(run, iteration)], [chart.range.place(cost)], ring(theme, theme.warning, 11, 2)
            )
            tested = self.snapshot.trained.test is not None
            text = tr("○ test: lowest at {iteration}") if tested else tr("○ held out: lowest at {iteration}")
            notes.append((text.format(iteration=f"{iteration:,}"), theme.warning))
        if chart.best is not None and (chart.best > 0 or not chart.range.log):
            renderer.rule(theme.muted, y=float(chart.range.place(chart.best)), dashed=True)
            best = cost_text(chart.best, guess_cost(self.snapshot.trained.points))
            notes.append((tr("- - best possible: {cost}").format(cost=best), theme.muted))
        # Curves end low unless they diverge, so the top right corner is the free one.
        rising = chart.range.place(costs[-1]) > (chart.range.low + chart.range.high) / 2 and costs[-1] > costs[0]
        at = QPointF(area.left() if rising else area.right(), area.top())
        for text, colour in notes[::-1]:
            at.setY(renderer.text(at, text, (0 if rising else 1, 0), colour, plate=True).bottom())

    def pressed(self, at: QPointF, button: Button) -> None:
        if (run := self.snapshot.run) is not None:
            x = self.frame.data(self.inside(at))[0]
            x = math.pow(10, x) if self.snapshot.view.log_iterations else x
            self.scrubbed.emit(max(round(x / (run.passes if self.snapshot.view.by_passes else 1.0) - 0.05), 0))

    def dragged(self, at: QPointF, button: Button) -> None:
        self.pressed(at, button)
