"""What the pen has drawn over the slide. It is neither saved nor undone, and it goes when presenting ends."""

from collections.abc import Hashable
from dataclasses import dataclass, field

Stroke = list[tuple[float, float]]  # in shares of the slide's width and height


@dataclass
class Sketch:
    pen_in_hand: bool = False
    sheets: dict[Hashable, list[Stroke]] = field(default_factory=dict)  # one for each scene
    place: Hashable = None

    @property
    def strokes(self) -> list[Stroke]:
        return self.sheets.setdefault(self.place, [])
