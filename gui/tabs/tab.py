"""What every tab has. The tab that a scene calls `name` is the `TAB` of the module `gui.tabs.name`."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from typing import get_args

from PySide6.QtWidgets import QWidget

from gui.plots.marks import MarkLayer
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.widgets.actions import Command, Commands
from gui.words.language import tr
from gui.words.names import class_name
from gui.words.shortening import Phrase, around, brief, forms_of
from gui.work.requests import Requests
from model.scenes.scene import Scene
from model.scenes.view import Part, Readout, TabName


class TabPicture(QWidget):
    """All that an export shows of a tab. It is built when first opened, and shown snapshots only while on top."""

    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__()
        self.theme = theme
        self.snapshot = snapshot
        self.readouts: tuple[Readout, ...] = get_args(Readout)  # those that the stage shows
        self.mark_layer = MarkLayer(theme, self)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        raise NotImplementedError

    def least_sizes(self) -> list[tuple[float, float]]:
        """Each is a width and a height, before the theme's scale, at which it can just be read on a slide.

        They should follow the scene and not the answers, so that the slide holds still.
        """
        return [(220, 170)]

    def least_height(self, width: int) -> float:
        px = self.theme.px
        return min((px(height) for least, height in self.least_sizes() if width >= px(least)), default=math.inf)

    def best_width(self) -> float:
        """The width in pixels that it would like beside the large tab."""
        return 0

    def rows_left_out(self) -> int:
        """Counts the rows of its lists that have no room at its present size."""
        return 0

    def needs(self) -> Requests:
        """What it needs computed, beyond the runs, for the snapshot that it was last shown."""
        return []


@dataclass(frozen=True)
class Tab:
    words: Callable[[], tuple[str, str]]  # its name and its tooltip, in the current language
    picture: Callable[[Theme, Snapshot], TabPicture]
    with_controls: Callable[[Theme, Lab, Commands], TabPicture] | None = None  # the picture, for the window
    applies: Callable[[Scene], object] = lambda scene: True
    gives_away: Part | None = "model"  # the tab is covered while this is hidden
    commands: Callable[[Lab], dict[str, Command]] = lambda lab: {}  # its own switches, for its buttons and the menu
    formulas: Callable[[Scene], Iterable[str]] = lambda scene: ()  # what it will typeset, to be prepared beforehand
    scored: bool = True  # the usual scores stand beside it. They are of our run
    marks_batch: bool = False  # the canvas rings the points of the current update
    picks_case: bool = False  # the canvas marks the case, chosen or typical, and a click on it chooses one


@cache
def all_tabs() -> dict[TabName, Tab]:
    return {name: import_module(f"gui.tabs.{name}").TAB for name in get_args(TabName)}


def tabs_for(scene: Scene) -> list[TabName]:
    return [name for name, tab in all_tabs().items() if tab.applies(scene)]


def open_tabs(scene: Scene, on_slide: bool = False) -> tuple[TabName, TabName | None]:
    """The large one and the one beside it. One that does not apply gives way to the canvas or the cost curve."""
    large = scene.view.large
    beside = scene.view.beside
    tabs = all_tabs()
    large = large if tabs[large].applies(scene) else "canvas"
    if beside is not None and (beside == large or not tabs[beside].applies(scene)):
        beside = "cost" if large == "canvas" else "canvas"
    # A slide has the words beside its picture anyway, and runs side by side need its whole width.
    if on_slide and (beside == "text" or (large == "canvas" and scene.compares)):
        beside = None
    return large, beside


def readouts(scene: Scene, on_slide: bool = False) -> tuple[Readout, ...]:
    """The numbers that a scene shows: those that its author ticked, or else the usual ones, or on a slide fewer."""
    if scene.view.readouts is not None:
        return scene.view.readouts
    if scene.view.large == "text":
        return ()
    if on_slide:
        needed: dict[Readout, bool] = {
            "cost": scene.settings.by_hand,
            "training": scene.reveals("unseen"),
            "unseen": scene.reveals("unseen"),
            "best": scene.reveals("optimum"),
            "verdict": scene.reveals("verdict"),
        }
        return tuple(name for name, shown in needed.items() if shown)
    if not all(all_tabs()[name].scored for name in open_tabs(scene) if name):
        return "equation", "status"
    if scene.settings.by_hand:
        return "cost", "training", "best", "equation", "status"
    return "cost", "training", "unseen", "verdict", "equation", "status"


def switch(
    lab: Lab, name: str, text: str, tip: str, key: str = "", enabled: Callable[[], bool] | None = None
) -> Command:
    """Turns the field `name` of the view on and off."""

    def on() -> bool:
        return bool(getattr(lab.scene.view, name))

    keys = (key,) if key else ()
    return Command(text, tip, lambda: lab.set_view(**{name: not on()}), keys, checked=on, enabled=enabled)


def option(lab: Lab, text: str, tip: str, tab: TabName, **chosen: object) -> Command:
    """Opens a tab with these fields of the view."""
    return Command(
        text,
        tip,
        partial(lab.show_tab, tab, **chosen),
        checked=lambda: all(getattr(lab.scene.view, name) == value for name, value in chosen.items()),
        enabled=lambda: bool(all_tabs()[tab].applies(lab.scene)),
    )


def classifier_prefix(snapshot: Snapshot) -> str:
    fit = snapshot.fit
    if fit is None or len(fit.theta) == 1:
        return ""
    name = class_name(snapshot.points, fit.classes[snapshot.one_classifier])
    return (tr("Softmax: {name}. ") if fit.softmax else tr("{name} vs rest. ")).format(name=brief(name))


def of_classifier(snapshot: Snapshot, text: str) -> Phrase:
    """Names the classifier before the text, or in place of it where there is no room for both."""
    prefix = classifier_prefix(snapshot)
    return Phrase(*around(text, lambda form: prefix + form).forms, prefix or forms_of(text)[-1])
