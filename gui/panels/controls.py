"""One control for each setting. The settings panel and the presenter both pick from this table."""

import math
from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gui.panels.term_chooser import TermChooser
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.widgets.inputs import Dropdown, Slider, TextField, check_box, described
from gui.widgets.layout import column, holding, row
from gui.widgets.text import Text, label
from gui.words.language import tr
from gui.words.names import multiclass_names, optimizer_words, penalty_names, setting_names, start_names
from gui.words.numbers import number, percent, typed_number
from gui.words.runs import terms_left
from gui.words.tips import setting_tips
from model.optimizers import OPTIMIZERS, Optimizer
from model.penalties import PENALTIES
from model.problem import Problem
from model.scenes.scene import Scene
from model.settings import MAX_DEGREE, Settings
from model.terms import MAX_TERMS, active_terms, highest_degree, most_terms, term_count
from model.training.setup import iteration_limit

# The λ slider: a true zero, then ten stops in each decade from 0.0001 to 1000.
_STOPS = (1, 1.3, 1.6, 2, 2.5, 3, 4, 5, 6, 8)
LAMBDA_STOPS = (0.0, *(float(f"{stop}e{power}") for power in range(-4, 3) for stop in _STOPS), 1000.0)
_ALPHA_STOPS = (*(float(f"{stop}e{power}") for power in range(-5, 2) for stop in _STOPS), 100.0)
_DECAY_STOPS = (0.0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0)
_Widget = TypeVar("_Widget", bound=QWidget)


@dataclass(frozen=True)
class SettingControl:
    widget: QWidget
    show: Callable[[Snapshot], None]


def applies(name: str, scene: Scene) -> bool:
    settings = scene.settings
    optimizer: Optimizer = OPTIMIZERS[settings.optimizer]
    return {
        # Once changed, these stay, so that the panel holds still while λ is dragged through 0.
        "penalty": settings.lam > 0 or settings.penalty != Settings.penalty or name in scene.view.controls,
        "penalised": settings.lam > 0 or settings.penalised is not None or name in scene.view.controls,
        "decay": optimizer.automatic_alpha is not None,
        "holdout": scene.experiment.test is None,
        "threshold": len(scene.points.present) == 2,
        "multiclass": len(scene.points.present) > 2,
        "alpha": optimizer.automatic_alpha is not None,
        "batch_size": optimizer.batched,
        "shuffle": optimizer.batched,
        "iterations": optimizer.iterations > 1,
        "start": optimizer.iterations > 1 and not scene.settings.by_hand,
    }.get(name, True)


def _starts(settings: Settings) -> dict[str, str]:
    return {key: name for key, name in start_names().items() if key != "typed" or settings.typed}


def final_terms(snapshot: Snapshot) -> str:
    """How many are left when the run ends."""
    if (run := snapshot.run) is None or not PENALTIES[snapshot.trained.settings.penalty].corner:
        return ""
    text = terms_left(run.final.only(snapshot.classifier))
    return tr("At the end ▸ {status}").format(status=text) if snapshot.iteration < run.iterations else text


def number_field(theme: Theme, lab: Lab, name: str, entered: Callable[[float], None], whole: bool) -> TextField:
    def enter(text: str) -> None:
        try:
            if name == "alpha" and not text.strip():
                lab.set(alpha=None)
            else:
                entered(typed_number(text.rstrip("% "), name, whole))
        except Problem as problem:
            lab.notices.show_problem(problem)

    field = about(TextField(), name)
    field.setAlignment(Qt.AlignmentFlag.AlignRight)
    field.setFixedWidth(theme.px(34 if name == "degree" and theme.projected else 68))
    field.entered.connect(enter)
    return field


def about(widget: _Widget, name: str) -> _Widget:
    return described(widget, setting_names()[name], setting_tips()[name])


def titled(name: str, widget: QWidget, brief: bool = False) -> QWidget:
    title = label({"lam": "λ", "alpha": "α"}.get(name if brief else "", setting_names()[name]))
    title.setToolTip(widget.toolTip())
    return holding(row(title, None, widget, gap=4))


