"""The main window. It only lays out and wires.

Widgets hold no state, so a new theme, language or size of text is simply a new page built from the same lab.
"""

import traceback
from argparse import Namespace
from collections.abc import Callable, Mapping
from functools import partial
from types import TracebackType

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QIcon, QResizeEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QSplitter

from gui.causes import AppCause
from gui.commandline.opening import Opening
from gui.commandline.options import is_scene_file, settings_given, uses_the_model
from gui.commands.by_hand import by_hand_commands
from gui.commands.editing import editing_commands, sample_entries
from gui.commands.files import file_commands
from gui.commands.menus import Entries, menu_bar
from gui.commands.scenes import scene_commands
from gui.commands.study import lesson_entries, study_commands
from gui.commands.teaching import teaching_commands
from gui.commands.viewing import playing_commands, viewing_commands
from gui.dialogs.help import show_about, show_shortcuts
from gui.dialogs.prompts import ask
from gui.files.autosave import Autosave
from gui.files.exporter import Exporter
from gui.files.opener import Opener
from gui.files.saver import Saver
from gui.files.stored_work import StoredWork
from gui.pages import EditorPage, Page, PresentationPage
from gui.preferences import Preferences
from gui.screens import Screens
from gui.state.course import practised_kind, start_practice
from gui.state.lab import Lab
from gui.state.progress import Progress
from gui.state.session import Session
from gui.study_page import StudyPage
from gui.style.theme import DARK, LIGHT, Theme, palette, presenting_scale, style_sheet
from gui.tabs.tab import all_tabs
from gui.translation import system_language, use_language
from gui.widgets.actions import Command, Commands
from gui.widgets.inputs import KeysForFocus
from gui.widgets.touch import TouchInput
from gui.words.language import LANGUAGES, tr
from gui.words.problems import sentence
from gui.work.worker import Workers
from model.problem import Problem
from resources import FOLDER


