"""The settings that stay in reach while presenting."""

from gui.panels.controls import Controls, SettingControl, applies
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import all_tabs, open_tab, tabs_for
from gui.widgets.actions import Commands
from gui.widgets.inputs import Dropdown, action_button, described
from gui.widgets.layout import Flow, holding, row
from gui.words.language import tr
from model.scenes.scene import Control, TabName

_ALWAYS: tuple[Control, ...] = ("degree", "lam", "optimizer")


class PresenterBar(Flow):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(gap=theme.px(12))
        self._lab, self._maker = lab, Controls(theme, lab)
        self.controls: dict[Control, SettingControl] = {}
        self.beside = described(Dropdown(7), tr("Beside the canvas"), tr("What is shown beside the canvas."))
        self.beside.chosen.connect(self._show_beside)
        draw = action_button(commands["drawing"], theme, True)
        self.extras = holding(row(self.beside, draw, action_button(commands["stop_presenting"], theme)))

    def _show_beside(self, tab: TabName | None) -> None:
        self._lab.set_view(present_tab=tab is not None, tab=tab or self._lab.scene.view.tab)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        scene, view = snapshot.scene, snapshot.view
        wanted: tuple[Control, ...] = (*_ALWAYS, *(view.controls or ("alpha",)))
        names: list[Control] = [name for name in dict.fromkeys(wanted) if name != "data" and applies(name, scene)]
        if names != list(self.controls):
            self.controls = {name: self.controls.get(name) or self._maker.make(name) for name in names}
            self.replace([control.widget for control in self.controls.values()])
        for control in self.controls.values():
            control.show(snapshot)
        options = {None: tr("Cost curve")} | {tab: all_tabs()[tab].words()[0] for tab in tabs_for(scene)}
        self.beside.offer(options, open_tab(scene) if view.present_tab else None)
