"""What the lessons say, against what their scenes compute.

Each scene has a check, found by its title. A check asserts the claims and the answer to the prompt, and yields
every phrase that holds a figure, built from computed values. A figure that no phrase covers fails the test.
"""

import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from model.data.samples import default_draw, draw_points, fresh_points
from model.experiment import Experiment
from model.jobs import last
from model.losses import LOG_LOSS, sigmoid, squared_sigmoid_loss
from model.opening import Source, load_points
from model.scenes import storage
from model.settings import Settings
from model.terms import active_terms
from model.theta_parser import typed_start
from model.training import train as training
from model.training.run import Status
from model.validation.curves import degree_curve
from model.validation.fan import fan
from model.validation.folds import cross_validate
from model.validation.sweep import LAMBDAS, sweep
from model.validation.verdict import Verdict
from model.views.confusion import Confusion
from model.views.digits import rounded
from model.views.fit_slice import FitSlice
from model.views.landscape import Slice, anchor_of, bounds_for, cost_along_chord
from model.views.plane import positions
from model.views.worked_step import worked_step
from resources import lessons

DOCUMENTS = {name: storage.load(path) for name, path in lessons().items()}
SCENES = [scene for document in DOCUMENTS.values() for scene in document.scenes]
CHECKS = {}
# Digits that name a class or a variable, or belong to a formula that docs/maths.md states.
NOT_FIGURES = re.compile(r"class [01]|x[12]\^2|1/\(1 \+ exp|log\(1 − h\)|λ/\(2m\)")

train = cache(training.train)


def checks(title):
    return lambda check: CHECKS.setdefault(title, check)


def each_scene(test):
    return pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.title)(test)


def run_of(scene, **changes):
    return train(scene.experiment.with_settings(**changes))


def costs(run):
    return run.frames.cost.mean(axis=1)


def rises(run):
    """The iterations that raised the cost."""
    return np.flatnonzero(np.diff(costs(run)) > 1e-9) + 1


def on_screen(scene):
    run, playhead = run_of(scene), scene.view.playhead
    return (run.final if playhead is None else run.fit_at(playhead)).only(scene.view.classifier)


def after_typing(scene, text):
    return train(typed_start(scene.experiment, text, on_screen(scene))).start


def z_at(fit, *places):
    return fit.scores(np.array(places, dtype=float))[0]


def losses(fit, points):
    return LOG_LOSS.value(fit.scores(points.x)[0], points.labels * 1.0)


def validated(scene, **changes):
    return last(cross_validate(scene.experiment.with_settings(**changes)))


@cache
def map_of(points):
    return last(sweep(Experiment(points, Settings())))


def verdict(scene, **changes):
    return map_of(scene.points).verdict(changes.get("degree", scene.settings.degree), validated(scene, **changes))


def bulge(scene, squared):
    """Of the chord that the Landscape tab draws at first."""
    run, pair = run_of(scene), [1, 2]
    anchor = anchor_of(run, 0)
    bounds = bounds_for(run.frames.theta[:, 0, pair], anchor[pair], wide=True)
    return last(cost_along_chord(Slice(scene.experiment, 0, tuple(anchor), tuple(pair), bounds, squared))).bulge


def way_left(run):
    """For each iteration, the distance to the optimum as a share of the first."""
    distance = np.linalg.norm(run.frames.theta[:, 0] - anchor_of(run, 0), axis=1)
    return distance / distance[0]


def wiggle(scene, **changes):
    """How far a regression curve travels up and down between the outermost points, over the range of y."""
    x, y = positions(scene.points).T
    curve = run_of(scene, **changes).final.scores(np.linspace(x.min(), x.max(), 500)[:, None])[0]
    return np.abs(np.diff(curve)).sum() / np.ptp(y)


def crossings(fit):
    """How often the boundary cuts the rows and columns of a grid over the middle of the plane."""
    side = FitSlice.whole(fit).grid(*[np.linspace(-1.2, 1.2, 100)] * 2)[0] > 0
    return np.diff(side, axis=0).sum() + np.diff(side, axis=1).sum()


def circle(radius):
    angle = np.linspace(0, 2 * np.pi, 12)
    return radius * np.column_stack([np.cos(angle), np.sin(angle)])


