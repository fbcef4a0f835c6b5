"""The lessons that ship with the app, as one course that the clicker goes through."""

from functools import cache
from itertools import count
from secrets import randbelow

from gui.state.lab import Lab
from gui.state.session import Session
from gui.words.language import lesson_text, tr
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


def practised_kind(session: Session) -> str:
    goal = session.scene.goal
    return goal.kind if goal and session.in_lesson else ""


def neighbouring_lesson(session: Session, by: int) -> Document | None:
    index = lesson_index(session.document) + by
    return course()[index].renewed() if 0 <= index < len(course()) and not practised_kind(session) else None


def neighbouring_kind(kind: str, by: int) -> str | None:
    from gui.practice.catalogue import levels  # not needed for the first paint

    kinds = [each for level in levels().values() for each in level]
    index = kinds.index(kind) + by if kind in kinds else -1
    return kinds[index] if 0 <= index < len(kinds) else None


def start_lesson(lab: Lab, number: int, scene: int = 0) -> None:
    _start(lab, course()[number].renewed().at(scene))


def start_practice(lab: Lab, kind: str, seed: int | None = None) -> None:
    from gui.practice.catalogue import challenge

    _start(lab, challenge(kind, randbelow(10**6) if seed is None else seed))


def start_another(lab: Lab) -> None:
    """Starts the same kind again. After a choice it has another answer, which therefore cannot be copied."""
    from gui.practice.catalogue import challenge

    def answers(document: Document) -> set[str]:
        return {each.text for scene in document.scenes if scene.goal for each in scene.goal.choices if each.right}

    if goal := lab.scene.goal:
        drawn = (challenge(goal.kind, randbelow(10**6)) for _ in count())
        _start(lab, next(each for each in drawn if not answers(each) & answers(lab.session.document)))


def _start(lab: Lab, document: Document) -> None:
    lab.may_draw = False
    lab.open_editor(False)
    lab.perform(lambda session: session.start_lesson(document))


def place_name(session: Session) -> str:
    """The lesson or the level that is being followed."""
    if kind := practised_kind(session):
        from gui.practice.catalogue import levels

        level = next((name for name, kinds in levels().items() if kind in kinds), "")
        return tr("Practice: {level}").format(level=level)
    return lesson_text(list(lessons())[lesson_index(session.document)]) if session.in_lesson else ""


def next_scene(session: Session) -> Scene | None:
    document = session.document
    if document.index + 1 < len(document.scenes):
        return document.explored[document.index + 1]
    following = neighbouring_lesson(session, 1) if session.in_lesson else None
    return following.scenes[0] if following else None
