"""Being the optimizer, with the real mouse and keys."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from sklearn.metrics import log_loss

from model.scenes.storage import decode, encode
from model.theta_parser import typed_start
from tests.gui.user import LEFT, PLAIN


def holding(launch, sample, *arguments):
    user = launch(*arguments)
    user.lab.load_sample(sample)
    return user.wait().key("G")


def weights(user):
    return user.snapshot.shown_fit.weights[0]


def cost(user):
    return user.snapshot.run.frames.cost[-1, user.snapshot.classifier or 0]


def pixel(user, place):
    area = user.canvas.frame.area
    return QPointF(round(area.left() + place[0]), round(area.bottom() - place[1]))


def handles(user):
    return [pixel(user, place) for place in user.canvas.hand_line().handles(user.canvas.theme.px(24))]


def drag(user, start, right, down):
    user.drag_pixels(user.canvas.viewport(), start, start + QPointF(right, down))
    return start + QPointF(right, down)


def on_the_line(user, at):
    """Within a pixel and a half, by the weights in the data's units."""

    def side(at):
        (x, y), w, points = user.canvas.frame.data(at), weights(user), user.points
        z = w[0] + w[1] * x
        if len(points.inputs) == 2:
            return 1 / (1 + np.exp(-z - w[2] * y)) > user.settings.threshold
        return (1 / (1 + np.exp(-z)) if points.classes else z) > y

    return len({side(at + QPointF(x, y)) for x in (-1.5, 1.5) for y in (-1.5, 1.5)}) == 2


def free_spot_on_the_line(user):
    first, second = handles(user)[:2]
    spots = [first + (second - first) * share for share in np.linspace(0.1, 0.4, 30)]
    x, y = user.canvas.places(user.points).T
    return QPointF(max(spots, key=lambda at: user.canvas.frame.distances(x, y, at).min()).toPoint())


@pytest.mark.parametrize("sample", ["testset", "hours", "line", "blobs3"])
def test_a_handle_turns_the_line_about_the_other_in_one_undo_step(launch, sample):
    user = holding(launch, sample)
    before, (first, second, *_) = user.settings, handles(user)
    assert cost(user) > 1.5 * user.snapshot.run.optimum.costs[0]
    assert user.pixels()[int(first.y()), int(first.x())].min() == 255  # a hollow handle lies on the line
    others = user.snapshot.fit.theta[1:]
    moved = drag(user, second, -25, 30)
    assert on_the_line(user, moved) and on_the_line(user, first) and not on_the_line(user, second)
    assert min((moved - at).manhattanLength() for at in handles(user)) <= 2  # it stays where it was left
    assert user.snapshot.fit.theta[1:] == pytest.approx(others)
    assert user.key("Ctrl+Z").settings == before


def test_the_line_slides_without_turning_and_the_cost_is_scikit_learns(launch):
    user = holding(launch, "testset")
    before, points = weights(user), user.points
    assert on_the_line(user, drag(user, free_spot_on_the_line(user), 40, 10))
    w = weights(user)
    assert w[1:] == pytest.approx(before[1:]) and user.points is points
    assert cost(user) == pytest.approx(log_loss(points.labels, 1 / (1 + np.exp(-w[0] - points.x @ w[1:]))))


def test_theta_stays_while_points_are_placed_on_the_line_and_moved(launch):
    user = holding(launch, "testset")
    before = weights(user)
    for at in (handles(user)[0], free_spot_on_the_line(user)):  # a click on a handle places nothing
        QTest.mouseClick(user.canvas.viewport(), LEFT, PLAIN, at.toPoint())
        user.wait()
    assert len(user.points) == 101
    user.drag(user.points.x[-1], (2, 0))
    assert user.points.x[-1] == pytest.approx((2, 0), abs=0.1)
    assert weights(user) == pytest.approx(before)


@pytest.mark.parametrize("threshold", [0.5, 0.8])
def test_the_grip_and_the_keys_sharpen_and_leave_the_boundary(launch, threshold):
    user = holding(launch, "testset")
    user.lab.set(threshold=threshold)
    before, (first, second, grip) = weights(user.wait()), handles(user)
    assert weights(user.key(">", ">", "<"))[1:] == pytest.approx(1.25 * before[1:])
    grip = handles(user)[2]
    drag(user, grip, *(((first + second) / 2 - grip) / 2).toTuple())
    assert weights(user)[1:] == pytest.approx(2.5 * before[1:], rel=0.05)
    assert on_the_line(user, first) and on_the_line(user, second)


@pytest.mark.parametrize("sample", ["testset", "hours", "line"])
def test_following_the_painted_arrows_lowers_the_cost(launch, sample):
    user = holding(launch, sample, "--lambda", 1)
    for index in range(len(handles(user))):
        at, before = handles(user)[index], cost(user)
        rows, columns = np.nonzero((user.pixels() == list(bytes.fromhex(user.canvas.theme.good[1:]))).all(axis=-1))
        offsets = np.column_stack([columns - at.x(), rows - at.y()])
        arrow = offsets[np.hypot(*offsets.T) < 30].mean(axis=0)
        drag(user, at, *(5 * arrow / np.hypot(*arrow)))
        assert cost(user) < before


