"""Lessons 6 and 7: underfitting, overfitting and regularisation."""

from dataclasses import replace

import numpy as np
from pytest import approx
from sklearn.decomposition import PCA
from sklearn.metrics import r2_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from model.data.samples import fresh_points
from model.jobs import last
from model.training.run import Status
from model.validation.curves import degree_curve
from model.validation.path import regularisation_path
from model.validation.verdict import Verdict
from model.views.fit_slice import FitSlice
from tests.resources.lessons.claims import (
    IN_ORDER,
    before,
    claims,
    design,
    fit_of,
    gradient,
    losses,
    marked,
    marks,
    run_of,
    same_points,
    thetas,
    titled,
    validated,
    verdict,
    z_at,
    z_marked,
)  # fmt: skip


def degrees_shown(scene):
    assert scene.view.side_by_side
    return [settings.degree for settings in (*scene.pins, scene.settings)]


def crossings(fit):
    """How often the boundary cuts the rows and columns of a grid over the middle of the plane."""
    side = FitSlice.whole(fit).grid(*[np.linspace(-1.2, 1.2, 100)] * 2)[0] > 0
    return np.diff(side, axis=0).sum() + np.diff(side, axis=1).sum()


def pull_of_the_data(scene):
    """At the end of the run, in units of λ/m. At an optimum it is the slope of the penalty."""
    run, points = run_of(scene), scene.points
    return -gradient(design(run, points), points.labels, thetas(run)[-1])[1:] * len(points) / scene.settings.lam


def is_l1_optimum(scene):
    theta, pull = fit_of(scene).theta[0, 1:], pull_of_the_data(scene)
    return pull[theta != 0] == approx(np.sign(theta[theta != 0]), abs=1e-3) and (np.abs(pull[theta == 0]) < 1).all()


@claims("A straight boundary")
def test_a_line_underfits_the_moons(scene):
    assert verdict(scene) is Verdict.UNDERFIT and fit_of(scene).score(scene.points) < 0.85
    assert fit_of(scene).mistakes(scene.points)[marked(scene, "on the wrong side")]
    yield f"Degree {scene.settings.degree}"


@claims("A very flexible boundary")
def test_a_high_degree_fails_on_fresh_points(scene):
    fit, fresh = fit_of(scene), fresh_points(scene.points, scene.view.fresh)
    assert verdict(scene) is Verdict.OVERFIT
    assert fit_of(scene, degree=3).mistakes(scene.points)[marked(scene, "it bends for one odd point")]
    yield from (f"Degree {scene.settings.degree} gets {fit.score(scene.points):.0%}", f"Only {fit.score(fresh):.0%}")


@claims("Side by side")
def test_the_middle_degree_does_best(scene):
    degrees = degrees_shown(scene)
    trained = [fit_of(scene, degree=degree).score(scene.points) for degree in degrees]
    unseen = [validated(scene, degree=degree).score for degree in degrees]
    assert same_points(scene, before(scene)) and [verdict(scene, degree=degree) for degree in degrees] == IN_ORDER
    assert np.argmax(trained) == np.argmin(unseen)
    yield from ("degrees {}, {} and {}".format(*degrees), f"Degree {degrees[np.argmax(unseen)]}")
    fresh = fit_of(scene).score(fresh_points(scene.points, before(scene).view.fresh))
    assert scene.settings == before(scene).settings
    yield f"Degree {degrees[np.argmin(unseen)]} does worst on unseen points"
    yield f"fresh points gave only {fresh:.0%}"


@claims("The same in regression")
def test_the_parabola_is_about_right(scene):
    degrees, points = degrees_shown(scene), scene.points
    assert degrees[1] == 2 and [verdict(scene, degree=degree) for degree in degrees] == IN_ORDER
    assert z_at(fit_of(scene), points.x) == approx(points.y) and validated(scene).score < 0
    assert z_marked(fit_of(scene), scene, "no house is like this") > points.y.max()
    parabola = fit_of(scene, degree=2)
    assert parabola.score(points) == approx(r2_score(points.y, z_at(parabola, points.x)))
    yield from (f"{len(points)} houses", f"Degree {degrees[-1]}", "1 for a perfect fit, and 0 for guessing the mean")


