"""The Sigmoid tab's counts and its threshold."""

import numpy as np
import pytest
from sklearn.metrics import confusion_matrix, roc_auc_score

from model.losses import sigmoid
from tests.gui.user import bluish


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
    placed = user.press("Held out").tab.plot.placed
    held, said_one = user.scene.experiment.held_out, user.snapshot.fit.scores(user.points.x)[0] >= 0
    assert [*vars(placed.decisions.confusion).values()] == [
        *confusion_matrix(user.points.labels[held], said_one[held]).flat
    ]
    assert placed.counted == "on held-out points"
    margin = user.pixels(user.tab.plot)[-80:]
    assert (user.press("ROC").pixels(user.tab.roc)[-80:] == margin).all()
    assert (user.press("Held out").pixels(user.tab.roc)[-80:] != margin).any()


def test_a_mistake_shows_through_a_crowd_of_the_other_class(launch, tmp_path):
    x = np.linspace(-3, 3, 1200)
    labels = (x + np.random.default_rng(0).logistic(size=len(x)) * 0.5 > 0) & (x > -0.5) | (x > 0.5)
    labels[900] = False
    np.savetxt(tmp_path / "crowd.csv", np.column_stack([x, labels]), delimiter=",")
    user = launch(tmp_path / "crowd.csv", "--x", "1", "--y", "2").key("Ctrl+3")
    plot = user.tab.plot
    assert bluish(user.colour_at(plot.placed.across[900], plot.placed.height[900], plot))
