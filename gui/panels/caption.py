"""The words of the current scene, whether the picture still is that scene, and the way to the next."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea

from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.widgets.actions import Commands
from gui.widgets.inputs import action_button
from gui.widgets.layout import column, holding, row, show
from gui.widgets.text import Text, label, tip
from gui.words.language import lesson_text, tr

_SHARE = 0.25  # of the window's height. Longer words scroll, which leaves the picture its room.


class CaptionBar(QFrame):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__()
        self._lab = lab
        self._shown: object = None
        self.title = Text(theme, 13 if theme.scale == 1 else 12, muted=False, bold=True)
        self.caption, self.prompt = label(wrap=True), label(style="prompt", wrap=True)
        self._words = column(self.caption, self.prompt, gap=1)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setWidget(words := holding(self._words))
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for widget in (words, self._scroll.viewport()):
            widget.setAutoFillBackground(False)

        previous, following, edit = (
            action_button(commands[name], theme, style="chip") for name in ("previous", "next", "edit_caption")
        )
        keep, reset = (action_button(commands[name], theme, True, "link") for name in ("keep_scene", "reset_scene"))
        for button in (keep, reset):
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.changed = holding(row(label(tr("Changed"), "trouble"), 4, keep, reset, 6, gap=2))
        self.place = label(style="hint")
        self._leave = action_button(commands["leave_lesson"], theme, True, "link")
        head = row((self.title, 1), self.changed, edit, self._leave, previous, self.place, following, gap=2)
        self.setObjectName("caption")
        self.setLayout(column(head, self._scroll, gap=1, margins=(14, 3, 8, 6)))
        show(edit, not lab.presenting)
        self.hide()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        scene, session = snapshot.scene, self._lab.session
        document = session.document
        show(self.changed, document.differs)
        place = f"{document.index + 1} / {len(document.scenes)}"
        if (state := (scene.words, place, session.in_lesson)) == self._shown:
            return
        self._shown = state
        self.title.set_text(lesson_text(scene.title))
        self.title.setToolTip(tip(self.title.text))
        self.place.setText(place)
        for widget, text in ((self.caption, scene.caption), (self.prompt, scene.prompt)):
            widget.setText(" ".join(lesson_text(text).split()).replace(" = ", "\u00a0=\u00a0"))
            show(widget, bool(text))
        show(self._leave, session.in_lesson and not self._lab.presenting)
        show(self, document.prepared or session.in_lesson)
        self._fit_words()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_words()

    def _fit_words(self) -> None:
        needed = max(self._words.heightForWidth(self._scroll.width()), 0)
        self._scroll.setFixedHeight(min(needed, round(_SHARE * self.window().height())))
