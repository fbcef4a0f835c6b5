"""The models on the canvas: the shading, boundaries and curves of the run, the pins, the fan and the optimum."""

import math
from dataclasses import replace

from gui.plots import canvas_marks as marks
from gui.plots import curve_marks
from gui.plots.renderer import Colour, Renderer
from gui.plots.shading import colour_table
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme, faded
from gui.widgets.caching import cache_last
from gui.words.language import tr
from gui.words.names import stands_alone
from gui.words.runs import same_run
from gui.words.shortening import brief
from gui.words.uncertainty import why_no_intervals
from gui.work.requests import FAN
from model.arrays import Floats
from model.experiment import Experiment
from model.fit import Fit
from model.training.run import Run, Status
from model.uncertainty import Uncertainty, uncertainty
from model.views.bounds import Bounds
from model.views.by_hand import start_fit
from model.views.field import ProbabilityField, boundary, field, levelled
from model.views.fit_slice import FitSlice
from model.views.projection import InputProjection, Projection, ScoreProjection

BOUNDARY_WIDTH = 2.5
_MOST_CELLS = 130_000  # in the field of one classifier


class CanvasModels:
    """Call `begin` before each frame."""

    def __init__(self, theme: Theme, compact: bool) -> None:
        self.theme = theme
        self._compact = compact

    def begin(self, snapshot: Snapshot, projection: Projection) -> None:
        self.snapshot = snapshot
        self.projection = projection
        self.notes: list[str] = []
        self._pin_lines: dict[int, Floats] = {}

    def draw_pin_numbers(self, renderer: Renderer) -> None:
        """Comes after the points, which would cover them."""
        for pin, line in reversed(self._pin_lines.items()):
            marks.draw_pin_number(renderer, pin, line)

    def drawn(self, run: Run, fit: Fit) -> Fit:
        """`fit` is of the classifier that is singled out, or of all."""
        return levelled(fit, run, self.snapshot.classifier, self.snapshot.points)

    def draw(self, renderer: Renderer, seen: FitSlice | None, shaded: ProbabilityField | None) -> None:
        projection = self.projection
        if not isinstance(projection, InputProjection):
            self._draw_model(renderer, seen, shaded)
            return
        with curve_marks.within_scale(renderer, projection.vertical):
            self._draw_other_models(renderer, projection)
            fit = seen.fit if seen else projection.fit
            if fit and len(projection.axes) == len(fit.theta) == 1:
                self._draw_curves(renderer, projection, fit, shaded)
            else:
                self._draw_model(renderer, seen, shaded)

    def _draw_curves(
        self, renderer: Renderer, projection: InputProjection, fit: Fit, shaded: ProbabilityField | None
    ) -> None:
        """Of one classifier or a regression, over one input."""
        snapshot = self.snapshot
        theme = self.theme
        view = snapshot.view
        worded = not self._compact
        curves = projection.curves(fit)
        colours = [theme.foreground] * len(curves)
        if projection.levels and not snapshot.scene.pins:  # or colours tell the runs apart
            colours = list(theme.classes[len(fit.classes) :][: len(curves)])
        if view.band and not projection.held and (found := self._band()):
            for seen, colour in zip(curves, colours, strict=True):
                curve_marks.draw_band(renderer, seen, found, snapshot.one_classifier, colour)
        if shaded and view.boundary:
            renderer.trace(shaded.boundary, theme.foreground, 1.2)
        if fit.classes and view.boundary:
            curve_marks.draw_threshold(renderer, curves, worded)
        if projection.is_plain_probability and (view.least_squares or view.point_probabilities):
            training = snapshot.scene.experiment.training
            places = projection.positions(training)
            if view.least_squares:
                curve_marks.draw_least_squares(renderer, places, fit.threshold if view.boundary else None, worded)
            if view.point_probabilities:
                class_colours = [theme.class_colour(label) for label in fit.classes]
                z = fit.scores(training.x)[0]
                product = curve_marks.draw_likelihood(renderer, places[:, 0], z, places[:, 1] == 1, class_colours)
                self.notes += [product] * worded
        if not view.curve:
            return
        for seen, colour in zip(curves, colours, strict=True):
            self._trace(renderer, seen, colour, BOUNDARY_WIDTH)
        if projection.category is not None and worded:
            column = projection.points.inputs[projection.category].name
            names = [each if stands_alone(each) else f"{brief(column, 14)} = {each}" for each in projection.levels]
            curve_marks.name_curves(renderer, curves, names, colours)

    def _band(self) -> Uncertainty | None:
        """With a note that names it, or that says why there is none."""
        snapshot = self.snapshot
        run = snapshot.run
        if run is None or not snapshot.shows("optimum"):
            return None
        if reason := why_no_intervals(snapshot.trained, run, snapshot.iteration):
            self.notes.append(tr("No band") if self._compact else reason)
            return None
        found = self._uncertainty(snapshot.trained, run)
        if not self._compact:
            self.notes.append(
                tr("Shaded: the curve’s 95% band, where the data settles it")
                if run.status is Status.SEPARABLE or found is None
                else tr("Shaded: the curve’s 95% band")
            )
        return found

    @cache_last
    def _uncertainty(self, experiment: Experiment, run: Run) -> Uncertainty | None:
        return uncertainty(experiment, run)

    def shade(self, renderer: Renderer, seen: FitSlice) -> ProbabilityField:
        fit = seen.fit
        area = renderer.area
        contours = self.snapshot.view.contours
        cell = max(2.0, math.sqrt(area.width() * area.height() * len(fit.theta) ** 0.6 / _MOST_CELLS))
        cell = cell if renderer.cache is not None else 1 / max(renderer.ratio, 1.5)
        shape = max(round(area.width() / cell), 4), max(round(area.height() / cell), 4) if len(seen.axes) == 2 else 24
        shaded = self._field(seen, renderer.frame.bounds, *shape, contours)
        if self.snapshot.view.shading:
            renderer.image(shaded.shades, colour_table(self.theme, fit.only(seen.row).classes), area)
        marks.draw_contours(renderer, shaded)
        return shaded

    @cache_last
    def _field(self, seen: FitSlice, bounds: Bounds, columns: int, rows: int, contours: bool) -> ProbabilityField:
        return field(seen, bounds, columns, rows, contours)

    def _draw_model(self, renderer: Renderer, seen: FitSlice | None, shaded: ProbabilityField | None) -> None:
        projection = self.projection
        theme = self.theme
        worded = not self._compact
        if isinstance(projection, ScoreProjection) and projection.shows_lead:
            marks.draw_lead(renderer, BOUNDARY_WIDTH, worded)
        elif seen is None:
            return
        elif shaded is None:
            self._trace(renderer, seen, theme.foreground, BOUNDARY_WIDTH)
        elif not (isinstance(projection, InputProjection) and projection.shows_h):
            fit = self.snapshot.fit
            all_lines = self.snapshot.view.all_lines and not seen.fit.softmax
            if all_lines and fit and len(fit.theta) > 1 and isinstance(projection, InputProjection):
                for index, label in enumerate(fit.classes):
                    self._trace(renderer, projection.seen(fit.only(index)), theme.class_colour(label), 2.2)
            among_others = all_lines and len(seen.fit.theta) > 1
            if self.snapshot.view.boundary:
                renderer.trace(shaded.boundary, theme.foreground, 1.2 if among_others else BOUNDARY_WIDTH)
        else:
            if self.snapshot.view.boundary:
                renderer.trace(shaded.boundary, theme.foreground, 1.2)
            for index, label in enumerate(seen.fit.classes * self.snapshot.view.curve):
                self._trace(renderer, replace(seen, row=index), theme.class_colour(label), BOUNDARY_WIDTH)

    def _draw_other_models(self, renderer: Renderer, projection: InputProjection) -> None:
        """The fan, the optimum, a goal's target and the pins. Each has its own scores, so they need inputs as axes."""
        snapshot = self.snapshot
        theme = self.theme
        run = self.snapshot.run
        fit = self.snapshot.fit
        if run is None or fit is None:
            return
        fan = snapshot.answer(FAN)
        singled_out = snapshot.classifier is not None  # softmax has nothing to compare with one classifier
        optimum = run.optimum
        where = projection.layout, projection.at, projection.vertical, snapshot.classifier

        def trace(
            on: Renderer, other: Fit, of: Run, colour: Colour, width: float, dashed: bool = False, step: float = 5
        ) -> Floats:
            curves = projection.curves(self.drawn(of, other.only(snapshot.classifier)))
            lines = [self._trace(on, seen, colour, width, dashed, step) for seen in curves]
            return lines[0]

        def draw_fan(renderer: Renderer) -> None:
            colour = faded(theme.foreground, 0.16 if fan.stale else 0.3)
            for refit in fan.value or ():
                if (refit.classes, refit.softmax) == (fit.classes, fit.softmax):
                    trace(renderer, refit, run, colour, 1 / theme.scale, step=8)

        if fan.value:
            renderer.cached("fan", (fan, where), draw_fan)
        if (goal := snapshot.scene.goal) and goal.target and fit.binary:
            target = start_fit(snapshot.trained.with_settings(start="typed", typed=goal.target))
            trace(renderer, target, run, theme.foreground, 2.0, True)
        spoils = snapshot.trained.settings.by_hand and not snapshot.scene.reveals("optimum")  # the user still seeks it
        if run.status is not Status.CONVERGED and optimum and optimum.finite and not spoils:
            renderer.cached(
                "optimum", (optimum, where), lambda on: trace(on, optimum.fit, run, theme.foreground, 1.4, True)
            )
        for pin, pinned in enumerate(snapshot.pin_runs):
            if pinned and len(pinned.start.theta) == len(fit.theta) and not (pinned.start.softmax and singled_out):
                line = trace(renderer, pinned.fit_at(snapshot.position_in(pinned)), pinned, theme.pins[pin], 2.0)
                if not same_run(snapshot.scene.pins[pin], snapshot.scene.settings):  # or it lies under our line
                    self._pin_lines[pin] = line

    def _trace(
        self, renderer: Renderer, seen: FitSlice, colour: Colour, width: float, dashed: bool = False, step: float = 5
    ) -> Floats:
        step *= math.sqrt(self.theme.scale)
        shape = round(renderer.area.width() / step), round(renderer.area.height() / step)
        renderer.trace(line := boundary(seen, renderer.frame.bounds, *shape), colour, width, dashed)
        return line
