"""The middle column: the canvas, with its switches and legend above and its equation below."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QToolButton, QWidget

from gui.panels.colour_key import ColourKey
from gui.panels.slice_bar import SliceBar
from gui.plots.editable_canvas import EditableCanvas
from gui.plots.side_by_side import SideBySide, overlaid
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.icons import icon
from gui.style.markers import class_icon
from gui.style.theme import Theme
from gui.widgets.actions import Commands
from gui.widgets.inputs import action_button, chip
from gui.widgets.layout import Flow, column, holding, row, show
from gui.widgets.text import Text, tip
from gui.words.equation import equation_line
from gui.words.language import tr
from gui.words.names import class_name
from model.data.points import Points
from model.views.projection import is_wide


class CanvasPanel(QWidget):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__()
        self._theme, self._lab = theme, lab
        self._frame: object = None
        self._entries: object = None
        self._legend: object = None
        self._classifiers: object = None
        self.canvas, self.side_by_side = EditableCanvas(theme, lab), SideBySide(theme)
        self.classifiers, self.pins = Flow(), Flow()
        self.equation, self._key = Text(theme, 13 if theme.scale == 1 else 12, muted=False), ColourKey(theme)
        units = tr("In the data’s own units. Edit ▸ Copy equation gives all of it.")
        self.equation.setToolTip(tip(f"{units} " + tr("With many inputs, the terms that matter most come first.")))
        names = () if lab.presenting else ("mistakes", "contours", "residuals", "fan", "least_squares", "side_by_side")
        self._kinds = [action_button(commands[name], theme, True, "chip") for name in ("scores", "slice")]
        self.slice_bar = SliceBar(lab)
        self._switches = [action_button(commands[name], theme, True, "chip") for name in names]
        self.foot = holding(row((self.equation, 1), self._key, gap=14, margins=(theme.px(8), 0, 8, 0)))
        head = row(*self._kinds, None, *self._switches, gap=2, margins=(0, 0, 8, 0))
        parts = head, self.slice_bar, self.classifiers, self.pins, (self.canvas, 1), (self.side_by_side, 1), self.foot
        self.setLayout(column(*parts, gap=1, margins=(6, 4, 0, 3)))
        self.side_by_side.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lab.refresh_soon()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        beside = snapshot.view.side_by_side and bool(snapshot.scene.pins)
        for widget, shown in (
            (self.canvas, not beside),
            (self.foot, not beside),
            (self.side_by_side, beside),
        ):
            show(widget, shown)
        if beside:
            self.side_by_side.show_snapshot(snapshot)
        else:
            self.canvas.show_snapshot(snapshot)
            if (frame := (snapshot.run, snapshot.position, snapshot.classifier)) != self._frame:
                self._frame = frame
                self.equation.set_text(equation_line(snapshot.points, snapshot.shown_fit))
            self._key.show_snapshot(snapshot)
        choosing = is_wide(snapshot.points) and not self._lab.presenting
        show(self.slice_bar, choosing and snapshot.view.canvas == "slice")
        if not self.slice_bar.isHidden():
            self.slice_bar.show_snapshot(snapshot)
        room = self.width() - 14
        for button in self._kinds:
            show(button, choosing)
            room -= (button.sizeHint().width() + 2) * choosing
        show(self._key, self.foot.width() > self._theme.px(400))  # the equation matters more
        for button in reversed(self._switches):  # one that does not fit is still in the View menu
            enabled = button.defaultAction().isEnabled()
            room -= (button.sizeHint().width() + 2) * enabled
            show(button, enabled and room >= 0)
        self._show_classifiers(snapshot)
        self._show_pins(snapshot, hidden=beside and self._lab.presenting)

    def _show_classifiers(self, snapshot: Snapshot) -> None:
        points = snapshot.points
        labels = points.present if len(points.present) > 2 else ()
        if (labels, points.classes) != self._classifiers:
            self._classifiers = labels, points.classes
            everything = chip(
                tr("All classes"),
                tr("Each point goes to the classifier with the highest score."),
                partial(self._lab.set_view, classifier=None),
            )
            buttons = [
                everything,
                *(self._classifier_chip(index, label, points) for index, label in enumerate(labels)),
            ]
            self.classifiers.replace(buttons if labels else [])
        chosen = 0 if snapshot.classifier is None else snapshot.classifier + 1
        for index, button in enumerate(self.classifiers.items):
            if isinstance(button, QToolButton):
                button.setChecked(index == chosen)

    def _classifier_chip(self, index: int, label: int, points: Points) -> QToolButton:
        """The more classes there are, the fewer words each gets."""
        name, count = class_name(points, label), len(points.present)
        text = name[:14] if count <= 6 else points.classes[label][:6]
        if count <= 4 and not self._lab.presenting:
            text = tr("{name} vs rest").format(name=name[:24])
        help_text = tr("Show only the classifier that tells “{name}” from all the others.").format(name=name)
        button = chip(text, help_text, partial(self._lab.set_view, classifier=index))
        button.setIcon(class_icon(self._theme, label))
        button.setIconSize(QSize(self._theme.px(14), self._theme.px(14)))
        return button

    def _show_pins(self, snapshot: Snapshot, hidden: bool) -> None:
        legend = (snapshot.scene.pins, snapshot.scene.settings) if snapshot.scene.pins and not hidden else None
        if legend == self._legend:
            return
        self._legend, entries = legend, overlaid(snapshot, self._theme) if legend else []
        if entries != self._entries:
            self._entries = entries
            self.pins.replace([self._pin_chip(*entry) for entry in entries])

    def _pin_chip(self, pin: int | None, text: str, colour: str) -> QToolButton:
        if pin is None:
            button = chip(
                text,
                tr("The current settings. Click to pin them."),
                lambda: self._lab.change_scene(lambda scene: scene.with_pin()),
            )
        elif self._lab.presenting:
            button = chip(text, text, lambda: None)
        else:
            button = chip(
                text,
                tr("A pinned run. Click to remove it."),
                lambda: self._lab.change_scene(lambda scene: scene.without_pin(pin)),
            )
            button.setText(button.text() + "  ×")
        button.setIcon(icon("line", colour))
        button.setIconSize(QSize(self._theme.px(16), self._theme.px(16)))
        return button
