"""The part of the scene form in which a teacher sets a goal."""

import math
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QLineEdit, QRadioButton, QWidget

from gui.state.lab import Lab
from gui.widgets.inputs import Dropdown, described
from gui.widgets.layout import column, holding, row, show
from gui.widgets.text import label
from gui.words.challenges import measure_words, unlockable_names
from gui.words.language import lesson_text, tr
from gui.words.numbers import every_digit, typed_number
from gui.work.requests import JUDGEMENT
from model.challenges.attempts import unlockable
from model.challenges.goal import MAX_CHOICES, Attempt, Choice, Condition, Goal
from model.challenges.measures import COUNTED, Submission, measurable
from model.problem import Problem
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.scenes.view import Part, Readout

_CONDITIONS = 3
_AT_START = replace(JUDGEMENT, grace_period=0.01)  # a topic of its own, beside that of a student's attempt
# The part of the picture that shows each measure, and so must wait for Check.
_SHOWN_BY: dict[str, Part] = {
    "fresh": "unseen", "unseen": "unseen", "validated": "verdict", "steps": "outcome",
    "best_cost": "optimum", "excess": "optimum", "agreement": "optimum",
}  # fmt: skip
_READOUTS: dict[str, Readout] = {
    "training": "training", "fresh": "unseen", "unseen": "unseen", "validated": "unseen",
    "cost": "cost", "excess": "cost", "best_cost": "best",
}  # fmt: skip


def with_goal(scene: Scene, goal: Goal | None) -> Scene:
    """Sets the scene's goal, and gives it a step for Check to take, which shows what the goal measures."""
    if goal == scene.goal:
        return scene
    scene = replace(scene, goal=goal, attempts=())
    if goal is None:
        return scene
    parts = {_SHOWN_BY[name] for name in goal.measures & _SHOWN_BY.keys()}
    unrevealed = tuple(sorted(part for part in parts if not scene.reveals(part)))
    if unrevealed or not scene.steps:
        scene = scene.with_steps((*(step for step in scene.steps if step != Step()), Step(show=unrevealed)))
    if numbers := [_READOUTS[name] for name in sorted(goal.measures & _READOUTS.keys())]:
        scene = scene.with_view(readouts=tuple(dict.fromkeys((*(scene.view.readouts or ()), *numbers))))
    if goal.measures & COUNTED and scene.experiment.unseen:
        scene = scene.with_view(counts_unseen=True)  # so that the table shows what is judged
    return scene.with_view(fresh=1) if "fresh" in goal.measures else scene


