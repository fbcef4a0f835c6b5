"""The Check tab: where the user's own run ends, and whether its steps are right."""

from PySide6.QtWidgets import QSizePolicy

from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import Tab, TabPicture
from gui.widgets.actions import Commands
from gui.widgets.inputs import push_button
from gui.widgets.layout import column, holding, row, show
from gui.widgets.table import NumberTable, TextColumn
from gui.widgets.text import Paragraph
from gui.words.checking import changes_sentence, outcome_sentences, step_rows, step_sentences
from gui.words.language import tr
from gui.words.problems import sentence
from gui.work.requests import Requests, Topic
from model.checking.check import check_pin
from model.checking.result import Check

CHECK = Topic(check_pin, gives_away="outcome")


class CheckPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self.check: Check | None = None
        self.outcome = Paragraph(theme, 14, 60, bold=True)
        self.trend = Paragraph(theme, 13, 40)
        self.result = Paragraph(theme, 14, 60, bold=True)
        self.reason = Paragraph(theme, 13, 100)
        self.table = NumberTable(theme, tr("Check"), theme.projected)
        self.table.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.table.setMaximumWidth(theme.px(340))
        self._show_table([])
        gap = theme.px(8)
        parts = column(self.outcome, self.trend, gap=2), column(self.result, self.reason, gap=2), self.table
        self._column = column(*parts, None, gap=2 * gap, margins=(0, gap, gap, 0))
        self.setLayout(self._column)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        theme = self.theme
        answer = snapshot.answer(CHECK)
        self.check = check = None if answer.problem else answer.value
        waiting = sentence(answer.problem) if answer.problem else tr("Checking your run…")
        outcome, *trend = outcome_sentences(check) if check else [""]
        result, *reasons = step_sentences(check) if check else [waiting]
        colour = {"right": theme.good, "mistake": theme.warning}.get(check.judgement if check else "", theme.foreground)
        self.outcome.set_text(outcome, theme.muted if answer.stale else theme.foreground)
        self.trend.set_text(" ".join(trend), theme.foreground)
        self.result.set_text(result, theme.muted if answer.stale else theme.warning if answer.problem else colour)
        self.reason.set_text(" ".join(reasons), theme.foreground)
        self._show_table(step_rows(check, answer.subject) if check and answer.subject else [])

    def _show_table(self, rows: list[tuple[str, str, str]]) -> None:
        """Shows the rows, of which the first holds the titles."""
        columns = [
            TextColumn(title, cells.__getitem__, max(cells, key=len, default=""))
            for title, *cells in zip(*rows, strict=True)
        ]
        self.table.show_columns(columns, len(rows[1:]))
        self.table.setFixedHeight(len(rows) * (self.table.horizontalHeader().height() + 2))

    def least_sizes(self) -> list[tuple[float, float]]:
        return [(260, 170)]  # wide enough for the table's three columns

    def least_height(self, width: int) -> float:
        gap = self.theme.px(8)
        words = sum(each.least_height(width - gap) for each in (self.outcome, self.trend, self.result, self.reason))
        return max(super().least_height(width), words + self.table.maximumHeight() + 6 * gap)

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
            check = self.check
            gesture = object()
            self._lab.change_scene(lambda scene: scene.with_user_run(check.laid_out(user_run)), gesture)
            self._lab.set(gesture, **check.changes)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        super().show_snapshot(snapshot)
        user_run = snapshot.scene.user_run
        self.offer.set_text(changes_sentence(self.check, user_run) if self.check and user_run else "", self.theme.muted)
        show(self._offered, bool(self.offer.text) and self._lab.has_tools)


TAB = Tab(
    lambda: (tr("Check"), tr("How near the optimum your own program ends, and whether its steps are right.")),
    CheckPicture,
    CheckPage,
    applies=lambda scene: scene.user_run,
    gives_away="outcome",
    scored=False,
)
