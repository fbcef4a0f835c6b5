"""What a view can ask to have computed, and one way to answer without any worker. Loads no Qt."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, Generic, TypeVar

from model.challenges.judge import judging
from model.checking.user_run import run_of
from model.experiment import Experiment
from model.jobs import Job, Subtask
from model.problem import Problem
from model.scenes.scene import Scene
from model.scenes.view import Part
from model.training.run import Run
from model.validation.fan import fan
from model.validation.folds import cross_validate
from model.validation.sweep import Sweep, is_quick, sweep, what_is_swept

Subject = TypeVar("Subject")
Value = TypeVar("Value")


@dataclass(frozen=True)
class Topic(Generic[Subject, Value]):
    """One kind of computation. A newer request on a topic replaces the older one."""

    job: Callable[[Subject], Job[Value]]  # from `model`, so that a worker need not load Qt to find it
    # A newer request waits this many seconds for the older one, or a steady drag would never see an answer.
    grace_period: float = 0.12
    live: bool = False  # painted together with the edit, so it never waits behind other topics
    join: Callable[[Value, Value], Value] | None = None  # for a value that arrives in pieces
    gives_away: Part = "model"  # no view gets the answer while this is hidden
    pin: int | None = None

    def of_pin(self, index: int | None) -> Topic[Subject, Value]:
        return replace(self, pin=index)

    def about(self, subject: Subject) -> Request[Subject, Value]:
        return Request(self, subject)

    def joined(self, old: Value | None, new: Value) -> Value:
        return new if old is None or self.join is None else self.join(old, new)


@dataclass(frozen=True)
class Request(Generic[Subject, Value]):
    topic: Topic[Subject, Value]
    subject: Subject

    @property
    def call(self) -> Callable[[], Job[Value]]:
        """What a worker is sent. The request itself would make it import the jobs of all the other topics."""
        return partial(self.topic.job, self.subject)


@dataclass(frozen=True, eq=False)
class Answer(Generic[Subject, Value]):
    subject: Subject | None = None
    value: Value | None = None
    problem: Problem | None = None
    stale: bool = True  # it answers an earlier request than the newest


# Each topic has types of its own, which `Snapshot.answer` gives back.
Requests = list[Request[Any, Any]]
Answers = Mapping[Topic[Any, Any], Answer[Any, Any]]


def _extended(run: Run, piece: Run) -> Run:
    return run.followed_by(piece) if piece.offset else piece


RUN = Topic(run_of, live=True, join=_extended)
SCORE = Topic(cross_validate, gives_away="verdict")
SWEEP: Topic[Experiment, Sweep] = Topic(sweep, grace_period=1.0, gives_away="verdict")
JUDGEMENT = Topic(judging, grace_period=0.0)
FAN = Topic(fan, grace_period=0.3, gives_away="optimum")


def verdict_needs(scene: Scene) -> Requests:
    return list(_verdict_needs(scene.experiment))


@lru_cache(maxsize=1)  # it is asked in every frame
def _verdict_needs(experiment: Experiment) -> Requests:
    return [SCORE.about(experiment.with_default_training()), SWEEP.about(what_is_swept(experiment))]


def canvas_needs(scene: Scene, slow_too: bool = False) -> Requests:
    """Runs side by side get their verdicts if that is quick, or if `slow_too`."""
    needs: Requests = [RUN.about(scene.experiment)]
    needs += [RUN.of_pin(index).about(pinned) for index, pinned in enumerate(scene.pinned)]
    if scene.view.side_by_side and scene.pins and (slow_too or is_quick(scene.experiment)):
        needs += verdict_needs(scene)
        needs += [SCORE.of_pin(index).about(each.with_default_training()) for index, each in enumerate(scene.pinned)]
    if scene.view.fan:
        needs.append(FAN.about(scene.experiment.with_default_training()))
    return needs


def answer_all(requests: Iterable[Request[Any, Any]], known: Answers) -> Subtask[Answers]:
    """Answers requests here and now, as the window's workers would. What is `known` is not computed again."""
    answers = dict(known)
    for request in requests:
        topic = request.topic
        value = None
        if topic in answers and answers[topic].subject == request.subject:
            continue
        try:
            for piece in request.call():
                value = value if piece is None else topic.joined(value, piece)
                yield
            answers[topic] = Answer(request.subject, value, stale=False)
        except Problem as problem:
            answers[topic] = Answer(request.subject, problem=problem, stale=False)
    return answers
