"""A clear sheet over the slide, on which the class can sketch its guess."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gui.state.lab import Lab
from gui.style.theme import Theme
from gui.widgets.layout import show
from gui.words.language import tr


class PenSheet(QWidget):
    def __init__(self, theme: Theme, lab: Lab, parent: QWidget) -> None:
        super().__init__(parent)
        self._theme = theme
        self._lab = lab
        self._sketch = lab.sketch
        self._shown: object = None
        self.setAccessibleName(tr("Pen"))
        self.setCursor(Qt.CursorShape.CrossCursor)

    def show_sketch(self) -> None:
        """Shows the strokes. With the pen put away, the ink stays and clicks go through it."""
        sketch = self._sketch
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not sketch.pen_in_hand)
        show(self, sketch.pen_in_hand or bool(sketch.strokes))
        if self._shown != (sketch.place, len(sketch.strokes)):
            self._shown = sketch.place, len(sketch.strokes)
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Starts a stroke, or with the right button takes the last one back."""
        if event.button() == Qt.MouseButton.LeftButton:
            self._sketch.strokes.append([])
            self.mouseMoveEvent(event)
        else:
            del self._sketch.strokes[-1:]
        self._lab.refresh_soon()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton and self._sketch.strokes:
            at = event.position()
            self._sketch.strokes[-1].append((at.x() / self.width(), at.y() / self.height()))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A rim in the background's colour tells ink from the plots' own lines."""
        theme = self._theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, width in ((theme.background, 5.5), (theme.ink, 3)):
                pen = QPen(QColor(colour), width * theme.scale)
                pen.setCapStyle(Qt.PenCapStyle.RoundCap)
                pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
                painter.setPen(pen)
                for stroke in self._sketch.strokes:
                    spots = [QPointF(x * self.width(), y * self.height()) for x, y in stroke]
                    painter.drawPoint(spots[0])
                    painter.drawPolyline(spots)