def minus(text):
    return text.replace("-", "−")


def test_there_are_eight_lessons_that_open_at_their_first_scene():
    assert [path.name[0] for path in lessons().values()] == list("12345678")
    assert all(3 <= len(document.scenes) <= 5 and document.index == 0 for document in DOCUMENTS.values())


def test_scenes_and_checks_pair_off():
    assert sorted(scene.title for scene in SCENES) == sorted(CHECKS)


@each_scene
def test_a_scene_is_brief_enough_to_project(scene):
    assert 0 < len(scene.title) <= 40
    assert 0 < len(scene.caption) <= 220
    assert 0 < len(scene.prompt) <= 100
    assert scene.view.controls


@each_scene
def test_a_scene_says_what_it_computes(scene):
    words = f"{scene.title} {scene.caption} {scene.prompt}"
    for phrase in CHECKS[scene.title](scene) or ():
        words, found = re.subn(rf"(?<![0-9.−]){re.escape(phrase)}(?!\.?[0-9])", "…", words)
        assert found, f"the scene computes “{phrase}”, but does not say so"
    assert not re.findall("[0-9]+", NOT_FIGURES.sub("", words)), f"unchecked figures in: {words}"


def test_dropping_the_books_file_on_its_scene_gives_the_books_digits(reference):
    scene = DOCUMENTS["The run from the book"].scene
    points = load_points(Source(reference / "data" / "mlia_ch05_testSet.txt")).points
    weights = on_screen(scene.loaded_with(points)).weights[0]
    assert weights == pytest.approx([4.12414349, 0.48007329, -0.6168482], abs=1e-8)


# 1. From a line to a probability


@checks("Weights draw a line")
def _(scene):
    fit = on_screen(scene)
    bias, *slopes = fit.weights[0]
    assert z_at(fit, (0, 3), (3, 0)) == pytest.approx([0, 0])
    assert fit.predict(np.array([[2.0, 2.0], [1.0, 1.0]])).tolist() == [1, 0]
    assert z_at(after_typing(scene, "−4, 1, 1"), (0, 4), (4, 0)) == pytest.approx([0, 0])
    yield minus(f"θ = ({bias:g}, {slopes[0]:g}, {slopes[1]:g})")
    yield from (minus(f"z = {bias:g} + x₁ + x₂"), f"x₁ + x₂ = {-bias:g}", "−4, 1, 1")


@checks("The sigmoid makes it a probability")
def _(scene):
    before, after = (np.abs(fit.scores(scene.points.x)) for fit in (on_screen(scene), run_of(scene).final))
    assert (after > before).mean() > 0.9
    z = z_at(on_screen(scene), (1, 2), (2, 3))
    assert sigmoid(z) == pytest.approx(1 / (1 + np.exp(-z)))
    yield f"z = {z[0]:g} and h = {sigmoid(z)[0]:g}"
    yield f"z = {z[1]:g} gives h = {sigmoid(z)[1]:.2f}"


@checks("A threshold makes it a decision")
def _(scene):
    z, positive = on_screen(scene).scores(scene.points.x)[0], scene.points.labels == 1
    low, usual, here = (Confusion.of(z, positive, at) for at in (0.1, Settings().threshold, scene.settings.threshold))
    assert here.false_positives == 0 < usual.false_positives
    assert low.recall > here.recall
    assert low.precision < here.precision
    yield from (f"usually {Settings().threshold}", f"Demand {scene.settings.threshold}", "down to 0.1")
    yield f"{here.false_negatives} of that class’s {positive.sum()} points"


@checks("The boundary can bend")
def _(scene):
    fit = on_screen(scene)
    assert run_of(scene, degree=1, start="ones").final.score(scene.points) < 0.7 < 0.85 < fit.score(scene.points)
    assert fit.weights[0] == pytest.approx([-1, 0, 0, 1, 0, 1])
    assert z_at(fit, *circle(1)) == pytest.approx(0, abs=1e-9)
    assert z_at(after_typing(scene, "−4 + x1^2 + x2^2"), *circle(2)) == pytest.approx(0, abs=1e-9)
    yield from ("z = −1 + x₁² + x₂²", "radius 1", "−4 + x1^2 + x2^2")


# 2. The cost


