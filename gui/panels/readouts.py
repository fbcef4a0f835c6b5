"""The scores above the cost curve, and the verdict under them."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.plots.scores import Tile, frame_tiles, verdict_colour
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.widgets.text import tip
from gui.words.fitness import verdict_name, verdict_reason
from gui.words.language import tr
from gui.words.numbers import UNKNOWN, score
from gui.words.problems import sentence
from gui.work.requests import RUN, SCORE, SWEEP
from model.training.run import Status
from model.validation.folds import ValidationCause
from model.validation.verdict import Verdict


class Readouts(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._small, self._size = theme.font(), 19 if theme.scale == 1 else 16
        self._line = QFontMetrics(self._small).height()
        self._tall = QFontMetrics(theme.font(self._size, bold=True)).height()
        self.tiles: list[Tile] = []
        self.validated: Tile | None = None
        self._heading, self._caption, self._stale = "", "", False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(2 * self._line + self._tall + theme.px(3))
        text = tr(
            "The scores of the iteration on screen. At the optimum there is one more: the model is "
            "fitted five times, and scored each time on the fifth of the points that it did not see."
        )
        self.setToolTip(tip(text))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        validated, classify = None, bool(snapshot.points.classes)
        if snapshot.run is not None and snapshot.run.holds_out:  # those points are unseen too
            self._caption = tr("cross-validated") if classify else tr("cross-val. R²")
        else:
            self._caption = tr("unseen") if classify else tr("unseen R²")
        if snapshot.shows_optimum:
            value = score(snapshot.score.score, classify) if snapshot.score else UNKNOWN
            validated = Tile(value, self._caption)
        heading = tr("At iteration {iteration}").format(iteration=f"{snapshot.iteration:,}")
        state = frame_tiles(snapshot), validated, heading, snapshot.answer(SCORE).stale
        if state != (self.tiles, self.validated, self._heading, self._stale):
            self.tiles, self.validated, self._heading, self._stale = state
            shown = filter(None, (*self.tiles, validated))
            self.setAccessibleName(", ".join(f"{tile.caption} {tile.value}" for tile in shown))
            self.update()

    def columns(self) -> tuple[QFont, list[int]]:
        """The largest type in which the values fit, and each tile's width. The last tile keeps its place
        while it is absent, so that the others hold still."""
        theme, small = self._theme, QFontMetrics(self._small)
        tiles = [*self.tiles, self.validated or Tile("", self._caption)]
        usual = ["0.00000", *["100%"] * len(self.tiles)]
        for size in range(self._size, 9, -1):
            large = QFontMetrics(font := theme.font(size, bold=True))
            widths = [
                max(small.horizontalAdvance(tile.caption), *map(large.horizontalAdvance, (tile.value, least)))
                for tile, least in zip(tiles, usual, strict=True)
            ]
            widths[-1] = max(widths[-1], small.horizontalAdvance(tr("unseen R²")))
            if sum(widths) + theme.px(8) * len(self.tiles) <= self.width():
                break
        return font, widths

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, (large, widths) = self._theme, self.columns()
        gap = (self.width() - sum(widths)) // max(len(self.tiles), 1)
        with QPainter(self) as painter:

            def write(text: str, x: int, y: int, font: QFont, colour: str) -> None:
                painter.setFont(font)
                painter.setPen(QColor(colour))
                painter.drawText(QRect(x, y, self.width(), self._tall), Qt.TextFlag.TextSingleLine, text)

            x = 0
            write(self._heading, 0, 0, self._small, theme.muted)
            for tile, width in zip((*self.tiles, self.validated), widths, strict=True):
                if tile is not None:
                    dimmed = tile is self.validated and self._stale
                    write(tile.value, x, self._line, large, theme.muted if dimmed else theme.foreground)
                    write(tile.caption, x, self._line + self._tall, self._small, theme.muted)
                x += width + gap


class VerdictLine(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.verdict: Verdict | None = None
        self.reason = ""
        self._stale = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._line = QFontMetrics(theme.font()).lineSpacing()
        self.setFixedHeight(2 * self._line + theme.px(5))
        text = tr(
            "The model is compared with the best on the map. It underfits if it scores clearly worse on the "
            "training points and on unseen ones. It overfits if its score drops clearly more from the first to "
            "the second."
        )
        self.setToolTip(tip(text))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        state = snapshot.verdict, _reason(snapshot), snapshot.answer(SWEEP).stale or snapshot.answer(SCORE).stale
        if state != (self.verdict, self.reason, self._stale):
            self.verdict, self.reason, self._stale = state
            self.setAccessibleName(f"{verdict_name(self.verdict) if self.verdict else ''} {self.reason}")
            self.update()

    @property
    def _narrow(self) -> bool:
        """The reason then goes under the verdict, not beside it."""
        return self.width() < self._theme.px(380)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight((2 + self._narrow) * self._line + self._theme.px(5))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, rest = self._theme, self.rect()
        wrapped = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
        with QPainter(self) as painter:
            painter.setOpacity(0.5 if self._stale and self.verdict else 1.0)
            if self.verdict is not None:
                painter.setFont(theme.font(13, bold=True))
                painter.setPen(QColor(verdict_colour(self.verdict, theme)))
                # The one long name takes two lines, and the others share a width so that the reason holds still.
                advance = painter.fontMetrics().horizontalAdvance
                widest = max(advance(verdict_name(each)) for each in Verdict if each is not Verdict.NO_SIGNAL)
                widest = max(widest, round(0.62 * advance(verdict_name(self.verdict)))) + theme.px(12)
                if self._narrow:
                    painter.drawText(rest, Qt.AlignmentFlag.AlignTop, verdict_name(self.verdict))
                else:
                    painter.drawText(QRect(0, 0, widest, self.height()), wrapped, verdict_name(self.verdict))
                rest.adjust(*((0, self._line) if self._narrow else (widest, 0)), 0, 0)
            painter.setFont(theme.font())
            painter.setPen(QColor(theme.muted))
            painter.drawText(rest, wrapped, self.reason)


def _reason(snapshot: Snapshot) -> str:
    answer, run = snapshot.answer(SCORE), snapshot.run
    if snapshot.verdict is not None and answer.subject and snapshot.score and snapshot.sweep:
        return verdict_reason(snapshot.verdict, answer.subject.settings, snapshot.score, snapshot.sweep)
    if answer.problem is not None and isinstance(answer.problem.cause, ValidationCause):
        return tr("Too few points to tell whether it overfits.")
    if answer.problem is not None:
        return "" if snapshot.answer(RUN).problem else sentence(answer.problem)
    if snapshot.classifier is not None:
        return tr("The verdict is on all the classes together.")
    if run is not None and run.status is not Status.TRAINING and not snapshot.shows_optimum:
        return tr("No verdict: this θ is far from the optimum.")
    return tr("Comparing with other models… {share:.0%}").format(share=snapshot.sweep.progress if snapshot.sweep else 0)
