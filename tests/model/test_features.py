import pickle

import numpy as np
import pytest
from sklearn.preprocessing import PolynomialFeatures, scale

from model.data.points import unnamed_inputs
from model.features import FeatureMap
from model.fit import Fit
from model.settings import Settings
from model.terms import active_terms, all_terms
from model.training.train import train
from model.views.fit_slice import FitSlice
from tests.model.cases import raw_terms, regress, sample

X = np.random.default_rng(0).normal((3, -1), (2, 0.5), (40, 2))
TWO = unnamed_inputs(2)


def test_terms_and_scaling_agree_with_scikit_learn():
    terms = all_terms(5, TWO)
    assert FeatureMap.fit(X, TWO, terms, "none")[1] == pytest.approx(PolynomialFeatures(5).fit_transform(X))
    expected = scale(PolynomialFeatures(5, include_bias=False).fit_transform(scale(X)))
    assert FeatureMap.fit(X, TWO, terms, "standard")[1] == pytest.approx(np.column_stack([np.ones(40), expected]))


@pytest.mark.parametrize("scaling", ["standard", "none"])
@pytest.mark.parametrize("off", [(), ((1, 0),), ((0, 1), (1, 1)), ((3, 0), (0, 3)), all_terms(3, TWO)], ids=str)
def test_the_equation_in_the_datas_units_gives_the_canvas(off, scaling):
    features, design = FeatureMap.fit(X, TWO, active_terms(TWO, Settings(3, terms_off=off)), scaling)
    assert set(features.terms) & set(off) <= {(0, 0)}
    fit = Fit(features, np.random.default_rng(1).normal(size=(3, len(features.terms))), (0, 1, 2))
    z = fit.weights @ raw_terms(X, features.terms).T
    assert fit.theta @ design.T == pytest.approx(z)
    assert fit.scores(X) == pytest.approx(z)
    assert np.einsum("kii->ki", FitSlice.whole(fit).grid(*X.T)) == pytest.approx(z)
    assert features.from_data_units(fit.weights) == pytest.approx(fit.theta)


def test_a_term_that_is_off_is_absent_from_the_fit():
    experiment = sample("houses", degree=3, terms_off=((1,),))
    x, y = experiment.points.x[:, 0], experiment.points.y
    expected = np.linalg.lstsq(np.column_stack([x**0, x**2, x**3]), y)[0]
    assert train(experiment).final.weights[0] == pytest.approx(expected)


@pytest.mark.parametrize("value", [1e-13, 0.1, 1e99])
def test_a_constant_input_still_multiplies_the_other(value):
    x = np.column_stack([X[:, 0], np.full(40, value)])
    features, design = FeatureMap.fit(x, TWO, ((0, 0), (1, 1), (0, 12)), "standard")
    assert features.constant.tolist() == [False, False, True]
    assert design[:, 1] == pytest.approx(scale(X[:, 0]))


def test_a_weight_beyond_floating_point_does_not_spoil_the_others():
    assert train(regress([1e99], [2], degree=6)).final.weights[0] == pytest.approx([2, 0, 0, 0, 0, 0, 0])
    weights = train(regress([-1e-200, 0, 1e-200], [2, 1, 2], degree=2)).final.weights[0]
    assert weights[0] == pytest.approx(1) and np.isnan(weights[2])


def test_a_feature_map_from_another_process_shares_this_ones_table():
    features = train(sample("moons").with_settings(degree=3)).start.features
    assert features.table is pickle.loads(pickle.dumps(features)).table


def test_a_design_that_is_made_in_parts_agrees_with_scikit_learn():
    x, inputs = np.random.default_rng(1).normal(3, 2, (10_500, 100)), unnamed_inputs(100)
    features, design = FeatureMap.fit(x, inputs, all_terms(1, inputs), "standard")
    for each in (design, features.design(x)):
        np.testing.assert_allclose(each, np.column_stack([np.ones(len(x)), scale(x)]), atol=1e-10)
