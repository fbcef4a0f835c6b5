from dataclasses import replace

import numpy as np
import pytest
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import log_loss, r2_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.model_selection import cross_validate as peer_validate
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from model.data.points import Points
from model.experiment import Experiment
from model.jobs import finish, last
from model.settings import Settings
from model.validation.folds import Folds, cross_validate
from tests.model.cases import sample

PEER = LogisticRegression(C=10, solver="newton-cholesky", tol=1e-10)


def pipeline(model):
    return make_pipeline(StandardScaler(), PolynomialFeatures(7, include_bias=False), StandardScaler(), model)


@pytest.mark.parametrize("name", ["ring", "spiral3"])
def test_accuracy_on_unseen_and_on_training_points_agrees_with_scikit_learn(name):
    experiment = sample(name, degree=7, lam=0.1)
    points, split = experiment.points, PredefinedSplit(Folds.of(experiment).fold)
    peer, score = pipeline(OneVsRestClassifier(PEER)), last(cross_validate(experiment))
    unseen = np.mean(cross_val_predict(peer, points.x, points.labels, cv=split) == points.labels)
    seen = peer_validate(peer, points.x, points.labels, cv=split, return_train_score=True)["train_score"].mean()
    assert seen > unseen + 0.01
    assert (score.score, score.train_score) == pytest.approx((unseen, seen))


def test_the_threshold_and_the_standard_error():
    experiment = sample("ring", degree=7, lam=0.1, threshold=0.9)
    points, split = experiment.points, PredefinedSplit(Folds.of(experiment).fold)
    h = cross_val_predict(pipeline(PEER), points.x, points.labels, cv=split, method="predict_proba")
    losses, score = -np.log(h[np.arange(len(h)), points.labels]), last(cross_validate(experiment))
    assert score.score == pytest.approx(np.mean((h[:, 1] >= 0.9) == points.labels))
    assert score.error == pytest.approx(losses.std(ddof=1) / np.sqrt(len(h)), rel=1e-3)


def test_r_squared_on_unseen_points_agrees_with_scikit_learn():
    experiment = sample("sine", degree=7, lam=0.1)
    x, y = experiment.points.x, experiment.points.y
    split = PredefinedSplit(Folds.of(experiment).fold)
    predicted = cross_val_predict(pipeline(Ridge(0.1)), x, y, cv=split)
    score = last(cross_validate(experiment))
    assert score.train_score > score.score == pytest.approx(r2_score(y, predicted))
    seen = peer_validate(
        pipeline(Ridge(0.1)), x, y, cv=split, scoring="neg_mean_squared_error", return_train_score=True
    )
    assert score.train_score == pytest.approx(1 + seen["train_score"].mean() / y.var())


def test_the_training_cost_is_the_mean_over_folds_and_classifiers():
    experiment = sample("spiral3", degree=7, lam=0.1)
    points, split = experiment.points, PredefinedSplit(Folds.of(experiment).fold)
    options = {"cv": split, "scoring": "neg_log_loss", "return_train_score": True}
    seen = [peer_validate(pipeline(PEER), points.x, points.labels == k, **options)["train_score"] for k in range(3)]
    assert last(cross_validate(experiment)).train_cost == pytest.approx(-np.mean(seen), rel=1e-4)


@pytest.mark.parametrize("name", ["ring", "spiral3", "sine"])
def test_scores_are_the_same_when_a_long_path_is_measured_in_blocks(name, monkeypatch):
    experiment, falling = sample(name, degree=3), [100.0, 10.0, 1.0, 0.1, 0.01]
    whole = finish(Folds.of(experiment).validate(experiment.settings.model, falling))
    monkeypatch.setattr("model.validation.folds._SCORES_AT_ONCE", 2 * len(experiment.points))
    assert finish(Folds.of(experiment).validate(experiment.settings.model, falling)) == whole


def with_gaps(x, labels):
    return Experiment(replace(Points.create("classify", np.nan_to_num(x), labels), gaps=np.isnan(x)), Settings(lam=0.1))


def test_each_fold_fills_the_gaps_from_its_own_training_points():
    points = sample("ring").points
    x = np.where(np.random.default_rng(0).random(points.x.shape) < 0.3, np.nan, points.x)
    experiment = with_gaps(x, points.labels)
    peer, split = make_pipeline(SimpleImputer(), StandardScaler(), PEER), PredefinedSplit(Folds.of(experiment).fold)
    h = cross_val_predict(peer, x, points.labels, cv=split, method="predict_proba")
    assert last(cross_validate(experiment)).cost == pytest.approx(log_loss(points.labels, h), rel=1e-5)


def test_a_row_that_is_left_out_cannot_change_the_fit():
    points = sample("blobs").points
    x = np.where(np.arange(len(points))[:, None] % 3 == 1, np.nan, points.x)
    without_the_first = np.tile(np.arange(len(points)) > 0, (5, 1))
    costs = set()
    for value in (0, 1000):
        x[0] = value
        experiment = with_gaps(x, points.labels)
        (score,) = finish(Folds.of(experiment).validate(experiment.settings.model, [0.1], without_the_first))
        costs.add(score.train_cost)
    assert len(costs) == 1
