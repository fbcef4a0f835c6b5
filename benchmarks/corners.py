"""The slow corners: settings drawn at random from all that a class might choose.

python -m benchmarks.corners [WORK …] [--seed N] [--draws N] times the model alone, in CPU time.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import takewhile
from pathlib import Path
from statistics import median
from time import perf_counter, process_time
from typing import NamedTuple

import numpy as np
import scipy.linalg  # noqa: F401  (a worker imports it once, so no case should pay for it)

from benchmarks.rows import Result, Rows
from model.data.points import MAX_CLASSES, Points
from model.data.samples import SAMPLES, default_draw, draw_points
from model.experiment import Experiment
from model.jobs import Job
from model.opening import Source, load_points
from model.optimizers import OPTIMIZERS
from model.problem import Problem
from model.scenes.scene import Scene
from model.settings import Settings
from model.terms import highest_degree
from model.training.pieces import train_in_pieces
from model.validation.fan import fan
from model.validation.folds import cross_validate
from model.validation.sweep import sweep, what_is_swept

SIZES = {300: 10, 2000: 301}  # the most points of each group of draws, and the fewest
CAP = 5.0  # seconds, after which a case is dropped and counts as over


def verdict(experiment: Experiment) -> Job[object]:
    """The model's own score, and the map until it has sent enough to judge by."""
    yield from cross_validate(experiment.with_default_training())
    yield from takewhile(lambda result: not (result and result.can_judge), sweep(what_is_swept(experiment)))


JOBS: dict[str, Callable[[Experiment], Job[object]]] = {
    "edit": train_in_pieces,
    "verdict": verdict,
    "map": lambda experiment: sweep(what_is_swept(experiment)),
    "fan": lambda experiment: fan(experiment.with_default_training()),
}


class Case(NamedTuple):
    name: str
    experiment: Experiment

    def __str__(self) -> str:
        points, settings = self.experiment.points, self.experiment.settings
        classes = f"{len(points.present)} classes" if points.classes else "regression"
        return (
            f"{self.name} {len(points)}×{len(points.inputs)}, {classes}, degree {settings.degree}, "
            f"λ {settings.lam:.2g}, {settings.penalty}, scaling {settings.scaling}, {settings.optimizer}"
        )


@cache
def fixed_sets() -> dict[str, Points]:
    """The samples that are files, and each table of the reference."""
    sets = {name: draw_points(default_draw(name)) for name, sample in SAMPLES.items() if not sample.generated}
    if reference := os.environ.get("LOGIT_LAB_REFERENCE"):
        for path in sorted(path for folder in ("data", "courses") for path in Path(reference, folder).iterdir()):
            with suppress(Problem):
                if path.suffix != ".json" and isinstance(points := load_points(Source(path)).points, Points):
                    sets[path.name] = points
    return sets


