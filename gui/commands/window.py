"""Commands about the window itself."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.dialogs.help import show_about
from gui.state.lab import Lab
from gui.widgets.actions import Command
from gui.words.language import LANGUAGES, tr


@dataclass(frozen=True)
class Setting:
    """One of the window's own choices."""

    current: Callable[[], str]
    choose: Callable[[str], None]

    def command(self, value: str, text: str) -> Command:
        return Command(text, text, partial(self.choose, value), checked=lambda: self.current() == value)


def window_commands(
    lab: Lab,
    window: QWidget,
    present: Callable[[bool], None],
    theme: Setting,
    language: Setting,
    help_sheet: Callable[[], None],
) -> dict[str, Command]:
    themes = {"system": tr("Follow the system"), "light": tr("Light"), "dark": tr("Dark")}
    return {
        "present": Command(
            tr("Present"),
            tr("Full screen, with text large enough for the back row."),
            lambda: present(not lab.presenting),
            ("F5", "Ctrl+Return"),
            "present",
        ),
        "stop_presenting": Command(
            tr("Stop presenting"),
            tr("Back to the full window."),
            partial(present, False),
            ("Esc",),
            "close",
            enabled=lambda: lab.presenting,
        ),
        "theme": Command(tr("Theme"), tr("Light suits most projectors.")),
        **{f"theme_{name}": theme.command(name, text) for name, text in themes.items()},
        "language": Command("Language / 语言", tr("The language of the interface and the lessons.")),
        **{f"language_{code}": language.command(code, text) for code, text in LANGUAGES.items()},
        "shortcuts": Command(
            tr("Keyboard shortcuts"),
            tr("Every key on one sheet."),
            help_sheet,
            ("F1", "Ctrl+/"),
        ),
        "about": Command(tr("About Logit Lab"), tr("The version, and credits."), partial(show_about, window)),
        "quit": Command(tr("Quit"), tr("The next launch reopens where you leave off."), window.close, ("Ctrl+Q",)),
    }