@claims("Choosing the degree")
def test_the_validation_cost_is_a_u(scene):
    curve = last(degree_curve(scene.experiment))
    cost = np.array([score.cost for score in curve.values()])
    best = cost.argmin()
    assert (np.diff([score.train_cost for score in curve.values()]) < 0).all()
    assert (np.diff(cost[: best + 1]) < 0).all() and (np.diff(cost[best:]) > 0).all()
    assert 2 * cost[best] < min(cost[0], cost[-1]) and cost.max() < 10 * cost[best]  # both sides show, and no cliff
    assert list(curve)[-1] == scene.settings.degree
    assert marked(scene, "the lowest") == approx([scene.revealed().settings.degree, cost[best]], rel=1e-3)
    yield from (f"has degree {scene.settings.degree}", f"Degree {list(curve)[best]}, at the bottom")


@claims("Fewer inputs")
def test_fewer_inputs(scene):
    stages = [scene.at_step(step) for step in range(3)]
    training = ~scene.experiment.held_out
    quizzes, components = np.hsplit(scene.points.x, [-2])
    theirs = make_pipeline(StandardScaler(), PCA(2)).fit(quizzes[training]).transform(quizzes)
    assert np.abs(components) == approx(np.abs(theirs), abs=1e-3)
    used = [np.flatnonzero(fit_of(stage).features.table.used).tolist() for stage in stages]
    assert used == [list(range(20)), [0, 1], [20, 21]]
    (right, every), (right_by_hand, by_hand), (_, mixed) = (
        (frames.score[-1], frames.held_score[-1]) for frames in (run_of(stage).frames for stage in stages)
    )
    assert right == 1 and every < by_hand < mixed and abs(right_by_hand - by_hand) < 0.01
    assert marked(scene, "the best mean mark") == quizzes.mean(axis=1).argmax()
    yield f"{by_hand:.0%} and {mixed:.0%}, against {every:.0%}"
    yield from (f"{quizzes.shape[1]}", f"{training.sum()}", f"only {len(used[1])}")


@claims("Make two weights pay")
def test_a_quartic_becomes_a_parabola(scene):
    run, (x,), y = run_of(scene), scene.points.x.T, scene.points.y
    assert scene.settings.penalised == ((3,), (4,)) and z_at(run.start, scene.points.x) == approx(y)
    assert (np.abs(thetas(run)[-1, 3:]) < np.abs(thetas(run)[0, 3:]) / 1000).all()
    grid = np.linspace(x.min(), x.max())
    assert z_at(run.final, grid[:, None]) == approx(np.polyval(np.polyfit(x, y, 2), grid), rel=1e-3)
    assert np.ptp(z_at(run.start, grid[:, None])) < 1.15 * np.ptp(y)  # so the curve stays in the picture
    yield from (f"degree {scene.settings.degree}", "almost to 0")


@claims("Make every weight pay")
def test_the_penalty_shrinks_the_weights(scene):
    run = run_of(scene)
    assert thetas(run)[0] == approx(fit_of(scene, lam=0, start="ones").theta[0], rel=1e-4)
    assert pull_of_the_data(scene) == approx(thetas(run)[-1, 1:], abs=1e-3)
    assert run.final.weights == approx(run.final.theta)  # so the formula is true of the bars
    assert [mark.row for mark in marks(scene)] == [np.abs(run.start.weights).argmax()]
    assert crossings(run.start) > 1.5 * crossings(run.final)
    assert verdict(scene, lam=0, start="ones") is Verdict.OVERFIT and verdict(scene) is Verdict.ABOUT_RIGHT
    yield from (f"will λ = {scene.settings.lam:g}", "trained at λ = 0")
    yield f"from {np.abs(run.start.weights).max():.1f} to {np.abs(run.final.weights).max():.1f}"


