"""One tab large, and beside it the scores and a second tab. The editor, presenting and exports all show this."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QSplitter, QStackedWidget

from gui.panels.readouts import Readouts
from gui.panels.verdict import VerdictLine
from gui.plots.scores import score_tiles
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import TabPicture, all_tabs, open_tabs, readouts
from gui.tabs.text import SceneText
from gui.widgets.layout import column, holding, show
from gui.widgets.text import label
from gui.words.language import tr
from gui.work.requests import SCORE, Requests, verdict_needs
from model.scenes.scene import Scene, TabName


class Place(QStackedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tab: TabPicture | None = None
        self._cover = label(tr("Hidden for now"), "cover")
        self._cover.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.addWidget(self._cover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def hold(self, tab: TabPicture | None, covered: bool) -> None:
        self.tab = tab
        if tab is not None and tab.parent() is not self:
            self.addWidget(tab)
        self.setCurrentWidget(self._cover if covered or tab is None else tab)


class Stage(QSplitter):
    def __init__(self, theme: Theme, snapshot: Snapshot, make: Callable[[TabName], TabPicture], on_slide: bool) -> None:
        """`make` builds a tab when it is first opened. A slide has the caption here, and no room to spare."""
        super().__init__(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=theme.px(9))
        self._theme, self._make, self._on_slide, self._scene = theme, make, on_slide, snapshot.scene
        self._tabs: dict[TabName, TabPicture] = {}
        self.large, self.beside = Place(), Place()
        self.text, self.readouts, self.verdict = SceneText(theme, snapshot, False), Readouts(theme), VerdictLine(theme)
        self.side = column(self.text, self.readouts, self.verdict, (self.beside, 1000), None, gap=theme.px(5))
        self.addWidget(self.large)
        self.addWidget(side := holding(self.side))
        self._side = side
        self.large.setMinimumWidth(theme.px(240))
        side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setSizes([6900, 3100] if on_slide else [6000, 4000])

    def tab(self, name: TabName) -> TabPicture:
        if name not in self._tabs:
            self._tabs[name] = self._make(name)
            self.beside.addWidget(self._tabs[name])
        return self._tabs[name]

    def has_side(self, scene: Scene) -> bool:
        """Runs side by side have their own scores, and need the whole width of a slide."""
        large, beside = open_tabs(scene)
        if large == "canvas" and scene.view.side_by_side and scene.pins:
            return not self._on_slide
        return large != "text" or beside is not None

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._scene = scene = snapshot.scene
        (large, beside), wanted, sided = open_tabs(scene), readouts(scene), self.has_side(scene)
        show(self._side, sided)
        self._side.setMinimumWidth(self._theme.px(280 if beside and not self._on_slide else 190))
        show(self.beside, beside is not None)
        for place, name in ((self.large, large), (self.beside, beside if sided else None)):
            secret = name and all_tabs()[name].gives_away
            place.hold(self.tab(name) if name else None, covered=bool(secret and not snapshot.shows(secret)))
            if place.tab is not None:
                place.tab.show_snapshot(snapshot)
        worded = "text" not in (large, beside) and bool(scene.formulas or (scene.said and self._on_slide))
        show(self.text, worded)
        if worded:
            self.text.caption.set_size(*((12, 100) if beside else (14, 140)))
            self.text.show_snapshot(snapshot, self._on_slide)
        if "cost" in (large, beside) and not scene.settings.by_hand:  # that tab says it
            wanted = tuple(each for each in wanted if each != "cost")
        self.readouts.show_tiles(score_tiles(snapshot, wanted), beside is None, snapshot.answer(SCORE).stale)
        show(self.verdict, "verdict" in wanted)
        self.verdict.show_snapshot(snapshot)

    def needs(self) -> Requests:
        """Beyond the runs, for the snapshot that it was last shown."""
        needs = [request for place in (self.large, self.beside) if place.tab for request in place.tab.needs()]
        wanted = readouts(self._scene) if self.has_side(self._scene) else ()
        return needs + verdict_needs(self._scene)[: 2 if "verdict" in wanted else "unseen" in wanted]
