"""What a row of the benchmark is, and the inputs and the stopwatch that all rows share."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median
from time import perf_counter
from typing import Any

from model.data.samples import default_draw, draw_points
from model.scenes.scene import Scene
from model.settings import Settings

Result = dict[str, Any]
Rows = dict[str, Callable[[int], Result]]
ROOT = Path(__file__).parents[1]


def moons(seed: int, count: int = 120, **settings: Any) -> Scene:
    points = draw_points(replace(default_draw("moons", seed), count=count, noise=0.3))
    return Scene.of(points, Settings(**{"degree": 6, "lam": 0.01} | settings))


def three_classes(seed: int) -> Scene:
    points = draw_points(replace(default_draw("spiral3", seed), count=150))
    return Scene.of(points, Settings(degree=3, lam=0.01, multiclass="softmax"))


def scratch(name: str) -> Path:
    return Path(os.environ["LOGIT_LAB_HOME"]) / name


def milliseconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return 1000 * (perf_counter() - start)


def in_turns(repeats: int, *works: Callable[[], object]) -> list[float]:
    """The median time of each. They take turns, so that a noisy moment hurts all alike."""
    times = [[milliseconds(work) for work in works] for _ in range(repeats)]
    return [median(column) for column in zip(*times, strict=True)]


def over_draws(draws: int, row: Callable[[int], Result]) -> Callable[[int], Result]:
    """The mean over several data sets, since some are much harder than others."""

    def averaged(seed: int) -> Result:
        results = [row(seed + draw) for draw in range(draws)]
        return {
            key: value if key == "peer" else fmean(each[key] for each in results) for key, value in results[0].items()
        }

    return averaged


def as_line(result: Result) -> str:
    line = f"{result['name']:<18}"
    if result["ours_ms"] is not None:
        line += f"{result['ours_ms']:9.2f} ms"
    if result["peer_ms"] is not None:
        line += f"{result['peer_ms']:10.1f} ms {result['peer_ms'] / result['ours_ms']:6.2f}×  {result['peer']}"
    extras = {key: value for key, value in result.items() if key not in ("name", "ours_ms", "peer", "peer_ms")}
    return line + "".join(f"  {key}={value:.3g}" for key, value in extras.items())
