"""The canvas, judged by its pixels."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from sklearn.linear_model import LogisticRegression

from tests.gui.user import LEFT, PLAIN, RIGHT, bluish, orangey, wait_until


def base(tmp_path, shift=0.0, scale=1.0):
    path = tmp_path / "base.csv"
    path.write_text("".join(f"{x * scale + shift!r},0,{x % 2}\n" for x in range(4)))
    return path


def test_it_opens_on_testset_and_plays(user):
    assert user.played_at_launch
    assert user.points.counts.tolist() == [47, 53]
    assert user.tiles["training"] == "95%"
    assert user.status.startswith("Converged")
    assert bluish(user.colour_at(-2, 14.5))
    assert orangey(user.colour_at(-2, -2))


def test_clicks_place_both_classes_and_fit_at_once(user):
    user.press("Clear points")
    assert "no points" in user.status
    assert len(np.unique(user.pixels()[200:300, 100:500].reshape(-1, 3), axis=0)) > 10  # the invitation's letters
    user.click(-1, 5)
    assert "second class" in user.status
    user.click(1, 5, RIGHT)
    assert user.points.labels.tolist() == [0, 1]
    assert user.points.x == pytest.approx(np.array([[-1, 5], [1, 5]]), abs=0.05)
    assert "separates these points" in user.status
    assert bluish(user.colour_at(-2, 8))
    assert orangey(user.colour_at(2, 8))
    user.press("Set λ = 0.1")
    assert user.status.startswith("Converged")


def test_a_drag_refits_on_the_way_and_is_one_undo(user):
    before, bounds, equations = user.points, user.canvas.frame.bounds, []
    top = int(before.x[:, 1].argmax())
    user.drag(before.x[top], (2, -2), during=lambda: equations.append(user.equation))
    assert user.points.x[top] == pytest.approx([2, -2], abs=0.06)
    assert len(set(equations)) >= 3
    assert user.canvas.frame.bounds == bounds
    user.key("Ctrl+Z")
    assert user.points is before
    user.key("Ctrl+Shift+Z")
    assert user.equation == equations[-1]


def test_a_steady_drag_refits_without_a_pause_and_ends_on_the_last_position(user):
    before, view, fits = user.points, user.canvas.viewport(), set()
    top = int(before.x[:, 1].argmax())
    start, end = user.canvas.frame.pixel(*before.x[top]).toPoint(), user.canvas.frame.pixel(2, -2).toPoint()
    user.lab.refreshed.connect(lambda: fits.add(user.snapshot.fit.theta.tobytes()))
    QTest.mousePress(view, LEFT, PLAIN, start)
    steps = iter(range(20, 10**6))

    def move_on():
        """Several moves in every turn of the event loop, so that a newer edit always awaits its fit."""
        for _ in range(3):
            QTest.mouseMove(view, start + QPoint(next(steps) % 97, 100))
        return len(fits) >= 5

    wait_until(move_on)
    QTest.mouseMove(view, end)
    QTest.mouseRelease(view, LEFT, PLAIN, end)
    points = user.wait().points
    best = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-10).fit(points.x, points.labels)
    assert points.x[top] == pytest.approx([2, -2], abs=0.06)
    assert user.snapshot.fit.weights[0] == pytest.approx([*best.intercept_, *best.coef_[0]], rel=1e-5)
    assert user.key("Ctrl+Z").points is before


def test_spray_and_erase(user):
    user.key("1", "B").drag((-1, 12), (1, 12))
    assert user.points.counts[0] == 47
    assert user.points.counts[1] >= 61
    sprayed = len(user.points)
    user.key("E").drag((-1, 12), (1, 12))
    assert len(user.points) < sprayed - 4
    user.key("Ctrl+Z", "Ctrl+Z")
    assert len(user.points) == 100


def test_zoom_pan_and_fit_to_data(user):
    start, spot = user.canvas.frame.bounds, user.canvas.frame.pixel(1, 2)
    user.scroll(1, 2, 3)
    assert user.canvas.frame.bounds[1] - user.canvas.frame.bounds[0] < 0.7 * (start[1] - start[0])
    assert (user.canvas.frame.pixel(1, 2) - spot).manhattanLength() < 4
    user.key("Ctrl+0").drag((-2.2, -2.5), (-1.2, -2.5))
    assert user.canvas.frame.bounds[0] == pytest.approx(start[0] - 1, abs=0.03)
    assert len(user.points) == 100
    assert user.key("Ctrl+0").canvas.frame.bounds == start


def test_the_colour_changes_on_the_boundary_in_a_view_that_is_not_square(user):
    user.use_theta("0, 1, 0")
    for y in user.canvas.frame.bounds[2] + 0.3, user.canvas.frame.bounds[3] - 0.3:
        assert user.line_at(0, y)
        assert bluish(user.colour_at(-1.5, y))
        assert orangey(user.colour_at(1.5, y))


def test_a_vertical_boundary_and_no_boundary(user):
    user.key("M").use_theta("-1.5, 1, 0")
    assert user.line_at(1.5, -2.5)
    user.type("θ", "0, 0, 0")
    area = user.canvas.frame.area.toRect().adjusted(2, 18, -2, -2)  # below the note
    assert user.canvas.notes == ["No boundary: h is the same everywhere"]
    assert user.pixels()[area.top() : area.bottom(), area.left() : area.right()].max(axis=-1).min() > 120


def test_the_contour_of_nine_tenths_is_where_the_sigmoid_says(user):
    user.use_theta("0, 1, 0")
    plain = user.pixels()
    changed = np.abs(user.key("C").pixels() - plain).sum(axis=-1)[20] > 30
    columns = np.flatnonzero(changed)
    assert columns.max() == pytest.approx(float(user.canvas.frame.across(2.1972)), abs=1.5)


def test_colours_are_fixed_to_probability(user):
    at_one = user.use_theta("0, 1, 0").colour_at(1, -2.5)
    assert user.type("θ", "0, 0.5, 0").colour_at(2, -2.5) == pytest.approx(at_one, abs=2)


@pytest.mark.parametrize(("shift", "scale"), [(1.7e9, 1.0), (0.0, 1e-12)])
def test_timestamps_and_tiny_values_draw_their_boundary(launch, tmp_path, shift, scale):
    user = launch(base(tmp_path, shift, scale))
    assert user.line_at(shift + 1.5 * scale, 0.5)
    assert not user.line_at(shift + 1.4 * scale, 0.5)


def test_hovering_reads_the_probability(user):
    user.use_theta("0, 1, 0").hover(1, -2)
    assert "P(Class 1) = 0.73" in user.page.status.pointer.text


def test_mistakes_are_ringed(user):
    ringed = user.pixels()
    rows, columns = np.nonzero(np.abs(user.key("M").pixels() - ringed).sum(axis=-1))
    wrong = user.points.x[user.snapshot.fit.mistakes(user.points)]
    frame = user.canvas.frame
    distances = np.hypot(columns[:, None] - frame.across(wrong[:, 0]), rows[:, None] - frame.down(wrong[:, 1]))
    assert len(wrong) == 5
    assert distances.min(axis=1).max() < 11
    assert distances.min(axis=0).max() < 11


def test_the_optimum_is_dashed_only_while_a_run_falls_short(launch):
    user = launch("--optimizer", "gd", "--iterations", 1)
    weights = user.snapshot.run.optimum.fit.weights[0]
    on_optimum = [(x, -(weights[0] + weights[1] * x) / weights[2]) for x in np.linspace(-2, 2, 40)]
    assert sum(user.line_at(*spot) for spot in on_optimum) > 25
    assert "Unfinished" in user.status
    assert user.press("Use Newton’s method").status.startswith("At the end ▸ Converged")


def test_a_point_is_placed_and_moved_from_the_keyboard(user):
    user.key("Ctrl+Del")
    for _ in range(80):
        if user.key("Tab").window.focusWidget() is user.canvas:
            break
    user.key("Return", *["Right"] * 5, "Shift+Return")
    assert user.points.labels.tolist() == [0, 1]
    x, y = user.points.x[1]
    assert x > user.points.x[0, 0] + 0.2
    user.key("Shift+Up", "Shift+Up", "Left")
    assert user.points.x[1, 0] == pytest.approx(x)
    assert user.points.x[1, 1] > y


def test_very_many_points_are_drawn(launch):
    user = launch("--sample", "blobs").type("Points", "20000")
    assert len(user.points) == 20_000
    assert user.pixels()[..., 0].min() == 0  # the solid blue of a dot
    assert (user.pixels()[..., 0] == 0).mean() > 0.02


def test_held_out_points_are_hollow(user):
    user.lab.set(holdout=0.3)
    pixels, frame, (x, y) = user.wait().pixels(), user.canvas.frame, user.points.x.T
    white = pixels[frame.down(y).astype(int), frame.across(x).astype(int)].min(axis=-1) > 200
    assert (white == user.scene.experiment.held_out).mean() > 0.9  # a few lie under their neighbours


def test_a_residual_runs_from_its_point_to_the_line(launch, tmp_path):
    (path := tmp_path / "line.csv").write_text("x,y\n0,10.5\n1,13.5\n2,10.5\n")
    user = launch(path, "--task", "regress").command("residuals")

    def residual_at(x, y):
        at = user.canvas.frame.pixel(x, y).toPoint()
        return any(map(orangey, user.pixels()[at.y(), at.x() - 1 : at.x() + 2]))

    assert [residual_at(1, y) for y in (13, 11.8, 11.2)] == [True, True, False]  # the line is y = 11.5


def test_the_eraser_takes_only_what_is_inside_its_circle(user):
    before, at = user.points, user.canvas.frame.pixel(0, 10).toPoint()
    frame = user.canvas.frame
    distances = np.hypot(frame.across(before.x[:, 0]) - at.x(), frame.down(before.x[:, 1]) - at.y())
    assert (distances <= 22).any()
    assert np.array_equal(user.key("E").click(0, 10).points.x, before.x[distances > 22])


def test_a_point_on_an_axis_of_words_lands_on_a_word(launch, tmp_path):
    (path := tmp_path / "words.csv").write_text("sex,age,y\nf,20,0\nm,30,1\nf,40,1\nm,50,0\n")
    user = launch(path, "--x", "sex", "age", "--y", "y").press("Curves").click(0.8, 35)
    assert user.points.x[4, 0] == 1
