"""PNG, PDF and GIF of a scene, made without a window."""

from collections.abc import Generator
from dataclasses import replace
from functools import reduce
from io import BytesIO
from typing import TYPE_CHECKING

from gui.startup import qt_loading, start_application

with qt_loading():
    from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
    from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter

from gui.export.slide import SIZE, Slide, slide_image
from gui.state.moment import Answer, Moment
from gui.state.needs import is_run, needs
from gui.state.playback import advanced, duration
from gui.translation import system_language, use_language
from model.problem import Problem
from model.scenes.scene import Scene
from model.training.run import Run

if TYPE_CHECKING:
    from PIL.Image import Image

Progress = Generator[float | None, None, bytes]
_FRAME_TIME = 50  # ms
_LAST_FRAME_TIME = 1500


def picture(scene: Scene, kind: str, language: str | None) -> Progress:
    start_application(headless=True)
    use_language(language or system_language())
    moment = yield from _computed(scene)
    if moment.run is None and kind == "gif" and (problem := moment.answer("run").problem):
        raise problem
    if kind == "gif":
        return (yield from _gif(moment))
    return _pdf(moment) if kind == "pdf" else _encoded(slide_image(moment))


def _computed(scene: Scene) -> Generator[None, None, Moment]:
    answers = {}
    for topic, request in needs(scene, tab_shown=False).items():
        if is_run(topic) or topic == "fan" or (scene.view.side_by_side and scene.pins):
            values = []
            try:
                for value in request.job(*request.arguments):
                    values += [] if value is None else [value]
                    yield
                answers[topic] = Answer(
                    request, reduce(Run.followed_by, values) if is_run(topic) else values[-1], stale=False
                )
            except Problem as problem:
                answers[topic] = Answer(request, problem=problem, stale=False)
    return Moment(scene, answers)


def _encoded(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if not image.save(buffer, "PNG"):  # type: ignore[call-overload]
        raise MemoryError
    return bytes(buffer.data().data())


def _pdf(moment: Moment) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(96)  # so that a unit is a pixel, as on screen
    writer.setPageSize(QPageSize(QSizeF(SIZE) * 72 / 96, QPageSize.Unit.Point))
    writer.setPageMargins(QMarginsF())
    writer.setCreator("Logit Lab")
    with Slide(moment, vector=True) as slide, QPainter(writer) as painter:
        slide.paint(painter, moment)
    return bytes(buffer.data().data())


def frame_positions(length: int) -> list[float]:
    """Where the playhead stands in each frame, at the window's own 1× pace."""
    count = round(duration(length) * 1000 / _FRAME_TIME) if length else 1
    return [advanced(0.0, length, duration(length) * frame / (count - 1)) for frame in range(count - 1)] + [length]


def _gif(moment: Moment) -> Progress:
    from PIL import Image

    positions = frame_positions(moment.length)
    with Slide(moment) as slide:

        def frame(position: float) -> "Image.Image":
            image = slide.image(
                replace(
                    moment,
                    playing_at=position if 0 < position < moment.length else None,
                    scene=moment.scene.looking(playhead=int(position)),
                )
            )
            return Image.frombytes("RGB", (image.width(), image.height()), bytes(image.constBits()), "raw", "BGRX")

        # One palette for all the frames: it is faster, smaller, and does not shimmer.
        samples = [frame(positions[index]) for index in (0, len(positions) // 3, -1)]
        palette, frames = _palette(samples), []
        for index, position in enumerate(positions):
            frames.append(frame(position).quantize(palette=palette, dither=Image.Dither.NONE))
            yield 0.9 * index / len(positions) if index % 4 == 0 else None
    out, times = BytesIO(), [_FRAME_TIME] * (len(frames) - 1) + [_LAST_FRAME_TIME]
    frames[0].save(
        out,
        "GIF",
        save_all=True,
        append_images=frames[1:],
        duration=times if frames[1:] else times[0],
        loop=0,
        optimize=False,
    )
    return out.getvalue()


def _palette(samples: "list[Image]") -> "Image":
    from PIL import Image

    sheet = Image.new("RGB", (SIZE.width(), SIZE.height() * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, index * SIZE.height()))
    return sheet.quantize(256, Image.Quantize.FASTOCTREE)
