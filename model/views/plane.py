"""Data that the canvas can show as it is: two inputs with their classes, or one input against y."""

from collections.abc import Sequence

import numpy as np

from model.arrays import Floats
from model.data.points import Input, Points


def fills_plane(points: Points) -> bool:
    """Whether a position on the canvas, with a class, says all that there is to say about a point."""
    return len(points.inputs) == (2 if points.classes else 1)


def plane_axes(points: Points) -> tuple[Input, Input]:
    """Across and up. Of data that does not fill the plane, they are only the first two columns."""
    return points.inputs[0], points.inputs[1] if _shows_two_inputs(points) else Input(points.target_name)


def positions(points: Points) -> Floats:
    """(m, 2): where each point lies on `plane_axes`."""
    return points.x[:, :2] if _shows_two_inputs(points) else np.column_stack([points.x[:, 0], points.target])


def added_at(points: Points, places: Sequence[Sequence[float]], label: int) -> Points:
    """For points that fill the plane, as is `moved_to`."""
    new = np.array(places, np.float64)
    return points.added(new, label) if points.classes else points.added(new[:, :1], new[:, 1])


def moved_to(points: Points, index: int, place: Sequence[float]) -> Points:
    return points.moved(index, place) if points.classes else points.moved(index, place[:1], place[1])


def _shows_two_inputs(points: Points) -> bool:
    return bool(points.classes) and len(points.inputs) > 1
