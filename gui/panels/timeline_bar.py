"""The transport buttons and the scrubber."""

from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.state.timeline import SPEEDS
from gui.style.theme import Theme
from gui.widgets.actions import Commands
from gui.widgets.inputs import Dropdown, Slider, action_button, described
from gui.widgets.layout import row
from gui.widgets.text import Text
from gui.words.language import tr

_STEPS = 1000  # the least that the scrubber has, so that it glides through a short run


class TimelineBar(QWidget):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__()
        self._lab = lab
        self.slider = described(Slider(0, _STEPS), tr("Timeline"), tr("Drag to see θ at any iteration."))
        self.slider.moved.connect(self._scrub)
        self.position = Text(theme, right=True)
        self._wording = "{at} / {length}" if lab.presenting else tr("iteration {at} of {length}")
        self._with_pins = "{at} / {length}" if lab.presenting else tr("longest run: {at} of {length}")
        widest = self._with_pins.format(at="10,000", length="10,000")
        self.position.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.position.setFixedWidth(QFontMetrics(theme.font()).horizontalAdvance(widest))
        self.speed = described(Dropdown(2), tr("Speed"), tr("At 1×, any run plays in five seconds or less."))
        self.speed.chosen.connect(lab.timeline.set_speed)
        buttons = [action_button(commands[name], theme) for name in ("start", "back", "play", "forward", "end")]
        self.setLayout(row(*buttons, 8, (self.slider, 1), 4, self.position, 8, self.speed, gap=1))
        if lab.presenting:
            self.speed.hide()

    def _scrub(self, value: int) -> None:
        self._lab.timeline.seek(round(value / self.slider.maximum() * self._lab.snapshot.length))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        length = snapshot.length
        per_step = max(_STEPS // max(length, 1), 1)
        self.slider.setEnabled(length > 0)
        self.slider.setMaximum(max(length, 1) * per_step)
        self.slider.setSingleStep(per_step)
        outlasted = snapshot.run and any(pin and pin.iterations > snapshot.run.iterations for pin in snapshot.pin_runs)
        text = (self._with_pins if outlasted and snapshot.shows("outcome") else self._wording).format(
            at=f"{int(snapshot.position):,}", length=f"{length:,}" if snapshot.shows("outcome") else "?"
        )
        self.position.set_text(text if snapshot.run else "")
        self.slider.show_value(round(snapshot.position * per_step), self.position.text)
        self.speed.offer([(speed, f"{speed:g}×") for speed in SPEEDS], self._lab.timeline.speed)
