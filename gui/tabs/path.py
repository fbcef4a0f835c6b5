"""The Path tab."""

from gui.state.snapshot import Snapshot
from gui.tabs.tab import Tab, TabPicture
from gui.words.language import tr


class PathPicture(TabPicture):
    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot


TAB = Tab(lambda: (tr("Path"), tr("Path")), PathPicture)
