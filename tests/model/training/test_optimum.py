from fractions import Fraction

import numpy as np
import pytest
from scipy.optimize import linprog
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.preprocessing import PolynomialFeatures, scale

from model.jobs import finish
from model.training.optimum import find_optimum
from model.training.setup import PreparedExperiment
from model.training.train import train
from tests.model.cases import classify, regress, sample


def optimum_of(experiment):
    return finish(find_optimum(PreparedExperiment.of(experiment)))


@pytest.mark.parametrize("seed", range(36))
def test_optima_agree_with_scikit_learn(seed):
    random = np.random.default_rng(seed)
    degree, lam, standard = int(random.integers(1, 7)), 10 ** random.uniform(-3, 2), seed % 4 > 0
    name = ("moons", "spiral3", "sine")[seed % 3]
    experiment = sample(name, seed, degree=degree, lam=lam, scaling="standard" if standard else "none")
    points, scaled = experiment.points, scale if standard else np.asarray
    X = scaled(PolynomialFeatures(degree, include_bias=False).fit_transform(scaled(points.x)))
    run = train(experiment)
    if points.classes:
        peers = [
            LogisticRegression(C=1 / lam, solver="newton-cholesky", tol=1e-12).fit(X, points.labels == label)
            for label in run.final.positives
        ]
    else:
        peers = [Ridge(lam, solver="svd").fit(X, points.y)]
    expected = np.array([np.append(peer.intercept_, peer.coef_) for peer in peers])
    assert (run.final.theta, run.status) == (pytest.approx(expected, rel=1e-6, abs=1e-7), "converged")


def separable_by_linear_programme(points, degree):
    """Some direction harms no point and helps at least one."""
    basis, singular, _ = np.linalg.svd(PolynomialFeatures(degree).fit_transform(scale(points.x)), False)
    gains = basis[:, singular > 1e-11 * singular[0]] * (2 * points.labels - 1)[:, None]
    return -linprog(-gains.sum(axis=0), -gains, np.zeros(len(gains)), bounds=(-1, 1)).fun > 1e-5


def test_separability_agrees_with_a_linear_programme():
    kinds = set()
    for seed in range(90):
        random = np.random.default_rng(seed)
        settings = {
            "start": ("ones", "zeros", "random")[seed % 3],
            "scaling": "standard" if seed % 5 else "none",
        }
        if seed % 2:
            name = random.choice(["moons", "ring", "circles", "xor", "spiral", "blobs"])
            experiment = sample(name, seed, degree=int(random.integers(1, 11)), **settings)
        else:  # points on a lattice often tie on the boundary, which is quasi-separation
            x1, x2 = random.integers(0, 5, (2, 50))
            labels = (x1 - 2 + random.normal(0, random.choice([0.01, 1]), 50) > 0).astype(int)
            experiment = classify(x1, labels, x2, degree=int(random.integers(1, 4)), **settings)
        run = train(experiment)
        separable = separable_by_linear_programme(experiment.points, experiment.settings.degree)
        assert run.status == ("separable" if separable else "converged"), seed
        kinds.add((separable, bool(run.optimum.costs[0] > 0)))
    assert kinds == {(False, True), (True, True), (True, False)}


def overlapping_classes(seed):
    random = np.random.default_rng(seed)
    x = random.normal(size=(300, 2))
    return x, (x[:, 0] + random.normal(0, 0.8, 300) > 0).astype(int)


@pytest.mark.parametrize("degree", [1, 3, 5, 8])
@pytest.mark.parametrize("far", [[(999, 999)], [(-99999, 0)], [(1e9, 1e9)], [(999, 999), (-999, -999)]], ids=str)
@pytest.mark.parametrize("label", [0, 1])
def test_adding_distant_points_cannot_make_data_separable(degree, far, label):
    x, labels = overlapping_classes(degree)
    without = train(classify(x[:, 0], labels, x[:, 1], degree=degree))
    x, labels = np.vstack([x, far]), [*labels, *[label] * len(far)]
    run = train(classify(x[:, 0], labels, x[:, 1], degree=degree))
    assert without.status == "converged"
    assert run.status in ("converged", "unfinished")
    if degree <= 3 and far == [(999, 999)]:
        assert run.status == "converged"
    if run.status == "converged":  # then it is no worse than the fit that never saw the distant points
        margins = without.final.scores(x)[0] * (2 * np.array(labels) - 1)
        assert run.frames.cost[-1, 0] <= np.logaddexp(0, -margins).mean() * (1 + 1e-4)


def test_ties_on_the_boundary_stay_separable_beside_a_distant_point():
    x1, x2 = np.random.default_rng(0).integers(0, 5, (2, 50))
    labels = np.where(x1 == 2, np.arange(50) % 2, x1 > 2)
    assert train(classify([*x1, 999], [*labels, 1], [*x2, 999], degree=2)).status == "separable"


@pytest.mark.parametrize("lam", [0, 1])
def test_newton_goes_on_after_a_fall_from_an_enormous_cost(lam):
    assert train(sample("houses", degree=5, scaling="none", lam=lam)).status == "converged"


def test_newton_stops_once_only_rounding_error_is_left():
    assert train(sample("houses", degree=12, scaling="none")).iterations < 30


@pytest.mark.parametrize("optimizer", ["newton", "normal"])
@pytest.mark.parametrize(("far", "status"), [(2, "converged"), (100, "unfinished")])
def test_a_distant_point_can_round_the_optimum_out_of_reach(far, status, optimizer):
    x, y = [*np.linspace(-1, 1, 19), far], np.sin(7 * np.arange(20))
    run = train(regress(x, y, degree=12, optimizer=optimizer))
    assert run.status == status
    assert (run.frames.cost[-1, 0] < 1.001 * exact_ridge_cost(x, y, 12, 0)) == (status == "converged")


