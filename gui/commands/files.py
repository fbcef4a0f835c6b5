"""Commands that bring data in and take results out."""

from functools import partial

from PySide6.QtGui import QGuiApplication

from gui.files.exporter import Exporter
from gui.files.opener import Opener
from gui.files.saver import Saver
from gui.files.stored_work import StoredWork
from gui.state.lab import Lab
from gui.style.theme import Theme
from gui.widgets.actions import Command
from gui.words.equation import all_equations
from gui.words.language import tr

_OF_A_RUN = ("gif", "history", "py", "exercise")  # the exports that need one


def _export_words() -> dict[str, tuple[str, str]]:
    return {
        "png": (tr("Picture for slides (PNG)…"), tr("The scene as it is presented, at 1920×1080.")),
        "pdf": (tr("Vector picture (PDF)…"), tr("The scene as it is presented, sharp at any size.")),
        "gif": (tr("Animation (GIF)…"), tr("The whole run, as it is presented.")),
        "questions": (tr("Handout with questions (PDF)…"), tr("Every scene, with its answer still hidden.")),
        "answers": (tr("Handout with answers (PDF)…"), tr("Every scene, with its answer revealed.")),
        "csv": (tr("Points (CSV)…"), tr("A table that opens again to the same fit.")),
        "history": (tr("Training history (CSV)…"), tr("The cost and the weights at every iteration.")),
        "py": (tr("Python script…"), tr("A short program that trains as the app did.")),
        "exercise": (tr("Python exercise…"), tr("The script with its formulas left blank, and checks for each.")),
    }


def file_commands(
    theme: Theme, lab: Lab, opener: Opener, saver: Saver, exporter: Exporter, stored: StoredWork
) -> dict[str, Command]:
    def fitted() -> bool:
        return lab.snapshot.run is not None

    def export(kind: str, text: str, tip: str) -> Command:
        return Command(text, tip, partial(exporter.ask, kind), enabled=fitted if kind in _OF_A_RUN else None)

    def copy_equation(text: str, *keys: str, latex: bool = False) -> Command:
        def copy() -> None:
            if (fit := lab.snapshot.shown_fit) is not None:
                QGuiApplication.clipboard().setText(all_equations(lab.snapshot.points, fit, latex))

        return Command(text, tr("Every term, in the data’s own units."), copy, keys, enabled=fitted)

    return {
        "new": Command(tr("New"), tr("Start again with testSet and the first settings."), opener.new, ("Ctrl+N",)),
        "open": Command(
            tr("Open…"),
            tr("Open a table of your own, or a saved .logit file. Dropping or pasting works too."),
            opener.ask_to_open,
            ("Ctrl+O",),
            "open",
        ),
        "recent": Command(tr("Open recent"), tr("Files that you opened or saved lately.")),
        "unsaved": Command(
            tr("Unsaved work…"),
            tr("Work that was never saved is kept here until you discard it."),
            partial(stored.show_list, theme),
        ),
        "forget": Command(tr("Forget everything…"), tr("Delete all that Logit Lab has stored."), stored.ask_to_forget),
        "paste": Command(
            tr("Paste table"),
            tr("Load cells copied from a spreadsheet."),
            lambda: opener.take(QGuiApplication.clipboard().mimeData()),
            ("Ctrl+V",),
        ),
        "columns": Command(
            tr("Choose columns…"),
            tr("Pick other columns of the table that you opened, or among those that a saved .logit file holds."),
            opener.choose_columns,
            enabled=lambda: opener.has_columns,
        ),
        "test_data": Command(
            tr("Load test data…"),
            tr("Score a second table with the same columns. It is never trained on, and replaces the held-out share."),
            opener.ask_for_test_data,
        ),
        "check_run": Command(
            tr("Check my run…"),
            tr("Compare your own program with ours. Open or drop a table with a row of θ for each iteration."),
            opener.ask_for_run,
        ),
        "check_theta": Command(
            tr("Check my last θ…"),
            tr("Type the weights that your program ends with, to see their cost and their boundary beside ours."),
            opener.run_file.ask_for_theta,
        ),
        "remove_test_data": Command(
            tr("Remove test data"),
            tr("Stop scoring the second table. Its file stays as it is."),
            lambda: lab.change_experiment(lambda now: now.with_test(None)),
            enabled=lambda: lab.scene.experiment.test is not None,
        ),
        "save": Command(tr("Save"), tr("Save points, settings and scenes as a .logit file."), saver.save, ("Ctrl+S",)),
        "save_as": Command(tr("Save as…"), tr("Save under another name."), saver.save_as, ("Ctrl+Shift+S",)),
        "export": Command(tr("Export"), tr("Pictures, an animation, tables or a Python script."), icon="export"),
        **{f"export_{kind}": export(kind, *words) for kind, words in _export_words().items()},
        "copy_picture": Command(
            tr("Copy picture"),
            tr("The scene as it is presented, ready to paste."),
            exporter.copy_picture,
            ("Ctrl+Shift+C",),
        ),
        "copy_equation": copy_equation(tr("Copy equation"), "Ctrl+C"),
        "copy_latex": copy_equation(tr("Copy equation as LaTeX"), latex=True),
    }
