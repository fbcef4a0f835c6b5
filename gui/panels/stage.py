"""One tab large, and beside it the words, the scores and a second tab. The editor, slides and exports all show this."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSplitter, QStackedWidget

from gui.panels.arrangement import Columns, Room, arrange
from gui.panels.readouts import Readouts
from gui.panels.verdict import VerdictLine
from gui.plots.scores import HIDDEN, score_tiles
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import TabPicture, all_tabs, open_tabs, readouts
from gui.tabs.text import show_caption
from gui.widgets.caching import cache_last
from gui.widgets.formula import FormulaList
from gui.widgets.layout import Flow, column, holding, show
from gui.widgets.text import Paragraph, label
from gui.words.language import tr
from gui.work.requests import SCORE, Requests, verdict_needs
from model.scenes.scene import Scene
from model.scenes.view import Readout, TabName

_SIDE_SHARES = (0.31, 0.25, 0.36, 0.41, 0.46, 0.51, 0.56, 0.61)  # of a slide's width, the usual one first


class Place(QStackedWidget):
    def __init__(self, theme: Theme, on_slide: bool) -> None:
        super().__init__()
        self.tab: TabPicture | None = None
        self._theme = theme
        self._on_slide = on_slide
        self._cover = label(HIDDEN if on_slide else tr("Hidden for now"), "cover")
        self._cover.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.addWidget(self._cover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def hold(self, tab: TabPicture | None, covered: bool) -> None:
        self.tab = tab
        if tab is not None and tab.parent() is not self:
            self.addWidget(tab)
        self.setCurrentWidget(self._cover if covered or tab is None else tab)

    def rows_left_out(self) -> int:
        return self.tab.rows_left_out() if self.tab and self.tab.isVisible() else 0

    def least_height(self, width: int) -> float:
        """In the editor a tab can scroll, and the user sets its width."""
        if self.tab is None:
            return 0
        return self.tab.least_height(width) if self._on_slide else self._theme.px(110)


class Stage(QSplitter):
    def __init__(self, theme: Theme, snapshot: Snapshot, make: Callable[[TabName], TabPicture], on_slide: bool) -> None:
        """`make` builds a tab when it is first opened. A slide has the caption here, and sets its own columns."""
        super().__init__(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=theme.px(9))
        self._theme = theme
        self._make = make
        self._on_slide = on_slide
        self._scene = snapshot.scene
        self._tabs: dict[TabName, TabPicture] = {}
        self._wanted: tuple[Readout, ...] = ()
        self._arranged: object = None
        self.captioned = on_slide
        self.large = Place(theme, on_slide)
        self.beside = Place(theme, on_slide)
        self.caption = Paragraph(theme, 12)
        self.formulas = FormulaList(theme, 17, gap=6)
        self.readouts = Readouts(theme)
        self.verdict = VerdictLine(theme)
        self.controls = Flow(gap=theme.px(12))
        # In reading order, and then from the most important to the least.
        self._parts: list[Any] = [self.caption, self.formulas, self.readouts, self.verdict, self.controls, self.beside]
        self._ranking: list[Any] = [
            self.caption,
            self.beside,
            self.formulas,
            self.readouts,
            self.controls,
            self.verdict,
        ]
        self.left_out: list[Any] = []
        self._left = column((self.large, 1), gap=theme.px(5))
        self._right = column(*self._parts[:-1], (self.beside, 1000), None, gap=theme.px(5))
        for layout, least in ((self._left, 240), (self._right, 280)):
            side = holding(layout)
            side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            side.setMinimumWidth(1 if on_slide else least)
            self.addWidget(side)
        self._side = side
        self.setSizes([6000, 4000])
        self.splitterMoved.connect(self._arrange)

    def tab(self, name: TabName) -> TabPicture:
        if name not in self._tabs:
            self._tabs[name] = self._make(name)
            self.beside.addWidget(self._tabs[name])
        return self._tabs[name]

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._scene = snapshot.scene
        names, wanted = self._show_scene(snapshot.scene)
        for place, name in zip((self.large, self.beside), names, strict=True):
            if name and place.tab is not None:
                place.tab.readouts = wanted
                place.tab.show_snapshot(snapshot)
                place.tab.mark_layer.show_marks(name, snapshot)
        self.readouts.show_tiles(score_tiles(snapshot, self._wanted), snapshot.answer(SCORE).stale)
        self.verdict.show_snapshot(snapshot, "verdict" in self._wanted)
        self._arrange()

    @cache_last
    def _show_scene(self, scene: Scene) -> tuple[tuple[TabName, TabName | None], tuple[Readout, ...]]:
        """Shows all that needs no run. Returns the open tabs, and the numbers that the scene asks for."""
        large, beside = names = open_tabs(scene, self._on_slide)
        for place, name in ((self.large, large), (self.beside, beside)):
            secret = name and all_tabs()[name].gives_away
            place.hold(self.tab(name) if name else None, covered=bool(secret and not scene.view.shows(secret)))
        worded = "text" not in names
        self.caption.set_size(*((12, 100) if beside else (14, 140)))
        show_caption(self.caption, scene if worded and self.captioned else None, self._theme)
        self.formulas.set_sources(scene.formulas if worded else ())
        said = ["cost"] * ("cost" in names and not scene.settings.by_hand)  # by a tab, and so not again beside it
        said += ["training", "unseen", "verdict"] * (self._on_slide and "canvas" in names and scene.compares)
        wanted = readouts(scene, self._on_slide)
        self._wanted = tuple(each for each in wanted if each not in said)
        return names, wanted

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _choices(self) -> list[Columns]:
        """On a slide the side column can widen, and all but the second tab can move above the large one."""
        width = self.width() - self.handleWidth()
        if not self._on_slide:
            return [Columns(width - self._side.width(), max(self._side.width(), self._side.minimumWidth()))]
        sides = [max(round(share * width), self._theme.px(190)) for share in _SIDE_SHARES]
        if not any(part.least_height(sides[0]) for part in self._parts if part not in (self.readouts, self.formulas)):
            sides.insert(0, self._theme.px(240 if self.formulas.least_height(sides[0]) else 150))  # that is enough
        return [Columns(width - side, side, above) for side in sides for above in range(len(self._parts))]

    def _arrange(self) -> None:
        choices = self._choices()
        wanted = [part for part in self._ranking if part.least_height(choices[0].right)]
        needs = [part.least_height(max(part.width(), choices[0].right)) for part in (self.large, *wanted)]
        state = wanted, needs, choices[0], self.height(), self._on_slide and self._scene.with_view(playhead=None)
        if state == self._arranged:
            return
        self._arranged = state
        best_side = self.beside.tab.best_width() if self.beside.tab else 0
        found = arrange(Room(choices, self.height(), self._left.spacing(), best_side), self.large, self._parts, wanted)
        self.left_out = [part for part in wanted if part not in (*found.left, *found.right)]
        above = self._parts[: found.columns.above]
        for layout, parts in ((self._left, above), (self._right, self._parts[len(above) :])):
            for index, part in enumerate(parts):
                if layout.indexOf(part) != index:
                    layout.insertWidget(index, part)
                show(part, part in wanted and part not in self.left_out)
        show(self._side, bool(found.right))
        if self._on_slide:
            self.setSizes([found.columns.left, found.columns.right])
        alone = self.readouts in found.right and self.beside not in found.right
        self.readouts.offer_room(found.spare if alone else 0)

    def needs(self) -> Requests:
        """Beyond the runs, for the snapshot that it was last shown."""
        needs = [request for place in (self.large, self.beside) if place.tab for request in place.tab.needs()]
        return needs + verdict_needs(self._scene)[: 2 if "verdict" in self._wanted else "unseen" in self._wanted]
