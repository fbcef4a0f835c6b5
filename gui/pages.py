"""The two arrangements around the stage: the editor, and the full-screen presentation."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHoverEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QSplitter, QWidget

from gui.panels.caption import CaptionBar, ScenePlace
from gui.panels.lookahead import Lookahead
from gui.panels.pen import PenSheet
from gui.panels.presenter_bar import PresenterBar, SettingsRow
from gui.panels.settings import SettingsPanel
from gui.panels.slide import Slide
from gui.panels.stage import Stage
from gui.panels.status import NoticeBar, StatusLine
from gui.panels.tab_list import TabList
from gui.panels.timeline_bar import TimelineBar
from gui.panels.toolbar import Toolbar
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.canvas import CanvasPage
from gui.tabs.tab import TabPicture, all_tabs, readouts
from gui.widgets.actions import Commands
from gui.widgets.inputs import chip
from gui.widgets.layout import column, holding, row, show
from gui.words.language import tr
from gui.words.scenes import with_answer_marked
from gui.work.requests import RUN, Requests
from model.scenes.view import TabName
from model.training.run import Status


class Page(QWidget):
    """What the editor, the presentation and the student's view share. A subclass calls `set_stage`."""

    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__()
        self._theme = theme
        self._lab = lab
        self._commands = commands
        self.canvas_panel = CanvasPage(theme, lab, commands)
        self.timeline = TimelineBar(theme, lab, commands)
        self.status = StatusLine(theme, lab)
        self.notice = NoticeBar(theme, lab)
        for line in (self.status, self.notice):
            line.setMinimumHeight(theme.px(24 if theme.projected else 29))
        self.canvas_panel.canvas.pointer_moved.connect(self.status.pointer.set_text)
        # A click anywhere takes the focus from a field, which gives Space and the arrows back to the timeline.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def set_stage(self, stage: Stage) -> None:
        self.stage = stage
        stage.tab("canvas")  # so that it has a parent even in a scene that does not show it
        self.lookahead = Lookahead(self._lab, stage)

    def _make_tab(self, name: TabName) -> TabPicture:
        tab = all_tabs()[name]
        theme = self._theme
        lab = self._lab
        if name == "canvas":
            return self.canvas_panel
        return tab.with_controls(theme, lab, self._commands) if tab.with_controls else tab.picture(theme, lab.snapshot)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.show_frame(snapshot)
        self.notice.show_newest()

    def show_frame(self, snapshot: Snapshot) -> None:
        """The parts that follow the playhead."""
        for panel in (self.stage, self.timeline, self.status):
            panel.show_snapshot(snapshot)
        self._lab.ask_for_tab(self.needs())

    def needs(self) -> Requests:
        return self.stage.needs()


class EditorPage(Page):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab, commands)
        self.toolbar = Toolbar(theme, lab, commands)
        self.settings = SettingsPanel(theme, lab, commands)
        self.caption = CaptionBar(theme, lab, commands)
        self.tab_list = TabList(theme, lab)
        self.set_stage(Stage(theme, lab.snapshot, self._make_tab, on_slide=False))
        self.stage.setObjectName("editor")
        self.stage.verdict.add_buttons(*commands.links("try_better", "fit_all", "fit_stop"))
        middle = column(self.caption, (column(self.stage, margins=(0, 6, 6, 3)), 1), gap=0)
        footer = QFrame()
        footer.setObjectName("footer")
        footer.setLayout(column(self.timeline, self.status, self.notice, gap=0, margins=(8, 3, 12, 2)))
        self.columns = QSplitter(childrenCollapsible=False, handleWidth=4)
        self.columns.addWidget(self.settings)
        self.columns.addWidget(holding(row((middle, 1), self.tab_list, gap=0)))
        self.columns.setStretchFactor(1, 1)
        self.columns.setSizes([226, 1])
        self.setLayout(column(self.toolbar, (self.columns, 1), footer, gap=0))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        super().show_snapshot(snapshot)
        show(self.status, self.notice.isHidden())
        for panel in (self.caption, self.toolbar, self.settings, self.tab_list):
            panel.show_snapshot(snapshot)


class PresentationPage(Page):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab, commands)
        self.slide = Slide(theme, lab.snapshot, self._make_tab)
        self.set_stage(self.slide.stage)
        self.place = ScenePlace(theme, lab, commands)
        self.scene_settings = SettingsRow(theme, lab, self.stage.controls)
        # For a finger or the keyboard, which cannot come near as a pointer does.
        opener = chip("⋯", tr("Show the controls."), lambda: self._show_bar(self.bar.isHidden()))
        opener.setAccessibleName(tr("Controls"))
        self.slide.head.addWidget(self.place)
        self.slide.head.addWidget(opener)
        self.slide.body.addLayout(column(self.timeline, self.status, gap=0))
        self.setLayout(column(self.slide))
        self.pen = PenSheet(theme, lab, self)
        self.notice.setParent(self)
        self.bar = PresenterBar(theme, lab, commands)
        self.bar.setParent(self)
        self.bar.hide()
        self._came_near = False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        scene = snapshot.scene
        run = snapshot.run
        worded = with_answer_marked(scene, self._lab.session.document)
        self.slide.show_words(worded.hiding("answer") if self._lab.revealing else worded)
        self.place.show_place()
        self.pen.show_sketch()
        self.scene_settings.show_settings(snapshot, scene.view.controls)
        show(self.timeline, "timeline" in readouts(scene, True))
        super().show_snapshot(snapshot)
        failed = snapshot.answer(RUN).problem is not None or (run is not None and run.status is Status.DIVERGED)
        show(self.status, failed or "status" in readouts(scene, True))
        self._place_overlays()

    def show_frame(self, snapshot: Snapshot) -> None:
        super().show_frame(snapshot)
        if not self.bar.isHidden():
            self.bar.show_snapshot(snapshot)
            self._place_overlays()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHoverEvent) and event.type() == QEvent.Type.HoverMove:
            self._follow_pointer(event.position().y())
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape and not self.bar.isHidden():
            event.accept()  # or the shortcut would end the presentation
            if event.type() == QEvent.Type.KeyPress:
                self._show_bar(False)
            return True
        return super().event(event)

    def _follow_pointer(self, y: float) -> None:
        if QApplication.mouseButtons() or QApplication.activePopupWidget():
            return
        if self.bar.isHidden() and y >= self.height() - self._theme.px(5):
            self._show_bar(True)
        near = not self.bar.isHidden() and y >= self.bar.y() - self._theme.px(20)
        if self._came_near and not near:
            self._show_bar(False)
        self._came_near = near

    def _show_bar(self, shown: bool) -> None:
        self.bar.setVisible(shown)
        if shown:
            self.show_frame(self._lab.snapshot)
        else:
            self.setFocus()
            self._place_overlays()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.pen.setGeometry(self.rect().adjusted(0, self._theme.px(36), 0, 0))  # the title's buttons stay in reach
        self._place_overlays()

    def _place_overlays(self) -> None:
        """The bar and a notice lie over the slide, so that the picture holds still."""
        bottom = self.height()
        for overlay in (self.bar, self.notice):
            if not overlay.isHidden():
                height = max(overlay.heightForWidth(self.width()), overlay.minimumSizeHint().height())
                bottom -= height
                overlay.setGeometry(0, bottom, self.width(), height)
