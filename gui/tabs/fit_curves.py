"""Training and validation cost against λ, the degree, or the number of points."""

from collections.abc import Hashable

import numpy as np
from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QFontMetricsF

from gui.plots.axis import Scale
from gui.plots.plot import Axes, Button, Plot
from gui.plots.renderer import Renderer
from gui.state.snapshot import Snapshot
from gui.style.markers import Marker
from gui.style.theme import Theme, faded
from gui.tabs.fit_map import degree_at, degree_ticks, lambda_at, lambda_position, lambda_ticks, waiting_message
from gui.words.language import tr
from gui.words.numbers import number
from gui.work.requests import SWEEP, Answer, Requests, Topic, verdict_needs
from model.arrays import Floats
from model.experiment import Experiment
from model.validation.curves import Curve, degree_curve, learning_curve
from model.validation.sweep import LAMBDAS, Sweep, at_any_degree, mapped_degrees
from model.validation.verdict import guess_cost

_CURVES = {
    "degree": Topic(degree_curve, grace_period=0.3),
    "points": Topic(learning_curve, grace_period=0.3),
}


class FitCurves(Plot):
    settings_chosen = Signal(object, object)  # the gesture, and the settings by name

    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot, tr("Training and validation curves"))

    @property
    def _kind(self) -> str:
        return self.snapshot.view.fit_view

    @property
    def _answer(self) -> Answer[Experiment, Sweep] | Answer[Experiment, Curve]:
        return self.snapshot.answer(_CURVES[self._kind]) if self._kind in _CURVES else self.snapshot.answer(SWEEP)

    def needs(self) -> Requests:
        experiment = self.snapshot.scene.experiment.with_default_training()
        if self._kind == "lambda":
            return verdict_needs(self.snapshot.scene)
        if self._kind == "degree":
            return [_CURVES["degree"].about(at_any_degree(experiment))]
        return [_CURVES["points"].about(experiment)]

    def _curve(self) -> Curve:
        value = self._answer.value
        degree = self.snapshot.scene.settings.degree
        if isinstance(value, Sweep):
            return {lambda_position(lam): value.scores[degree, lam] for lam in LAMBDAS if (degree, lam) in value.scores}
        return value or {}

    def depends_on(self) -> Hashable:
        settings = self.snapshot.scene.settings
        return self._kind, self._answer, settings.degree, settings.lam, self.snapshot.awaits_request

    def axes(self) -> Axes | None:
        curve = self._curve()
        settings = self.snapshot.scene.settings
        subject = self._answer.subject
        if not curve or subject is None:
            return None
        costs = [score.cost + score.error for score in curve.values() if score.bounded]
        usual = guess_cost(subject.points, subject.softmax)
        top = min(max(costs), max(1.5 * usual, 2.5 * min(costs))) if costs else usual
        top = max(top, *(score.train_cost for score in curve.values() if score.bounded), 0.0) or 1.0
        if self._kind == "lambda":
            title = tr("λ, at degree {degree}").format(degree=settings.degree)
            span = -0.4, len(LAMBDAS) - 0.4
            scale = Scale(title, lambda_ticks())
        elif self._kind == "degree":
            title = tr("degree, at λ = {lam}").format(lam=number(settings.lam))
            degrees = mapped_degrees(subject)
            span = 0.6, degrees[-1] + 0.4
            scale = Scale(title, degree_ticks(degrees))
        else:
            span = 0, 1.04 * max(curve)
            scale = Scale(tr("training points"), whole=True)
        return Axes((*span, -0.04 * top, 1.1 * top), scale, Scale(tr("cost")), bottom_margin=17)

    def draw(self, renderer: Renderer) -> None:
        curve = self._curve()
        theme = self.theme
        settings = self.snapshot.scene.settings
        if not curve:
            renderer.message(waiting_message(self._answer, self._kind == "lambda" and self.snapshot.awaits_request))
            return
        x = np.array(list(curve), float)
        top = renderer.frame.bounds[3]
        rows = [(score.train_cost, score.train_error, score.cost, score.error) for score in curve.values()]
        train, train_error, unseen, error = np.array(rows).T
        bounded = np.array([score.bounded for score in curve.values()])
        unseen[~bounded] = np.nan
        self._draw_curve(renderer, x, train, train_error, theme.accent)
        self._draw_curve(renderer, x, unseen, error, theme.warning)
        beyond = ~(unseen < top)
        for spot, finite in zip(x[beyond].tolist(), bounded[beyond].tolist(), strict=True):
            sign = "↑" if finite else "∞"
            renderer.text(renderer.frame.pixel(spot, top), sign, (0.5, 0), theme.warning)
        if self._kind != "points":
            here = settings.degree if self._kind == "degree" else lambda_position(settings.lam)
            renderer.rule(theme.foreground, x=here, dashed=True)
        if self._answer.stale:
            renderer.dim(renderer.area, 0.4)

    def _draw_curve(self, renderer: Renderer, x: Floats, cost: Floats, error: Floats, colour: str) -> None:
        known = ~np.isnan(cost)
        if known.sum() > 1:
            renderer.band(x[known], (cost - error)[known].clip(0, None), (cost + error)[known], faded(colour, 0.16))
        renderer.line(x, cost, colour, 2)
        renderer.markers(x[known], cost[known], Marker(0, self.theme.px(5), colour, None))

    def draw_margins(self, renderer: Renderer) -> None:
        if self._curve():
            at = QPointF(0, self.height())
            for text, colour in (
                (tr("● training"), self.theme.accent),
                (tr("● cross-validation"), self.theme.warning),
                (tr("band: ±1 s.e."), self.theme.muted),
            ):
                if at.x() + QFontMetricsF(self.theme.font()).horizontalAdvance(text) + self.theme.px(4) < self.width():
                    at.setX(renderer.text(at, text, (0, 1), colour).right() + self.theme.px(2))

    def pressed(self, at: QPointF, button: Button) -> None:
        x = self.frame.data(at)[0]
        if self._curve() and self._kind == "lambda":
            self.settings_chosen.emit(self.gesture, {"lam": lambda_at(x)})
        elif self._curve() and self._kind == "degree":
            self.settings_chosen.emit(self.gesture, {"degree": degree_at(x, self.snapshot)})

    def dragged(self, at: QPointF, button: Button) -> None:
        self.pressed(at, button)
