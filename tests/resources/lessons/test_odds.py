"""Lesson 10, against statsmodels."""

from dataclasses import replace

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.special import logit

from model.views.vertical import VERTICALS
from tests.resources.lessons.claims import before, claims, fit_of, judged, losses, marked, marks, run_of, same_points


def summary(x, y):
    return sm.Logit(y, sm.add_constant(x)).fit(disp=False)


def summary_of(scene):
    points = scene.points.without(scene.experiment.held_out)
    return summary(points.x, points.labels)


def h_at(scene, hours):
    return summary_of(scene).predict([[1, hours]])[0]


def odds_at(scene, hours):
    return np.exp(logit(h_at(scene, hours)))


def band_top(scene, hours):
    return summary_of(scene).get_prediction([[1, hours]]).conf_int()[0, 1]


def marks_are_on_the_curve(scene):
    stages = [scene.at_step(step) for step in range(len(scene.steps) + 1)]
    spots = [(stage.view.vertical, *mark.at) for stage in stages for mark in stage.view.marks if mark.at]
    heights = [VERTICALS[axis].height(logit(h_at(scene, hours))) for axis, hours, _ in spots]
    return heights == pytest.approx([height for _, _, height in spots], abs=1e-3)


def right_choice(scene):
    (choice,) = (choice for choice in scene.goal.choices if choice.right)
    return choice.text


def weight_interval(scene):
    return summary_of(scene).conf_int()[1]


@claims("From probability to odds")
def test_odds(scene):
    h = h_at(scene, 7)
    assert marks_are_on_the_curve(scene) and marked(scene, "h = 0.8")[0] == 7
    assert judged(scene, guess=h / (1 - h)).met
    for slip, named in (
        (h, "the probability."),
        (1 - h, "probability of failing"),
        (1 / 4, "odds of failing"),
        (8, "But 2"),
    ):
        assert not judged(scene, guess=slip).met and named in judged(scene, guess=slip).reply
    yield f"After 7 hours, the probability of passing is {h:.1f}"
    yield f"{h:.1f} / {1 - h:.1f} = {odds_at(scene, 7):.3g}"
    yield f"h = {h:.1f}"
    yield f"Of 10 such students, {10 * h:.0f} pass and {10 - 10 * h:.0f} fail"
    yield f"{odds_at(scene, 7):.3g} pass for each"
    yield f"h = {h_at(scene, 5):.2g} is odds of {odds_at(scene, 5):.3g}"
    yield from ("the odds are 1", "h / (1 − h)", "near to 1")
    yield from ("Think of 10", f"divide {h:.1f}", f"Of 10 students, {10 * h:.0f} pass. But {10 - 10 * h:.0f} fail")


@claims("The log-odds")
def test_log_odds(scene):
    odds = np.array([odds_at(scene, hours) for hours in range(5, 9)])
    assert same_points(scene, before(scene)) and marks_are_on_the_curve(scene)
    assert odds[1:] / odds[:-1] == pytest.approx(2, abs=1e-3) and right_choice(scene) == "A straight line"
    assert scene.points.labels[[marked(scene, f"infinitely far {way}") for way in ("down", "up")]].tolist() == [0, 1]
    for step, values in enumerate((odds, np.log(odds))):
        labels = scene.at_step(step).view.marks
        assert [mark.at[0] for mark in labels] == [5, 6, 7, 8]
        assert [float(mark.text) for mark in labels] == pytest.approx(values, abs=0.005)
    assert not any("doubling" in choice.reply for choice in scene.goal.choices)  # the step beside them says that
    yield f"log 2 = {np.log(2):.2f}"
    yield f"odds of {odds[0]:.0f}, and h = {h_at(scene, 5):.1f}"
    yield from ("y = 1", "they are 0", "between 0 and 1")
    yield from (f"{value:.2f}" for value in np.log(odds[1:]))
    yield from (f"{value:.0f}" for value in odds)
    yield from ("z = 0", "0")


@claims("The odds ratio")
def test_odds_ratio(scene):
    weight = summary_of(scene).params[1]
    h = {hours: h_at(scene, hours) for hours in (5, 6, 8, 9)}
    assert same_points(scene, before(scene)) and marks_are_on_the_curve(scene) and not scene.view.curve
    assert right_choice(scene) == f"{h[6]:.2f}"
    for hours in h:
        yield (label := f"odds {odds_at(scene, hours):.3g}: h = {h[hours]:.2g}")
        assert marked(scene, label)[0] == hours
    yield f"the power of {weight:.2f}, which is {np.exp(weight):.3g}"
    yield f"After 5 hours, the probability of passing is {h[5]:.1f}. What is it after 6"
    yield f"from 1 to {np.exp(weight):.0f}"
    yield f"{3 * h[6]:.0f} of every 3 students pass, and h rises by {h[6] - h[5]:.2f}"
    yield f"From 8 to 9 hours the odds double too, but h rises by only {h[9] - h[8]:.2f}"
    yield from (f"Odds of {np.exp(weight):.0f} to 1 are {3 * h[6]:.0f} passes in every 3", "(1 + odds)", "above 1")
    yield from (f"{value:.2f}" for value in (h[6], weight, h[5] + weight))
    yield from (f"{h[5]:.1f}", f"{2 * h[5]:.0f}")


