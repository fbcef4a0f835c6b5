"""What the field's colours mean."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.plots.shading import probability_colour
from gui.state.moment import Moment
from gui.style.look import Look
from gui.widgets.text import tip
from gui.words.language import tr
from gui.words.names import class_name


class ColourKey(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look, self._metrics = look, QFontMetrics(look.font())
        self._shown: tuple[str, tuple[int, ...], float] = ("", (), 0.5)
        self.setFixedSize(0, self._metrics.height() + 2)
        self.setToolTip(tip(tr("The colours always run from 0 to 1. The mark is the threshold.")))

    def show_moment(self, moment: Moment) -> None:
        fit, shown = moment.shown_fit, ("", (), 0.5)
        if fit is not None and fit.classes:
            name = self._metrics.elidedText(
                class_name(moment.points, fit.classes[1]), Qt.TextElideMode.ElideRight, self._look.px(90)
            )
            shown = (f"P({name})" if fit.binary else tr("winner’s h")) + "  0", fit.classes, fit.threshold  # type: ignore[assignment]
        if shown != self._shown:
            self._shown = shown
            self.setAccessibleName(shown[0])
            self.setFixedWidth(self._metrics.horizontalAdvance(shown[0] + "1") + self._look.px(80) if shown[0] else 0)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        (title, classes, threshold), look = self._shown, self._look
        bar = QRectF(self._metrics.horizontalAdvance(title) + look.px(4), 2, look.px(72), self.height() - 4)
        stripes = 1 if len(classes) == 2 else len(classes)
        if classes:
            for stripe in range(stripes):
                gradient = QLinearGradient(bar.topLeft(), bar.topRight())
                for h in (0.0, 0.5, 1.0):
                    gradient.setColorAt(h, QColor.fromRgb(probability_colour(look, classes, stripe, h)))
                height = bar.height() / stripes
                painter.fillRect(QRectF(bar.left(), bar.top() + stripe * height, bar.width(), height), gradient)
            if stripes == 1:
                painter.fillRect(
                    QRectF(bar.left() + threshold * bar.width() - look.scale, bar.top(), look.px(2), bar.height()),
                    QColor(look.ink),
                )
            painter.setFont(look.font())
            painter.setPen(QColor(look.muted))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft, title)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, "1")
