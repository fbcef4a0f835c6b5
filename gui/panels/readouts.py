"""The scores above the cost curve, and the verdict under them."""

from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.state.moment import Moment
from gui.state.needs import MANY_POINTS
from gui.style.look import Look
from gui.widgets.text import tip
from gui.words.fitness import verdict_name, verdict_reason
from gui.words.language import tr
from gui.words.numbers import UNKNOWN, number, score
from gui.words.problems import sentence
from model.training.run import overall
from model.validation.folds import ValidationCause
from model.validation.sweep import Verdict


class Tile(NamedTuple):
    value: str
    caption: str


def frame_tiles(moment: Moment) -> list[Tile]:
    """What belongs to the iterate on screen."""
    run, fit, at, classify = moment.run, moment.shown_fit, moment.iteration, bool(moment.points.classes)
    training = tr("training") if classify else tr("training R²")
    if run is None or fit is None:
        return [Tile(UNKNOWN, tr("cost J")), Tile(UNKNOWN, training)]
    frames, trained = run.frames, moment.trained
    scores = [frames.score[at], frames.held_score[at]]
    if moment.classifier is not None:  # only the winner's accuracy is recorded
        affordable = len(trained.points) <= MANY_POINTS or moment.playing_at is None
        parts = (trained.points.without(gone) for gone in (trained.held_out, ~trained.held_out))
        scores = [fit.score(part) if affordable and part else float("nan") for part in parts]
    tiles = [
        Tile(number(float(overall(frames.cost[at], moment.classifier))), tr("cost J")),
        Tile(score(scores[0], classify), training),
    ]
    if run.holds_out:
        tiles.append(Tile(score(scores[1], classify), tr("held out")))
    if moment.fresh is not None:
        tiles.append(Tile(score(fit.score(moment.fresh), classify), tr("fresh")))
    return tiles


class Readouts(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._small, self._large = look.font(), look.font(19 if look.scale == 1 else 16, bold=True)
        self._line, self._tall = QFontMetrics(self._small).height(), QFontMetrics(self._large).height()
        self.tiles: list[Tile] = []
        self.validated, self._headings, self._stale = Tile(UNKNOWN, ""), ("", ""), False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(2 * self._line + self._tall + look.px(3))
        text = tr(
            "On the left, the iteration on screen. On the right, the optimum of these settings, "
            "fitted five times and scored each time on the fifth of the points that it did not see."
        )
        self.setToolTip(tip(text))

    def show_moment(self, moment: Moment) -> None:
        classify = bool(moment.points.classes)
        value = score(moment.score.score, classify) if moment.score else UNKNOWN
        validated = Tile(value, tr("cross-validated") if classify else tr("cross-validated R²"))
        iteration = tr("At iteration {iteration}").format(iteration=f"{moment.iteration:,}")
        optimum = tr("At the optimum") if moment.classifier is None else tr("All classes, optimum")
        state = frame_tiles(moment), validated, (iteration, optimum), moment.answer("score").stale
        if state != (self.tiles, self.validated, self._headings, self._stale):
            self.tiles, self.validated, self._headings, self._stale = state
            self.setAccessibleName(", ".join(f"{tile.caption} {tile.value}" for tile in (*self.tiles, validated)))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, small, large = self._look, QFontMetrics(self._small), QFontMetrics(self._large)
        tiles, (left_heading, heading) = [*self.tiles, self.validated], self._headings
        widths = [max(small.horizontalAdvance(tile.caption), large.horizontalAdvance("100%")) for tile in tiles]
        widths[0] = max(widths[0], large.horizontalAdvance("0.00000"))
        widths[-1] = max(widths[-1], small.horizontalAdvance(heading))
        gap = (self.width() - look.px(8) - sum(widths)) // max(len(tiles) - 1, 1)
        with QPainter(self) as painter:

            def write(text: str, x: int, y: int, big: bool, colour: str) -> None:
                painter.setFont(self._large if big else self._small)
                painter.setPen(QColor(colour))
                painter.drawText(QRect(x, y, self.width(), self._tall), Qt.TextFlag.TextSingleLine, text)

            x = 0
            write(left_heading, 0, 0, False, look.muted)
            for tile, width in zip(tiles, widths, strict=True):
                last = tile is self.validated
                if last:
                    x += look.px(8)
                    write(heading, x, 0, False, look.muted)
                    painter.fillRect(x - look.px(8), 2, 1, self.height() - 4, QColor(look.line))
                write(tile.value, x, self._line, True, look.muted if last and self._stale else look.ink)
                write(tile.caption, x, self._line + self._tall, False, look.muted)
                x += width + gap


class VerdictLine(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.verdict: Verdict | None = None
        self.reason = ""
        self._stale = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._line = QFontMetrics(look.font()).lineSpacing()
        self.setFixedHeight(2 * self._line + look.px(5))
        text = tr(
            "About right: the cross-validated cost is within the noise of the lowest on the map. Otherwise it "
            "underfits if the excess is already there on the training points, and overfits if it shows on unseen ones."
        )
        self.setToolTip(tip(text))

    def show_moment(self, moment: Moment) -> None:
        verdict, problem, reason = moment.verdict, moment.answer("score").problem, ""
        if verdict is not None and moment.score and moment.sweep:
            reason = verdict_reason(verdict, moment.score, moment.sweep)
        elif problem is not None and isinstance(problem.cause, ValidationCause):
            reason = tr("Too few points to tell whether it overfits.")
        elif problem is not None:
            reason = "" if moment.answer("run").problem else sentence(problem)
        else:
            reason = tr("Comparing with other models… {share:.0%}").format(
                share=moment.sweep.progress if moment.sweep else 0
            )
        state = verdict, reason, moment.answer("sweep").stale
        if state != (self.verdict, self.reason, self._stale):
            self.verdict, self.reason, self._stale = state
            self.setAccessibleName(f"{verdict_name(verdict) if verdict else ''} {reason}")
            self.update()

    @property
    def _narrow(self) -> bool:
        """The reason then goes under the verdict, not beside it."""
        return self.width() < self._look.px(340)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight((2 + self._narrow) * self._line + self._look.px(5))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, rest = self._look, self.rect()
        with QPainter(self) as painter:
            painter.setOpacity(0.5 if self._stale and self.verdict else 1.0)
            if self.verdict is not None:
                painter.setFont(look.font(13, bold=True))
                painter.setPen(QColor(look.good if self.verdict is Verdict.ABOUT_RIGHT else look.warning))
                place = Qt.AlignmentFlag.AlignTop if self._narrow else Qt.AlignmentFlag.AlignVCenter
                painter.drawText(rest, place, verdict_name(self.verdict))
                widest = max(painter.fontMetrics().horizontalAdvance(verdict_name(each)) for each in Verdict)
                rest.adjust(*((0, self._line) if self._narrow else (widest + look.px(10), 0)), 0, 0)
            painter.setFont(look.font())
            painter.setPen(QColor(look.muted))
            painter.drawText(rest, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, self.reason)
