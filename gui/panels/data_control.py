"""Where the points come from: the task, the sample, and what is known of an imported table."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from gui.panels.controls import about, number_field, titled
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.widgets.actions import Commands
from gui.widgets.inputs import Dropdown, action_button, chip
from gui.widgets.layout import column, holding, row, show
from gui.widgets.text import Text, label, tip
from gui.words.language import tr
from gui.words.names import sample_names, source_name, task_names
from gui.words.numbers import number, percent
from gui.words.skipped import note_on_test_data
from gui.words.tips import setting_tips
from model.data.points import Draw, Imported, Points
from model.data.samples import SAMPLES, generating_draw, redrawn


class DataControl(QWidget):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__()
        self._lab = lab
        self.tasks = {
            task: chip(name, setting_tips()["task"], commands[task].trigger) for task, name in task_names().items()
        }
        self.samples = about(Dropdown(), "data")
        self.samples.chosen.connect(self._load_sample)
        self.count = number_field(theme, lab, "count", lambda count: self._redraw(count=count), whole=True)
        self.noise = number_field(theme, lab, "noise", lambda noise: self._redraw(noise=noise), whole=False)
        self.count.nudged.connect(lambda by: self._nudge(10 * by, 0))
        self.noise.nudged.connect(lambda by: self._nudge(0, 0.05 * by))
        links = commands.links("new_draw", "fresh")
        self._recipe = holding(
            column(titled("count", self.count), titled("noise", self.noise), row(links[0], None, links[1], gap=0))
        )
        self.note = label(style="hint", wrap=True)
        self._columns = action_button(commands["columns"], theme, True, "link")
        commands["columns"].enabledChanged.connect(self._columns.setVisible)
        self.test_name = Text(theme, muted=False)
        self.test_note = label(style="hint", wrap=True)
        self._load_test, remove = commands.links("test_data", "remove_test_data")
        self._test = holding(column(self.test_name, self.test_note, remove, gap=2))
        tasks = row(*self.tasks.values(), None, gap=2)
        self.setLayout(column(tasks, self.samples, self._recipe, self.note, self._columns, self._load_test, self._test))
        self._columns.setHidden(not commands["columns"].isEnabled())

    def _load_sample(self, name: str | None) -> None:
        if name is not None:
            self._lab.load_sample(name)

    def _redraw(self, **changes: float) -> None:
        if draw := generating_draw(self._lab.scene.points):
            self._lab.change_scene(lambda scene: scene.loaded_with(redrawn(replace(draw, **changes))))  # type: ignore[arg-type]

    def _nudge(self, count: int, noise: float) -> None:
        if draw := generating_draw(self._lab.scene.points):
            self._redraw(count=draw.count + count, noise=max(round(draw.noise + noise, 6), 0))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        points = snapshot.points
        origin = snapshot.points.origin
        for task, button in self.tasks.items():
            button.setChecked(task == points.task)
        options: dict[str | None, str] = {} if isinstance(origin, Draw) else {None: source_name(origin)}
        options |= {name: text for name, text in sample_names().items() if SAMPLES[name].task == points.task}
        self.samples.offer(options, origin.name if isinstance(origin, Draw) else None)
        if draw := generating_draw(points):
            self.count.show_text(str(draw.count))
            self.noise.show_text(number(draw.noise))
        show(self._recipe, draw is not None)
        self.note.setText(_note(points))
        show(self.note, draw is None or points.edited, keeps_room=True)
        test = snapshot.scene.experiment.test
        show(self._load_test, test is None and isinstance(origin, Imported) and not origin.explained)
        show(self._test, test is not None)
        if test is not None:
            self.test_name.set_text(name := getattr(test.origin, "name", ""))
            self.test_name.setToolTip(tip(name))
            self.test_note.setText(note_on_test_data(test))


def _note(points: Points) -> str:
    origin = points.origin
    text = tr("Points: {count:,}, edited") if points.edited and origin else tr("Points: {count:,}")
    lines = [text.format(count=len(points))]
    if isinstance(origin, Draw) and origin.name == "testset":
        lines.append(tr("Our draw, not the book’s file"))
    if isinstance(origin, Imported) and origin.skipped:
        lines.append(tr("Rows skipped: {count}").format(count=origin.skipped))
    if points.gaps is not None and points.gaps.any():
        lines.append(tr("Gaps filled: {count:,}").format(count=points.gaps.sum()))
    if isinstance(origin, Imported) and origin.explained:
        lines.append(tr("Variance explained: {shares}").format(shares=" + ".join(map(percent, origin.explained))))
    return "\n".join(lines)
