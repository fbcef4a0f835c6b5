"""The penalty's shape, θ by hand, the chord and the valley."""

import re

import numpy as np
import pytest

from gui.tabs.landscape_plots import CHORD, LANDSCAPE
from model.penalties import PENALTIES
from model.views.landscape import gradient_in
from model.views.penalty_shape import bounds_for_shapes, penalty_shape
from resources import lessons
from tests.model.cases import sample


def log_loss(user, theta):
    """For rows of θ, written out here so that it owes nothing to the landscape."""
    x = user.points.x
    z = theta @ np.column_stack([np.ones(len(x)), (x - x.mean(axis=0)) / x.std(axis=0)]).T
    return (np.logaddexp(0, z) - user.points.labels * z).mean(axis=-1)


def near(user, x, y, colour):
    at = user.tab.surface.frame.pixel(x, y).toPoint()
    patch = user.pixels(user.tab.surface)[at.y() - 2 : at.y() + 3, at.x() - 2 : at.x() + 3]
    return (np.abs(patch - colour).sum(axis=-1) < 70).any()


@pytest.mark.parametrize(("penalty", "power"), [("l2", 2), ("l1", 1)])
def test_the_shape_touches_a_contour_at_the_optimum(opened, penalty, power):
    user = opened(sample("testset", lam=8, penalty=penalty), "landscape").press("Shape").settle()
    theta, frame = user.snapshot.fit.theta[0], user.tab.surface.frame
    size = np.linalg.norm(theta[1:], power)
    shape = penalty_shape(PENALTIES[penalty], theta[1:], np.ones(2, bool), frame.bounds)
    assert np.linalg.norm(shape, power, axis=1) == pytest.approx(size, rel=1e-4)
    for direction in ([1, 1], [-1, 2], [-3, -1]):
        assert near(user, *size * np.divide(direction, np.linalg.norm(direction, power)), [0xB3, 0x47, 0])
    assert (theta[1] == 0) == (penalty == "l1")
    contour = user.snapshot.answer(LANDSCAPE).value.through_anchor
    contour = contour[~np.isnan(contour[:, 0])]
    assert log_loss(user, np.insert(contour, 0, theta[0], axis=1)) == pytest.approx(log_loss(user, theta), rel=0.02)
    assert np.linalg.norm(contour, power, axis=1).min() == pytest.approx(size, rel=0.02)
    assert frame.across(1) - frame.across(0) == pytest.approx(frame.down(0) - frame.down(1))
    user.lab.set(lam=1.0)
    assert user.settle().tab.surface.frame.bounds == frame.bounds


def test_a_weight_that_is_not_penalised_opens_the_shape():
    shape = penalty_shape(PENALTIES["l2"], np.array([3.0, 1.0]), np.array([False, True]), (-5, 5, -5, 5))
    assert np.abs(shape[np.abs(shape[:, 0]) < 5, 1]) == pytest.approx(1, rel=1e-4) and shape[:, 0].max() > 5


def test_by_hand_a_drag_moves_theta_and_the_axes_hold_still(opened):
    user = opened(sample("blobs", by_hand=True), "landscape")
    surface, before = user.tab.surface, user.settings
    bounds = surface.frame.bounds
    user.drag((0.5, 0.5), (-2, 1), surface).settle()
    assert user.settings.by_hand and user.lab.timeline.position is None and surface.frame.bounds == bounds
    theta = user.snapshot.fit.theta[0]
    assert theta == pytest.approx([1, -2, 1], abs=0.06)
    steps = 1e-6 * np.eye(3)[1:]
    downhill = log_loss(user, theta - steps) - log_loss(user, theta + steps)
    pixel = (bounds[1] - bounds[0]) / surface.frame.area.width()
    along = 20 * pixel * downhill / np.linalg.norm(downhill)
    assert near(user, *theta[1:] + along, [0, 0x79, 0x5A]) and not near(user, *theta[1:] - along, [0, 0x79, 0x5A])
    assert user.key("Ctrl+Z").settings == before


def test_under_l1_the_way_down_counts_the_penalty_and_ends_at_the_optimum(opened):
    user = opened(sample("testset", lam=8, penalty="l1"), "landscape")
    cut, theta, steps = user.tab.surface.cut, np.array([0.3, 1.0, -2.0]), 1e-6 * np.eye(3)[1:]
    slope = (log_loss(user, theta + steps) - log_loss(user, theta - steps)) / 2e-6 + [0.08, -0.08]
    assert gradient_in(cut, theta) == pytest.approx(slope, abs=1e-6)
    assert gradient_in(cut, user.snapshot.fit.theta[0]) == pytest.approx([0, 0], abs=1e-5)


@pytest.mark.parametrize("name", ["testset", "blobs", "hours", "moons"])
def test_the_first_chord_is_a_bowl_for_log_loss_and_bulges_for_squared_error(opened, name):
    user = opened(sample(name), "landscape", chord=True)
    bowl = user.snapshot.answer(CHORD).value
    assert bowl.costs[[0, -1]].min() - bowl.costs.min() > 0.25 * np.ptp(bowl.costs) and bowl.bulge <= 0
    squared = user.press("Squared error").settle().snapshot.answer(CHORD).value
    assert squared.ends == bowl.ends and squared.bulge > 0.25 * np.ptp(squared.costs)


def test_without_scaling_the_floor_is_a_narrow_valley(opened):
    user = opened(sample("testset", scaling="none", optimizer="gd", iterations=200), "landscape")
    height = user.snapshot.answer(LANDSCAPE).value.height
    left, right, bottom, top = user.tab.surface.frame.bounds
    floor = np.argwhere(height < 2 / 12) / height.shape * [top - bottom, right - left]
    narrow, long = np.sqrt(np.linalg.eigvalsh(np.cov(floor.T)))
    assert long > 10 * narrow


@pytest.mark.parametrize("part", ["optimum", "outcome"])
def test_a_reveal_adds_the_star_and_moves_nothing(opened, part):
    user = opened(sample("blobs", optimizer="gd", alpha=0.05, iterations=20), "landscape", hidden=(part,))
    cut = user.tab.surface.cut
    assert not near(user, *cut.anchor[1:], [0xB3, 0x47, 0]) and "J from" not in user.tab.caption.text
    user.lab.set_view(hidden=())
    assert near(user.settle(), *cut.anchor[1:], [0xB3, 0x47, 0]) and user.tab.surface.cut == cut


@pytest.mark.parametrize("theta", [(0.7, 0.3), (-1.0, 1.0), (0.0, 2.0)])
def test_the_whole_diamond_is_in_view_and_the_axes_hold_still_as_it_shrinks(theta):
    theta = np.array(theta)
    left, right, bottom, top = bounds = bounds_for_shapes(theta, theta, theta)
    assert min(-left, right, -bottom, top) > np.abs(theta).sum()
    assert bounds_for_shapes(theta, theta, theta / 3) == bounds


@pytest.mark.parametrize("start", ["0.26, 1, 1", "4, 1, 1"])
def test_the_range_of_j_holds_the_start_or_the_caption_says_that_it_does_not(launch, start):
    user = launch(list(lessons().values())[3], "--theta", start).key("PgDown")
    user.lab.timeline.seek(None)
    first = user.settle().snapshot.run.frames.cost[0, 0]
    words = user.stage.large.tab.caption.text
    highest = float(re.search(r"to (\S+) \(bluest", words)[1])
    assert (first > highest) == (f"Off this map, the run reaches J = {first:.2g}" in words) == (start == "4, 1, 1")
