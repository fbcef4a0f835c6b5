"""Large data: the time to a map and a verdict, the time to stop a slow map, and the memory at the limits."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

import numpy as np
import psutil

from benchmarks.driver import driving
from benchmarks.rows import Result, Rows, milliseconds, moons
from gui.tabs.tab import tabs_for
from model.data.points import Points
from model.scenes.scene import Scene
from model.settings import Settings


def clouds(seed: int, rows: int, inputs: int, classes: int, degree: int = 1) -> Scene:
    """One overlapping cloud for each class."""
    random, labels = np.random.default_rng(seed), np.arange(rows) % classes
    x = random.normal(size=(rows, inputs))
    x += random.normal(0, 2.8 / inputs**0.5, (classes, inputs))[labels]
    return Scene.of(Points.create("classify", x, labels, list("0123456789")[:classes]), Settings(degree, 1.0))


def class_map(inputs: int, classes: int, seed: int) -> Result:
    """From an edit of 10,000 points until their map and verdict are painted."""
    with driving(clouds(seed, 10_000, inputs, classes).with_tab("fit")) as driver:

        def edit() -> None:
            driver.lab.change_points(lambda points: points.without(np.arange(len(points)) == 0))
            driver.settle()

        return {"ours_ms": milliseconds(edit), "has_verdict": driver.lab.snapshot.verdict is not None}


def stop(seed: int) -> Result:
    """From Stop, two seconds into a slow map, until its process has gone and the window is painted."""
    with driving(clouds(seed, 200_000, 2, 10).with_tab("fit")) as driver:
        driver.window.commands["fit_all"].trigger()
        driver.rest(2)
        pid = driver.lab.workers.background.pid

        def press() -> None:
            driver.window.commands["fit_stop"].trigger()
            driver.until(lambda: not psutil.pid_exists(pid) and not driver.lab.refresh_due)

        return {"ours_ms": milliseconds(press)}


def memory(work: Callable[[int], Iterator[str]], seed: int) -> Result:
    """In a new process, since this one still holds memory from earlier rows."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_peaks, work, seed).result()


def _peaks(work: Callable[[int], Iterator[str]], seed: int) -> Result:
    """The peak over all processes in each stage of the work, which yields a stage's name as it begins."""
    peaks, done, this = {"start_mb": 0.0}, Event(), psutil.Process()

    def watch() -> None:
        while not done.wait(0.02):
            with suppress(psutil.Error):
                stage = list(peaks)[-1]
                megabytes = sum(each.memory_info().rss for each in (this, *this.children())) / 1e6
                peaks[stage] = max(peaks[stage], megabytes)

    Thread(target=watch).start()
    try:
        for stage in work(seed):
            peaks[f"{stage}_mb"] = 0.0
    finally:
        done.set()
    return {"peak_mb": max(peaks.values())} | peaks


def _exploring(rows: int, inputs: int, classes: int, degree: int, seed: int) -> Iterator[str]:
    yield "fit"
    with driving(clouds(seed, rows, inputs, classes, degree)) as driver:
        for tab in tabs_for(driver.lab.scene):
            yield f"{tab}_tab"
            driver.lab.show_tab(tab)
            driver.rest(0.2)
            driver.settle()
        yield "map"
        driver.window.commands["fit_all"].trigger()
        driver.rest(8)
        yield "fit_beside_map"
        driver.lab.set(lam=3.0)
        driver.until(driver.fitted)
        yield "closing"


def _pinning(seed: int) -> Iterator[str]:
    yield "pins"
    pins = tuple(Settings(12, lam, start="zeros") for lam in (10.0, 30.0, 100.0, 300.0))
    with driving(replace(clouds(seed, 200_000, 2, 10, 12), pins=pins)):
        yield "closing"


def _editing(seed: int) -> Iterator[str]:
    """Each stage keeps what those before it have set. The user quits in the middle of the last fit."""
    yield "held_out"
    scene = clouds(seed, 200_000, 100, 10)
    with driving(scene.with_experiment(scene.experiment.with_settings(holdout=0.2))) as driver:
        lab = driver.lab
        yield "edits"
        for _ in range(3):
            lab.change_points(lambda points: points.without(np.arange(len(points)) == 0))
            driver.rest(3)
        for stage, settings in {"no_penalty": {"lam": 0.0}, "lasso": {"lam": 10.0, "penalty": "l1"}}.items():
            yield stage
            lab.set(**settings)
            driver.until(driver.fitted)
        yield "closing"
        lab.set(lam=20.0)
        driver.rest(3)


def _testing(seed: int) -> Iterator[str]:
    """As many test points as the limit on points × terms leaves room for."""
    yield "test_data"
    scene = clouds(seed, 200_000, 100, 10)
    with driving(scene.with_experiment(scene.experiment.with_test(scene.points.taking(np.arange(57_000))))):
        yield "closing"


def _table(path: Path, digits: int, seed: int) -> Path:
    """200,000 rows of 100 inputs. With one digit they can still be saved, and with four the file has 98 MB."""
    random = np.random.default_rng(seed)
    with path.open("w") as file:
        print(*(f"x{number}" for number in range(1, 101)), "class", sep=",", file=file)
        for _ in range(200):
            rows = random.integers(0, [10**digits] * 100 + [10], (1000, 101))
            file.writelines(",".join(map(str, row)) + "\n" for row in rows.tolist())
    return path


def _filing(seed: int) -> Iterator[str]:
    """Nothing waits for the fit, and all the data sets stay within reach of Undo."""
    with TemporaryDirectory() as folder, driving(moons(seed, 200)) as driver:
        window, lab, saved = driver.window, driver.lab, Path(folder, "saved.logit")
        small, large = (_table(Path(folder, f"{digits}.csv"), digits, seed) for digits in (1, 4))

        def load(path: Path) -> None:
            before = lab.scene.points
            window.opener.open(path)
            driver.until(lambda: lab.scene.points is not before)
            driver.rest(4)

        yield "open_table"
        load(small)
        yield "save"
        window.saver.save_to(saved)
        assert window.saver.finish()
        yield "open_98_mb_table"
        load(large)
        for kind in ("csv", "py", "png"):
            yield f"export_{kind}"
            window.exporter.export_to(path := Path(folder, f"export.{kind}"), kind)
            driver.until(lambda: not lab.workers.exports.busy)
            assert path.exists()
        yield "open_scene"
        load(saved)
        yield "closing"


ROWS: Rows = {
    "map-10000": partial(class_map, 2, 2),
    "map-10000-three": partial(class_map, 3, 3),
    "large-stop": stop,
    "memory-class": partial(memory, partial(_exploring, 10_000, 50, 2, 1)),
    "memory-degree": partial(memory, partial(_exploring, 200_000, 2, 10, 12)),
    "memory-inputs": partial(memory, partial(_exploring, 200_000, 100, 10, 1)),
    "memory-terms": partial(memory, partial(_exploring, 52_000, 30, 2, 2)),
    "memory-pins": partial(memory, _pinning),
    "memory-edits": partial(memory, _editing),
    "memory-test": partial(memory, _testing),
    "memory-files": partial(memory, _filing),
}
