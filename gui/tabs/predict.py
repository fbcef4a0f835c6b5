"""The Predict tab: one case, typed or clicked, and what the model on screen says about it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QGuiApplication, QResizeEvent

from gui.state.lab import Lab
from gui.state.notices import Passing
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.predict_chain import Chain
from gui.tabs.predict_form import CaseForm
from gui.tabs.tab import Tab, TabPicture
from gui.widgets.actions import Commands
from gui.widgets.caching import cache_last
from gui.widgets.inputs import TextField, chip
from gui.widgets.layout import column, row, show
from gui.widgets.text import Text
from gui.words.case import holds_a_row, outside_sentence, typed_case, typed_value
from gui.words.language import tr
from gui.words.shortening import Phrase
from model.problem import Problem
from model.scenes.scene import Scene
from model.training.run import Run
from model.views.case import Case, Prediction, outside
from model.views.directions import typical_row

_LEAST_INPUTS = 6  # that a slide makes room for


class PredictPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self.hint = Text(theme)
        self.form = CaseForm(theme)
        self.chain = Chain(theme)
        self.warning = Text(replace(theme, muted=theme.warning), lines=2)
        self._head = row((self.hint, 1))
        self.setLayout(column(self._head, self.form, self.chain, self.warning, gap=theme.px(3)))
        self.form.show_case(snapshot.points, _case(snapshot.scene), ())  # an export lays the tab out only once

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        points = snapshot.points
        fit = snapshot.shown_fit
        case = _case(snapshot.scene)
        self.form.show_case(points, case, snapshot.scene.settings.inputs_off)
        self.hint.set_text(self._heading())
        self.chain.show_prediction(points, fit, Prediction.of(fit, case) if fit else None)
        self._warn_if_outside(snapshot.run, case)

    @cache_last
    def _warn_if_outside(self, _run: Run | None, case: Case) -> None:
        trained = self.snapshot.trained
        fit = self.snapshot.shown_fit
        training = trained.training
        self.warning.set_text(outside_sentence(training, outside(fit, training, case)) if fit else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.hint.set_text(self._heading())

    def rows_left_out(self) -> int:
        return len(self.form.fields) - self.form.fields_in_sight()

    def least_sizes(self) -> list[tuple[float, float]]:
        words = self.hint.height() + self.chain.sizeHint().height() + self.warning.height()
        return [(220, (words + self.form.height_of(_LEAST_INPUTS)) / self.theme.scale + 9)]

    def _heading(self) -> str:
        name = tr("The case x") if self.snapshot.view.case else tr("A typical case x")
        if not (self.theme.projected and self.rows_left_out()):
            return name
        shown = self.form.fields_in_sight()
        count = len(self.form.fields)
        text = tr("{case}: {shown} of {count} inputs").format(case=name, shown=shown, count=count)
        return Phrase(text, f"{name}: {shown} / {count}")


def _case(scene: Scene) -> Case:
    return scene.view.case or typical_row(scene.points)


class PredictPage(PredictPicture):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab.snapshot)
        self._lab = lab
        self.form.typed.connect(self._type)
        self.form.chosen.connect(lambda index, level: self._set(lambda: self._with(index, level)))
        self._clear = chip(
            tr("Clear case"), tr("Go back to the typical case."), lambda: lab.set_view(case=None), "link"
        )
        self._paste_button = chip(
            tr("Paste row"), tr("Take a value for every input from a row that you copied."), self._paste, "link"
        )
        for button in (self._clear, self._paste_button):
            self._head.addWidget(button)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        super().show_snapshot(snapshot)
        show(self._clear, snapshot.view.case is not None and self._lab.has_tools)
        show(self._paste_button, self._lab.has_tools)

    def _heading(self) -> str:
        if self.snapshot.view.case or not self._lab.has_tools:
            return super()._heading()
        return tr("A typical case. Type, or click the canvas.")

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
        case = _case(self._lab.scene)
        return (*case[:index], value, *case[index + 1 :])

    def _set(self, case: Callable[[], Case]) -> None:
        lab = self._lab
        fit = lab.snapshot.shown_fit if lab.snapshot.points is lab.scene.points else None
        try:
            lab.look(lambda scene: scene.with_case(case(), fit))
        except Problem as problem:
            lab.notices.show_problem(problem)
        else:
            lab.notices.dismiss(Passing.PROBLEM)


TAB = Tab(
    lambda: (tr("Predict"), tr("Use the model: type or click a case, and follow it to its prediction.")),
    PredictPicture,
    PredictPage,
    picks_case=True,
)
