"""The handles by which the user holds the line, and the arrows that show the way down."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPolygonF

from gui.plots.renderer import Frame, Renderer
from gui.state.snapshot import Snapshot
from gui.style.markers import Marker
from gui.style.theme import Theme
from gui.words.language import tr
from model.arrays import Floats
from model.fit import Fit
from model.views.by_hand import costs, has_line
from model.views.hand_line import HandLine, Part
from model.views.vertical import VERTICALS

_RADIUS = 8.5  # pixels, like the three below
_ROOM = 24  # between the grip and the line
_LONGEST_ARROW = 34
_HEAD = 8
_SQUARE = 2
_ABOUT_COST = {"cost", "excess", "likelihood"}


def is_dragged(snapshot: Snapshot) -> bool:
    """Whether θ is set on the canvas. A goal that asks for its numbers leaves it to the sliders."""
    unlocked = snapshot.scene.goal.unlocked if snapshot.scene.goal else ()
    return snapshot.trained.settings.by_hand and ("line" in unlocked or "theta" not in unlocked)


def shows_losses(snapshot: Snapshot) -> bool:
    """Whether points are sized by their loss, and arrows point downhill. A goal that is not about J has neither."""
    goal = snapshot.scene.goal
    return is_dragged(snapshot) and not (goal and goal.unlocked and not goal.measures & _ABOUT_COST)


def line_in(snapshot: Snapshot, frame: Frame, kept: HandLine | None = None) -> HandLine | None:
    """The line that the user can take hold of, if there is one."""
    fit = snapshot.shown_fit
    if fit is None or not is_dragged(snapshot) or not has_line(snapshot.trained):
        return None
    size = np.array(frame.area.size().toTuple())
    return HandLine.of(fit, frame.bounds, size, kept.ends if kept else None, VERTICALS[snapshot.view.vertical])


def place_of(frame: Frame, at: QPointF) -> Floats:
    """As a `HandLine` counts."""
    return np.array([at.x() - frame.area.left(), frame.area.bottom() - at.y()])


def part_at(line: HandLine, place: Floats, theme: Theme, reach: float) -> Part | None:
    distances = np.hypot(*(line.handles(theme.px(_ROOM)) - place).T)
    if distances.min() <= max(theme.px(_RADIUS + 3), reach):
        return Part(int(distances.argmin()))
    return Part.LINE if line.distance(place) <= reach else None


def dragged_line(line: HandLine, part: Part, by: Floats, theme: Theme) -> HandLine | None:
    return line.moved(part, by, theme.px(_ROOM))


def part_hint(part: Part) -> str:
    if part is Part.GRIP:
        return tr("Drag towards the line to sharpen it, and away to soften it.")
    return tr("Drag to move the line.") if part is Part.LINE else tr("Drag to turn the line about the other handle.")


def has_room_for_words(frame: Frame, theme: Theme) -> bool:
    return frame.area.width() >= theme.px(300)


def draw_handles(renderer: Renderer, line: HandLine, snapshot: Snapshot, points: Floats | None) -> None:
    """With the places of the `points`, the grip is named where that covers the fewest of them."""
    theme = renderer.theme
    painter = renderer.painter
    area = renderer.area
    room = theme.px(_ROOM)
    radius = _RADIUS * theme.scale

    def pixel(place: Floats) -> QPointF:
        return QPointF(area.left() + place[0], area.bottom() - place[1])

    def cost(fit: Fit) -> float:
        return float(costs(snapshot.trained, fit.theta)[snapshot.one_classifier])

    places = line.handles(room)
    if len(places) > Part.GRIP:
        painter.setPen(renderer.pen(theme.foreground, 1.2, dashed=True))
        painter.drawLine(pixel(line.ends.mean(axis=0)), pixel(places[Part.GRIP]))
        if points is not None and has_room_for_words(renderer.frame, theme):
            _name_grip(renderer, pixel(places[Part.GRIP]), line.normal, points)
    for place, move in zip(places, line.downhill(cost, room, theme.px(_LONGEST_ARROW)), strict=True):
        if shows_losses(snapshot) and (length := float(np.hypot(*move))):
            _draw_arrow(renderer, QLineF(pixel(place), pixel(place + move * (1 + (radius + theme.px(_HEAD)) / length))))
    for index, place in enumerate(places):
        shape, size = (_SQUARE, 1.3 * radius) if index == Part.GRIP else (0, 2 * radius)
        at = pixel(place)
        Marker(shape, size, theme.background, theme.foreground, 2.4 * theme.scale).paint(painter, at.x(), at.y())


def _name_grip(renderer: Renderer, grip: QPointF, normal: Floats, points: Floats) -> None:
    theme = renderer.theme
    text = tr("sharpness")
    size = QFontMetricsF(theme.font()).size(0, text + " ")
    half = np.array([size.width(), size.height()]) / 2
    turns = np.radians([90, -90, 60, -60, 120, -120, 30, -30, 0])  # beside it first, which is clear of its arrow
    angles = np.arctan2(-normal[1], normal[0]) + turns
    sides = np.column_stack([np.cos(angles), np.sin(angles)])
    sides /= np.abs(sides).max(axis=1, keepdims=True)
    centres = np.vstack([grip.toTuple() + sides * (half + theme.px(gap)) for gap in (_RADIUS, 2.5 * _RADIUS)])
    pixels = np.column_stack([renderer.frame.across(points[:, 0]), renderer.frame.down(points[:, 1])])
    covered = (np.abs(pixels - centres[:, None]) < half + theme.px(_RADIUS)).all(axis=2).sum(axis=1)
    renderer.text(QPointF(*centres[covered.argmin()]), text, colour=theme.foreground, within=renderer.area)


def _draw_arrow(renderer: Renderer, arrow: QLineF) -> None:
    theme = renderer.theme
    painter = renderer.painter
    back = (arrow.p1() - arrow.p2()) * (theme.px(_HEAD) / arrow.length())
    neck = arrow.p2() + back
    wing = QPointF(-back.y(), back.x()) * 0.6
    for colour, extra in ((theme.background, 2.0), (theme.good, 0.0)):  # a rim keeps it clear of the points
        painter.setPen(renderer.pen(colour, 2.6 + extra))
        painter.drawLine(arrow.p1(), neck)
        painter.setPen(renderer.pen(colour, extra) if extra else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawPolygon(QPolygonF([arrow.p2(), neck + wing, neck - wing]))