@checks("Log loss: what a point pays")
def _(scene):
    fit, points = on_screen(scene), scene.points
    h, paid = sigmoid(fit.scores(points.x)[0]), losses(fit, points)
    assert scene.view.losses
    assert paid == pytest.approx(np.where(points.labels, -np.log(h), -np.log(1 - h)))
    assert paid.mean() == pytest.approx(costs(run_of(scene))[-1])
    assert fit.mistakes(points)[paid.argmax()]
    right, toss, wrong = LOG_LOSS.value(np.array([8.0, 0.0, -1e6]), np.ones(3))
    assert right < 0.001 < 1e5 < wrong
    yield f"costs {toss:.2f}"


@checks("One confident mistake")
def _(scene):
    points, trained = scene.points, run_of(scene).final
    paid, wrong = losses(on_screen(scene), points), on_screen(scene).mistakes(points)
    (stray,) = np.flatnonzero(wrong)
    assert trained.mistakes(points)[stray]
    assert losses(trained, points)[stray] < 0.7 * paid[stray]
    yield from (f"gets {(~wrong).sum()} points right", f"probability of {np.exp(-paid[stray]):.3f}")
    yield from (f"pays {paid[stray]:.1f}", f"together pay {paid[~wrong].sum():.1f}")


@checks("Why not squared error?")
def _(scene):
    assert scene.view.squared
    assert bulge(scene, squared=True) > 0.01
    assert bulge(scene, squared=False) <= 0
    wrong, hopeless = squared_sigmoid_loss(np.array([-8.0, -500.0]), np.ones(2))
    assert hopeless - wrong < 0.001
    yield f"at most {hopeless:g}"


@checks("Log loss is convex")
def _(scene):
    assert bulge(scene, scene.view.squared) <= 0
    for start in ("zeros", "random"):
        assert run_of(scene, start=start).final.weights == pytest.approx(on_screen(scene).weights, rel=1e-4)


# 3. The run from the book


@checks("500 steps of gradient ascent")
def _(scene):
    run, points = run_of(scene), scene.points
    assert np.array_equal(points.x, draw_points(default_draw("testset")).x)
    assert scene.settings.optimizer == "ascent"
    assert (run.start.weights == 1).all()
    assert not rises(run).size
    yield from (f"{run.iterations} steps", f"α = {run.options.alpha}")
    yield f"{(~run.final.mistakes(points)).sum()} of {len(points)} points"


@checks("One step, by hand")
def _(scene):
    run = run_of(scene)
    step = worked_step(scene.experiment, run, scene.view.playhead, 0)
    assert step.after == pytest.approx(step.before + run.options.alpha * (step.y - step.h) @ step.terms)
    assert on_screen(scene).predict(scene.points.x).mean() > 0.9
    assert run.frames.theta[2, 0, 2] < step.after[2]
    yield f"from {costs(run)[0]:.2f} to {costs(run)[1]:.2f}"


@checks("Stopped is not finished")
def _(scene):
    run, longer = run_of(scene), run_of(scene, iterations=5000)
    assert run.status is longer.status is Status.UNFINISHED
    assert run.iterations == run.limit
    assert costs(run)[-1] < costs(run)[-2]
    assert (run.final.predict(scene.points.x) != run.optimum.fit.predict(scene.points.x)).any()
    yield from (f"stops at J = {costs(run)[-1]:.3f}", f"its {run.limit} steps", f"limit to {longer.limit}")
    yield f"has J = {run.optimum.costs[0]:.3f}"


@checks("A long, narrow valley")
def _(scene):
    run, newton = run_of(scene), run_of(scene, optimizer="newton", alpha=None, iterations=None)
    assert costs(run)[0] - costs(run)[5] > 10 * (costs(run)[5] - costs(run)[-1])
    assert newton.status is Status.CONVERGED
    assert newton.iterations < 20
    yield from (f"After {run.iterations}", f"reached {run.final.weights[0, 0]:.1f}", "even 20 steps")
    yield f"is at {run.optimum.fit.weights[0, 0]:.1f}"


# 4. Learning rate and scaling


@checks("Too small: it crawls")
def _(scene):
    run = run_of(scene)
    assert not rises(run).size
    assert way_left(run)[-1] > 0.5
    assert way_left(run_of(scene, alpha=1))[-1] < 0.05
    yield from (f"α = {run.options.alpha:g}", f"{run.iterations} of them", "Set α to 1")


