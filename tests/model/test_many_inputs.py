"""Any number of inputs, some of them nominal, against scikit-learn."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.compose import make_column_transformer
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LinearRegression, LogisticRegression, Ridge
from sklearn.metrics import log_loss
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, PolynomialFeatures, StandardScaler

from gui.words.equation import all_equations, weight_list
from model.data.points import Input, Points, PointsCause
from model.experiment import Experiment
from model.export.history import history_csv
from model.jobs import last
from model.optimizers import OPTIMIZERS
from model.problem import Problem
from model.report import report
from model.scenes.scene import Scene
from model.settings import Settings
from model.terms import TermsCause, highest_degree
from model.theta_parser import ThetaCause, start_at, typed_start
from model.training.train import train
from model.validation.comparison import examples
from model.validation.curves import degree_curve
from model.validation.fan import fan
from model.validation.folds import Folds, cross_validate
from model.validation.sweep import mapped_degrees, sweep, what_is_swept
from model.views.digits import rounded
from model.views.fit_slice import FitSlice
from tests.model.cases import sample, table


def peer(experiment):
    points, settings = experiment.points, experiment.settings
    on = [index for index in range(len(points.inputs)) if index not in settings.inputs_off]
    nominal = [index for index in on if points.inputs[index].nominal]

    def scaler():
        return StandardScaler() if settings.scaling == "standard" else "passthrough"

    levels = [np.arange(len(points.inputs[index].levels)) * 1.0 for index in nominal]
    terms = make_column_transformer(
        (make_pipeline(scaler(), PolynomialFeatures(settings.degree, include_bias=False)), sorted({*on} - {*nominal})),
        (OneHotEncoder(categories=levels, drop="first", sparse_output=False), nominal),
    )
    if not points.classes:
        return make_pipeline(terms, scaler(), Ridge(settings.lam, solver="svd") if settings.lam else LinearRegression())
    model = LogisticRegression(C=1 / settings.lam if settings.lam else np.inf, solver="newton-cholesky", tol=1e-12)
    return make_pipeline(terms, scaler(), OneVsRestClassifier(model) if len(points.classes) > 2 else model)


def peer_scores(experiment, x):
    fitted = peer(experiment).fit(experiment.points.x, experiment.points.target)
    return np.atleast_2d((fitted.decision_function(x) if experiment.points.classes else fitted.predict(x)).T)


def refusal(function, *arguments):
    with pytest.raises(Problem) as raised:
        function(*arguments)
    return raised.value


@pytest.mark.parametrize("seed", range(24))
def test_random_tables_agree_with_scikit_learn(seed):
    random = np.random.default_rng(seed)
    degree, numeric = [(1, 1), (1, 20), (2, 5), (3, 3)][seed % 4]
    lam = float(random.choice([0.1, 3, 0 if degree == 1 else 1]))
    settings = {"scaling": str(random.choice(["standard", "none"])), "inputs_off": [(), (1,), (2,)][random.integers(3)]}
    experiment = table(seed, 300, numeric, (0, 2, 3)[seed % 3], degree=degree, lam=lam, **settings)
    run, x = train(experiment), table(seed, 40, numeric).points.x
    assert run.status == "converged"
    assert run.final.scores(x) == pytest.approx(peer_scores(experiment, x), rel=1e-5, abs=1e-5)


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
def test_every_optimizer_reaches_the_same_fit(optimizer):
    classes = 2 if "classify" in OPTIMIZERS[optimizer].tasks else 0
    experiment = table(0, classes=classes, lam=1, optimizer=optimizer, batch_size=150, iterations=2000)
    x = experiment.points.x
    assert train(experiment).final.scores(x) == pytest.approx(peer_scores(experiment, x), abs=0.02)


def test_the_samples_of_one_input_and_of_thirty():
    cancer, hours, theirs = sample("cancer", lam=1), sample("hours"), load_breast_cancer()
    assert np.array_equal(cancer.points.x, theirs.data) and cancer.points.input_names == tuple(theirs.feature_names)
    assert [cancer.points.classes[label] for label in cancer.points.labels] == list(theirs.target_names[theirs.target])
    for experiment in (cancer, hours):
        x = experiment.points.x
        assert train(experiment).final.scores(x) == pytest.approx(peer_scores(experiment, x), abs=1e-6)


def test_terms_are_named_in_order_and_keep_their_numbers():
    experiment = table(0, numeric=3, degree=2, lam=1, inputs_off=(2,), terms_off=((0, 0, 0, 0, 2),))
    names = ["1", "x1", "x4", "x1^2", "x1*x4", "x4^2", "x2=green] u", "x2=red", "x5=2", "x5=10"]
    run = train(experiment)
    result, (x1, x2, _, x4, x5) = report(experiment, run), experiment.points.x.T
    assert result["terms"] == names
    assert history_csv(experiment, run).splitlines()[0].split(",")[3:] == [f"weight {name}" for name in names]
    raw = [x1**0, x1, x4, x1**2, x1 * x4, x4**2, x2 == 1, x2 == 2, x5 == 1, x5 == 3]
    assert np.array(result["weights"]) @ raw == pytest.approx(run.final.scores(experiment.points.x))


@pytest.mark.parametrize("scaling", ["standard", "none"])
def test_a_level_in_one_fold_only_is_validated_as_scikit_learn_does(scaling):
    experiment = table(1, lam=1, scaling=scaling)
    x = experiment.points.x.copy()
    x[:, -1] = np.where(np.arange(len(x)) == 0, 3, x[:, -1] % 3)
    experiment = experiment.with_points(replace(experiment.points, x=x))
    split, labels = PredefinedSplit(Folds.of(experiment).fold), experiment.points.labels
    h = cross_val_predict(peer(experiment), x, labels, cv=split, method="predict_proba")
    assert last(cross_validate(experiment)).cost == pytest.approx(log_loss(labels, h), rel=1e-4)
    assert all(np.isfinite(fit.scores(x)).all() for fit in last(fan(experiment)))


@pytest.mark.parametrize("classes", [0, 2])
@pytest.mark.parametrize("seed", range(5))
def test_a_duplicate_column_changes_no_prediction(classes, seed):
    experiment = table(seed, classes=classes)
    points = experiment.points
    twice = replace(points, x=np.hstack([points.x, points.x[:, :2]]), inputs=points.inputs + points.inputs[:2])
    run = train(Experiment(twice))
    assert run.status == "converged"
    assert run.final.scores(twice.x) == pytest.approx(peer_scores(experiment, points.x), abs=1e-6)


def test_more_terms_than_rows():
    assert train(table(0, 20, 40)).status == "separable"
    exact = train(table(0, 20, 40, classes=0))
    assert (exact.status, exact.frames.score[-1]) == ("converged", pytest.approx(1))
    experiment = table(0, 20, 40, lam=1)
    x = experiment.points.x
    assert train(experiment).final.scores(x) == pytest.approx(peer_scores(experiment, x), abs=1e-6)


def test_a_plane_through_many_inputs_can_overfit():
    experiment = table(0, 60, 40, lam=1e-4)
    assert last(sweep(experiment)).verdict(last(cross_validate(experiment))) == "overfit"


@pytest.mark.parametrize("axes", [(0,), (1,), (3, 0), (1, 2), (4, 1)])
def test_a_slice_is_the_fit_with_the_other_inputs_held(axes):
    experiment = table(0, numeric=3, classes=3, degree=3, lam=1, terms_off=((1, 0, 1, 0, 0),))
    fit, x = train(experiment).final, experiment.points.x
    values = [x[: 7 + position, axis] for position, axis in enumerate(axes)]
    rows = np.tile(x[20], (np.prod([len(each) for each in values]), 1))
    rows[:, axes] = np.column_stack([each.ravel() for each in np.meshgrid(*values)])
    assert FitSlice(fit, axes, tuple(x[20])).grid(*values).reshape(3, -1) == pytest.approx(fit.scores(rows))


@pytest.mark.parametrize("shift", [0, 1.7e9])
def test_what_is_shown_or_copied_can_be_typed_back(shift):
    experiment = table(0, numeric=10, degree=2, lam=1, inputs_off=(3,))
    points = replace(experiment.points, x=experiment.points.x + shift * (np.arange(12) == 10))
    experiment = experiment.with_points(points)
    fit = train(experiment).final
    texts = [all_equations(points, fit, latex) for latex in (False, True)]
    assert "[x₂ = green] u]" in texts[0] and "green" not in texts[1]
    texts.append(weight_list(rounded(fit, points), experiment.settings))
    for typed in (start_at(experiment, fit), *(typed_start(experiment, text, None) for text in texts)):
        assert typed.settings.model == experiment.settings.model
        assert train(typed).start.scores(points.x) == pytest.approx(fit.scores(points.x), abs=0.03, rel=0.01)


def test_typing_an_input_switches_it_on_and_a_category_is_no_number():
    experiment = table(0, numeric=30, inputs_off=(0, 1, 2))
    typed = typed_start(experiment, "1 + 2x1 - 3[x2 = red] + x31", None)
    x = experiment.points.x
    assert typed.settings.inputs_off == (2,)
    assert train(typed).start.scores(x)[0] == pytest.approx(1 + 2 * x[:, 0] - 3 * (x[:, 1] == 2) + x[:, 30])
    for text, cause in {
        "1 + x2": ThetaCause.NOT_AN_INDICATOR,
        "x1 [x2 = red]": ThetaCause.NOT_AN_INDICATOR,
        "1 + [x2 = pink]": ThetaCause.UNREADABLE,
        "x33": ThetaCause.UNREADABLE,
        "x1^12": TermsCause.TOO_MANY_TERMS,
    }.items():
        assert refusal(typed_start, experiment, text, None).cause is cause


def test_the_limits_on_terms_and_inputs():
    cancer = sample("cancer", degree=3)
    for job in (train, lambda experiment: last(cross_validate(experiment))):
        assert refusal(job, cancer).details == {"degree": 3, "count": 5456, "limit": 500, "highest": 2}
    assert highest_degree(cancer.points, Settings(inputs_off=tuple(range(27)))) == 12
    codes = Input("code", tuple(map(str, range(501))), nominal=True)
    many = Experiment(Points.create("regress", [0, 1], [0, 1], inputs=[codes]))
    assert refusal(train, many).cause is TermsCause.TOO_MANY_INDICATORS
    assert refusal(Points.create, "regress", np.zeros((1, 101)), [0]).cause is PointsCause.TOO_MANY_INPUTS


def test_validation_covers_only_the_allowed_degrees():
    experiment = table(0, 40, 40, lam=1)
    result = last(sweep(experiment))
    assert result.degrees == tuple(last(degree_curve(experiment))) == (1,)
    assert len(set(examples(result))) == 3 and set(examples(result)) <= set(result.scores)


def test_the_map_reaches_slow_degrees_only_when_the_model_does():
    experiment = table(0, numeric=3)  # 125 terms at degree 7, and 170 at degree 8
    swept = {degree: what_is_swept(experiment.with_settings(degree=degree)) for degree in (1, 7, 9)}
    assert swept[1] == swept[7]
    assert [mapped_degrees(each)[-1] for each in (swept[7], swept[9], sample("cancer"), sample("moons"))] == [
        7,
        9,
        2,
        12,
    ]


def test_other_data_drops_the_settings_that_mean_nothing_there():
    moons = sample("moons", degree=6, lam=2, terms_off=((1, 1),), inputs_off=(0,), start="typed", typed=((1, 2, 3),))
    scene = Scene(moons).with_pin().with_view(case=(0, 0), slice_inputs=(1,), slice_at=(1, 2))
    assert scene.loaded_with(sample("moons", draw=1).points).settings == moons.settings
    wide = scene.loaded_with(sample("cancer").points)
    assert (wide.settings, *wide.pins) == (Settings(degree=2, lam=2),) * 2
    assert (wide.view.case, wide.view.slice_inputs, wide.view.slice_at) == (None, (), ())
    assert Scene.of(wide.points, Settings(degree=6)).settings.degree == 6  # asked for, so refused and not changed
