"""The one rule of layout: each part says how much room it needs, and a part that finds none is left out whole."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol


class Sized(Protocol):
    def least_height(self, width: int) -> float:
        """The height needed at this width: infinite if that is too small, and 0 if there is nothing to show."""


class Columns(NamedTuple):
    """The widths of the stage's two columns, and how many parts stand above the large tab in place of beside it."""

    left: int
    right: int
    above: int = 0


@dataclass(frozen=True)
class Arrangement:
    columns: Columns
    left: Sequence[Sized]  # from top to bottom, as far as the large tab
    right: Sequence[Sized]
    spare: float  # the height that the fuller column has left. Below 0, the arrangement does not fit
    picture: float  # the area of the large tab


@dataclass(frozen=True)
class Room:
    choices: Sequence[Columns]  # the usual one first
    height: int
    gap: int
    best_side: float = 0  # the width that the second tab would like


def arrange(room: Room, large: Sized, parts: Sequence[Sized], by_importance: Sequence[Sized]) -> Arrangement:
    """Takes each part for which there is still room, the most important first. The large tab stays in any case.

    `parts` are in reading order, which ends with the second tab. Where the usual columns do not fit, those are
    taken that leave the largest picture.
    """

    def merit(each: Arrangement) -> tuple[float, bool, float]:
        side = min(each.columns.right, room.best_side) if parts[-1] in each.right else 0
        return side, each.columns == room.choices[0], each.picture

    best = _placed(room, room.choices[0], large, parts, ())
    for part in by_importance:
        kept = [*best.left, *best.right, part]
        tried = (_placed(room, columns, large, parts, kept) for columns in room.choices)
        best = max((each for each in tried if each.spare >= 0), key=merit, default=best)
    return best


def _placed(room: Room, columns: Columns, large: Sized, parts: Sequence[Sized], kept: Sequence[Sized]) -> Arrangement:
    left = [part for part in parts[: columns.above] if part in kept]
    right = [part for part in parts[columns.above :] if part in kept]
    width = columns.left if right else columns.left + columns.right
    height = room.height - sum(part.least_height(width) + room.gap for part in left)
    needed = large.least_height(width)
    if needed < math.inf:  # a tab that wants more than there is makes do with all there is
        needed = min(needed, room.height)
    side = sum(part.least_height(columns.right) + room.gap for part in right) - room.gap
    return Arrangement(columns, left, right, min(height - needed, room.height - side), width * height)
