"""The words of the current scene, whether the picture still is that scene, and the way to the next."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from gui.state.course import lesson_index, practised_kind
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import open_tabs
from gui.widgets.actions import Commands
from gui.widgets.button_row import ButtonRow
from gui.widgets.inputs import action_button
from gui.widgets.layout import column, holding, row, show
from gui.widgets.prose import Prose
from gui.widgets.scrolling import ScrollingColumn
from gui.widgets.text import Paragraph, Text, label, tip
from gui.words.challenges import goal_sentence
from gui.words.language import lesson_text, tr
from gui.words.scenes import with_answer_marked

_SHARE = 0.25  # of the window's height. Longer words scroll, which leaves the picture its room.


class ScenePlace(QWidget):
    """Which scene this is, and whether the picture still is that scene."""

    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__()
        self._lab = lab
        buttons = commands.links("add_step", "keep_scene", "reset_scene")
        for button in buttons:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self._add_step, self._keep, _ = buttons
        self.changed = holding(row(label(tr("Changed"), "trouble"), 4, *buttons, 6, gap=2))
        self.number = action_button(commands["overview"], theme, True, "chip")
        self.number.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.setLayout(row(self.changed, self.number, gap=2))

    def show_place(self) -> None:
        """Shows the scene's number. A class need not be told that the lecturer has tried something."""
        document = self._lab.session.document
        attempting = self._lab.studying and bool(document.scene.goal and document.scene.goal.unlocked)
        show(self.changed, document.differs and not (self._lab.presenting or attempting))
        show(self._add_step, self._lab.has_tools and not self._lab.session.in_lesson)
        show(self._keep, self._lab.has_tools)
        show(self.number, len(document.scenes) > 1)
        place = f"{document.index + 1} / {len(document.scenes)}"
        if self._lab.session.in_lesson and not practised_kind(self._lab.session):
            place = tr("Lesson {number}: {place}").format(number=lesson_index(document) + 1, place=place)
        self.number.setText(place)


class _Title(Text):
    """One line with `$…$` maths. It never wraps, or the picture would move as buttons appear beside it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if "$" not in self.text:
            super().paintEvent(event)
            return
        prose = Prose(self.text, self._font, self.width())  # its lines last only as long as it does
        line = prose.lines[0]
        with QPainter(self) as painter:
            line.draw(painter, 0, (self.height() - line.height) / 2, self._colour.name())


class CaptionBar(QFrame):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__()
        self._lab = lab
        self._shown: object = None
        self.title = _Title(theme, 14, muted=False, bold=True)
        self.title.setFixedHeight(26)  # room for a fraction
        self._colours = theme.foreground, theme.accent, theme.good
        self.caption, self.prompt, self.answer = self._paragraphs = [Paragraph(theme, 13) for _ in self._colours]
        self._scroll = ScrollingColumn(column(*self._paragraphs, gap=0))
        for widget in (self._scroll.content, self._scroll.viewport()):
            widget.setAutoFillBackground(False)

        previous, edit = (action_button(commands[name], theme, style="chip") for name in ("previous", "edit_caption"))
        self._next = following = action_button(commands["next"], theme, True, "link")
        self.place = ScenePlace(theme, lab, commands)
        self._leave = action_button(commands["leave_lesson"], theme, True, "link")
        self._student_view = action_button(commands["student_view"], theme, True, "link")
        buttons = previous, following, edit, self._student_view, self._leave
        head = ButtonRow()
        head.setLayout(row((self.title, 1), self.place, *buttons, gap=2))
        head.groups = [[self._student_view], [self._leave, following]]
        self.title.setMinimumWidth(80)
        self.setObjectName("caption")
        self.setLayout(column(head, self._scroll, gap=1, margins=(14, 3, 8, 6)))
        self.hide()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        scene = snapshot.scene
        session = self._lab.session
        document = session.document
        self.place.show_place()
        show(self._student_view, self._lab.can_study)
        self._next.setText(tr("Reveal") if scene.next_reveal else tr("Next"))
        caption = "" if "text" in open_tabs(scene) else scene.said
        asked = f"{lesson_text(scene.prompt)} {goal_sentence(scene)}".strip()
        texts = caption, asked, with_answer_marked(scene, document).answer * scene.answered
        if (state := (scene.title, texts, document.prepared, session.in_lesson)) == self._shown:
            return
        self._shown = state
        self.title.set_text(lesson_text(scene.title))
        self.title.setToolTip(tip(self.title.text))
        for paragraph, text, colour in zip(self._paragraphs, texts, self._colours, strict=True):
            paragraph.set_text(lesson_text(text), colour)
        show(self._leave, session.in_lesson)
        show(self, document.prepared or session.in_lesson)
        self._fit_words()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_words()

    def _fit_words(self) -> None:
        needed = sum(paragraph.least_height(self._scroll.content_width) for paragraph in self._paragraphs)
        self._scroll.setFixedHeight(min(needed, round(_SHARE * self.window().height())))
