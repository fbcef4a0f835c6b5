"""The current run and the pinned ones, as small canvases with their scores."""

import math
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRect, QSize
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.plots.canvas import Canvas
from gui.plots.plot import Axes
from gui.plots.renderer import Renderer
from gui.plots.scores import frame_scores, verdict_heading
from gui.state.snapshot import Snapshot
from gui.style.markers import PIN_SIGNS, Marker, pin_marker
from gui.style.theme import Theme
from gui.widgets.text import shortened
from gui.words.language import tr
from gui.words.numbers import score
from gui.words.runs import run_labels, same_run
from model.fit import Fit
from model.views.projection import InputProjection, Projection


def compared(snapshot: Snapshot) -> list[tuple[int | None, str]]:
    """Each pin's number and label, then the current run's unless it is one of them."""
    scene = snapshot.scene
    *labels, current = run_labels([*scene.pins, scene.settings])
    alone = not any(same_run(pin, scene.settings) for pin in scene.pins)
    runs: list[tuple[int | None, str]] = [*enumerate(labels), *[(None, current)] * alone]
    if any(pin.example for pin in scene.pins):  # from the stiffest model to the most flexible
        models = [scene.settings if pin is None else scene.pins[pin] for pin, _ in runs]
        runs = [runs[at] for at in sorted(range(len(runs)), key=lambda at: (models[at].degree, -models[at].lam))]
    return runs


def overlaid(snapshot: Snapshot, theme: Theme) -> list[tuple[int | None, str, Marker | str]]:
    """The legend of the runs on one canvas: pin, words and mark. A pin that is the current run lies under it."""
    entries: list[tuple[int | None, str, Marker | str]] = []
    for pin, label in compared(snapshot) if snapshot.scene.pins else []:
        if pin is None or same_run(snapshot.scene.pins[pin], snapshot.scene.settings):
            entries.append((pin, tr("now: {label}").format(label=label), theme.foreground))
        else:
            entries.append((pin, label, pin_marker(theme, pin)))
    return entries


def tiles(count: int, size: QSize) -> list[QRect]:
    def side(columns: int) -> float:
        return min(size.width() / columns, 0.9 * size.height() / math.ceil(count / columns))

    columns = max(range(1, count + 1), key=side)
    width = size.width() // columns
    height = min(size.height() // math.ceil(count / columns), round(1.7 * width))
    return [QRect(index % columns * width, index // columns * height, width, height) for index in range(count)]


class SmallCanvas(Canvas):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        self.heading = ("", theme.foreground)
        self.judged = True  # its verdict is shown
        self._shared = snapshot.scene.projection()
        super().__init__(theme, snapshot, compact=True)

    def show_run(self, snapshot: Snapshot, pin: int | None, label: str) -> None:
        # A number and a colour are there to match the cost curve. Alone, a green one would look like a verdict.
        if pin is not None and snapshot.view.beside and not self.theme.projected:
            self.heading = f"{PIN_SIGNS[pin]} {label}", self.theme.pins[pin]
        else:
            self.heading = label, self.theme.foreground
        self._shared = snapshot.scene.projection()
        self.show_snapshot(snapshot.of_pin(pin))

    @property
    def projection(self) -> Projection:
        """Every run is sliced over the same inputs, whichever of them it has switched off."""
        own = super().projection
        if isinstance(own, InputProjection) and isinstance(self._shared, InputProjection) and own.name:
            shared = self._shared
            used = (*own.axes, *own.held, own.category)
            held = tuple(index for index in used if index is not None and index not in (*shared.axes, shared.category))
            return replace(own, axes=shared.axes, category=shared.category, held=held)
        return own

    def final_fit(self) -> Fit | None:
        """These axes have no numbers, so no run's own scores may stretch them."""
        fit = super().final_fit()
        return replace(fit, theta=np.zeros_like(fit.theta)) if fit and fit.classes else fit

    def depends_on(self) -> object:
        judged = self.snapshot.score, self.snapshot.verdict, self.judged
        return super().depends_on(), self.heading, self._shared.name, judged

    def axes(self) -> Axes:
        axes = super().axes()
        lines = self.judged + self._has_unseen + self._heading_lines
        return Axes(axes.bounds, axes.x, axes.y, right_margin=4, bottom_margin=31 + 15 * lines)

    @property
    def _has_unseen(self) -> bool:
        experiment = self.snapshot.scene.experiment
        return experiment.test is not None or bool(experiment.held_out.any())

    @property
    def scores(self) -> list[str]:
        """A line for each, under the same name as in the editor."""
        snapshot = self.snapshot
        classify = bool(snapshot.points.classes)
        experiment = snapshot.scene.experiment
        training, held_out = frame_scores(snapshot)
        values = {tr("{score} training"): training}
        if self._has_unseen:
            values[tr("{score} held out") if experiment.test is None else tr("{score} test")] = held_out
        if snapshot.score and snapshot.shows_optimum:
            values[tr("{score} cross-validation")] = snapshot.score.score
        return [text.format(score="R² " * (not classify) + score(value, classify)) for text, value in values.items()]

    @property
    def _heading_lines(self) -> int:
        """Two in a narrow place, for all the runs alike."""
        return 1 if self.width() > self.theme.px(200) else 2

    def _headings(self) -> list[str]:
        """The facts that do not fit on the first line go on the second."""
        advance = QFontMetrics(self.theme.font(bold=True)).horizontalAdvance
        facts = self.heading[0].split(", ")
        count = len(facts)
        while self._heading_lines > 1 and count > 1 and advance(", ".join(facts[:count])) > self.width() - 6:
            count -= 1
        return [", ".join(part) for part in (facts[:count], facts[count:]) if part]

    def draw_margins(self, renderer: Renderer) -> None:
        theme = self.theme
        verdict = self.snapshot.verdict
        lines = [(text, self.heading[1], True) for text in self._headings()]
        lines += [(text, theme.muted, False) for text in self.scores]
        if verdict is not None and self.judged:
            lines.append((*verdict_heading(verdict, self.snapshot.score, theme), True))
        at = QPointF(renderer.area.center().x(), renderer.area.bottom() + theme.px(3))
        for text, colour, bold in lines:
            text = shortened(text, QFontMetrics(theme.font(bold=bold)), self.width() - 6)
            at.setY(renderer.text(at, text, (0.5, 0), colour, bold=bold).bottom())


class SideBySide(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.canvases: list[SmallCanvas] = []
        self._count = 0

    def show_runs(self, snapshot: Snapshot, judged: bool) -> None:
        runs = compared(snapshot)
        while len(self.canvases) < len(runs):
            self.canvases.append(SmallCanvas(self._theme, snapshot))
            self.canvases[-1].setParent(self)
        for canvas, (pin, label) in zip(self.canvases, runs, strict=False):
            canvas.judged = judged
            canvas.show_run(snapshot, pin, label)
        if len(runs) != self._count:
            self._count = len(runs)
            self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        places = tiles(self._count, self.size()) if self._count else []
        for index, canvas in enumerate(self.canvases):
            if index < len(places):
                canvas.setGeometry(places[index])
            canvas.setVisible(index < len(places))
