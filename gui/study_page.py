"""The arrangement for a student who follows a lesson or practises: the task at the left, and the picture large."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from gui.pages import Page
from gui.panels.caption import ScenePlace
from gui.panels.stage import Stage
from gui.panels.study import StudyPanel
from gui.state.course import practised_kind
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import readouts
from gui.widgets.actions import Commands
from gui.widgets.button_row import ButtonRow
from gui.widgets.inputs import action_button
from gui.widgets.layout import column, row, show
from gui.words.language import tr
from gui.work.requests import JUDGEMENT, RUN, Requests
from model.scenes.scene import MAX_MARKS
from model.scenes.view import Mark
from model.training.run import Status


class StudyPage(Page):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab, commands)
        self.panel = StudyPanel(theme, lab, commands)
        self.place = ScenePlace(theme, lab, commands)
        self.set_stage(Stage(theme, lab.snapshot, self._make_tab, on_slide=True))
        self.stage.captioned = False
        self.status.pointer.hide()  # it reads out h, which may be the answer
        names = "lessons", "practice", "basics", "editor", "present", "leave_lesson"
        buttons = [action_button(commands[name], theme, True) for name in names]
        self._leave = buttons[-1]
        toolbar = ButtonRow()
        toolbar.groups = [buttons[2:5], buttons[:2]]
        toolbar.setObjectName("toolbar")
        toolbar.setLayout(row(*buttons[:3], None, self.place, 8, *buttons[3:], gap=1, margins=(8, 2, 8, 4)))
        picture = column((self.stage, 1), self.timeline, self.status, self.notice, gap=2, margins=(4, 8, 10, 4))
        self.setLayout(column(toolbar, (row(self.panel, (picture, 1), gap=0), 1), gap=0))

    def needs(self) -> Requests:
        submission = self._lab.session.document.submission
        return super().needs() + ([JUDGEMENT.about(submission)] if submission else [])

    def show_snapshot(self, snapshot: Snapshot) -> None:
        scene = snapshot.scene
        self.panel.show_snapshot(snapshot)
        self.place.show_place()
        show(self._leave, self._lab.session.in_lesson)
        self._leave.setText(tr("Leave practice") if practised_kind(self._lab.session) else tr("Leave lesson"))
        # Playing the run to its end would tell the answer.
        asking = scene.goal is not None and not scene.step and not snapshot.shows("outcome")
        show(self.timeline, "timeline" in readouts(scene, True) and not asking)
        super().show_snapshot(snapshot)
        diverged = snapshot.run is not None and snapshot.run.status is Status.DIVERGED and not scene.goal
        told = "status" in (scene.view.readouts or ()) and not scene.view.hidden
        show(self.status, self.notice.isHidden() and (diverged or told or snapshot.answer(RUN).problem is not None))

    def show_frame(self, snapshot: Snapshot) -> None:
        """Marks the points that the student has added."""
        document = self._lab.session.document
        scene = snapshot.scene
        if scene.goal and "points" in scene.goal.unlocked and document.within_goal:
            added = range(len(scene.points))[len(scene.points) - len(document.attempt_on_screen.added) :]
            marks = (*scene.view.marks, *(Mark(row=row) for row in added[-MAX_MARKS:]))
            snapshot = replace(snapshot, scene=scene.with_view(marks=marks))
        super().show_frame(snapshot)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.panel.task.check()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.panel.setFixedWidth(min(max(round(0.27 * self.width()), 290), 420))
