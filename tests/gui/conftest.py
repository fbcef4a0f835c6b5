import pytest
from PySide6.QtWidgets import QFileDialog

from tests.gui.kept_workers import KeptProcesses
from tests.gui.user import User


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Preferences and unsaved work go to a folder of the test's own."""
    monkeypatch.setenv("LOGIT_LAB_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def processes(qapp):
    kept = KeptProcesses()
    yield kept
    kept.end()


@pytest.fixture
def launch(qtbot, processes):
    """Opens real windows with real workers, from command-line arguments, and closes them afterwards."""
    users = []

    def launch(*arguments):
        users.append(User.launch([*map(str, arguments)], processes.workers()))
        return users[-1]

    yield launch
    for user in users:
        user.quit()


@pytest.fixture
def save_dialog(monkeypatch):
    def answer(path):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        return path

    return answer


@pytest.fixture
def user(launch):
    return launch()
