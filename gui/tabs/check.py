"""The Check tab: whether the user's own run agrees with ours, and if it does not, where and why."""

from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import Tab, TabPicture
from gui.widgets.actions import Commands
from gui.widgets.inputs import push_button
from gui.widgets.layout import column, row, show
from gui.widgets.text import Paragraph
from gui.words.checking import check_sentences, step_lines
from gui.words.language import tr
from gui.words.problems import sentence
from gui.work.requests import Requests, Topic
from model.checking.check import Check, check_pin

CHECK = Topic(check_pin, gives_away="outcome")


class CheckPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self.check: Check | None = None
        self.result, self.reason = Paragraph(theme, 14, 80, bold=True), Paragraph(theme, 13, 150)
        self.steps = [Paragraph(theme, 12, 48) for _ in range(3)]
        steps = column(*self.steps, gap=theme.px(3))
        self._column = column(self.result, self.reason, steps, None, gap=theme.px(8), margins=(0, theme.px(8), 0, 0))
        self.setLayout(self._column)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot, answer, theme = snapshot, snapshot.answer(CHECK), self.theme
        self.check, user_run = answer.value, answer.subject and answer.subject.settings.user_run
        result, reasons, steps, colour = tr("Checking your run…"), list[str](), list[str](), theme.muted
        if answer.problem is not None:
            result, colour = sentence(answer.problem), theme.warning
        elif self.check and user_run:
            result, *reasons = check_sentences(self.check, user_run)
            difference = (self.check.otherwise or self.check).difference
            steps, colour = (
                step_lines(difference) if difference else [],
                theme.good if self.check.agrees else theme.warning,
            )
        self.result.set_text(result, theme.muted if answer.stale else colour)
        self.reason.set_text(" ".join(reasons), theme.foreground)
        for line, text in zip(self.steps, steps or [""] * len(self.steps), strict=True):
            line.set_text(text, theme.foreground)

    def needs(self) -> Requests:
        return [CHECK.about(pinned) for pinned in self.snapshot.scene.pinned if pinned.settings.user_run]


class CheckPage(CheckPicture):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab.snapshot)
        self._lab = lab
        help_text = tr("Change the settings accordingly. Undo takes it back.")
        self._unscale = push_button(tr("Turn scaling off"), help_text, self._follow)
        self._repeat = push_button(tr("Train ours the same way"), help_text, self._follow)
        self._column.insertLayout(self._column.count() - 1, row(self._unscale, self._repeat, None))

    def _follow(self) -> None:
        if self.check is not None:
            self._lab.set(**self.check.changes)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        super().show_snapshot(snapshot)
        offered = self.check is not None and bool(self.check.changes)
        raw = self.check is not None and self.check.raw_inputs
        show(self._unscale, offered and raw)
        show(self._repeat, offered and not raw)


TAB = Tab(
    lambda: (tr("Check"), tr("Whether your own program’s run agrees with ours.")),
    CheckPicture,
    CheckPage,
    applies=lambda scene: scene.user_run,
    gives_away="outcome",
)
