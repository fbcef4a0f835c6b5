"""Check my run, in the window."""

import numpy as np
import pytest
from PySide6.QtWidgets import QFileDialog

from model.scenes.storage import decode, encode
from tests.gui.user import wait_until


def descend(points, alpha=0.01, steps=50, mean=np.mean):
    """As a student would write it, on raw inputs."""
    X, history = np.column_stack([np.ones(len(points)), points.x]), [np.zeros(3)]
    for _ in range(steps):
        errors = 1 / (1 + np.exp(-X @ history[-1])) - points.labels
        history.append(history[-1] - alpha * mean(errors[:, None] * X, axis=0))
    return np.array(history)


def write(path, rows):
    np.savetxt(path, rows, fmt="%.6g", delimiter=",")
    return path


def test_a_dropped_run_plays_as_a_pin_and_the_app_offers_to_turn_scaling_off(user, tmp_path):
    points, rows = user.points, descend(user.points)
    user.drop(write(tmp_path / "mine & yours.csv", rows)).key("End").settle()
    assert user.points is points and user.tab.result.text.startswith("Your steps are right")
    assert "raw inputs" in user.tab.reason.text
    assert user.tab.offer.text == "This sets: Gradient descent, α = 0.01, scaling off, 50 iterations, your start."
    assert user.snapshot.pin_runs[0].final.weights[0] == pytest.approx(rows[-1], rel=1e-5)
    assert user.page.canvas_panel.legend.items[0].accessibleName() == "mine & yours.csv"
    assert user.press("Train ours the same way").snapshot.run.final.weights[0] == pytest.approx(rows[-1], rel=1e-4)
    z = rows[-1, 0] + points.x @ rows[-1, 1:]
    name, *costs = user.settle().tab.table.rows[1]
    assert (name, user.tab.offer.text) == ("Final cost J", "")
    assert [*map(float, costs)] == pytest.approx([np.mean(np.logaddexp(0, z) - points.labels * z)] * 2, rel=1e-4)
    assert decode(encode(user.lab.session.document).decode()).scene.user_run == user.scene.user_run


def test_the_run_is_checked_again_when_the_file_changes(launch, user, tmp_path):
    path = write(tmp_path / "run.csv", descend(user.points, 0.0001, mean=np.sum))
    user = launch("--optimizer", "gd", "--alpha", "0.0001", "--scaling", "none", "--check", str(path)).settle()
    assert user.tab.result.text.endswith("at iteration 1.") and "sums the gradient" in user.tab.reason.text
    assert user.tab.table.rows[3] == ("Weights that differ at iteration 1: 3 of 3",)
    before = user.scene.user_run
    path.write_text("")
    wait_until(lambda: user.notice)
    assert user.scene.user_run is before
    path.unlink()
    write(path, descend(user.points, 0.0001))
    wait_until(lambda: "are right" in user.tab.result.text)
    assert len(user.scene.pins) == 1 and user.wait().notice == ""


def test_a_run_of_another_model_gets_a_sentence_and_replaces_nothing(user, tmp_path):
    scene, rows = user.scene, descend(user.points)
    assert "6" in user.drop(write(tmp_path / "wide.csv", np.hstack([rows, rows]))).notice
    assert user.scene is scene and user.dialog is None
    user.drop(write(tmp_path / "run.csv", rows)).type("Degree", "2").settle()
    assert "3" in user.tab.result.text and "6" in user.tab.result.text and user.snapshot.run is not None


def test_the_dialog_says_which_file_it_wants(user, monkeypatch):
    titles = []
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda _, title, *rest: titles.append(title) or ("", ""))
    user.command("check_run")
    assert titles == ["Open your run: a table with a row of θ for each iteration"]
