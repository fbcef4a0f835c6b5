"""Softmax against scikit-learn, statsmodels and finite differences."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from model.data.points import Points
from model.experiment import Experiment
from model.jobs import last
from model.opening import Source, load_points
from model.optimizers import OPTIMIZERS
from model.problem import Problem
from model.report import report
from model.settings import Settings
from model.terms import TermsCause, highest_degree
from model.theta_parser import typed_start
from model.training.setup import PreparedExperiment
from model.training.train import train
from model.validation.folds import Folds, cross_validate
from model.validation.sweep import sweep
from tests.model.cases import sample
from tests.model.numerics.awkward import faults


def drawn(seed, classes=None, inputs=None, rows=None, **settings):
    random = np.random.default_rng(seed)
    classes = classes or int(random.integers(3, 8))
    x = random.normal(size=(rows or 40 * classes, inputs or int(random.integers(1, 6))))
    labels = (x @ random.normal(0, 0.7, (x.shape[1], classes)) + random.gumbel(size=(len(x), classes))).argmax(axis=1)
    points = Points.create("classify", x, labels, tuple("abcdefghij"[:classes]))
    return Experiment(points, Settings(**{"multiclass": "softmax", "scaling": "none"} | settings))


def their_model(X, labels, lam, l1=False):
    solver = {"solver": "saga", "l1_ratio": 1, "max_iter": 10**5} if l1 else {"solver": "newton-cg", "max_iter": 500}
    return LogisticRegression(C=1 / lam if lam else np.inf, tol=1e-10, **solver).fit(X, labels)


@pytest.mark.filterwarnings("ignore")  # scikit-learn's line search complains at this tolerance
@pytest.mark.parametrize("seed", range(24))
def test_it_is_scikit_learns_multinomial_model(seed):
    lam = [0, 0.01, 1, 20][seed % 4]
    l1 = seed % 8 > 5
    experiment = drawn(seed, lam=lam, penalty="l1" if l1 else "l2", degree=1 + (seed % 3 == 0 and lam > 0))
    X = PreparedExperiment.of(experiment).objective.X[:, 1:]
    labels = experiment.points.labels
    theirs = their_model(X, labels, lam, l1)
    penalty = np.abs(theirs.coef_).sum() if l1 else np.square(theirs.coef_).sum() / 2
    run = train(experiment)
    assert run.status == "converged"
    cost = log_loss(labels, theirs.predict_proba(X)) + lam * penalty / len(X)
    assert run.frames.cost[-1] == pytest.approx(cost, rel=1e-7)
    if not l1:
        assert run.final.weights == pytest.approx(np.column_stack([theirs.intercept_, theirs.coef_]), abs=1e-4)


def test_the_gradient_and_the_hessian_are_the_derivatives_of_the_cost():
    objective = PreparedExperiment.of(drawn(0, 4, 2, lam=3.0)).objective
    theta = np.random.default_rng(0).normal(size=(4, 3))
    nudges = 1e-6 * np.eye(12).reshape(12, 4, 3)
    slopes = (objective.cost(theta + nudges) - objective.cost(theta - nudges))[:, 0] / 2e-6
    assert objective.gradient(theta).ravel() == pytest.approx(slopes, abs=1e-8)
    bends = [(objective.gradient(theta + each) - objective.gradient(theta - each)).ravel() / 2e-6 for each in nudges]
    assert objective.hessian(theta) == pytest.approx(np.array(bends), abs=1e-8)


@pytest.mark.parametrize(("penalty", "lam"), [("l2", 0), ("l2", 10), ("l1", 3)])
@pytest.mark.parametrize("optimizer", [name for name, each in OPTIMIZERS.items() if "classify" in each.tasks])
def test_every_optimizer_ends_at_the_same_weights(optimizer, penalty, lam):
    best = drawn(1, 3, 2, lam=lam, penalty=penalty)
    if OPTIMIZERS[optimizer].suits(best.settings):
        run = train(best.with_settings(optimizer=optimizer, start="random", batch_size=60, decay=0.002))
        assert run.final.weights == pytest.approx(train(best).final.weights, abs=0.03)
        free = run.frames.theta[..., : 1 if lam else None]
        assert np.abs(free.sum(axis=1)).max() < 1e-7


@pytest.mark.parametrize("degree", [2, 4])
def test_a_class_that_stands_apart_leaves_the_lasso_a_flat_valley_but_no_doubt(degree):
    experiment = sample("iris", multiclass="softmax", penalty="l1", lam=0.001, degree=degree)
    run = train(experiment)
    assert run.status == "converged" and not faults(experiment, run)


def test_a_typed_start_stays_as_it_was_typed():
    experiment = typed_start(drawn(2, 3, 2, optimizer="gd", alpha=0.5), "1, 2, 3", None, 1)
    frames = train(experiment).frames
    assert frames.theta[0].tolist() == [[0, 0, 0], [1, 2, 3], [0, 0, 0]]
    assert frames.theta[1] == pytest.approx(frames.theta[0] - 0.5 * frames.gradient[1])


def test_two_classes_stay_as_they_are():
    plain = sample("testset", lam=1.0)
    assert (train(plain.with_settings(multiclass="softmax")).frames.theta == train(plain).frames.theta).all()


def test_the_likelihood_is_statsmodels_and_there_are_no_standard_errors():
    models = pytest.importorskip("statsmodels.api")
    experiment = drawn(3, 4, 3, scaling="standard")
    theirs = models.MNLogit(experiment.points.labels, models.add_constant(experiment.points.x)).fit(disp=False)
    result = report(experiment, train(experiment))
    assert (result["log_likelihood"], result["aic"]) == pytest.approx((theirs.llf, theirs.aic))
    assert [result[key] for key in ("standard_errors", "intervals", "p_values")] == [None] * 3
    weights = np.array(result["weights"])
    assert weights[1:] - weights[0] == pytest.approx(theirs.params.T, abs=1e-6)


@pytest.mark.filterwarnings("ignore")
def test_cross_validation_and_the_map_score_softmax():
    experiment = drawn(4, 3, 2, lam=1.0)
    points = experiment.points
    fold = Folds.of(experiment).fold
    h = np.empty((len(points), 3))
    for each in range(5):
        model = their_model(points.x[fold != each], points.labels[fold != each], 1.0)
        h[fold == each] = model.predict_proba(points.x[fold == each])
    score = last(cross_validate(experiment))
    assert score.cost == pytest.approx(log_loss(points.labels, h), rel=1e-4)
    assert score.score == np.mean(h.argmax(axis=1) == points.labels)
    result = last(sweep(experiment, degrees=(1, 2)))
    assert result.scores[1, 1.0].cost == pytest.approx(score.cost, rel=1e-4)
    assert result.guess.cost == pytest.approx(log_loss(points.labels, np.tile(points.counts / len(h), (len(h), 1))))


def test_a_model_that_is_too_large_is_refused_and_the_degree_stops_below_it():
    experiment = drawn(5, 10, 20, degree=2)
    with pytest.raises(Problem) as raised:
        train(experiment)
    assert raised.value.cause is TermsCause.TOO_LARGE_FOR_SOFTMAX
    assert raised.value.details == {"count": 231, "limit": 40, "highest": 1}
    assert highest_degree(experiment.points, experiment.settings) == 1
    assert train(drawn(5, 10, 64, lam=1.0)).status == "converged"


def test_reference_values(reference):
    def fitted(name, cases=(), **settings):
        points = load_points(Source(reference / name)).points
        experiment = Experiment(points, Settings(lam=1.0, multiclass="softmax", **settings))
        return report(experiment, train(experiment), cases)

    iris = fitted("data/mlia_ch13_iris.data", scaling="none")
    assert (iris["cost"], iris["accuracy"]) == pytest.approx((0.192694, 146 / 150), abs=5e-7)
    (prediction,) = fitted("fits/sorted3.csv", [(1.5, -4)])["predictions"]
    assert prediction["probability"] == pytest.approx([0.6763, 0.0007, 0.3230], abs=5e-5)
