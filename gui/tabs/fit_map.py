"""Cross-validated cost over degree and λ."""

from collections.abc import Hashable, Iterable
from functools import cache
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QFontMetricsF

from gui.plots.axis import Scale, Ticks
from gui.plots.plot import Axes, Button, Plot
from gui.plots.renderer import Renderer
from gui.state.snapshot import Snapshot
from gui.style.markers import ring, star
from gui.style.theme import Theme
from gui.widgets.text import shortened, tip
from gui.words.language import tr
from gui.words.numbers import number
from gui.words.problems import sentence
from gui.words.shortening import Phrase
from gui.work.requests import SWEEP, Answer
from model.validation.sweep import LAMBDAS, Sweep, mapped_degrees
from model.validation.verdict import Verdict
from model.views.map_scale import MapScale

_SHADES = 64


@cache
def _colours() -> list[int]:
    """The map's colours, from the lowest cost, bright, to the highest, dark."""
    table = pg.colormap.get("viridis").getLookupTable(1.0, 0.0, _SHADES, alpha=False)
    return [QColor(*rgb).rgb() for rgb in table.tolist()]


def lambda_position(lam: float) -> float:
    """Places λ on the axis. The map's values are evenly spaced, with a true zero before them."""
    if lam < LAMBDAS[1]:
        return 0.0 if lam == 0 else 0.6
    return float(np.interp(np.log(lam), np.log(LAMBDAS[1:]), np.arange(1, len(LAMBDAS))))


def lambda_at(position: float) -> float:
    return LAMBDAS[min(max(round(position), 0), len(LAMBDAS) - 1)]


def degree_at(position: float, snapshot: Snapshot) -> int:
    return min(max(round(position), 1), mapped_degrees(snapshot.scene.experiment)[-1])


def lambda_ticks() -> Ticks:
    return tuple((lambda_position(lam), number(lam)) for lam in (0, 0.001, 0.01, 0.1, 1, 10, 100, 1000))


def degree_ticks(degrees: Iterable[int]) -> Ticks:
    return tuple((degree, str(degree)) for degree in degrees)


def waiting_message(answer: Answer[Any, Any], awaits_request: bool) -> str:
    if awaits_request:
        return tr("The map of so much data takes a while, so it is made only on request.")
    if answer.problem is not None:
        return sentence(answer.problem)
    return tr("Cross-validating…") + (f" {answer.value.progress:.0%}" if isinstance(answer.value, Sweep) else "")


