"""The list of unsaved work: a picture, a name and the contents of each draft."""

from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QAbstractItemView, QDialogButtonBox, QListWidget, QListWidgetItem, QWidget

from gui.dialogs.prompts import Dialog, ask
from gui.plots.renderer import Frame, Renderer
from gui.style.markers import class_marker
from gui.style.theme import Theme
from gui.widgets.inputs import push_button
from gui.widgets.text import label
from gui.words.language import lesson_text, tr
from gui.words.names import source_name
from gui.words.runs import summary
from gui.words.shortening import brief
from model.data.points import Points
from model.scenes.drafts import UNSAVED, DraftSummary
from model.views.projection import InputProjection

_THUMBNAIL = QSize(72, 54)
_PATH = Qt.ItemDataRole.UserRole


class DraftList(Dialog):
    chosen = Signal(object)
    discarded = Signal(object)

    def __init__(self, parent: QWidget, theme: Theme, limit: int, in_use: set[Path]) -> None:
        """The drafts `in_use` are open in some window, so they are listed last and cannot be chosen."""
        super().__init__(parent, tr("Unsaved work"))
        self._theme = theme
        self._in_use = in_use
        self._listed_in_use = 0
        self.list = QListWidget()
        self.list.setIconSize(_THUMBNAIL)
        self.list.setSpacing(2)
        self.list.setAccessibleName(tr("Unsaved work"))
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setMinimumSize(600, 280)
        self.ok.setText(tr("Open"))
        self.cancel.setText(tr("Close"))
        self._discard = push_button(tr("Discard…"), tr("Delete the selected work for good."), self._ask_to_discard)
        self.buttons.addButton(self._discard, QDialogButtonBox.ButtonRole.ResetRole)
        text = tr("Unsaved work stays here until you discard it. Above {limit} drafts, you are asked to discard some.")
        self.fill(label(text.format(limit=limit), "hint", wrap=True), self.list)
        self.list.itemSelectionChanged.connect(self._enable_buttons)
        self.list.itemDoubleClicked.connect(self.accept)
        self.accepted.connect(self._choose)
        self._enable_buttons()

    def _choose(self) -> None:
        for item in self.list.selectedItems()[:1]:
            self.chosen.emit(item.data(_PATH))

    def add(self, draft: DraftSummary) -> None:
        item = QListWidgetItem(_description(draft, draft.path in self._in_use))
        item.setData(_PATH, draft.path)
        if draft.scene is not None:
            item.setIcon(_thumbnail(self._theme, draft.scene.points))
        self.list.insertItem(self.list.count() - self._listed_in_use, item)
        if draft.path in self._in_use:
            item.setFlags(Qt.ItemFlag.NoItemFlags)
            self._listed_in_use += 1
        elif not self.list.selectedItems():
            self.list.setCurrentItem(item)

    def _enable_buttons(self) -> None:
        self.ok.setEnabled(len(self.list.selectedItems()) == 1)
        self._discard.setEnabled(bool(self.list.selectedItems()))

    def _ask_to_discard(self) -> None:
        def discard() -> None:
            self.discarded.emit([item.data(_PATH) for item in self.list.selectedItems()])
            for item in self.list.selectedItems():
                self.list.takeItem(self.list.row(item))

        ask(self, tr("Discard the selected work? This cannot be undone."), {tr("Discard"): discard})


def _description(draft: DraftSummary, in_use: bool) -> str:
    time = datetime.fromtimestamp(draft.time).strftime("%Y-%m-%d %H:%M")
    if in_use:
        time = tr("Open now, and stored for the next launch")
    elif draft.path.suffix != UNSAVED:
        time += " · " + tr("A copy of the last picture")
    if (scene := draft.scene) is None:
        return tr("This work cannot be read.") + "\n" + time
    name = Path(draft.file).name or lesson_text(scene.title) or source_name(scene.points.origin)
    facts = [tr("Points: {count:,}").format(count=draft.points), summary(scene.settings)]
    facts += [tr("Pins: {count}").format(count=len(scene.pins))] * bool(scene.pins)
    facts += [tr("Scenes: {count}").format(count=draft.scenes)] * (draft.scenes > 1)
    if others := [table or tr("Pasted table") for table in draft.tables if table != name]:
        name = brief(name, 40) + " · " + tr("Holds {tables}").format(tables=", ".join(others))
    return "\n".join([brief(name, 80), " · ".join(facts), time])


def _thumbnail(theme: Theme, points: Points) -> QIcon:
    shown = InputProjection.slice(points, None, (0, 1), (), ())
    pixmap = QPixmap(_THUMBNAIL * 2)
    pixmap.fill(QColor(theme.panel))
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        renderer = Renderer(painter, theme, Frame(shown.bounds(), QRectF(pixmap.rect())), None)
        for index in points.present or (0,):
            x, y = shown.positions(points)[points.labels == index].T
            renderer.markers(x, y, class_marker(theme, index, size=7))
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
    return icon
