"""Level 5: penalties, fewer terms, and choosing a model honestly."""

from dataclasses import replace
from itertools import combinations, product

import numpy as np
from numpy.random import Generator

from gui.practice.building import Kinds, Trial, pick, round_down, sample, scene, unbroken
from gui.practice.fitting import too_flexible, with_fresh_points
from gui.practice.goals import at_least, at_most, choosing, guessing, met, missed, reaches, setting, shuffled
from gui.words.challenges import fill
from gui.words.language import tr
from gui.words.numbers import number, percent, score
from model.challenges.goal import Condition, Goal
from model.data.points import Points
from model.data.samples import fresh_points
from model.experiment import Experiment
from model.jobs import finish
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.settings import Settings
from model.terms import all_terms
from model.validation.folds import Folds
from model.validation.sweep import LAMBDAS

# The limits of a good λ, and a sample's name, count, noise, degree and scaling that often need such a λ. The limits
# share out the slider, so that no place on it wins often.
_VALIDATED = (
    (0.003, 0.1, "ring", 100, 0.07, 6, "none"),
    (1, 3, "circles", 60, 0.25, 5, "standard"),
    (10, 30, "blobs", 40, 1.5, 5, "standard"),
    (100, 300, "blobs", 60, 1.4, 4, "none"),
)


def kinds() -> Kinds:
    return {
        "lambda_effect": (tr("What will this λ do?"), lambda_effect),
        "lasso": (tr("Let L1 drop terms"), lasso),
        "fewest_terms": (tr("Keep 90% with the fewest terms"), fewest_terms),
        "one_look": (tr("Choose λ with one look"), one_look),
    }


def lambda_effect(random: Generator) -> list[Scene]:
    good, _ = too_flexible(random)
    lam = good.settings.lam
    right = pick(random, range(4))
    old, new = ((0.0, lam), (lam, 1000.0), (1000.0, lam), (lam, 0.0))[right]
    choices = (
        (tr("Training falls, fresh rises"), tr("That happens when a larger λ calms a model that overfits.")),
        (tr("Both fall"), tr("That happens when λ grows so large that the model underfits.")),
        (tr("Both rise"), tr("That happens when a smaller λ frees a model that underfits.")),
        (tr("Training rises, fresh falls"), tr("That happens when λ gets so small that the model overfits.")),
    )
    hint = tr("A larger λ pulls the model away from its training points. Is that what this picture needs?")
    before = Trial.of(good, lam=old)
    figures = {name: score(before[name], bool(good.points.classes)) for name in ("training", "fresh")}
    caption = fill(tr("This model has degree {used} and λ = {old}."), used=good.settings.degree, old=number(old))
    prompt = fill(tr("λ becomes {new}. What happens to the training score and the fresh score?"), new=number(new))
    answer = fill(tr("Before, it scored {training} on the training points and {fresh} on fresh ones."), **figures)
    goal = shuffled(random, choosing(choices, right, hint))
    asked = with_fresh_points(before.experiment, goal, caption, prompt, answer)
    return [replace(asked, steps=(replace(asked.steps[0], settings=(("lam", new),)),))]


def lasso(random: Generator) -> list[Scene]:
    count = pick(random, (30, 100, 300))
    lambdas = [float(f"{digit * count / 100:.1g}") for digit in (0.5, 1, 2, 3, 5, 8, 12, 20)]
    while True:
        name = pick(random, ("moons", "circles", "ring"))
        start = sample(random, name, count, 0.12, degree=4, penalty="l1", lam=0.01)
        good = Trial.of(start, lam=pick(random, lambdas))
        most = int(good["terms"])
        goal_score = round_down(good["training"] - 0.01)
        lam = good.experiment.settings.lam
        denser = Trial.of(start, lam=lam / 3)["terms"] > most < Trial.of(start)["terms"]
        if denser and goal_score > 0.8 and Trial.of(start, lam=3 * lam)["training"] < goal_score - 0.01:
            break
    few = at_most("terms", most)
    goal = Goal(
        unlocked=("lam",),
        conditions=(few, reaches("training", goal_score, start.points)),
        replies=(
            met(tr("λ = {lam} leaves {terms} terms, and they get {training} right.")),
            missed(tr("λ = {lam} leaves few enough terms, but only {training} are right. Try a smaller λ."), few),
            missed(tr("λ = {lam} still leaves {terms} terms. A larger λ drops more.")),
        ),
        hint=tr("Raise λ slowly, and stop as soon as few enough terms are left."),
        solution=setting(good.experiment),
    )
    caption = tr("The L1 penalty sets weights to exactly 0, which drops their terms. Each bar is a weight.")
    prompt = tr("Find a λ that leaves at most {most} of the 15 terms, and keeps {goal} of the points right.")
    prompt = fill(prompt, most=most, goal=percent(goal_score))
    answer = tr("L1 chooses terms for you. The usual L2 penalty only shrinks them, and keeps them all.")
    then = Step.of(view={"readouts": ("training",), "mistakes": True})
    return [scene(start, goal, caption, prompt, answer, then, beside="weights", mistakes=False)]


