"""From an input event to a repainted window."""

import os
import subprocess
import sys
from functools import cache
from statistics import median
from time import perf_counter

import numpy as np
from PySide6.QtCore import QEvent, QPointF

from benchmarks.driver import Driver, driving
from benchmarks.rows import ROOT, Result, Rows, in_turns, milliseconds, moons, three_classes
from gui.state.course import start_lesson
from model.data.samples import default_draw, draw_points
from model.scenes.scene import Scene
from model.settings import Settings

FRAME = 1 / 60
_Type = QEvent.Type


def _timed_moves(driver: Driver, widget, places: list[QPointF]) -> list[float]:
    """A drag with one mouse event in each 60 Hz frame, while the background worker does its usual work."""
    times = []
    driver.mouse(widget, _Type.MouseButtonPress, places[0])
    driver.until(driver.fitted)
    for at in places[1:]:
        start, before = perf_counter(), driver.lab.scene.experiment
        driver.mouse(widget, _Type.MouseMove, at)
        driver.until(driver.fitted)
        if driver.lab.scene.experiment != before:
            times.append(1000 * (perf_counter() - start))
        driver.rest(FRAME - (perf_counter() - start))
    driver.mouse(widget, _Type.MouseButtonRelease, places[-1])
    return times


def _drag_in_circles(driver: Driver, start: QPointF, moves: int) -> list[float]:
    circle = [start + QPointF(40 * np.sin(turn), 40 * np.cos(turn) - 40) for turn in np.arange(moves) * 0.2]
    return _timed_moves(driver, driver.window.page.canvas_panel.canvas.viewport(), circle)


def drag_a_point(driver: Driver, moves: int) -> list[float]:
    frame = driver.window.page.canvas_panel.canvas.frame
    return _drag_in_circles(driver, frame.pixel(*driver.lab.scene.points.x[0]), moves)


def slide_lambda(driver: Driver, middle: float = 0.45) -> list[float]:
    from gui.widgets.inputs import Slider

    slider = driver.window.page.settings.controls["lam"].widget.findChild(Slider)
    places = [QPointF(slider.width() * (middle + 0.2 * np.sin(step / 3)), 8) for step in range(150)]
    return _timed_moves(driver, slider, places)


def edit(seed: int) -> Result:
    from benchmarks.peers import Picture, fastest_pipeline

    scene = moons(seed)
    with driving(scene) as driver:
        page = driver.window.page
        maps = set()
        driver.lab.refreshed.connect(lambda: maps.add(driver.lab.snapshot.sweep))
        start = perf_counter()
        dragged = drag_a_point(driver, 150)
        map_rate = (len(maps) - 1) / (perf_counter() - start)
        driver.settle()
        slid = slide_lambda(driver)
        size = page.stage.width(), page.stage.height()

    (solver, pipeline), picture, points = fastest_pipeline(scene), Picture(scene, *size), scene.points
    blit = picture.blitter()

    def peer() -> None:
        blit(picture.show_fit(pipeline().fit(points.x, points.labels), points))

    return {
        "ours_ms": median(dragged + slid),
        "peer": f"scikit-learn ({solver}) + Matplotlib, blitting",
        "peer_ms": in_turns(30, peer)[0],
        "drag_p95_ms": np.percentile(dragged, 95),
        "maps_per_second": map_rate,
    }


def edit_lasso(seed: int) -> Result:
    """λ is dragged under the L1 penalty, with the cost curve beside the canvas and then with the path."""
    with driving(moons(seed, penalty="l1")) as driver:
        times = slide_lambda(driver, middle=0.55)
        driver.lab.set_view(beside="path")
        driver.settle()
        beside_path = slide_lambda(driver, middle=0.55)
    return {
        "ours_ms": median(times),
        "drag_p95_ms": np.percentile(times, 95),
        "path_p95_ms": np.percentile(beside_path, 95),
    }


def edit_softmax(seed: int) -> Result:
    """150 points of three classes at degree 3: a point is dragged, and then λ."""
    with driving(three_classes(seed)) as driver:
        dragged = drag_a_point(driver, 150)
        driver.settle()
        slid = slide_lambda(driver)
    return {
        "ours_ms": median(dragged),
        "drag_p95_ms": np.percentile(dragged, 95),
        "lambda_ms": median(slid),
        "lambda_p95_ms": np.percentile(slid, 95),
    }


def edit_wide(seed: int) -> Result:
    """The breast-cancer data, 569 × 30: λ is dragged on both of its pictures, and a run of descent is played."""
    with driving(Scene.of(draw_points(default_draw("cancer", seed)), Settings(lam=1.0))) as driver:
        times = {}
        for canvas in ("slice", "scores"):
            driver.lab.set_view(canvas=canvas)
            driver.settle()
            times[canvas] = slide_lambda(driver, middle=0.6)
        driver.lab.choose_optimizer("gd")
        driver.settle()
        frames = playback_frames(driver)
    return {
        "ours_ms": median(times["scores"]),
        "drag_p95_ms": np.percentile(times["scores"], 95),
        "slice_ms": median(times["slice"]),
        "frame_ms": median(frames),
    }


