import pytest
from PySide6.QtWidgets import QFileDialog

from tests.gui.kept_workers import KeptWorkers
from tests.gui.user import User


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Preferences and unsaved work go to a folder of the test's own."""
    monkeypatch.setenv("LOGIT_LAB_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def spare_workers(qapp):
    spare = []
    yield spare
    for workers in spare:
        workers.end()


@pytest.fixture
def launch(qtbot, spare_workers):
    """Opens real windows with real workers, from command-line arguments, and closes them afterwards."""
    users = []
    taken = []

    def launch(*arguments):
        taken.append(spare_workers.pop() if spare_workers else KeptWorkers())
        users.append(User.launch([*map(str, arguments)], taken[-1]))
        return users[-1]

    yield launch
    for user in users:
        user.quit()
    for workers in reversed(taken):
        workers.leave_window()
        spare_workers.append(workers)


@pytest.fixture
def save_dialog(monkeypatch):
    def answer(path):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        return path

    return answer


@pytest.fixture
def user(launch):
    return launch()
