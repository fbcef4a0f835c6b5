"""The scores beside the large tab, and the verdict under them."""

import math

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.plots.scores import HIDDEN, Tile, verdict_colour
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.widgets.text import tip
from gui.words.fitness import verdict_name, verdict_reason
from gui.words.language import tr
from gui.words.problems import sentence
from gui.work.requests import RUN, SCORE, SWEEP
from model.training.run import Status
from model.validation.folds import ValidationCause
from model.validation.verdict import Verdict


class Readouts(QWidget):
    """Large numbers, each with a few plain words: in a row above a tab, or one below another where there is none."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme, self._small = theme, theme.font()
        self.tiles: list[Tile] = []
        self._stacked, self._stale = False, False
        self._places: list[QRect] = []
        self._large = self._small
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        text = tr(
            "The scores of the picture on screen. For the score on unseen points, the optimum is "
            "fitted five times, and scored each time on the fifth of the points that it did not see."
        )
        self.setToolTip(tip(text))

    def show_tiles(self, tiles: list[Tile], stacked: bool, stale: bool) -> None:
        """`stale` dims the score on unseen points, which comes later than the others."""
        if (tiles, stacked, stale) != (self.tiles, self._stacked, self._stale):
            moved = stacked != self._stacked or _outline(tiles) != _outline(self.tiles)
            self.tiles, self._stacked, self._stale = tiles, stacked, stale
            self.setAccessibleName(", ".join(f"{tile.value} {tile.caption}" for tile in tiles))
            if moved:
                self._arrange()
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        theme, count = self._theme, len(self.tiles)
        fitting = 1 if self._stacked else max(self.width() // theme.px(100), 1)
        columns = max(math.ceil(count / math.ceil(count / fitting)), 1) if count else 1
        width, gap = self.width() // columns, theme.px(14)
        widest = max((length for _, length in _outline(self.tiles)), default=0) * "0"
        for size in range(26 if self._stacked and count < 4 else 19, 9, -1):
            self._large = theme.font(size, bold=True)
            if QFontMetrics(self._large).horizontalAdvance(widest) <= width - gap:
                break
        measure, room = QFontMetrics(self._small).boundingRect, QRect(0, 0, width - gap, 0)
        words = max((measure(room, Qt.TextFlag.TextWordWrap, tile.caption).height() for tile in self.tiles), default=0)
        height = QFontMetrics(self._large).height() + words + theme.px(12 if self._stacked else 4)
        self._places = [QRect(at % columns * width, at // columns * height, width - gap, height) for at in range(count)]
        self.setFixedHeight(math.ceil(count / columns) * height)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, tall = self._theme, QFontMetrics(self._large).height()
        with QPainter(self) as painter:
            for tile, place in zip(self.tiles, self._places, strict=True):
                dimmed = tile.value == HIDDEN or (tile.name == "unseen" and self._stale)
                painter.setFont(self._large)
                painter.setPen(QColor(theme.muted if dimmed else theme.foreground))
                painter.drawText(place, Qt.TextFlag.TextSingleLine, tile.value)
                painter.setFont(self._small)
                painter.setPen(QColor(theme.muted))
                painter.drawText(place.adjusted(0, tall, 0, 0), Qt.TextFlag.TextWordWrap, tile.caption)


def _outline(tiles: list[Tile]) -> list[tuple[str, int]]:
    """What the layout depends on. The usual values all get the same room, so that their type holds still."""
    return [(tile.caption, max(len(tile.value), 6)) for tile in tiles]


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
        self._set_height()

    def _set_height(self) -> None:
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
    if not snapshot.shows("verdict"):
        return ""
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
    if snapshot.awaits_request:
        return tr("With so much data, the verdict is made only on request.")
    return tr("Comparing with other models… {share:.0%}").format(share=snapshot.sweep.progress if snapshot.sweep else 0)
