"""What the canvas draws with a curve over one input."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF

from gui.plots.renderer import Colour, Renderer
from gui.style.theme import faded
from gui.widgets.text import shortened
from gui.words.case import probability_text
from gui.words.language import tr
from gui.words.numbers import exp_text, percent
from gui.words.projection import outcome_name, threshold_text
from gui.words.shortening import Phrase, brief
from model.arrays import Flags, Floats
from model.losses import LogLoss, logit, sigmoid
from model.uncertainty import Uncertainty
from model.views.fit_slice import FitSlice
from model.views.projection import InputProjection
from model.views.vertical import Vertical

_MOST_FACTORS = 8  # of a likelihood that are written out


def _span(renderer: Renderer, vertical: Vertical) -> QRectF:
    return renderer.box(*renderer.frame.bounds[:2], *vertical.span).intersected(renderer.area)


@contextmanager
def within_scale(renderer: Renderer, vertical: Vertical) -> Iterator[None]:
    """Keeps curves out of the strips at infinity, which they never reach."""
    renderer.painter.save()
    renderer.painter.setClipRect(_span(renderer, vertical), Qt.ClipOperation.IntersectClip)
    yield
    renderer.painter.restore()


def draw_strips(renderer: Renderer, projection: InputProjection, worded: bool) -> None:
    """Sets the rows of points apart from the scale, where they are not on it."""
    theme = renderer.theme
    left, right, bottom, top = renderer.frame.bounds
    low, high = projection.vertical.span
    by_level = projection.category is not None
    if by_level:
        low = max(low, -0.02)
        high = min(high, 1.02)
    for side, (edge, end) in enumerate(((low, bottom), (high, top))):
        if np.isfinite(edge):
            strip = renderer.box(left, right, edge, end)
            renderer.painter.fillRect(strip, QColor(theme.background))
            renderer.painter.fillRect(strip, faded(theme.muted, 0.14))
            if by_level and worded:  # the markers tell the level, and not the class
                name = brief(outcome_name(projection.points, projection.both_classes[side]), 40)
                renderer.text(strip.topRight() if side else strip.bottomRight(), name, (1, 1 - side), theme.foreground)


def draw_band(renderer: Renderer, seen: FitSlice, uncertainty: Uncertainty, classifier: int, colour: Colour) -> None:
    """The 95% interval of z at each x, put through the curve's own function. It has gaps where z is not settled."""
    x = np.linspace(*renderer.frame.bounds[:2], 240)
    rows = np.tile(seen.at, (len(x), 1))
    rows[:, seen.axes[0]] = x
    low, high = seen.heights(uncertainty.scores(rows).intervals[classifier].T)
    unknown = np.isnan(low) | np.isnan(high)
    for piece in np.split(np.arange(len(x)), np.flatnonzero(np.diff(unknown)) + 1):
        if not unknown[piece[0]]:
            renderer.band(x[piece], low[piece], high[piece], faded(QColor(colour).name(), 0.16))


def name_curves(renderer: Renderer, curves: Sequence[FitSlice], names: Sequence[str], colours: Sequence[str]) -> None:
    """Each name stands on its curve, where that is furthest from the other curves and names."""
    theme = renderer.theme
    frame = renderer.frame
    x = np.linspace(*frame.bounds[:2], 41)[4:-4]
    room = _span(renderer, curves[0].vertical).adjusted(0, theme.px(10), 0, -theme.px(10))
    with np.errstate(all="ignore"):
        spots = np.array(
            [frame.across(x) + 1j * frame.down(seen.heights(seen.grid(x)[0])).clip(-1e4, 1e4) for seen in curves]
        )
    named: list[complex] = []
    for index, own in enumerate(spots):
        others = np.append(np.delete(spots, index, axis=0), np.inf)
        apart = np.abs(own[:, None] - others).min(axis=1).clip(max=theme.px(40))
        apart += np.abs(own[:, None] - np.append(named, np.inf)).min(axis=1).clip(max=theme.px(70))
        apart -= np.abs(np.linspace(-1, 1, len(x)))  # of equal places, the most central
        visible = (own.imag > room.top()) & (own.imag < room.bottom())
        if visible.any():
            named.append(spot := own[visible][apart[visible].argmax()])
            at = QPointF(spot.real, spot.imag)
            renderer.text(at, brief(names[index]), colour=colours[index], bold=True, plate=True, within=renderer.area)


