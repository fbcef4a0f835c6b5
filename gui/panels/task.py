"""Where a student answers a scene's question, and is told how it went."""

import re
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QLineEdit, QRadioButton, QWidget

from gui.state.challenge import hand_in, judgement_of, show_solution, unaided, wants_another
from gui.state.lab import Lab
from gui.style.theme import Theme
from gui.widgets.caching import cache_last
from gui.widgets.inputs import described, push_button
from gui.widgets.layout import clear, column, holding, row, show
from gui.widgets.text import Paragraph, label
from gui.words.challenges import reply_sentence
from gui.words.language import lesson_text, tr
from gui.words.numbers import number, typed_number
from model.challenges.goal import Attempt, Goal
from model.problem import Problem


class _Option(QFrame):
    """A radio button whose words wrap, and can be clicked too."""

    def __init__(self, theme: Theme, text: str) -> None:
        super().__init__()
        words = Paragraph(theme, 13)
        words.set_text(text, theme.foreground)
        self.button = described(QRadioButton(), text, tr("Choose this answer, and then press Check."))
        self.mark = label()
        self.mark.setFixedWidth(14)
        self.setObjectName("option")
        self.setLayout(row(self.button, (words, 1), self.mark, margins=(8, 6, 8, 6)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.button.click()


def set_style_property(widget: QWidget, name: str, value: object) -> None:
    """Sets a property that the style sheet selects on. Qt does not notice such a change by itself."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)


def _typed_guess(text: str, goal: Goal) -> float:
    """Also reads 1/4 and 4:1, and 0.57 where a percentage such as 57 is asked for."""
    top, *below = (typed_number(part, "guess") for part in re.split("[/:：]", text.rstrip("%％ "), maxsplit=1))
    value = top / below[0] if below else top
    is_share = goal.unit == "%" and 0 < value < 1 <= (goal.conditions[0].low or 0) and not re.search("[%％]", text)
    return round(100 * value, 10) if is_share else value


class TaskPanel(QWidget):
    def __init__(self, theme: Theme, lab: Lab) -> None:
        super().__init__()
        self._theme = theme
        self._lab = lab
        self._hinted = False
        self.options: list[_Option] = []
        self._group = QButtonGroup(self)
        self._group.buttonClicked.connect(lab.refresh_soon)
        self._choices = column(gap=5)
        self.guess = described(QLineEdit(), tr("Your answer"), tr("Type a number, and press Enter."))
        self.guess.setFixedWidth(90)
        self.guess.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.guess.textEdited.connect(lab.refresh_soon)
        self.guess.returnPressed.connect(self.check)
        self._unit = label(wrap=True)
        self._guessing = holding(row(label(tr("Your answer")), self.guess, (self._unit, 1)))
        self._check = push_button(tr("Check"), tr("Hand in your answer, and see how it went. (Enter)"), self.check)
        self._check.setDefault(True)
        self._ask_hint = push_button(tr("Hint"), tr("Get a nudge in the right direction."), self._show_hint)
        self._show_me = push_button(tr("Show me"), tr("See one way to do it."), partial(show_solution, lab))
        self._buttons = holding(row(self._check, self._ask_hint, self._show_me, None))
        self.hint = Paragraph(theme, 13)
        self.heading = label(style="title")
        self.reply = Paragraph(theme, 13)
        self.more = Paragraph(theme, 13)
        self._box = QFrame()
        self._box.setObjectName("reply")
        self._box.setLayout(column(self.heading, self.reply, self.more, gap=5, margins=(10, 8, 10, 8)))
        self.trouble = label(tr("Type a number, such as 0.25 or 1/4."), "trouble", wrap=True)
        self.guess.textEdited.connect(self.trouble.hide)
        self.setLayout(column(self._choices, self._guessing, self.trouble, self._buttons, self.hint, self._box, gap=8))

    @property
    def _asking(self) -> bool:
        return not (self._lab.session.document.checked or self._lab.scene.step)

    def check(self) -> None:
        lab = self._lab
        goal = lab.scene.goal
        if goal is None or not (self._asking and self._has_answer(goal)):
            return
        try:
            guess = _typed_guess(self.guess.text(), goal) if goal.guessed else None
        except (Problem, ZeroDivisionError):
            self.trouble.show()
            return
        choice = self._group.checkedId() if goal.choices else None
        attempt = lab.session.document.attempt_on_screen if goal.unlocked else Attempt(choice, guess)
        self.window().setFocus()
        hand_in(lab, attempt)

    def _show_hint(self) -> None:
        self._hinted = True
        if self.guess.isVisible():  # the button is about to go, and would take the focus with it
            self.guess.setFocus()
        self._lab.refresh_soon()

    @cache_last
    def _build(self, goal: Goal, _scene: int) -> None:
        self._hinted = False
        self.guess.clear()
        self.trouble.hide()
        self._unit.setText(lesson_text(goal.unit))
        self.hint.set_text(lesson_text(goal.hint), self._theme.muted)
        for option in self.options:
            self._group.removeButton(option.button)
        clear(self._choices)
        self.options = [_Option(self._theme, lesson_text(choice.text)) for choice in goal.choices]
        for index, option in enumerate(self.options):
            self._group.addButton(option.button, index)
            self._choices.addWidget(option)
        show(self._guessing, goal.guessed)
        if goal.guessed and self._asking:
            self.guess.setEnabled(True)
            self.guess.setFocus()

    def show_goal(self, goal: Goal) -> None:
        document = self._lab.session.document
        scene = document.scene
        self._build(goal, document.index)
        checked = document.checked
        asking = self._asking
        last = scene.attempts[-1] if checked else Attempt()
        for index, option in enumerate(self.options):
            right = not asking and goal.choices[index].right
            option.button.setEnabled(asking)
            option.mark.setText("✓" if right else "✗" * (index == last.choice))
            set_style_property(option, "outcome", "met" if right else "missed" * (index == last.choice))
        self.guess.setEnabled(asking)
        if last.guess is not None:
            self.guess.setText(number(last.guess, 6))
        self._show_reply(goal, checked)
        judgement = judgement_of(self._lab)
        trying = asking or (goal.repeatable and not (checked and judgement and judgement.met))
        self._check.setEnabled(asking and self._has_answer(goal))
        show(self._buttons, trying)
        show(self._ask_hint, bool(goal.hint) and not self._hinted)
        show(self._show_me, goal.solution is not None and bool(goal.unlocked) and (self._hinted or not goal.hint))
        show(self.hint, self._hinted and trying)

    def _has_answer(self, goal: Goal) -> bool:
        if goal.choices:
            return self._group.checkedId() >= 0
        if "case" in goal.unlocked:
            return self._lab.scene.view.case is not None
        return bool(self.guess.text().strip()) or not goal.guessed

    def _show_reply(self, goal: Goal, checked: bool) -> None:
        scene = self._lab.scene
        judgement = judgement_of(self._lab)
        show(self._box, judgement is not None and (checked or bool(goal.unlocked)))
        if judgement is None:
            return
        if not checked:
            heading = tr("Your last try")
        elif scene.attempts[-1].shown:
            heading = tr("One way to do it")
        elif judgement.met and goal.unlocked:
            heading = "✓ " + tr("Solved")
        elif judgement.met:
            exact = not goal.guessed or (goal.solution and goal.solution.guess == scene.attempts[-1].guess)
            heading = "✓ " + (tr("Right") if exact else tr("Near enough"))
        else:
            heading = "✗ " + (tr("Not yet") if goal.repeatable else tr("Not quite"))
        self.heading.setText(heading)
        reply = reply_sentence(goal, judgement, scene.experiment)
        if goal.kind and checked and judgement.met and not unaided(scene):
            reply += "\n" + tr("To earn the tick, press Another and solve that one by yourself.")
        elif wants_another(self._lab):
            reply += "\n" + tr("To try again with new data, press Another below.")
        for paragraph, text in zip((self.reply, self.more), reply.partition("\n")[::2], strict=True):
            paragraph.set_text(text, self._theme.foreground)
            show(paragraph, bool(text))
        set_style_property(self._box, "outcome", "" if not checked else "met" if judgement.met else "missed")
