"""A histogram of each class's scores, under the sigmoid. The threshold cuts them into the confusion matrix's cells."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF

from gui.plots.renderer import Renderer
from gui.style.markers import class_marker
from gui.style.theme import faded
from gui.words.language import tr
from model.views.confusion import REACH, Decisions

TOP = -0.07  # on the axis of h
BOTTOM = -0.87
_LEAST_BAR = 2  # pixels, so that one point among thousands is seen
_FEW = 300  # points, which get wider bars


def draw_histograms(renderer: Renderer, decisions: Decisions, classes: tuple[int, ...]) -> None:
    """Class 1 is above class 0. Each has its own scale, so that a rare class has a shape too."""
    both = renderer.box(*renderer.frame.bounds[:2], BOTTOM, TOP)
    height = both.height() / 2
    for positive in (False, True):
        strip = QRectF(both.left(), both.bottom() - (1 + positive) * height, both.width(), height)
        _draw_histogram(renderer, strip, decisions, positive, classes[positive])


def _draw_histogram(renderer: Renderer, strip: QRectF, decisions: Decisions, positive: bool, label: int) -> None:
    """Draws one class's histogram. The mistakes are the dark part of a bar."""
    theme = renderer.theme
    painter = renderer.painter
    step = 0.5 if len(decisions.z) < _FEW else 0.25
    every, wrong = decisions.histogram(positive, step)
    line = QFontMetricsF(theme.font()).height()
    worded = strip.height() > 1.8 * line
    unit = (strip.height() - line * worded - theme.px(2)) / max(every.max(), 4)
    least = _LEAST_BAR * theme.scale
    dark = np.maximum(unit * wrong, least * (wrong > 0))
    whole = dark + np.maximum(unit * (every - wrong), least * (every > wrong))
    edges = renderer.frame.across(step * np.arange(len(every) + 1) - REACH).round().astype(int).tolist()
    bottom = round(strip.bottom())
    painter.fillRect(QRectF(strip.left(), round(strip.top()), strip.width(), 1), faded(theme.muted, 0.4))
    for heights, opacity in ((whole, 0.45), (dark, 1.0)):
        colour = faded(theme.class_colour(label), opacity)
        for bar, height in enumerate(np.ceil(heights).astype(int).tolist()):
            if height:
                painter.fillRect(edges[bar], bottom - height, edges[bar + 1] - edges[bar], height, colour)
    side = 0 if positive else 1  # that of its mistakes
    inwards = theme.px(8) * (1 - 2 * side)
    at = QPointF(strip.left() + side * strip.width() + inwards, strip.top() + line / 2 + 1)
    class_marker(theme, label).paint(painter, at.x(), at.y())
    if worded:
        text = tr("{wrong:,} of {count:,} wrong").format(wrong=int(wrong.sum()), count=int(every.sum()))
        renderer.text(at + QPointF(0.6 * inwards, 0), text, (side, 0.5), theme.foreground, plate=True)
