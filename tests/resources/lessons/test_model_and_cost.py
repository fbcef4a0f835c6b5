"""Lessons 1 to 3: the model, its cost, and the book's run."""

from dataclasses import replace

import numpy as np
from pytest import approx
from scipy.optimize import approx_fprime
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from model.data.samples import default_draw, draw_points
from model.jobs import last
from model.losses import LogLoss, squared_sigmoid_loss
from model.settings import Settings
from model.training.run import Status
from model.views.landscape import Slice, anchor_of, bounds_for, cost_along_chord
from model.views.worked_step import worked_step
from tests.resources.lessons.claims import (
    before,
    claims,
    costs,
    design,
    fit_of,
    gradient,
    judged,
    losses,
    marked,
    marks,
    run_of,
    same_points,
    thetas,
    z_at,
    z_marked,
)  # fmt: skip


def lowest_cost(points):
    model = LogisticRegression(C=1e12, tol=1e-10).fit(points.x, points.labels)
    return log_loss(points.labels, model.predict_proba(points.x))


def slice_of(scene):
    """As the Landscape tab frames it."""
    run, pair = run_of(scene), [1, 2]
    anchor = anchor_of(run, 0)
    bounds = bounds_for(thetas(run)[:, pair], anchor[pair], wide=True)
    return Slice(scene.experiment, 0, tuple(anchor), tuple(pair), bounds, scene.view.squared)


def marked_sides(scene):
    below, on, above = (z_marked(fit_of(scene), scene, text) for text in ("z < 0: class 0", "z = 0", "z > 0: class 1"))
    assert below < 0 < above and on == approx(0, abs=1e-3)
    return "z < 0", "z > 0"


@claims("A first try")
def test_a_straight_line_is_no_probability(scene):
    x, y = scene.points.x[:, 0], scene.points.labels
    line, h = np.polyval(np.polyfit(x, y, 1), x), expit(z_at(fit_of(scene), scene.points.x))
    assert scene.view.least_squares and x[y == 1].mean() > x[y == 0].mean()
    assert line.min() < 0 < h.min() < h.max() < 1 < line.max()
    (left, low), (right, high) = marked(scene, "below 0"), marked(scene, "above 1")
    assert low < 0 < 1 < high and np.polyval(np.polyfit(x, y, 1), [left, right]) == approx([low, high], abs=1e-3)
    assert expit(z_marked(fit_of(scene), scene, "the sigmoid")) == approx(marked(scene, "the sigmoid")[1], abs=1e-3)
    yield from ("failed (0) or passed (1)", "below 0", "above 1")


@claims("The sigmoid")
def test_where_the_sigmoid_is_one_half(scene):
    bias, slope = fit_of(scene).weights[0]
    assert slope == 1 and scene.formulas[0] == f"z = {bias:g} + x"
    assert marked(scene, "z = 0, so h = 0.5") == approx([-bias, 0.5])
    yield "from 0 to 1"
    yield from (f"After {-bias:g} hours", f"{expit(z_at(fit_of(scene), [[-bias]]))[0]:g}")


@claims("Two inputs")
def test_the_boundary_of_two_inputs(scene):
    fit = fit_of(scene)
    bias, *slopes = fit.weights[0]
    assert slopes == [1, 1] and scene.formulas[1] == rf"\theta = ({{{bias:g}}},\ 1,\ 1)"
    assert fit.predict(np.array([[1, 2.1], [1, 1.9]])).tolist() == [1, 0]
    yield from marked_sides(scene)
    yield f"x₂ = {-bias:g} − x₁"


@claims("A stricter threshold")
def test_a_stricter_threshold_misses_more(opening):
    scene, row = opening.revealed(), marked(opening, "found before, missed now")
    assert opening.settings == before(scene).settings
    assert fit_of(scene).mistakes(scene.points)[row] > fit_of(opening).mistakes(scene.points)[row]
    ones = scene.points.labels == 1
    usual, missed = (fit.mistakes(scene.points)[ones].sum() for fit in (fit_of(scene, threshold=0.5), fit_of(scene)))
    assert usual < missed and scene.view.mistakes
    assert scene.pins == (before(scene).settings,) and fit_of(scene).weights == approx(fit_of(before(scene)).weights)
    assert scene.formulas == (rf"h \geq {scene.settings.threshold}",)
    assert not fit_of(scene).mistakes(scene.points)[~ones].any()  # so every ring is a miss
    yield from (f"was {Settings().threshold}", f"to {scene.settings.threshold}", f"{missed} of its {ones.sum()} points")