@checks("Well chosen: it converges")
def _(scene):
    run = run_of(scene)
    assert run.status is Status.CONVERGED
    assert (np.diff(np.linalg.norm(np.diff(run.frames.theta[:, 0], axis=0), axis=1)) < 0).all()
    assert rises(run_of(scene, alpha=45)).size > 5
    yield from (f"α = {run.options.alpha:g}", f"same {run.limit} steps", "α = 45")


@checks("Too large: it oscillates")
def _(scene):
    run = run_of(scene)
    assert costs(run)[1] > 2 * costs(run)[0]
    assert rises(run_of(scene, iterations=1000))[-1] > 950
    assert not rises(run_of(scene, alpha=None)).size
    yield f"α = {run.options.alpha:g}"


@checks("In regression it can explode")
def _(scene):
    run = run_of(scene)
    assert run.status is Status.DIVERGED
    assert (np.diff(way_left(run)) > 0).all()
    assert way_left(run_of(scene, alpha=1))[1] < 1e-9 < way_left(run_of(scene, alpha=1.9))[-1] < 0.2
    yield from (f"α = {run.options.alpha:g}", "α = 1.9 and α = 1")


@checks("Scaling allows long steps")
def _(scene):
    raw, scaled = run_of(scene), train(*scene.pinned)
    x1, x2 = np.abs(scene.points.x).mean(axis=0)
    terms = scaled.start.features.design(scene.points.x)[:, 1:]
    assert x2 > 5 * x1
    assert (*terms.mean(axis=0), *terms.std(axis=0)) == pytest.approx((0, 0, 1, 1), abs=1e-9)
    assert costs(scaled)[10] < costs(raw)[-1]
    assert scaled.optimum.costs == pytest.approx(raw.optimum.costs)
    yield from (f"only {raw.options.alpha:.2f}", f"safe α is {scaled.options.alpha:.1f}", "mean 0 and deviation 1")
    yield from ("In 10 steps", f"does in {raw.iterations}")


# 5. Batch, stochastic and Newton


def racers(scene):
    runs = {each.settings.optimizer: train(each) for each in (scene.experiment, *scene.pinned)}
    return runs["gd"], runs["sgd"], runs["newton"]


@checks("One point at a time")
def _(scene):
    run, first = run_of(scene), scene.view.playhead
    steps = [worked_step(scene.experiment, run, iteration, 0) for iteration in range(first, first + 50)]
    errors, moves = zip(*((abs(s.error.item()), np.linalg.norm(s.after - s.before)) for s in steps), strict=True)
    assert np.corrcoef(errors, moves)[0, 1] > 0.8
    assert rises(run).size
    yield f"all {run.rows} points"


@checks("A race, counted in steps")
def _(scene):
    runs = racers(scene)
    batch, stochastic, newton = (np.flatnonzero(costs(run) < run.optimum.costs + 0.01)[0] for run in runs)
    assert all(np.array_equal(run.start.theta, runs[0].start.theta) for run in runs)
    assert newton < 10 < 100 < min(batch, stochastic)
    assert [bool(rises(run).size) for run in runs] == [False, True, False]
    yield from ("within 0.01", "under 10 steps", "more than 100")


@checks("The same race, counted in passes")
def _(scene):
    batch, stochastic, newton = (costs(run)[:: round(1 / run.passes)] for run in racers(scene))
    assert scene.view.by_passes
    assert newton[1] > stochastic[1]
    assert newton[-1] < min(stochastic.min(), batch[len(newton)])
    yield f"{1 / racers(scene)[1].passes:.0f} stochastic ones"
    yield f"J = {stochastic[1]:.2f} and batch descent at {batch[1]:.2f}"


@checks("Mini-batches calm the noise")
def _(scene):
    single, batched = (costs(run)[100:] - run.optimum.costs for run in (run_of(scene), train(*scene.pinned)))
    assert single.mean() > 10 * batched.mean()
    assert run_of(scene, iterations=3000).bounces
    assert not rises(run_of(scene, batch_size=len(scene.points))).size
    yield from (f"batch of {scene.pins[0].batch_size}", f"size to {len(scene.points)}")