def test_a_cost_that_is_known_to_only_five_digits_is_never_called_converged():
    """Each processor rounds it differently, and the status must not hang on that."""
    for nudge in range(20):
        run = train(regress([*np.linspace(-1, 1, 19), 5 + 1e-9 * nudge], np.sin(7 * np.arange(20)), degree=12))
        assert (run.status, run.shortfall) == ("unfinished", None)


def exact_ridge_cost(x, y, degree, lam):
    """Eliminating θ from the normal equation, in fractions, leaves 2m·J in the corner."""
    A = np.array(
        [[*(Fraction(a) ** power for power in range(degree + 1)), Fraction(b)] for a, b in zip(x, y, strict=True)]
    )
    system = A.T @ A + np.diag([0, *[Fraction(lam)] * degree, 0])
    while len(system) > 1:
        system = system[1:, 1:] - np.outer(system[1:, 0], system[0, 1:]) / system[0, 0]
    return float(system[0, 0] / (2 * len(x)))


@pytest.mark.parametrize("optimizer", ["newton", "normal"])
@pytest.mark.parametrize("offset", [0, 2000, 1.7e9])
def test_raw_powers_are_called_converged_only_at_the_exact_optimum(offset, optimizer):
    x = np.arange(12.0)
    y, statuses = np.sin(x).tolist(), []
    for degree in range(1, 9):
        run = train(regress(x + offset, y, degree=degree, lam=1, scaling="none", optimizer=optimizer))
        statuses.append(run.status)
        if run.status == "converged":
            exact = exact_ridge_cost((x + offset).tolist(), y, degree, 1)
            assert run.frames.cost[-1, 0] == pytest.approx(exact, rel=1e-6), degree
    assert statuses[0] == "converged" and set(statuses) <= {"converged", "unfinished"}


@pytest.mark.parametrize("penalty", ["l2", "l1"])
@pytest.mark.parametrize(("name", "degree", "lam"), [("blobs4", 6, 0.01), ("iris", 2, 0), ("moons", 9, 1)])
def test_the_search_for_the_optimum_ends_where_newtons_run_does(name, degree, lam, penalty):
    experiment = sample(name, degree=degree, lam=lam, penalty=penalty, scaling="none" if lam else "standard")
    found, run = optimum_of(experiment), train(experiment)
    assert found.proven and found.separable.tolist() == run.optimum.separable.tolist()
    assert found.costs == pytest.approx(run.optimum.costs, rel=1e-9)


def test_an_optimum_among_huge_margins_is_found():
    """J is tiny here, and the penalty makes up most of H. Steps that lose its digits crawl for 1,000 iterations."""
    experiment = sample("testset", degree=12, lam=1, scaling="none")
    found, run = optimum_of(experiment), train(experiment)
    assert found.finite and run.status == "converged" and run.iterations < 400
    assert found.costs == pytest.approx(run.frames.cost[-1], rel=1e-9, abs=0)


@pytest.mark.parametrize("penalty", ["l2", "l1"])
def test_an_optimum_that_rounding_hides_is_not_called_proven(penalty):
    x = 1.7e9 + np.arange(40.0)
    experiment = classify(x, (np.sin(x / 3) > 0).astype(int), degree=8, lam=1, penalty=penalty, scaling="none")
    assert not optimum_of(experiment).proven


def test_the_search_for_the_optimum_agrees_with_a_linear_programme():
    for seed in range(60):
        random = np.random.default_rng(seed)
        x1, x2 = random.integers(0, 5, (2, 50)) if seed % 2 else random.uniform(0, 4, (2, 50))
        labels = (x1 - 2 + random.normal(0, random.choice([0.01, 1]), 50) > 0).astype(int)
        experiment = classify(x1, labels, x2, degree=int(random.integers(1, 7)))
        found = optimum_of(experiment)
        expected = separable_by_linear_programme(experiment.points, experiment.settings.degree)
        assert (found.proven, found.separable[0]) == (True, expected), seed


@pytest.mark.parametrize("degree", [1, 3, 5, 8])
@pytest.mark.parametrize("far", [(999, 999), (-99999, 0), (1e9, 1e9)], ids=str)
@pytest.mark.parametrize("label", [0, 1])
def test_a_distant_point_does_not_mislead_the_search_for_the_optimum(degree, far, label):
    x, labels = overlapping_classes(degree)
    without = train(classify(x[:, 0], labels, x[:, 1], degree=degree)).final
    x, labels = np.vstack([x, far]), np.append(labels, label)
    found = optimum_of(classify(x[:, 0], labels, x[:, 1], degree=degree))
    reachable = np.logaddexp(0, -without.scores(x)[0] * (2 * labels - 1)).mean()
    assert not found.separable.any()
    assert not found.proven or found.costs[0] <= reachable * (1 + 1e-4)


@pytest.mark.parametrize("scaling", ["standard", "none"])
@pytest.mark.parametrize("seed", range(12))
def test_two_classes_on_one_spot_do_not_hide_that_the_rest_are_separable(seed, scaling):
    """Only the two then have any curvature, and Newton's steps follow rounding error."""
    labels = np.arange(50) % 2
    x = np.random.default_rng(seed).normal(size=(50, 2)) + 1.5 * labels[:, None]
    x[0] = x[1]
    experiment = classify(x[:, 0], labels, x[:, 1], degree=9, scaling=scaling)
    run = train(experiment)
    assert separable_by_linear_programme(experiment.points, 9)
    assert (run.status, run.iterations < 250) == ("separable", True)
    assert run.optimum.costs == pytest.approx([2 * np.log(2) / 50], rel=1e-4)
