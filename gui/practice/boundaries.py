"""Level 1: how θ makes a score, a probability and a boundary."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from gui.practice.building import Kinds, Trial, apart, clouds, pick, round_down, scene, typed, untrained
from gui.practice.goals import at_least, at_most, choosing, guessing, met, missed, near, reaches, setting, shuffled
from gui.words.challenges import fill
from gui.words.equation import weight_name
from gui.words.language import tr
from gui.words.numbers import number, percent
from model.arrays import Floats
from model.challenges.goal import Attempt, Goal
from model.data.points import Points
from model.experiment import Experiment
from model.losses import logit, sigmoid
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.views.by_hand import poor_start


def kinds() -> Kinds:
    return {
        "separate": (tr("Separate the classes"), separate),
        "score": (tr("Work out the score z"), work_out_score),
        "change_theta": (tr("What does this change of θ do?"), change_theta),
        "match_line": (tr("Make θ give this line"), match_line),
        "place_point": (tr("Find a spot with this h"), place_point),
    }


def by_hand(points: Points) -> Experiment:
    """Gives the points a poor line for the student to move."""
    theta = poor_start(Experiment(points)).weights[0]
    return untrained(points, theta).with_settings(by_hand=True, iterations=None)


def _weights(random: Generator, sizes: tuple[float, ...]) -> Floats:
    return np.asarray(random.choice(sizes, 3) * random.choice([-1, 1], 3), float)


def _square(random: Generator, theta: Floats) -> Points:
    """Points all over a square, each of the class that θ gives it."""
    x = random.uniform(-4, 4, (120, 2))
    z = theta[0] + x @ theta[1:]
    clear = np.abs(z) > 0.15 * np.hypot(*theta[1:])
    return Points.create("classify", x[clear], z[clear] > 0)


def _sum(theta: Floats, names: tuple[str, ...] = ("x₁", "x₂")) -> str:
    """Such as "1 − 2·x₁ + 3·x₂", kept on one line."""
    terms = (f"{'−' if w < 0 else '+'} {number(abs(w))}·{x}" for w, x in zip(theta[1:], names, strict=True))
    return " ".join([number(theta[0]), *terms]).replace(" ", "\N{NO-BREAK SPACE}")


def separate(random: Generator) -> list[Scene]:
    while True:
        points = clouds(random, (25, 25), 4.0)
        best = Trial.of(Experiment(points), lam=0.1, scaling="none")
        start = by_hand(points).with_settings(lam=0.1)
        goal_score = round_down(best["training"] - 0.02)
        if goal_score >= 0.92 and Trial.of(start)["training"] < 0.8:
            break
    swapped = tr("Only {training} are right: most points are on the other class’s side. Turn the line half way round.")
    goal = Goal(
        unlocked=("line",),
        conditions=(reaches("training", goal_score, points),),
        replies=(
            met(tr("{training} of the points are on their own side of your line.")),
            missed(swapped, at_most("training", 0.35)),
            missed(tr("{training} are right. Turn the line to run between the groups."), at_least("turn", 25)),
            missed(tr("{training} are right. The direction is close: now move the line into the gap.")),
        ),
        hint=tr("Drag the line to move it, and drag a handle on it to turn it."),
        solution=setting(start, typed=typed(best.fit.weights[0])),
    )
    caption = tr("The line is the boundary. The model says class 1 on one side of it, and class 0 on the other.")
    prompt = fill(tr("Drag the line until at least {goal} of the points are right."), goal=percent(goal_score))
    return [scene(start, goal, caption, prompt, readouts=("training",), hidden=("optimum",))]


def work_out_score(random: Generator) -> list[Scene]:
    while True:
        theta = _weights(random, (1, 2, 3))
        case = _weights(random, (1, 2, 3))[1:]
        z = theta[0] + theta[1:] @ case
        slips = [
            (z - theta[0], tr("{guess} leaves out θ₀, the number that stands alone. It is always added.")),
            (theta[0] + theta[1:] @ case[::-1], tr("{guess} comes from swapping x₁ and x₂.")),
            (float(sigmoid(z)), tr("{guess} is about the probability h. The score z comes before the sigmoid.")),
        ]
        if 0 < abs(z) <= 6 and apart([z, *(value for value, _ in slips)], 0.2):
            break
    goal = guessing(z, 0.05, slips, tr("Put the two numbers in place of x₁ and x₂. Minus times minus is plus."))
    caption = fill(tr("The model gives each spot a score: z = {sum}."), sum=_sum(theta))
    prompt = fill(tr("The ◇ is at x₁ = {x1} and x₂ = {x2}. What is its z?"), x1=number(case[0]), x2=number(case[1]))
    answer = fill(
        tr("z = {sum} = {z}. The model says class 1 where z is above 0, so the ◇ is given class {label}."),
        sum=_sum(theta, tuple(f"({number(x)})" for x in case)),
        z=number(z),
        label=int(z > 0),
    )
    experiment = untrained(_square(random, theta), theta)
    view = {"case": tuple(case.tolist()), "hidden": ("optimum",)}
    return [scene(experiment, goal, caption, prompt, answer, Step(show=("model",)), **view)]


def change_theta(random: Generator) -> list[Scene]:
    theta = _weights(random, (1, 1.5))
    axis = pick(random, (1, 2))
    changes = (
        (tr("All three weights are multiplied by 4. What happens to the boundary?"), 4 * theta),
        (tr("All three weights change their sign. What happens to the boundary?"), -theta),
        (tr("Only θ₀ changes its sign. What happens to the boundary?"), theta * [-1, 1, 1]),
        (
            fill(tr("Only {weight} is multiplied by 3. What happens to the boundary?"), weight=weight_name(axis)),
            np.where(np.arange(3) == axis, 3 * theta, theta),
        ),
    )
    choices = (
        (
            tr("It stays, and the model gets surer"),
            tr("That happens when all the weights grow by one factor: z grows, but is still 0 in the same places."),
        ),
        (
            tr("It stays, and the classes swap sides"),
            tr("That happens when all the weights change sign: z changes sign, but is still 0 in the same places."),
        ),
        (tr("It moves, without turning"), tr("That happens when only θ₀ changes: z changes equally everywhere.")),
        (tr("It turns"), tr("That happens only when the ratio of θ₁ to θ₂ changes.")),
    )
    right = pick(random, range(4))
    prompt, changed = changes[right]
    goal = choosing(choices, right, tr("Take a spot where z is 0. Is z still 0 there after the change?"))
    caption = fill(tr("z = θ₀ + θ₁·x₁ + θ₂·x₂ = {sum}. The boundary is where z is 0."), sum=_sum(theta))
    answer = fill(tr("Now z = {sum}."), sum=_sum(changed))
    if right >= 2:
        answer += " " + tr("The dashed line is the old boundary.")
    then = Step.of({"typed": typed(changed)}, {"mistakes": False})
    experiment = untrained(_square(random, theta), theta)
    goal = replace(shuffled(random, goal), target=typed(theta))
    return [scene(experiment, goal, caption, prompt, answer, then, hidden=("optimum",))]


def match_line(random: Generator) -> list[Scene]:
    height, slope, side = _weights(random, (1, 2)) * [1, pick(random, (0.5, 1)), 1]
    theta = np.sign(side) * np.array([-height, -slope, 1])
    start = untrained(_square(random, theta), [0, -np.sign(theta[1]), 0]).with_settings(by_hand=True)
    swapped = tr("The classes are on the wrong sides of your line. Change the sign of all three weights.")
    goal = Goal(
        unlocked=("theta",),
        conditions=(at_least("agreement", 0.98), at_most("turn", 5)),
        replies=(
            met(tr("Your boundary follows the dashed line.")),
            missed(
                tr("With θ₁ and θ₂ both 0, z is the same everywhere, so there is no line."), at_most("steepness", 0)
            ),
            missed(swapped, at_least("turn", 160)),
            missed(tr("Your line has the right direction, but lies to one side. θ₀ moves it."), at_most("turn", 5)),
            missed(tr("Your line points another way. The ratio of θ₁ to θ₂ turns it."), at_least("turn", 5)),
        ),
        hint=tr("Bring everything in the line’s equation to one side, so that it reads θ₀ + θ₁·x₁ + θ₂·x₂ = 0."),
        solution=setting(start, typed=typed(theta)),
        target=typed(theta),
    )
    caption = fill(
        tr("The boundary is where θ₀ + θ₁·x₁ + θ₂·x₂ = 0. The dashed line is x₂ = {sum}."),
        sum=_sum(np.array([height, slope]), ("x₁",)),
    )
    prompt = tr("Set θ so that the boundary lies on the dashed line, with each class on its own side.")
    answer = fill(tr("One answer is z = {sum}. Any positive multiple of it gives the same line."), sum=_sum(theta))
    return [scene(start, goal, caption, prompt, answer, mistakes=False, hidden=("optimum",))]


def place_point(random: Generator) -> list[Scene]:
    theta = _weights(random, (0.5, 1)) * [0.5, 1, 1]
    h = pick(random, (0.1, 0.2, 0.3, 0.7, 0.8, 0.9))
    spot = (logit(h) - theta[0]) * theta[1:] / (theta[1:] @ theta[1:])
    figures = {"h": h, "z": number(logit(h), 2)}
    short_of = at_most if h > 0.5 else at_least
    goal = Goal(
        unlocked=("case",),
        conditions=(near("prediction", h, 0.065),),
        replies=(
            met(tr("At your spot, h is {prediction}.")),
            missed(
                tr("h is {prediction} there. The spot must be on the other side of the boundary."),
                short_of("prediction", 0.5),
            ),
            missed(
                tr("h is {prediction} there. The spot must be further from the boundary."), short_of("prediction", h)
            ),
            missed(tr("h is {prediction} there. The spot must be nearer to the boundary."), at_least("prediction", 0)),
        ),
        hint=fill(tr("h is {h} where z is about {z}. Pick an x₂, and find the x₁ that gives this z."), **figures),
        solution=Attempt(case=tuple(spot.tolist())),
        once=True,
    )
    caption = fill(tr("The score is z = {sum}. The probability of class 1 is h = σ(z)."), sum=_sum(theta))
    prompt = fill(tr("Click a spot where h is about {h}. You have one try."), h=h)
    answer = fill(tr("h is {h} wherever z is {z}. Those spots lie on a line that runs beside the boundary."), **figures)
    experiment = untrained(_square(random, theta), theta)
    view = {"contours": True, "grid": True, "hidden": ("optimum",)}
    return [scene(experiment, goal, caption, prompt, answer, Step(show=("model",)), **view)]
