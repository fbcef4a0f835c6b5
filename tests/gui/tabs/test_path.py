"""The Path tab, driven with the mouse."""

from itertools import combinations

import numpy as np
import pytest
from sklearn.linear_model import Ridge

from gui.tabs.path import PATH
from model.training.train import train
from model.views.weight_lines import WeightLines
from tests.model.cases import regress, sample


def ink_at(user, x, weight):
    plot = user.tab.plot
    at = plot.frames(plot.lines)[0].pixel(x, plot.lines.scale.place(weight)).toPoint()
    return user.pixels(plot)[at.y() - 1 : at.y() + 2, at.x() - 1 : at.x() + 2].min() < 120


def test_the_line_is_where_ridge_regression_puts_it(opened):
    user = opened(sample("line"), "path")
    x = user.points.x
    for lam in (10, 100):
        weight = Ridge(alpha=lam).fit((x - x.mean()) / x.std(), user.points.y).coef_[0]
        assert ink_at(user, np.log10(lam), weight) and not ink_at(user, np.log10(lam), weight + 0.4)


def test_a_drag_sets_lambda_in_one_undo_step_and_asks_for_no_new_path(opened):
    user = opened(sample("ring", degree=4, lam=0.5, penalty="l1"), "path")
    plot, path, seen = user.tab.plot, user.snapshot.answer(PATH), []
    user.drag((-1, 0.6), (1, 0.6), plot, lambda: seen.append((plot.frame.bounds, user.snapshot.answer(PATH))))
    assert user.settings.lam == pytest.approx(10, rel=0.06) and set(seen) == {(plot.frame.bounds, path)}
    assert f"{np.count_nonzero(user.snapshot.fit.theta)} of 15 terms left" in user.tab.headline.text
    assert user.key("Ctrl+Z").settings.lam == 0.5
    assert user.click(plot.frame.bounds[0] + 0.03, 0.6, plot=plot).settings.lam == 0


@pytest.mark.parametrize(("name", "degree"), [("cancer", 1), ("ring", 8)])
def test_names_do_not_overlap_and_the_last_term_left_has_one(opened, name, degree):
    user = opened(sample(name, degree=degree, penalty="l1", lam=1), "path")
    plot = user.tab.plot
    plot.setFixedSize(400, 340)
    user.wait().pixels(plot)
    last = max(
        range(1, len(plot.lines.terms)), key=lambda j: plot.lines.x[plot.lines.weights[:, j] != 0].max(initial=-9)
    )
    assert len(plot.labels) >= 4 and last in plot.labels
    for one, other in combinations(plot.labels.values(), 2):
        assert not one.box.adjusted(0.1, 0.1, -0.1, -0.1).intersects(other.box)


def test_it_follows_the_classifier_that_is_singled_out(opened):
    user = opened(sample("blobs3", lam=1), "path", classifier=2)
    lines = user.tab.plot.lines
    at_one = [np.interp(0, lines.x, line) for line in lines.weights.T]
    assert at_one == pytest.approx(user.snapshot.fit.theta[2], abs=0.02)
    assert "2 vs rest" in user.tab.headline.text


def test_a_drag_along_the_iterations_seeks(opened):
    user = opened(sample("testset", optimizer="gd", iterations=200), "path").press("By iteration")
    assert PATH not in user.settle().snapshot.answers
    user.drag((150, 0.6), (50, 0.6), user.tab.plot)
    assert user.snapshot.iteration == pytest.approx(50, abs=1)
    theta = user.snapshot.run.frames.theta[:, 0]
    assert f"‖θ‖ = {np.linalg.norm(theta[user.snapshot.iteration]):.3g}" in user.tab.headline.text
    assert ink_at(user, user.snapshot.iteration, theta[user.snapshot.iteration, 2])


def test_separable_points_are_said_to_grow_without_end(opened):
    user = opened(sample("iris", optimizer="gd"), "path", path_along="iteration", classifier=0)
    assert "without end" in user.tab.headline.text
    assert (np.diff(user.tab.plot.lines.beneath[20:]) >= 0).all()


@pytest.mark.parametrize("log_x", [False, True])
def test_a_long_run_keeps_the_whole_of_its_jitter(log_x):
    run = train(regress([0, 1, 2, 3], [0, 2, 1, 3], optimizer="sgd", alpha=0.3, iterations=100_000))
    lines, late = WeightLines.of_run(run, 0, 200, log_x), run.frames.theta[50_000:, 0]
    assert len(lines.x) <= 402 and lines.x[[0, -1]].tolist() == [0, 100_000]
    assert np.ptp(lines.weights[lines.x > 50_000], axis=0) == pytest.approx(np.ptp(late, axis=0), rel=0.02)


def test_what_is_hidden_stays_off_the_path(opened):
    user = opened(sample("testset"), "path", hidden=("verdict",))
    assert len(user.tab.plot.frames(user.tab.plot.lines)) == 1 and "lowest" not in user.tab.caption.text
    user.lab.set_view(hidden=("optimum",))
    assert user.settle().tab.plot.lines is None
