"""Check my run, in the window."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from model.scenes.storage import decode, encode
from tests.gui.slides import painted_texts
from tests.gui.user import wait_until


def descend(points, alpha=0.01, steps=50, mean=np.mean):
    """As a student would write it, on raw inputs."""
    X, history = np.column_stack([np.ones(len(points)), points.x]), [np.zeros(3)]
    for _ in range(steps):
        errors = 1 / (1 + np.exp(-X @ history[-1])) - points.labels
        history.append(history[-1] - alpha * mean(errors[:, None] * X, axis=0))
    return np.array(history)


def cost(points, theta):
    z = theta[0] + points.x @ theta[1:]
    return np.mean(np.logaddexp(0, z) - points.labels * z)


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
    assert user.settle().tab.offer.text == "" and f"J = {cost(points, rows[-1]):.3g}," in user.tab.outcome.text
    assert user.tab.trend.text == "J falls from 0.693, and never rises."
    assert decode(encode(user.lab.session.document).decode()).scene.user_run == user.scene.user_run


def test_the_run_is_checked_again_when_the_file_changes(launch, user, tmp_path):
    path = write(tmp_path / "run.csv", descend(user.points, 0.0001, mean=np.sum))
    user = launch("--optimizer", "gd", "--alpha", "0.0001", "--scaling", "none", "--check", str(path)).settle()
    assert user.tab.result.text == "Your run has a mistake." and "sums the gradient" in user.tab.reason.text
    table = user.tab.table
    assert [each.heading for each in table.columns] == ["Iteration 1", "Yours", "Ours"] and table.rows == 3
    assert {each.cell(row) for each in table.columns for row in range(3)} == {each[1] for each in painted_texts(table)}
    assert table.geometry().bottom() < user.tab.offer.parentWidget().y()
    before = user.with_background_work().scene.user_run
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


def test_a_typed_theta_gets_its_cost_and_its_boundary_and_a_typo_is_kept(user):
    user.command("check_theta").dialog.findChild(QLineEdit).insert("4.1, 0.48")
    assert "has 3 weights" in user.answer().notice and user.scene.user_run is None
    field = user.command("check_theta").dialog.findChild(QLineEdit)
    assert field.text() == "4.1, 0.48"
    before = user.pixels()
    field.insert("[2.1, 0.48, -0.62]")
    user.answer().settle()
    assert f"J = {cost(user.points, np.array([2.1, 0.48, -0.62])):.3g}," in user.tab.outcome.text
    assert user.snapshot.pin_runs[0].final.weights[0] == pytest.approx([2.1, 0.48, -0.62])
    assert "no steps" in user.tab.result.text and not np.array_equal(before, user.pixels())


def test_a_dropped_array_of_another_scaling_plays_in_the_units_of_the_data(user, tmp_path):
    points = user.points
    low = points.x.min(axis=0)
    span = np.ptp(points.x, axis=0)
    rows = descend(replace(points, x=(points.x - low) / span), 3)
    np.save(tmp_path / "run.npy", rows)
    user.drop(tmp_path / "run.npy").key("End").settle()
    assert "are right" in user.tab.result.text and "between 0 and 1" in user.tab.reason.text
    weights = rows[-1, 1:] / span
    assert user.snapshot.pin_runs[0].final.weights[0] == pytest.approx([rows[-1, 0] - weights @ low, *weights])
    assert decode(encode(user.lab.session.document).decode()).scene.user_run.scaling == "min_max"


def test_steps_that_are_not_followed_get_no_colour_of_warning(user, tmp_path):
    def coloured(widget):
        return (np.ptp(user.pixels(widget), axis=-1) > 90).mean()

    user.drop(write(tmp_path / "run.csv", descend(user.points, 0.1, 500)[::50])).settle()
    assert "cannot follow" in user.tab.result.text and not user.tab.table.rows
    neutral = coloured(user.tab.result)
    user.drop(write(tmp_path / "run.csv", descend(user.points, -0.1))).settle()
    assert "uphill" in user.tab.reason.text and coloured(user.tab.result) > 2 * neutral


def test_the_dialog_says_which_file_it_wants(user, monkeypatch):
    titles = []
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda _, title, *rest: titles.append(title) or ("", ""))
    user.command("check_run")
    assert titles == ["Open your run: a table with a row of θ for each iteration"]