class FitMap(Plot):
    settings_chosen = Signal(object, object)  # the gesture, and the settings by name

    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot, tr("Map of cross-validated cost"))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        star_tip = tr(
            "The star is the simplest good model whose cost is within one standard error of the brightest cell’s."
        )
        self.setToolTip(tip(star_tip))

    def depends_on(self) -> Hashable:
        settings = self.snapshot.scene.settings
        return self.snapshot.answer(SWEEP), settings.degree, settings.lam, self.snapshot.awaits_request

    def axes(self) -> Axes | None:
        if (sweep := self.snapshot.sweep) is None:
            return None
        degrees = degree_ticks(sweep.degrees)
        return Axes(
            (0.5, len(degrees) + 0.5, -0.5, len(LAMBDAS) - 0.5),
            Scale(tr("degree"), degrees),
            Scale("λ", lambda_ticks()),
            right_margin=68,
            bottom_margin=17,
        )

    def draw(self, renderer: Renderer) -> None:
        answer = self.snapshot.answer(SWEEP)
        sweep = self.snapshot.sweep
        if sweep is None:
            renderer.message(waiting_message(answer, self.snapshot.awaits_request))
            return
        renderer.cached("cells", sweep, lambda renderer: self._draw_cells(renderer, sweep))
        if answer.stale:
            renderer.dim(renderer.area, 0.4)
        if sweep.progress < 1:
            renderer.text(renderer.area.topRight(), f"{sweep.progress:.0%}", (1, 0), plate=True)

    def _draw_cells(self, renderer: Renderer, sweep: Sweep) -> None:
        theme = self.theme
        costs = sweep.costs.T
        shades = np.where(np.isfinite(costs), MapScale.of(sweep).shares(costs) * (_SHADES - 1), _SHADES)
        renderer.image(shades.round().astype(np.uint8), [*_colours(), QColor(theme.panel).rgb()], renderer.area)
        for row, column in np.argwhere(np.isinf(costs)).tolist():
            renderer.painter.fillRect(renderer.box(column + 0.5, column + 1.5, row - 0.5, row + 0.5), self._hatch())
        if sweep.progress == 1:
            degree, lam = sweep.best
            renderer.markers([degree], [lambda_position(lam)], star(theme, "#ffffff", "#000000"))
            self._name_corners(renderer, sweep)

    def _name_corners(self, renderer: Renderer, sweep: Sweep) -> None:
        """Names the corners underfit and overfit, where the verdict on this data agrees."""
        for degree, lam, verdict, text, side in (
            (sweep.degrees[0], LAMBDAS[-1], Verdict.UNDERFIT, tr("underfit"), 0),  # top left
            (sweep.degrees[-1], LAMBDAS[1], Verdict.OVERFIT, tr("overfit"), 1),  # bottom right
        ):
            rows = abs(lambda_position(sweep.best[1]) - lambda_position(lam))
            covers_star = abs(sweep.best[0] - degree) < 5 and rows < 2
            if sweep.verdict(sweep.scores[degree, lam]) is verdict and not covers_star:
                edge = renderer.frame.pixel(degree, lambda_position(lam) + 0.5 - side)
                inwards = QPointF(self.theme.px(11), 3) * (1 - 2 * side)  # clear of the ring, if that is on this cell
                renderer.text(
                    edge + inwards, text, (side, side), self.theme.foreground, plate=True, within=renderer.area
                )

    def _hatch(self) -> QBrush:
        return QBrush(QColor(self.theme.muted), Qt.BrushStyle.BDiagPattern)

    def draw_margins(self, renderer: Renderer) -> None:
        if (sweep := self.snapshot.sweep) is None:
            return
        theme = self.theme
        area = renderer.area
        scale = MapScale.of(sweep)
        settings = self.snapshot.scene.settings
        if settings.degree in sweep.degrees and settings.lam <= LAMBDAS[-1]:
            for colour, width in (("#ffffff", 4.0), ("#000000", 1.8)):
                renderer.markers([settings.degree], [lambda_position(settings.lam)], ring(theme, colour, 14, width))
        metrics = QFontMetricsF(theme.font())
        line = metrics.height()
        bar = QRectF(area.right() + theme.px(8), area.top() + line, theme.px(9), area.height() - line)
        renderer.image(np.arange(_SHADES, dtype=np.uint8)[:, None], _colours(), bar)
        renderer.text(QPointF(bar.left() - theme.px(3), bar.top()), tr("CV cost"), (0, 1.15))
        renderer.text(bar.topRight(), "≥" + number(scale.high, 2), (0, 0))
        renderer.text(bar.bottomRight(), number(scale.low, 2), (0, 1))
        legend = Phrase(tr("○ you are here   ★ simplest of the best"), tr("○ here   ★ simplest of the best"))
        box = renderer.text(QPointF(0, self.height()), shortened(legend, metrics, self.width() - theme.px(6)), (0, 1))
        if np.isinf(sweep.costs).any() and box.right() + theme.px(100) < self.width():
            swatch = QRectF(box.right() + theme.px(8), box.top() + 0.15 * line, theme.px(14), 0.7 * line)
            renderer.painter.fillRect(swatch, self._hatch())
            hatched = Phrase(tr("no optimum was found"), tr("no optimum"))
            room = self.width() - swatch.right() - theme.px(4)
            renderer.text(QPointF(swatch.right(), self.height()), shortened(hatched, metrics, room), (0, 1))

    def pressed(self, at: QPointF, button: Button) -> None:
        if self.snapshot.sweep is not None and self.frame.area.contains(at):
            self.dragged(at, button)

    def dragged(self, at: QPointF, button: Button) -> None:
        if self.snapshot.sweep is not None:
            x, y = self.frame.data(at)
            self.settings_chosen.emit(self.gesture, {"degree": degree_at(x, self.snapshot), "lam": lambda_at(y)})