@claims("Squares in the score")
def test_squares_make_a_circle(scene):
    fit, angle = fit_of(scene), np.linspace(0, 6, 12)
    assert fit_of(scene, degree=1, start="ones", iterations=None).score(scene.points) < 0.7
    assert fit.score(scene.points) > 0.85
    assert fit.weights[0] == approx([-1, 0, 0, 1, 0, 1])
    assert z_at(fit, np.column_stack([np.cos(angle), np.sin(angle)])) == approx(0, abs=1e-9)
    yield from (*marked_sides(scene), "radius 1")


@claims("What a point pays")
def test_one_sure_mistake_costs_more_than_five_guesses(scene):
    sure, guess = LogLoss(np.ones(2)).value(np.log([0.01 / 0.99, 1]))
    assert (sure, guess) == approx(-np.log([0.01, 0.5]))
    assert sure > 5 * guess and scene.view.losses and scene.view.loss_by_h
    yield from ("h = 0.01, or five with h = 0.5", f"{sure:.1f} against {5 * guess:.1f}")
    assert np.array([mark.at for mark in marks(scene)]) == approx(np.array([[0.5, guess], [0.01, sure]]), abs=1e-3)
    yield from (f"h = 0.5 pays {guess:.2f}", f"h = 0.01 pays {sure:.1f}", f"5 × {guess:.2f} = {5 * guess:.1f}", "h = 0")


@claims("Be the optimizer")
def test_no_line_beats_the_optimizer(scene):
    run = run_of(scene, by_hand=False)
    (wanted,) = scene.goal.conditions
    assert not judged(scene, settings=scene.settings).met and judged(scene, settings=scene.goal.solution.settings).met
    assert scene.goal.repeatable and scene.revealed().settings == scene.settings  # the student's line stays
    assert z_marked(run.final, scene, "the best line") == approx(0, abs=1e-2)
    assert scene.settings.by_hand and costs(run)[0] > costs(run)[-1] + 0.1
    assert costs(run)[-1] == approx(losses(run.final, scene.points).mean()) == lowest_cost(scene.points)
    yield from (f"J = {costs(run)[-1]:.4f}", f"down to {wanted.high}")


@claims("One confident mistake")
def test_training_softens_a_mistake_that_it_cannot_fix(scene):
    points, run = scene.points, run_of(scene)
    paid, wrong = losses(run.start, points), run.start.mistakes(points)
    (stray,) = np.flatnonzero(wrong)
    assert run.final.mistakes(points)[stray] and losses(run.final, points)[stray] < paid[stray] / 2
    assert scene.view.contours and np.hypot(*run.final.weights[0, 1:]) < np.hypot(*run.start.weights[0, 1:]) / 2
    assert {mark.row for mark in marks(scene)} == {stray}
    yield f"but pays {losses(run.final, points)[stray]:.1f}"
    yield from (f"pays {paid[stray]:.0f}", f"together pay {paid[~wrong].sum():.2f}")


@claims("The landscape of the cost")
def test_log_loss_stays_under_every_chord(scene):
    cut = slice_of(scene)
    chords = np.random.default_rng(0).uniform(*np.reshape(cut.bounds, (2, 2)).T, (50, 2, 2))
    assert all(last(cost_along_chord(replace(cut, chord_ends=ends.tolist()))).bulge <= 0 for ends in chords)
    shown = last(cost_along_chord(cut))
    assert costs(run_of(scene))[-1] == approx(lowest_cost(scene.points), abs=1e-4)
    assert scene.view.landscape == (1, 2) and marked(scene, "start") == approx(thetas(run_of(scene))[0, 1:])
    assert scene.revealed().view.chord and shown.bulge <= 0
    assert marked(scene, "the only valley") == approx(anchor_of(run_of(scene), 0)[1:], abs=1e-3)
    assert shown.costs[[0, -1]].min() - shown.costs.min() > 0.8 * np.ptp(shown.costs)  # a bowl, not a ramp


