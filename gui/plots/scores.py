"""The scores that belong to the picture on screen, for wherever it is shown."""

from math import nan
from typing import NamedTuple

from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.words.language import tr
from gui.words.numbers import UNKNOWN, cost_text, score
from model.data.points import MANY_POINTS
from model.experiment import Experiment
from model.training.run import overall
from model.validation.verdict import Verdict, guess_cost


class Tile(NamedTuple):
    value: str
    caption: str


def unseen_name(experiment: Experiment) -> str:
    return tr("held out") if experiment.test is None else tr("test")


def affordable(snapshot: Snapshot) -> bool:
    """Whether there is time to score every point for this frame."""
    trained = snapshot.trained
    return snapshot.playing_at is None or max(len(trained.points), len(trained.test or ())) <= MANY_POINTS


def frame_scores(snapshot: Snapshot) -> list[float]:
    """Of the picture on screen: on the training points, and on the held-out ones."""
    run, fit, trained = snapshot.run, snapshot.shown_fit, snapshot.trained
    if run is None or fit is None:
        return [nan, nan]
    if snapshot.classifier is None:
        return [run.frames.score[snapshot.iteration], run.frames.held_score[snapshot.iteration]]
    # Only the winner's accuracy is recorded.
    parts = trained.points.without(trained.held_out), trained.unseen
    return [fit.score(part) if affordable(snapshot) and part else nan for part in parts]


def frame_tiles(snapshot: Snapshot) -> list[Tile]:
    """What belongs to the iterate on screen."""
    run, fit, at, classify = snapshot.run, snapshot.shown_fit, snapshot.iteration, bool(snapshot.points.classes)
    training = tr("training") if classify else tr("training R²")
    if run is None or fit is None:
        return [Tile(UNKNOWN, tr("cost J")), Tile(UNKNOWN, training)]
    frames, trained, scores = run.frames, snapshot.trained, frame_scores(snapshot)
    tiles = [
        Tile(cost_text(float(overall(frames.cost[at], snapshot.classifier)), guess_cost(trained.points)), tr("cost J")),
        Tile(score(scores[0], classify), training),
    ]
    if run.holds_out:
        tiles.append(Tile(score(scores[1], classify), unseen_name(trained)))
    if snapshot.fresh is not None:
        tiles.append(Tile(score(fit.score(snapshot.fresh), classify), tr("fresh")))
    return tiles


def verdict_colour(verdict: Verdict, theme: Theme) -> str:
    return theme.good if verdict is Verdict.ABOUT_RIGHT else theme.warning