# 6. Underfit, just right, overfit

IN_ORDER = [Verdict.UNDERFIT, Verdict.ABOUT_RIGHT, Verdict.OVERFIT]


def degrees_shown(scene):
    assert scene.view.side_by_side
    return [settings.degree for settings in (*scene.pins, scene.settings)]


@checks("Underfitting: too stiff")
def _(scene):
    assert scene.settings.degree == 1
    assert validated(scene).score <= on_screen(scene).score(scene.points) < 0.85
    assert [verdict(scene, degree=degree) for degree in (1, 2, 3)] == [Verdict.UNDERFIT, *IN_ORDER[:2]]


@checks("Overfitting: too eager")
def _(scene):
    fresh = fresh_points(scene.points, 1)

    def disagreement(degree):
        fits = last(fan(scene.experiment.with_settings(degree=degree)))
        return np.std([fit.predict(fresh.x) for fit in fits], axis=0).mean()

    assert verdict(scene) is Verdict.OVERFIT
    assert validated(scene).score < validated(scene, degree=1).score
    assert on_screen(scene).score(fresh) < run_of(scene, degree=1).final.score(fresh)
    assert disagreement(scene.settings.degree) > 1.5 * disagreement(3)
    yield from (f"Degree {scene.settings.degree}", f"{on_screen(scene).score(scene.points):.0%}", "to degree 3")


@checks("Side by side")
def _(scene):
    degrees = degrees_shown(scene)
    assert [verdict(scene, degree=degree) for degree in degrees] == IN_ORDER
    trained = [run_of(scene, degree=degree).frames.score[-1] for degree in degrees]
    assert np.argmax(trained) == np.argmin([validated(scene, degree=degree).score for degree in degrees])
    assert verdict(scene, lam=1) is Verdict.ABOUT_RIGHT
    yield from ("degrees {}, {} and {}".format(*degrees), "λ to 1", f"Can degree {degrees[-1]}")


@checks("The same in regression")
def _(scene):
    degrees, fit = degrees_shown(scene), on_screen(scene)
    assert degrees[:2] == [1, 2]
    assert [verdict(scene, degree=degree) for degree in degrees] == IN_ORDER
    assert fit.score(scene.points) == pytest.approx(1, abs=1e-9)
    assert validated(scene).score < 0
    assert wiggle(scene, degree=6) < wiggle(scene)
    assert verdict(scene, degree=6) is Verdict.OVERFIT
    assert fit.theta.size == len(scene.points)
    yield from (f"Degree {degrees[-1]}", f"{len(scene.points)} houses", "degree to 6")


@checks("Let unseen points choose")
def _(scene):
    curve = last(degree_curve(scene.experiment))
    best = min(curve, key=lambda degree: curve[degree].cost)
    assert (np.diff([score.train_cost for score in curve.values()]) < 1e-9).all()
    assert best == scene.settings.degree
    soaring = [degree for degree in curve if degree > best and curve[degree].cost > 10 * curve[best].cost]
    assert soaring == list(range(soaring[0], max(curve) + 1))
    assert 9 in soaring
    yield from (f"lowest at degree {best}", f"beyond {soaring[0] - 1}", "Go to degree 9")


# 7. Regularisation


@checks("Make large weights pay")
def _(scene):
    run, free, lam = run_of(scene), run_of(scene, lam=0).final, scene.settings.lam
    theta = run.final.theta[0]
    assert run.frames.penalty[-1, 0] == pytest.approx(lam / (2 * run.rows) * np.square(theta[1:]).sum())
    bars, free_bars = (np.abs(rounded(fit, scene.points).fit.theta) for fit in (run.final, free))
    assert 0 < bars.min() < bars.max() < 10 < 1000 < free_bars.max()
    assert crossings(free) > 2 * crossings(run.final)
    yield from (f"λ = {lam:g}", f"all {len(theta)} terms", "larger than 10", "down to 0")


