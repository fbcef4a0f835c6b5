"""The main job from end to end. `.ci/run` also runs this file as a Windows program, on Qt's `windows` platform."""

import shutil

import numpy as np
import pytest
from PIL import Image
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from resources import FOLDER
from tests.gui.test_app import kill_and_wait_for_its_workers, started
from tests.gui.user import bluish, orangey


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "第 5 章").mkdir()
    return folder


@pytest.fixture
def user(launch, folder):
    return launch(shutil.copy(FOLDER / "testSet.txt", folder))


def shows_the_best_cost(user, added=()):
    rows = np.vstack([np.loadtxt(FOLDER / "testSet.txt"), *added])
    inputs, classes = rows[:, :2], rows[:, 2]
    fit = LogisticRegression(C=np.inf, tol=1e-10, max_iter=1000).fit(inputs, classes)
    # A click lands on the nearest pixel, which moves the cost a little.
    return float(user.tiles["cost J"]) == pytest.approx(log_loss(classes, fit.predict_proba(inputs)), rel=0.01)


def test_the_window_trains_and_a_click_refits(user):
    assert shows_the_best_cost(user)
    assert bluish(user.colour_at(-2.5, 13))
    assert orangey(user.colour_at(-2.5, 0))
    user.click(-2.5, 0)
    assert not shows_the_best_cost(user)
    assert shows_the_best_cost(user, added=[(-2.5, 0, 0)])


def test_saved_work_reopens(user, launch, folder):
    user.click(-2.5, 0).window.saver.save_to(folder / "作业.logit")
    user.wait().quit()
    assert shows_the_best_cost(launch(folder / "作业.logit"), added=[(-2.5, 0, 0)])


def test_work_comes_back_after_a_kill(launch, folder):
    script = """
lab.workers.saving.replied.connect(lambda _: print("kept", flush=True))
lab.change_points(lambda points: points.added([[-2.5, 0]], 0))
"""
    app = started(script, shutil.copy(FOLDER / "testSet.txt", folder))
    try:
        assert app.stdout.readline() == "kept\n"
    finally:
        kill_and_wait_for_its_workers(app)
    assert shows_the_best_cost(launch(), added=[(-2.5, 0, 0)])


@pytest.fixture
def exported(user, folder):
    def exported(kind):
        user.window.exporter.export_to(path := folder / f"图.{kind}", kind)
        assert "Exported" in user.wait().notice
        return path

    return exported


@pytest.mark.parametrize("kind", ["png", "gif"])
def test_a_picture_is_exported(exported, kind):
    with Image.open(exported(kind)) as image:
        image.seek(image.n_frames - 1)
        channels = np.array(image.convert("RGB")).astype(int).T
    assert bluish(channels).mean() > 0.05
    assert orangey(channels).mean() > 0.05


@pytest.mark.parametrize(
    ("kind", "content"), [("pdf", b"/Font"), ("csv", b"x1,x2"), ("history", b"cost"), ("py", b"import numpy")]
)
def test_a_document_is_exported(exported, kind, content):
    assert content in exported(kind).read_bytes()
