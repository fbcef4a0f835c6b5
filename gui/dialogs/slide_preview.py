"""The scene as the class will see it, the numbers that it shows, and a word on what will not fit."""

from collections.abc import Generator
from dataclasses import replace

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QWidget

from gui.export.still import SIZE, THEME, Still, prepared
from gui.panels.presenter_bar import SettingsRow
from gui.state.lab import Lab
from gui.tabs.tab import all_tabs, open_tabs, readouts
from gui.widgets.formula import Formula
from gui.widgets.inputs import check_box
from gui.widgets.layout import column
from gui.widgets.prose import maths_problem
from gui.widgets.text import label
from gui.words.language import tr
from gui.words.scenes import readout_names
from model.scenes.scene import Scene
from model.scenes.view import Readout, TabName

_PICTURE = SIZE * 0.44
_NARROW = QSize(768, 576)  # 1024×768, at the exports' size of type
_BAR_HEIGHT = 24  # of the timeline or the status line


class SlidePreview(QWidget):
    changed = Signal()

    def __init__(self, lab: Lab, scene: Scene) -> None:
        super().__init__()
        self._lab = lab
        self._work: Generator[None, None, None] | None = None
        self.readouts = scene.view.readouts
        self.picture = QLabel()
        self.picture.setAccessibleName(tr("Preview"))
        self.picture.setFrameShape(QFrame.Shape.Box)
        self.picture.setFixedSize(_PICTURE + QSize(2, 2))
        self.remark = label(style="trouble", wrap=True)
        self.remark.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._ticks = {}
        grid = QGridLayout()
        help_text = tr("A slide is clearer with only the numbers that it speaks of.")
        for index, (name, text) in enumerate(readout_names().items()):
            self._ticks[name] = check_box(text, help_text, self._tick)
            grid.addWidget(self._ticks[name], index % 4, index // 4)
        self.setLayout(column(self.picture, label(tr("Numbers on the slide"), "hint"), grid, (self.remark, 1), gap=6))
        self.setFixedWidth(self.picture.width())
        self.timer = QTimer(self)  # a little at a time, so that typing goes on
        self.timer.timeout.connect(lambda: self._work and next(self._work, None))

    def _tick(self, _: bool) -> None:
        ticked: tuple[Readout, ...] = tuple(name for name, box in self._ticks.items() if box.isChecked())
        self.readouts = ticked or None
        self.changed.emit()

    def show_scene(self, scene: Scene) -> None:
        for name, box in self._ticks.items():
            box.setChecked(name in readouts(scene, on_slide=True))
        self._stop()
        self._work = self._draw(scene)
        self.timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()

    def _stop(self) -> None:
        self.timer.stop()
        if self._work is not None:
            self._work.close()

    def _draw(self, scene: Scene) -> Generator[None, None, None]:
        with (yield from prepared(scene, known=self._lab.results.answers)) as still:
            still.settings.hide()
            bars = {"timeline", "status"} & {*readouts(scene, on_slide=True)}
            still.slide.body.addSpacing(THEME.px(_BAR_HEIGHT) * len(bars))
            controls = SettingsRow(THEME, self._lab, still.slide.stage.controls)
            controls.show_settings(still.snapshot, scene.view.controls)
            still.lay_out(still.snapshot)
            self.picture.setPixmap(still.thumbnail(_PICTURE, self.devicePixelRatio()))
            broken = [formula.note for formula in still.slide.findChildren(Formula)]
            wide = yield from _left_out(still, scene, SIZE)
            narrow = [name for name in (yield from _left_out(still, scene, _NARROW)) if name not in wide]
        remarks = (
            tr("No room for: {parts}.").format(parts=", ".join(wide)) * bool(wide),
            tr("On a 4:3 projector, no room for: {parts}.").format(parts=", ".join(narrow)) * bool(narrow),
            tr("Shorten the words, tick fewer numbers, or split the scene in two.") * bool(wide or narrow),
            next(filter(None, (*map(maths_problem, scene.words), *broken)), ""),
        )
        self.remark.setText(" ".join(filter(None, remarks)))
        self.timer.stop()


def _left_out(still: Still, scene: Scene, size: QSize) -> Generator[None, None, list[str]]:
    """Names the parts that find no room on a slide of this size, at any of the scene's steps."""
    stage = still.slide.stage
    names = {
        stage.caption: tr("the caption"),
        stage.formulas: tr("the formulas"),
        stage.readouts: tr("the numbers"),
        stage.verdict: tr("the verdict"),
        stage.controls: tr("the settings"),
    }
    found = []
    rows: dict[TabName, int] = {}
    still.slide.resize(size)
    for step in map(scene.at_step, range(len(scene.steps) + 1)):
        yield
        still.lay_out(replace(still.snapshot, scene=step))
        large, beside = open_tabs(step, on_slide=True)
        for tab, place in ((large, stage.large), (beside, stage.beside)):
            if tab and place.rows_left_out():
                rows[tab] = max(rows.get(tab, 0), place.rows_left_out())
        if beside:
            names[stage.beside] = tr("the {name} tab").format(name=all_tabs()[beside].words()[0])
        found += [names[part] for part in stage.left_out]
    text = tr("{count} of the rows in the {name} tab")
    found += [text.format(count=f"{count:,}", name=all_tabs()[tab].words()[0]) for tab, count in rows.items()]
    return list(dict.fromkeys(found))
