"""The column from which a student follows a scene: its words, its controls, its task, and the way on."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from gui.panels.study_controls import StudyControls, wanted_controls
from gui.panels.task import TaskPanel, set_style_property
from gui.state.challenge import judgement_of, wants_another
from gui.state.course import neighbouring_kind, next_scene, place_name, practised_kind
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import open_tabs
from gui.widgets.actions import Commands
from gui.widgets.caching import cache_last
from gui.widgets.inputs import action_button
from gui.widgets.layout import column, row, show
from gui.widgets.scrolling import ScrollingColumn
from gui.widgets.text import Paragraph, label
from gui.words.challenges import goal_sentence
from gui.words.language import lesson_text, tr
from gui.words.scenes import with_answer_marked
from model.scenes.scene import Scene


class StudyPanel(QFrame):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__()
        self._theme = theme
        self._lab = lab
        self.place = label(style="heading", wrap=True)
        self.title = Paragraph(theme, 18, bold=True)
        self.caption = Paragraph(theme, 14)
        self.prompt = Paragraph(theme, 14, bold=True)
        self.goal = Paragraph(theme, 13)
        self.controls = StudyControls(theme, lab)
        self.task = TaskPanel(theme, lab)
        self.answer = Paragraph(theme, 14)
        self.step = Paragraph(theme, 14)
        self._invitation = label(tr("TRY IT YOURSELF"), "heading")
        parts = self.title, self.caption, self.prompt, self.goal, self.task, self.step, self.answer, self._invitation
        self._column = column(self.place, *parts, self.controls, None, gap=8, margins=(16, 4, 5, 8))
        self._scroll = ScrollingColumn(self._column)
        self._scroll.setObjectName("settings")
        self._back, self._another, self._next = (
            action_button(commands[name], theme, True, "way") for name in ("previous", "another", "next")
        )
        way = row(self._back, None, self._another, self._next, margins=(12, 6, 14, 10))
        self.setObjectName("study")
        self.setLayout(column((self._scroll, 1), way, gap=0))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        session = self._lab.session
        document = session.document
        scene = snapshot.scene
        goal = scene.goal
        finished = self._finished(scene)
        answer = scene.answer if goal and goal.unlocked else with_answer_marked(scene, document).answer
        theme = self._theme
        self.place.setText(place_name(session))
        for paragraph, text, colour in (
            (self.title, scene.title, theme.foreground),
            (self.caption, "" if "text" in open_tabs(scene) else scene.caption, theme.foreground),
            (self.step, "" if scene.said == scene.caption else scene.said, theme.foreground),
            (self.prompt, scene.prompt, theme.accent),
            (self.goal, goal_sentence(scene), theme.muted),
            (self.answer, answer if scene.answered and finished else "", theme.good),
        ):
            paragraph.set_text(lesson_text(text), colour)
            show(paragraph, bool(text))
        self._show_controls(snapshot)
        show(self.task, goal is not None)
        if goal is not None:
            self.task.show_goal(goal)
        kind = practised_kind(session)
        show(self._another, bool(kind))
        waiting = goal is not None and not (finished if goal.unlocked else scene.step)
        unanswered = tr("Skip") if goal and (goal.repeatable or goal.kind) else tr("Show answer")
        self._next.setText(unanswered if waiting else tr("Go on") if scene.next_reveal else tr("Next"))
        again = wants_another(self._lab)
        has_next = bool(scene.next_reveal or next_scene(session) or (kind and neighbouring_kind(kind, 1)))
        set_style_property(self._another, "due", again)
        set_style_property(self._next, "due", has_next and not (waiting or again))
        words = self.step.text, self.answer.text, self.task.reply.text
        self._scroll_to_news(scene.step > 0, (document.identity, document.index), words)

    def _show_controls(self, snapshot: Snapshot) -> None:
        """Those that a goal unlocks come before Check. Any others are for exploring, after the answer."""
        goal = snapshot.scene.goal
        unlocked = bool(goal and goal.unlocked)
        self.controls.show_snapshot(snapshot)
        show(self._invitation, not unlocked and bool(wanted_controls(snapshot.scene)))
        if unlocked != (self._column.indexOf(self.controls) < self._column.indexOf(self.task)):
            self._column.removeWidget(self.controls)
            above = self.goal if unlocked else self._invitation
            self._column.insertWidget(self._column.indexOf(above) + 1, self.controls)

    def _finished(self, scene: Scene) -> bool:
        """Whether the answer may be told: while the student can try again, only once they have met the goal."""
        if scene.goal is None or not scene.goal.repeatable:
            return scene.next_reveal is None
        judgement = judgement_of(self._lab)
        return bool(judgement and judgement.met and self._lab.session.document.checked)

    @cache_last
    def _scroll_to_news(self, replied: bool, _scene: object, _words: object) -> None:
        """In a low window, scrolls to the top for a new scene, and to the bottom for its reply."""
        bar = self._scroll.verticalScrollBar()
        QTimer.singleShot(0, bar, lambda: bar.setValue(bar.maximum() if replied else 0))
