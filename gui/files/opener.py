"""Opening. What is on screen changes only once a file has been read in full."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QWidget

from gui.commandline.opening import load_test_data
from gui.commandline.options import is_scene_file
from gui.dialogs.prompts import ask_path_to_open
from gui.files.run_file import RunFile
from gui.files.task_runner import FileTask, TaskRunner, Value
from gui.preferences import Preferences
from gui.state.lab import Lab
from gui.state.notices import Notice
from gui.state.session import Saved
from gui.words.language import tr
from gui.words.skipped import reading_note, skipped_test_rows
from model.data.points import Imported, Points
from model.data.samples import default_draw, draw_points
from model.opening import Loaded, Source, load_points
from model.problem import Problem
from model.scenes import storage
from model.scenes.carrying import carried_over
from model.scenes.document import Document
from model.scenes.scene import FIRST_SAMPLE, Scene
from model.settings import UserRun

_MANY_CELLS = 1_000_000
_TABLES_KEPT = 8  # a pasted one holds all of its text


class Opener:
    def __init__(self, lab: Lab, window: QWidget, preferences: Preferences) -> None:
        self._lab = lab
        self._window = window
        self._preferences = preferences
        self._tasks = TaskRunner(lab.notices, lab.workers.reading)
        self.run_file = RunFile(lab, window, self._tasks)
        self._tables: dict[object, Loaded] = {}  # by the origin of the points that each gave
        self._test_paths: dict[object, Path] = {}  # likewise, the file behind each set of test data

    @property
    def table(self) -> Loaded | None:
        """The table behind the points on screen, if it was opened in this sitting."""
        return self._tables.get(self._lab.scene.points.origin)

    @property
    def has_columns(self) -> bool:
        points = self._lab.scene.points
        return isinstance(points.origin, Imported) and len(points) > 0

    def new(self) -> None:
        document = Document.of([Scene.of(draw_points(default_draw(FIRST_SAMPLE["classify"])))])
        self._lab.perform(lambda session: session.open(document, Saved(document.content)))

    def _browse(self, title: str = "", *more_suffixes: str) -> Path | None:
        self._lab.workers.reading.start()  # it warms up while the user browses
        return ask_path_to_open(self._window, self._preferences.folder, title, *more_suffixes)

    def ask_to_open(self) -> None:
        if path := self._browse():
            self.open(path)

    def open(self, path: Path) -> None:
        if is_scene_file(path):
            self.read(partial(storage.load, path), partial(self._take_document, path))
        else:
            self._open_run_or_table(path)

    def take(self, data: QMimeData | None) -> None:
        """Opens something dropped or pasted."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open(Path(files[0]))
        else:
            self._open_run_or_table(data.text() if data else "")

    def _open_run_or_table(self, source: Path | str) -> None:
        from model.checking.table import load_run_or_points  # it loads the reader, which the first paint does not need

        def take(read: UserRun | Loaded) -> None:
            if isinstance(read, UserRun):
                self.run_file.take(source, read)
            else:
                self._take_table(read)

        self.read(partial(load_run_or_points, source, self._lab.scene.experiment), take)

    def ask_for_run(self) -> None:
        from model.checking.table import load_run

        if path := self._browse(tr("Open your run: a table with a row of θ for each iteration"), ".npy"):
            self.read(partial(load_run, path, self._lab.scene.experiment), partial(self.run_file.take, path))

    def ask_for_test_data(self) -> None:
        if path := self._browse(tr("Open test data: a table with the same columns")):
            self.open_test_data(path)

    def open_test_data(self, path: Path, gesture: object = None) -> None:
        points = self._lab.scene.points
        columns = points.taking(np.arange(0))  # the worker needs none of the rows
        self.read(partial(load_test_data, path, columns, self.table), partial(self._take_test_data, path, gesture))

    def _take_test_data(self, path: Path, gesture: object, read: Points) -> None:
        before = self._lab.scene.experiment.test
        self._lab.change_experiment(lambda now: now.with_test(read), gesture)
        if self._lab.scene.experiment.test is not before:
            self.note_test_data(path, read)

    def note_test_data(self, path: Path, read: Points) -> None:
        """Keeps the file behind the test data that has just been loaded."""
        if (test := self._lab.scene.experiment.test) is not None:
            self._test_paths[test.origin] = path
            if len(test) < len(read):
                self._lab.notices.show(Notice(" ".join(skipped_test_rows(read, test))))

    def choose_columns(self) -> None:
        if self.table is not None:
            self._ask_for_columns(self.table)
        elif self.has_columns:
            self.read(partial(load_points, Source(self._lab.scene.points)), self._ask_for_columns)

    def recent_entries(self) -> Iterator[tuple[str, Callable[[], object]]]:
        return ((str(path), partial(self.open, path)) for path in self._preferences.recent)

    def read(self, call: Callable[[], Value], answered: Callable[[Value], None]) -> None:
        cancel = partial(self._tasks.cancel, Opener)
        cancel()
        waiting = Notice(tr("Reading the file…"), ((tr("Cancel"), cancel),))
        self._tasks.start(Opener, FileTask(call, answered, self._lab.notices.show_problem, waiting))

    def _stop_reader_if_large(self, points: Points) -> None:
        """Stops the reading worker after a large table. Only that gives its memory back."""
        if points.x.size > _MANY_CELLS and not self._lab.workers.reading.busy:
            self._lab.workers.reading.stop()

    def _take_document(self, path: Path, document: Document) -> None:
        self._lab.in_editor = False
        self._stop_reader_if_large(document.scene.points)
        # Only a file's name tells that a table is the one behind the document's points.
        self._tables = {key: table for key, table in self._tables.items() if isinstance(table.source.table, Path)}
        self._preferences.remember(path)
        self._lab.perform(
            lambda session: session.open(document, Saved(document.content, path.absolute(), document.digest))
        )

    def _take_table(self, table: Loaded) -> None:
        if table.in_doubt or isinstance(table.points, Problem):
            self._ask_for_columns(table)
            return
        before = self._lab.scene
        source = table.source.table
        again = isinstance(source, Points) or (self.table is not None and self.table.source.table == source)
        self._stop_reader_if_large(table.points)
        self._keep_table(table, table.points)
        self._lab.load(table.points, gesture := object())
        self._tell_of_omissions(table)
        if again:
            self._carry_over(before, gesture)

    def _carry_over(self, before: Scene, gesture: object) -> None:
        """Keeps the test data, and all that is set for each column, when the columns are chosen again."""
        self._lab.change_scene(partial(carried_over, before), gesture)
        if (test := before.experiment.test) is None:
            return
        if test.origin in self._test_paths:
            self.open_test_data(self._test_paths[test.origin], gesture)  # in the same step of Undo
        else:
            self._lab.change_experiment(lambda now: now.with_test(test), gesture)

    def note_table(self, table: Loaded) -> None:
        """Takes the table that the command line has opened."""
        if isinstance(table.points, Points):
            self._keep_table(table, table.points)
        if table.in_doubt:
            self._ask_for_columns(table)
        else:
            self._tell_of_omissions(table)

    def _keep_table(self, table: Loaded, points: Points) -> None:
        self._tables.pop(points.origin, None)
        self._tables[points.origin] = replace(table, points=points.cleared())
        if len(self._tables) > _TABLES_KEPT:
            del self._tables[next(iter(self._tables))]
        if isinstance(table.source.table, Path):
            self._preferences.remember(table.source.table)

    def _tell_of_omissions(self, table: Loaded) -> None:
        if table.source.choice is None and (text := reading_note(table)):  # otherwise the chooser has shown them
            self._lab.notices.show(Notice(text, ((tr("Show details"), self.choose_columns),)))

    def _ask_for_columns(self, table: Loaded) -> None:
        from gui.dialogs.columns import ColumnChooser

        def reread(source: Source) -> None:
            self._tasks.start(
                ColumnChooser, FileTask(partial(load_points, source), chooser.show_table, chooser.show_problem)
            )

        chooser = ColumnChooser(self._window, table)
        chooser.reread.connect(reread)
        chooser.finished.connect(lambda: self._tasks.forget(ColumnChooser))
        chooser.accepted.connect(lambda: self.read(partial(load_points, chooser.source()), self._take_table))
        chooser.open()
