"""The confusion matrix, with precision and recall, in a margin of the Sigmoid tab's plots."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QFontMetricsF

from gui.plots.renderer import Renderer
from gui.state.snapshot import Snapshot
from gui.style.markers import class_marker
from gui.style.theme import Theme, faded
from gui.widgets.text import shortened
from gui.words.language import tr
from gui.words.numbers import percent, short_count
from gui.words.projection import outcome_name
from gui.words.shortening import around
from model.experiment import Experiment
from model.views.confusion import Confusion

_WIDTH = 118
_HEIGHT = 84
_GAP = 10  # under the axis title, which would otherwise run into "predicted"


def confusion_margins(theme: Theme, size: QSize) -> tuple[int, int]:
    """The right and the bottom margin of a plot of this size. In a narrow one the matrix stands below."""
    return (8, _HEIGHT + _GAP) if _stands_below(theme, size) else (_WIDTH, 0)


def _stands_below(theme: Theme, size: QSize) -> bool:
    return size.width() < max(theme.px(2.6 * _WIDTH), 1.15 * size.height()) and size.height() > theme.px(2.2 * _HEIGHT)


def counted_points(experiment: Experiment, unseen: bool) -> str:
    if not unseen:
        return tr("on training points")
    return tr("on held-out points") if experiment.test is None else tr("on test points")


def draw_confusion(
    renderer: Renderer, confusion: Confusion, snapshot: Snapshot, size: QSize, caption: str
) -> list[QRectF]:
    """Draws the matrix in a plot of this `size`, and returns its cells. `caption` says which points it counts."""
    assert snapshot.one_fit is not None
    theme = renderer.theme
    classes = snapshot.one_fit.classes
    line = QFontMetricsF(theme.font()).height()
    line = min(line * 1.15, size.height() / 9.2)
    left = renderer.area.right() + theme.px(34)
    top = theme.px(2) + 2 * line
    cell = theme.px(41)
    words = QPointF(left - theme.px(26), top + 4.3 * line)
    right = float(size.width())
    if below := _stands_below(theme, size):
        right = min(right, (right + theme.px(232)) / 2)
        line = theme.px(_HEIGHT) / 5.6
        cell = theme.px(35)
        left = right - theme.px(186)
        top = size.height() - 3.5 * line
        words = QPointF(left + 2 * cell + theme.px(6), top + 0.6 * line)
    renderer.text(QPointF(left + cell, top - 1.5 * line), tr("predicted"))
    counts = (
        (confusion.true_negatives, confusion.false_positives),
        (confusion.false_negatives, confusion.true_positives),
    )
    cells = []
    for truth, label in enumerate(classes):
        for at in (
            QPointF(left + (truth + 0.5) * cell, top - 0.5 * line),
            QPointF(left - theme.px(8), top + (truth + 0.5) * 1.25 * line),
        ):
            class_marker(theme, label).paint(renderer.painter, at.x(), at.y())
        for guess in (0, 1):
            box = QRectF(left + guess * cell, top + truth * 1.25 * line, cell - 2, 1.25 * line - 2)
            cells.append(box)
            renderer.painter.fillRect(box, faded(theme.good if guess == truth else theme.warning, 0.14))
            renderer.text(box.center(), short_count(counts[truth][guess]), colour=theme.foreground, bold=True)
    renderer.painter.save()
    renderer.painter.rotate(-90)
    renderer.text(QPointF(-top - 1.25 * line, left - theme.px(23)), tr("true"))
    renderer.painter.restore()
    found = around(outcome_name(snapshot.points, classes[1]), lambda name: tr("for “{name}”").format(name=name))
    found_text = shortened(found, QFontMetricsF(theme.font()), right - words.x() - theme.px(6), name=True)
    renderer.text(words - QPointF(0, line), found_text, (0, 0.5), theme.class_colour(classes[1]))
    for place, (name, value) in enumerate(((tr("precision"), confusion.precision), (tr("recall"), confusion.recall))):
        y = words.y() + place * line
        renderer.text(QPointF(words.x(), y), name, (0, 0.5))
        renderer.text(QPointF(right, y), percent(value), (1, 0.5), theme.foreground, bold=True)
    renderer.text(QPointF(right, words.y() + (2.4 if below else 2) * line), caption, (1, 0.5))
    return cells
