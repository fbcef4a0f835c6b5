"""PNG, PDF and GIF of a scene, made without a window. Start the application before importing this."""

from collections.abc import Generator
from dataclasses import replace
from io import BytesIO

from PIL import Image
from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from gui.export.still import SIZE, Still, as_figure, prepared
from gui.state.timeline import advanced, duration
from gui.work.requests import RUN
from model.scenes.scene import Scene

_FRAME_TIME = 50  # ms
_LAST_FRAME_TIME = 1500


def picture(scene: Scene, kind: str) -> Generator[float | None, None, bytes]:
    """Yields the share that is done."""
    with (yield from prepared(as_figure(scene.showing("outcome") if kind == "gif" else scene))) as still:
        if kind == "gif":
            return (yield from animation(still))
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        if kind == "pdf":
            writer = pdf_writer(buffer, QPageSize(QSizeF(SIZE) * 72 / 96, QPageSize.Unit.Point))
            with QPainter(writer) as painter:
                painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
                still.paint(painter, vector=True)
        elif not still.image(scale=2).save(buffer, "PNG"):  # type: ignore[call-overload]
            raise MemoryError  # the only way in which writing to memory fails
        return bytes(buffer.data().data())


def pdf_writer(buffer: QBuffer, page: QPageSize) -> QPdfWriter:
    writer = QPdfWriter(buffer)
    writer.setResolution(96)  # so that a unit is a pixel, as on screen
    writer.setPageSize(page)
    writer.setPageMargins(QMarginsF())
    writer.setCreator("Logit Lab")
    return writer


def frame_positions(length: int) -> list[float]:
    """Where the playhead stands in each frame, at the window's own 1× pace."""
    count = round(duration(length) * 1000 / _FRAME_TIME) if length else 1
    return [advanced(0.0, length, duration(length) * frame / (count - 1)) for frame in range(count - 1)] + [length]


def animation(still: Still) -> Generator[float | None, None, bytes]:
    """Yields the share that is done."""
    snapshot = still.snapshot
    if problem := snapshot.answer(RUN).problem:
        raise problem

    def frame(position: float) -> Image.Image:
        playing_at = position if 0 < position < snapshot.length else None
        scene = snapshot.scene.with_view(playhead=int(position))
        still.slide.stage.show_snapshot(replace(snapshot, playing_at=playing_at, scene=scene))
        image = still.image()
        return Image.frombytes("RGB", (image.width(), image.height()), image.constBits(), "raw", "BGRX")

    positions = frame_positions(snapshot.length)
    frames = []
    colours = _gif_palette([frame(positions[index]) for index in (0, len(positions) // 3, -1)])
    for index, position in enumerate(positions):
        frames.append(frame(position).quantize(palette=colours, dither=Image.Dither.NONE))
        yield 0.9 * index / len(positions) if index % 4 == 0 else None
    out = BytesIO()
    first, *rest = frames
    times = [_FRAME_TIME] * len(rest) + [_LAST_FRAME_TIME] if rest else _LAST_FRAME_TIME
    first.save(out, "GIF", save_all=True, append_images=rest, duration=times, loop=0, optimize=False)
    return out.getvalue()


def _gif_palette(samples: list[Image.Image]) -> Image.Image:
    """One for all the frames: it is faster, smaller, and does not shimmer."""
    sheet = Image.new("RGB", (SIZE.width(), SIZE.height() * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, index * SIZE.height()))
    return sheet.quantize(256, Image.Quantize.FASTOCTREE)
