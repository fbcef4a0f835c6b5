"""What the canvas and the cost curve say to the back row."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from gui.plots.cost import CostPlot
from gui.plots.renderer import Renderer
from gui.plots.shading import probability_colour
from gui.style.theme import DARK, LIGHT
from gui.words.readout import pointer_readout
from gui.work.requests import RUN
from model.scenes.step import Step
from model.training.run import Status


def luminance(colour):
    """As WCAG 2 defines it."""
    rgb = np.array(colour.getRgbF()[:3])
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4) @ (0.2126, 0.7152, 0.0722)


def written(plot, monkeypatch):
    """Each text that a plot paints, with its box."""
    boxes, text = {}, Renderer.text
    with monkeypatch.context() as patch:
        patch.setattr(Renderer, "text", lambda *given, **more: boxes.setdefault(given[2], text(*given, **more)))
        plot.grab()
    return boxes


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_every_marker_stands_out_from_its_own_region(theme):
    for label, marker in enumerate(theme.classes):
        region = QColor.fromRgb(probability_colour(theme, tuple(range(10)), label, 1.0))
        dark, light = sorted([luminance(QColor(marker)), luminance(region)])
        assert (light + 0.05) / (dark + 0.05) >= 3, label


def test_all_lines_draws_each_class_against_the_rest(launch):
    user = launch()
    user.lab.load_sample("blobs3")
    plain, lined = user.wait().pixels(), user.key("A").pixels()
    for label, w in enumerate(user.snapshot.fit.weights):
        colour = list(bytes.fromhex(user.canvas.theme.classes[label][1:]))
        rows, columns = np.nonzero((lined == colour).all(axis=-1) & (plain != colour).any(axis=-1))
        left, right, bottom, top = user.canvas.frame.bounds
        area = user.canvas.frame.area
        x = left + (columns + 0.5 - area.left()) / area.width() * (right - left)
        y = top - (rows + 0.5 - area.top()) / area.height() * (top - bottom)
        assert len(x) > 100 and np.median(np.abs(w[0] + w[1] * x + w[2] * y) / np.hypot(*w[1:])) < 0.02


def test_the_readout_gives_z(user):
    z = user.snapshot.fit.weights[0] @ (1, 1, 5)
    assert f"z {z:.4g}   P(Class 1)" in pointer_readout(user.canvas.projection, 1, 5)


@pytest.mark.parametrize(
    ("sample", "lam", "title"),
    [("testset", 0, "log-lik"), ("testset", 3, "penalised log-lik"), ("blobs3", 0, "sum of log-lik")],
)
def test_the_log_likelihood_rises_to_its_textbook_value(launch, sample, lam, title):
    user = launch("--lambda", lam, "--scaling", "none")
    user.lab.load_sample(sample)
    plot, points = user.wait().command("likelihood").cost, user.points
    fit = user.snapshot.run.fit_at(2)
    h = 1 / (1 + np.exp(-fit.weights[:, :1] - fit.weights[:, 1:] @ points.x.T))
    y = np.equal.outer(fit.positives, points.labels)
    expected = np.log(np.where(y, h, 1 - h)).sum() - lam / 2 * np.square(fit.weights[:, 1:]).sum()
    assert plot.axes().y.title.startswith(title)
    assert user.colour_at(2, expected, plot).tolist() == [0, 0x72, 0xB2]
    user.command("regress")
    assert plot.axes().y.title == "cost J" and not user.window.commands["likelihood"].isEnabled()


def test_pins_of_very_different_lengths_are_both_readable_with_their_final_cost(user, monkeypatch):
    user.key("K").lab.set(optimizer="gd", alpha=0.05, iterations=2000)
    plot, snapshot = user.wait().key("End").cost, user.snapshot
    assert snapshot.run.iterations > 100 * snapshot.pin_runs[0].iterations
    columns = np.nonzero((user.pixels(plot) == [0x8E, 0x44, 0xAD]).all(axis=-1)[:, : plot.width() // 2])[1]
    assert np.ptp(columns) > plot.frame.area.width() / 5
    boxes = written(plot, monkeypatch)
    runs = {"❶": snapshot.pin_runs[0], "●": snapshot.run}
    pinned, current = (boxes[f"{sign} final J: {run.frames.cost[-1, 0]:.4g}"] for sign, run in runs.items())
    assert not pinned.intersects(current)


@pytest.mark.parametrize("log", [False, True])
def test_the_axes_hold_still_while_a_run_grows(launch, qtbot, log):
    snapshot = launch("--optimizer", "gd", "--holdout", 0.3).snapshot
    qtbot.addWidget(plot := CostPlot(LIGHT, snapshot))
    run, axes = snapshot.run, set()
    for count in (1, 2, 30, 400):
        cut = replace(run, frames=run.frames.rows(slice(count)), status=Status.TRAINING, optimum=None)
        answers = {RUN: replace(snapshot.answer(RUN), value=cut)}
        plot.show_snapshot(replace(snapshot, scene=snapshot.scene.with_view(log_cost=log), answers=answers))
        axes.add(plot.axes())
    assert len(axes) == 1


def hide(user, *parts):
    user.lab.set_view(hidden=parts)
    return user.wait()


def test_hidden_held_out_points_are_neither_drawn_nor_touched(launch):
    user = launch("--holdout", 0.3)
    points, held = user.points, user.scene.experiment.held_out
    shown, hidden = user.pixels(), hide(user, "unseen").pixels()
    x, y = points.x[held][0]
    assert user.hover(x, y).snapshot.pointed not in np.flatnonzero(held)
    user.key("E").click(x, y)
    assert user.scene.experiment.held_out.sum() == held.sum()
    user.key("P").lab.change_points(lambda _: points.without(held))  # the same model, with no such points at all
    QTest.mouseMove(user.canvas.viewport(), QPoint(1, 1))
    assert (hide(user).pixels() == hidden).all() and (shown != hidden).any()


@pytest.mark.parametrize("sample", ["testset", "cancer"])
def test_a_hidden_model_leaves_the_bare_points(user, sample, monkeypatch):
    user.lab.load_sample(sample)
    pixels = hide(user.wait(), "model").pixels()
    assert all((pixels == list(bytes.fromhex(colour[1:]))).all(axis=-1).sum() > 500 for colour in LIGHT.classes[:2])
    assert not written(user.canvas, monkeypatch) and not user.canvas.notes


def test_by_hand_the_optimum_is_drawn_only_once_a_scene_reveals_it(user):
    before = user.add_scene("Guess").key("G").pixels()
    user.lab.change_scene(lambda scene: replace(scene, steps=(Step(show=("optimum",)),)))
    assert (hide(user, "optimum").pixels() == before).all()
    assert (hide(user).pixels() != before).any(axis=-1).sum() > 300