@claims("The likelihood")
def test_likelihood(scene):
    best = np.exp(summary_of(scene).llf)
    (wanted,) = scene.goal.conditions
    start = judged(scene, settings=scene.settings)
    assert start.values["likelihood"] == pytest.approx(np.exp(-losses(fit_of(scene), scene.points).sum()))
    assert not start.met and judged(scene, settings=scene.goal.solution.settings).met and wanted.low < best
    (theta,) = scene.settings.typed
    steep = replace(scene.settings, typed=(replace(theta, weights=(-20.0, 5.0)),))
    assert "One very short bar" in judged(scene, settings=steep).reply
    assert marks_are_on_the_curve(scene) and scene.revealed().settings.by_hand  # so that a miss can be tried again
    yield from ("1 − h", f"to {wanted.low}", f"The highest is {best:.3f}")


@claims("From a product to the cost")
def test_log_likelihood(scene):
    theirs = summary_of(scene)
    count = len(scene.points)
    own = np.exp(-losses(fit_of(scene), scene.points))
    cost = run_of(scene).frames.cost[-1, 0]
    assert (own > 0.6).mean() > 0.65 and np.prod(np.tile(own, 100)) == 0 and "many" in right_choice(scene)
    long_bar, loss, climbed, descended = (mark.at for mark in marks(scene))
    assert own[np.abs(scene.points.x[:, 0] - long_bar[0]).argmin()] > 0.85
    assert (loss[1], climbed[1], descended[1]) == pytest.approx((-np.log(own.min()), theirs.llf, cost), rel=1e-3)
    yield f"{np.exp(theirs.llf):.8f}"
    yield f"{own.min():.2f}, has a loss of {-np.log(own.min()):.1f}"
    yield f"ℓ = −{-theirs.llf:.1f}"
    yield f"J = {-theirs.llf:.1f} / {count} = {cost:.2f}"
    yield from (f"{count}", "below 1", "round it to 0", "Multiply 0.9")


@claims("How sure is the weight?")
def test_interval(scene):
    theirs = summary_of(scene)
    low, high = weight_interval(scene)
    hours, height = marked(scene, "the 95% band")
    assert height == pytest.approx(band_top(scene, hours), abs=1e-3)
    assert right_choice(scene) == f"Up to about {(high - low) / 2:.1f}"
    assert marked(scene, "no effect")[0] == 0 < low < marked(scene, "the 95% interval")[0] < high
    assert theirs.pvalues[1] < 1 / 1000
    random = np.random.default_rng(0)
    X = sm.add_constant(scene.points.x)
    samples = (summary(scene.points.x, random.random(len(X)) < theirs.predict()) for _ in range(200))
    bands = np.array([each.get_prediction([[1, hours]]).conf_int()[0] for each in samples])
    assert ((bands[:, 0] < h_at(scene, hours)) & (h_at(scene, hours) < bands[:, 1])).mean() == pytest.approx(
        0.95, abs=0.04
    )
    yield from (f"about {(high - low) / 2 * factor:.1g}" for factor in (0.01, 0.1, 1, 10))
    yield f"between {low:.2f} and {high:.2f}"
    yield from (f"{theirs.params[1]:.2f}", f"{len(X)}", "95%", "fewer than 1 sample in 1000", "0")


@claims("More students")
def test_more_points(scene):
    after = scene.revealed()
    few, many = (np.ptp(weight_interval(each)) for each in (scene, after))
    first = scene.points.without(scene.experiment.held_out)
    assert np.array_equal(first.x, before(scene).points.x) and not after.experiment.held_out.any()
    assert few / many == pytest.approx(2, abs=0.1) and right_choice(scene) == "Half as wide"
    assert all(abs(h_at(scene, hours) - h_at(after, hours)) < 0.02 for hours in range(11))
    for label, stage in (("the edge of the band", scene), ("the edge before", scene), ("the edge now", after)):
        hours, height = marked(scene, label)
        assert height == pytest.approx(band_top(stage, hours), abs=1e-3)
    rings = np.array([mark.at for mark in marks(scene) if not mark.text])
    edges = summary_of(scene).get_prediction(sm.add_constant(rings[::2, 0])).conf_int()
    assert rings[:, 1] == pytest.approx(edges.ravel(), abs=1e-3)
    yield "ran from {:.2f} to {:.2f}".format(*weight_interval(scene))
    yield "runs from {:.2f} to {:.2f}".format(*weight_interval(after))
    for end in weight_interval(after):
        yield (label := f"{end:.2f}")
        assert marked(scene, label)[0] == pytest.approx(end, abs=1e-3)
    times = len(scene.points) // len(first)
    yield from (
        f"With {len(first)} students",
        f"With {len(scene.points)} students",
        f"{few:.1f} wide",
        f"{many:.1f} wide",
    )
    yield from (f"{times} times", f"{times**2} times")
