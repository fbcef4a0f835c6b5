"""The two arrangements of the same panels: the editor, and the full-screen presentation."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSplitter, QWidget

from gui.panels.canvas_panel import CanvasPanel
from gui.panels.caption import CaptionBar
from gui.panels.presenter_bar import PresenterBar
from gui.panels.readouts import Readouts, VerdictLine
from gui.panels.settings import SettingsPanel
from gui.panels.status import NoticeBar, StatusLine
from gui.panels.timeline_bar import TimelineBar
from gui.panels.toolbar import Toolbar
from gui.plots.cost import CostPlot
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.row import TabRow
from gui.tabs.tab import all_tabs, open_tab
from gui.widgets.actions import Commands
from gui.widgets.inputs import action_button
from gui.widgets.layout import Margins, Part, column, holding, row, show


class Page(QWidget):
    tabs: TabRow

    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__()
        self._lab = lab
        self.caption, self.canvas_panel = CaptionBar(theme, lab, commands), CanvasPanel(theme, lab, commands)
        self.readouts, self.verdict = Readouts(theme), VerdictLine(theme)
        self.cost = CostPlot(theme, lab.snapshot)
        self.timeline, self.status = TimelineBar(theme, lab, commands), StatusLine(theme, lab)
        self.notice = NoticeBar(theme, lab)
        for line in (self.status, self.notice):
            line.setMinimumHeight(theme.px(29))
        self.cost.scrubbed.connect(lab.timeline.seek)
        self.canvas_panel.canvas.pointer_moved.connect(self.status.pointer.set_text)
        # A click anywhere takes the focus from a field, which gives Space and the arrows back to the timeline.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        canvas, tab = self.canvas_panel.canvas, all_tabs()[open_tab(snapshot.scene)]
        canvas.marks_batch = self._lab.tab_shown and tab.marks_batch
        canvas.picks_case = self._lab.tab_shown and tab.picks_case
        self.caption.show_snapshot(snapshot)
        self.show_frame(snapshot)
        self.notice.show_newest()
        show(self.status, self.notice.isHidden())

    def show_frame(self, snapshot: Snapshot) -> None:
        """The parts that follow the playhead."""
        for panel in (self.tabs, self.canvas_panel, self.readouts, self.verdict, self.timeline, self.status):
            panel.show_snapshot(snapshot)
        if not self.cost.isHidden():
            self.cost.show_snapshot(snapshot)

    def _footer(self, *controls: Part, margins: Margins) -> QFrame:
        footer = QFrame()
        footer.setObjectName("footer")
        footer.setLayout(column(*controls, self.status, self.notice, gap=0, margins=margins))
        return footer


class EditorPage(Page):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab, commands)
        self.toolbar, self.settings = Toolbar(theme, lab, commands), SettingsPanel(theme, lab, commands)
        self._switches = [
            action_button(commands[name], theme, True, "chip") for name in ("by_passes", "log_iterations", "log_cost")
        ]
        cost = holding(column(row(None, *self._switches, gap=2), (self.cost, 1), gap=0))
        self.tabs = TabRow(theme, lab, commands, cost if lab.compact else None)
        plots = [(self.tabs, 1)] if lab.compact else [(cost, 42), (self.tabs, 58)]
        self.heights = _splitter(Qt.Orientation.Vertical, *plots)
        right = holding(column(self.readouts, self.verdict, (self.heights, 1), gap=1, margins=(6, 6, 12, 3)))
        right.setMinimumWidth(344)
        self.canvas_panel.setMinimumWidth(280)
        # In a small window the caption needs the width of both columns.
        over_both, over_stage = ([self.caption], []) if lab.compact else ([], [self.caption])
        middle = holding(column(*over_stage, (self.canvas_panel, 1), gap=0))
        self.widths = _splitter(Qt.Orientation.Horizontal, (middle, 60), (right, 40))
        body = row(self.settings, (column(*over_both, (self.widths, 1), gap=0), 1), gap=0)
        footer = self._footer(self.timeline, margins=(8, 3, 12, 2))
        self.setLayout(column(self.toolbar, (body, 1), footer, gap=0))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        # On a low screen a tab needs the height of the scores too.
        crowded = self._lab.compact and self._lab.tab_shown and self.widths.height() < 400
        show(self.readouts, not crowded)
        show(self.verdict, not crowded or all_tabs()[open_tab(snapshot.scene)].explains_verdict)
        super().show_snapshot(snapshot)
        for panel in (self.toolbar, self.settings):
            panel.show_snapshot(snapshot)
        for button in self._switches:
            show(button, button.defaultAction().isEnabled())


def _splitter(orientation: Qt.Orientation, *parts: tuple[QWidget, int]) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=4)
    for widget, _ in parts:
        splitter.addWidget(widget)
    splitter.setSizes([100 * share for _, share in parts])
    return splitter


class PresentationPage(Page):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab, commands)
        self.tabs, self.presenter_bar = TabRow(theme, lab, commands), PresenterBar(theme, lab, commands)
        self._right = holding(
            column(self.readouts, self.verdict, (self.cost, 1), (self.tabs, 1), gap=1, margins=(8, 6, 14, 3))
        )
        self._body = row((self.canvas_panel, 52), (self._right, 48), gap=0)
        transport = row((self.timeline, 1), self.presenter_bar.extras)
        footer = self._footer(self.presenter_bar, transport, margins=(10, 5, 12, 0))
        # The equation in the canvas's foot needs the whole width.
        self.setLayout(column(self.caption, (self._body, 1), self.canvas_panel.foot, footer, gap=0))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        view, tab_shown = snapshot.view, self._lab.tab_shown
        show(self._right, not (view.side_by_side and snapshot.scene.pins))
        # A tab needs all the height, and a scene about something else has no use for a verdict.
        show(self.readouts, not tab_shown)
        about_fit = not view.controls or "degree" in view.controls or "lam" in view.controls
        show(self.verdict, all_tabs()[open_tab(snapshot.scene)].explains_verdict if tab_shown else about_fit)
        self._body.setStretch(1, 70 if tab_shown else 48)
        show(self.cost, not tab_shown)
        show(self.tabs, tab_shown)
        super().show_snapshot(snapshot)
        self.presenter_bar.show_snapshot(snapshot)
