"""Level 4: telling underfitting from overfitting, and mending each."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from gui.practice.building import Kinds, Trial, pick, round_down, sample, scene, unbroken
from gui.practice.goals import at_least, at_most, choosing, met, missed, reaches, setting, shuffled
from gui.words.challenges import fill
from gui.words.language import tr
from gui.words.numbers import number, percent, score
from model.challenges.goal import Attempt, Goal
from model.data.samples import fresh_points
from model.experiment import Experiment
from model.jobs import last
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.scenes.view import Mark
from model.validation.curves import learning_curve
from model.validation.folds import cross_validate
from model.validation.sweep import LAMBDAS

# A sample's name, count and noise, and the degree that suits it.
_CURVED = (("sine", 14, 0.25, 3), ("houses", 12, 0.4, 2), ("circles", 60, 0.18, 2), ("moons", 70, 0.22, 3))
_STRAIGHT = (("line", 14, 0.35, 1), ("blobs", 50, 0.7, 1))
# The limits of a good λ, and a sample's name, noise and scaling that often need such a λ. The limits share out the
# slider, so that no place on it wins often.
_FLEXIBLE = (
    (0.0001, 0.001, "sine", 0.25, "none"),
    (0.001, 0.03, "sine", 0.1, "standard"),
    (0.03, 0.3, "sine", 0.3, "standard"),
    (1, 30, "line", 0.5, "standard"),
)
_COUNTS = (15, 20, 30, 40, 60, 80, 120, 200, 300)
_FRESH = Step.of(view={"fresh": 1, "readouts": ("training", "unseen")})


def kinds() -> Kinds:
    return {
        "name_fit": (tr("Name the picture"), name_fit),
        "mend_degree": (tr("Mend it with the degree"), mend_degree),
        "mend_lambda": (tr("Mend it with λ"), mend_lambda),
        "mend_count": (tr("Mend it with more points"), mend_count),
        "more_data": (tr("Would more data help?"), more_data),
        "spoil": (tr("Make a good model overfit"), spoil),
    }


def with_fresh_points(experiment: Experiment, goal: Goal, caption: str, prompt: str, answer: str = "") -> Scene:
    """A scene in which Check scatters fresh points, and scores the model on them."""
    meaning = tr("The score is the share of points that are right.")
    if not experiment.points.classes:
        meaning = tr(
            "This is regression: the curve predicts a number. Its score is R², where 1 is a perfect fit, "
            "and anything below 0 is worse than guessing the mean."
        )
    return scene(experiment, goal, f"{caption} {meaning}", prompt, answer, _FRESH, readouts=("training",))


def _about_fresh() -> str:
    return tr("Fresh points come from the same source, but the model is not trained on them.")


def name_fit(random: Generator) -> list[Scene]:
    right = pick(random, range(3))
    name, count, noise, degree = pick(random, _CURVED if right == 0 else _CURVED + _STRAIGHT)
    while True:
        good = Trial.of(sample(random, name, count, noise, degree=degree))
        shown = Trial.of(good.experiment, degree=(1, degree, 8 if good.fit.classes else count - 3)[right])
        behind = good["fresh"] - shown["fresh"]
        clear = (good["fresh"] - shown["training"] > 0.08 and behind > 0.08, True, 0.12 < behind < 3)[right]
        if clear and good["fresh"] > 0.78 and abs(good["training"] - good["fresh"]) < 0.06:
            break
    replies = (
        tr("A model that underfits is too stiff even for its training points. This one scores {training} on them."),
        tr("A good model follows the pattern, and does well on fresh points. This one scores {fresh} on them."),
        tr("A model that overfits does far worse on fresh points. This one goes from {training} to {fresh}."),
    )
    choices = list(zip((tr("It underfits"), tr("It is about right"), tr("It overfits")), replies, strict=True))
    goal = choosing(choices, right, tr("Does it miss the pattern, follow the pattern, or chase single points?"))
    answer = fill(
        tr("This model has degree {used}. These points need degree {needed}, which scores {best} on fresh points."),
        used=shown.experiment.settings.degree,
        needed=degree,
        best=score(good["fresh"], bool(good.fit.classes)),
    )
    caption = tr("The model was trained on these points.")
    return [with_fresh_points(shown.experiment, goal, caption, tr("How well does it fit?"), answer)]


def mend_degree(random: Generator) -> list[Scene]:
    name, count, noise, degree = pick(random, _CURVED + _STRAIGHT)
    while True:
        experiment = sample(random, name, count, noise, degree=degree)
        points = experiment.points
        goal_score = round_down(Trial.of(experiment)["fresh"] - 0.02)
        start = Trial.of(experiment, degree=pick(random, (1, 9, 10)))
        lower = (Trial.of(experiment, degree=each)["fresh"] for each in range(1, degree))
        if goal_score > 0.75 and max([start["fresh"], *lower]) < goal_score - 0.03:
            break
    enough = reaches("fresh", goal_score, points)
    stiff = tr("{training} on the training points, and {fresh} on fresh ones. Degree {degree} is too stiff.")
    goal = Goal(
        unlocked=("degree",),
        conditions=(enough, at_most("degree", degree)),
        replies=(
            met(tr("Degree {degree} scores {fresh} on fresh points, and no simpler model gets there.")),
            missed(stiff, at_most("degree", degree)),
            missed(tr("{fresh} on fresh points is enough, but a lower degree gets there too."), enough),
            missed(tr("{training} on the training points, but {fresh} on fresh ones. The extra bends fit only noise.")),
        ),
        hint=tr("Start at degree 1, and stop as soon as the shape follows the pattern."),
        solution=setting(experiment),
    )
    prompt = tr("Find the lowest degree that scores {goal} or more on fresh points.")
    prompt = fill(prompt, goal=score(goal_score, bool(points.classes)))
    return [with_fresh_points(start.experiment, goal, _about_fresh(), prompt)]


def too_flexible(random: Generator) -> tuple[Experiment, float]:
    """Draws a model that needs some λ, and returns it with a good λ and the fresh score to ask for."""
    low, high, name, noise, scaling = pick(random, _FLEXIBLE)
    while True:
        experiment = sample(random, name, 12, noise, degree=10, scaling=scaling)
        fresh = [Trial.of(experiment, lam=lam)["fresh"] for lam in LAMBDAS]
        goal_score = round_down(max(fresh) - 0.015)
        good = [LAMBDAS[place] for place in unbroken([each >= goal_score - 0.005 for each in fresh])]
        placed = len(good) >= 2 and low <= good[0] and good[-1] <= high
        if placed and goal_score > 0.45 and max(fresh[0], fresh[-1]) < goal_score - 0.05:
            return experiment.with_settings(lam=LAMBDAS[int(np.argmax(fresh))]), goal_score


def mend_lambda(random: Generator) -> list[Scene]:
    good, goal_score = too_flexible(random)
    small = tr("{training} on the training points, but {fresh} on fresh ones. λ is still too small.")
    goal = Goal(
        unlocked=("lam",),
        conditions=(reaches("fresh", goal_score, good.points),),
        replies=(
            met(tr("λ = {lam} scores {fresh} on fresh points. The model is calm, and still follows the pattern.")),
            missed(small, at_most("lam", good.settings.lam)),
            missed(tr("{training} on the training points, and {fresh} on fresh ones. λ is too large.")),
        ),
        hint=tr("Raise λ from 0 until the wild bends are gone. Stop before the pattern goes too."),
        solution=setting(good),
    )
    caption = tr("The degree is too high here. The penalty λ keeps the weights small, which calms the model.")
    prompt = tr("Using only λ, score {goal} or more on fresh points.")
    prompt = fill(prompt, goal=score(goal_score, bool(good.points.classes)))
    return [with_fresh_points(good.with_settings(lam=pick(random, (0.0, 0.0, 1000.0))), goal, caption, prompt)]


def mend_count(random: Generator) -> list[Scene]:
    name, noise, degree = pick(random, (("circles", 0.12, 2), ("xor", 0.12, 3), ("moons", 0.3, 7)))
    goal = Goal(unlocked=("count",))
    while True:
        start = sample(random, name, 10, noise, degree=degree, lam=1e-6)
        goal_score = round_down(Trial(goal, start, Attempt(count=500))["fresh"] - 0.03)
        enough = reaches("fresh", goal_score, start.points)
        needed = 0
        for count in reversed(_COUNTS):  # from the top, so that one lucky small draw does not count
            if not enough.holds(Trial(goal, start, Attempt(count=count))["fresh"]):
                break
            needed = count
        if needed >= 20 and Trial.of(start)["fresh"] < goal_score - 0.08:
            break
    unlucky = tr("These {count} points score only {fresh} on fresh ones, which is bad luck. Fewer can do it.")
    wasteful = tr("{count} points score {fresh} on fresh ones, but fewer than half as many are enough.")
    goal = replace(
        goal,
        conditions=(enough, at_most("count", 2 * needed)),
        replies=(
            met(tr("With {count} points, the same model scores {fresh} on fresh ones.")),
            missed(wasteful, enough),
            missed(unlucky, at_least("count", needed)),
            missed(tr("{training} on the training points, but {fresh} on fresh ones. Try more than {count} points.")),
        ),
        hint=tr("Add points until the boundary stops changing its shape from one try to the next."),
        solution=Attempt(count=needed),
    )
    caption = fill(tr("A model of degree {used} can learn a few points by heart."), used=degree)
    prompt = tr("Data costs money. Score {goal} or more on fresh points, with about as few training points as you can.")
    answer = fill(tr("About {needed} points are enough here. The higher the degree, the more it needs."), needed=needed)
    return [with_fresh_points(start, goal, caption, fill(prompt, goal=percent(goal_score)), answer)]


def more_data(random: Generator) -> list[Scene]:
    right = pick(random, range(3))
    degree, noise = ((5, 0.3), (1, 0.25), (4, 0.5))[right]
    while True:
        experiment = sample(random, "moons", 800, noise, degree=degree, lam=0.01, holdout=0.9)
        few, many = (last(cross_validate(experiment.with_settings(holdout=share))) for share in (0.9, 0.0))
        wanted = round_down((few.cost + many.cost) / 2 if right == 0 else 0.6 * few.train_cost)
        gap = few.cost / few.train_cost
        shown = (gap > 2.5 and few.cost > wanted + 0.06, gap < 1.08, gap > 1.5)[right]
        if shown and few.cost < 0.9 and (many.cost < wanted) == (right == 0):
            # The longer curve starts with other points, and must agree with where the short one ends.
            start, *_ = last(learning_curve(experiment.with_settings(holdout=0.0))).values()
            if abs(start.cost - few.cost) < 0.25 * few.cost and start.cost > wanted:
                break
    choices = (
        (
            tr("Yes: the gap between the curves will close"),
            tr("That is so when the gap is wide, and the goal lies inside it, well above the training cost."),
        ),
        (
            tr("No: the curves have already met"),
            tr("That is so when the curves end on each other. Then only a more flexible model can help."),
        ),
        (
            tr("No: the gap is wide, but the goal is below both curves"),
            tr("That is so when the curves end far apart, and the goal is below the training cost, which only rises."),
        ),
    )
    hint = tr("With more points, the two curves move towards each other. Where will they meet?")
    goal = shuffled(random, choosing(choices, right, hint))
    caption = tr(
        "A learning curve shows the cost as points are added. Cross-validation measures it on points that the model "
        "was not trained on."
    )
    prompt = fill(tr("Would ten times as many points bring the cross-validation cost below {goal}?"), goal=wanted)
    answer = tr("The curves ended at {lower} and {before}. With ten times the points, cross-validation gives {after}.")
    answer = fill(answer, lower=number(few.train_cost, 2), before=number(few.cost, 2), after=number(many.cost, 2))
    mark = Mark("fit", at=(62, wanted), text=fill(tr("goal: {goal}"), goal=wanted), offset=(-60, 30))
    view = {"large": "fit", "fit_view": "points", "marks": (mark,)}
    return [scene(experiment, goal, caption, prompt, answer, Step.of({"holdout": 0.0}), **view)]


def spoil(random: Generator) -> list[Scene]:
    name, noise = pick(random, (("moons", 0.15), ("circles", 0.1), ("xor", 0.1)))
    while True:
        before = Trial.of(sample(random, name, 40, noise, degree=6, lam=0.0001))
        points = before.experiment.points
        others = fresh_points(points, 2) or points
        tries = (random.choice(len(others), 5, replace=False) for _ in range(6))
        added = [np.column_stack([others.x[rows], 1 - others.labels[rows]]) for rows in tries]
        attempts = [Attempt(added=tuple(map(tuple, rows.tolist()))) for rows in added]
        trials = [Trial(Goal(unlocked=("points",)), before.experiment, attempt) for attempt in attempts]
        worst = min(trials, key=lambda trial: trial["fresh"] + (trial["training"] < 0.95))
        goal_score = round_down(before["fresh"] - 0.15)
        if before["fresh"] > 0.92 and worst["fresh"] < goal_score - 0.02 and worst["training"] >= 0.95:
            break
    unlearnt = tr("Only {training} on the training points: the model cannot reach yours. Give them more room.")
    harmless = tr("Still {fresh} on fresh points. Points that agree with the pattern do no harm.")
    goal = Goal(
        unlocked=("points",),
        conditions=(at_most("fresh", goal_score + 0.005), reaches("training", 0.95, points), at_most("added", 5)),
        replies=(
            met(tr("{training} on the training points, but {fresh} on fresh ones. The model has learnt your noise.")),
            missed(tr("There is no new point yet. Click in the picture to add one."), at_most("added", 0)),
            missed(tr("You have added {added} points, but only five are allowed."), at_least("added", 6)),
            missed(unlearnt, at_most("training", 0.945)),
            missed(harmless, at_least("fresh", before["fresh"] - 0.03)),
            missed(tr("Down to {fresh} on fresh points. Spread your points out, so that each spoils another area.")),
        ),
        hint=tr("Put each point into a gap among the points of the other class."),
        solution=worst.attempt,
    )
    caption = fill(tr("This flexible model scores {before} on fresh points."), before=percent(before["fresh"]))
    prompt = tr("Add up to five points. Bring the fresh score down to {goal}, but keep 95% on the training points.")
    return [with_fresh_points(before.experiment, goal, caption, fill(prompt, goal=percent(goal_score)))]
