"""What challenges are built from: drawn points, trial fits and the scene.

A kind first picks its variant, and then draws points until they show that variant clearly. So the right answers are
equally common, however many draws each one needs.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import floor
from typing import Any, TypeVar

import numpy as np
from numpy.random import Generator

from model.arrays import Floats
from model.challenges.goal import Attempt, Goal
from model.challenges.measures import MEASURES, Submission
from model.data.points import Draw, Points
from model.data.samples import draw_points, fresh_points
from model.experiment import Experiment
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.scenes.view import View
from model.settings import Settings, TypedTheta
from model.terms import term_of
from model.views.projection import InputProjection

Kinds = dict[str, tuple[str, Callable[[Generator], list[Scene]]]]  # by key: the title, and the function that draws it
_Item = TypeVar("_Item")


def pick(random: Generator, items: Sequence[_Item]) -> _Item:
    return items[int(random.integers(len(items)))]


def sample(random: Generator, name: str, count: int, noise: float, **settings: Any) -> Experiment:
    """Points of a built-in sample, which can also give fresh ones."""
    return Experiment(draw_points(Draw(name, count, noise, int(random.integers(2**31)))), Settings(**settings))


def clouds(random: Generator, counts: tuple[int, int], gap: float) -> Points:
    """Two round classes with a deviation of 1, whose centres are `gap` apart in any direction."""
    labels = np.repeat([0, 1], counts)
    angle = random.uniform(0, 2 * np.pi)
    centres = np.outer(labels - 0.5, [gap * np.cos(angle), gap * np.sin(angle)])
    return Points.create("classify", random.normal(centres), labels)


def typed(theta: Sequence[float] | Floats) -> tuple[TypedTheta, ...]:
    """The straight model with these weights, θ0 first."""
    inputs = len(theta) - 1
    terms = ((0,) * inputs, *(term_of(index, inputs) for index in range(inputs)))
    return (TypedTheta(terms, tuple(map(float, theta))),)


def untrained(points: Points, theta: Sequence[float] | Floats) -> Experiment:
    return Experiment(points, Settings(scaling="none", start="typed", typed=typed(theta), iterations=0))


class Trial(Submission):
    """An experiment that is trained once, and measured as an attempt would be: `Trial.of(experiment)["fresh"]`."""

    @staticmethod
    def of(experiment: Experiment, **settings: Any) -> "Trial":
        return Trial(Goal(), experiment.with_settings(**settings), Attempt())

    def __getitem__(self, measure: str) -> float:
        return float(MEASURES[measure](self))


def unbroken(passes: Sequence[bool]) -> list[int]:
    """The places that pass, if they lie side by side and touch neither end. Otherwise none."""
    places = [place for place, passed in enumerate(passes) if passed]
    whole = places and len(places) == places[-1] - places[0] + 1
    return places if whole and not (passes[0] or passes[-1]) else []


def round_down(score: float) -> float:
    return floor(100 * score + 1e-9) / 100


def apart(values: Sequence[float], distance: float) -> bool:
    return bool(np.diff(np.sort(values)).min() > distance)


def scene(
    experiment: Experiment,
    goal: Goal,
    caption: str,
    prompt: str,
    answer: str = "",
    then: Step | None = None,
    **view: Any,
) -> Scene:
    """`then` is what Check does to the picture. Unless `view` says more, there is only the canvas."""
    framed = fresh_points(experiment.points, 1) or experiment.points  # so that fresh points are in view too
    plain = View(bounds=InputProjection.whole(experiment.points, None).bounds(framed), beside=None, readouts=())
    steps = (then or Step(),)
    return Scene(
        experiment, view=replace(plain, **view), caption=caption, prompt=prompt, answer=answer, steps=steps, goal=goal
    ).unrevealed()
