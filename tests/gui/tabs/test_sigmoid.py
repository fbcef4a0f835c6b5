"""The Sigmoid tab's counts and its threshold."""

import numpy as np
import pytest
from sklearn.metrics import confusion_matrix

from model.losses import sigmoid


def test_the_confusion_matrix_counts_training_points_only(user):
    user.lab.set(holdout=0.3)
    counts = user.wait().key("Ctrl+3").tab.plot.placed.confusion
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
