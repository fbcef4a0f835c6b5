"""A scene as the class sees it: a large title, the question, and the stage."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from gui.panels.stage import Stage
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import TabPicture
from gui.widgets.layout import column, row
from gui.widgets.text import Paragraph
from gui.words.challenges import goal_sentence, lettered_choices
from gui.words.language import lesson_text
from gui.words.shortening import brief
from model.scenes.scene import Scene
from model.scenes.view import TabName

_LONGEST = 600  # characters in a question or an answer. More would leave the stage no room
_UNBROKEN = 40  # characters in a choice that is kept on one line
_GAP = "\u00a0\u00a0\u00a0 "  # between choices. A line can break only after it


class Slide(QWidget):
    def __init__(self, theme: Theme, snapshot: Snapshot, make: Callable[[TabName], TabPicture]) -> None:
        super().__init__()
        self._theme = theme
        px = theme.px
        self.stage = Stage(theme, snapshot, make, on_slide=True)
        self.title = Paragraph(theme, 22, 32, bold=True)
        self.question = Paragraph(theme, 14, 36)
        self.head = row((self.title, 1), gap=px(4))
        words = column(self.head, self.question, gap=px(2), margins=(px(8), 0, 0, 0))
        self.body = column(words, (self.stage, 1), gap=px(2), margins=(px(8), px(6), px(12), px(3)))
        self.setLayout(self.body)

    def show_words(self, scene: Scene) -> None:
        """Shows the title and the question. The answer takes the question's place."""
        theme = self._theme
        question, answer = (brief(lesson_text(text), _LONGEST) for text in (scene.prompt, scene.answer))
        choices = (_unbroken(brief(choice, _LONGEST // 3)) for choice in lettered_choices(scene.goal))
        question = _GAP.join(filter(None, (question, goal_sentence(scene), *choices)))
        self.title.set_text(brief(lesson_text(scene.title), _LONGEST // 3), theme.foreground)
        self.question.set_text(
            *((answer, theme.good, question) if scene.answered else (question, theme.accent, answer))
        )


def _unbroken(choice: str) -> str:
    return choice.replace(" ", "\u00a0") if len(choice) <= _UNBROKEN else choice