def _generated(name: str, count: int, random: np.random.Generator) -> Points:
    if name in SAMPLES:
        draw = default_draw(name, int(random.integers(2**31)))
        return draw_points(replace(draw, count=count, noise=draw.noise * random.uniform(0.5, 1.5)))
    classes = int(random.integers(2, min(MAX_CLASSES, count // 5) + 1))  # as if sprayed by hand
    labels = np.arange(count) % classes
    xy = random.uniform(-3, 3, (classes, 2))[labels] + random.normal(0, random.uniform(0.3, 1), (count, 2))
    return Points.create("classify", xy, labels, [str(label) for label in range(classes)])


def cases(seed: int, most: int, draws: int) -> Iterator[Case]:
    fixed = {name: points for name, points in fixed_sets().items() if SIZES[most] <= len(points) <= most}
    names = [*fixed, *(name for name, sample in SAMPLES.items() if sample.generated), "clusters", "clusters"]
    for draw in range(draws):
        random = np.random.default_rng([seed, most, draw])
        name, count = str(random.choice(names)), int(random.integers(SIZES[most], most + 1))
        points = fixed[name] if name in fixed else _generated(name, count, random)
        settings = Settings(
            degree=int(random.integers(1, highest_degree(points, Settings()) + 1)),
            lam=0.0 if random.random() < 0.25 else float(10 ** random.uniform(-4, 3)),
            scaling="none" if random.random() < 0.5 else "standard",
            penalty="l1" if random.random() < 0.5 else "l2",
        )
        suitable = [name for name, each in OPTIMIZERS.items() if points.task in each.tasks and each.suits(settings)]
        yield Case(name, Experiment(points, replace(settings, optimizer=str(random.choice(suitable)))))


def job_time(work: str, clock: Callable[[], float], case: Case) -> float | None:
    """In ms. None if the app refuses the case, which takes no time worth counting."""
    start = clock()
    try:
        for _ in JOBS[work](case.experiment):
            if clock() - start > CAP:
                break
    except Problem:
        return None
    return 1000 * min(clock() - start, CAP)


def edit_time(driver, case: Case) -> float | None:
    """From moving a point until the last θ of its new run is painted, while the other worker starts on the verdict
    and the map. The run's status may come later."""
    from gui.work.requests import RUN, Answer

    lab, times = driver.lab, []

    def answer() -> Answer:
        newest = lab.snapshot.answer(RUN)
        return newest if lab.snapshot.scene is lab.scene and not newest.stale else Answer()

    def iterations() -> int | None:
        return answer().value and answer().value.iterations

    def ended() -> bool:
        return answer().problem is not None or driver.fitted()

    def time_to_last_step(start: float) -> float:
        shown, taken = None, CAP
        while not ended():
            driver.until(lambda shown=shown: ended() or iterations() != shown, start + CAP - perf_counter())
            if iterations() != shown:
                shown, taken = iterations(), perf_counter() - start
        return taken

    lab.change_scene(lambda _: Scene.of(case.experiment.points, case.experiment.settings))
    try:
        driver.until(ended, CAP)
        while answer().problem is None and len(times) < 3 and sum(times) < 0.3:
            start = perf_counter()
            lab.change_points(lambda points: points.moved(0, points.x[len(times) + 1]))
            times.append(time_to_last_step(start))
    except TimeoutError:
        return 1000 * CAP
    return 1000 * median(times) if times and answer().problem is None else None


def measure(work: str, timer: Callable[[Case], float | None], seed: int, draws: int) -> Result:
    """The figures of each group. The five worst cases are printed, since a row holds only numbers."""
    result = {}
    for most in SIZES:
        timed = [(ms, f"#{n} {case}") for n, case in enumerate(cases(seed, most, draws)) if (ms := timer(case))]
        times, name = np.array([ms for ms, _ in timed]), f"{work}_{most}"
        middle, high, over = np.median(times), np.percentile(times, 95), int((times >= 1000 * CAP).sum())
        result |= {f"{name}_median_ms": middle, f"{name}_p95_ms": high, f"{name}_over_cap": over}
        lines = [f"{work}, up to {most} points: median {middle:.1f} ms, p95 {high:.1f} ms, {over} over {CAP:g} s"]
        lines += [f"  {ms:7.0f} ms  {case}" for ms, case in sorted(timed, reverse=True)[:5]]
        print("\n".join(lines), file=sys.stderr, flush=True)
    return result


def corners(seed: int, draws: int = 50) -> Result:
    from benchmarks.driver import driving

    with driving(Scene.of(draw_points(default_draw("testset")))) as driver:
        result = measure("edit", partial(edit_time, driver), seed, draws)
    for work in ("verdict", "map", "fan"):
        result |= measure(work, partial(job_time, work, perf_counter), seed, draws)
    return result


ROWS: Rows = {"corners": corners}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.corners")
    parser.add_argument("works", nargs="*", metavar="WORK", help=", ".join(JOBS))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--draws", type=int, default=20, help="for each group")
    options = parser.parse_args()
    for work in options.works or JOBS:
        measure(work, partial(job_time, work, process_time), options.seed, options.draws)
