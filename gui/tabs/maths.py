"""The Maths tab."""

from gui.state.snapshot import Snapshot
from gui.tabs.tab import Tab, TabPicture
from gui.words.language import tr


class MathsPicture(TabPicture):
    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot


TAB = Tab(lambda: (tr("Maths"), tr("Maths")), MathsPicture)
