"""Level 2: what a point adds to J, and what makes J rise or fall."""

from dataclasses import replace
from math import ceil, log, log10

import numpy as np
from numpy.random import Generator

from gui.practice.boundaries import by_hand
from gui.practice.building import Kinds, Trial, clouds, pick, sample, scene, typed, untrained
from gui.practice.goals import at_least, at_most, choosing, guessing, met, missed, setting
from gui.words.challenges import fill
from gui.words.language import tr
from gui.words.numbers import number
from model.challenges.goal import Attempt, Goal
from model.experiment import Experiment
from model.losses import sigmoid
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.scenes.view import Mark
from model.views.by_hand import point_losses
from model.views.projection import InputProjection


def kinds() -> Kinds:
    return {
        "costliest": (tr("Which point costs most, or least?"), costliest),
        "loss": (tr("Work out one point’s loss"), work_out_loss),
        "cost_change": (tr("Does J rise or fall?"), cost_change),
        "best_line": (tr("Find the best line"), best_line),
        "double_cost": (tr("Double J with one point"), double_cost),
    }


def costliest(random: Generator) -> list[Scene]:
    while True:
        experiment = Experiment(clouds(random, (20, 20), 2.0))
        points = experiment.points
        losses = point_losses(Trial.of(experiment, lam=0.001).fit, points)
        rows = [int(row) for row in (losses.argmax(), losses.argmin(), np.abs(losses - 0.85).argmin())]
        spread = min(np.hypot(*(points.x[row] - points.x[rows[at - 1]])) for at, row in enumerate(rows))
        if losses[rows[0]] > 2 and 0.72 < losses[rows[2]] < 1 and spread > 1.5:
            break
    replies = (
        tr("{name} has a loss of {loss}. It is far on the wrong side: the model is sure, and wrong."),
        tr("{name} has a loss of {loss}. It is far on its own side: the model is sure, and right."),
        tr("{name} has a loss of {loss}. It is only just on the wrong side: the model is wrong, but not sure."),
    )
    names = random.permutation(list("PQR")).tolist()
    figures = [number(losses[row], 2) for row in rows]
    choices = sorted(
        (fill(tr("Point {name}"), name=name), fill(reply, name=name, loss=loss))
        for name, reply, loss in zip(names, replies, figures, strict=True)
    )
    right = pick(random, (0, 1))
    hint = tr("Is the point on its own side? And how far is it from the line?")
    goal = choosing(choices, "PQR".index(names[right]), hint)
    marks = tuple(Mark(row=row, text=name) for row, name in zip(rows, names, strict=True))
    told = tuple(replace(mark, text=f"{mark.text}: {loss}") for mark, loss in zip(marks, figures, strict=True))
    caption = tr("Each point has a loss, and the cost J is the mean of all the losses.")
    prompt = (tr("Which marked point has the largest loss?"), tr("Which marked point has the smallest loss?"))
    then = Step.of(view={"marks": told, "mistakes": True})
    return [scene(experiment, goal, caption, prompt[right], then=then, marks=marks, mistakes=False)]


def work_out_loss(random: Generator) -> list[Scene]:
    wanted = random.uniform(0.05, 0.4)  # the probability of the point's own class
    while True:
        experiment = sample(random, "hours", 30, 0.5)
        points = experiment.points
        fit = Trial.of(experiment).fit
        row = int(np.abs(point_losses(fit, points) + log(wanted)).argmin())
        h = round(float(sigmoid(fit.scores(points.x))[0, row]), 2)
        y = int(points.labels[row])
        own = h if y else 1 - h
        if not 0.04 < own < 0.42:
            continue
        slips = [
            (
                -log(1 - own),
                tr("{guess} is the loss for the other class. Look at y again."),
            ),
            (1 - own, tr("{guess} is about the distance from h to y. The loss is a logarithm, and can pass 1.")),
            (-log10(own), tr("{guess} comes from the log key, which has the base 10. Use the ln key.")),
            (log(own), tr("{guess} has the wrong sign. A loss is never below 0.")),
        ]
        if all(abs(value + log(own)) > 0.12 for value, _ in slips):
            break
    hint = tr("If y is 1, only −ln h is left. If y is 0, only −ln(1 − h) is left. A calculator helps.")
    goal = guessing(round(-log(own), 2), 0.06, slips, hint)
    outcome = (tr("The marked student failed, so y = 0."), tr("The marked student passed, so y = 1."))[y]
    caption = outcome + " " + fill(tr("The model gave this student a probability of h = {h} to pass."), h=h)
    answer = fill(
        tr("The model gave {own} to what really happened, and −ln {own} = {loss}. The chart writes log for ln."),
        own=number(own),
        loss=f"{-log(own):.2f}",
    )
    prompt = tr("The loss is −y·ln h − (1 − y)·ln(1 − h). What is this student’s loss, to two decimals?")
    then = Step.of(view={"beside": "sigmoid", "marks": (Mark(row=row, text=f"{-log(own):.2f}"),)})
    view = {"marks": (Mark(row=row, text=f"h = {h}"),), "losses": True, "loss_by_h": True, "mistakes": False}
    return [scene(experiment, goal, caption, prompt, answer, then, **view)]


