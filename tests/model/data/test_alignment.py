import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from model.data.alignment import AlignmentCause, aligned
from model.data.points import Input, Points
from model.problem import Problem
from model.report import report
from model.scenes.scene import Scene
from model.training.setup import TrainingCause
from model.training.train import train
from tests.model.cases import sample

AGE, COLOUR = Input("age"), Input("colour", ("blue", "red"), nominal=True)
DECK = Input("deck", ("1", "5"), nominal=True)
TRAINING = Points.create("classify", [[30, 0, 0], [40, 1, 1]], [0, 1], ["no", "yes"], inputs=[AGE, COLOUR, DECK])


def test_columns_levels_and_classes_are_matched_by_name():
    inputs = [Input("deck"), Input("id"), Input("Colour", ("green", "Red"), nominal=True), AGE]
    test = Points.create("classify", [[5, 7, 1, 21], [1, 8, 0, 22], [1, 9, 1, 23]], 0, ["yes", "1"], inputs=inputs)
    result = aligned(test, TRAINING)
    assert (result.x.tolist(), result.labels.tolist()) == ([[21, 1, 1], [23, 1, 0]], [1, 1])
    assert (result.inputs, result.classes, result.origin.skipped) == (TRAINING.inputs, TRAINING.classes, 1)


@pytest.mark.parametrize(("task", "target_name"), [("regress", "y"), ("classify", "deck")])
def test_another_target_is_refused(task, target_name):
    test = Points.create(task, [[30, 0, 0]], [0], ["no", "yes"], inputs=TRAINING.inputs, target_name=target_name)
    with pytest.raises(Problem) as refusal:
        aligned(test, TRAINING)
    assert refusal.value.cause is AlignmentCause.MISSING_COLUMN


@pytest.mark.parametrize(
    ("inputs", "classes", "cause"),
    [
        ([AGE, COLOUR, Input("floor")], ["no", "yes"], AlignmentCause.MISSING_COLUMN),
        (None, ["no", "yes"], AlignmentCause.MISSING_COLUMN),
        ([Input("age", ("old",), nominal=True), COLOUR, DECK], ["no", "yes"], AlignmentCause.WORDS_FOR_NUMBERS),
        ([AGE, COLOUR, DECK], ["maybe", "yes"], AlignmentCause.UNKNOWN_CLASS),
        ([AGE, COLOUR, Input("deck")], ["no", "yes"], AlignmentCause.NO_ROWS),
    ],
)
def test_other_data_is_refused(inputs, classes, cause):
    with pytest.raises(Problem) as refusal:
        aligned(Points.create("classify", [[0, 0, 0]], [0], classes, inputs=inputs), TRAINING)
    assert refusal.value.cause is cause


def test_test_data_takes_the_place_of_the_held_out_share():
    whole, test = sample("moons", lam=2), sample("moons", draw=1, count=50).points
    experiment = whole.with_settings(holdout=0.3).with_test(test)
    peer = make_pipeline(StandardScaler(), LogisticRegression(C=0.5, tol=1e-12)).fit(
        whole.points.x, whole.points.labels
    )
    result = report(experiment, train(experiment))["test"]
    expected = 50, log_loss(test.labels, peer.predict_proba(test.x)), peer.score(test.x, test.labels)
    assert (result["rows"], result["cost"], result["accuracy"]) == pytest.approx(expected)
    assert experiment.with_default_training() == whole
    scene = Scene(experiment).with_pin()
    assert scene.pinned[0].test is experiment.with_settings(seed=1).test is experiment.test
    assert scene.loaded_with(test).experiment.test is None


def test_test_data_follows_edits_to_the_classes():
    experiment = sample("blobs3").with_test(sample("blobs3", draw=1, count=6).points)
    edited = experiment.with_points(experiment.points.with_class_renamed(2, "z"))
    edited = edited.with_points(edited.points.without_class(0))
    assert (edited.test.classes, edited.test.labels.tolist()) == (("1", "z"), [0, 1, 0, 1])
    assert np.array_equal(edited.test.x, experiment.test.x[[1, 2, 4, 5]])
    with pytest.raises(Problem) as refusal:
        train(experiment.with_points(experiment.points.without(experiment.points.labels == 0)))
    assert refusal.value.cause is TrainingCause.CLASS_ONLY_IN_TEST
