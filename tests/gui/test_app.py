"""The app as a process: how it starts, and every way in which it can end."""

import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from model.scenes.storage import load

ROOT = Path(__file__).parents[2]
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
    return psutil.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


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
    assert len(launch().points) == 100  # it still belongs to the other window
    kill_and_wait_for_its_workers(app)
    assert len(launch().points) == 101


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


@linux_only
@pytest.mark.parametrize("display", [{}, {"DISPLAY": ":4242"}])
def test_without_a_display_it_says_so(display):
    environment = {name: value for name, value in os.environ.items() if not name.endswith(("DISPLAY", "QPA_PLATFORM"))}
    result = subprocess.run(
        [sys.executable, "main.py"], cwd=ROOT, env=environment | display, capture_output=True, text=True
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
    result = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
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