class GoalForm(QWidget):
    changed = Signal()

    def __init__(self, lab: Lab, scene: Scene) -> None:
        super().__init__()
        self._lab = lab
        self._start = scene.experiment
        self._before = scene.goal
        goal = scene.goal or Goal()
        kinds = {
            None: tr("Nothing: the scene has no goal"),
            "choose": tr("Chooses an answer"),
            "guess": tr("Guesses a number"),
            "reach": tr("Changes settings until conditions are met"),
        }
        self.kind = self._dropdown(30, tr("The student"), tr("What the student does before the reveal."))
        self.kind.offer(kinds, "choose" if goal.choices else "guess" if goal.guessed else scene.goal and "reach")
        self._measures = measure_words(scene.experiment)
        parts = self._choice_fields(goal), self._guess_fields(goal), self._reach_fields(goal, scene)
        self._parts = dict(zip(("choose", "guess", "reach"), parts, strict=True))
        self.hint = self._field(tr("Hint"), goal.hint, tr("A hint, which is shown on request"))
        self.trouble = label(style="trouble", wrap=True)
        self.setLayout(column(self.kind, *self._parts.values(), self.hint, self.trouble, gap=6))
        self.changed.connect(self._arrange)
        lab.results.arrived.connect(self._show_values)
        self._at_first = self._entered()
        self._arrange()

    def _field(self, name: str, text: str, placeholder: str = "") -> QLineEdit:
        field = described(QLineEdit(lesson_text(text), placeholderText=placeholder or name), name, placeholder or name)
        field.textChanged.connect(self.changed)
        return field

    def _dropdown(self, characters: int, name: str, help_text: str) -> Dropdown:
        box = described(Dropdown(characters), name, help_text)
        box.chosen.connect(self.changed)
        return box

    def _choice_fields(self, goal: Goal) -> QWidget:
        grid = QGridLayout()
        self._choices = []
        for line, choice in enumerate((*goal.choices, *[Choice("")] * MAX_CHOICES)[:MAX_CHOICES], 1):
            name = tr("Answer {number} is right").format(number=line)
            right = described(QRadioButton(), name, tr("The right answer."))
            right.setChecked(choice.right)
            right.toggled.connect(self.changed)
            text = self._field(tr("Answer {number}").format(number=line), choice.text)
            reply = self._field(tr("Reply to answer {number}").format(number=line), choice.reply)
            for place, widget in enumerate((right, text, reply)):
                grid.addWidget(widget, line, place)
            self._choices.append((text, reply, right))
        grid.setContentsMargins(0, 0, 0, 0)
        return holding(grid)

    def _guess_fields(self, goal: Goal) -> QWidget:
        right = goal.solution.guess if goal.solution else None
        low = goal.conditions[0].low if goal.guessed else None
        self._right = self._field(tr("The right number"), "" if right is None else every_digit(right))
        self._margin = self._field(tr("The margin"), "" if right is None or low is None else f"{right - low:.10g}")
        self._unit = self._field(tr("Unit"), goal.unit, tr("Unit, such as %"))
        return holding(row(self._right, label("±"), self._margin, self._unit))

    def _reach_fields(self, goal: Goal, scene: Scene) -> QWidget:
        ticks = QGridLayout()
        ticks.setVerticalSpacing(0)
        self._unlocked = {}
        for place, name in enumerate(dict.fromkeys((*unlockable(scene.experiment), *goal.unlocked))):
            text = unlockable_names()[name]
            box = self._unlocked[name] = described(QCheckBox(text), text, tr("The student may change this."))
            box.setChecked(name in goal.unlocked)
            box.toggled.connect(self.changed)
            ticks.addWidget(box, *divmod(place, 3))
        limits = [
            (each.measure, side, limit)
            for each in goal.conditions
            for side in ("low", "high")
            if (limit := getattr(each, side)) is not None and each.measure in self._measures
        ]
        offered = {*measurable(scene.experiment), *(measure for measure, _, _ in limits)}
        names = {None: tr("no condition")} | {
            name: each.name for name, each in self._measures.items() if name in offered
        }
        rows = column()
        self._conditions = []
        self.values: list[QLabel] = []
        for line, (key, side, limit) in enumerate([*limits, *[(None, "low", None)] * (_CONDITIONS - len(limits))], 1):
            measure = self._dropdown(26, tr("Condition {number}").format(number=line), tr("What is measured."))
            measure.offer(names, key)
            title = tr("Side {number}").format(number=line)
            relation = self._dropdown(7, title, tr("Which side of the limit is wanted."))
            relation.offer({"low": tr("at least"), "high": tr("at most")}, side)
            share = key is not None and self._measures[key].share
            text = "" if limit is None else f"{100 * limit:.10g}%" if share else every_digit(limit)
            value = self._field(tr("Limit {number}").format(number=line), text, tr("such as 85%"))
            self.values.append(label(style="hint"))
            self.values[-1].setFixedWidth(96)
            value.setMaximumWidth(116)
            rows.addLayout(row((measure, 1), relation, value, self.values[-1]))
            self._conditions.append((measure, relation, value))
        return holding(
            column(label(tr("The student may change only:")), ticks, label(tr("The goal is met when:")), rows)
        )

    def _arrange(self) -> None:
        for name, part in self._parts.items():
            show(part, name == self.kind.value)
        show(self.hint, self.kind.value is not None)
        entered = self._entered()
        self.trouble.setText(entered if isinstance(entered, str) else "")
        show(self.trouble, isinstance(entered, str))
        chosen = [measure.value for measure, _, _ in self._conditions if measure.value and self.kind.value == "reach"]
        unchanged = Submission(Goal(conditions=tuple(map(Condition, chosen))), self._start, Attempt())
        self._lab.ask_for_form([_AT_START.about(unchanged)] * bool(chosen))
        self._show_values()

    def _show_values(self) -> None:
        """Shows where the student starts from, so that the teacher can tell how far away a limit is."""
        answer = self._lab.results.answers.get(_AT_START)
        values = answer.value.values if answer and answer.value else {}
        for (measure, _, _), shown in zip(self._conditions, self.values, strict=True):
            value = values.get(measure.value, math.nan)
            text = self._measures[measure.value].text(value) if math.isfinite(value) else ""
            shown.setText(text and tr("now {value}").format(value=text))

    @property
    def goal(self) -> Goal | None:
        """The goal in the form. Until a new one is complete, it is the old one, with the replies that it has."""
        entered = self._entered()
        return self._before if isinstance(entered, str) or entered == self._at_first else entered

    def _entered(self) -> Goal | str | None:
        """The goal, or a sentence on what it lacks."""
        try:
            makers = {"choose": self._choice_goal, "guess": self._guess_goal, "reach": self._reach_goal}
            goal = makers[self.kind.value]() if self.kind.value else None
        except Problem:
            return tr("Type a number into each field that needs one.")
        return replace(goal, hint=self.hint.text().strip()) if isinstance(goal, Goal) else goal

    def _choice_goal(self) -> Goal | str:
        typed = (
            Choice(text.text().strip(), reply.text().strip(), right.isChecked()) for text, reply, right in self._choices
        )
        choices = tuple(choice for choice in typed if choice.text)
        if len(choices) < 2 or not any(choice.right for choice in choices):
            return tr("Write two to four answers, and mark the right one.")
        return Goal(choices)

    def _guess_goal(self) -> Goal:
        right = typed_number(self._right.text().rstrip("% "), "guess")
        margin = abs(typed_number(self._margin.text().rstrip("% "), "guess"))
        near = Condition("guess", *(float(f"{right + sign * margin:.12g}") for sign in (-1, 1)))
        unit = self._unit.text().strip() or "%" * ("%" in self._right.text())
        return Goal(conditions=(near,), unit=unit, solution=Attempt(guess=right))

    def _reach_goal(self) -> Goal | str:
        unlocked = tuple(name for name, box in self._unlocked.items() if box.isChecked())
        conditions = []
        for measure, relation, field in self._conditions:
            if measure.value is not None:
                limit = typed_number(field.text().rstrip("% "), "guess")
                in_percent = "%" in field.text() or (self._measures[measure.value].share and limit > 1)
                conditions.append(Condition(measure.value, **{relation.value: limit / 100 if in_percent else limit}))
        if not (unlocked and conditions):
            return tr("Tick what the student may change, and set at least one condition.")
        solution = self._before.solution if self._before and self._before.unlocked == unlocked else None
        return Goal(unlocked=unlocked, conditions=tuple(conditions), solution=solution)
