"""Words for goals: what is asked, and what is said of an attempt."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gui.words.language import lesson_text, tr
from gui.words.names import class_name, setting_names
from gui.words.numbers import number, percent, score
from model.challenges.goal import PLACEHOLDER, Condition, Goal, Unlockable
from model.challenges.judge import Judgement
from model.experiment import Experiment
from model.scenes.scene import Scene


class MeasureWords(NamedTuple):
    name: str
    text: Callable[[float], str] = number
    share: bool = False  # it is shown and typed as a percentage


def measure_words(experiment: Experiment) -> dict[str, MeasureWords]:
    """Words for the measures that the scene form offers, and for the few more that a reply can quote."""
    names = setting_names()
    points = experiment.points
    classify = bool(points.classes)
    positive = class_name(points, points.present[-1]) if points.present else ""

    def counted(name: str) -> str:
        """Says which points are counted, where there is a choice."""
        name = fill(name, name=positive)
        return fill(tr("{measure} on the held-out or test points"), measure=name) if experiment.unseen else name

    def scored(right: str, explained: str) -> MeasureWords:
        return MeasureWords(right if classify else explained, partial(score, classify=classify), classify)

    return {
        "fresh": scored(tr("Right on fresh points"), tr("R² on fresh points")),
        "unseen": scored(tr("Right on the held-out or test points"), tr("R² on the held-out or test points")),
        "validated": scored(tr("Right in cross-validation"), tr("R² in cross-validation")),
        "training": scored(tr("Right on the training points"), tr("R² on the training points")),
        "cost": MeasureWords(tr("Cost J"), partial(number, digits=3)),
        "best_cost": MeasureWords(tr("Best possible J"), partial(number, digits=3)),
        "likelihood": MeasureWords(tr("Likelihood"), partial(number, digits=3)),
        "excess": MeasureWords(tr("J above the best"), percent, share=True),
        "steps": MeasureWords(tr("Steps to come within 1% of the best J")),
        "terms": MeasureWords(tr("Terms in use")),
        "recall": MeasureWords(counted(tr("Recall of “{name}”")), percent, share=True),
        "precision": MeasureWords(counted(tr("Precision of “{name}”")), percent, share=True),
        "missed": MeasureWords(counted(tr("Misses of “{name}”"))),
        "false_alarms": MeasureWords(counted(tr("False alarms"))),
        "prediction": MeasureWords(tr("Prediction at the chosen spot"), partial(number, digits=2 if classify else 4)),
        "agreement": MeasureWords(tr("Points decided as the best model does"), percent, share=True),
        "added": MeasureWords(tr("Points added")),
        **{name: MeasureWords(names[name]) for name in ("count", "degree", "lam", "alpha", "threshold")},
    }


def unlockable_names() -> dict[Unlockable, str]:
    names = setting_names()
    settings: tuple[Unlockable, ...] = (
        "degree", "lam", "penalty", "penalised", "scaling", "optimizer", "alpha", "batch_size", "decay", "iterations",
        "threshold",
    )  # fmt: skip
    return {name: names[name] for name in settings} | {
        "terms": tr("Terms in use"),
        "line": tr("The line, by hand"),
        "theta": tr("Weights θ"),
        "count": tr("Size of the sample"),
        "points": tr("New points"),
        "case": tr("A spot to predict at"),
    }


def fill(text: str, **figures: object) -> str:
    """Replaces the placeholders that are given, and leaves all other braces as they are."""
    return PLACEHOLDER.sub(lambda found: str(figures.get(found[1], found[0])), text)


def goal_sentence(scene: Scene) -> str:
    """The conditions of a goal to reach. One with replies of its own has a question that states them."""
    goal = scene.goal
    if goal is None or goal.replies or not (goal.unlocked and goal.conditions):
        return ""
    words = measure_words(scene.experiment)
    parts = [_wanted(each, words.get(each.measure, MeasureWords(each.measure))) for each in goal.conditions]
    return tr("Goal: {conditions}.").format(conditions="; ".join(f"{name} – {limit}" for name, limit in parts))


def _wanted(condition: Condition, words: MeasureWords) -> tuple[str, str]:
    low, high = (words.text(limit) if limit is not None else "" for limit in (condition.low, condition.high))
    text = tr("from {low} to {high}") if low and high else tr("at least {low}") if low else tr("at most {high}")
    return words.name, text.format(low=low, high=high)


def with_unit(value: float, unit: str) -> str:
    unit = lesson_text(unit)
    return number(value, 6) + (" " + unit if unit[:1].isalpha() else unit)


def reply_sentence(goal: Goal, judgement: Judgement, experiment: Experiment) -> str:
    """The goal's own reply, or else the attempt's numbers beside the goal's."""
    words = measure_words(experiment) | {"guess": MeasureWords("", partial(with_unit, unit=goal.unit))}
    texts = {name: words.get(name, MeasureWords(name)).text(value) for name, value in judgement.values.items()}
    if judgement.reply or goal.choices:
        reasons = [
            fill(tr("The answer is “{choice}”."), choice=lesson_text(each.text)) + " " + lesson_text(each.reply)
            for each in goal.choices
            if each.right and each.reply and not judgement.met
        ]
        return fill("\n".join(filter(None, (lesson_text(judgement.reply), *reasons))), **texts)
    if goal.guessed:
        right = goal.solution.guess if goal.solution else None
        text = tr("You said {guess}.") if right is None else tr("You said {guess}, and it is {right}.")
        return text.format(guess=texts["guess"], right=with_unit(right or 0, goal.unit))
    sentences = []
    for condition in goal.conditions:
        value = judgement.values[condition.measure]
        measure = words.get(condition.measure, MeasureWords(condition.measure))
        name, limit = _wanted(condition, measure)
        shown = measure.text(value)
        if shown in limit and not condition.holds(value):  # "90%, but it must be at least 90%"
            shown = number(100 * value, 4) + "%" if measure.share else number(value, 7)
        text = tr("{name}: {value}.") if condition.holds(value) else tr("{name}: {value}, but it must be {limit}.")
        if not math.isfinite(value):
            text = tr("{name}: this attempt never gets there.") if value > 0 else tr("{name}: there is no such number.")
        sentences.append(text.format(name=name, value=shown, limit=limit))
    return " ".join(sentences)


def lettered_choices(goal: Goal | None) -> list[str]:
    """Writes the choices with letters, for a class to vote on, or to tick on paper."""
    choices = goal.choices if goal else ()
    return [f"{letter}:\u00a0{lesson_text(each.text)}" for letter, each in zip("ABCD", choices, strict=False)]


def right_answer(goal: Goal | None) -> str:
    """The right choice or number, if the goal has one."""
    if goal is None:
        return ""
    if goal.solution and goal.solution.guess is not None:
        return with_unit(goal.solution.guess, goal.unit) + "."
    return " ".join(f"{letter}." for letter, each in zip("ABCD", goal.choices, strict=False) if each.right)
