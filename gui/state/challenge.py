"""What a student does with a goal: hand in an attempt, and ask for the solution."""

from dataclasses import replace

from gui.state.course import practised_kind
from gui.state.lab import Lab
from gui.work.requests import JUDGEMENT
from model.challenges.goal import Attempt
from model.challenges.judge import Judgement
from model.scenes.scene import Scene


def hand_in(lab: Lab, attempt: Attempt) -> None:
    """The picture answers: all at once for a goal to reach, and step by step after a choice or a guess."""
    lab.perform(lambda session: session.hand_in(attempt))
    scene = lab.scene
    lab.step_to(scene.revealed() if scene.goal and scene.goal.unlocked else scene.at_step(1))


def show_solution(lab: Lab) -> None:
    if lab.scene.goal and lab.scene.goal.solution:
        hand_in(lab, replace(lab.scene.goal.solution, shown=True))


def unaided(scene: Scene) -> bool:
    """Whether the student has yet to see the answer, apart from the reply to their last attempt."""
    repeatable = scene.goal is not None and scene.goal.repeatable
    return not any(each.shown for each in scene.attempts) and (repeatable or len(scene.attempts) <= 1)


def judgement_of(lab: Lab) -> Judgement | None:
    """Of the last attempt, once a worker has judged it."""
    answer = lab.snapshot.answers.get(JUDGEMENT)
    return answer.value if answer and answer.subject == lab.session.document.submission else None


def wants_another(lab: Lab) -> bool:
    """Whether the student has missed a challenge of Practice that takes only one attempt."""
    goal = lab.scene.goal
    judgement = judgement_of(lab)
    missed = judgement is not None and not judgement.met and lab.session.document.checked
    return bool(missed and goal and practised_kind(lab.session) and not goal.repeatable)
