"""Level 6: from a probability to a decision, where one class is rare or one mistake is dear."""

from dataclasses import replace
from math import ceil

from numpy.random import Generator

from gui.practice.building import Kinds, Trial, apart, clouds, pick, scene, unbroken
from gui.practice.goals import at_least, at_most, choosing, guessing, met, missed, setting
from gui.words.challenges import fill
from gui.words.language import tr
from gui.words.numbers import percent
from model.challenges.goal import Condition, Goal
from model.experiment import Experiment
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.views.confusion import Confusion

_THRESHOLDS = tuple(step / 100 for step in range(1, 100))
_COUNTED = Step.of(view={"beside": "sigmoid"})


def kinds() -> Kinds:
    return {
        "which_threshold": (tr("Which mistake is worse?"), which_threshold),
        "precision_recall": (tr("Precision or recall?"), precision_or_recall),
        "accuracy": (tr("See through 95% accuracy"), see_through_accuracy),
        "rare_class": (tr("Find nine in ten"), rare_class),
        "lowest_bill": (tr("Pay the least for mistakes"), lowest_bill),
    }


def _screening(random: Generator, healthy: int, ill: int, gap: float) -> Trial:
    points = clouds(random, (healthy, ill), gap)
    return Trial.of(Experiment(replace(points, classes=(tr("healthy"), tr("ill")), declared_order=True)))


def _about_alarms() -> str:
    return tr("A false alarm is a healthy person whom the model calls ill.")


def _by_threshold(trial: Trial) -> list[Confusion]:
    points = trial.experiment.points
    z = trial.fit.scores(points.x)[0]
    return [Confusion.of(z, points.labels == 1, threshold) for threshold in _THRESHOLDS]


def which_threshold(random: Generator) -> list[Scene]:
    stories = (
        (0, tr("Class 1 is a dangerous illness. An alarm only leads to a second, harmless test.")),
        (0, tr("Class 1 is a crack in an aircraft’s wing. An alarm only leads to a closer look.")),
        (1, tr("Class 1 is a photo of a cat, and class 0 of a dog. Each photo in the wrong album is equally bad.")),
        (1, tr("Class 1 is a green apple, and class 0 a red one. Each apple in the wrong box costs the same.")),
        (2, tr("Class 1 is junk mail. An alarm deletes a mail unread, and junk in the inbox does little harm.")),
        (2, tr("Class 1 is a mushroom that is safe to eat. Leaving a safe one in the forest does little harm.")),
    )
    right, story = pick(random, stories)
    experiment = Experiment(clouds(random, (50, 50), 1.8))
    thresholds = (0.1, 0.5, 0.9)
    replies = (
        tr("0.1 is for when a miss is far worse. Here it gives misses: {misses}, false alarms: {alarms}."),
        tr("0.5 is for when both mistakes are equally bad. Here it gives misses: {misses}, false alarms: {alarms}."),
        tr("0.9 is for when a false alarm is far worse. Here it gives misses: {misses}, false alarms: {alarms}."),
    )
    counts = [Trial.of(experiment, threshold=each).confusion for each in thresholds]
    choices = [
        (str(threshold), fill(reply, misses=each.false_negatives, alarms=each.false_positives))
        for threshold, reply, each in zip(thresholds, replies, counts, strict=True)
    ]
    goal = choosing(choices, right, tr("A low threshold says class 1 even when it is unlikely."))
    caption = tr(
        "The model says class 1 where h reaches the threshold. A miss is a class 1 that it does not find. "
        "A false alarm is a class 0 that it calls class 1."
    )
    prompt = story + " " + tr("Which threshold suits this best?")
    answer = fill(tr("The picture now shows the threshold {chosen}."), chosen=thresholds[right])
    then = Step.of({"threshold": thresholds[right]}, {"beside": "sigmoid"})
    return [scene(experiment, goal, caption, prompt, answer, then)]


def precision_or_recall(random: Generator) -> list[Scene]:
    right = pick(random, (0, 1))
    while True:
        trial = _screening(random, 80, 20, 1.6)
        trial = Trial.of(trial.experiment, threshold=pick(random, (0.2, 0.3, 0.4, 0.5)))
        shares = [100 * trial[name] for name in ("precision", "recall", "training")]
        if trial["missed"] and trial["false_alarms"] and trial["found"] and apart(shares, 5):
            break
    slips = [
        (shares[0], tr("{guess} is the precision: it divides by all the alarms. Recall divides by all who are ill.")),
        (shares[1], tr("{guess} is the recall: it divides by all who are ill. Precision divides by all the alarms.")),
        (shares[2], tr("{guess} is the accuracy, which also counts the healthy people who were left alone.")),
    ]
    del slips[right]
    hint = tr("Precision asks how many of the alarms are right. Recall asks how many of the ill are found.")
    goal = replace(guessing(round(shares[right]), 1.5, slips, hint), unit="%")
    found, misses, alarms = (int(trial[name]) for name in ("found", "missed", "false_alarms"))
    caption = tr("A test screens 100 people. Of the ill, it finds {found} and misses {misses}. False alarms: {alarms}.")
    caption = fill(caption, found=found, misses=misses, alarms=alarms) + " " + _about_alarms()
    prompt = (tr("What is its precision, as a percentage?"), tr("What is its recall, as a percentage?"))[right]
    answer = f"{found} / ({found} + {(alarms, misses)[right]}) = {percent(shares[right] / 100)}"
    return [scene(trial.experiment, goal, caption, prompt, answer, _COUNTED)]


