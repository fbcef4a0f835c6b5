"""The one rule of layout: each part says how much room it needs, and a part that finds none is left out whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol


class Sized(Protocol):
    def least_height(self, width: int) -> float:
        """Is infinite if the width is too small, and 0 if there is nothing to show."""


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


def arrange(
    large: Sized,
    parts: Sequence[Sized],
    by_importance: Sequence[Sized],
    choices: Sequence[Columns],
    height: int,
    gap: int,
) -> Arrangement:
    """Takes each part for which one of the `choices` still has room, the most important first.

    `parts` are in reading order. The first choice that fits is taken, and the large tab stays in any case.
    """

    def placed(kept: Sequence[Sized], columns: Columns) -> Arrangement:
        ordered = [part for part in parts if part in kept]
        left = [part for part in parts[: columns.above] if part in kept]
        right = ordered[len(left) :]
        width = columns.left if right else columns.left + columns.right
        left_height = sum(part.least_height(width) + gap for part in (*left, large))
        right_height = sum(part.least_height(columns.right) + gap for part in right)
        return Arrangement(columns, left, right, height + gap - max(left_height, right_height))

    best = placed((), choices[0])
    for part in by_importance:
        kept = [*best.left, *best.right, part]
        best = next((each for columns in choices if (each := placed(kept, columns)).spare >= 0), best)
    return best