def fewest_terms(random: Generator) -> list[Scene]:
    size = pick(random, (1, 2, 2, 2, 3))
    while True:
        x = random.uniform(-2, 2, (120, 2))
        terms = all_terms(2, Points.create("classify", x, 0).inputs)[1:]
        used = pick(random, [each for each in combinations(terms, size) if max(map(sum, each)) == 2])
        columns = np.column_stack([np.prod(x**term, axis=1) for term in used])
        z = (columns / columns.std(axis=0)) @ random.choice([-1, 1], size) + random.normal(0, 0.1, len(x))
        start = Experiment(Points.create("classify", x, z > np.median(z)), Settings(degree=2, lam=0.01))
        sets = (used, *combinations(terms, size - 1))
        off = {kept: tuple(term for term in terms if term not in kept) for kept in sets}
        needed, *fewer = (Trial.of(start, terms_off=each)["training"] for each in off.values())
        if needed >= 0.93 and max(fewer) < 0.87:
            break
    enough = reaches("training", 0.9, start.points)
    goal = Goal(
        unlocked=("terms",),
        conditions=(enough, at_most("terms", size + 1)),
        replies=(
            met(tr("{training} are right, and no smaller set of terms reaches 90%.")),
            missed(tr("{training} are right, but fewer terms can reach 90% too."), enough),
            missed(tr("Only {training} are right. You have switched off a term that the shape needs.")),
        ),
        hint=tr("A ring needs x₁² and x₂². Four corners need x₁x₂. A U shape needs one square, and the other input."),
        solution=setting(start, terms_off=off[used]),
    )
    caption = tr("Each term lets the boundary bend in another way. A model with fewer terms has less room to overfit.")
    prompt = tr("Look at the shape. Keep only the terms that it needs to get 90% right. Check shows the model.")
    return [scene(start, goal, caption, prompt, then=Step(show=("model",)), readouts=("training",))]


def one_look(random: Generator) -> list[Scene]:
    low, high, name, count, noise, degree, scaling = pick(random, _VALIDATED)
    lambdas = LAMBDAS[1:]
    while True:
        start = sample(random, name, count, noise, degree=degree, scaling=scaling, lam=lambdas[0])
        scores = finish(Folds.of(start).validate(start.settings.model, lambdas[::-1]))[::-1]
        costs = np.array([each.cost for each in scores])
        good = [lambdas[place] for place in unbroken((costs <= costs.min() + 0.03).tolist())]
        best = Trial.of(start, lam=lambdas[costs.argmin()])
        placed = 2 <= len(good) <= 3 and low <= good[0] and good[-1] <= high
        if placed and costs[0] > costs.min() + 0.1 and best["fresh"] > Trial.of(start)["fresh"] + 0.02:
            break
    small = tr("λ = {lam} is left of the lowest cross-validation cost. The training curve always prefers a small λ.")
    goal = Goal(
        unlocked=("lam",),
        conditions=(Condition("lam", good[0] / 1.4, good[-1] * 1.4),),
        replies=(
            met(tr("λ = {lam} is near the lowest cross-validation cost. Your one look gives an honest {fresh}.")),
            missed(small, at_most("lam", good[0])),
            missed(tr("λ = {lam} is right of the lowest cross-validation cost, where both costs rise.")),
        ),
        hint=tr("Cross-validation scores each λ on points that were left out, so it needs no test set."),
        solution=setting(best.experiment),
        once=True,
    )
    caption = tr("Fresh points are your test set, and you may look at them only once. The curves use no test points.")
    then = Step.of(view={"fresh": 1, "readouts": ("unseen",)})
    view = {"large": "fit", "fit_view": "lambda", "beside": "canvas"}
    prompt = tr("Choose λ from the curves. Then Check takes your one look.")
    answer = tr(
        "The cross-validation cost is lowest at λ = {chosen}, which scores {best} on fresh points. Another λ may "
        "score the same or more. But you cannot know that before you look, so only the curves judge your choice."
    )
    answer = fill(answer, chosen=number(best.experiment.settings.lam), best=percent(best["fresh"]))
    return [scene(start, goal, caption, prompt, answer, then, **view), _many_looks(random)]


def _lucky_winner(random: Generator) -> Trial:
    """Draws the best of 12 models on 10 test points, where that choice flatters it."""
    noise = pick(random, (0.4, 0.7, 1.2))
    while True:
        experiment = sample(random, "moons", 40, noise)
        models = product((1, 3, 5), (0.001, 0.03, 1.0, 30.0))
        trials = [Trial.of(experiment, degree=degree, lam=lam) for degree, lam in models]
        others = fresh_points(experiment.points, 2) or experiment.points
        right = np.array([~trial.fit.mistakes(others) for trial in trials])
        for rows in np.arange(100).reshape(10, 10):
            tested = right[:, rows].mean(axis=1)
            winner = trials[tested.argmax()]
            lucky = tested.max() > max(winner["fresh"] + 0.1, float(np.median(tested)))
            if lucky and abs(winner["validated"] - winner["fresh"]) < 0.05:
                return Trial.of(winner.experiment.with_test(others.taking(rows)))


def _many_looks(random: Generator) -> Scene:
    winner = _lucky_winner(random)
    flattered = tr("{guess} trusts the test score. But the best of 12 tries is partly luck, and luck does not repeat.")
    hint = tr("Which of the two scores played no part in choosing the model?")
    goal = guessing(round(100 * winner["fresh"]), 5.5, [], hint)
    goal = replace(goal, unit="%", replies=(missed(flattered, at_least("guess", 100 * winner["unseen"] - 4)),))
    figures = {name: percent(winner[name]) for name in ("unseen", "validated", "fresh")}
    caption = tr(
        "With other data, a classmate tried 12 models on 10 test points, and kept the one that did best. "
        "It scores {unseen} on those test points, and {validated} in cross-validation."
    )
    prompt = tr("About what percentage of 300 fresh points will it get right?")
    answer = tr("The classmate would report {unseen}, but gets {fresh}. A test set that is used for choosing flatters.")
    then = Step.of(view={"fresh": 1, "readouts": ("unseen",)})
    return scene(winner.experiment, goal, fill(caption, **figures), prompt, fill(answer, **figures), then)
