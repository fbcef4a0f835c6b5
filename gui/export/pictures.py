"""PNG, PDF and GIF of a scene, made without a window. Start the application before importing this."""

from collections.abc import Generator
from contextlib import ExitStack

import shiboken6
from PySide6.QtCore import QBuffer, QCoreApplication, QMarginsF, QSizeF, Qt
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from gui.export.gif import animation
from gui.export.slide import SIZE, TAB_SIZE, THEME, Slide
from gui.state.snapshot import Snapshot
from gui.style.sheet import palette, style_sheet
from gui.tabs.tab import TabPicture, all_tabs, open_tab
from gui.translation import system_language, use_language
from gui.work.requests import RUN, answer_all, canvas_needs
from model.scenes.scene import Scene


def picture(scene: Scene, kind: str, language: str | None) -> Generator[float | None, None, bytes]:
    """Yields the share that is done."""
    use_language(language or system_language())
    snapshot = Snapshot(scene, (yield from answer_all(canvas_needs(scene), {})))
    if kind == "gif" and (problem := snapshot.answer(RUN).problem):
        raise problem
    with ExitStack() as stack:
        tab = None
        if scene.view.present_tab and not scene.view.side_by_side:
            stack.callback(shiboken6.delete, tab := _hidden_tab(snapshot))
            tab.show_snapshot(snapshot)
            QCoreApplication.sendPostedEvents()  # what it needs depends on its layout
            tab.show_snapshot(snapshot)
            snapshot = Snapshot(scene, (yield from answer_all(tab.needs(), snapshot.answers)))
        slide = stack.enter_context(Slide(snapshot, tab, vector=kind == "pdf"))
        if kind == "gif":
            return (yield from animation(slide, snapshot))
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        if kind == "pdf":
            _print(slide, snapshot, buffer)
        elif not slide.image(snapshot, scale=2).save(buffer, "PNG"):  # type: ignore[call-overload]
            raise MemoryError  # the only way in which writing to memory fails
        return bytes(buffer.data().data())


def _hidden_tab(snapshot: Snapshot) -> TabPicture:
    tab = all_tabs()[open_tab(snapshot.scene)].picture(THEME, snapshot)
    tab.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    tab.setPalette(palette(THEME))
    tab.setStyleSheet(style_sheet(THEME))
    tab.setFixedSize(TAB_SIZE)
    tab.show()
    return tab


def _print(slide: Slide, snapshot: Snapshot, buffer: QBuffer) -> None:
    writer = QPdfWriter(buffer)
    writer.setResolution(96)  # so that a unit is a pixel, as on screen
    writer.setPageSize(QPageSize(QSizeF(SIZE) * 72 / 96, QPageSize.Unit.Point))
    writer.setPageMargins(QMarginsF())
    writer.setCreator("Logit Lab")
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        slide.paint(painter, snapshot)
