"""PNG, PDF and GIF of a scene, made without a window. Start the application before importing this."""

from collections.abc import Generator

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from gui.export.gif import animation
from gui.export.slide import SIZE, Slide
from gui.export.studio import studio_for
from gui.state.snapshot import Snapshot
from gui.translation import system_language, use_language
from model.scenes.scene import Scene


def picture(scene: Scene, kind: str, language: str | None) -> Generator[float | None, None, bytes]:
    """Yields the share that is done."""
    use_language(language or system_language())
    with studio_for(scene) as studio:
        yield from studio.compute()
        snapshot = studio.lab.snapshot
        if kind == "gif" and (problem := snapshot.answer("run").problem):
            raise problem
        with Slide(snapshot, studio.tabs, vector=kind == "pdf") as slide:
            if kind == "gif":
                return (yield from animation(slide, snapshot))
            buffer = QBuffer()
            buffer.open(QBuffer.OpenModeFlag.WriteOnly)
            if kind == "pdf":
                _print(slide, snapshot, buffer)
            elif not slide.image(snapshot, scale=2).save(buffer, "PNG"):  # type: ignore[call-overload]
                raise MemoryError  # the only way in which writing to memory fails
            return bytes(buffer.data().data())


def _print(slide: Slide, snapshot: Snapshot, buffer: QBuffer) -> None:
    writer = QPdfWriter(buffer)
    writer.setResolution(96)  # so that a unit is a pixel, as on screen
    writer.setPageSize(QPageSize(QSizeF(SIZE) * 72 / 96, QPageSize.Unit.Point))
    writer.setPageMargins(QMarginsF())
    writer.setCreator("Logit Lab")
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        slide.paint(painter, snapshot)
