"""Which computations a scene needs. What is not on screen is not asked for."""

from gui.work.wire import Request
from model.scenes.scene import Scene
from model.training.train import train_in_pieces
from model.validation.curves import degree_curve, learning_curve
from model.validation.fan import fan
from model.validation.folds import cross_validate
from model.validation.sweep import sweep, what_is_swept, what_is_validated

MANY_POINTS = 5000  # above this, points are drawn as dots and work is dropped as soon as it is out of date


def is_run(topic: str) -> bool:
    return topic.startswith("run")


def needs(scene: Scene, tab_shown: bool) -> dict[str, Request]:
    view, experiment = scene.view, scene.experiment
    quick, slow = (0.12, 1.0) if len(scene.points) <= MANY_POINTS else (0.0, 0.0)
    validated = what_is_validated(experiment)
    wanted = {
        "run": Request(train_in_pieces, (experiment,), quick),
        "score": Request(cross_validate, (validated,), quick),
        "sweep": Request(sweep, (what_is_swept(experiment),), slow),
    }
    for index, pinned in enumerate(scene.pinned):
        wanted[f"run{index}"] = Request(train_in_pieces, (pinned,), quick)
        if view.side_by_side:
            wanted[f"score{index}"] = Request(cross_validate, (what_is_validated(pinned),), quick)
    if view.fan:
        wanted["fan"] = Request(fan, (validated,), slow / 3)
    if tab_shown and view.tab == "fit" and view.fit_view == "degree":
        wanted["degree"] = Request(degree_curve, (validated.with_settings(degree=1),), slow / 3)
    if tab_shown and view.tab == "fit" and view.fit_view == "points":
        wanted["points"] = Request(learning_curve, (validated,), slow / 3)
    return wanted