class MainWindow(QMainWindow):
    page: Page
    commands: Commands

    def __init__(self, lab: Lab, language: str | None = None) -> None:
        super().__init__()
        self.lab = lab
        self.preferences = Preferences()
        remembered = self.preferences.text("language")
        self.language = language or (remembered if remembered in LANGUAGES else system_language())
        self.theme_name = self.preferences.text("theme", "system")
        self.autosave = Autosave(lab, self.preferences)
        self.saver = Saver(lab, self, self.preferences)
        self.opener = Opener(lab, self, self.preferences)
        self.stored_work = StoredWork(lab, self, self.preferences, self.autosave, self.opener)
        self.exporter = Exporter(lab, self, self.preferences, self.language)
        self.progress = Progress(lab, self.preferences)
        self._accepted: set[str] = set()  # the warnings in spite of which the user chose to quit
        self._built: tuple[Theme, str, type[Page]] | None = None
        self._keys = KeysForFocus(self)
        self._touch = TouchInput(self)
        self._screens = Screens(self, self.preferences)
        self.setWindowIcon(QIcon(str(FOLDER / "icons" / "app.svg")))
        self.setAcceptDrops(True)
        self.setMinimumSize(860, 420)  # 1366×768 at 150%, less the task bar and the title
        if not self.restoreGeometry(self._remembered("geometry")):
            self.resize((self.screen().availableSize() - QSize(16, 48)).boundedTo(QSize(1440, 820)))
        lab.refreshed.connect(self._show_snapshot)
        lab.frame_changed.connect(lambda: self.page.show_frame(lab.snapshot))
        self._build()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._build)
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.screenAdded.connect(lab.refresh_soon)

    @property
    def theme(self) -> Theme:
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        theme = DARK if self.theme_name == "dark" or (self.theme_name == "system" and system_is_dark) else LIGHT
        return theme.scaled(presenting_scale(self.width(), self.height())) if self.lab.presenting else theme

    @property
    def _page_type(self) -> type[Page]:
        return PresentationPage if self.lab.presenting else StudyPage if self.lab.studying else EditorPage

    def choose_theme(self, theme: str) -> None:
        self.theme_name = theme
        self.preferences.store.setValue("theme", theme)
        self._build_soon()

    def choose_language(self, language: str) -> None:
        self.language = self.exporter.language = language
        self.preferences.store.setValue("language", language)
        goal = self.lab.scene.goal
        if goal and practised_kind(self.lab.session):  # its words are written when it is drawn
            use_language(language)
            start_practice(self.lab, goal.kind, goal.seed)
        self._build_soon()

    def present(self, presenting: bool) -> None:
        if presenting == self.lab.presenting:
            return
        self._remember_layout()
        self.lab.present(presenting)
        if presenting:
            self._screens.fill()
        else:
            self._screens.leave()
        self._build_soon()

    def _present_on_other_screen(self) -> None:
        self._screens.choose_next()
        self.present(True)
        self._screens.fill()

    def _build_soon(self) -> None:
        QTimer.singleShot(0, self, self._build)  # not from inside the menu or the button that is about to go
        self.lab.refresh_soon()

    def _build(self) -> None:
        theme = self.theme
        lab = self.lab
        if (theme, self.language, self._page_type) == self._built:
            return
        if self._built is not None:
            self._remember_layout()
            for action in self.actions():
                self.removeAction(action)
            self.page.hide()  # or a page that Qt has yet to show would open as a window, and take the focus
            self.takeCentralWidget()
            self.page.deleteLater()
            self.commands.deleteLater()
        self._built = theme, self.language, self._page_type
        use_language(self.language)
        QGuiApplication.setPalette(palette(theme))
        self.setStyleSheet(style_sheet(theme))
        table = editing_commands(lab, self) | playing_commands(lab) | viewing_commands(lab, self._zoom)
        table |= scene_commands(theme, lab, self) | teaching_commands(lab, self._show_overview) | by_hand_commands(lab)
        table |= study_commands(lab, self, self.progress, self._check_answer)
        tabs = {tab.words()[0]: tab.commands(lab) for tab in all_tabs().values()}
        table |= {name: command for own in tabs.values() for name, command in own.items()}
        table |= file_commands(theme, lab, self.opener, self.saver, self.exporter, self.stored_work)
        self.commands = Commands(theme, table | self._window_commands())
        self.commands.setParent(self)
        lists: dict[str, Entries] = {
            "recent": self.opener.recent_entries,
            "lessons": partial(lesson_entries, lab, self.progress),
            "samples": partial(sample_entries, lab),
        }
        self.setMenuBar(menu_bar(self.commands, lists, tabs))
        self.menuBar().setVisible(not lab.presenting)
        self.addActions([action for action in self.commands.actions.values() if action.shortcuts()])
        self.page = self._page_type(theme, lab, self.commands)
        self.setCentralWidget(self.page)
        for name, splitter in self._splitters().items():
            splitter.restoreState(self._remembered(name))
        self.page.setFocus()
        lab.update()
        lab.refresh()

    def _window_commands(self) -> dict[str, Command]:
        def theme(name: str, text: str) -> Command:
            return Command(text, text, partial(self.choose_theme, name), checked=lambda: self.theme_name == name)

        def language(code: str, text: str) -> Command:
            return Command(text, text, partial(self.choose_language, code), checked=lambda: self.language == code)

        return {
            "present": Command(
                tr("Present"),
                tr("Full screen, with text large enough for the back row."),
                lambda: self.present(not self.lab.presenting),
                ("F5", "Ctrl+Return"),
                "present",
            ),
            "other_screen": Command(
                tr("Present on the other screen"),
                tr("Move the slides to the next screen, and remember it."),
                self._present_on_other_screen,
                ("Shift+F5", "Ctrl+Shift+Return"),
                "screens",
                enabled=lambda: len(QGuiApplication.screens()) > 1,
            ),
            "stop_presenting": Command(
                tr("Stop presenting"),
                tr("Back to the full window."),
                partial(self.present, False),
                ("Esc",),
                "close",
                enabled=lambda: self.lab.presenting,
            ),
            "theme": Command(tr("Theme"), tr("Light suits most projectors.")),
            "theme_system": theme("system", tr("Follow the system")),
            "theme_light": theme("light", tr("Light")),
            "theme_dark": theme("dark", tr("Dark")),
            "language": Command("Language / 语言", tr("The language of the interface and the lessons.")),
            **{f"language_{code}": language(code, text) for code, text in LANGUAGES.items()},
            "basics": Command(
                tr("The basics"), tr("What the picture shows, and what the words mean."), self._show_basics, icon="help"
            ),
            "shortcuts": Command(
                tr("Keyboard shortcuts"), tr("Every key on one sheet."), self._show_shortcuts, ("F1", "Ctrl+/")
            ),
            "about": Command(tr("About Logit Lab"), tr("The version, and credits."), partial(show_about, self)),
            "quit": Command(tr("Quit"), tr("The next launch reopens where you leave off."), self.close, ("Ctrl+Q",)),
        }

    def _show_snapshot(self) -> None:
        session = self.lab.session
        if not isinstance(self.page, self._page_type):
            self._build_soon()
            return
        self.progress.note()
        self.commands.refresh()
        self.page.show_snapshot(self.lab.snapshot)
        name = session.saved.path.name if session.saved.path else tr("Untitled")
        changed = session.modified or bool(session.saved.path and session.document.changed_scenes)
        title = f"{name}{' •' * changed} – Logit Lab"
        if title != self.windowTitle():
            self.setWindowTitle(title)

    def _show_shortcuts(self) -> None:
        show_shortcuts(self, self.menuBar())

    def _show_basics(self) -> None:
        from gui.dialogs.basics import show_basics  # not needed for the first paint

        show_basics(self, self.theme)

    def _check_answer(self) -> None:
        if isinstance(self.page, StudyPage):
            self.page.panel.task.check()

    def _zoom(self, factor: float) -> None:
        self.page.canvas_panel.canvas.zoom(factor)

    def _show_overview(self) -> None:
        from gui.dialogs.overview import Overview  # not needed for the first paint

        Overview(self, self.theme, self.lab).open()

    def _splitters(self) -> dict[str, QSplitter]:
        return {"stage": self.page.stage, "columns": self.page.columns} if isinstance(self.page, EditorPage) else {}

    def _remembered(self, name: str) -> QByteArray:
        value = self.preferences.store.value(name)
        return value if isinstance(value, QByteArray) else QByteArray()

    def _remember_layout(self) -> None:
        if self.isVisible() and not self.lab.presenting and isinstance(self.page, EditorPage):
            self.preferences.store.setValue("geometry", self.saveGeometry())
            for name, splitter in self._splitters().items():
                self.preferences.store.setValue(name, splitter.saveState())

    def report_error(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        traceback.print_exception(kind, error, trace)
        self.lab.report(error if isinstance(error, Problem) else Problem(AppCause.UNEXPECTED, reason=repr(error)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._build_soon()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)  # never a move, which would delete the original
            event.accept()
            self.lab.workers.reading.start()  # it warms up before the drop

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.opener.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        """Asks only when something would be lost."""
        event.ignore()
        accepted = self._accepted
        self._accepted = set()  # they hold for this attempt only
        for dialog in self.findChildren(QDialog):
            dialog.close()  # the scene form hands over what was typed
        if not self.saver.finish():
            return  # its notice says why
        if self.lab.workers.exports.busy and "export" not in accepted:
            self._ask_to_quit(accepted | {"export"}, tr("An export is under way, and quitting now would stop it."), {})
        elif (problem := self.autosave.flush()) and "draft" not in accepted:
            text = tr("Your unsaved work could not be kept, and quitting now would lose it. {reason}")
            answers = {tr("Save as…"): self.saver.save_as}
            self._ask_to_quit(accepted | {"draft"}, text.format(reason=sentence(problem)), answers)
        else:
            self._remember_layout()
            self.preferences.store.sync()
            self.opener.run_file.watch(None)
            self.lab.close()
            self.autosave.close()
            self.stored_work.end_watch()
            event.accept()

    def _ask_to_quit(self, warnings: set[str], text: str, answers: Mapping[str, Callable[[], object]]) -> None:
        def quit_anyway() -> None:
            self._accepted = warnings
            self.close()

        ask(self, text, {**answers, tr("Quit anyway"): quit_anyway})


def open_window(opened: Opening, options: Namespace, workers: Workers) -> MainWindow:
    path = options.file.absolute() if is_scene_file(options.file) else None
    lab = Lab(Session(opened.document, path), workers)
    window = MainWindow(lab, options.language)
    asked = options.file or options.sample or options.task or settings_given(options) or uses_the_model(options)
    window.stored_work.resume(reopen=not asked)
    window.show()
    if path is not None:
        window.preferences.remember(path)
    elif lab.session.document is opened.document:
        lab.timeline.replay()
    window.opener.run_file.watch(options.check)
    if opened.test_as_read is not None:
        window.opener.note_test_data(options.test, opened.test_as_read)
    if opened.table is not None:
        window.opener.note_table(opened.table)
    return window
