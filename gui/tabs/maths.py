"""The Maths tab: the formulas for the current settings with their values, and the gradient's derivation."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.maths_sheet import FormulaSheet, Matrix, SheetLine
from gui.tabs.tab import Tab, TabPicture, classifier_prefix, option
from gui.widgets.actions import Command, Commands
from gui.widgets.caching import cache_last
from gui.widgets.layout import column, holding, row, show, show_fitting
from gui.widgets.text import Paragraph, tip
from gui.words.equation import equation
from gui.words.formulas import Formulas
from gui.words.language import tr
from gui.words.numbers import number
from gui.words.shortening import Phrase
from gui.words.worked import boundary_values, gradient_value, penalised_set, update_values
from model.experiment import Experiment
from model.objective import Objective
from model.problem import Problem
from model.scenes.scene import Scene
from model.training.run import Run
from model.views.field import levelled
from model.views.worked_step import gradient_at, normal_matrices, small_objective, solved_term, update_of

_MOST_TERMS = 6  # in a written matrix or sum


def _formulas(experiment: Experiment) -> Formulas | None:
    points = experiment.points
    try:
        return Formulas.of(bool(points.classes), points.inputs, experiment.settings, experiment.softmax)
    except Problem:  # too many terms, as the status line says
        return None


def _bare_lines(formulas: Formulas) -> dict[str, SheetLine]:
    """The formulas without their values, by the name that `View.maths` has for each."""
    lines = {
        "hypothesis": SheetLine(tr("Hypothesis"), formulas.hypothesis()),
        "boundary": SheetLine(tr("Boundary"), formulas.boundary(len(formulas.terms) - 1) if formulas.straight else ()),
        "cost": SheetLine(tr("Cost"), formulas.cost()),
        "gradient": SheetLine(tr("Gradient"), formulas.gradient()),
        "update": SheetLine(tr("Normal equation") if formulas.solves else tr("Update"), formulas.update()),
    }
    return {name: line for name, line in lines.items() if line.pieces}


class MathsPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self.note = Paragraph(theme, 10 if theme.projected else 12, 48)
        self.sheet = FormulaSheet(theme)
        self.names: list[str] = []  # of the lines on the sheet
        self._column = column((self.sheet, 1), self.note, gap=2, margins=(theme.px(3), 0, theme.px(6), 0))
        self.setLayout(self._column)

    def least_sizes(self) -> list[tuple[float, float]]:
        return [(330, 310)] if len(self.names) > 1 else [(420, 190), (270, 240)]

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        experiment = snapshot.trained if snapshot.run else snapshot.scene.experiment
        view = snapshot.view
        self._show_sheet(experiment, snapshot.run, (snapshot.position, snapshot.chosen_row, view.maths, view.derived))

    @cache_last
    def _show_sheet(self, experiment: Experiment, run: Run | None, _view: object) -> None:
        view = self.snapshot.view
        formulas = _formulas(experiment)
        self.names = []
        if formulas is None:
            self.sheet.show_lines([])
            self.note.set_text("", self.theme.muted)
            return
        if view.maths == "derivation":
            steps = [SheetLine(*line) for line in formulas.derivation()]
            count = min(max(view.derived, 1), len(steps))
            self.sheet.show_lines(steps, count)
            place = tr("Line {number} of {count}").format(number=count, count=len(steps))
            self.note.set_text(". ".join([place, *formulas.symbols(update=False)]), self.theme.muted)
            return
        lines = _bare_lines(formulas)
        self.names = [view.maths] if view.maths in lines else list(lines)
        if run:
            with np.errstate(all="ignore"):  # the run may be diverging
                self._add_values(lines, formulas, run)
        self.sheet.show_lines([lines[name] for name in self.names])
        self.note.set_text(classifier_prefix(self.snapshot) + " ".join(self._notes(formulas)), self.theme.muted)

    def _notes(self, formulas: Formulas) -> list[str]:
        """What the symbols and the numbers on the sheet mean."""
        settings = formulas.settings
        notes = [] if self.names in (["cost"], ["boundary"]) else formulas.symbols("update" in self.names)
        # These lines are about θ as it is trained, and not as the equation has it.
        trained = {"gradient", "update", "cost"} if formulas.penalised else {"gradient", "update"}
        if "boundary" in self.names and settings.threshold != 0.5:
            notes.append(tr("The threshold is τ = {value}.").format(value=number(settings.threshold)))
        if trained & {*self.names} and formulas.penalises_some:
            notes.append(penalised_set(formulas) + ".")
        if trained & {*self.names} and settings.scaling == "standard" and self.snapshot.run:
            notes.append(tr("Raw and scaled x have different θ."))
        return notes

    def _add_values(self, lines: dict[str, SheetLine], formulas: Formulas, run: Run) -> None:
        snapshot = self.snapshot
        settings = formulas.settings
        at = snapshot.iteration
        classifier = snapshot.one_classifier
        written = snapshot.written
        objective = self._objective(snapshot.trained, run)

        def add(name: str, *values: str) -> None:
            lines[name] = lines[name]._replace(values=values)

        if written and snapshot.fit:
            add("hypothesis", equation(written, most=_MOST_TERMS, left="z" if formulas.classify else "h"))
            if formulas.straight:
                solved = solved_term(levelled(snapshot.fit.only(classifier), run, classifier, snapshot.points))
                lines["boundary"] = lines["boundary"]._replace(pieces=formulas.boundary(solved or 1))
                add("boundary", *boundary_values(written, solved))
        cost = run.frames.cost[at, classifier]
        penalty = run.frames.penalty[at, classifier]
        if formulas.penalised:
            total = Phrase(f"J = {number(cost - penalty)} + {number(penalty)} = {number(cost)}", f"J = {number(cost)}")
            add("cost", f"m = {run.rows:,},  λ = {number(settings.lam)}", total)
        else:
            add("cost", f"m = {run.rows:,}", f"J = {number(cost)}")
        if (gradient := gradient_at(settings, run, objective, at, classifier)) is not None:
            add("gradient", gradient_value(formulas, gradient))
        if settings.scaling == "standard":
            for name in lines.keys() - {"cost"}:
                title = tr("{line}, scaled x") if name in ("gradient", "update") else tr("{line}, raw x")
                lines[name] = lines[name]._replace(title=title.format(line=lines[name].title))
        if formulas.solves:
            lines["update"] = lines["update"]._replace(matrices=self._matrices(formulas, run, objective))
        elif run.iterations:
            add("update", *update_values(formulas, update_of(settings, run, at, classifier)))

    @cache_last
    def _objective(self, experiment: Experiment, run: Run) -> Objective | None:
        return small_objective(experiment, run)

    def _matrices(self, formulas: Formulas, run: Run, objective: Objective | None) -> tuple[Matrix, ...]:
        if objective is None or len(formulas.terms) > _MOST_TERMS:
            return ()
        A, b = normal_matrices(objective)
        solved = self.snapshot.iteration > 0
        return (
            Matrix("XᵀX" + " + λL" * bool(formulas.penalised), tuple(tuple(map(number, each)) for each in A)),
            Matrix("θ", tuple((number(weight) if solved else "?",) for weight in run.frames.theta[-1, 0])),
            Matrix("Xᵀy", tuple((number(value),) for value in b)),
        )


class MathsPage(MathsPicture):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab.snapshot)
        self._lab = lab
        names = "formulas", "one_formula", "derivation", "previous_line", "next_line"
        every, one, derivation, *self._line_buttons = commands.chips(*names)
        self._choices = [one, every, derivation]  # in the order in which they give way
        self._buttons = holding(row(every, one, derivation, None, gap=1))
        self._column.insertWidget(0, self._buttons)
        self._column.removeWidget(self.note)
        self._column.addLayout(row((self.note, 1), *self._line_buttons, gap=1))
        self.sheet.clicked.connect(self._single_out)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        super().show_snapshot(snapshot)
        show(self._buttons, self._lab.has_tools)
        show_fitting(self._choices, self.width() - self.theme.px(9))
        clicked_through = not self._lab.has_tools and bool(snapshot.scene.steps)
        for button in self._line_buttons:
            show(button, not (clicked_through or self.names))
        help_text = tip(tr("Click a formula to see it alone, and again to see them all.")) if self.names else ""
        if help_text != self.sheet.toolTip():
            self.sheet.setToolTip(help_text)
            self.sheet.setCursor(Qt.CursorShape.PointingHandCursor if self.names else Qt.CursorShape.ArrowCursor)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lab.refresh_soon()

    def _single_out(self, index: int) -> None:
        if self.names:
            self._lab.set_view(maths=self.names[index] if len(self.names) > 1 else "model")


def _turned(scene: Scene, by: int) -> Scene | None:
    """One line of the derivation more, or one fewer."""
    if scene.view.maths != "derivation" or (formulas := _formulas(scene.experiment)) is None:
        return None
    count = len(formulas.derivation())
    wanted = min(max(scene.view.derived, 1), count) + by
    return scene.with_view(derived=wanted) if 1 <= wanted <= count else None


def _all_pieces(scene: Scene) -> list[str]:
    if (formulas := _formulas(scene.experiment)) is None:
        return []
    lines = formulas.derivation() if scene.view.maths == "derivation" else _bare_lines(formulas).values()
    return [piece for line in lines for piece in line[1]]


def maths_commands(lab: Lab) -> dict[str, Command]:
    def turn_line(by: int) -> None:
        if turned := _turned(lab.scene, by):
            lab.show_tab("maths", derived=turned.view.derived)

    def line_command(text: str, help_text: str, by: int) -> Command:
        return Command(text, help_text, partial(turn_line, by), enabled=lambda: _turned(lab.scene, by) is not None)

    def next_formula() -> None:
        formulas = _formulas(lab.scene.experiment)
        now = lab.scene.view.maths
        names = list(_bare_lines(formulas)) if formulas else ["model"]
        lab.show_tab("maths", maths=names[(names.index(now) + 1) % len(names) if now in names else 0])

    return {
        "formulas": option(
            lab, tr("All formulas"), tr("The formulas for these settings, with their values."), "maths", maths="model"
        ),
        "one_formula": Command(
            tr("One formula"),
            tr("Show one formula, large. Choose this again for the next one."),
            next_formula,
            checked=lambda: lab.scene.view.maths not in ("model", "derivation"),
        ),
        "derivation": option(
            lab, tr("Derivation"), tr("Where the gradient comes from, a line at a time."), "maths", maths="derivation"
        ),
        "previous_line": line_command(tr("Previous line"), tr("Take back the last line of the derivation."), -1),
        "next_line": line_command(tr("Next line"), tr("Show the next line of the derivation."), 1),
    }


TAB = Tab(
    lambda: (tr("Maths"), tr("The hypothesis, the cost, the gradient and the update, with their values.")),
    MathsPicture,
    MathsPage,
    gives_away=None,  # without a run it shows the formulas alone
    commands=maths_commands,
    formulas=_all_pieces,
)
