"""The cost at every iteration, with the playhead."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QFontMetricsF

from gui.plots.axis import Scale
from gui.plots.cost_axes import CostRange, lopsided, planned, room_for, thinned
from gui.plots.plot import Axes, Button, Plot
from gui.plots.renderer import Renderer
from gui.state.snapshot import Snapshot
from gui.style.markers import PIN_SIGNS, Marker, pin_marker, ring
from gui.style.theme import Theme
from gui.widgets.caching import cache_last
from gui.widgets.text import shortened
from gui.words.language import tr
from gui.words.numbers import cost_text, number
from gui.words.runs import run_labels, same_run
from gui.words.shortening import Phrase
from gui.work.requests import RUN
from model.arrays import Floats
from model.training.run import Run, Status, overall
from model.validation.verdict import guess_cost
from model.views.by_hand import best_so_far, typed_costs


@dataclass(frozen=True)
class _Curve:
    run: Run
    colour: str
    iterations: Floats
    costs: Floats
    repeated: bool = False  # a pin that is the current run, and lies under it
    name: str = ""
    pin: int | None = None


@dataclass(frozen=True)
class _Chart:
    key: Hashable
    curves: list[_Curve]  # the current run's comes last, on top
    held_out: _Curve | None
    early_stop: tuple[int, float]  # where the held-out cost is lowest
    best: float | None
    best_by_hand: float | None
    log_iterations: bool
    range: CostRange


class CostPlot(Plot):
    scrubbed = Signal(int)

    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        self._thinned: dict[Hashable, tuple[Floats, Floats]] = {}  # so that only the run that grew is thinned again
        super().__init__(theme, snapshot, tr("Cost curve"))

    def _key(self) -> Hashable:
        snapshot = self.snapshot
        view = self.snapshot.view
        return (
            snapshot.run,
            snapshot.pin_runs,
            snapshot.classifier,
            view.log_cost,
            view.log_iterations,
            view.by_passes,
            view.likelihood,
            view.best_by_hand,
            "canvas" in (view.large, view.beside),
        )

    @property
    def likelihood(self) -> bool:
        view = self.snapshot.view
        return view.likelihood and not view.log_cost and bool(self.snapshot.trained.points.classes)

    def depends_on(self) -> Hashable:
        return self._key(), self.snapshot.position

    def chart(self) -> _Chart | None:
        return self._chart(self.snapshot.run, (self._key(), self.width()))

    @cache_last
    def _chart(self, run: Run | None, key: Hashable) -> _Chart | None:
        if run is None:
            self._thinned = {}
            return None
        snapshot = self.snapshot
        theme = self.theme
        view = self.snapshot.view
        log_x = view.log_iterations or lopsided(snapshot)
        usual = guess_cost(snapshot.trained.points, run.start.softmax)

        columns = round(self.width() / theme.px(1.6))
        earlier = self._thinned
        self._thinned = {}

        def curve(run: Run, colour: str, repeated: bool = False, name: str = "", held_out: bool = False) -> _Curve:
            costs = run.frames.held_cost if held_out else run.frames.cost
            shape = (snapshot.classifier, columns, log_x)
            points = earlier.get((run, held_out, shape)) or thinned(overall(costs, snapshot.classifier), columns, log_x)
            self._thinned[run, held_out, shape] = points
            return _Curve(run, colour, *points, repeated, name)

        scene = snapshot.scene
        named = scene.pins and "canvas" not in (view.large, view.beside)  # or else the canvas's legend names them
        *names, own = run_labels([*scene.pins, scene.settings]) if named else [""] * (len(scene.pins) + 1)
        curves = [
            replace(curve(each, theme.pins[pin], same_run(scene.pins[pin], scene.settings), names[pin]), pin=pin)
            for pin, each in enumerate(snapshot.pin_runs)
            if each and len(each.start.theta) == len(run.start.theta)
            if each.start.softmax == run.start.softmax or not (self.likelihood or snapshot.classifier is not None)
        ]
        curves.append(curve(run, theme.foreground if snapshot.pin_runs else theme.accent, name=own))
        shown = [room_for(each.run, each.costs, usual) for each in curves]
        if (by_hand := self._best_by_hand()) and run.limit and by_hand <= 2 * curves[-1].costs[0]:
            shown.append(np.array([1.4 * by_hand]))  # so that its line runs below the notes
        held_out = None
        early_stop = (0, 0.0)
        if run.holds_out and run.limit and not self.likelihood:  # a sum over other points would not be comparable
            costs = overall(run.frames.held_cost, snapshot.classifier)
            held_out = curve(run, theme.warning, held_out=True)
            early_stop = (int(costs.argmin()), costs.min())
            # A held-out cost that runs away may leave the plot, but its lowest point may not.
            if run.status is not Status.TRAINING:
                shown += [np.array([1.5 * early_stop[1]]), *[held_out.costs] * view.log_cost]
        best = float(overall(run.optimum.costs, snapshot.classifier)) if run.optimum and run.optimum.proven else None
        span = CostRange.of(shown, best, usual, view.log_cost)
        if self.likelihood:
            span = span.negated(
                run.rows * (len(run.start.theta) if snapshot.classifier is None and not run.start.softmax else 1)
            )
        return _Chart(key, curves, held_out, early_stop, best, by_hand, log_x, span)

    def _best_by_hand(self) -> float | None:
        """Worked out afresh, since the points and the penalty may have changed since the user found it."""
        experiment = self.snapshot.trained
        thetas = self.snapshot.view.best_by_hand
        if experiment.settings.by_hand:
            thetas = best_so_far(experiment, thetas)
        costs = typed_costs(experiment, thetas)
        return None if costs is None else float(overall(costs, self.snapshot.classifier))

    @property
    def _log_x(self) -> bool:
        return bool((chart := self.chart()) and chart.log_iterations)

    def _across(self, run: Run, iterations: Floats | float) -> Floats:
        """In iterations, or in passes over the data."""
        x = np.asarray(iterations) * (run.passes if self.snapshot.view.by_passes else 1.0)
        placed: Floats = np.log10(np.maximum(x, self._log_origin())) if self._log_x else x
        return placed

    def _log_origin(self) -> float:
        """Iteration 0 has no place on a log axis, so it is drawn at half of the smallest step."""
        runs = [run for run in (self.snapshot.run, *self.snapshot.pin_runs) if run]
        return 0.5 * (min(run.passes for run in runs) if self.snapshot.view.by_passes else 1.0)

    def axes(self) -> Axes | None:
        chart = self.chart()
        snapshot = self.snapshot
        view = self.snapshot.view
        if chart is None or snapshot.run is None:
            return None
        # Newton takes a step more or fewer with every edit, which should not shake the axis.
        length = max(math.ceil(planned(each.run) / snapshot.pace(each.run) - 1e-9) for each in chart.curves)
        length = length if snapshot.shows("outcome") else snapshot.length
        length = -(-length // 5) * 5 if 5 < length < 100 else max(length, 1)
        start, end = self._across(snapshot.run, np.array([0, length])).tolist()
        room = 0.02 * (end - start)
        title = tr("passes over the data") if view.by_passes else tr("iteration")
        return Axes(
            (start - room, end + room, chart.range.low, chart.range.high),
            Scale(title, log=chart.log_iterations, whole=not view.by_passes),
            Scale(self._title(chart), log=view.log_cost),
        )

    def _title(self, chart: _Chart) -> str:
        """With λ > 0, what ascent climbs is the log-likelihood less the penalty. Several classifiers' are added up."""
        if not self.likelihood:
            mixed = len({each.run.start.softmax for each in chart.curves}) > 1
            return tr("each model’s own J") if mixed else tr("cost J")
        penalised = any(each.lam for each in (self.snapshot.trained.settings, *self.snapshot.scene.pins))
        if -chart.range.factor > chart.curves[-1].run.rows:
            return tr("sum of penalised log-likelihoods ℓ") if penalised else tr("sum of log-likelihoods ℓ")
        return tr("penalised log-likelihood ℓ") if penalised else tr("log-likelihood ℓ")

    def draw(self, renderer: Renderer) -> None:
        chart = self.chart()
        snapshot = self.snapshot
        run = self.snapshot.run
        theme = self.theme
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
            dot = dot if curve.pin is None or curve.repeated else pin_marker(theme, curve.pin)
            renderer.markers(
                [self._across(curve.run, index + between)], [ends[0] + between * (ends[-1] - ends[0])], dot
            )

    def _draw_curves(self, renderer: Renderer, chart: _Chart) -> None:
        for curve in [*filter(None, [chart.held_out]), *chart.curves]:
            x = self._across(curve.run, curve.iterations)
            y = chart.range.place(curve.costs)
            jagged = np.abs(np.diff(y.clip(chart.range.low, chart.range.high))).sum() > 8 * np.ptp(
                renderer.frame.bounds[2:]
            )
            renderer.line(x, y, curve.colour, 1 / self.theme.scale if jagged else 2.0)
            if len(x) <= 40 and np.ptp(renderer.frame.across(x[-2:])) >= self.theme.px(6):  # room for a dot a step
                renderer.markers(x, y, Marker(0, self.theme.px(5), curve.colour, None))

    def _annotate(self, renderer: Renderer, chart: _Chart, run: Run) -> None:
        theme = self.theme
        area = renderer.area
        span = chart.range
        costs = chart.curves[-1].costs
        usual = guess_cost(self.snapshot.trained.points)
        symbol = "ℓ" if self.likelihood else "J"

        def value(cost: float) -> str:
            return number(span.factor * cost) if self.likelihood else cost_text(cost, usual)

        notes: list[tuple[str, str]] = []
        for curve in chart.curves if len(chart.curves) > 1 else ():
            final = tr("final {symbol}: {cost}").format(symbol=symbol, cost=value(curve.costs[-1]))
            sign = "●" if curve.pin is None else PIN_SIGNS[curve.pin]
            ended = curve.run.status is not Status.TRAINING
            forms = [" · ".join(filter(None, (curve.name, end * ended))) for end in (final, value(curve.costs[-1]), "")]
            if forms[0] and not curve.repeated:
                notes.append((Phrase(*(f"{sign} {words}" for words in forms if words)), curve.colour))
        if chart.best_by_hand is not None:
            colour = theme.accent if len(chart.curves) > 1 else theme.good  # whichever no curve has
            renderer.rule(colour, y=float(span.place(chart.best_by_hand)), width=1.6)
            notes.append((tr("— your best: {cost}").format(cost=value(chart.best_by_hand)), colour))
        if chart.best is not None and (chart.best > 0 or not span.log):
            renderer.rule(theme.muted, y=float(span.place(chart.best)), dashed=True)
            # A pin may have another J, with another λ or another loss, and so end below this line.
            text = tr("- - best for ●: {cost}") if len(chart.curves) > 1 else tr("- - best possible: {cost}")
            notes.append((text.format(cost=value(chart.best)), theme.muted))
        if chart.held_out:
            iteration, cost = chart.early_stop
            renderer.markers([self._across(run, iteration)], [span.place(cost)], ring(theme, theme.warning, 11, 2))
            tested = self.snapshot.trained.test is not None
            text = tr("○ test: lowest at {iteration}") if tested else tr("○ held out: lowest at {iteration}")
            notes.append((text.format(iteration=f"{iteration:,}"), theme.warning))
        if not span.shows(costs[0]):
            text = tr("↓ starts at {cost}") if self.likelihood else tr("↑ starts at {cost}")
            notes.append((text.format(cost=number(span.factor * costs[0], 3)), theme.muted))
        if self.likelihood:
            notes.append((f"ℓ = −{-span.factor:,.0f} × J", theme.muted))
        # Costs end low unless they diverge, so the top right corner is the free one. A likelihood is upside down.
        high = (span.place(costs[-1]) > (span.low + span.high) / 2) != self.likelihood
        left = bool(high and costs[-1] > costs[0])
        down = not self.likelihood
        at = QPointF(area.left() if left else area.right(), area.top() if down else area.bottom())
        for text, colour in notes if down else notes[::-1]:
            text = shortened(text, QFontMetricsF(theme.font()), area.width() - theme.px(6))
            box = renderer.text(at, text, (not left, not down), colour, plate=True)
            at.setY(box.bottom() if down else box.top())

    def pressed(self, at: QPointF, button: Button) -> None:
        if (run := self.snapshot.run) is not None:
            x = self.frame.data(self.inside(at))[0]
            x = math.pow(10, x) if self._log_x else x
            self.scrubbed.emit(max(round(x / (run.passes if self.snapshot.view.by_passes else 1.0) - 0.05), 0))

    def dragged(self, at: QPointF, button: Button) -> None:
        self.pressed(at, button)
