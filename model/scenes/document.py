"""A list of scenes, one of them on screen. A lesson is just such a list."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from secrets import token_hex

from model.problem import Problem
from model.scenes.scene import Scene, SceneCause


@dataclass(frozen=True)
class Document:
    scenes: tuple[Scene, ...]
    originals: tuple[Scene, ...]  # what each scene resets to
    index: int
    identity: str  # shared by all the edits of one piece of work

    @staticmethod
    def of(scenes: Sequence[Scene], index: int = 0) -> Document:
        return Document(tuple(scenes), tuple(scenes), 0, token_hex(16)).at(index)

    @property
    def scene(self) -> Scene:
        return self.scenes[self.index]

    @property
    def content(self) -> tuple[Scene, ...]:
        return tuple(scene.content for scene in self.scenes)

    def at(self, index: int) -> Document:
        if not 0 <= index < len(self.scenes):
            raise Problem(SceneCause.NO_SUCH_SCENE, number=index + 1, count=len(self.scenes))
        return replace(self, index=index)

    def with_scene(self, scene: Scene) -> Document:
        return replace(self, scenes=(*self.scenes[: self.index], scene, *self.scenes[self.index + 1 :]))

    def reset(self) -> Document:
        return self.with_scene(self.originals[self.index])

    def kept(self) -> Document:
        """The scene as it stands becomes what it resets to."""
        return replace(self, originals=replace(self, scenes=self.originals).with_scene(self.scene).scenes)

    def all_kept(self) -> Document:
        return replace(self, originals=self.scenes)

    def with_words(self, **words: str) -> Document:
        """A caption describes what is on screen, so that becomes the scene as written."""
        return self.with_scene(replace(self.scene, **words)).kept()  # type: ignore[arg-type]

    def with_scene_added(self) -> Document:
        """The current state becomes the next scene. A scene that it was played from goes back to how it was."""
        if len(self.scenes) == 1 and not self.scene.title:
            return self.kept()
        new, after = replace(self.scene, caption="", prompt=""), self.index + 1
        before = self.reset()
        scenes, originals = ((*row[:after], new, *row[after:]) for row in (before.scenes, before.originals))
        return Document(scenes, originals, after, self.identity)

    def without_scene(self) -> Document:
        if len(self.scenes) == 1:
            return self.with_words(title="", caption="", prompt="")
        kept = [index for index in range(len(self.scenes)) if index != self.index]
        return self._arranged(kept, min(self.index, len(kept) - 1))

    def with_scene_moved(self, by: int) -> Document:
        order = list(range(len(self.scenes)))
        target = min(max(self.index + by, 0), len(order) - 1)
        order.insert(target, order.pop(self.index))
        return self._arranged(order, target)

    def _arranged(self, order: list[int], index: int) -> Document:
        scenes, originals = (tuple(row[i] for i in order) for row in (self.scenes, self.originals))
        return Document(scenes, originals, index, self.identity)
