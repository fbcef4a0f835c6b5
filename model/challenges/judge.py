"""Whether an attempt meets its goal, and what to say of it."""

from dataclasses import dataclass
from math import nan

from model.challenges.goal import PLACEHOLDER, Condition
from model.challenges.measures import MEASURES, Submission
from model.jobs import Job
from model.problem import Problem


@dataclass(frozen=True)
class Judgement:
    met: bool
    reply: str  # in the goal's own words, with its placeholders. Empty if it has none for this attempt
    values: dict[str, float]  # of the measures that the conditions and the reply name


def judge(submission: Submission) -> Judgement:
    goal = submission.goal
    values: dict[str, float] = {}

    def measured(name: str) -> float:
        if name not in values:
            try:
                values[name] = float(MEASURES[name](submission))
            except Problem:  # such as a degree with too many terms
                values[name] = nan
        return values[name]

    def hold(conditions: tuple[Condition, ...]) -> bool:
        outcomes = [condition.holds(measured(condition.measure)) for condition in conditions]  # measures every one
        return all(outcomes)

    if goal.choices:
        choice = next((each for index, each in enumerate(goal.choices) if index == submission.attempt.choice), None)
        met = bool(choice and choice.right)
        reply = choice.reply if choice else ""
    else:
        met = hold(goal.conditions)
        reply = next((each.text for each in goal.replies if each.met == met and hold(each.when)), "")
    for name in MEASURES.keys() & PLACEHOLDER.findall(" ".join([reply, *(each.reply for each in goal.choices)])):
        measured(name)
    return Judgement(met, reply, values)


def judging(submission: Submission) -> Job[Judgement]:
    yield judge(submission)
