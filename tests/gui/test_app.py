"""The app as a process: how it starts, and every way in which it can end."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from gui.state.course import course
from model.scenes.storage import load
from resources import lessons

ROOT = Path(__file__).parents[2]
LESSON = next(iter(lessons().values()))
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")

# The real `main`, with a script that runs once the window is up.
_SCRIPTED = """
import sys, gui.app, main
start = gui.app.start_application
def scripted():
    from PySide6.QtCore import QTimer
    application = start()
    def run():
        (window,) = [each for each in application.topLevelWidgets() if hasattr(each, "lab")]
        exec(sys.argv[1], {"window": window, "lab": window.lab, "QTimer": QTimer})
    QTimer.singleShot(0, run)
    return application
gui.app.start_application = scripted
sys.exit(main.main(sys.argv[2:]))
"""
_PLACE = "lab.change_points(lambda points: points.added([[0, 0]], 0))"


def started(script, *arguments):
    command = [sys.executable, "-c", _SCRIPTED, script, *map(str, arguments)]
    return psutil.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")


def kill_and_wait_for_its_workers(app):
    workers = app.children()
    app.kill()
    app.communicate(timeout=30)  # the workers share its standard error, so this ends only when they have
    assert workers
    assert all(
        not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE
        for worker in psutil.wait_procs(workers, 0.5)[1]
    )


@pytest.mark.parametrize("delay", [0, 60, 400])
def test_quitting_in_mid_run_exits_cleanly(delay):
    app = started(f"QTimer.singleShot({delay}, window.close)", "--optimizer", "sgd", "--iterations", 1_000_000)
    errors = app.communicate(timeout=60)[1]
    assert app.returncode == 0
    assert "Traceback" not in errors


def test_work_comes_back_after_a_kill(launch, home):
    app = started(f"{_PLACE}; lab.workers.saving.replied.connect(lambda _: print('kept', flush=True))")
    assert app.stdout.readline() == "kept\n"
    second = launch()
    assert len(second.points) == 100  # it still belongs to the other window
    second.window.autosave.write()
    second.wait()
    kill_and_wait_for_its_workers(app)
    assert len(launch().points) == 101


_STORED = "lab.workers.saving.replied.connect(lambda _: print('kept', flush=True))"


def killed_once_stored(script, *arguments):
    app = started(f"{script}; {_STORED}", *arguments)
    assert app.stdout.readline() == "kept\n"
    kill_and_wait_for_its_workers(app)


def test_unedited_work_comes_back_after_a_kill(launch):
    killed_once_stored("lab.set(degree=4)", "--sample", "moons")
    user = launch()
    assert (len(user.points), user.settings.degree, user.drafts()) == (200, 4, [])


def test_a_saved_file_comes_back_after_a_kill(launch, tmp_path):
    killed_once_stored("lab.go_to(1)", shutil.copy(LESSON, tmp_path / "mine.logit"))
    user = launch()
    assert (user.window.windowTitle(), user.lab.session.document.index) == ("mine.logit – Logit Lab", 1)


@pytest.mark.parametrize(("work", "count"), [(_PLACE, 201), ("pass", 200)])
@pytest.mark.parametrize("killed", [False, True])
def test_leaving_a_lesson_brings_the_work_back_after_a_restart(launch, work, count, killed):
    script = f"{work}; from gui.state.course import start_lesson; start_lesson(window.lab, 0)"
    if killed:
        killed_once_stored(script, "--sample", "moons")
    else:
        started(f"{script}; window.close()", "--sample", "moons").communicate(timeout=60)
    launch().quit()
    user = launch()
    assert user.scene.title == course()[0].scene.title
    assert (len(user.press("Leave lesson").points), user.drafts()) == (count, [])


def test_text_in_the_scene_form_comes_back_after_a_kill(launch):
    form = "window.findChild(__import__('PySide6').QtWidgets.QDialog)"
    killed_once_stored(f"window.commands['add_scene'].trigger(); {form}.caption.setPlainText('Half a')")
    assert launch().scene.caption == "Half a"


def test_work_that_froze_a_launch_is_not_reopened_by_the_next(launch):
    launch().click(0, -2.5).quit()
    app = started("print('frozen', flush=True); __import__('time').sleep(600)")
    assert app.stdout.readline() == "frozen\n"
    kill_and_wait_for_its_workers(app)
    user = launch()
    assert len(user.points) == 100 and "stopped while it reopened" in user.notice
    assert len(user.drafts()) == 1
    user.answer().quit()
    user = launch()
    assert (len(user.points), user.notice) == (101, "")


def test_a_kill_in_mid_save_damages_nothing(tmp_path):
    path = tmp_path / "mine.logit"
    script = f"""
from pathlib import Path
def save(_=None):
    {_PLACE}
    window.saver.save_to(Path({str(path)!r}))
def again(reply):
    if getattr(reply.topic, "__name__", "") == "save":
        save()
        print("saved", flush=True)
lab.workers.saving.replied.connect(again)
save()
"""
    app = started(script)
    for _ in range(5):
        assert app.stdout.readline() == "saved\n"
    kill_and_wait_for_its_workers(app)
    assert len(load(path).scene.points) >= 105
    assert not list(tmp_path.rglob("*.tmp"))


@linux_only
@pytest.mark.parametrize("display", [{}, {"DISPLAY": ":4242"}])
def test_without_a_display_it_says_so(display):
    environment = {name: value for name, value in os.environ.items() if not name.endswith(("DISPLAY", "QPA_PLATFORM"))}
    result = subprocess.run(
        [sys.executable, "main.py"], cwd=ROOT, env=environment | display, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 2
    (line,) = result.stderr.splitlines()
    assert "no display" in line or "apt install" in line


def test_a_missing_system_library_is_named():
    code = """
import sys, main
class Missing:
    def find_spec(self, name, *_):
        if name == "PySide6.QtWidgets":
            raise ImportError("libEGL.so.1: cannot open shared object file")
sys.meta_path.insert(0, Missing())
sys.exit(main.main([]))
"""
    result = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert result.returncode == 2
    assert "libEGL.so.1" in result.stderr
    assert "libegl1" in result.stderr


def test_the_first_fit_is_painted_without_the_heavy_modules():
    script = (
        "import os, sys\n"
        "def look():\n"
        "    if lab.snapshot.run:\n"
        "        window.grab()\n"
        "        print(*sys.modules, flush=True)\n"
        "        os._exit(0)\n"
        "lab.refreshed.connect(look)\n"
        "lab.refresh()"
    )
    loaded = set(started(script).communicate(timeout=60)[0].split())
    assert "gui.tabs.maths" in loaded
    assert not loaded & {"scipy", "ziamath", "PIL", "model.reading", "charset_normalizer", "gui.export.still"}
