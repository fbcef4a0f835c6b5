"""The verdict, its reason, and a button that acts on it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from gui.plots.scores import verdict_heading
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.widgets.caching import cache_last
from gui.widgets.layout import column, row, show
from gui.widgets.text import tip
from gui.words.language import tr
from gui.words.problems import sentence
from gui.words.verdict import verdict_reason
from gui.work.requests import RUN, SCORE, SWEEP
from model.training.run import Status
from model.validation.verdict import Verdict


class VerdictLine(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.verdict: Verdict | None = None
        self.title = ""
        self.reason = ""
        self._colour = theme.muted
        self._stale = self._wanted = False
        self._source: object = None
        self._buttons: list[QToolButton] = []
        self._heading = QFontMetrics(theme.font(13, bold=True)).height() + theme.px(3)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._make_room(0)
        text = tr(
            "The model is compared with the best of the map, on points that were left out of training. One that does "
            "clearly worse there overfits if it fits its training points as well, and underfits if it does not."
        )
        self.setToolTip(tip(text))

    def add_buttons(self, try_better: QToolButton, start: QToolButton, stop: QToolButton) -> None:
        """Adds the buttons that act on the verdict, which only the editor has."""
        self._buttons = [try_better, start, stop]
        for button in self._buttons:
            button.setFixedHeight(self._heading)
        self.setLayout(column(row(None, *self._buttons), None))

    def show_snapshot(self, snapshot: Snapshot, wanted: bool) -> None:
        self._wanted = wanted
        score = snapshot.answer(SCORE)
        sweep = snapshot.answer(SWEEP)
        source = score, sweep, snapshot.verdict, snapshot.verdict or _waiting(snapshot), snapshot.map_requested
        if source == self._source:
            return
        self._source = source
        self.verdict = snapshot.verdict
        self.title, self._colour = verdict_heading(self.verdict, score.value, self._theme) if self.verdict else ("", "")
        self._stale = score.stale or sweep.stale or bool(sweep.value and sweep.value.progress < 1)
        if self.verdict and score.subject and score.value and sweep.value:
            self.reason = verdict_reason(score.subject, score.value, sweep.value, in_editor=bool(self._buttons))
        else:
            self.reason = _waiting(snapshot)
        running = snapshot.map_requested and not (sweep.problem or (sweep.value and sweep.value.progress == 1))
        offered = snapshot.better is not None, snapshot.awaits_request and snapshot.shows("verdict"), running
        for button, shown in zip(self._buttons, offered, strict=False):
            show(button, shown)
        self.setAccessibleName(f"{self.title} {self.reason}")
        self._make_room(self.height())
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._make_room(0)

    def _make_room(self, least: int) -> None:
        """Sets the height. It grows for a long reason and stays so, so that the plot under it holds still."""
        self.setFixedHeight(max(least, self._height_of(self.reason, self.width())))

    def least_height(self, width: int) -> int:
        return self._wanted * (self.height() if width == self.width() else self._height_of(self.reason, width))

    @cache_last
    def _height_of(self, reason: str, width: int) -> int:
        metrics = QFontMetrics(self._theme.font())
        needed = metrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, reason).height()
        return self._heading + max(needed, 2 * metrics.lineSpacing())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._theme
        with QPainter(self) as painter:
            if self.verdict is not None:
                painter.setOpacity(0.5 if self._stale else 1.0)
                painter.setFont(theme.font(13, bold=True))
                painter.setPen(QColor(self._colour))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignTop, self.title)
            painter.setFont(theme.font())
            painter.setPen(QColor(theme.muted))
            painter.drawText(self.rect().adjusted(0, self._heading, 0, 0), Qt.TextFlag.TextWordWrap, self.reason)


def _waiting(snapshot: Snapshot) -> str:
    """Why there is no verdict."""
    problem = snapshot.answer(SCORE).problem or snapshot.answer(SWEEP).problem
    run = snapshot.run
    if not snapshot.shows("verdict") or snapshot.answer(RUN).problem:
        return ""
    if problem is not None:
        return sentence(problem)
    if snapshot.awaits_request:
        return tr("With so much data, the verdict is made only on request.")
    sweep = snapshot.answer(SWEEP).value
    share = sweep.progress if sweep else 0
    if share == 1 or not snapshot.map_requested:
        if snapshot.classifier is not None:
            return tr("The verdict is on all the classes together.")
        if run is not None and run.status is not Status.TRAINING and not snapshot.shows_optimum:
            return tr("No verdict: J is still far above its lowest.")
    return tr("Comparing with other models… {share:.0%}").format(share=share)
