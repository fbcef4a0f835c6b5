"""The names of the tabs, down the editor's right edge. A click opens one, and its arrows make it large."""

from functools import partial

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.icons import icon
from gui.style.theme import Theme
from gui.tabs.tab import all_tabs, open_tabs, tabs_for
from gui.widgets.caching import cache_last
from gui.widgets.inputs import chip
from gui.widgets.layout import column, row, show
from gui.words.language import tr
from model.scenes.view import TabName


class _Entry(QWidget):
    def __init__(self, theme: Theme, lab: Lab, name: TabName) -> None:
        super().__init__()
        self._beside = self._large = False
        text, help_text = all_tabs()[name].words()
        self.button = chip(text, help_text, partial(_open_or_close, lab, name), "tab")
        self.button.setIcon(icon("line", theme.panel))  # Qt aligns a button's text left only beside an icon
        self.button.setIconSize(QSize(1, 1))
        self.button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.enlarge = chip(
            "", tr("Show it in the large place."), partial(lab.look, lambda now: now.with_large(name)), "enlarge"
        )
        self.enlarge.setAccessibleName(tr("Enlarge {name}").format(name=text))
        self.enlarge.setIcon(icon("frame", theme.accent))
        self.enlarge.setIconSize(QSize(14, 14))
        self.setLayout(row(self.button, self.enlarge, gap=0))

    def show_state(self, large: bool, beside: bool) -> None:
        self._large = large
        self._beside = beside
        self.button.setChecked(large or beside)
        show(self.enlarge, beside or (self.underMouse() and not large), keeps_room=True)

    def enterEvent(self, event: QEnterEvent) -> None:
        show(self.enlarge, not self._large, keeps_room=True)

    def leaveEvent(self, event: QEvent) -> None:
        show(self.enlarge, self._beside, keeps_room=True)


def _open_or_close(lab: Lab, name: TabName) -> None:
    if name == open_tabs(lab.scene)[1]:
        lab.set_view(beside=None)
    else:
        lab.show_tab(name)


class TabList(QFrame):
    def __init__(self, theme: Theme, lab: Lab) -> None:
        super().__init__()
        self.entries = {name: _Entry(theme, lab, name) for name in all_tabs()}
        self.setObjectName("tabs")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.setLayout(column(*self.entries.values(), None, gap=0, margins=(4, 6, 0, 0)))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._show(*open_tabs(snapshot.scene), tabs_for(snapshot.scene))

    @cache_last
    def _show(self, large: TabName, beside: TabName | None, offered: list[TabName]) -> None:
        for name, entry in self.entries.items():
            show(entry, name in offered)
            entry.show_state(name == large, name == beside)
