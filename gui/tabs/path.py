"""The Path tab: every weight against λ, or against the iteration."""

import math
from collections.abc import Hashable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Signal

from gui.plots.axis import Scale
from gui.plots.plot import Button
from gui.plots.renderer import Renderer
from gui.plots.scores import HIDDEN
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.markers import ring
from gui.style.theme import Theme
from gui.tabs.notes import Notes
from gui.tabs.path_plot import LinesPlot
from gui.tabs.tab import Tab, TabPicture, of_classifier, option
from gui.tabs.weight_reference import makes_zeros
from gui.widgets.actions import Command, Commands
from gui.widgets.layout import column, holding, row, show
from gui.widgets.text import Text
from gui.words.language import tr
from gui.words.numbers import number
from gui.words.problems import sentence
from gui.words.runs import terms_left
from gui.words.shortening import Phrase
from gui.work.requests import Requests, Topic
from model.arrays import Floats
from model.settings import RANGES
from model.training.run import Status
from model.validation.path import regularisation_path, what_is_traced
from model.validation.verdict import guess_cost
from model.views.weight_lines import WeightLines
from model.views.weight_scale import WeightScale

PATH = Topic(regularisation_path, grace_period=0.5, gives_away="optimum")
_FIRST = math.log10(0.5)  # where iteration 0 stands on a log axis, as on the cost curve


class LambdaPlot(LinesPlot):
    lambda_chosen = Signal(object, float)  # the gesture, and λ

    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot, tr("Weights against λ"))

    def source(self) -> Hashable:
        return self.snapshot.answer(PATH).value, self.snapshot.one_classifier, self.snapshot.run is None

    def depends_on(self) -> Hashable:
        snapshot = self.snapshot
        return self.source(), snapshot.answer(PATH), snapshot.scene.settings.lam, snapshot.view.hidden

    def make_lines(self) -> WeightLines | None:
        path = self.snapshot.answer(PATH).value
        classifier = self.snapshot.one_classifier
        if path is None or self.snapshot.run is None or classifier >= path.weights.shape[1]:
            return None
        return WeightLines.of_path(path, classifier)

    def across(self, lines: WeightLines) -> tuple[float, float, Scale]:
        """The axis of λ. It is logarithmic and has no 0, so λ = 0 has the left margin."""
        first, last = lines.x[[0, -1]].tolist()
        return first - 0.04 * (last - first), last + 0.01 * (last - first), Scale("λ", log=True)

    def lower_plot(self, lines: WeightLines) -> tuple[str, WeightScale] | None:
        costs = lines.beneath[np.isfinite(lines.beneath)]
        if not len(costs) or not self.snapshot.shows("verdict"):
            return None
        # One huge cost must not flatten the rest of the curve.
        trained = self.snapshot.trained
        top = min(costs.max(), max(1.5 * guess_cost(trained.points, trained.softmax), 2 * costs.min()))
        return tr("cost in cross-validation"), WeightScale.of([top])

    def draw(self, renderer: Renderer) -> None:
        answer = self.snapshot.answer(PATH)
        lines = self.lines
        lam = self.snapshot.scene.settings.lam
        theme = self.theme
        if lines is None:
            waiting = tr("The weights will appear here.") if self.snapshot.shows("optimum") else HIDDEN
            renderer.message(sentence(answer.problem) if answer.problem else waiting)
            return
        self.draw_lines(renderer, lines)
        left, right = renderer.frame.bounds[:2]
        x = float(np.clip(math.log10(lam) if lam else left, (left + lines.x[0]) / 2, (right + lines.x[-1]) / 2))
        renderer.rule(theme.foreground, x=x, dashed=True)
        for frame in self.frames(lines)[1:]:
            best = [np.nanargmin(lines.beneath)]
            replace(renderer, frame=frame).markers(lines.x[best], lines.beneath[best], ring(theme, theme.good, 12, 2))
        self.draw_names(renderer, lines, x)
        if answer.stale:
            renderer.dim(renderer.area, 0.4)

    def dragged(self, at: QPointF, button: Button) -> None:
        if self.lines is not None:
            x = self.frame.data(self.inside(at))[0]
            lam = 0.0 if x < self.lines.x[0] else min(float(f"{10**x:.2g}"), RANGES["lam"][1])
            self.lambda_chosen.emit(self.gesture, lam)


