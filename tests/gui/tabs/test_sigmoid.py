"""The Sigmoid tab's counts and its threshold."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from scipy.special import expit, logit
from sklearn.metrics import confusion_matrix, roc_auc_score

from gui.export.still import Still
from gui.tabs.sigmoid import SigmoidPlot
from gui.tabs.sigmoid_histograms import BOTTOM, TOP
from model.data.points import Points
from model.losses import sigmoid
from tests.gui.user import bluish, rgb


def test_the_confusion_matrix_counts_training_points_only(user):
    user.lab.set(holdout=0.3)
    counts = user.wait().key("Ctrl+3").tab.plot.placed.decisions.confusion
    training, weights = ~user.scene.experiment.held_out, user.snapshot.fit.weights[0]
    said_one = weights[0] + user.points.x @ weights[1:] >= 0
    assert training.sum() == 70
    assert [
        [counts.true_negatives, counts.false_positives],
        [counts.false_negatives, counts.true_positives],
    ] == confusion_matrix(user.points.labels[training], said_one[training]).tolist()


def test_dragging_the_upright_line_sets_the_threshold_by_z(user):
    plot = user.key("Ctrl+3").tab.plot
    user.drag((0, 0.1), (2, 0.1), plot)
    assert user.settings.threshold == pytest.approx(sigmoid(np.array(2.0)), abs=0.011)
    user.drag((2, 0.1), (8, 0.1), plot)
    assert user.settings.threshold == 0.99  # 1 would have no z


def test_the_roc_curves_say_which_points_they_are_of(launch):
    user = launch("--sample", "moons", "--holdout", 0.3).key("Ctrl+3").press("ROC")
    held, z = user.scene.experiment.held_out, user.points.x @ user.snapshot.fit.weights[0, 1:]
    areas = [roc_auc_score(user.points.labels[rows], z[rows]) for rows in (~held, held)]
    assert user.tab.roc.legend == [f"training: area {areas[0]:.3f}", f"held out: area {areas[1]:.3f}"]
    assert not user.tab.plot.isVisible() and user.press("Loss").tab.plot.isVisible()


def test_dragging_along_the_roc_curve_moves_the_threshold_in_one_undo_step(launch):
    user = launch("--sample", "moons").command("roc")
    plot, labels = user.tab.roc, user.points.labels
    user.drag((0.15, 0.85), (0.6, 1), plot)
    said_one = sigmoid(user.snapshot.fit.scores(user.points.x)[0]) >= user.settings.threshold
    false, true = (said_one[labels == label].mean() for label in (0, 1))
    assert (false, true) == pytest.approx((0.6, 1), abs=0.03)
    assert bluish(
        user.colour_at(false, true + 3 / plot.frame.area.height(), plot)
    )  # the dot, which stands out above the line
    assert user.key("Ctrl+Z").settings.threshold == 0.5
    assert not bluish(user.colour_at(false, true + 3 / plot.frame.area.height(), plot))


def test_the_confusion_matrix_switches_to_the_held_out_points(launch):
    user = launch("--sample", "moons", "--holdout", 0.3).key("Ctrl+3")
    placed = user.press("Count unseen points").tab.plot.placed
    held, said_one = user.scene.experiment.held_out, user.snapshot.fit.scores(user.points.x)[0] >= 0
    assert [*vars(placed.decisions.confusion).values()] == [
        *confusion_matrix(user.points.labels[held], said_one[held]).flat
    ]
    assert placed.counted == "on held-out points"
    margin = user.pixels(user.tab.plot)[-80:]
    assert (user.press("ROC").pixels(user.tab.roc)[-80:] == margin).all()
    assert (user.press("Count unseen points").pixels(user.tab.roc)[-80:] != margin).any()


def dark_bars(image, plot, label):
    """For each pixel column of a class's histogram, how many pixels have its full colour."""
    strip = plot.frame.area.toRect()
    middle = (TOP + BOTTOM) / 2
    foot = round(float(plot.frame.down(middle if label else BOTTOM)))
    top = round(float(plot.frame.down(TOP if label else middle))) + plot.theme.px(16)
    colour = list(bytes.fromhex(plot.theme.classes[label][1:]))
    return (np.abs(image[top:foot, : strip.right()] - colour).max(axis=-1) < 12).sum(axis=0)


@pytest.mark.parametrize("seed", range(6))
def test_every_mistake_has_a_dark_bar_on_its_own_side_of_the_threshold(user, seed):
    random = np.random.default_rng(seed)
    count = (150, 768, 10_000)[seed % 3]
    x = random.normal(size=(count, 8))
    labels = x @ random.normal(size=8) * 0.6 + random.logistic(size=count) > (0.8, 4)[seed // 3]
    user.lab.load(Points.create("classify", x, labels))
    user.lab.set(threshold=(threshold := round(random.uniform(0.2, 0.7), 2)), lam=1)
    plot = user.wait().key("Ctrl+3").tab.plot
    weights = user.snapshot.fit.weights[0]
    z = weights[0] + x @ weights[1:]
    wrong = (expit(z) >= threshold) != labels
    with Still(user.snapshot) as still:
        printed = still.slide.findChild(SigmoidPlot)
        image = rgb(still.image())
        corner = printed.mapTo(still.slide, QPoint())
        for each, pixels in ((plot, user.pixels(plot)), (printed, image[corner.y() :, corner.x() :])):
            for label in (0, 1):
                dark = dark_bars(pixels, each, label)
                columns = each.frame.across(z[wrong & (labels == label)].clip(-7.9, 7.9)).astype(int)
                assert all(dark[column - 1 : column + 2].any() for column in columns)
                beyond = (each.frame.across(logit(threshold)) - dark.nonzero()[0]) * (1 if label else -1)
                assert (beyond > -each.frame.area.width() / 30).all()  # no further than the bar that it cuts


def test_the_histograms_are_of_the_points_that_the_matrix_counts(launch):
    user = launch("--sample", "moons").key("Ctrl+3")
    flipped = Points.create("classify", user.points.x, 1 - user.points.labels)
    user.lab.change_experiment(lambda experiment: experiment.with_test(flipped))
    plot = user.wait().tab.plot
    few = dark_bars(user.pixels(plot), plot, 1).sum()
    assert dark_bars(user.press("Count unseen points").pixels(plot), plot, 1).sum() > 3 * few > 0


def test_a_drag_in_a_histogram_moves_the_threshold_along_z(user):
    plot = user.key("Ctrl+3").tab.plot
    assert user.drag((-4, BOTTOM / 2), (-1, BOTTOM / 2), plot).settings.threshold == pytest.approx(0.27, abs=0.011)
