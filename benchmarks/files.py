"""Reading tables and writing animations, through the window and the command line."""

import subprocess
import sys
from pathlib import Path

import numpy as np

from benchmarks.driver import driving
from benchmarks.rows import ROOT, Result, Rows, in_turns, milliseconds, moons, scratch


def table(seed: int, rows: int) -> Path:
    points, path = moons(seed, rows).points, scratch(f"{rows}.csv")
    columns = np.column_stack([points.x, points.labels])
    np.savetxt(path, columns, ("%.6f", "%.6f", "%d"), ",", header="x1,x2,label", comments="")
    return path


def python(*arguments: object) -> str:
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


_READ = """
import sys, pathlib, tracemalloc
from model.opening import Source, load_points
import model.reading, charset_normalizer
if sys.argv[2:]:
    tracemalloc.start()
load_points(Source(pathlib.Path(sys.argv[1])))
print(tracemalloc.get_traced_memory()[1] / 1e6)
"""


def read(seed: int) -> Result:
    small, large = table(seed, 10_000), table(seed, 100_000)
    tenth, ours, peer = in_turns(
        5,
        lambda: python("-c", _READ, small),
        lambda: python("-c", _READ, large),
        lambda: python("-c", "import sys, pandas; pandas.read_csv(sys.argv[1])", large),
    )
    tenth_mb, whole_mb = (float(python("-c", _READ, path, "trace")) for path in (small, large))
    extras = {"tenth_ms": tenth, "peak_mb": whole_mb, "tenth_peak_mb": tenth_mb}
    return {"ours_ms": ours, "peer": "pandas.read_csv, with its import", "peer_ms": peer} | extras


def open_large(seed: int) -> Result:
    """As from the list of recent files, and after browsing for a second, in which the reading worker starts."""
    path = table(seed, 100_000)

    def opening(browsed: bool) -> float:
        with driving(moons(seed, degree=1, lam=0.0)) as driver:
            if browsed:
                driver.lab.workers.reading.start()
                driver.rest(1)

            def load() -> None:
                driver.window.opener.open(path)
                driver.until(lambda: len(driver.lab.scene.points) == 100_000 and driver.fitted())

            return milliseconds(load)

    cold, warm = np.median([(opening(False), opening(True)) for _ in range(3)], axis=0)
    return {"ours_ms": cold, "after_browsing_ms": warm}


_SKLEARN = """
import sys, pandas
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
table = pandas.read_csv(sys.argv[1]).to_numpy()
model = LogisticRegression(C=100, solver="newton-cholesky", tol=1e-6)
steps = StandardScaler(), PolynomialFeatures(6, include_bias=False), StandardScaler(), model
print(make_pipeline(*steps).fit(table[:, :2], table[:, 2])[-1].coef_)
"""


def command_line(rows: int, seed: int) -> Result:
    path = table(seed, rows)
    ours, peer = in_turns(
        3,
        lambda: python("main.py", path, "--degree", 6, "--lambda", 0.01, "--json"),
        lambda: python("-c", _SKLEARN, path),
    )
    return {"ours_ms": ours, "peer": "a pandas + scikit-learn script", "peer_ms": peer}


def gif(seed: int) -> Result:
    from matplotlib.animation import FuncAnimation, PillowWriter
    from PIL import Image

    from benchmarks.peers import Picture
    from gui.export.pictures import frame_positions

    scene, path = moons(seed, optimizer="gd"), scratch("ours.gif")
    with driving(scene) as driver:
        ours = milliseconds(lambda: (driver.window.exporter.export_to(path, "gif"), driver.settle()))
        iterations = [int(position) for position in frame_positions(driver.lab.snapshot.length)]
    with Image.open(path) as written:
        picture, frames = Picture(scene, *written.size), written.n_frames
    animation = FuncAnimation(picture.figure, picture.show_iteration, iterations)
    peer = milliseconds(lambda: animation.save(scratch("peer.gif"), writer=PillowWriter(fps=20)))
    return {"ours_ms": ours, "peer": "Matplotlib FuncAnimation", "peer_ms": peer, "frames": frames}


ROWS: Rows = {
    "gif": gif,
    "read": read,
    "open-large": open_large,
    "json-small": lambda seed: command_line(120, seed),
    "json-large": lambda seed: command_line(100_000, seed),
}