@checks("Too much λ")
def _(scene):
    fit, degree = on_screen(scene), scene.settings.degree
    assert np.abs(fit.theta[0, 1:]).max() < 0.05
    assert np.abs(sigmoid(fit.scores(scene.points.x)) - 0.5).mean() < 0.05
    best = min(LAMBDAS[1:], key=lambda lam: map_of(scene.points).scores[degree, lam].cost)
    assert [verdict(scene, lam=lam) for lam in (scene.settings.lam, best, LAMBDAS[1])] == IN_ORDER
    yield from (f"λ = {scene.settings.lam:g}", "probability of 0.5")


@checks("Or discard features")
def _(scene):
    settings = scene.settings
    assert list(active_terms(scene.points.inputs, settings)) == [(0, 0), (2, 0), (0, 2)]
    z = FitSlice.whole(run_of(scene, terms_off=(*settings.terms_off, (2, 0))).final).grid(*[np.linspace(-2, 2, 9)] * 2)[
        0
    ]
    assert np.ptp(z, axis=1) == pytest.approx(0)  # two level lines
    assert np.diff(z[:, 0] > 0).sum() == 2
    yield f"{on_screen(scene).score(scene.points):.0%} right"


@checks("Separable data has no optimum")
def _(scene):
    run, points = run_of(scene), scene.points
    doubled = replace(run.final, theta=2 * run.final.theta)
    assert run.status is Status.SEPARABLE
    assert run.final.score(points) == doubled.score(points) == 1
    assert losses(doubled, points).mean() < losses(run.final, points).mean()
    assert (np.diff(np.linalg.norm(run.frames.theta[:, 0, 1:], axis=1)) > 0).all()
    assert run_of(scene, lam=1).status is run_of(scene, lam=1e-4, optimizer="newton").status is Status.CONVERGED
    yield from (f"λ = {scene.settings.lam:g}", "λ to 1")


@checks("The normal equation")
def _(scene):
    run, points = run_of(scene), scene.points
    terms, y = run.start.features.design(points.x), points.y
    count = terms.shape[1]
    gram, spared = terms.T @ terms, np.diag([0, *[1] * (count - 1)])
    assert (run.status, run.iterations) == (Status.CONVERGED, 1)
    assert np.linalg.matrix_rank(gram) < count
    assert run.final.theta[0] == pytest.approx(np.linalg.inv(gram + scene.settings.lam * spared) @ terms.T @ y)
    assert run_of(scene, lam=0).final.score(points) == pytest.approx(1, abs=1e-9)
    assert wiggle(scene) < 1.1 < 1.5 < wiggle(scene, lam=0)
    assert verdict(scene) is Verdict.ABOUT_RIGHT
    yield from (f"{count} weights and {len(points)} houses", "down to 0")


# 8. One against the rest


def accuracies(scene):
    fit = run_of(scene).final
    return {scene.points.classes[label]: fit.only(at).score(scene.points) for at, label in enumerate(fit.classes)}


@checks("One class against the rest")
def _(scene):
    assert scene.points.classes[on_screen(scene).classes[1]] == "0"
    assert len(accuracies(scene)) == 3
    assert min(accuracies(scene).values()) > 0.85


@checks("The highest score wins")
def _(scene):
    fit, origin = on_screen(scene), np.zeros((1, 2))
    h = sigmoid(fit.scores(origin))[:, 0]
    assert scene.settings.degree == 1  # so every border is straight
    assert h.max() < 0.5
    assert scene.points.classes[fit.predict(origin)[0]] == "0"
    yield from ("sum to 1", "At (0, 0)", "{:.2f}, {:.2f} and {:.2f}".format(*h))


@checks("The class in the middle")
def _(scene):
    points, right = scene.points, accuracies(scene)
    assert points.classes[on_screen(scene).classes[1]] == "versicolor"
    assert (np.diff([points.x[points.labels == label].mean(axis=0) for label in range(3)], axis=0) > 0).all()
    assert right["versicolor"] < 2 / 3 < right["virginica"] < right["setosa"]
    yield f"only {right['versicolor']:.0%} right"


@checks("Each classifier can bend")
def _(scene):
    points, fit = scene.points, run_of(scene).final
    assert points.classes[on_screen(scene).classes[1]] == "versicolor"
    assert {points.classes[label] for label in points.labels[fit.mistakes(points)]} == {"versicolor", "virginica"}
    yield from (f"degree {scene.settings.degree}", f"gets {accuracies(scene)['versicolor']:.0%} right")
