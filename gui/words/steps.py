"""Says in a few words what a step changes."""

from gui.words.language import lesson_text, tr
from gui.words.names import setting_names
from gui.words.numbers import percent
from gui.words.runs import setting_facts
from gui.words.scenes import layer_words, part_names, vertical_words
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.scenes.view import KINDS_OF_PLOT


def step_summary(step: Step, after: Scene) -> str:
    facts = setting_facts(after.settings)
    facts |= {
        "typed": facts["start"],
        "by_hand": facts["optimizer"],
        "holdout": tr("{count} held out").format(count=percent(after.settings.holdout)),
    }
    parts = [tr("show {part}").format(part=part_names()[part]) for part in step.show]
    parts += [tr("hide {part}").format(part=part_names()[part]) for part in step.hide]
    parts += [facts.get(name) or setting_names().get(name, tr("terms")) for name, _ in step.settings]
    parts += [tr("pins")] * (step.pins is not None)
    parts += [_view_change(name, after) for name, _ in step.view]
    return ", ".join(dict.fromkeys(parts)) or tr("only words")


def _view_change(name: str, after: Scene) -> str:
    view = after.view
    layers = {field: text for field, (text, _) in layer_words().items()} | {
        "losses": tr("Loss"),
        "roc": tr("ROC"),
        "calibration": tr("Calibration"),
        "intervals": tr("Intervals"),
    }
    if name in layers:
        return (tr("show {part}") if getattr(view, name) else tr("hide {part}")).format(part=layers[name])
    if name == "marks":
        labels = [f"“{lesson_text(mark.text)}”" for mark in view.marks if mark.text]
        return " ".join(labels) or tr("marks: {count}").format(count=len(view.marks))
    if name == "playhead":
        return tr("Go to end") if view.playhead is None else tr("iteration {number}").format(number=view.playhead)
    if name == "derived":
        return tr("line {number} of the derivation").format(number=view.derived)
    if name == "vertical":
        return vertical_words()[view.vertical][0]
    return tr("another plot") if name in (*KINDS_OF_PLOT, "large", "beside") else tr("the view")
