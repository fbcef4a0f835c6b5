"""Commands about the window itself."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gui.commands.command import Command
from gui.dialogs.help import show_about, show_shortcuts
from gui.words.language import LANGUAGES, tr

if TYPE_CHECKING:
    from gui.window import MainWindow


def window_commands(window: MainWindow) -> dict[str, Command]:
    lab = window.lab

    def theme(name: str, text: str) -> Command:
        return Command(text, text, partial(window.choose_theme, name), checked=lambda: window.theme_name == name)

    def language(code: str, text: str) -> Command:
        return Command(text, text, partial(window.choose_language, code), checked=lambda: window.language == code)

    themes = {"system": tr("Follow the system"), "light": tr("Light"), "dark": tr("Dark")}
    return {
        "present": Command(
            tr("Present"),
            tr("Full screen, with text large enough for the back row."),
            lambda: window.present(not lab.presenting),
            ("F5", "Ctrl+Return"),
            "present",
        ),
        "stop_presenting": Command(
            tr("Stop presenting"),
            tr("Back to the full window."),
            partial(window.present, False),
            ("Esc",),
            "close",
            enabled=lambda: lab.presenting,
        ),
        "theme": Command(tr("Theme"), tr("Light suits most projectors.")),
        **{f"theme_{name}": theme(name, text) for name, text in themes.items()},
        "language": Command("Language / 语言", tr("The language of the interface and the lessons.")),
        **{f"language_{code}": language(code, text) for code, text in LANGUAGES.items()},
        "shortcuts": Command(
            tr("Keyboard shortcuts"),
            tr("Every key on one sheet."),
            lambda: show_shortcuts(window, window.commands),
            ("F1", "Ctrl+/"),
        ),
        "about": Command(tr("About Logit Lab"), tr("The version, and credits."), partial(show_about, window)),
        "quit": Command(tr("Quit"), tr("The next launch reopens where you leave off."), window.close, ("Ctrl+Q",)),
    }
