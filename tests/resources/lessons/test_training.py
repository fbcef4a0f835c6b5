"""Lessons 4 and 5: the learning rate, scaling, and the optimizers."""

from dataclasses import replace

import numpy as np
from pytest import approx
from scipy.special import expit

from model.training.run import Status
from model.views.landscape import anchor_of
from model.views.worked_step import worked_step
from tests.resources.lessons.claims import (
    before,
    claims,
    costs,
    design,
    gaps,
    gradient,
    marked,
    rises,
    run_of,
    same_points,
    thetas,
    train,
    z_at,
    z_marked,
)  # fmt: skip


def offsets(run):
    return thetas(run) - anchor_of(run, 0)


def way_left(run):
    """For each iteration, the distance to the optimum as a share of the first."""
    distance = np.linalg.norm(offsets(run), axis=1)
    return distance / distance[0]


def steps(run):
    return np.diff(thetas(run), axis=0)


def jitter(run):
    return thetas(run)[-200:].std(axis=0)


def differs_only_in(scene, *names):
    changes = {name: getattr(scene.settings, name) for name in names}
    return same_points(scene, before(scene)) and scene.settings == replace(before(scene).settings, **changes)


def marks_the_end_and_the_bottom(scene):
    run, pair = run_of(scene), list(scene.view.landscape or (1, 2))
    spots = np.array([marked(scene, text) for text in (f"after {run.iterations} steps", "the bottom")])
    return spots == approx(np.array([thetas(run)[-1, pair], anchor_of(run, 0)[pair]]), rel=1e-3)


def marks_the_cost(scene, text, run, at, iteration):
    return marked(scene, text) == approx([at, costs(run)[iteration]], rel=1e-3)


def racers(scene):
    runs = {each.settings.optimizer: train(each) for each in (scene.experiment, *scene.pinned)}
    return runs["gd"], runs["sgd"], runs["newton"]


@claims("A small learning rate")
def test_a_small_rate_crawls(scene):
    run = run_of(scene)
    slope = gradient(design(run, scene.points), scene.points.labels, thetas(run)[0])
    assert steps(run)[0] == approx(-run.options.alpha * slope)
    assert (np.diff(costs(run)) < 0).all() and way_left(run)[-1] > 0.5 and marks_the_end_and_the_bottom(scene)
    assert np.abs(offsets(run)[:, 0]).max() < 0.1  # so that the run keeps to the slice that the map shows
    yield from (f"α = {run.options.alpha:g}", f"{run.iterations} steps")


@claims("A larger learning rate")
def test_a_larger_rate_arrives(scene):
    run = run_of(scene)
    assert differs_only_in(scene, "alpha") and run.status is Status.CONVERGED
    assert (np.diff(way_left(run)) < 0).all() and (np.diff(np.linalg.norm(steps(run), axis=1)) < 0).all()
    assert (offsets(run)[:-1] @ offsets(run)[0] > 0).all()  # it never passes the bottom
    yield from (f"{run.options.alpha / before(scene).settings.alpha:g} times", f"α = {run.options.alpha:g}")


@claims("Larger still")
def test_too_large_a_rate_bounces(scene):
    run = run_of(scene)
    assert differs_only_in(scene, "alpha")
    assert costs(run)[1] > costs(run)[0] and costs(run)[-50:].max() > 2 * costs(run)[0] and rises(run).size > 20
    assert marked(scene, "the first step lands here") == approx(thetas(run)[1, 1:], rel=1e-3)
    assert rises(run_of(scene, iterations=5000))[-1] > 4950
    yield f"α = {run.options.alpha:g}"


@claims("Too large, in regression")
def test_regression_explodes(scene):
    run = run_of(scene)
    assert run.status is Status.DIVERGED and (np.diff(costs(run)) > 0).all()
    assert ((offsets(run)[1:] * offsets(run)[:-1]).sum(axis=1) < 0).all()
    assert not rises(run_of(scene, alpha=0.9 * run.options.alpha)).size
    yield f"α = {run.options.alpha:g}"


@claims("Inputs of different sizes")
def test_unscaled_inputs_make_a_valley(scene):
    run, x2 = run_of(scene), scene.points.x[:, 1].mean()
    assert scene.view.landscape == (0, 2) and not rises(run).size and way_left(run)[-1] > 0.75
    assert costs(run)[0] - costs(run)[10] > 10 * (costs(run)[10] - costs(run)[-1])
    assert marks_the_end_and_the_bottom(scene)
    yield from ("θ₀ multiplies 1", f"about {x2:.0f} on average")
    yield from (f"α is {run.options.alpha:.2f}", f"{run.iterations} steps")


