"""Where each command sits in the menus."""

from collections.abc import Callable, Iterable, Mapping
from typing import get_args

from PySide6.QtWidgets import QMenu, QMenuBar

from gui.widgets.actions import Commands
from gui.widgets.text import without_mnemonic
from gui.words.language import LANGUAGES, tr
from model.scenes.view import Control, Part, TabName

Entries = Callable[[], Iterable[tuple[str, Callable[[], object]]]]

_SUBMENUS = {
    "export": "export_png export_pdf export_gif export_questions export_answers | "
    "export_csv export_history export_py export_exercise",
    "controls": " ".join(f"control_{name}" for name in get_args(Control)),
    "studying": "check editor student_view | keep_solution forget_attempts | reset_progress",
    "hide": " ".join(f"hide_{name}" for name in get_args(Part)),
    "tabs": " ".join(f"tab_{name}" for name in get_args(TabName)),
    "layers": "shading boundary curve",
    "vertical": "vertical_probability vertical_odds vertical_log_odds",
    "theme": "theme_system theme_light theme_dark",
    "language": " ".join(f"language_{code}" for code in LANGUAGES),
}


def _menu_contents() -> dict[str, str]:
    """Commands by name, with a bar for a separator."""
    return {
        tr("&File"): "new open recent unsaved forget | save save_as export | quit",
        tr("&Edit"): "undo redo | place spray erase clear | paste copy_picture copy_equation copy_latex",
        tr("&Data"): "classify regress | testset samples new_draw fresh columns | test_data remove_test_data | "
        "add_class rename_class remove_class",
        tr("&Run"): "play back forward start end slower faster | by_hand sharpen soften hand_over | "
        "pin unpin compare side_by_side | check_run check_theta",
        tr("&View"): "frame zoom_in zoom_out grid | scores slice curves vertical | mistakes contours residuals fan "
        "band point_probabilities least_squares classifier all_lines likelihood | "
        "tabs swap tab_options | layers hide | more theme language",
        tr("&Scenes"): "lessons practice another leave_lesson studying | "
        "present other_screen pen wipe drawing | "
        "previous next overview reset_scene all_controls | "
        "add_scene edit_caption keep_scene controls earlier later delete_scene "
        "add_step add_mark remove_marks",
        tr("&Help"): "basics shortcuts about",
    }


def menu_bar(commands: Commands, lists: dict[str, Entries], tabs: Mapping[str, Iterable[str]]) -> QMenuBar:
    """Builds the menus. Those in `lists` are filled each time that they open, and `tabs` are each tab's commands."""
    bar = QMenuBar()
    actions = commands.actions

    def menu_of(names: str, title: str = "") -> QMenu:
        menu = QMenu(title, bar)
        menu.setToolTipsVisible(True)
        for name in names.split():
            if name == "|":
                menu.addSeparator()
            else:
                menu.addAction(actions[name])
        return menu

    for name, names in _SUBMENUS.items():
        actions[name].setMenu(menu_of(names))
    actions["tab_options"].setMenu(within := QMenu(bar))
    for title, own in tabs.items():
        if own:
            within.addMenu(menu_of(" ".join(own), title))
    for name, entries in lists.items():
        actions[name].setMenu(_listing(QMenu(bar), entries))
    for title, names in _menu_contents().items():
        bar.addMenu(menu_of(names, title))
    return bar


def _listing(menu: QMenu, entries: Entries) -> QMenu:
    def refill() -> None:
        menu.clear()
        for text, run in entries():
            menu.addAction(without_mnemonic(text)).triggered.connect(lambda _=False, run=run: run())
        if menu.isEmpty():
            menu.addAction(tr("Nothing yet")).setEnabled(False)

    menu.aboutToShow.connect(refill)
    return menu
