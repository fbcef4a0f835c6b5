"""The Check tab: whether the user's own run agrees with ours, and if it does not, where and why."""

import math

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import Tab, TabPicture
from gui.widgets.actions import Commands
from gui.widgets.inputs import push_button
from gui.widgets.layout import column, holding, row, show
from gui.widgets.text import Paragraph
from gui.words.checking import changes_sentence, check_sentences, step_rows
from gui.words.language import tr
from gui.words.numbers import UNKNOWN, number
from gui.words.problems import sentence
from gui.work.requests import Requests, Topic
from model.checking.check import check_pin
from model.checking.result import Check, Finding
from model.experiment import Experiment

CHECK = Topic(check_pin, gives_away="outcome")


class ComparisonTable(QWidget):
    """Rows of a name and two numbers, under a row of titles. A row with one cell is a heading."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme, self.rows = theme, list[tuple[str, ...]]()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(0, len(self.rows) * self._theme.px(23))

    def show_rows(self, rows: list[tuple[str, ...]]) -> None:
        if rows != self.rows:
            self.rows = rows
            self.setAccessibleName("\n".join(map(" ".join, rows)))
            self.updateGeometry()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.rows:
            return
        theme, pitch = self._theme, self.height() / len(self.rows)
        advance = QFontMetricsF(theme.font(13)).horizontalAdvance
        cells = zip(*(each for each in self.rows if len(each) > 1), strict=True)
        name, *numbers = (max(map(advance, each)) + theme.px(14) for each in cells)
        needed = max(name + sum(numbers), *(advance(each[0]) + 4 for each in self.rows))
        width = min(self.width(), max(needed, theme.px(340)))
        shrink = min(1.0, width / needed, pitch / theme.px(16))  # a number is never cut
        ends = width - numbers[1] * width / (name + sum(numbers)), width
        with QPainter(self) as painter:
            painter.setFont(theme.font(int(13 * shrink * theme.scale) / theme.scale))
            for index, (first, *rest) in enumerate(self.rows):
                box = QRectF(0, index * pitch, width, pitch)
                if index == 1 or not rest:
                    painter.fillRect(QRectF(0, round(box.top()), width, 1), QColor(theme.line))
                painter.setPen(QColor(theme.foreground if index and rest else theme.muted))
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, first)
                for text, end in zip(rest, ends, strict=False):
                    box.setRight(end)
                    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, text)


class CheckPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self.check: Check | None = None
        self.result, self.reason = Paragraph(theme, 14, 60, bold=True), Paragraph(theme, 13, 100)
        self.table, gap = ComparisonTable(theme), theme.px(8)
        self._column = column(self.result, self.reason, self.table, None, gap=gap, margins=(0, gap, gap, 0))
        self.setLayout(self._column)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot, answer, theme = snapshot, snapshot.answer(CHECK), self.theme
        self.check, pinned = answer.value, answer.subject
        result, reasons, rows, colour = tr("Checking your run…"), list[str](), list[tuple[str, ...]](), theme.muted
        if answer.problem is not None:
            result, colour = sentence(answer.problem), theme.warning
        elif self.check and pinned and pinned.settings.user_run:
            result, *reasons = check_sentences(self.check, pinned.settings.user_run)
            if pinned.settings.lam and "scaling" in self.check.result.changes:
                reasons.append(tr("So the penalties in the two J differ."))
            rows, colour = self._rows(self.check.result, pinned), theme.good if self.check.is_right else theme.warning
        self.result.set_text(result, theme.muted if answer.stale else colour)
        self.reason.set_text(" ".join(reasons), theme.foreground)
        self.table.show_rows(rows)

    def _rows(self, check: Check, pinned: Experiment) -> list[tuple[str, ...]]:
        run = self.snapshot.run
        cost, count = (number(run.frames.cost[-1].mean(), 5), f"{run.iterations:,}") if run else (UNKNOWN, UNKNOWN)
        rows: list[tuple[str, ...]] = [
            ("", tr("Yours"), tr("Ours")),
            (tr("Final cost J"), tr("overflow") if math.isnan(check.cost) else number(check.cost, 5), cost),
            (tr("Iterations"), f"{check.iterations:,}", count),
        ]
        if check.difference and check.finding != Finding.REPEATED_ROW:
            rows += step_rows(check.difference, pinned)
        return rows

    def needs(self) -> Requests:
        return [CHECK.about(pinned) for pinned in self.snapshot.scene.pinned if pinned.settings.user_run]


class CheckPage(CheckPicture):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab.snapshot)
        self._lab = lab
        help_text = tr("Change the settings accordingly. Undo takes it back.")
        self._repeat = push_button(tr("Train ours the same way"), help_text, self._follow)
        self.offer = Paragraph(theme, 12, 48)
        self._offered = holding(column(row(self._repeat, None), self.offer))
        self._column.insertWidget(self._column.count() - 1, self._offered)

    def _follow(self) -> None:
        if self.check is not None and (user_run := self._lab.scene.user_run):
            result, gesture = self.check.result, object()
            self._lab.change_scene(lambda scene: scene.with_user_run(result.laid_out(user_run)), gesture)
            self._lab.set(gesture, **result.changes)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        super().show_snapshot(snapshot)
        check, user_run = self.check, snapshot.scene.user_run
        self.offer.set_text(changes_sentence(check.result, user_run) if check and user_run else "", self.theme.muted)
        show(self._offered, bool(self.offer.text) and not self._lab.presenting)


TAB = Tab(
    lambda: (tr("Check"), tr("Whether your own program’s run agrees with ours.")),
    CheckPicture,
    CheckPage,
    applies=lambda scene: scene.user_run,
    gives_away="outcome",
    scored=False,
)