def test_a_point_that_costs_more_is_painted_larger(launch, tmp_path):
    (path := tmp_path / "four.txt").write_text("-3 -3 0\n3 -3 0\n-3 3 1\n3 3 1\n")
    user = launch(path).key("G")
    user.lab.change_experiment(lambda now: typed_start(now, "0 1 0", None))
    user.wait()

    def area(x, y):
        at = user.canvas.frame.pixel(x, y).toPoint()
        around = user.pixels()[at.y() - 18 : at.y() + 18, at.x() - 18 : at.x() + 18]
        return (around == [0, 0x72, 0xB2]).all(axis=-1).sum()

    assert area(3, -3) > 6 * area(-3, -3) > 0


def test_handing_over_plays_from_the_users_line_and_marks_their_best(launch):
    user = holding(launch, "testset")
    seen = [cost(user)]
    start = handles(user)[0]
    user.drag_pixels(user.canvas.viewport(), start, start + QPointF(40, 40), lambda: seen.append(cost(user)))
    best = weights(user)
    assert seen[-1] == min(seen) < seen[0]
    last = weights(user.key(*">" * 9))
    user.key("H")
    assert user.lab.timeline.position is not None and not user.settings.by_hand
    assert user.snapshot.run.start.weights[0] == pytest.approx(last) and user.snapshot.run.status == "converged"
    user.key("End").click(-3, 0)  # the mark must follow the points
    w, points = np.array(user.scene.view.best_by_hand[0].weights), user.points
    assert w[1] / w[2] == pytest.approx(best[1] / best[2]) and abs(w[1]) < abs(last[1])
    expected = log_loss(points.labels, 1 / (1 + np.exp(-w[0] - points.x @ w[1:])))
    plot = user.cost
    assert plot.chart().best_by_hand == pytest.approx(expected)
    red, green, _ = user.colour_at(0.4 * plot.frame.bounds[1], expected, plot)
    assert green > red + 40
    assert weights(user.key("G")) == pytest.approx(last)


def test_the_optimizer_bends_the_line_at_a_higher_degree(launch):
    user = holding(launch, "moons", "--degree", 3)
    drag(user, handles(user)[0], 20, 20)
    assert weights(user)[1:3].all() and not weights(user)[3:].any()
    assert weights(user.key("H", "End"))[3:].all()


def test_wide_data_has_no_line_to_hold(launch):
    user = holding(launch, "cancer")
    assert not user.settings.by_hand and not user.window.commands["sharpen"].isEnabled()


def test_when_presenting_the_line_moves_but_the_picture_does_not(launch):
    user = holding(launch, "testset").key("F5")
    user.activate()
    bounds = user.canvas.frame.bounds
    user.drag((-3.5, 15), (-2, 12))
    assert user.canvas.frame.bounds == bounds
    assert on_the_line(user, drag(user, free_spot_on_the_line(user), 40, 10))
    assert user.scroll(0, 5, 1).canvas.frame.bounds != bounds


def test_when_presenting_a_missed_handle_moves_no_point_until_drawing_is_allowed(launch):
    user = holding(launch, "testset").present()
    points = user.points
    farthest = tuple(points.x[np.abs(user.snapshot.fit.scores(points.x)).argmax()])
    user.drag(farthest, (0, 5))
    assert user.points is points
    user.key("D").drag(farthest, (0, 5))
    assert (user.points.x != points.x).any()


@pytest.mark.parametrize("size", ["1e-200", "1e305"])
@pytest.mark.parametrize("sample", ["testset", "hours", "line"])
def test_an_extreme_theta_can_be_held_sharpened_and_saved(launch, sample, size):
    user = launch("--sample", sample, "--scaling", "none").key("G").use_theta(f"{size} x1")
    for _ in range(40):
        user.command("sharpen")
    canvas = user.key("Ctrl+4").settle().canvas
    if line := canvas.hand_line():
        start = QPointF(canvas.frame.area.left() + line.ends[0, 0], canvas.frame.area.bottom() - line.ends[0, 1])
        user.drag_pixels(canvas.viewport(), start, start + QPointF(30, 20))
    assert user.pixels(user.window).any() and np.isfinite(user.settings.typed[0].weights).all()
    assert decode(encode(user.lab.session.document).decode()).scene.settings == user.settings


def test_the_users_best_cost_stays_after_handing_over_and_goes_with_the_points(user):
    user.key("G").lab.set_view(readouts=("cost", "best"))
    own = user.wait().tiles["cost J"]
    assert user.key("H", "End").tiles["own"] == own != user.tiles["best"]
    assert "own" not in user.command("clear").tiles
