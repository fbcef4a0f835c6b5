"""The lessons that ship with the app, as one course that the clicker goes through."""

from collections.abc import Iterator
from functools import cache

from gui.state.session import Session
from model.scenes import storage
from model.scenes.document import Document
from model.scenes.scene import Scene
from resources import lessons

_lesson = cache(storage.load)


def course() -> Iterator[Document]:
    return map(_lesson, lessons().values())


def neighbouring_lesson(document: Document, by: int) -> Document | None:
    """A lesson is known by its titles, which a draft of it has kept too."""
    every, titles = list(course()), {scene.title for scene in document.scenes}
    now = max(range(len(every)), key=lambda index: len(titles & {scene.title for scene in every[index].scenes}))
    return every[now + by].renewed() if 0 <= now + by < len(every) else None


def next_scene(session: Session) -> Scene | None:
    document = session.document
    if document.index + 1 < len(document.scenes):
        return document.explored[document.index + 1]
    following = neighbouring_lesson(document, 1) if session.in_lesson else None
    return following.scenes[0] if following else None
