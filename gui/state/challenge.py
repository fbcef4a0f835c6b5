"""What a student does with a goal: hand in an attempt, and ask for the solution."""

from dataclasses import replace

from gui.state.lab import Lab
from gui.work.requests import JUDGEMENT
from model.challenges.goal import Attempt
from model.challenges.judge import Judgement


def hand_in(lab: Lab, attempt: Attempt) -> None:
    """The picture answers: all at once for a goal to reach, and step by step after a choice or a guess."""
    lab.change_document(lambda document: document.with_attempt(attempt))
    scene = lab.scene
    lab.step_to(scene.revealed() if scene.goal and scene.goal.unlocked else scene.at_step(1))


def show_solution(lab: Lab) -> None:
    if lab.scene.goal and lab.scene.goal.solution:
        hand_in(lab, replace(lab.scene.goal.solution, shown=True))


def judgement_of(lab: Lab) -> Judgement | None:
    """Of the last attempt, once a worker has judged it."""
    answer = lab.snapshot.answers.get(JUDGEMENT)
    return answer.value if answer and answer.subject == lab.session.document.submission else None
