"""What the field's colours mean."""

from dataclasses import replace
from math import nan

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.plots.shading import probability_colour
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.widgets.text import shortened, tip
from gui.words.language import tr
from gui.words.projection import outcome_name


class ColourKey(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._metrics = QFontMetrics(theme.font())
        self._subject: tuple[str, tuple[int, ...], float] | None = None
        self.setFixedSize(0, self._metrics.height() + 2)
        self.setToolTip(tip(tr("The colours always run from 0 to 1. The mark is the threshold.")))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        seen = snapshot.projection.background
        fit = seen.fit if seen and seen.fit.classes else None
        if fit and fit.softmax and snapshot.chosen_row is not None:
            fit = replace(fit.only(snapshot.chosen_row), threshold=nan)
        subject = (outcome_name(snapshot.points, fit.classes[1]), fit.classes, fit.threshold) if fit else None
        if subject != self._subject:
            self._subject = subject
            title = ""
            if fit and subject:
                name = shortened(subject[0], self._metrics, self._theme.px(150), name=True)
                title = (f"P({name})" if fit.binary else tr("winner’s h")) + "  0"
            self.setAccessibleName(title)
            self.setFixedWidth(self._metrics.horizontalAdvance(title + "1") + self._theme.px(80) if title else 0)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        (_, classes, threshold) = self._subject or ("", (), 0.5)
        title = self.accessibleName()
        theme = self._theme
        bar = QRectF(self._metrics.horizontalAdvance(title) + theme.px(4), 2, theme.px(72), self.height() - 4)
        stripes = 1 if len(classes) == 2 else len(classes)
        if not classes:
            return
        with QPainter(self) as painter:
            for stripe in range(stripes):
                gradient = QLinearGradient(bar.topLeft(), bar.topRight())
                for h in (0.0, 0.5, 1.0):
                    gradient.setColorAt(h, QColor.fromRgb(probability_colour(theme, classes, stripe, h)))
                height = bar.height() / stripes
                painter.fillRect(QRectF(bar.left(), bar.top() + stripe * height, bar.width(), height), gradient)
            if stripes == 1 and threshold is not nan:  # a class of softmax has none
                mark = bar.left() + threshold * bar.width() - theme.scale
                painter.fillRect(QRectF(mark, bar.top(), theme.px(2), bar.height()), QColor(theme.foreground))
            painter.setFont(theme.font())
            painter.setPen(QColor(theme.muted))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft, title)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, "1")
