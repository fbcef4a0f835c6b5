"""Built-in data: seeded generators, and three fixed sets."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.random import Generator

from model.arrays import Floats, Ints
from model.data.points import Draw, Input, Points, Task
from model.settings import check_range
from resources import FOLDER

_Generator = Callable[[Generator, Ints, float], Floats]  # (random, each point's class, noise) → a row for each point
MIN_COUNT = 2
MAX_COUNT = 100_000
MAX_NOISE = 2.0


@dataclass(frozen=True)
class Sample:
    source: _Generator | str  # a generator, or the name of a file in resources/
    classes: tuple[str, ...] = ("0", "1")
    count: int = 120
    noise: float = 0.3
    input_names: tuple[str, ...] = ()
    target_name: str = "y"
    header: bool = False  # the file names its columns, in the line after its comments

    @property
    def task(self) -> Task:
        return "classify" if self.classes else "regress"

    @property
    def generated(self) -> bool:
        return callable(self.source)


def _jitter(random: Generator, x: Floats, y: Floats, noise: float) -> Floats:
    return np.column_stack([x, y]) + random.normal(0, noise, (len(x), 2))


def _polar(random: Generator, radius: Floats | float, angle: Floats, noise: float) -> Floats:
    return _jitter(random, radius * np.cos(angle), radius * np.sin(angle), noise)


def _blobs(classes: int, random: Generator, labels: Ints, noise: float) -> Floats:
    return _polar(random, 1.0, 2 * np.pi * (labels / classes + 0.6), noise)


def _moons(random: Generator, labels: Ints, noise: float) -> Floats:
    angle = random.uniform(0, np.pi, len(labels))
    flip = 1 - 2 * labels
    return _jitter(random, labels * 1.0 + flip * np.cos(angle), labels / 2 + flip * np.sin(angle), noise)


def _circles(random: Generator, labels: Ints, noise: float) -> Floats:
    return _polar(random, 1 - 0.55 * labels, random.uniform(0, 2 * np.pi, len(labels)), noise)


def _xor(random: Generator, labels: Ints, noise: float) -> Floats:
    x, y = random.uniform(0.1, 1, (2, len(labels))) * random.choice([-1, 1], len(labels))
    return _jitter(random, x, y * (1 - 2 * labels), noise)


def _spiral(classes: int, turns: float, random: Generator, labels: Ints, noise: float) -> Floats:
    radius = np.sqrt(random.uniform(0.02, 1, len(labels)))
    return _polar(random, radius, 2 * np.pi * (turns * radius + labels / classes), noise)


def _ring(random: Generator, labels: Ints, noise: float) -> Floats:
    """Accepted parts fill a tilted oval, and rejected ones surround it."""
    share = random.uniform(0, 1, len(labels))
    radius = np.where(labels == 1, 0.72 * np.sqrt(share), 0.72 + 0.3 * share)
    x, y = _polar(random, radius, random.uniform(0, 2 * np.pi, len(labels)), noise).T
    return np.column_stack([x - 0.2 * y + 0.1, y - 0.1 * x + 0.2])


def _hours(random: Generator, labels: Ints, noise: float) -> Floats:
    """Two bells of equal width, for which the true probability of passing is a sigmoid."""
    return np.abs(random.normal(3.5 + 3 * labels, 4 * noise))[:, None]


def _curve(
    low: float,
    high: float,
    f: Callable[[Floats], Floats],
    unit: float,
    random: Generator,
    labels: Ints,
    noise: float,
) -> Floats:
    # One point in each equal strip leaves no chance gap for a polynomial to swing through.
    x = low + (high - low) * (np.arange(len(labels)) + random.uniform(0, 1, len(labels))) / len(labels)
    return np.column_stack([x, f(x) + random.normal(0, unit * noise, len(x))])


SAMPLES: dict[str, Sample] = {
    "testset": Sample("testSet.txt"),
    "blobs": Sample(partial(_blobs, 2), noise=0.7),
    "moons": Sample(_moons, count=200, noise=0.25),
    "circles": Sample(_circles, noise=0.18),
    "xor": Sample(_xor, noise=0.2),
    "spiral": Sample(partial(_spiral, 2, 1.2), count=200, noise=0.08),
    "ring": Sample(_ring, count=118, noise=0.15),
    "blobs3": Sample(partial(_blobs, 3), ("0", "1", "2"), noise=0.55),
    "spiral3": Sample(partial(_spiral, 3, 0.6), ("0", "1", "2"), count=180, noise=0.12),
    "blobs4": Sample(partial(_blobs, 4), ("0", "1", "2", "3"), count=160, noise=0.45),
    "iris": Sample(
        "iris.txt",
        ("setosa", "versicolor", "virginica"),
        input_names=("petal length", "petal width"),
        target_name="species",
    ),
    "hours": Sample(_hours, ("fail", "pass"), count=40, noise=0.4, input_names=("hours of study",), target_name="exam"),
    "cancer": Sample("cancer.txt", ("benign", "malignant"), target_name="diagnosis", header=True),
    "line": Sample(partial(_curve, 0, 10, lambda x: 1 + 0.5 * x, 2), (), count=30),
    "sine": Sample(partial(_curve, 0, 1, lambda x: np.sin(2 * np.pi * x), 1), (), count=30, noise=0.25),
    "houses": Sample(
        partial(_curve, 40, 240, lambda size: 420 - 0.01 * (size - 220) ** 2, 50),
        (),
        count=10,
        input_names=("size",),
        target_name="price",
    ),
}


def default_draw(name: str, seed: int = 0) -> Draw:
    return Draw(name, SAMPLES[name].count, SAMPLES[name].noise, seed)


def draw_points(draw: Draw) -> Points:
    sample = SAMPLES[draw.name]
    names = sample.input_names
    if isinstance(sample.source, str):
        lines = [line for line in (FOLDER / sample.source).read_text("utf-8").splitlines() if not line.startswith("#")]
        names = tuple(lines.pop(0).split("\t")[:-1]) if sample.header else names
        table = np.loadtxt(lines)
    else:
        labels = np.arange(draw.count) % max(len(sample.classes), 1)
        table = sample.source(np.random.default_rng(draw.seed), labels, draw.noise)
        table = np.column_stack([table, labels]) if sample.classes else table
    x = table[:, :-1].copy()
    target = table[:, -1]
    inputs = [Input(name) for name in names] or None
    return Points.create(
        sample.task, x, target, sample.classes, inputs=inputs, target_name=sample.target_name, origin=draw
    )


def redrawn(draw: Draw) -> Points:
    """Draws a sample for a count and a noise that a user typed."""
    check_range("count", draw.count, MIN_COUNT, MAX_COUNT)
    check_range("noise", draw.noise, 0, MAX_NOISE)
    return draw_points(draw)


def generating_draw(points: Points) -> Draw | None:
    """The draw that made these points, if its generator can make more of the same classes."""
    origin = points.origin
    if not isinstance(origin, Draw):
        return None
    sample = SAMPLES[origin.name]
    return origin if sample.generated and len(points.classes) == len(sample.classes) else None


def fresh_points(points: Points, number: int) -> Points | None:
    """The `number`th set of new points from the same source, if there is one."""
    draw = generating_draw(points)
    if draw is None:
        return None
    return draw_points(replace(draw, count=300, seed=draw.seed + (number << 32)))
