"""The controls of a presentation: those that the scene asks for, and the rest, which come out for the pointer."""

from collections.abc import Iterable

from PySide6.QtWidgets import QFrame, QSizePolicy

from gui.panels.controls import Controls, SettingControl, applies
from gui.panels.timeline_bar import TimelineBar
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import all_tabs, open_tabs, tabs_for
from gui.widgets.actions import Commands
from gui.widgets.inputs import Dropdown, action_button, described
from gui.widgets.layout import Flow, column, row
from gui.words.language import tr
from model.scenes.view import Control

_USUAL: tuple[Control, ...] = ("degree", "lam", "optimizer", "alpha")


class SettingsRow:
    """Fills a row with the controls of some settings."""

    def __init__(self, theme: Theme, lab: Lab, row: Flow) -> None:
        self.row = row
        self._maker = Controls(theme, lab)
        self.controls: dict[Control, SettingControl] = {}

    def show_settings(self, snapshot: Snapshot, wanted: Iterable[Control]) -> None:
        names: list[Control] = [name for name in wanted if name != "data" and applies(name, snapshot.scene)]
        if names != list(self.controls):
            self.controls = {name: self.controls.get(name) or self._maker.make(name) for name in names}
            self.row.replace([control.widget for control in self.controls.values()])
        for control in self.controls.values():
            control.show(snapshot)


class PresenterBar(QFrame):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__()
        self.settings = SettingsRow(theme, lab, Flow(gap=theme.px(12)))
        self.timeline = TimelineBar(theme, lab, commands)
        self.large = described(Dropdown(7), tr("Large"), tr("What is shown in the large place."))
        self.beside = described(Dropdown(7), tr("Beside it"), tr("What is shown beside the large place."))
        for box in (self.large, self.beside):
            box.setMinimumWidth(theme.px(50))  # they give way before the buttons do
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            box.setMaximumWidth(theme.px(110))
        self.large.chosen.connect(lambda name: lab.look(lambda scene: scene.with_large(name)))
        self.beside.chosen.connect(lambda name: lab.set_view(beside=name))
        worded = [action_button(commands[name], theme, True) for name in ("hide", "by_hand", "drawing")]
        pens = [action_button(commands[name], theme) for name in ("pen", "wipe")]
        plain = [action_button(commands[name], theme) for name in ("previous", "next", "stop_presenting")]
        other_screen = action_button(commands["other_screen"], theme)
        tools = row((self.large, 100), (self.beside, 100), *worded, *pens, None, other_screen, *plain, gap=theme.px(1))
        self.setObjectName("presenter")
        self.setLayout(
            column(self.settings.row, self.timeline, tools, gap=theme.px(2), margins=(theme.px(8), 6, 12, 4))
        )
        other_screen.setVisible(other_screen.isEnabled())

    def show_snapshot(self, snapshot: Snapshot) -> None:
        scene = snapshot.scene
        self.settings.show_settings(snapshot, (name for name in _USUAL if name not in scene.view.controls))
        self.timeline.show_snapshot(snapshot)
        names = {tab: all_tabs()[tab].words()[0] for tab in tabs_for(scene)}
        (large, beside) = open_tabs(scene)
        self.large.offer(names, large)
        self.beside.offer({None: tr("Only scores")} | {tab: names[tab] for tab in names if tab != large}, beside)