def draw_threshold(renderer: Renderer, curves: Sequence[FitSlice], worded: bool) -> None:
    """Its label takes the first place beside the line that the curves leave free."""
    frame = renderer.frame
    area = renderer.area
    vertical = curves[0].vertical
    threshold = curves[0].fit.threshold
    height = float(vertical.height(logit(threshold)))
    renderer.rule(renderer.theme.muted, y=height, dashed=True)
    if not worded:
        return
    text = threshold_text(threshold, vertical) + " ↑" * (height > vertical.span[1])
    level = float(frame.down(min(height, vertical.span[1])))
    size = QFontMetricsF(renderer.theme.font()).size(0, text + "  ")
    x = np.linspace(*frame.bounds[:2], 400)
    across = frame.across(x) - area.left()
    with np.errstate(over="ignore"):
        downs = [frame.down(seen.heights(seen.grid(x)[0])) - level for seen in curves]

    def crossed(anchor: tuple[float, float]) -> bool:
        left = anchor[0] * (area.width() - size.width())
        top = -anchor[1] * size.height()
        under = [down[(across >= left) & (across <= left + size.width())] for down in downs]
        return any(len(each) and each.min() < top + size.height() and each.max() > top for each in under)

    heights = (-0.2,) if height >= 0.8 else (1.2,) if height <= 0.15 else (1.2, -0.2)  # clear of the points
    anchor = min(((side, height) for side in (0, 1) for height in heights), key=crossed)
    renderer.text(QPointF(area.left() + anchor[0] * area.width(), level), text, anchor)


def draw_likelihood(renderer: Renderer, x: Floats, z: Floats, positive: Flags, colours: Sequence[str]) -> str:
    """A bar for each point, as long as the probability of its own class: from 0 up to the curve for class 1, and from
    1 down to the curve for class 0. Returns the note with their product."""
    order = np.argsort(x, kind="stable")
    losses = LogLoss(positive.astype(float)).value(z)[order]
    factors = [probability_text(each) for each in np.exp(-losses[: _MOST_FACTORS + 1])]
    few = len(factors) <= _MOST_FACTORS
    x = x[order]
    h = sigmoid(z[order])
    positive = positive[order]
    for label, colour in enumerate(colours):
        own = positive == label
        renderer.segments(x[own], np.full(own.sum(), 1.0 - label), x[own], h[own], colour, 4 if few else 1)
    for index, text in enumerate(factors * few):
        at = renderer.frame.pixel(x[index], (h[index] + 1 - positive[index]) / 2)
        renderer.text(at, text, colour=colours[int(positive[index])], bold=True, plate=True)
    product = exp_text(-losses.sum())
    note = tr("Likelihood = {factors} = {product}")
    lists = [factors] * few + [[*factors[:count], "…"] for count in (3, 1) if count < len(factors)]
    forms = Phrase(*(note.format(factors=" × ".join(each), product=product) for each in lists))
    return shortened(forms, QFontMetricsF(renderer.theme.font()), renderer.area.width() - renderer.theme.px(8))


def draw_least_squares(renderer: Renderer, places: Floats, threshold: float | None, worded: bool) -> None:
    """The straight line through points at 0 and 1, and the boundary where it crosses the threshold, if one is given."""
    x, y = places.T
    if len(x) < 2 or not np.ptp(x):
        return
    centre = x.mean()
    spread = np.ptp(x)
    colour = renderer.theme.good
    slope, height = np.polyfit((x - centre) / spread, y, 1)
    across = np.linspace(*renderer.frame.bounds[:2], 200)
    text = tr("least squares")
    with np.errstate(all="ignore"):
        renderer.line(across, height + slope * (across - centre) / spread, colour, 2.2)
        if threshold is not None:
            if np.isfinite(crossing := centre + spread * (threshold - height) / slope):
                renderer.rule(colour, x=crossing, width=1.4, dashed=True)
            right = (height + slope * (x - centre) / spread >= threshold) == y
            text = tr("least squares: {share} right").format(share=percent(float(right.mean())))
    if worded:  # on the right, in the half that the curve leaves free
        at = QPointF(renderer.area.right(), float(renderer.frame.down(0.15 if slope > 0 else 0.85)))
        renderer.text(at, text, (1, 0.5), colour, bold=True, plate=True, within=renderer.area)
