"""Every scene of the lesson as a small picture, with its answer still hidden."""

from collections.abc import Generator

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QLabel, QListWidget, QListWidgetItem, QWidget

from gui.dialogs.prompts import Dialog
from gui.export.still import SIZE, prepared
from gui.state.lab import Lab
from gui.style.theme import Theme
from gui.widgets.layout import column, holding
from gui.widgets.text import Paragraph, label
from gui.words.language import lesson_text, tr
from gui.words.shortening import brief
from model.data.points import MANY_POINTS
from model.scenes.scene import Scene

_MOST_PICTURES = 60
_LONGEST_TITLE = 200  # characters


class Overview(Dialog):
    def __init__(self, parent: QWidget, theme: Theme, lab: Lab) -> None:
        super().__init__(parent, tr("Scenes"))
        document = lab.session.document
        self._size = QSize(theme.px(208), theme.px(208) * SIZE.height() // SIZE.width())
        self.list = QListWidget()
        self.list.setViewMode(QListWidget.ViewMode.IconMode)
        self.list.setMovement(QListWidget.Movement.Static)
        self.list.setAccessibleName(tr("Scenes"))
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setStyleSheet(f"QListWidget::item:selected {{ background: {theme.highlight} }}")
        self.pictures: list[QLabel] = []
        self.list.setGridSize(cell := self._size + QSize(theme.px(14), theme.px(44)))
        for number, scene in enumerate(document.scenes, 1):
            item = QListWidgetItem(self.list)
            item.setSizeHint(cell - QSize(4, 4))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, title := f"{number}. {lesson_text(scene.title)}")
            self.list.setItemWidget(item, self._card(theme, title))
        self.list.setCurrentRow(document.index)
        self.list.itemDoubleClicked.connect(self.accept)
        self.accepted.connect(lambda: lab.go_to(self.list.currentRow()))
        self.ok.setText(tr("Go to scene"))
        self.fill(self.list)
        wanted = QSize(3 * cell.width() + 64, -(-len(document.scenes) // 3) * cell.height() + theme.px(84))
        self.resize(wanted.boundedTo(parent.size() * 0.95))
        # A little at a time, so that the list can be used at once.
        self._work = self._draw(document.scenes[:_MOST_PICTURES])
        self.timer = QTimer(self)
        self.timer.timeout.connect(lambda: next(self._work, None))
        self.finished.connect(self._work.close)
        self.timer.start()

    def _card(self, theme: Theme, title: str) -> QWidget:
        """A place for a scene's picture, above its title. An item's own text could not hold maths."""
        picture = label()
        picture.setFixedSize(self._size)
        self.pictures.append(picture)
        words = Paragraph(theme, 12, 32)
        words.set_text(brief(title, _LONGEST_TITLE), theme.foreground)
        card = holding(column(picture, words, None, gap=2, margins=(theme.px(5), theme.px(4), theme.px(5), 0)))
        card.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        return card

    def _draw(self, scenes: tuple[Scene, ...]) -> Generator[None, None, None]:
        for row, scene in enumerate(scenes):
            if len(scene.points) <= MANY_POINTS:
                with (yield from prepared(scene.unrevealed())) as still:
                    self.pictures[row].setPixmap(still.thumbnail(self._size, self.devicePixelRatio()))
                yield
        self.timer.stop()