class IterationPlot(LinesPlot):
    scrubbed = Signal(int)

    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot, tr("Weights against the iteration"))

    def source(self) -> Hashable:
        return self.snapshot.run, self.snapshot.one_classifier, self.snapshot.view.log_iterations

    def depends_on(self) -> Hashable:
        return self.source(), self.snapshot.position

    def _place(self, iterations: Floats | float) -> Floats:
        log = self.snapshot.view.log_iterations
        return np.log10(np.maximum(iterations, 10**_FIRST)) if log else np.asarray(iterations)

    def make_lines(self) -> WeightLines | None:
        if (run := self.snapshot.run) is None:
            return None
        columns = max(self.width() // self.theme.px(2), 10)
        log = self.snapshot.view.log_iterations
        lines = WeightLines.of_run(run, self.snapshot.one_classifier, columns, log)
        return replace(lines, x=self._place(lines.x))

    def across(self, lines: WeightLines) -> tuple[float, float, Scale]:
        run = self.snapshot.run
        length = run.iterations if run and self.snapshot.shows("outcome") else self.snapshot.length
        first, last = self._place(np.array([0, max(length, 1)])).tolist()
        room = 0.02 * (last - first)
        log = self.snapshot.view.log_iterations
        return first - room, last + room, Scale(tr("iteration"), log=log, whole=True)

    def lower_plot(self, lines: WeightLines) -> tuple[str, WeightScale]:
        return tr("length ‖θ‖"), WeightScale.of(lines.beneath)

    def draw(self, renderer: Renderer) -> None:
        lines = self.lines
        run = self.snapshot.run
        if lines is None or run is None:
            renderer.message(tr("The weights will appear here."))
            return
        self.draw_lines(renderer, lines)
        x = float(self._place(position := self.snapshot.position_in(run)))
        if position < run.iterations:
            future = QRectF(renderer.area)
            future.setLeft(float(renderer.frame.across(x)))
            renderer.dim(future, 0.7)
            renderer.rule(self.theme.muted, x=x)
        self.draw_names(renderer, lines, x)

    def dragged(self, at: QPointF, button: Button) -> None:
        if self.lines is not None:
            x = self.frame.data(self.inside(at))[0]
            self.scrubbed.emit(max(round((10**x if self.snapshot.view.log_iterations else x) - 0.05), 0))


class PathPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self.by_lambda = LambdaPlot(theme, snapshot)
        self.by_iteration = IterationPlot(theme, snapshot)
        self.headline = Text(theme, muted=False)
        self.caption = Notes(theme, self)
        self._advice = ""
        self._column = column(self.headline, (self.by_lambda, 1), (self.by_iteration, 1), self.caption, gap=1)
        self.setLayout(self._column)
        self.by_iteration.hide()

    @property
    def plot(self) -> LinesPlot:
        return self.by_lambda if self.snapshot.view.path_along == "lambda" else self.by_iteration

    def least_sizes(self) -> list[tuple[float, float]]:
        return [(240, 240)]

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        for plot in (self.by_lambda, self.by_iteration):
            show(plot, plot is self.plot)
        self.plot.show_snapshot(snapshot)
        lines = self.plot.lines
        self.headline.set_text(of_classifier(snapshot, self._headline()) if lines else "")
        self.caption.set_sentences(self._caption(lines) if lines else [])

    def _headline(self) -> str:
        snapshot = self.snapshot
        settings = self.snapshot.trained.settings
        run = self.snapshot.run
        fit = snapshot.one_fit
        if self.plot is self.by_lambda:
            return f"λ = {number(settings.lam)}   " + (terms_left(fit) if fit and makes_zeros(settings) else "")
        classifier = snapshot.one_classifier
        theta = fit.theta[0].tolist() if fit else []
        endless = run and run.status is Status.SEPARABLE and run.optimum and run.optimum.separable[classifier]
        length = f"‖θ‖ = {number(math.hypot(*theta), 3)}"
        return Phrase(f"{length}   " + tr("It grows without end."), length) if endless else length

    def _caption(self, lines: WeightLines) -> list[str]:
        snapshot = self.snapshot
        by_lambda = self.plot is self.by_lambda
        scaled = snapshot.trained.settings.scaling == "standard"
        parts = []
        if by_lambda:
            parts.append(tr("The optimum’s scaled weights.") if scaled else tr("The optimum’s weights."))
        elif scaled:
            parts.append(tr("Scaled weights."))
        if lines.scale.unit is not None:
            parts.append(tr("Large ones are compressed."))
        if by_lambda and self.plot.lower_plot(lines):
            of_all = tr("The ring marks the lowest cost over all classes.")
            parts.append(of_all if len(snapshot.trained.points.present) > 2 else tr("The ring marks the lowest cost."))
        return [*parts, self._advice]

    def needs(self) -> Requests:
        wanted = self.plot is self.by_lambda and self.snapshot.run is not None
        experiment = self.snapshot.scene.experiment
        return [PATH.about(what_is_traced(experiment))] if wanted else []


class PathPage(PathPicture):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab.snapshot)
        self._lab = lab
        *views, self._log = commands.chips("path_lambda", "path_iteration", "log_iterations")
        self._head = holding(row(*views, None, self._log, gap=1))
        self._column.insertWidget(0, self._head)
        self.by_lambda.lambda_chosen.connect(lambda gesture, lam: lab.set(gesture, lam=lam))
        self.by_iteration.scrubbed.connect(lab.timeline.seek)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        by_lambda = snapshot.view.path_along == "lambda"
        show(self._head, self._lab.has_tools)
        show(self._log, not by_lambda)
        advice = tr("Drag to set λ.") if by_lambda else tr("Drag to move through the run.")
        self._advice = advice if self._lab.has_tools else ""
        super().show_snapshot(snapshot)


def path_commands(lab: Lab) -> dict[str, Command]:
    by_lambda = option(
        lab, tr("Weights by λ"), tr("How each weight of the optimum shrinks as λ rises."), "path", path_along="lambda"
    )
    by_iteration = option(
        lab, tr("Weights by iteration"), tr("How each weight moves during training."), "path", path_along="iteration"
    )
    return {
        "path_lambda": replace(by_lambda, short=tr("By λ")),
        "path_iteration": replace(by_iteration, short=tr("By iteration")),
    }


TAB = Tab(
    lambda: (tr("Path"), tr("Every weight as a line, against λ or against the iteration.")),
    PathPicture,
    PathPage,
    commands=path_commands,
)
