"""The current run and the pinned ones, as small canvases with their scores."""

import math

from PySide6.QtCore import QPointF, QRect, QSize
from PySide6.QtGui import QFontMetrics, QResizeEvent, Qt
from PySide6.QtWidgets import QWidget

from gui.panels.readouts import frame_scores, verdict_colour
from gui.plots.canvas import Canvas
from gui.plots.ink import Ink
from gui.plots.plot import Axes
from gui.state.moment import Moment
from gui.style.look import Look
from gui.words.fitness import run_labels, same_run, verdict_name
from gui.words.language import tr
from gui.words.numbers import score
from model.validation.comparison import is_example


def compared(moment: Moment) -> list[tuple[int | None, str]]:
    """Each pin's number and label, then the current run's unless it is one of them."""
    scene = moment.scene
    *labels, current = run_labels([*scene.pins, scene.settings])
    alone = not any(same_run(pin, scene.settings) for pin in scene.pins)
    runs: list[tuple[int | None, str]] = [*enumerate(labels), *[(None, current)] * alone]
    if any(map(is_example, scene.pins)):  # from the stiffest model to the most flexible
        models = [scene.settings if pin is None else scene.pins[pin] for pin, _ in runs]
        runs = [runs[at] for at in sorted(range(len(runs)), key=lambda at: (models[at].degree, -models[at].lam))]
    return runs


def overlaid(moment: Moment, look: Look) -> list[tuple[int | None, str, str]]:
    """The legend of the runs on one canvas: pin, words and colour. A pin that is the current run lies under it."""
    entries = []
    for pin, label in compared(moment) if moment.scene.pins else []:
        if pin is None or same_run(moment.scene.pins[pin], moment.scene.settings):
            entries.append((pin, tr("now: {label}").format(label=label), look.ink))
        else:
            entries.append((pin, label, look.pins[pin]))
    return entries


def tiles(count: int, size: QSize) -> list[QRect]:
    def side(columns: int) -> float:
        return min(size.width() / columns, 0.9 * size.height() / math.ceil(count / columns))

    columns = max(range(1, count + 1), key=side)
    width = size.width() // columns
    height = min(size.height() // math.ceil(count / columns), round(1.35 * width))
    return [QRect(index % columns * width, index // columns * height, width, height) for index in range(count)]


class SmallCanvas(Canvas):
    def __init__(self, look: Look, moment: Moment) -> None:
        self.heading = ("", look.ink)
        super().__init__(look, moment, compact=True)

    def show_run(self, moment: Moment, pin: int | None, label: str) -> None:
        self.heading = label, self.look.ink if pin is None else self.look.pins[pin]
        self.show_moment(moment.of_pin(pin))

    def depends_on(self) -> object:
        return super().depends_on(), self.heading, self.moment.score, self.moment.verdict

    def axes(self) -> Axes:
        axes = super().axes()
        return Axes(axes.bounds, axes.x, axes.y, right_margin=4, bottom_margin=46)

    @property
    def scores(self) -> str:
        moment, classify = self.moment, bool(self.moment.points.classes)
        text, unseen = tr("{train} training"), math.nan
        if moment.score and moment.shows_optimum:
            text, unseen = tr("{train} training, {unseen} unseen"), moment.score.score
        text = text.format(train=score(frame_scores(moment)[0], classify), unseen=score(unseen, classify))
        return text if classify else f"R² {text}"

    def draw_margins(self, ink: Ink) -> None:
        look, verdict = self.look, self.moment.verdict
        lines = [(*self.heading, True), (self.scores, look.muted, False)]
        if verdict is not None:
            lines.append((verdict_name(verdict), verdict_colour(verdict, look), True))
        at = QPointF(ink.area.center().x(), ink.area.bottom() + look.px(3))
        for text, colour, bold in lines:
            text = QFontMetrics(look.font(bold=bold)).elidedText(text, Qt.TextElideMode.ElideRight, self.width() - 6)
            at.setY(ink.text(at, text, (0.5, 0), colour, bold=bold).bottom())


class SideBySide(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.canvases: list[SmallCanvas] = []
        self._count = 0

    def show_moment(self, moment: Moment) -> None:
        runs = compared(moment)
        while len(self.canvases) < len(runs):
            self.canvases.append(SmallCanvas(self._look, moment))
            self.canvases[-1].setParent(self)
        for canvas, (pin, label) in zip(self.canvases, runs, strict=False):
            canvas.show_run(moment, pin, label)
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