def playback_frames(driver: Driver, count: int = 150) -> list[float]:
    """Each tick of the real clock, from its timeout to the end of painting."""
    lab, times = driver.lab, []
    for _ in range(count):
        if lab.timeline.position is None:
            lab.timeline.replay()
        lab.timeline.timer.stop()
        times.append(milliseconds(lambda: (lab.timeline.timer.timeout.emit(), driver.paint())))
        driver.rest(FRAME - times[-1] / 1000)
    return times[2:]


def frame(seed: int) -> Result:
    from benchmarks.peers import Picture

    scene = moons(seed, optimizer="gd")
    with driving(scene) as driver:
        times, page = playback_frames(driver), driver.window.page
        picture = Picture(scene, page.stage.width(), page.stage.height())
    blit, iterations = picture.blitter(), iter(range(0, 1000, 10))

    def peer() -> None:
        blit(picture.show_iteration(next(iterations)))

    return {"ours_ms": median(times), "peer": "Matplotlib, blitting", "peer_ms": in_turns(60, peer)[0]}


def drag_the_line(driver: Driver) -> list[float]:
    canvas = driver.window.page.canvas_panel.canvas
    (x, y), area = canvas.hand_line().ends[0], canvas.frame.area
    return _drag_in_circles(driver, QPointF(area.left() + x, area.bottom() - y), 150)


def by_hand(seed: int) -> Result:
    """A handle is dragged in the editor, then presenting at 1920×1080, and then with the landscape beside it."""
    times = {}
    for name, beside in (("editor", "cost"), ("presenting", "cost"), ("landscape", "landscape")):
        with driving(moons(seed), presenting=name != "editor") as driver:
            driver.window.commands["by_hand"].trigger()
            driver.lab.set_view(beside=beside)
            driver.settle()
            times[name] = drag_the_line(driver)
    slow = {f"{name}_p95_ms": np.percentile(each, 95) for name, each in times.items()}
    return {"ours_ms": median(times["presenting"])} | slow


@cache
def _clicks(seed: int) -> dict[bool, list[float]]:
    """Every press of the clicker in the course, until its picture is painted, by whether it changed the scene."""
    times = {True: [], False: []}
    with driving(moons(seed), presenting=True) as driver:
        lab = driver.lab

        def click() -> None:
            driver.window.commands["next"].trigger()
            driver.until(lambda: lab.snapshot.scene is lab.scene and not lab.results.awaiting_runs)

        start_lesson(lab, 0)
        while not lab.notices.open:
            lab.timeline.stop()
            driver.settle()
            driver.rest(0.3)  # no lecturer clicks faster
            title = lab.scene.title
            taken = milliseconds(click)
            times[lab.scene.title != title].append(taken)
    return times


def scene_change(seed: int) -> Result:
    times = _clicks(seed)[True]
    return {"ours_ms": median(times), "worst_ms": max(times)}


def reveal(seed: int) -> Result:
    times = _clicks(seed)[False]
    return {"ours_ms": median(times), "worst_ms": max(times)}


# The app as it is launched, with a timer that leaves at the first painted fit. The app would report an
# exception and carry on, so the probe leaves at any of those too.
_PROBE = """
import os, sys, gui.app, main
def fail(*error):
    sys.__excepthook__(*error)
    os._exit(1)
start = gui.app.start_application
def probed():
    from PySide6.QtCore import QTimer
    application = start()
    def look():
        sys.excepthook = fail
        for window in application.topLevelWidgets():
            if hasattr(window, "lab") and window.lab.snapshot.run and window.windowHandle().isExposed():
                application.sendPostedEvents()
                os._exit(0)
    QTimer(application, interval=1, timeout=look).start()
    return application
gui.app.start_application = probed
main.main([])
"""
_IMPORTS = "import os, numpy, PySide6.QtWidgets, pyqtgraph; os._exit(0)"


def launch(seed: int) -> Result:
    def run(code: str) -> None:
        subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True, env=os.environ, timeout=30)

    ours, peer = in_turns(9, lambda: run(_PROBE), lambda: run(_IMPORTS))
    return {"ours_ms": ours, "peer": "importing NumPy, Qt and pyqtgraph", "peer_ms": peer}


ROWS: Rows = {
    "edit": edit,
    "edit-wide": edit_wide,
    "edit-lasso": edit_lasso,
    "edit-softmax": edit_softmax,
    "frame": frame,
    "by-hand": by_hand,
    "scene": scene_change,
    "reveal": reveal,
    "launch": launch,
}
