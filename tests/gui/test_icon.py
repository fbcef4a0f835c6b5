"""Started from its icon: there may be no standard streams, and on macOS files arrive as events."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TABLE = "a,b,y\n0,0,0\n1,0,0\n0,1,1\n1,1,1\n2,1,0\n"

# The real entry. `send` is called before the window exists or after, and what the window then shows is written down.
_SCRIPTED = """
import json, os, sys, gui.app, main
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
events, start, out = json.loads(os.environ["EVENTS"]), gui.app.start_application, sys.stdout
def scripted():
    application = start()
    def send(when):
        for path in events.get(when, ()):
            application.sendEvent(application, QFileOpenEvent(path))
    def look():
        from tests.gui.user import User
        try:
            user = User(next(each for each in application.topLevelWidgets() if hasattr(each, "lab")))
            send("late")
            user.wait()
            seen = {"points": len(user.points), "notice": user.notice, "asks": user.dialog is not None}
            json.dump(seen | {"folder": str(user.window.preferences.folder)}, out)
            out.flush()
        finally:
            application.exit()
    send("early")
    QTimer.singleShot(0, look)
    return application
gui.app.start_application = scripted
sys.stdin = sys.stdout = sys.stderr = None
sys.exit(main.main_from_icon())
"""


@pytest.fixture
def shown(monkeypatch):
    def shown(*arguments, **events):
        monkeypatch.setenv("EVENTS", json.dumps(events, default=str))
        command = [sys.executable, "-c", _SCRIPTED, *arguments]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=120)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return shown


@pytest.fixture
def table(tmp_path):
    (tmp_path / "my table.csv").write_text(TABLE)
    return tmp_path / "my table.csv"


def test_the_first_save_is_not_offered_the_programs_folder(shown):
    assert Path(shown()["folder"]).samefile(Path.home())


def test_the_first_of_the_dropped_files_opens(shown, table):
    assert shown(table, table.with_name("other.csv"))["points"] == 5


def test_a_bad_file_is_said_by_the_window_but_ends_a_terminals_command(shown, tmp_path):
    (path := tmp_path / "cut.logit").write_text('{"format"')
    in_terminal = subprocess.run([sys.executable, "-X", "utf8", "main.py", path], cwd=ROOT, capture_output=True)
    assert in_terminal.returncode == 2
    assert in_terminal.stderr.decode().strip() == "logit-lab: " + shown("--language", "en", path)["notice"]


def test_the_window_asks_for_columns_that_cannot_be_guessed(shown, table):
    table.write_text("a,b,c,d\n" + "".join(f"p{row},q{row},r{row},s{row}\n" for row in range(30)))
    assert shown(table)["asks"]


def test_a_shortcuts_wrong_option_is_said_and_not_passed_over(shown, table):
    seen = shown(table, "--x", "height")
    assert "height" in seen["notice"]
    assert seen["points"] != 5


@pytest.mark.parametrize("when", ["early", "late"])
def test_a_file_from_the_finder_opens(shown, table, when):
    assert shown(**{when: [table]})["points"] == 5


def test_the_command_line_is_not_opened_twice(shown, table):
    assert "height" in shown(table, "--x", "height", early=[table])["notice"]
    assert shown(table, "--x", "height", early=[table], late=[table])["points"] == 5


@pytest.mark.skipif(sys.platform == "win32", reason="a process with no window has no place in the taskbar")
def test_an_export_on_macos_stays_off_the_screen(monkeypatch):
    monkeypatch.delenv("QT_QPA_PLATFORM")
    code = """
import sys, gui.application, gui.startup
sys.platform = "darwin"
print(gui.startup.start_application(headless=True).platformName())
"""
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, encoding="utf-8") == "offscreen\n"
