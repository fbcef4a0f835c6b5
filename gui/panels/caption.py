"""The words of the current scene, and the way to the next."""

from PySide6.QtWidgets import QFrame, QSizePolicy

from gui.commands import Commands
from gui.state.lab import Lab
from gui.state.moment import Moment
from gui.style.look import Look
from gui.widgets.inputs import action_button
from gui.widgets.layout import column, row, show
from gui.widgets.text import label
from gui.words.language import lesson_text


class CaptionBar(QFrame):
    def __init__(self, look: Look, lab: Lab, commands: Commands) -> None:
        super().__init__()
        self._lab = lab
        self._shown: object = None
        self.title, self.caption, self.prompt = (
            label(style="title"),
            label(wrap=True),
            label(style="prompt", wrap=True),
        )
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.place = label(style="hint")
        previous, following = (action_button(commands[name], look, style="chip") for name in ("previous", "next"))
        tools = ("reset_scene",) if lab.presenting else ("reset_scene", "edit_caption")
        buttons = [action_button(commands[name], look, style="chip") for name in tools]
        self._leave = action_button(commands["leave_lesson"], look, True, "link")
        head = row((self.title, 1), *buttons, self._leave, 8, previous, self.place, following, gap=2)
        self.setObjectName("caption")
        self.setLayout(column(head, self.caption, self.prompt, gap=1, margins=(14, 3, 8, 6)))
        self.hide()

    def show_moment(self, moment: Moment) -> None:
        scene, session = moment.scene, self._lab.session
        place = f"{session.document.index + 1} / {len(session.document.scenes)}"
        state = scene.title, scene.caption, scene.prompt, place, session.in_lesson
        if state == self._shown:
            return
        self._shown = state
        self.title.setText(lesson_text(scene.title))
        self.place.setText(place)
        for widget, text in ((self.caption, scene.caption), (self.prompt, scene.prompt)):
            widget.setText(" ".join(lesson_text(text).split())[:600].replace(" = ", "\u00a0=\u00a0"))
            show(widget, bool(text))
        show(self._leave, session.in_lesson and not self._lab.presenting)
        show(self, any(state[:3]) or len(session.document.scenes) > 1 or session.in_lesson)
