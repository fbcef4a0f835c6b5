"""Gets the next scene ready while the lecturer talks, so that the clicker finds nothing left to build or typeset."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from gui.panels.stage import Stage
from gui.state.course import course, next_scene
from gui.state.lab import Lab
from gui.tabs.tab import all_tabs, open_tabs
from gui.widgets.formula import prepare
from gui.widgets.prose import maths_problem
from gui.words.language import lesson_text

_QUIET = 100  # ms in which nothing has been redrawn
_PAUSE = 1  # ms between two steps, in which input is handled


class Lookahead(QObject):
    """Prepares the next scene in small steps, and takes none while something plays or is dragged."""

    def __init__(self, lab: Lab, stage: Stage) -> None:
        super().__init__(stage)
        self._lab = lab
        self._stage = stage
        self._place: object = None
        self._steps: Iterator[object] | None = None
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._step)
        lab.refreshed.connect(self._wait)

    def _wait(self) -> None:
        document = self._lab.session.document
        if (place := (document.identity, document.index, len(document.scenes))) != self._place:
            self._place = place
            self._steps = self._prepare() if document.prepared else None
        if self._steps is not None:
            self.timer.start(_QUIET)

    def _step(self) -> None:
        if QGuiApplication.mouseButtons() or self._lab.timeline.position is not None:
            self.timer.start(_QUIET)
        elif self._steps is None or next(self._steps, None) is None:
            self._steps = None
        else:
            self.timer.start(_PAUSE)

    def _prepare(self) -> Iterator[object]:
        """Yields each thing as it is made. All of them are kept where they will be looked for."""
        if self._lab.session.in_lesson:
            yield from course()
        if (scene := next_scene(self._lab.session)) is None:
            return
        yield from map(prepare, scene.formulas)
        yield from (maths_problem(lesson_text(text)) for text in scene.words if "$" in text)  # which typesets it
        for name in filter(None, open_tabs(scene)):
            if all_tabs()[name].applies(self._lab.snapshot.scene):  # it is built on the snapshot of the moment
                yield self._stage.tab(name)
            yield from map(prepare, all_tabs()[name].formulas(scene))
