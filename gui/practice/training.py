"""Level 3: gradient descent and its learning rate."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.random import Generator

from gui.practice.building import Kinds, Trial, apart, clouds, pick, round_down, sample, scene, untrained
from gui.practice.cost import change_of_cost
from gui.practice.goals import at_least, at_most, choosing, guessing, met, missed, setting, shuffled
from gui.words.challenges import fill
from gui.words.language import tr
from gui.words.numbers import number
from model.challenges.goal import Goal
from model.data.points import Points
from model.experiment import Experiment
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.settings import Settings

_STEPS = 30
_CURVE: dict[str, Any] = {"large": "cost", "beside": "canvas", "mistakes": False}


def kinds() -> Kinds:
    return {
        "one_step": (tr("Take one step downhill"), one_step),
        "find_alpha": (tr("Arrive in 30 steps"), find_alpha),
        "diagnose": (tr("What went wrong?"), diagnose),
        "ending": (tr("Where will J end?"), ending),
    }


def one_step(random: Generator) -> list[Scene]:
    while True:
        labels = np.arange(40) % 2
        points = Points.create("classify", random.normal(pick(random, (-1.5, 1.5)) * (labels - 0.5))[:, None], labels)
        weight = pick(random, (-3, -2, -1, 1, 2, 3))
        alpha = pick(random, (0.5, 2, 3))
        trial = Trial.of(untrained(points, [0, weight]), optimizer="gd", alpha=float(alpha), iterations=1)
        slope = round(float(trial.run.frames.gradient[1, 0, 1]), 2)
        right = weight - alpha * slope
        slips = [
            (weight + alpha * slope, tr("{guess} is a step uphill. Subtract, so that θ₁ moves against the slope.")),
            (weight - slope, tr("{guess} leaves out α. Multiply the slope by α first.")),
            (-alpha * slope, tr("{guess} is only the change. Add it to the old θ₁.")),
        ]
        if apart([right, *(value for value, _ in slips)], 0.12) and trial.costs[1] < trial.costs[0]:
            break
    goal = guessing(round(right, 3), 0.03, slips, tr("The rule is: new θ₁ = old θ₁ − α × slope."))
    figures = {"weight": number(weight), "slope": number(slope), "rate": number(alpha), "right": number(right)}
    caption = tr("The picture shows J for every θ₀ and θ₁. Now θ₁ is {weight}, and the slope ∂J/∂θ₁ is {slope}.")
    prompt = tr("Gradient descent takes one step with α = {rate}. What is the new θ₁?")
    answer = tr(
        "{weight} − {rate} × ({slope}) = {right}. The step goes against the slope, and J falls. "
        "The star is the lowest J."
    )
    caption, prompt, answer = (fill(text, **figures) for text in (caption, prompt, answer))
    view = {"large": "landscape", "beside": "canvas", "readouts": ("cost",), "mistakes": False}
    return [scene(trial.experiment, goal, caption, prompt, answer, Step(show=("outcome",)), **view)]


def _descent(random: Generator, too_large: bool) -> tuple[Experiment, float]:
    """Draws a descent whose α is plainly wrong, on inputs of any size. Also returns an α that arrives in time."""
    size = pick(random, (1, 5, 25))
    good = float(f"{3 / size**2:.1g}")
    while True:
        points = clouds(random, (30, 30), 2.0)
        theta = Trial.of(Experiment(points)).fit.weights[0]
        # With the best boundary through the origin, θ0 has no way to go, and one α suits all the weights.
        x = size * (points.x + theta[0] * theta[1:] / (theta[1:] @ theta[1:]))
        settings = Settings(optimizer="gd", scaling="none", start="zeros", iterations=_STEPS)
        experiment = Experiment(replace(points, x=x), settings)
        wrong = Trial.of(experiment, alpha=float(f"{(20 if too_large else 0.02) * good:.1g}"))
        plain = wrong["excess"] > 0.1 and (wrong["rises"] > 8) == too_large
        if plain and Trial.of(experiment, alpha=good)["steps"] < 20:
            return wrong.experiment, good


def _mend_alpha(start: Experiment, good: float, caption: str) -> Scene:
    goal = Goal(
        unlocked=("alpha",),
        conditions=(at_most("steps", _STEPS), at_most("automatic", 0)),
        replies=(
            met(tr("With α = {alpha}, J is within 1% of the best from step {steps} on.")),
            missed(tr("An empty field lets the app choose α. Find one yourself."), at_least("automatic", 1)),
            missed(tr("J is {excess} above the best, and still falling. α is too small."), at_most("alpha", good)),
            missed(tr("α = {alpha} is too large. The steps jump over the lowest point, so J does not settle in time.")),
        ),
        hint=tr("Multiply or divide α by about 3 at each try. Large inputs need a small α."),
        solution=setting(start, alpha=good),
    )
    prompt = tr("Find an α that brings J within 1% of the best in 30 steps. Check shows the run.")
    answer = tr("No α suits all data. The good ones lie a little below the α at which J begins to jump.")
    return scene(start, goal, caption, prompt, answer, Step(show=("outcome",)), **_CURVE)


def find_alpha(random: Generator) -> list[Scene]:
    start, good = _descent(random, too_large=pick(random, (False, True)))
    return [_mend_alpha(start, good, tr("The learning rate α sets the size of each step of gradient descent."))]


def _mend_degree(start: Experiment) -> Scene:
    goal_cost = round_down(Trial.of(start, degree=2)["cost"] + 0.03)
    goal = Goal(
        unlocked=("degree",),
        conditions=(at_most("cost", goal_cost), at_most("degree", 2)),
        replies=(
            met(tr("With degree {degree} the boundary can bend, and J falls to {cost}.")),
            missed(tr("J stays at {cost}. No straight line separates these classes."), at_most("degree", 1)),
            missed(tr("Degree {degree} gives a J of {cost}, but a lower degree is enough.")),
        ),
        hint=tr("Look at the shape that the boundary needs. Degree 1 is a straight line."),
        solution=setting(start, degree=2),
    )
    caption = tr("Training did its job, but the model is too simple.")
    prompt = fill(tr("Bring J below {goal}, with the lowest degree that can."), goal=goal_cost)
    return scene(start, goal, caption, prompt, "", Step(show=("outcome",)), **_CURVE)


def diagnose(random: Generator) -> list[Scene]:
    right = pick(random, range(3))
    if right == 2:
        start = sample(random, pick(random, ("circles", "xor")), 100, 0.18, optimizer="gd", iterations=_STEPS)
        mending = _mend_degree(start)
    else:
        start, good = _descent(random, too_large=right == 1)
        mending = _mend_alpha(start, good, tr("Now mend the run that you have just seen."))
    choices = (
        (tr("α is too small"), tr("With too small an α, J falls smoothly, and is still falling at the end.")),
        (tr("α is too large"), tr("With too large an α, J goes up as well as down.")),
        (tr("The model is too simple"), tr("With too simple a model, J soon goes flat at its best, but that is high.")),
        (
            tr("The model overfits"),
            tr("A cost on the training points alone cannot show overfitting."),
        ),
    )
    goal = choosing(choices, right, tr("Look at the end of the curve. Is it falling, jumping or flat?"))
    caption = tr("This is the cost J during a run of gradient descent. The result is poor.")
    prompt = tr("What does the curve say is wrong?")
    then = Step.of(view={"beside": "canvas"}, show=("optimum",))
    return [scene(start, shuffled(random, goal), caption, prompt, then=then, large="cost", mistakes=False), mending]


def ending(random: Generator) -> list[Scene]:
    changes: tuple[tuple[int, str, dict[str, Any]], ...] = (
        (0, tr("We train again with λ = 1. Where will J end?"), {"lam": 1.0}),
        (0, tr("We train again with degree 4. Where will J end?"), {"degree": 4}),
        (1, tr("We train again from another starting θ. Where will J end?"), {"start": "zeros"}),
        (1, tr("We train again with half the α. Where will J end?"), {"alpha": 0.5}),
        (2, tr("We train again with λ = 20. Where will J end?"), {"lam": 20.0}),
        (2, tr("We train again with degree 1. Where will J end?"), {"degree": 1}),
    )
    right, prompt, change = pick(random, changes)
    while True:
        experiment = sample(random, "ring", 80, 0.15, degree=2, lam=5.0)
        before = Trial.of(experiment, optimizer="gd", alpha=1.0, iterations=150)
        after = Trial.of(before.experiment, **change)
        if before["excess"] + after["excess"] < 1e-5 and (right == 1 or apart([before["cost"], after["cost"]], 0.02)):
            break
    choices = (
        (tr("Lower"), tr("The lowest J falls only when the model gets more freedom: more terms, or a smaller λ.")),
        (tr("At the same value"), tr("J has one lowest point. α and the start change the way there, and not the end.")),
        (tr("Higher"), tr("The lowest J rises only when the model loses freedom: fewer terms, or a larger λ.")),
    )
    goal = choosing(choices, right, tr("Does the change alter J itself, or only the way down it?"))
    caption = tr("This run has degree 2 and the penalty λ = 5. It has enough steps to arrive, and so will the next.")
    answer = change_of_cost(before, after)
    then = Step.of(change, pins=(before.experiment.settings,))
    return [scene(before.experiment, goal, caption, prompt, answer, then, large="cost")]