class Controls:
    def __init__(self, theme: Theme, lab: Lab) -> None:
        self._theme = theme
        self._lab = lab
        self._brief = theme.projected  # one line each, with no hints

    def make(self, name: str) -> SettingControl:
        builders: dict[str, Callable[[], SettingControl]] = {
            "degree": self._degree,
            "lam": self._lambda,
            "penalty": self._penalty,
            "penalised": self._penalised,
            "decay": self._decay,
            "holdout": self._holdout,
            "threshold": lambda: self._slider("threshold", tuple(step / 100 for step in range(1, 100)), number),
            "multiclass": lambda: self._dropdown(name, 9, lambda _: multiclass_names(), not self._brief),
            "optimizer": self._optimizer,
            "alpha": self._alpha,
            "start": lambda: self._dropdown(name, 7, _starts, with_title=True),
            "scaling": lambda: self._switch(name, "standard", "none"),
            "shuffle": lambda: self._switch(name, True, False),
        }
        return builders.get(name, lambda: self._count(name))()

    def _slider(
        self, name: str, stops: tuple[float, ...], text: Callable[[float], str], unit: float = 1
    ) -> SettingControl:
        """A slider over `stops`, and a field for any value between or beyond them."""
        lab = self._lab
        whole = isinstance(stops[0], int)

        def last() -> int:
            return (highest_degree(lab.scene.points, lab.scene.settings) if name == "degree" else len(stops)) - 1

        def nearest() -> int:
            value = self._in_use(name)
            above = min(bisect_left(stops, value), last())
            near = max(above - 1, 0), above
            return min(near, key=lambda index: (bool(stops[index]) != bool(value), abs(stops[index] - value)))

        field = number_field(
            self._theme,
            lab,
            name,
            lambda value: lab.set(**{name: value if unit == 1 else value / unit}),
            whole,
        )
        field.nudged.connect(lambda by: lab.set(**{name: stops[min(max(nearest() + by, 0), last())]}))
        slider = about(Slider(0, len(stops) - 1), name)
        slider.moved.connect(lambda index: lab.set(slider.gesture, **{name: stops[index]}))

        def show(snapshot: Snapshot) -> None:
            field.show_text(text(self._in_use(name)))
            slider.setMaximum(last())
            slider.setEnabled(last() > 0)
            slider.show_value(nearest(), field.text())

        slider.setMinimumWidth(self._theme.px(76))
        return SettingControl(self._stacked(titled(name, field, self._brief), slider), show)

    def _in_use(self, name: str) -> float:
        """The setting's value. An automatic α is known only from its run."""
        lab = self._lab
        value: float | None = getattr(lab.scene.settings, name)
        return value if value is not None else lab.snapshot.run.options.alpha if lab.snapshot.run else math.nan

    def _stacked(self, *widgets: QWidget) -> QWidget:
        return holding(row(*widgets) if self._brief else column(*widgets, gap=1))

    def _with_hint(self, control: SettingControl, hint: Callable[[Snapshot], str]) -> SettingControl:
        if self._brief:
            return control
        text = Text(self._theme)

        def show(snapshot: Snapshot) -> None:
            control.show(snapshot)
            text.set_text(hint(snapshot))

        return SettingControl(holding(column(control.widget, text, gap=1)), show)

    def _degree(self) -> SettingControl:
        def hint(snapshot: Snapshot) -> str:
            scene = snapshot.scene
            settings = scene.settings
            inputs = scene.points.inputs
            total = term_count(settings.degree, inputs, settings.inputs_off)
            if total > MAX_TERMS:
                return tr("{total} terms: the limit is {limit}").format(total=f"{total:,}", limit=MAX_TERMS)
            count = len(active_terms(inputs, settings))
            text = tr("{total} terms") if count == total else tr("{count} of {total} terms")
            if settings.degree == highest_degree(scene.points, settings) < MAX_DEGREE:
                more = term_count(settings.degree + 1, inputs, settings.inputs_off)
                if more > most_terms(scene.points, settings):
                    text = tr("{terms}, highest degree").format(terms=text)
            return final_terms(snapshot) or text.format(count=count, total=total)

        return self._with_hint(self._slider("degree", tuple(range(1, MAX_DEGREE + 1)), str), hint)

    def _lambda(self) -> SettingControl:
        return self._slider("lam", LAMBDA_STOPS, lambda value: number(value, 6))

    def _penalty(self) -> SettingControl:
        choice = self._dropdown("penalty", 8, lambda _: penalty_names(), not self._brief)
        left = Text(self._theme)
        left.setFixedWidth(self._theme.px(118))
        left.hide()

        def show(snapshot: Snapshot) -> None:
            penalty = snapshot.scene.settings.penalty
            choice.show(snapshot)
            early = snapshot.run is not None and snapshot.iteration < snapshot.run.iterations
            left.set_text("" if early else final_terms(snapshot))  # no room to say "At the end"
            left.setVisible(bool(PENALTIES[penalty].corner) and self._brief)  # or the degree's hint says it

        return SettingControl(self._stacked(choice.widget, left), show)

    def _dropdown(
        self, name: str, width: int, options: Callable[[Settings], Mapping[Any, str]], with_title: bool
    ) -> SettingControl:
        choice = about(Dropdown(width), name)
        choice.chosen.connect(lambda value: self._lab.set(**{name: value}))
        return SettingControl(
            titled(name, choice) if with_title else choice,
            lambda snapshot: choice.offer(options(snapshot.scene.settings), getattr(snapshot.scene.settings, name)),
        )

    def _penalised(self) -> SettingControl:
        chooser = TermChooser(self._theme, self._lab)
        return SettingControl(chooser, chooser.show_snapshot)

    def _decay(self) -> SettingControl:
        lab = self._lab

        def nudge(by: int) -> None:
            beyond = [stop for stop in _DECAY_STOPS[::by] if (stop - lab.scene.settings.decay) * by > 0]
            if beyond:
                lab.set(decay=beyond[0])

        field = number_field(self._theme, lab, "decay", lambda value: lab.set(decay=value), whole=False)
        field.nudged.connect(nudge)
        return SettingControl(
            titled("decay", field), lambda snapshot: field.show_text(number(snapshot.scene.settings.decay, 6))
        )

    def _holdout(self) -> SettingControl:
        return self._slider("holdout", tuple(step / 20 for step in range(19)), percent, unit=100)

    def _switch(self, name: str, on: object, off: object) -> SettingControl:
        box = check_box(
            setting_names()[name],
            setting_tips()[name],
            lambda ticked: self._lab.set(**{name: on if ticked else off}),
        )
        return SettingControl(box, lambda snapshot: box.setChecked(getattr(snapshot.scene.settings, name) == on))

    def _optimizer(self) -> SettingControl:
        choice = about(Dropdown(13), "optimizer")
        choice.chosen.connect(self._lab.choose_optimizer)

        def show(snapshot: Snapshot) -> None:
            settings = snapshot.scene.settings
            names = {
                name: words.name
                for name, words in optimizer_words(settings.penalty).items()
                if snapshot.points.task in OPTIMIZERS[name].tasks and OPTIMIZERS[name].suits(settings)
            }
            choice.offer(names, settings.optimizer)

        def gist(snapshot: Snapshot) -> str:
            settings = snapshot.scene.settings
            return optimizer_words(settings.penalty)[settings.optimizer].gist

        return self._with_hint(SettingControl(choice, show), gist)

    def _alpha(self) -> SettingControl:
        lab = self._lab
        if lab.studying:
            return self._slider("alpha", _ALPHA_STOPS, number)
        field = number_field(self._theme, lab, "alpha", lambda value: lab.set(alpha=value), whole=False)
        in_use = partial(self._in_use, "alpha")

        def nudge(by: int) -> None:
            if not math.isnan(in_use()):
                lab.set(alpha=float(f"{in_use() * 1.5**by:.2g}"))

        field.nudged.connect(nudge)
        automatic = check_box(
            tr("Automatic"),
            tr("A step small enough for the steepest part of the cost."),
            lambda ticked: lab.set(alpha=None if ticked else float(f"{in_use():.3g}") if in_use() > 0 else 0.1),
        )

        def show(snapshot: Snapshot) -> None:
            typed = snapshot.scene.settings.alpha
            field.show_text(number(in_use(), 3 if typed is None else 6))
            automatic.setChecked(typed is None)

        return SettingControl(self._stacked(titled("alpha", field, self._brief), automatic), show)

    def _count(self, name: str) -> SettingControl:
        lab = self._lab

        def value() -> int:
            settings = lab.scene.settings
            return iteration_limit(settings) if name == "iterations" else int(getattr(settings, name))

        field = number_field(self._theme, lab, name, lambda count: lab.set(**{name: count}), whole=True)
        field.nudged.connect(lambda by: lab.set(**{name: value() + by}))
        return SettingControl(titled(name, field), lambda snapshot: field.show_text(str(value())))