@claims("How much λ?")
def test_the_best_lambda_is_in_between(scene):
    path = last(regularisation_path(scene.experiment))
    best = np.nanargmin(path.unseen_cost)
    assert (np.diff(np.linalg.norm(path.weights[:, 0, 1:], axis=1)) < 0).all()
    assert [verdict(scene, lam=lam) for lam in path.lambdas[[-1, best, 0]]] == IN_ORDER
    little, much, right = (scene.at_step(number) for number in (2, 3, 4))
    assert [verdict(each) for each in (much, right, little)] == IN_ORDER
    for each in (little, much, right):
        assert 10 ** each.view.marks[0].at[0] == approx(each.settings.lam, rel=1e-3)
    yield f"degree {scene.settings.degree}"


@claims("The penalty in each step")
def test_each_step_shrinks_the_weights_first(scene):
    run, points, settings = run_of(scene), scene.points, scene.settings
    old, new = thetas(run)[:2]
    kept = (new + settings.alpha * gradient(design(run, points), points.labels, old)) / old
    assert kept == approx([1, kept[1], kept[1]])
    yield from (f"α = {settings.alpha:g}, λ = {settings.lam:g} and m = {len(points)}", f"By {kept[1]:g}")


@claims("Classes that a line separates")
def test_weights_grow_for_ever_on_separable_data(scene):
    run, points = run_of(scene), scene.points
    assert run.status is Status.SEPARABLE and run.final.score(points) == 1
    longer = replace(run.final, theta=1.1 * run.final.theta)
    assert losses(longer, points).mean() < losses(run.final, points).mean()
    assert (np.diff(np.linalg.norm(thetas(run)[:, 1:], axis=1)) > 0).all()
    assert run_of(scene.revealed()).status is run_of(scene, lam=1e-4, optimizer="newton").status is Status.CONVERGED
    yield from (f"λ = {scene.settings.lam:g}", "above 0")
    yield from (f"{run.iterations:,} steps", f"λ = {scene.revealed().settings.lam:g}")


@claims("The shape of the penalty")
def test_the_circle_touches_away_from_the_axes(scene):
    theta, free = (fit.theta[0, 1:] for fit in (fit_of(scene), fit_of(scene, lam=0)))
    assert pull_of_the_data(scene) == approx(theta, abs=1e-4)  # so the contour and the circle have one tangent
    assert (np.abs(theta) < np.abs(free)).all() and np.abs(theta).min() > 0.4 * np.abs(theta).max()
    assert marked(scene, "neither weight is 0") == approx(theta, rel=1e-3)
    yield from ("a weight 0", "neither weight is 0")


@claims("Another penalty: L1")
def test_the_diamond_touches_at_a_corner(scene):
    _, first, second = fit_of(scene).theta[0]
    assert same_points(scene, before(scene)) and replace(scene.settings, penalty="l2") == before(scene).settings
    assert is_l1_optimum(scene) and abs(second) > 0.5
    assert marked(scene, "θ₁ = 0") == approx([first, second], rel=1e-3)
    yield from (f"θ₁ is exactly {abs(first):g}", "θ₁ = 0")


@claims("L1 on many terms")
def test_l1_leaves_few_terms(scene):
    run, earlier = run_of(scene), titled("Make every weight pay")
    assert thetas(run)[0] == approx(fit_of(earlier).theta[0], abs=1e-4) and thetas(run)[0].all()
    assert is_l1_optimum(scene) and [mark.row for mark in marks(scene)] == [*np.flatnonzero(run.final.theta == 0)]
    yield from (f"degree {scene.settings.degree}", f"all {run.start.theta.size} terms")
    yield from (f"Only {np.count_nonzero(run.final.theta)}", "exactly 0")