@claims("Another loss")
def test_squared_error_is_flat_where_it_is_worst(scene):
    chord, bowl = (last(cost_along_chord(slice_of(each))) for each in (scene.revealed(), scene))
    assert same_points(scene, before(scene)) and chord.ends == bowl.ends
    assert chord.bulge > 0.01
    run, y = run_of(scene), scene.points.labels
    X, top = design(run, scene.points), anchor_of(run, 0).copy()
    top[1:] = marked(scene, "high, and almost flat")
    slope = approx_fprime(top, lambda theta: np.mean((expit(X @ theta) - y) ** 2) / 2)
    assert np.mean((expit(X @ top) - y) ** 2) / 2 > 0.8 * 0.5  # near the most that it can be
    assert np.linalg.norm(slope) < np.linalg.norm(gradient(X, y, top)) / 50
    z = np.linspace(-9, 9, 7)
    assert squared_sigmoid_loss(z, np.ones(7)) == approx((expit(z) - 1) ** 2 / 2)


@claims("The slope of the cost")
def test_the_gradient_is_the_error_times_the_input(scene):
    run, y = run_of(scene), scene.points.labels
    X, theta = design(run, scene.points), np.array([0.5, 0.2, -0.1])
    assert approx_fprime(theta, lambda at: log_loss(y, expit(X @ at))) == approx(gradient(X, y, theta), abs=1e-5)
    assert not gradient(X, expit(X @ theta), theta).any()  # where h = y
    assert run.frames.gradient[1, 0] == approx(gradient(X, y, thetas(run)[0]))


@claims("The recipe from the book")
def test_ascent_is_descent(scene):
    run, m = run_of(scene), len(scene.points)
    descent = run_of(scene, optimizer="gd", alpha=m * scene.settings.alpha)
    assert scene.settings.optimizer == "ascent" and thetas(run) == approx(thetas(descent))
    assert costs(run)[-1] < costs(run)[0]
    assert np.array([mark.at for mark in marks(scene)]) == approx(thetas(run)[[0, -1]][:, [0, 2]], abs=1e-3)
    assert -losses(run.final, scene.points).sum() == approx(-m * costs(run)[-1])


@claims("One step, in numbers")
def test_the_wrong_points_move_theta_most(scene):
    run, points = run_of(scene), scene.points
    step, X = worked_step(scene.experiment, run, scene.view.playhead, 0), design(run, points)
    errors, wrong = points.labels - expit(X.sum(axis=1)), run.start.mistakes(points)
    assert step.after == approx(1 + scene.settings.alpha * errors @ X)
    pulls = np.linalg.norm(errors[:, None] * X, axis=1)
    assert pulls[wrong].min() > 10 * pulls[~wrong].max()
    assert np.sum(np.abs(errors) < 0.01) >= 3
    assert {mark.row for mark in scene.revealed().view.marks} == {*np.flatnonzero(wrong)}
    assert abs(errors[marked(scene, "sure and right: error near 0")]) < 0.01
    yield f"error −{-errors[marked(scene, 'wrong: error −1')]:.2g}"
    yield from (f"weight at {step.before.mean():g}", f"just {len(points)} points", "near 0")
    yield "{} and {}".format(*np.flatnonzero(wrong) + 1)


@claims("500 steps")
def test_the_likelihood_leaps_and_then_creeps(scene):
    run = run_of(scene)
    assert np.array_equal(scene.points.x, draw_points(default_draw("testset")).x) and scene.view.likelihood
    assert costs(run)[0] - costs(run)[5] > 10 * (costs(run)[5] - costs(run)[-1]) > 0
    assert marked(scene, "the first 5 steps") == approx([5, -len(scene.points) * costs(run)[5]], rel=1e-3)
    yield from (f"{run.iterations} steps", f"takes {run.limit}", f"α = {run.options.alpha}", "first 5 steps")


@claims("Is the run finished?")
def test_the_books_run_stops_short(scene):
    run, points = run_of(scene), scene.points
    assert scene.settings == before(scene).settings and same_points(scene, before(scene))
    assert run.status is Status.UNFINISHED and run.shortfall > 0.03
    assert run.optimum.costs[0] == approx(lowest_cost(points))
    for fit, text in ((run.final, "after 500 steps"), (run.optimum.fit, "the optimum")):
        assert z_marked(fit, scene, text) == approx(0, abs=1e-2)
    yield from (f"{run.iterations} steps", f"{(~run.final.mistakes(points)).sum()} of the {len(points)} points")
    yield f"J = {run.optimum.costs[0]:.3f}"