@claims("Scale the inputs")
def test_scaling_allows_long_steps(scene):
    raw, scaled, x = run_of(before(scene)), run_of(scene), scene.points.x
    assert differs_only_in(scene, "scaling", "iterations") and not rises(scaled).size
    assert design(scaled, scene.points)[:, 1:] == approx((x - x.mean(axis=0)) / x.std(axis=0))
    assert costs(scaled)[-1] < costs(raw)[-1] and scaled.optimum.costs == approx(raw.optimum.costs)
    assert marks_the_end_and_the_bottom(scene)
    yield from ("mean 0 and standard deviation 1", f"α is {scaled.options.alpha:.1f}")
    yield from (f"{scaled.iterations} steps", f"{raw.iterations} steps")
    yield f"J = {costs(scaled)[-1]:.2f} against {costs(raw)[-1]:.2f}"


@claims("One point at a time")
def test_each_wrong_point_pulls_the_line_towards_itself(scene):
    run, points = run_of(scene), scene.points
    for iteration in range(1, 5):
        view = scene.at_step(iteration).view
        (row,) = worked_step(scene.experiment, run, iteration, 0).batch
        assert view.playhead == iteration and [mark.row for mark in view.marks] == [row]
        fits = run.fit_at(iteration - 1), run.fit_at(iteration)
        z = [z_at(fit, points.x[[row]])[0] * (2 * points.labels[row] - 1) for fit in fits]
        distances = [each / np.hypot(*fit.weights[0, 1:]) for each, fit in zip(z, fits, strict=True)]
        assert (z[0] < 0 and distances[1] > distances[0] + 0.1) if iteration < 4 else expit(z[0]) > 0.9
    assert scene.view.marks[0].row == scene.at_step(1).view.marks[0].row
    assert run.iterations * run.passes == approx(1) and run.final.score(points) > 0.85 > run.start.score(points)
    yield f"{len(points)} points"


@claims("Many pulls")
def test_stochastic_descent_jitters(scene):
    run = run_of(scene)
    (row,) = worked_step(scene.experiment, run, 1, 0).batch
    slope = gradient(design(run, scene.points)[[row]], scene.points.labels[[row]], thetas(run)[0])
    assert steps(run)[0] == approx(-run.options.alpha * slope)
    assert jitter(run).min() > 0.3
    yield f"{run.iterations} steps"


@claims("A learning rate that decays")
def test_decay_calms_the_jitter(scene):
    run, settings = run_of(scene), scene.settings
    assert differs_only_in(scene, "decay") and jitter(run).max() < jitter(run_of(before(scene))).min() / 5
    assert way_left(run)[-1] < 0.1
    assert scene.formulas == (rf"\alpha_t = \frac{{{settings.alpha:g}}}{{1 + {settings.decay:g}\, t}}",)


@claims("Mini-batches")
def test_batches_calm_the_noise(scene):
    (pin,), size = scene.pins, scene.settings.batch_size
    assert replace(pin, batch_size=size) == scene.settings
    assert gaps(train(*scene.pinned))[100:].mean() > 10 * gaps(run_of(scene))[100:].mean()
    yield from (f"α = {pin.alpha:g}", f"{pin.batch_size} point for each step, or {size}", f"{size} points")
    at = round(marked(scene, "1 point")[0])
    assert marks_the_cost(scene, "1 point", train(*scene.pinned), at, at)
    assert marks_the_cost(scene, "20 points", run_of(scene), at, at)
    yield f"{pin.batch_size} point"


@claims("A race, counted in steps")
def test_newton_needs_the_fewest_steps(scene):
    batch, stochastic, newton = (np.flatnonzero(gaps(run) < 0.01)[0] for run in racers(scene))
    assert newton < 10 and min(batch, stochastic) > 100
    assert marks_the_cost(scene, "Newton’s method is there", racers(scene)[2], np.log10(newton), newton)
    (alpha,) = {run.options.alpha for run in racers(scene)[:2]}
    yield from (f"α = {alpha:g}", "within 0.01", "fewer than 10 steps", "more than 100")


@claims("A race, counted in passes")
def test_stochastic_descent_leads_after_one_pass(scene):
    (batch, stochastic, newton), m = racers(scene), len(scene.points)
    assert scene.view.by_passes and (batch.passes, m * stochastic.passes, newton.passes) == approx((1, 1, 1))
    assert costs(stochastic)[m] < min(costs(batch)[1], costs(newton)[1]) / 2
    assert marks_the_cost(scene, "stochastic, after one pass", stochastic, 1, m)
    yield f"{m} stochastic steps"


@claims("The normal equation")
def test_the_normal_equation_takes_one_step(scene):
    run, points = run_of(scene), scene.points
    assert (scene.settings.optimizer, run.status, run.iterations) == ("normal", Status.CONVERGED, 1)
    assert z_marked(run.final, scene, "one step") == approx(marked(scene, "one step")[1], rel=1e-3)
    assert run.final.weights[0] == approx(np.polyfit(points.x[:, 0], points.y, 1)[::-1])
