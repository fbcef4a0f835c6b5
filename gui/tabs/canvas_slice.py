"""Which inputs a slice runs over, and where the others are held."""

import numpy as np
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QStyle, QStyleOptionComboBox

from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.widgets.inputs import Dropdown, TextField, chip, described
from gui.widgets.layout import Flow, holding, row, show
from gui.widgets.text import label, shortened, tip
from gui.words.language import tr
from gui.words.numbers import number, typed_number
from model.data.points import MAX_VALUE
from model.problem import Problem
from model.views.projection import InputProjection

_NUDGES = 20  # from an input's lowest value to its highest


class _NameDropdown(Dropdown):
    """A dropdown of names. A long name loses its middle, and the tooltip has all of it."""

    def __init__(self, characters: int, name: str, help_text: str) -> None:
        super().__init__(characters)
        described(self, name, help_text)
        self.currentTextChanged.connect(lambda text: self.setToolTip(tip(f"{text}: {help_text}")))

    def shown(self) -> QStyleOptionComboBox:
        self.initStyleOption(option := QStyleOptionComboBox())
        field = self.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        option.currentText = shortened(self.currentText(), self.fontMetrics(), field.width() - 2, name=True)
        return option

    def paintEvent(self, event: QPaintEvent) -> None:
        style = self.style()
        option = self.shown()
        with QPainter(self) as painter:
            style.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option, painter, self)
            style.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option, painter, self)


class SliceBar(Flow):
    """Chooses a slice. It shows one held input at a time, so that a hundred take no more room than three."""

    def __init__(self, lab: Lab) -> None:
        super().__init__(gap=12)
        self._lab = lab
        self._chosen = 0
        self._shown: object = None
        self._axes = [
            _NameDropdown(9, tr("Across"), tr("The input that runs across the slice.")),
            _NameDropdown(9, tr("Up"), tr("The input that runs up the slice.")),
        ]
        for side, box in enumerate(self._axes):
            box.chosen.connect(lambda index, side=side: self._choose_axis(side, index))
        self._by = label("×", "hint")
        self._input = _NameDropdown(9, tr("Held input"), tr("Choose an input to see or set where it is held."))
        self._input.chosen.connect(self._choose_input)
        value_tip = tr("Where this input is held. Or click a point, to hold every other input at that point’s values.")
        self._number = described(TextField(), tr("Held value"), value_tip)
        self._number.setFixedWidth(62)
        self._number.entered.connect(self._type)
        self._number.nudged.connect(self._nudge)
        self._level = _NameDropdown(4, tr("Held category"), value_tip)
        self._level.chosen.connect(self._hold)
        self._typical = chip(
            tr("Typical"),
            tr("Hold the other inputs at the values of a point in the middle of the data."),
            lambda: lab.set_view(slice_at=()),
        )
        held = self._input, label("=", "hint"), self._number, self._level, self._typical
        self._held = holding(row(label(tr("Hold"), "hint"), *held, gap=3))
        self._groups = [holding(row(self._axes[0], self._by, self._axes[1], gap=3)), self._held]
        self.replace(self._groups)

    @property
    def _slice(self) -> InputProjection:
        return self._lab.scene.slice()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        cut = snapshot.scene.slice()
        names = snapshot.points.input_names
        if cut.held and self._chosen not in cut.held:
            self._chosen = cut.held[0]
        if (shown := (cut.points.inputs, cut.axes, cut.at, cut.held, self._chosen)) == self._shown:
            return
        self._shown = shown
        for box, axis in zip(self._axes, cut.axes, strict=False):
            box.offer({index: names[index] for index in sorted(cut.axes + cut.held)}, axis)
        for widget in (self._by, self._axes[1]):
            show(widget, len(cut.axes) == 2)
        if cut.held:
            each = cut.points.inputs[self._chosen]
            value = cut.at[self._chosen]
            self._input.offer({index: names[index] for index in cut.held}, self._chosen)
            self._level.offer(enumerate(each.levels), round(value))
            self._number.show_text(number(value, 6))
            show(self._level, bool(each.levels))
            show(self._number, not each.levels)
            self._typical.setChecked(not snapshot.view.slice_at)
        self.items = self._groups if cut.held else self._groups[:1]
        show(self._held, bool(cut.held))
        self.replace(self.items)

    def _choose_axis(self, side: int, index: int) -> None:
        """Puts an input on an axis. Choosing the other axis's input swaps the two."""
        old = self._slice.axes
        if side < len(old):
            axes = [old[side] if axis == index else axis for axis in old]
            axes[side] = index
            self._lab.set_view(slice_inputs=tuple(axes))

    def _choose_input(self, index: int) -> None:
        self._chosen = index
        self._lab.refresh_soon()

    def _type(self, text: str) -> None:
        try:
            self._hold(typed_number(text, "held"))
        except Problem as problem:
            self._lab.notices.show_problem(problem)
        self._number.abandon()

    def _nudge(self, by: int) -> None:
        cut = self._slice
        if cut.points and self._chosen in cut.held:
            self._hold(cut.at[self._chosen] + by * float(np.ptp(cut.points.x[:, self._chosen])) / _NUDGES)

    def _hold(self, value: float) -> None:
        cut = self._slice
        if self._chosen in cut.held:
            at = list(cut.at)
            at[self._chosen] = min(max(float(value), -MAX_VALUE), MAX_VALUE)
            self._lab.set_view(slice_at=tuple(at))
