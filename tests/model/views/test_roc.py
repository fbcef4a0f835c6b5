import numpy as np
import pytest
from sklearn.metrics import roc_auc_score, roc_curve

from model.data.points import Points
from model.experiment import Experiment
from model.training.train import train
from model.views.roc import Roc


@pytest.mark.parametrize("decimals", [9, 1, 0, -2])
def test_the_curve_and_its_area_are_scikit_learns_with_ever_more_ties(decimals):
    random = np.random.default_rng(1)
    positive = random.random(300) < 0.4
    z = (random.normal(size=300) + positive).round(decimals)
    roc = Roc(np.sort(z[~positive]), np.sort(z[positive]))
    assert np.array(roc.curve) == pytest.approx(np.array(roc_curve(positive, z, drop_intermediate=False)[:2]))
    assert roc.area == pytest.approx(roc_auc_score(positive, z), abs=1e-12)


def test_equal_rows_are_a_tie_wherever_they_stand_in_the_table():
    random = np.random.default_rng(2)
    rows, which = random.normal(size=(12, 7)), random.integers(12, size=203)
    points = Points.create("classify", rows[which], random.random(203) < (which + 1) / 13)
    fit = train(Experiment(points)).final
    expected = roc_auc_score(points.labels, fit.scores(rows)[0][which])
    assert Roc.of(fit, points).area == pytest.approx(expected, abs=1e-12)


def test_a_score_on_the_cut_counts_as_class_1_and_one_class_has_no_area():
    roc = Roc(np.array([-1.0, 0.0]), np.array([0.0, 2.0]))
    assert np.ravel(roc.rates(np.zeros(1))).tolist() == [0.5, 1]
    assert (roc.confusion(0.5).false_positives, roc.confusion(0.5).true_positives) == (1, 2)
    assert np.isnan(Roc(np.array([]), np.ones(2)).area)


@pytest.mark.parametrize("seed", range(5))
def test_the_drawn_curve_keeps_the_corners_of_large_ties(seed):
    random = np.random.default_rng(seed)
    spread = random.normal(size=(2, 4000))
    roc = Roc(*np.sort(np.hstack([spread, random.normal(size=(2, 3)).repeat(900, axis=1)])))
    false, true = roc.curve
    kept_false, kept_true = roc.outline
    assert len(kept_false) < 4010 < len(false)
    assert np.abs(np.interp(false + true, kept_false + kept_true, kept_true) - true).max() < 0.001
