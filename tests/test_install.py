"""Both kinds of install, each in a new environment, used from the folder of a student who has the same names."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
NAMES = ("main", "model", "gui", "resources")


class Environment:
    def __init__(self, folder):
        venv.create(folder)
        paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
        self.scripts, self.packages = Path(paths["scripts"]), Path(paths["purelib"])
        # It borrows this environment's libraries, so nothing is downloaded.

        (self.packages / "zz_borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")

    def run(self, program, *arguments, cwd=None, **variables):
        command = [self.scripts / program, *arguments]
        env = os.environ | {"PYTHONPATH": ""} | variables
        done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stderr
        return done.stdout


@pytest.fixture(scope="module", params=[[], ["--editable"]], ids=["normal", "editable"])
def installed(request, tmp_path_factory):
    environment = Environment(tmp_path_factory.mktemp("environment"))
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed", "--no-compile")
    environment.run("python", "-m", "pip", "install", *offline, *request.param, ROOT)
    return environment


@pytest.fixture
def homework(tmp_path):
    (tmp_path / "model").mkdir()  # with no __init__.py, any installed `model` would win over it
    (tmp_path / "model" / "problem.py").write_text("OWNER = 'student'")
    for name in ("main", "gui", "resources"):
        (tmp_path / f"{name}.py").write_text("OWNER = 'student'")
    return tmp_path


def test_only_the_name_logit_lab_is_taken(installed, tmp_path):
    code = f"import importlib.util as u; print(*(name for name in {(*NAMES, 'logit_lab')} if u.find_spec(name)))"
    assert installed.run("python", "-c", code, cwd=tmp_path).split() == ["logit_lab"]
    assert not (installed.packages / "logit_lab" / "resources" / "bundle").exists()


def test_a_students_imports_are_their_own(installed, homework):
    code = "import logit_lab.main, main, gui, resources, model.problem as p; print(main.OWNER, gui.OWNER, p.OWNER)"
    assert installed.run("python", "-c", code, cwd=homework).split() == ["student"] * 3


def test_the_command_answers_from_a_students_folder(installed, homework):
    answer = installed.run("logit-lab", "--sample", "iris", "--json", cwd=homework, PYTHONPATH=str(homework))
    assert json.loads(answer)["rows"] == 150


def test_the_workers_run_from_a_students_folder(installed, homework):
    code = """
import sys, logit_lab.main
logit_lab.main.main(["--export", "first.csv"])
from gui.startup import start_application
from gui.work.worker import Worker
from resources import lessons
application, worker = start_application(), Worker()
worker.replied.connect(lambda reply: (print(len(reply.value or ())), worker.stop(), application.quit()))
worker.ask("lessons", lessons)
application.exec()
"""
    lessons = len(list((ROOT / "resources" / "lessons").glob("*.logit")))
    assert int(installed.run("python", "-c", code, cwd=homework, PYTHONPATH=str(homework))) == lessons


def test_the_entry_for_shortcuts_opens_no_console(installed):
    installed.run("logit-lab-window", "--version")
    if sys.platform == "win32":
        program = (installed.scripts / "logit-lab-window.exe").read_bytes()
        header = int.from_bytes(program[60:64], "little")
        assert program[header + 92] == 2  # IMAGE_SUBSYSTEM_WINDOWS_GUI