def change_of_cost(before: Trial, after: Trial) -> str:
    return fill(tr("J was {old}, and now it is {new}."), old=number(before["cost"]), new=number(after["cost"]))


def cost_change(random: Generator) -> list[Scene]:
    right = pick(random, range(3))
    while True:
        points = clouds(random, (20, 20), (2.0, 5.0, 2.5)[right])
        theta = Trial.of(Experiment(points), lam=3.0).fit.weights[0]
        before = Trial.of(untrained(points, theta))
        change = {"threshold": 0.8} if right == 2 else {"typed": typed(5 * theta)}
        after = Trial.of(before.experiment, **change)
        ratio = after["cost"] / before["cost"]
        if (ratio > 1.5, ratio < 0.5 and before["training"] == 1, after["training"] != before["training"])[right]:
            break
    choices = (
        (tr("J rises"), tr("J rises when the model gets surer of its mistakes, since a sure mistake costs a lot.")),
        (tr("J falls"), tr("J falls when the model gets surer and makes no mistakes: then every loss shrinks.")),
        (tr("J stays the same"), tr("J stays the same when no point’s h changes. It does not count mistakes.")),
    )
    goal = choosing(choices, right, tr("Does any point’s h change? If so, think of the points with rings."))
    caption = tr("J depends on the probability h that each point is given. A ring marks a mistake.")
    prompt = tr("All the weights are multiplied by 5, so the boundary stays. What happens to J?")
    if right == 2:
        prompt = tr("The threshold goes from 0.5 to 0.8, so the boundary moves. What happens to J?")
    answer = change_of_cost(before, after)
    view = {"readouts": ("cost", "training"), "hidden": ("optimum",)}
    return [scene(before.experiment, goal, caption, prompt, answer, Step.of(change), **view)]


def best_line(random: Generator) -> list[Scene]:
    while True:
        points = clouds(random, (25, 25), random.uniform(1.5, 3))
        start = by_hand(points)
        best = Trial.of(Experiment(points))
        if 0.25 < best["cost"] < 0.55 and Trial.of(start)["excess"] > 0.3:
            break
    goal = Goal(
        unlocked=("line",),
        conditions=(at_most("excess", 0.05),),
        replies=(
            met(tr("Your J is {cost}, and the best possible is {best_cost}.")),
            missed(tr("J is {excess} above the best. Turn the line to run between the groups."), at_least("turn", 15)),
            missed(tr("J is {excess} above the best. The model is too sure: soften it."), at_least("steepness", 1.4)),
            missed(tr("J is {excess} above the best. The model is too unsure: sharpen it."), at_most("steepness", 0.7)),
            missed(tr("J is {excess} above the best. The direction is close: now follow the small arrows.")),
        ),
        hint=tr("Turn and move the line first. Then drag the handle beside it, which sets the sharpness."),
        solution=setting(start, typed=typed(best.fit.weights[0])),
    )
    caption = tr("Training looks for the line with the lowest cost J. Here you do that by hand.")
    prompt = tr("Drag the line and its handles until J is within 5% of the best possible.")
    answer = tr("The lowest J needs the right place, the right direction, and the right sharpness.")
    return [scene(start, goal, caption, prompt, answer, readouts=("cost", "best"))]


def double_cost(random: Generator) -> list[Scene]:
    while True:
        before = Trial.of(Experiment(clouds(random, (15, 15), 3.5)), lam=0.1)
        points = before.experiment.points
        if not 0.08 < before["cost"] < 0.2:
            continue
        goal_cost = ceil(2000 * before["cost"]) / 1000
        left, right, bottom, top = InputProjection.whole(points, None).bounds()
        corners = np.array([(x, y) for x in (left + 0.2, right - 0.2) for y in (bottom + 0.2, top - 0.2)])
        z = before.fit.scores(corners)[0]
        spot = corners[np.abs(z).argmax()]
        label = int(z[np.abs(z).argmax()] < 0)
        if 1.15 < Trial.of(before.experiment.with_points(points.added(spot, label)))["cost"] / goal_cost < 1.5:
            break
    harmless = tr("J is {cost}, much as before. A point on its own side costs almost nothing.")
    goal = Goal(
        unlocked=("points",),
        conditions=(at_least("cost", goal_cost), at_most("added", 1)),
        replies=(
            met(tr("Your one point has raised J to {cost}.")),
            missed(tr("There is no new point yet. Click in the picture to add one."), at_most("added", 0)),
            missed(tr("You have added {added} points, but only one is allowed."), at_least("added", 2)),
            missed(harmless, at_most("cost", 1.1 * before["cost"])),
            missed(tr("J has risen to {cost}, but not enough. Put the point deeper into the other class’s side.")),
        ),
        hint=tr("A point costs most where the model is surest of the other class."),
        solution=Attempt(added=((*spot.tolist(), label),)),
    )
    caption = tr("The model is trained again whenever you add a point. Before that, J is {before}.")
    caption = fill(caption, before=number(before["cost"], 3))
    prompt = fill(tr("Add one point that raises J to {goal} or more."), goal=goal_cost)
    answer = tr("A loss has no upper limit, so one wrong label can pull the whole model.")
    then = Step.of(view={"readouts": ("training", "cost")})
    return [scene(before.experiment, goal, caption, prompt, answer, then, readouts=("training",))]
