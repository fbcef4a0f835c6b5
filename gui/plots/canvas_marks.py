"""What the canvas writes and marks on top of its picture."""

import math
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor

from gui.plots.point_markers import MOST_MARKERS
from gui.plots.renderer import Frame, Renderer
from gui.state.snapshot import Snapshot
from gui.style.markers import Marker, pin_marker, ring
from gui.style.theme import faded
from gui.widgets.prose import flowing
from gui.words.language import tr
from gui.words.numbers import number
from gui.words.readout import named_values, prediction
from model.arrays import Floats
from model.data.points import Points
from model.optimizers import OPTIMIZERS
from model.views.bounds import Bounds
from model.views.field import ProbabilityField
from model.views.projection import InputProjection, Projection, Row
from model.views.vertical import PROBABILITY
from model.views.worked_step import batch_of

_EDGE = 14.6  # pixels, for the strip in which far points rest. Its middle must not be a tie for rounding
_DIAMOND = 3
_PIN_SHARES = (0.06, 0.94, 0.18, 0.82)


def inner_bounds(frame: Frame, inset: float) -> Bounds:
    area = frame.area
    inset = min(inset, area.width() / 4, area.height() / 4)
    inner = area.adjusted(inset, inset, -inset, -inset)
    (left, bottom) = frame.data(inner.bottomLeft())
    (right, top) = frame.data(inner.topRight())
    return left, right, bottom, top


def resting(places: Floats, frame: Frame, scale: float) -> Floats:
    """Those that lie beyond the frame are brought to its edge."""
    left, right, bottom, top = inner_bounds(frame, _EDGE * scale / 2)
    return places.clip((left, bottom), (right, top))


def draw_edges(renderer: Renderer, places: Floats, worded: bool) -> None:
    """A grey strip along each edge at which points rest, with their number."""
    area = renderer.area
    width = _EDGE * renderer.theme.scale
    left, right, bottom, top = inner_bounds(renderer.frame, width / 2)
    x, y = places.T
    inner = area.adjusted(width, width, -width, -width)
    edges = (
        (x < left, QRectF(area.topLeft(), QPointF(inner.left(), area.bottom())), "← {}", (0.0, 1.0)),
        (x > right, QRectF(QPointF(inner.right(), area.top()), area.bottomRight()), "{} →", (1.0, 1.0)),
        (y < bottom, QRectF(QPointF(area.left(), inner.bottom()), area.bottomRight()), "↓ {}", (1.0, 0.9)),
        (y > top, QRectF(area.topLeft(), QPointF(area.right(), inner.top())), "↑ {}", (1.0, 0.0)),
    )
    for beyond, strip, arrow, anchor in edges:
        if count := int(beyond.sum()):
            renderer.painter.fillRect(strip, faded(renderer.theme.muted, 0.16))
            text = tr("{count:,} beyond").format(count=count) if worded else f"{count:,}"
            at = inner.topLeft() + QPointF(anchor[0] * inner.width(), anchor[1] * inner.height())
            renderer.text(at, arrow.format(text), anchor, plate=True)


def draw_notes(renderer: Renderer, lines: list[str]) -> None:
    """In the top left corner. A long one goes on in the next row."""
    theme = renderer.theme
    painter = renderer.painter
    pad = theme.px(3)
    room = renderer.area.adjusted(pad, 0, -pad, 0)
    painter.setFont(theme.font())
    painter.setPen(QColor(theme.foreground))
    for line in map(flowing, lines):
        box = painter.boundingRect(room, Qt.TextFlag.TextWordWrap, line)
        painter.fillRect(box.adjusted(-pad, 0, pad, 0), QColor(theme.background))
        painter.drawText(room, Qt.TextFlag.TextWordWrap, line)
        room.setTop(box.bottom())


def draw_contours(renderer: Renderer, shaded: ProbabilityField) -> None:
    taken: list[QRectF] = []
    room = renderer.theme.px(16)
    for h, line in shaded.contours.items():
        renderer.trace(line, renderer.theme.muted, 1.0)
        if len(line := line[~np.isnan(line[:, 0])]):
            at = renderer.frame.pixel(*line[int(len(line) * h)])
            if not any(box.adjusted(-room, -room / 2, room, room / 2).contains(at) for box in taken):
                taken.append(renderer.text(at, number(h), plate=True, within=renderer.area))


