"""The Predict tab: one case, typed or clicked, and what the model on screen says about it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QGuiApplication

from gui.state.lab import Lab
from gui.state.notices import Passing
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.predict_chain import Chain
from gui.tabs.predict_form import CaseForm
from gui.tabs.tab import Tab, TabPicture
from gui.widgets.actions import Commands
from gui.widgets.inputs import TextField, chip
from gui.widgets.layout import column, row
from gui.widgets.text import Text
from gui.words.case import holds_a_row, outside_sentence, typed_case, typed_value
from gui.words.language import tr
from model.data.points import Points
from model.problem import Problem
from model.views.case import Case, Prediction, outside, typical_case


class PredictPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self.hint, self.form, self.chain = Text(theme), CaseForm(theme), Chain(theme)
        self.warning = Text(replace(theme, muted=theme.warning), lines=2)
        self._head, self._advice = row((self.hint, 1)), ""
        self._typical: tuple[Points | None, Case] = None, ()
        self._checked: object = None
        self.setLayout(column(self._head, self.form, self.chain, self.warning, gap=theme.px(3)))
        self.show_snapshot(snapshot)  # an export lays the tab out before it shows it anything

    def case_of(self, points: Points, chosen: Case | None) -> Case:
        if chosen is None and self._typical[0] is not points:
            self._typical = points, typical_case(points)
        return chosen or self._typical[1]

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot, points, fit, trained = snapshot, snapshot.points, snapshot.shown_fit, snapshot.trained
        case = self.case_of(points, snapshot.view.case)
        heading = tr("The case x.") if snapshot.view.case else tr("A typical case x.")
        self.hint.set_text(f"{heading} {self._advice}")
        self.form.show_case(points, case, snapshot.scene.settings.inputs_off)
        self.chain.show_prediction(points, fit, Prediction.of(fit, case) if fit else None)
        if (snapshot.run, case) != self._checked:
            self._checked, training = (snapshot.run, case), trained.points.without(trained.held_out)
            self.warning.set_text(outside_sentence(training, outside(fit, training, case)) if fit else "")


class PredictPage(PredictPicture):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab.snapshot)
        self._lab, self._advice = lab, tr("Type, or click the canvas.")
        self.form.typed.connect(self._type)
        self.form.chosen.connect(lambda index, level: self._set(lambda: self._with(index, level)))
        help_text = tr("Take a value for every input from a row that you copied.")
        self._head.addWidget(chip(tr("Paste row"), help_text, self._paste, "link"))

    def _paste(self) -> None:
        self._set(lambda: typed_case([QGuiApplication.clipboard().text()], self._lab.scene.points.inputs))

    def _type(self, index: int, text: str) -> None:
        inputs = self._lab.scene.points.inputs
        if holds_a_row(text, len(inputs)):
            self._set(lambda: typed_case([text], inputs))
        else:
            self._set(lambda: self._with(index, typed_value(text, inputs[index])))
        if isinstance(field := self.form.fields[index], TextField):
            field.abandon()  # so that the fields always show the case that the answer is for

    def _with(self, index: int, value: float) -> Case:
        case = self.case_of(self._lab.scene.points, self._lab.scene.view.case)
        return (*case[:index], value, *case[index + 1 :])

    def _set(self, case: Callable[[], Case]) -> None:
        try:
            self._lab.set_view(case=case())
        except Problem as problem:
            self._lab.notices.show_problem(problem)
        else:
            self._lab.notices.dismiss(Passing.PROBLEM)


TAB = Tab(
    lambda: (tr("Predict"), tr("Use the model: type or click a case, and follow it to its prediction.")),
    PredictPicture,
    PredictPage,
    picks_case=True,
)
