"""The lessons that ship with the app, as one course that the clicker goes through."""

from functools import cache

from gui.state.session import Session
from model.scenes import storage
from model.scenes.document import Document
from model.scenes.scene import Scene
from resources import lessons


@cache
def course() -> tuple[Document, ...]:
    return tuple(map(storage.load, lessons().values()))


def lesson_index(document: Document) -> int:
    """A lesson is known by its titles, which a draft of it has kept too."""
    titles = {scene.title for scene in document.scenes}
    shared = [len(titles & {scene.title for scene in lesson.scenes}) for lesson in course()]
    return shared.index(max(shared))


def neighbouring_lesson(document: Document, by: int) -> Document | None:
    every, index = course(), lesson_index(document) + by
    return every[index].renewed() if 0 <= index < len(every) else None


def next_scene(session: Session) -> Scene | None:
    document = session.document
    if document.index + 1 < len(document.scenes):
        return document.explored[document.index + 1]
    following = neighbouring_lesson(document, 1) if session.in_lesson else None
    return following.scenes[0] if following else None