def see_through_accuracy(random: Generator) -> list[Scene]:
    found = pick(random, range(5))
    wrong = pick(random, (6, 8, 10, 12, 15, 20))
    people = 20 * wrong
    while True:
        ill = wrong + found - pick(random, range(min(found, 2) + 1))
        trial = _screening(random, people - ill, ill, 0.8 + 3 * found / wrong)
        if trial["found"] == found and trial["missed"] + trial["false_alarms"] == wrong:
            break
    trusting = tr("{guess} would be nearly all of the ill. But the 95% counts everyone, and most people are healthy.")
    slips = [(ill - found, tr("{guess} is how many it misses. The rest of the ill are found."))]
    hint = tr("How many people does it get wrong? Each of those is a false alarm or a miss.")
    goal = guessing(found, 0.4, slips, hint)
    goal = replace(goal, replies=(missed(trusting, Condition("guess", 0.95 * ill - 1, ill)), *goal.replies))
    figures = {"ill": ill, "alarms": int(trial["false_alarms"]), "misses": ill - found, "hits": found}
    caption = tr("Of these {people} people, {ill} are ill. A model gets 95% of all the people right.")
    caption += " " + tr("False alarms: {alarms}.") + " " + _about_alarms()
    answer = tr("It gets {wrong} wrong. It misses {misses}, and finds {hits}. Calling everyone healthy scores {lazy}.")
    answer = fill(answer, wrong=wrong, lazy=percent(1 - ill / people), **figures)
    prompt = tr("How many of the ill people does it find?")
    then = replace(_COUNTED, show=("model",))
    return [scene(trial.experiment, goal, fill(caption, people=people, **figures), prompt, answer, then)]


def rare_class(random: Generator) -> list[Scene]:
    gap = random.uniform(1.5, 3.2)
    while True:
        trial = _screening(random, 130, 20, gap)
        counts = _by_threshold(trial)
        points = trial.experiment.points
        z = trial.fit.scores(points.x)[0]
        fewest = int((z[points.labels == 0] >= sorted(z[points.labels == 1])[2]).sum())
        allowed = fewest + ceil(0.1 * fewest) + 1
        good = unbroken([each.true_positives >= 18 and each.false_positives <= allowed for each in counts])
        if 2 <= len(good) <= 12 and _THRESHOLDS[good[-1]] < 0.45:
            break
    goal = Goal(
        unlocked=("threshold",),
        conditions=(at_least("found", 18), at_most("false_alarms", allowed)),
        replies=(
            met(tr("You find {found} of the 20. False alarms: {false_alarms}.")),
            missed(tr("You find only {found} of the 20. A lower threshold finds more."), at_most("found", 17)),
            missed(tr("You find {found} of the 20, but with {false_alarms} false alarms. Try a higher threshold.")),
        ),
        hint=tr("You may miss two. Move the boundary until just two ill people are left on the healthy side."),
        solution=setting(trial.experiment, threshold=_THRESHOLDS[good[-1]]),
    )
    caption = tr("Only 20 of these 150 people are ill. A ring marks a mistake.") + " " + _about_alarms()
    prompt = fill(tr("Set the threshold to find at least 18 of the 20. False alarms allowed: {goal}."), goal=allowed)
    answer = fill(tr("The fewest possible is {fewest}."), fewest=fewest) + " "
    answer += tr("A rare class gets low probabilities, so it often needs a threshold far below 0.5.")
    return [scene(trial.experiment, goal, caption, prompt, answer, _COUNTED)]


def lowest_bill(random: Generator) -> list[Scene]:
    miss, alarm = pick(random, ((9, 1), (4, 1), (3, 1), (1, 3), (1, 4), (1, 9)))
    rule = alarm / (miss + alarm)
    while True:
        trial = Trial.of(Experiment(clouds(random, (80, 80), 1.8)))
        bills = [miss * each.false_negatives + alarm * each.false_positives for each in _by_threshold(trial)]
        allowed = round(1.1 * min(bills))
        unthinking = min(bills[0], bills[49], bills[-1], 80)  # 80 pays for calling every point the same class
        if bills[round(100 * rule) - 1] <= allowed < unthinking and sum(bill <= allowed for bill in bills) <= 25:
            break
    best = _THRESHOLDS[bills.index(min(bills))]
    low = tr("Misses: {missed}, false alarms: {false_alarms}. They cost {bill}. Try a higher threshold.")
    goal = Goal(
        unlocked=("threshold",),
        conditions=(at_most("bill", allowed),),
        replies=(
            met(tr("Misses: {missed}, false alarms: {false_alarms}. Together they cost {bill}.")),
            missed(low, at_most("threshold", best)),
            missed(tr("Misses: {missed}, false alarms: {false_alarms}. They cost {bill}. Try a lower threshold.")),
        ),
        hint=tr("An alarm pays when h × the price of a miss is more than (1 − h) × the price of a false alarm."),
        solution=setting(trial.experiment, threshold=rule),
        prices=(miss, alarm),
    )
    figures = {"miss": miss, "alarm": alarm, "goal": allowed, "rule": rule}
    caption = tr(
        "A miss is a ▲ that is predicted as ●. It costs {miss}, and the table counts it at the bottom left. "
        "A false alarm is a ● that is predicted as ▲. It costs {alarm}, and is counted at the top right."
    )
    prompt = tr("Set the threshold so that all the mistakes together cost {goal} or less.")
    answer = tr("If h is a true probability, the best threshold is {rule}, which is {alarm}/({alarm}+{miss}).")
    caption, prompt, answer = (fill(text, **figures) for text in (caption, prompt, answer))
    return [scene(trial.experiment, goal, caption, prompt, answer, beside="sigmoid", mistakes=False)]
