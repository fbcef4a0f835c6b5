"""The hub. Widgets call its methods, and it hands them the snapshot to draw.

edit → new scene → requests to the workers → answers → Snapshot → `refreshed`
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Literal

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gui.state.notices import Notice, Notices, Passing
from gui.state.results import Results
from gui.state.session import Session
from gui.state.sketch import Sketch
from gui.state.slow_map import SlowMap
from gui.state.timeline import Timeline
from gui.words.language import tr
from gui.words.problems import sentence
from gui.work.requests import RUN, SCORE, SWEEP, Requests, canvas_needs, verdict_needs
from gui.work.worker import Workers
from model.data.points import MANY_POINTS, Points
from model.data.samples import default_draw, draw_points
from model.experiment import Experiment
from model.problem import Problem
from model.scenes.document import Document
from model.scenes.recording import with_points_edited
from model.scenes.scene import Scene
from model.scenes.view import TabName

Tool = Literal["place", "spray", "erase"]
_WAIT_FOR_FIT = 14  # ms: an edit and its fit are painted together if the fit comes within a frame


class Lab(QObject):
    changed = Signal()  # the document did
    frame_changed = Signal()  # `snapshot` is new, but only its playhead has moved
    refreshed = Signal()  # `snapshot` is new

    def __init__(self, session: Session, workers: Workers) -> None:
        super().__init__()
        self.session = session
        self.workers = workers
        self.results = Results(workers)
        self.notices = Notices()
        self.timeline = Timeline(session, self.results)
        self.slow_map = SlowMap(self.results, workers.background, self.update)
        self.tool: Tool = "place"
        self.presenting = False
        self.sketch = Sketch()
        self.in_editor = False  # even with a lesson or a challenge, which is otherwise shown as to a student
        self.may_draw = False  # outside the editor, where a stray click must add nothing
        self.more = False  # the rarer settings are unfolded
        self.all_controls = False  # even in a scene that shows only some
        self._label = 0
        self._pointed: int | None = None
        self._tab_requests: Requests = []
        self._form_requests: Requests = []
        self._data_set: object = None
        self._refresh_timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._refresh_timer.timeout.connect(self.refresh)
        self.results.arrived.connect(self._take_answer)
        self.timeline.ticked.connect(self._next_frame)
        self.timeline.transition.moved.connect(self._follow_transition)
        for part in (self.timeline, self.notices):
            part.changed.connect(self.refresh_soon)
        for worker in workers.all:
            worker.hung.connect(self._report_hang)
        self.snapshot = self.timeline.snapshot()
        self.update()

    @property
    def scene(self) -> Scene:
        return self.session.scene

    @property
    def label(self) -> int:
        """The class that a click places."""
        return max(min(self._label, len(self.scene.points.classes) - 1), 0)

    @property
    def can_study(self) -> bool:
        return self.session.in_lesson or any(scene.goal for scene in self.session.document.scenes)

    @property
    def studying(self) -> bool:
        return not (self.presenting or self.in_editor) and self.can_study

    @property
    def has_tools(self) -> bool:
        """Whether the tabs show their switches and advice, as they do only in the editor."""
        return not (self.presenting or self.studying)

    @property
    def drawing(self) -> bool:
        """Whether a click adds a point."""
        goal = self.scene.goal
        return self.has_tools or self.may_draw or (self.studying and goal is not None and "points" in goal.unlocked)

    @property
    def revealing(self) -> bool:
        """A slide's answer speaks of how the run ends, so it waits while that run plays."""
        return self.presenting and self.timeline.position is not None and self.scene.reveals("outcome")

    @property
    def refresh_due(self) -> bool:
        return self._refresh_timer.isActive()

    @property
    def settled(self) -> bool:
        return not (
            self.refresh_due or self.timeline.transition.running or any(worker.busy for worker in self.workers.all)
        )

    # Edits

    @contextmanager
    def editing(self) -> Iterator[Session]:
        """A change to the session. Playback stops, and a Problem becomes a notice and changes nothing."""
        self.session.bound_by_goals = self.studying
        try:
            yield self.session
        except Problem as problem:
            self.notices.show_problem(problem)
        else:
            self.timeline.stop()
            self.notices.move_on()
            self._pointed = None
            self.update()

    def change_document(self, change: Callable[[Document], Document], gesture: object = None) -> None:
        with self.editing() as session:
            session.edit(change(session.document), gesture)

    def change_scene(self, change: Callable[[Scene], Scene], gesture: object = None) -> None:
        self.change_document(lambda document: document.with_scene(change(document.scene)), gesture)

    def change_experiment(
        self, change: Callable[[Experiment], Experiment], gesture: object = None, playhead: int | None = None
    ) -> None:
        self.change_scene(lambda scene: scene.with_experiment(change(scene.experiment), playhead), gesture)

    def change_points(self, change: Callable[[Points], Points], gesture: object = None) -> None:
        self.change_scene(lambda scene: with_points_edited(scene, change(scene.points)), gesture)

    def set(self, gesture: object = None, **settings: Any) -> None:
        """Another optimizer plays its run, and so does one that takes over from the user."""
        before = self.scene.settings
        self.change_experiment(lambda experiment: experiment.with_settings(**settings), gesture)
        now = self.scene.settings
        if now.lam and now.scaling != before.scaling:
            text = tr("Scaling changes the size of the weights, so the same λ now gives another fit.")
            self.notices.show(Notice(text))
        if (now.optimizer != before.optimizer or before.by_hand > now.by_hand) and self.scene.view.shows("outcome"):
            self.timeline.replay()

    def choose_optimizer(self, name: str) -> None:
        """Another optimizer's α would rarely suit this one, so it starts from its own. A typed limit stays."""
        if name != self.scene.settings.optimizer:
            self.set(optimizer=name, alpha=None)

    def load(self, points: Points, gesture: object = None) -> None:
        self.perform(lambda session: session.load(points, gesture))

    def load_sample(self, name: str) -> None:
        self.load(draw_points(default_draw(name, self.scene.settings.seed)))

    def perform(self, action: Callable[[Session], None]) -> None:
        with self.editing() as session:
            action(session)

    def offer_undo(self, text: str) -> None:
        """Says what the last edit did, unless it was refused."""
        if Passing.PROBLEM not in self.notices.open:
            self.notices.show(Notice(text, ((tr("Undo"), partial(self.perform, Session.undo)),)))

    def go_to(self, index: int, revealed: bool = False) -> None:
        """A scene begins with its question, unless it is reached backwards."""
        with self.editing() as session:
            session.go_to(index)
            session.look(Scene.revealed if revealed else Scene.unrevealed)

    # The view

    def look(self, change: Callable[[Scene], Scene]) -> None:
        """An outcome that is revealed is played, and one that is hidden again goes back to its start."""
        waiting = not self.scene.view.shows("outcome")
        position = self.snapshot.position
        hid = "outcome" in self.scene.view.hidden
        self.session.look(change)
        view = self.scene.view
        if hid and view.shows("outcome"):
            self.session.set_view(playhead=None)
            self.timeline.play_from(position)
        elif not waiting and not view.shows("outcome"):
            self.timeline.stop()
        self.update()

    def step_to(self, scene: Scene) -> None:
        """Goes to another step of the scene, and plays the numbers that change."""
        if (scene.settings, scene.view.playhead) != (self.scene.settings, self.scene.view.playhead):
            self.timeline.stop()
        self.timeline.transition.start(self.snapshot, scene)
        self.look(lambda _: scene)

    def set_view(self, **changes: Any) -> None:
        self.look(lambda scene: scene.with_view(**changes))

    def show_tab(self, tab: TabName, **changes: Any) -> None:
        self.look(lambda scene: scene.with_tab(tab).with_view(**changes))

    def choose_class(self, label: int) -> None:
        if label < len(self.scene.points.classes):
            self._label = label
            self.choose_tool("spray" if self.tool == "spray" else "place")

    def choose_tool(self, tool: Tool) -> None:
        self.tool = tool
        self.refresh_soon()

    def present(self, presenting: bool) -> None:
        self.presenting = presenting
        self.may_draw = False
        self.sketch.sheets.clear()
        self.sketch.pen_in_hand = False
        self.notices.move_on()
        self.update()

    def open_editor(self, opened: bool) -> None:
        self.in_editor = opened
        self.tool = "place"
        self.update()

    def toggle(self, switch: Literal["may_draw", "more", "all_controls"]) -> None:
        setattr(self, switch, not getattr(self, switch))
        self.refresh_soon()

    def point_at(self, index: int | None) -> None:
        if index != self._pointed:
            self._pointed = index
            self.refresh_soon()

    def ask_for_tab(self, requests: Requests) -> None:
        """What the open tabs need, in place of what they or others needed before."""
        if requests != self._tab_requests:
            self._tab_requests = requests
            answered = len(self.results.answers)
            self._ask()
            if len(self.results.answers) < answered:
                self.refresh_soon()

    def ask_for_form(self, requests: Requests) -> None:
        """What an open form needs. It asks for nothing when it closes."""
        self._form_requests = requests
        self._ask()

    def report(self, problem: Problem) -> None:
        """For an unexpected error. If drawing is what raises it, saying it twice would never end."""
        if (shown := self.notices.open.get(Passing.PROBLEM)) is None or shown.text != sentence(problem):
            self.timeline.stop()
            self.notices.show_problem(problem)

    def _report_hang(self) -> None:
        self.notices.show(Notice(tr("A background task stopped answering, so it was started again."), urgent=True))

    def close(self) -> None:
        self.timeline.stop()
        self._refresh_timer.stop()
        self.workers.stop()

    # From the scene to the screen

    def update(self) -> None:
        self.sketch.place = self.session.document.identity, self.session.document.index
        goal = self.scene.goal
        if goal and goal.repeatable and self.scene.step and self.studying and not self.session.document.checked:
            self.session.look(Scene.unrevealed)  # a student commits, and only then sees
        self._ask()
        self.changed.emit()
        self.refresh_soon()

    def _ask(self) -> None:
        """For whatever the scene now needs."""
        scene = self.timeline.transition.scene(self.scene)
        if (data_set := _data_set(scene.points)) != self._data_set:
            self._data_set = data_set
            self._tab_requests = []
            self.results.ask([])  # answers about other data must not be drawn, even for a frame
        let_finish = len(scene.points) <= MANY_POINTS
        self.results.send(RUN.about(scene.experiment), let_finish)  # the worker trains while the rest is worked out
        # The tab comes first, so that the scene's newer request wins where both ask.
        validating = self.slow_map.allows(scene)
        needs = *self._tab_requests, *self._form_requests, *verdict_needs(scene), *canvas_needs(scene, validating)
        wanted = {each.topic: each for each in needs if validating or each.topic not in (SCORE, SWEEP)}
        self.results.ask(sorted(wanted.values(), key=lambda each: not each.topic.live), let_finish)

    def refresh_soon(self) -> None:
        if not self._refresh_timer.isActive():
            self._refresh_timer.start(_WAIT_FOR_FIT if self.results.awaiting_runs else 0)

    def refresh(self) -> None:
        self._refresh_timer.stop()
        snapshot = self.timeline.snapshot(self._pointed, self.slow_map.requested)
        self.snapshot = self.timeline.transition.snapshot(snapshot)
        self.refreshed.emit()

    def _follow_transition(self) -> None:
        self._ask()
        self.refresh_soon()

    def _next_frame(self) -> None:
        if self.refresh_due:
            self.refresh()
        else:
            self.snapshot = self.timeline.snapshot(self._pointed, self.slow_map.requested)
            self.frame_changed.emit()

    def _take_answer(self) -> None:
        if self.results.awaiting_runs:
            self.refresh_soon()
        else:
            self._refresh_timer.start(0)


def _data_set(points: Points) -> object:
    """What stays the same while one data set is edited or redrawn."""
    return points.task, len(points.classes), points.inputs, getattr(points.origin, "name", None)
