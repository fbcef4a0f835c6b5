"""Opening and saving. What is on screen changes only once a file has been read in full."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtWidgets import QWidget

from gui.commandline.options import is_scene_file
from gui.dialogs.prompts import ask_path_to_open, ask_path_to_save
from gui.files.jobs import load_document, save_document
from gui.preferences import Preferences
from gui.state.lab import Lab, Notice
from gui.state.session import Saved
from gui.words.language import lesson_text, tr
from gui.work.errands import Errands
from gui.work.wire import Request
from model.data.points import Points
from model.opening import Loaded, Source, load_points
from model.scenes.document import Document
from resources import lessons

_TABLES_KEPT = 8  # a pasted one holds all of its text
_SLOW = 500  # ms after which a load says that it is under way


class Filing:
    def __init__(self, lab: Lab, window: QWidget, preferences: Preferences) -> None:
        self._lab, self._window, self._preferences = lab, window, preferences
        self.errands = Errands(lab.workers.files, lab.complain)
        self._tables: dict[object, Loaded] = {}  # by the origin of the points that each gave
        self._slow = QTimer(window, singleShot=True, interval=_SLOW)
        self._slow.timeout.connect(self._announce)

    @property
    def table(self) -> Loaded | None:
        """The table behind the points on screen, if it was opened in this sitting."""
        return self._tables.get(self._lab.scene.points.origin)

    def ask_to_open(self) -> None:
        self._lab.workers.files.start()  # it warms up while the user browses
        if path := ask_path_to_open(self._window, self._preferences.folder):
            self.open(path)

    def open(self, path: Path) -> None:
        if is_scene_file(path):
            self.read(Request(load_document, (path,)), partial(self._take_document, path))
        else:
            self._open_table(Source(path))

    def take(self, data: QMimeData | None) -> None:
        """Something dropped or pasted."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open(Path(files[0]))
        else:
            self._open_table(Source(data.text() if data else ""))

    def choose_columns(self) -> None:
        if self.table is not None:
            self._ask_for_columns(self.table)

    def recent_entries(self) -> Iterator[tuple[str, Callable[[], object]]]:
        return ((str(path), partial(self.open, path)) for path in self._preferences.recent)

    def lesson_entries(self) -> Iterator[tuple[str, Callable[[], object]]]:
        for number, (name, path) in enumerate(lessons().items(), 1):
            yield f"{number}. {lesson_text(name)}", partial(self.start_lesson, path)

    def start_lesson(self, path: Path) -> None:
        with self._lab.editing() as session:
            session.start_lesson(load_document(path))  # our own small file: a worker would only add a wait

    def save(self) -> None:
        if (path := self._lab.session.saved.path) is None:
            self.save_as()
        else:
            self.save_to(path)

    def save_as(self) -> None:
        self._lab.workers.files.start()
        suggestion = self._lab.session.saved.path or self._preferences.folder / "untitled.logit"
        if path := ask_path_to_save(self._window, suggestion, tr("Logit Lab file")):
            self.save_to(path)

    def save_to(self, path: Path) -> None:
        if self._lab.playback.position is not None:
            self._lab.play_or_pause()  # so that the file reopens on the frame that was showing
        document = self._lab.session.document.all_kept()
        self._lab.session.edit(document)

        def saved(_: Path) -> None:
            self._lab.session.mark_saved(document, path)
            self._preferences.remember(path)
            self._lab.update()

        self.errands.send(f"save {path}", Request(save_document, (document, path)), saved)

    def finish_saving(self) -> None:
        self.errands.cancel("open")
        self._lab.workers.files.finish("save ")

    def read(self, request: Request, answered: Callable[[Any], None]) -> None:
        def ended() -> None:
            self._slow.stop()
            self._lab.notify("open", None)

        self._slow.start()
        self.errands.send("open", request, answered, ended)

    def _announce(self) -> None:
        self._lab.notify(
            "open", Notice(tr("Reading the file…"), ((tr("Cancel"), partial(self.errands.cancel, "open")),))
        )

    def _take_document(self, path: Path, document: Document) -> None:
        self._preferences.remember(path)
        self._lab.perform(lambda session: session.open(document, Saved(path, document.content)))

    def _open_table(self, source: Source) -> None:
        self.read(Request(load_points, (source,)), self._take_table)

    def _take_table(self, table: Loaded) -> None:
        if isinstance(table.points, Points) and table.choice is not None and not table.choice.guessed:
            self.note_table(table)
            self._lab.load(table.points)
        elif isinstance(table.points, Points) or table.source.choice or len(table.preview.names) > 3:
            self._ask_for_columns(table)
        else:
            self._lab.complain(table.points)

    def note_table(self, table: Loaded) -> None:
        if isinstance(table.points, Points):
            self._tables.pop(table.points.origin, None)
            self._tables[table.points.origin] = replace(table, points=table.points.cleared())
            if len(self._tables) > _TABLES_KEPT:
                del self._tables[next(iter(self._tables))]
        if isinstance(table.source.table, Path):
            self._preferences.remember(table.source.table)

    def _ask_for_columns(self, table: Loaded) -> None:
        from gui.dialogs.columns import ColumnChooser

        chooser = ColumnChooser(self._window, table)
        chooser.accepted.connect(lambda: self._open_table(chooser.source()))
        chooser.open()
