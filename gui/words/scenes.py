"""Words for what a scene can hide and show, and for the settings behind its picture."""

from dataclasses import replace

from gui.words.language import lesson_text, tr
from gui.words.names import source_name
from gui.words.numbers import number
from gui.words.runs import setting_facts
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.view import Part, Readout
from model.settings import Settings
from model.training.run import Run
from model.views.vertical import VerticalName

_RARE = ("threshold", "penalised", "decay")
# Moving about in a scene changes nothing that an answer says. Any other change may, so a new field needs no entry.
_NAVIGATION = (
    "bounds", "bounds_of", "grid", "playhead", "large", "beside", "hidden", "derived", "best_by_hand", "marks",
)  # fmt: skip
_USERS_OWN = ("by_hand", "start", "typed", "iterations")  # in a scene that asks the user to move θ and hand it over


def with_answer_marked(scene: Scene, document: Document) -> Scene:
    """Says so in the answer if the scene on screen is no longer the one that the answer was written about."""
    if not scene.answer or not scene.view.shows("answer"):
        return scene
    prepared = document.expected
    view = replace(scene.view, **{name: getattr(prepared.view, name) for name in _NAVIGATION})
    by_hand = document.scenes[document.index].settings.by_hand
    excused = {name: getattr(prepared.settings, name) for name in _USERS_OWN if by_hand}
    experiment = scene.experiment.with_settings(**excused)
    if (experiment, scene.pins, view) == (prepared.experiment, prepared.pins, prepared.view):
        return scene
    return replace(scene, answer=tr("Before your changes: {answer}").format(answer=lesson_text(scene.answer)))


def part_names() -> dict[Part, str]:
    return {
        "model": tr("the model"),
        "outcome": tr("how the run ends"),
        "optimum": tr("the optimum"),
        "unseen": tr("the held-out and fresh points"),
        "verdict": tr("the verdict"),
        "answer": tr("the answer"),
    }


def part_tips() -> dict[Part, str]:
    return {
        "model": tr("Show only the points."),
        "outcome": tr("Show the run only as far as it has been played."),
        "optimum": tr("Hide the best possible cost and its boundary."),
        "unseen": tr("Hide the points that the model was not trained on, and their scores."),
        "verdict": tr("Hide the verdict, the cross-validated score and the map of models."),
        "answer": tr("Hide the answer to this scene’s question."),
    }


def layer_words() -> dict[str, tuple[str, str]]:
    """The name and the tooltip of each field of the view that switches a layer of the canvas on and off."""
    return {
        "grid": (tr("Grid"), tr("Graph paper, to place points at values that are called out.")),
        "shading": (tr("Shading"), tr("The colours that show the probability.")),
        "boundary": (tr("Boundary"), tr("The line where the predicted class changes.")),
        "curve": (tr("Curve"), tr("The model’s curve over one input.")),
        "band": (tr("95% band"), tr("How sure we can be of the curve: its 95% interval at each x. It needs λ = 0.")),
        "point_probabilities": (
            tr("Likelihood"),
            tr("A bar for the probability that each point’s own class gets. Their product is the likelihood."),
        ),
        "least_squares": (
            tr("Least squares"),
            tr("Fit a straight line to the 0s and 1s. Zoom out and add one far point to see why that fails."),
        ),
        "mistakes": (tr("Mistakes"), tr("Ring the points that are misclassified.")),
        "contours": (tr("Contours"), tr("Lines where the probability is 0.1, 0.3, 0.7 and 0.9.")),
        "residuals": (tr("Residuals"), tr("Each point’s error. The cost is half the mean of their squares.")),
        "fan": (
            tr("Variance"),
            tr("The optimum refitted on 30 resamples of the points. The wider the fan, the more it owes to chance."),
        ),
        "all_lines": (tr("All lines"), tr("Draw the boundary of every class against the rest.")),
        "side_by_side": (tr("Side by side"), tr("Give each pinned run a canvas of its own.")),
    }


def vertical_words() -> dict[VerticalName, tuple[str, str]]:
    return {
        "probability": (tr("Probability"), tr("h runs from 0 to 1, so the curve is an S.")),
        "odds": (tr("Odds"), tr("h / (1 − h). A probability of 0.8 is odds of 4 to 1.")),
        "log_odds": (tr("Log-odds"), tr("The logarithm of the odds is the score z, so the S becomes a straight line.")),
    }


def readout_names() -> dict[Readout, str]:
    return {
        "cost": tr("Cost J"),
        "training": tr("Score on the training points"),
        "unseen": tr("Score on unseen points"),
        "best": tr("Best possible J"),
        "verdict": tr("Verdict"),
        "equation": tr("Equation"),
        "status": tr("Status line"),
        "timeline": tr("Timeline"),
    }


def provenance(scene: Scene, run: Run | None) -> str:
    """The data and the settings that made a picture."""
    points = scene.points
    held = int(scene.experiment.held_out.sum())
    name = source_name(points.origin) if points.origin and points.origin.name else ""
    size = tr("{count} points").format(count=f"{len(points):,}")
    held_out = tr("{count} held out").format(count=f"{held:,}") if held else ""
    facts = setting_facts(scene.settings)
    # What is as usual goes without saying.
    usual = setting_facts(Settings(optimizer=scene.settings.optimizer, lam=scene.settings.lam))
    facts = {name: text for name, text in facts.items() if name not in _RARE or text != usual.get(name)}
    facts.pop("threshold" if scene.experiment.softmax else "multiclass", None)
    if scene.settings.start == "typed" and not scene.settings.by_hand:
        facts["start"] = tr("start: {start}").format(start=facts["start"])
    facts = facts if scene.view.shows("model") else {}
    if run is not None and "alpha" in facts:
        facts["alpha"] = f"α = {number(run.options.alpha)}"
    for pin in scene.pins if scene.view.side_by_side else ():  # each picture names what is its own
        own = setting_facts(scene.settings)
        other = setting_facts(pin)
        facts = {name: text for name, text in facts.items() if own[name] == other.get(name)}
    return " · ".join(filter(None, (name * (not points.edited), size, held_out, *facts.values())))
