"""A list of scenes, one of them on screen. A lesson is just such a list.

A prepared scene changes only when its author asks for that. Everything else happens to an explored copy of it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from secrets import token_hex

from model.challenges.attempts import attempt_of, attempted, is_allowed
from model.challenges.goal import MAX_ATTEMPTS, Attempt
from model.challenges.measures import Submission
from model.data.points import Imported, Points
from model.experiment import same_columns
from model.problem import Problem
from model.scenes import recording
from model.scenes.recording import StepCause
from model.scenes.scene import Scene, SceneCause
from model.scenes.step import Step

MAX_SCENES = 1000


@dataclass(frozen=True)
class Document:
    scenes: tuple[Scene, ...]  # as prepared: these are what is saved
    explored: tuple[Scene, ...]  # as last seen on screen
    index: int
    identity: str  # shared by all the edits of one piece of work
    digest: str = ""  # of the file that it was read from

    @staticmethod
    def of(scenes: Sequence[Scene], index: int = 0) -> Document:
        return Document(tuple(scenes), tuple(scenes), 0, "").at(index).renewed()

    @property
    def scene(self) -> Scene:
        return self.explored[self.index]

    @property
    def prepared(self) -> bool:
        """Whether an author has made it. A lone scene without words is simply whatever is on screen."""
        return len(self.scenes) > 1 or any(self.scenes[0].words)

    @cached_property
    def expected(self) -> Scene:
        """The scene on screen as it would be if only the clicker had been used."""
        return _at_step_of(self.scenes[self.index], self.scene)

    @property
    def differs(self) -> bool:
        """Whether the picture is no longer the prepared scene. Going through its steps does not count."""
        return self.scene != self.expected

    @property
    def changed_scenes(self) -> list[int]:
        """The scenes whose points or settings have been changed and not kept."""
        return [
            index
            for index, (scene, seen) in enumerate(zip(self.scenes, self.explored, strict=True))
            if _at_step_of(scene, seen).content != seen.content and not self.at(index).shows_last_attempt
        ]

    @property
    def new_step(self) -> Step:
        """What has been changed on screen since the last step, as far as a step can hold it."""
        return recording.step_between(self.expected, self.scene)

    @property
    def replaced_tables(self) -> dict[int, Imported]:
        """By scene, each table that Save would write although other data has taken its place on screen."""
        return {
            index: origin
            for index, (scene, seen) in enumerate(zip(self.scenes, self.explored, strict=True))
            if isinstance(origin := scene.points.origin, Imported)
            and origin.name != getattr(seen.points.origin, "name", None)
        }

    @property
    def content(self) -> tuple[Scene, ...]:
        """What Save has to write again if it changes."""
        return self.scenes if self.prepared else (self.scene.content,)

    @property
    def state(self) -> tuple[Scene, ...]:
        """What Undo takes back if it changes."""
        return (*self.content, *(scene.content for scene in self.explored))

    @cached_property
    def submission(self) -> Submission | None:
        """The last attempt at the current scene's goal."""
        scene = self.scenes[self.index]
        return Submission(scene.goal, scene.experiment, scene.attempts[-1]) if scene.goal and scene.attempts else None

    @cached_property
    def attempt_on_screen(self) -> Attempt:
        start = self.scenes[self.index]
        now = self.scene.at_step(0)
        if start.goal is None or not same_columns(start.points, now.points):
            return Attempt()
        return attempt_of(start.goal, start.experiment, now.experiment, now.view.case)

    @cached_property
    def within_goal(self) -> bool:
        """Whether nothing has been changed but what the goal unlocks."""
        start = self.scenes[self.index]
        return start.goal is None or is_allowed(start.goal, start.experiment, self.scene.at_step(0).experiment)

    @cached_property
    def shows_last_attempt(self) -> bool:
        last = self.submission
        return last is not None and self.within_goal and last.matches(self.attempt_on_screen)

    @cached_property
    def has_solution_to_show(self) -> bool:
        start = self.scenes[self.index]
        goal = start.goal
        if goal is None or start.solution is None:
            return False
        return not Submission(goal, start.experiment, start.solution).matches(self.attempt_on_screen)

    @property
    def checked(self) -> bool:
        """Whether the picture is the answer to the last attempt."""
        goal = self.scene.goal
        if goal is None or not self.scene.attempts or (self.scene.steps and not self.scene.step):
            return False
        return self.shows_last_attempt if goal.unlocked and (goal.repeatable or not self.scene.steps) else True

    def with_attempt(self, attempt: Attempt) -> Document:
        """Records it, and puts on screen exactly what will be judged."""
        start = self.scenes[self.index]
        if start.goal is None:
            return self
        experiment = attempted(start.goal, start.experiment, attempt)
        seen = self.scene.unrevealed() if self.within_goal else start
        if self.within_goal and Submission(start.goal, start.experiment, attempt).matches(self.attempt_on_screen):
            experiment = seen.experiment  # the same, and already trained
        seen = seen.with_experiment(experiment, start.view.playhead).with_view(case=attempt.case or start.view.case)
        attempts = (*start.attempts, attempt)[-MAX_ATTEMPTS:]
        return self.with_scene(seen).revised(lambda scene: replace(scene, attempts=attempts))

    def with_attempts_of(self, later: Document) -> Document:
        """With the attempts that have been made since, at the same goals."""
        if (later.identity, len(later.scenes)) != (self.identity, len(self.scenes)):
            return self
        document = self
        for index, (old, new) in enumerate(zip(self.scenes, later.scenes, strict=True)):
            if old.goal == new.goal and len(old.attempts) < len(new.attempts):
                document = document.at(index).revised(partial(replace, attempts=new.attempts))
        return document.at(self.index)

    def with_solution(self) -> Document:
        """What is on screen becomes what Show me plays, and the scene starts afresh."""
        goal = self.scene.goal and replace(self.scene.goal, solution=self.attempt_on_screen)
        return self.revised(lambda scene: replace(scene, goal=goal, attempts=())).reset()

    def without_attempts(self) -> Document:
        """Drops every attempt, and any that is under way on screen."""
        scenes = tuple(replace(scene, attempts=()) if scene.attempts else scene for scene in self.scenes)
        explored = tuple(
            scene if scene.goal and self.at(index).within_goal else replace(seen, attempts=())
            for index, (scene, seen) in enumerate(zip(scenes, self.explored, strict=True))
        )
        return replace(self, scenes=scenes, explored=explored)

    def renewed(self) -> Document:
        """The same scenes, as a new piece of work."""
        return replace(self, identity=token_hex(16))

    def at(self, index: int) -> Document:
        if not 0 <= index < len(self.scenes):
            raise Problem(SceneCause.NO_SUCH_SCENE, number=index + 1, count=len(self.scenes))
        return replace(self, index=index)

    def with_scene(self, scene: Scene) -> Document:
        document = replace(self, explored=self._put(self.explored, scene))
        return document if self.prepared else document.kept()

    def reset(self) -> Document:
        return self.with_scene(self.scenes[self.index])

    def kept(self) -> Document:
        """What is on screen becomes the prepared scene."""
        scene = recording.kept(self.scene)
        seen = scene.at_step(self.scene.step)
        return replace(self, scenes=self._put(self.scenes, scene), explored=self._put(self.explored, seen))

    def with_step_added(self) -> Document:
        """What has been changed on screen becomes a step of the prepared scene."""
        if (self.scene.points, self.scene.experiment.test) != (self.expected.points, self.expected.experiment.test):
            raise Problem(StepCause.OTHER_POINTS)
        seen = recording.with_step(self.expected, self.new_step)
        opening = self.scenes[self.index].with_steps(seen.steps)
        return replace(self, scenes=self._put(self.scenes, opening), explored=self._put(self.explored, seen))

    def revised(self, change: Callable[[Scene], Scene]) -> Document:
        """An author's change to the prepared scene, which takes nothing else from the screen with it."""
        scenes, explored = (self._put(row, change(row[self.index])) for row in (self.scenes, self.explored))
        return replace(self, scenes=scenes, explored=explored)

    def with_scene_added(self) -> Document:
        """What is on screen becomes the next scene, and the scene that it came from is reset."""
        if not self.prepared:
            return self
        if len(self.scenes) >= MAX_SCENES:
            raise Problem(SceneCause.TOO_MANY_SCENES, limit=MAX_SCENES)
        new = replace(self.scene.wordless(), title=self.scene.title)
        old = self.scenes[self.index]
        scenes, explored = (self._put(row, old, new) for row in (self.scenes, self.explored))
        return replace(self, scenes=scenes, explored=explored, index=self.index + 1)

    def without_scene(self) -> Document:
        if len(self.scenes) == 1:
            return self.revised(Scene.wordless).kept()
        others = [index for index in range(len(self.scenes)) if index != self.index]
        document = self._arranged(others, min(self.index, len(others) - 1))
        return document.with_scene(document.scene)

    def with_scene_moved(self, by: int) -> Document:
        order = list(range(len(self.scenes)))
        target = min(max(self.index + by, 0), len(order) - 1)
        order.insert(target, order.pop(self.index))
        return self._arranged(order, target)

    def _put(self, row: tuple[Scene, ...], *scenes: Scene) -> tuple[Scene, ...]:
        return (*row[: self.index], *scenes, *row[self.index + 1 :])

    def _arranged(self, order: list[int], index: int) -> Document:
        scenes, explored = (tuple(row[i] for i in order) for row in (self.scenes, self.explored))
        return replace(self, scenes=scenes, explored=explored, index=index)


def _at_step_of(prepared: Scene, seen: Scene) -> Scene:
    scene = prepared.at_step(seen.step)
    if scene.points is not seen.points and _same_table(scene.points, seen.points):
        # Another seed or held-out share splits the same points anew, which gives another object each time.
        return replace(scene, experiment=replace(scene.experiment, points=seen.points))
    return scene


def _same_table(one: Points, other: Points) -> bool:
    names = ("inputs", "classes", "target_name", "origin")
    return all(getattr(one, name) == getattr(other, name) for name in names) and one.has_rows_of(other)
