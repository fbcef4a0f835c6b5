"""The scores that belong to the picture on screen, for wherever it is shown."""

from collections.abc import Collection
from math import isnan, nan
from typing import NamedTuple

from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.words.language import tr
from gui.words.numbers import UNKNOWN, cost_text, exp_text, score
from gui.words.verdict import verdict_name
from model.arrays import Floats
from model.data.points import MANY_POINTS
from model.experiment import Experiment
from model.scenes.view import Part, Readout
from model.training.run import overall
from model.validation.folds import Score
from model.validation.verdict import Verdict, guess_cost
from model.views.by_hand import typed_costs

HIDDEN = "?"


class Tile(NamedTuple):
    value: str
    caption: str
    name: str = ""


def unseen_name(experiment: Experiment) -> str:
    return tr("held out") if experiment.test is None else tr("test")


def affordable(snapshot: Snapshot) -> bool:
    """Whether there is time to score every point for this frame."""
    trained = snapshot.trained
    return snapshot.playing_at is None or max(len(trained.points), len(trained.test or ())) <= MANY_POINTS


def frame_scores(snapshot: Snapshot) -> list[float]:
    """Of the picture on screen: on the training points, and on the held-out ones."""
    run = snapshot.run
    fit = snapshot.shown_fit
    trained = snapshot.trained
    if run is None or fit is None:
        return [nan, nan]
    if snapshot.classifier is None:
        return [run.frames.score[snapshot.iteration], run.frames.held_score[snapshot.iteration]]
    # Only the winner's accuracy is recorded.
    if not affordable(snapshot):
        return [nan, nan]
    right = ~fit.mistakes(trained.points)
    unseen = right[trained.held_out] if trained.test is None else ~fit.mistakes(trained.test)
    return [float(part.mean()) if part.size else nan for part in (right[~trained.held_out], unseen)]


def cost_tile(snapshot: Snapshot) -> Tile:
    run = snapshot.run
    caption = tr("your cost J") if snapshot.scene.settings.by_hand else tr("cost J")
    return Tile(_cost(snapshot, run.frames.cost[snapshot.iteration]) if run else _absent(snapshot), caption, "cost")


def score_tiles(snapshot: Snapshot, wanted: Collection[Readout]) -> list[Tile]:
    """A tile keeps its place while its number is hidden or unknown, so that the others hold still."""
    run = snapshot.run
    fit = snapshot.shown_fit
    experiment = snapshot.scene.experiment
    classify = bool(snapshot.points.classes)
    (training, held_out) = frame_scores(snapshot)

    def tile(name: str, value: float, part: Part, right: str, explained: str) -> Tile:
        text = _absent(snapshot, part) if isnan(value) else score(value, classify)
        return Tile(text, right if classify else explained, name)

    tiles = [cost_tile(snapshot)] if "cost" in wanted else []
    if tiles and snapshot.view.point_probabilities and run and run.start.binary and len(snapshot.points.inputs) == 1:
        loss = (run.frames.cost[snapshot.iteration] - run.frames.penalty[snapshot.iteration]).item()
        tiles.insert(0, Tile(exp_text(-run.rows * loss), tr("likelihood"), "likelihood"))
    if "training" in wanted:
        words = tr("right on the training points"), tr("R² on the training points")
        tiles.append(tile("training", training, "model", *words))
    if "unseen" in wanted:
        if experiment.test is not None:
            tiles.append(tile("test", held_out, "unseen", tr("right on the test points"), tr("R² on the test points")))
        elif experiment.held_out.any():
            words = tr("right on the held-out points"), tr("R² on the held-out points")
            tiles.append(tile("held out", held_out, "unseen", *words))
        if snapshot.view.fresh:
            value = fit.score(snapshot.fresh) if fit and snapshot.fresh else nan
            tiles.append(tile("fresh", value, "unseen", tr("right on fresh points"), tr("R² on fresh points")))
        alone = not (snapshot.view.fresh or experiment.test is not None or experiment.held_out.any())
        if alone or "verdict" in wanted:  # which quotes this score
            value = snapshot.score.score if snapshot.score and snapshot.shows_optimum else nan
            words = tr("right in cross-validation"), tr("R² in cross-validation")
            tiles.append(tile("unseen", value, "verdict", *words))
    if "best" in wanted:
        handed_over = run is not None and not snapshot.trained.settings.by_hand
        if (
            handed_over and (own := typed_costs(snapshot.trained, snapshot.view.best_by_hand)) is not None
        ):  # after handing over, to compare with
            tiles.append(Tile(_cost(snapshot, own), tr("your best J"), "own"))
        best = run.optimum.costs if run and run.optimum and run.optimum.proven else None
        text = _absent(snapshot, "optimum") if best is None else _cost(snapshot, best)
        tiles.append(Tile(text, tr("best possible J"), "best"))
    return tiles


def _cost(snapshot: Snapshot, costs: Floats) -> str:
    return cost_text(float(overall(costs, snapshot.classifier)), guess_cost(snapshot.trained.points))


def _absent(snapshot: Snapshot, part: Part = "model") -> str:
    return UNKNOWN if snapshot.shows(part) and snapshot.shows("model") else HIDDEN


def verdict_heading(verdict: Verdict, model: Score | None, theme: Theme) -> tuple[str, str]:
    """Its words and colour. A model that never finds one of the classes is not green, even if no other does better."""
    if verdict is Verdict.ABOUT_RIGHT and model is not None and 0 in model.found_here:
        return tr("About right, but misses a class"), theme.warning
    return verdict_name(verdict), theme.good if verdict is Verdict.ABOUT_RIGHT else theme.warning