def draw_lead(renderer: Renderer, width: float, worded: bool) -> None:
    """The line between the points whose own class has the highest score, and the others."""
    renderer.rule(renderer.theme.foreground, x=0, width=width)
    at = QPointF(float(renderer.frame.across(0)), renderer.area.bottom())
    if worded:
        renderer.text(at, tr("← wrong"), (1.1, 1), bold=True)
        renderer.text(at, tr("right →"), (-0.1, 1), bold=True)


def draw_highlights(
    renderer: Renderer, snapshot: Snapshot, projection: Projection, places: Callable[[Points], Floats], batch: bool
) -> None:
    """Rings the point that a slice was taken from, the one under the pointer, and those of the update's `batch`."""
    theme = renderer.theme
    run = snapshot.run
    halo = ring(theme, theme.warning, 20, 3)
    if isinstance(projection, InputProjection) and projection.held and snapshot.view.slice_at:
        x, y = places(snapshot.points)[(snapshot.points.x == projection.at).all(axis=1)].T
        renderer.markers(x, y, ring(theme, theme.good, 20, 3))
    if snapshot.pointed is not None:
        x, y = places(snapshot.points)[snapshot.pointed : snapshot.pointed + 1].T
        renderer.markers(x, y, halo)
    if run and run.iterations and batch and OPTIMIZERS[snapshot.trained.settings.optimizer].batched:
        rows = batch_of(snapshot.trained, run, snapshot.iteration)[:MOST_MARKERS]
        x, y = places(snapshot.trained.points)[rows].T
        renderer.markers(x, y, halo)


def draw_case(renderer: Renderer, projection: Projection, row: Row) -> list[str]:
    """Returns its note, which is written in the corner, where it hides no points."""
    if (position := projection.position_of(row)) is None or np.isnan(position).any():
        return []
    theme = renderer.theme
    x, y = resting(np.array(position), renderer.frame, theme.scale)
    vertical = projection.vertical if isinstance(projection, InputProjection) else PROBABILITY
    y = np.clip(y, *vertical.span)
    for colour, width in ((theme.background, 5.0), (theme.foreground, 2.2)):
        renderer.markers([x], [y], Marker(_DIAMOND, 15 * theme.scale, None, colour, width * theme.scale))
    if projection.fit is None:
        return []
    text = tr("Case: {prediction}")
    if (x, y) != position:
        text = tr("Case, beyond the edge: {prediction}")
    elif isinstance(projection, InputProjection) and not projection.passes_through(row):
        text = tr("Case, off this slice: {prediction}")
    points = projection.points
    given = named_values(points, row, [0]) + " → " if len(row) == 1 else ""
    return ["◇ " + text.format(prediction=given + prediction(points, projection.fit, row, vertical))]


def draw_pin_number(renderer: Renderer, pin: int, line: Floats) -> None:
    """On the part of its line that is in view. Each pin has its own share of the way, so that they seldom meet."""
    along = np.linspace(0, len(line) - 1, max(len(line), 400))
    x, y = (np.interp(along, np.arange(len(line)), values) for values in line.T) if len(line) else line.T
    left, right, bottom, top = inner_bounds(renderer.frame, renderer.theme.px(5))
    seen = (left < x) & (x < right) & (bottom < y) & (y < top)
    if seen.any():
        x = x[seen]
        y = y[seen]
        way = x if np.ptp(x) / (right - left) > np.ptp(y) / (top - bottom) else y
        at = [np.abs(way - way.min() - _PIN_SHARES[pin] * np.ptp(way)).argmin()]
        renderer.markers(x[at], y[at], pin_marker(renderer.theme, pin))


def draw_grid(renderer: Renderer, across: bool, up: bool) -> None:
    """Graph paper: a line at each multiple of a power of ten, and a darker one at every fifth."""
    bounds = renderer.frame.bounds
    for wanted, name, (low, high) in ((across, "x", bounds[:2]), (up, "y", bounds[2:])):
        step = 10.0 ** math.floor(math.log10((high - low) / 4))
        for index in range(math.ceil(low / step), math.floor(high / step) + 1) if wanted else ():
            colour = faded(renderer.theme.muted, 0.2 if index % 5 else 0.45)
            renderer.rule(colour, width=1 / renderer.theme.scale, **{name: index * step})  # type: ignore[arg-type]
