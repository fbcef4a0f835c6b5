"""Slow frames, stalls, memory and idle time: the figures that have a bound and no peer."""

import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import get_args

import numpy as np
import psutil
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer

from benchmarks.driver import Driver, driving
from benchmarks.files import table
from benchmarks.rows import ROOT, Result, Rows, milliseconds, moons, scratch
from benchmarks.window import drag_a_point, playback_frames
from model.data.points import Points
from model.scenes.scene import Scene
from model.scenes.view import TabName
from model.settings import Settings, UserRun
from model.training.train import train


def _descent(seed: int, count: int = 120, **settings) -> Scene:
    return moons(seed, count, **{"optimizer": "gd"} | settings)


def _pinned(seed: int) -> Scene:
    scene = _descent(seed)
    return replace(
        scene, pins=tuple(replace(scene.settings, optimizer=name) for name in ("sgd", "momentum", "adam", "ascent"))
    )


def _ten_classes(seed: int) -> Scene:
    random, labels = np.random.default_rng(seed), np.arange(300) % 10
    xy = random.uniform(-3, 3, (10, 2))[labels] + random.normal(0, 0.4, (300, 2))
    return Scene.of(Points.create("classify", xy, labels, list("0123456789")), Settings(6, 0.1, optimizer="gd"))


def slow_frame(make: Callable[[int], Scene], seed: int, presenting: bool = False) -> Result:
    scene = make(seed)
    with driving(scene, presenting, settle=len(scene.points) < 10_000) as driver:
        times = playback_frames(driver)
    return {"ours_ms": np.percentile(times, 95), "median_ms": np.median(times)}


def slow_tab(tab: TabName, seed: int) -> Result:
    """Playback with the tab in each of its places. The figure is that of the slower one."""
    scene, slow = _descent(seed, optimizer="sgd" if tab == "step" else "gd"), {}
    if tab == "check":  # it needs a run of the user's
        weights = train(scene.experiment).frames.theta[:50, 0]
        scene = scene.with_user_run(UserRun("mine.csv", tuple(map(tuple, weights.tolist()))))
    for place, large, beside in (("large", tab, "canvas"), ("beside", "canvas", tab)):
        with driving(scene.with_view(large=large, beside=beside)) as driver:
            slow[f"{place}_ms"] = np.percentile(playback_frames(driver), 95)
    return {"ours_ms": max(slow.values())} | slow


def slow_edit(make: Callable[[int], Scene], seed: int) -> Result:
    with driving(make(seed)) as driver:
        times = drag_a_point(driver, 60)
    return {"ours_ms": np.median(times), "p95_ms": np.percentile(times, 95)}


def stall(action: Callable[[Driver, int], object], seed: int) -> Result:
    """The longest gap in a 1 ms heartbeat on the window's thread, from the action until all is done or 8 s."""
    table(seed, 100_000)
    with driving(_descent(seed)) as driver:
        beats = [time.perf_counter()]
        heart = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        heart.timeout.connect(lambda: beats.append(time.perf_counter()))
        heart.start()
        action(driver, seed)
        driver.until(lambda: beats[-1] - beats[0] > (0.5 if driver.lab.settled else 8))
        heart.stop()
    return {"ours_ms": 1000 * max(after - before for before, after in pairwise(beats))}


def slow_drag(seed: int) -> Result:
    """How long the window takes over each move of one point among 100,000. The fit follows when the drag rests."""
    with driving(moons(seed, 100_000), settle=False) as driver:
        canvas, times = driver.window.page.canvas_panel.canvas, []
        start = canvas.frame.pixel(*driver.lab.scene.points.x[0])
        driver.mouse(canvas.viewport(), QEvent.Type.MouseButtonPress, start)
        for step in range(1, 60):

            def move(step: int = step) -> None:
                driver.mouse(canvas.viewport(), QEvent.Type.MouseMove, start + QPointF(3 * step, 0))
                driver.lab.refresh()
                driver.paint()

            times.append(milliseconds(move))
            driver.rest(0.005)
    return {"ours_ms": max(times), "median_ms": np.median(times)}


def _large_sweep(driver: Driver, seed: int) -> None:
    driver.lab.load(moons(seed, 20_000).points)


def footprint(count: int, arguments: list[str], seconds: float, seed: int) -> Result:
    """The app as it is launched: the peak of resident memory summed over its processes, then its CPU use."""
    command = [sys.executable, "main.py", str(table(seed, count)), *arguments]
    app, peak = psutil.Popen(command, cwd=ROOT, stderr=subprocess.DEVNULL), 0
    try:
        for _ in range(round(seconds / 0.05)):
            time.sleep(0.05)
            with suppress(psutil.Error):
                peak = max(peak, sum(each.memory_info().rss for each in (app, *app.children())))
        processes = [app, *app.children()]
        before = sum(sum(each.cpu_times()[:2]) for each in processes)
        time.sleep(3)
        busy = (sum(sum(each.cpu_times()[:2]) for each in processes) - before) / 3
    finally:
        app.terminate()
        app.wait()
    return {"peak_mb": peak / 1e6} | ({"idle_cpu_percent": 100 * busy} if count < 1000 else {})


_FRAMES: dict[str, Callable[[int], Scene]] = {
    "pins": _pinned,
    "fan": lambda seed: _descent(seed).with_view(fan=True),
    "classes": _ten_classes,
    "degree12": lambda seed: _descent(seed, degree=12),
    "large": lambda seed: _descent(seed, 100_000, iterations=200),
}
ROWS: Rows = {
    **{f"p95-{tab}": partial(slow_tab, tab) for tab in get_args(TabName) if tab not in ("canvas", "text")},
    **{f"p95-{name}": partial(slow_frame, make) for name, make in _FRAMES.items()},
    "p95-presenting": partial(slow_frame, _descent, presenting=True),
    "edit-degree12": partial(slow_edit, lambda seed: moons(seed, degree=12, lam=0.0)),
    "edit-descent": partial(slow_edit, _descent),
    "stall-sgd": partial(stall, lambda driver, _: driver.lab.set(optimizer="sgd", iterations=100_000)),
    "stall-sweep": partial(stall, _large_sweep),
    "stall-drag": slow_drag,
    "stall-load": partial(stall, lambda driver, _: driver.window.opener.open(scratch("100000.csv"))),
    "stall-gif": partial(stall, lambda driver, _: driver.window.exporter.export_to(scratch("run.gif"), "gif")),
    "memory": partial(footprint, 120, ["--degree", "6", "--lambda", "0.01"], 9),
    "memory-large": partial(footprint, 100_000, ["--degree", "12"], 60),
}
