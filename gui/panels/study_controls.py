"""The few controls of a scene that a student follows: those that its goal unlocks, or that its author chose."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gui.panels.controls import Controls, SettingControl, applies
from gui.panels.term_chooser import TermChooser
from gui.state.by_hand import change_theta
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.markers import class_icon
from gui.style.theme import Theme
from gui.widgets.inputs import Slider, chip, described
from gui.widgets.layout import Flow, clear, column, holding, row
from gui.widgets.text import Text, label
from gui.words.equation import weight_name
from gui.words.language import tr
from gui.words.names import class_name, term_title
from gui.words.numbers import number
from gui.words.tips import setting_tips
from model.challenges.attempts import with_count
from model.challenges.goal import Unlockable
from model.fit import Fit
from model.problem import Problem
from model.scenes.scene import Scene
from model.scenes.view import Control
from model.settings import Term
from model.views.by_hand import start_fit

_COUNTS = (10, 15, 20, 30, 40, 50, 60, 80, 100, 120, 150, 200, 250, 300, 400, 500, 600, 800, 1000)
_MOST_WEIGHTS = 6
_WEIGHT_STOPS = 60  # on each side of 0, a tenth apart


def wanted_controls(scene: Scene) -> list[Control | Unlockable]:
    """A setting that a question is about would give its answer away, so it waits for the reveal."""
    goal = scene.goal
    if goal and goal.unlocked:
        names: list[Control | Unlockable] = list(goal.unlocked)
    else:
        names = [] if goal and scene.next_reveal else list(scene.view.controls)
    return [name for name in names if name not in ("data", "line", "case") and applies(name, scene)]


def _weights_of(scene: Scene) -> dict[Term, float]:
    """Those that training starts from. Without a model, such as with no points, there are none."""
    try:
        fit = start_fit(scene.experiment)
    except Problem:
        return {}
    return dict(zip(fit.features.terms, fit.weights[0].tolist(), strict=True))


class StudyControls(QWidget):
    def __init__(self, theme: Theme, lab: Lab) -> None:
        super().__init__()
        self._theme = theme
        self._lab = lab
        self._built: object = None
        self._controls: list[SettingControl] = []
        self._column = column(gap=6)
        self.setLayout(self._column)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        scene = snapshot.scene
        names = wanted_controls(scene) + ["points"] * (self._lab.drawing and not scene.goal)
        built = names, scene.points.classes, "theta" in names and [*_weights_of(scene)]
        if built != self._built:
            self._built = built
            clear(self._column)
            self._controls = [self._make(name, scene) for name in names]
            for control in self._controls:
                self._column.addWidget(control.widget)
        for control in self._controls:
            control.show(snapshot)
        goal = scene.goal
        self.setEnabled(not (goal and goal.kind and goal.once and scene.step))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Takes Enter, which ends a typed setting and must not hand the attempt in as well."""
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))

    def _make(self, name: str, scene: Scene) -> SettingControl:
        if name == "terms":
            chooser = TermChooser(self._theme, self._lab, switching=True)
            return SettingControl(chooser, chooser.show_snapshot)
        own = {"count": self._count, "theta": self._weights, "points": self._classes}
        return own[name](scene) if name in own else Controls(self._theme, self._lab).make(name)

    def _count(self, scene: Scene) -> SettingControl:
        lab = self._lab
        slider = described(Slider(0, len(_COUNTS) - 1), tr("Points"), setting_tips()["count"])
        slider.moved.connect(lambda at: lab.change_experiment(partial(with_count, count=_COUNTS[at]), slider.gesture))
        value = Text(self._theme, self._theme.body_size, muted=False, right=True)

        def show(snapshot: Snapshot) -> None:
            count = len(snapshot.points)
            value.set_text(str(count))
            slider.show_value(min(range(len(_COUNTS)), key=lambda at: abs(_COUNTS[at] - count)))

        return SettingControl(holding(column(row(label(tr("Points")), (value, 1)), slider, gap=1)), show)

    def _weights(self, scene: Scene) -> SettingControl:
        rows = column(gap=2)
        sliders: list[tuple[Slider, Text]] = []
        for index, term in enumerate([*_weights_of(scene)][:_MOST_WEIGHTS]):
            name = weight_name(index)
            tip = tr("The weight of the term {term}.").format(term=term_title(scene.points, term))
            slider = described(Slider(-_WEIGHT_STOPS, _WEIGHT_STOPS), name, tip)
            slider.moved.connect(partial(self._set_weight, slider, index))
            value = Text(self._theme, self._theme.body_size, muted=False, right=True)
            rows.addLayout(row(label(name), (slider, 5), (value, 1)))
            sliders.append((slider, value))

        def show(snapshot: Snapshot) -> None:
            for (slider, value), weight in zip(sliders, _weights_of(snapshot.scene).values(), strict=False):
                slider.show_value(round(10 * min(max(weight, -_WEIGHT_STOPS), _WEIGHT_STOPS)))
                value.set_text(number(round(weight, 9), 3))

        return SettingControl(holding(rows), show)

    def _set_weight(self, slider: Slider, index: int, tenths: int) -> None:
        def changed(fit: Fit) -> Fit:
            weights = fit.weights.copy()
            weights[:, index] = tenths / 10
            return replace(fit, theta=fit.features.raw.convert(weights, fit.features))

        change_theta(self._lab, changed, slider.gesture)

    def _classes(self, scene: Scene) -> SettingControl:
        lab = self._lab
        chips = []
        for each in range(len(scene.points.classes)):
            name = class_name(scene.points, each)
            chips.append(chip(name, tr("A click places “{name}”.").format(name=name), partial(lab.choose_class, each)))
            chips[-1].setIcon(class_icon(self._theme, each))
        flow = Flow()
        flow.replace(chips)
        advice = label(
            tr("Click the picture to add a point, and drag it to move it. Ctrl+Z takes it back."), "hint", wrap=True
        )

        def show(snapshot: Snapshot) -> None:
            for each, button in enumerate(chips):
                button.setChecked(each == lab.label)

        return SettingControl(holding(column(flow, advice)), show)
