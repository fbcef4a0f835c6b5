"""A run as an animated GIF."""

from collections.abc import Generator
from dataclasses import replace
from io import BytesIO

from PIL import Image

from gui.export.slide import SIZE, Slide
from gui.state.snapshot import Snapshot
from gui.state.timeline import advanced, duration

_FRAME_TIME = 50  # ms
_LAST_FRAME_TIME = 1500


def frame_positions(length: int) -> list[float]:
    """Where the playhead stands in each frame, at the window's own 1× pace."""
    count = round(duration(length) * 1000 / _FRAME_TIME) if length else 1
    return [advanced(0.0, length, duration(length) * frame / (count - 1)) for frame in range(count - 1)] + [length]


def animation(slide: Slide, snapshot: Snapshot) -> Generator[float | None, None, bytes]:
    """Yields the share that is done."""

    def frame(position: float) -> Image.Image:
        playing_at = position if 0 < position < snapshot.length else None
        image = slide.image(
            replace(snapshot, playing_at=playing_at, scene=snapshot.scene.with_view(playhead=int(position)))
        )
        return Image.frombytes("RGB", (image.width(), image.height()), bytes(image.constBits()), "raw", "BGRX")

    positions, frames = frame_positions(snapshot.length), []
    palette = _palette([frame(positions[index]) for index in (0, len(positions) // 3, -1)])
    for index, position in enumerate(positions):
        frames.append(frame(position).quantize(palette=palette, dither=Image.Dither.NONE))
        yield 0.9 * index / len(positions) if index % 4 == 0 else None
    out, first, rest = BytesIO(), frames[0], frames[1:]
    times = [_FRAME_TIME] * len(rest) + [_LAST_FRAME_TIME] if rest else _LAST_FRAME_TIME
    first.save(out, "GIF", save_all=True, append_images=rest, duration=times, loop=0, optimize=False)
    return out.getvalue()


def _palette(samples: list[Image.Image]) -> Image.Image:
    """One for all the frames: it is faster, smaller, and does not shimmer."""
    sheet = Image.new("RGB", (SIZE.width(), SIZE.height() * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, index * SIZE.height()))
    return sheet.quantize(256, Image.Quantize.FASTOCTREE)
