"""A scene as one 16:9 picture: the slide that presenting shows, without its controls and with its settings."""

from dataclasses import replace

import shiboken6
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from gui.panels.slide import Slide
from gui.plots.plot import Plot
from gui.state.snapshot import Snapshot
from gui.style.theme import LIGHT, palette, style_sheet
from gui.tabs.tab import all_tabs, readouts
from gui.widgets.text import Paragraph
from gui.words.scenes import provenance
from gui.work.requests import Answers, answer_all, canvas_needs
from model.jobs import Subtask
from model.scenes.scene import Scene

SIZE = QSize(960, 540)
THEME = LIGHT.scaled(1.25)


class Still:
    """A slide that is painted off screen, for one snapshot or many. Use it as a context manager."""

    def __init__(self, snapshot: Snapshot, size: QSize = SIZE) -> None:
        self.snapshot = snapshot
        scene = snapshot.scene
        self.slide = slide = Slide(THEME, snapshot, lambda name: all_tabs()[name].picture(THEME, snapshot))
        self.settings = settings = Paragraph(THEME, 10)
        slide.body.addWidget(settings)
        settings.set_text("" if scene.view.large == "text" else provenance(snapshot.scene, snapshot.run), THEME.muted)
        slide.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        slide.setPalette(palette(THEME))
        slide.setStyleSheet(style_sheet(THEME))
        slide.body.setSizeConstraint(slide.body.SizeConstraint.SetNoConstraint)
        slide.resize(size)
        slide.show_words(scene)
        slide.show()
        self.lay_out(snapshot)

    def lay_out(self, snapshot: Snapshot) -> None:
        """Shows a snapshot. It takes several rounds, since the heights of words and tabs follow their widths."""
        self.snapshot = snapshot
        for _ in range(3):
            self.slide.stage.show_snapshot(snapshot)
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def grow(self, most: int) -> None:
        """Makes the picture taller, up to a height of `most`, until its lists show all their rows."""
        slide = self.slide
        stage = self.slide.stage
        while slide.height() < most and (rows := stage.large.rows_left_out() + stage.beside.rows_left_out()):
            slide.resize(slide.width(), min(slide.height() + THEME.px(8) * (rows + 1), most))
            self.lay_out(self.snapshot)

    def __enter__(self) -> "Still":
        return self

    def __exit__(self, *_: object) -> None:
        shiboken6.delete(self.slide)  # left to the garbage collector, it might be freed on another thread and crash

    def image(self, scale: int = 1) -> QImage:
        image = QImage(self.slide.size() * scale, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            self.paint(painter)
        return image

    def thumbnail(self, size: QSize, pixel_ratio: float) -> QPixmap:
        small = self.image().scaled(size * pixel_ratio, mode=Qt.TransformationMode.SmoothTransformation)
        small.setDevicePixelRatio(pixel_ratio)
        return QPixmap.fromImage(small)

    def paint(self, painter: QPainter, vector: bool = False) -> None:
        painter.fillRect(self.slide.rect(), QColor(THEME.background))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint(self.slide, painter, vector)


def _paint(widget: QWidget, painter: QPainter, vector: bool) -> None:
    """Paints a widget and its children. Left to Qt, a plot would come out as the pixels that it has cached."""
    if isinstance(widget, Plot):
        widget.render_to(painter, QRectF(widget.rect()), vector)
    elif widget.findChild(Plot) is None:
        QWidget.render(widget, painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
    else:
        for child in widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if child.isVisible() and not child.size().isEmpty():
                painter.save()
                painter.translate(child.pos())
                _paint(child, painter, vector)
                painter.restore()


def as_figure(scene: Scene) -> Scene:
    """Gives a scene with no words the editor's numbers, but for the verdict, which would take the whole map."""
    if any(scene.words) or scene.view.readouts is not None:
        return scene
    return scene.with_view(readouts=tuple(each for each in readouts(scene) if each != "verdict"))


def prepared(scene: Scene, size: QSize = SIZE, known: Answers | None = None) -> Subtask[Still]:
    """Makes the still of a scene, and computes all that it needs other than what is `known`."""
    snapshot = Snapshot(scene, (yield from answer_all(canvas_needs(scene), known or {})))
    still = Still(snapshot, size)
    try:
        still.lay_out(replace(snapshot, answers=(yield from answer_all(still.slide.stage.needs(), snapshot.answers))))
    except BaseException:
        still.__exit__()
        raise
    return still
