"""Words for what a scene can hide and show, and for the settings behind its picture."""

from dataclasses import replace

from gui.words.fitness import setting_facts
from gui.words.language import lesson_text, tr
from gui.words.names import sample_names
from gui.words.numbers import number
from model.data.points import Draw
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.view import Part, Readout
from model.settings import Settings
from model.training.run import Run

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
    origin = scene.points.origin
    held = int(scene.experiment.held_out.sum())
    name = sample_names()[origin.name] if isinstance(origin, Draw) else origin.name if origin else ""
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
        own, other = setting_facts(scene.settings), setting_facts(pin)
        facts = {name: text for name, text in facts.items() if own[name] == other.get(name)}
    return " · ".join(filter(None, (name * (not points.edited), size, held_out, *facts.values())))
