"""Commands for going through a lesson: the clicker's two keys, the overview, hiding by hand, and the pen."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from gui.state.course import neighbouring_kind, neighbouring_lesson, practised_kind, start_practice
from gui.state.lab import Lab
from gui.state.notices import Notice
from gui.state.session import Session
from gui.widgets.actions import Command
from gui.words.language import tr
from gui.words.scenes import part_names, part_tips
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.scenes.view import Part


def _within_scene(document: Document, by: int) -> Scene | None:
    """One step further or back, if there is one. After the last step comes whatever the user has hidden."""
    scene = document.scene
    meant = document.expected.view.hidden if document.prepared else ()
    hidden = [part for part in scene.view.hidden if part not in meant and by > 0]
    return scene.with_reveal(by) or (scene.showing(hidden[0]) if hidden else None)


def turn(lab: Lab, by: int) -> None:
    """Goes through the steps, then to the next scene, then to the next lesson."""
    document = lab.session.document
    if by > 0 and lab.revealing and lab.scene.answered:
        lab.timeline.seek(None)  # or the class would never see the answer
    elif by > 0 and _solution_is_next(lab):
        solved = document.scenes[document.index].solved()
        lab.timeline.transition.start(lab.snapshot, solved)
        lab.change_scene(lambda _: solved)  # an edit, so that Undo brings back what the class had tried
    elif not _skipped_whole(lab) and (stepped := _within_scene(document, by)) is not None:
        lab.step_to(stepped)
    elif 0 <= document.index + by < len(document.scenes):
        _enter_scene(lab, document.index + by, by)
    else:
        _turn_lesson(lab, by)


def _enter_scene(lab: Lab, index: int, by: int) -> None:
    """Going back opens a scene at its end, unless that would answer a question that the student has skipped."""
    scene = lab.session.document.explored[index]
    skipped = lab.studying and scene.goal is not None and not scene.step
    lab.go_to(index, revealed=by < 0 and not skipped)


def _solution_is_next(lab: Lab) -> bool:
    return not lab.studying and lab.scene.next_reveal in (None, Step()) and lab.session.document.has_solution_to_show


def _skipped_whole(lab: Lab) -> bool:
    """Whether the clicker passes over this scene's steps. Only Check reveals a challenge."""
    goal = lab.scene.goal
    return lab.studying and goal is not None and (goal.repeatable or (bool(goal.kind) and not lab.scene.step))


def _turn_lesson(lab: Lab, by: int) -> None:
    kind = practised_kind(lab.session)
    if following := neighbouring_kind(kind, by) if kind else None:
        start_practice(lab, following)
    elif (lesson := neighbouring_lesson(lab.session, by)) is not None:
        lab.perform(lambda session: session.start_lesson(lesson))
        _enter_scene(lab, 0 if by > 0 else len(lesson.scenes) - 1, by)
    elif by > 0 and kind:
        lab.notices.show(Notice(tr("This is the last challenge. Press Practice to see which ones still have no tick.")))
    elif by > 0:
        lab.notices.show(Notice(tr("This is the end of the course. Practice has challenges on what you have learnt.")))


def teaching_commands(lab: Lab, show_overview: Callable[[], object]) -> dict[str, Command]:
    def can_turn(by: int) -> bool:
        document = lab.session.document
        beyond = lab.session.in_lesson or 0 <= document.index + by < len(document.scenes)
        beyond = beyond or (by > 0 and _solution_is_next(lab))
        return beyond or (not _skipped_whole(lab) and _within_scene(document, by) is not None)

    def hide(part: Part) -> Command:
        def hidden() -> bool:
            return part in lab.scene.view.hidden

        return Command(
            tr("Hide {part}").format(part=part_names()[part]),
            part_tips()[part],
            partial(lab.look, lambda scene: scene.revealing(part) if hidden() else scene.hiding(part)),
            ("Shift+H",) if part == "model" else (),
            checked=hidden,
            enabled=lambda: part != "answer" or bool(lab.scene.answer),
        )

    def toggle_pen() -> None:
        lab.sketch.pen_in_hand = not lab.sketch.pen_in_hand
        lab.refresh_soon()

    def wipe() -> None:
        lab.sketch.strokes.clear()
        lab.refresh_soon()

    return {
        "lessons": Command(
            tr("Lessons"), tr("A short course, in live scenes. Your own work waits until you leave it."), icon="lessons"
        ),
        "leave_lesson": Command(
            tr("Leave lesson"),
            tr("Back to your own work, as you left it."),
            partial(lab.perform, Session.leave_lesson),
            icon="close",
            enabled=lambda: lab.session.in_lesson,
        ),
        "previous": Command(
            tr("Back"),
            tr("Take back the last step, or go to the previous scene."),
            partial(turn, lab, -1),
            ("PgUp", "Ctrl+Left", *("Left", "Up") * lab.presenting),
            "previous",
            enabled=partial(can_turn, -1),
        ),
        "next": Command(
            tr("Reveal, or next scene"),
            tr("Take the scene’s next step, or show what is hidden, and then go to the next scene."),
            partial(turn, lab, 1),
            ("PgDown", "Ctrl+Right", *("Right", "Down", "Return", "Enter") * lab.presenting),  # what clickers send
            "next",
            tr("Next"),
            enabled=partial(can_turn, 1),
        ),
        "overview": Command(
            tr("All scenes…"),
            tr("See every scene of this lesson, and go to one."),
            show_overview,
            ("Ctrl+G",),
            short=tr("Scenes"),
            enabled=lambda: len(lab.session.document.scenes) > 1,
        ),
        "hide": Command(tr("Hide"), tr("Hide the answer until the class has guessed.")),
        **{f"hide_{part}": hide(part) for part in get_args(Part)},
        "pen": Command(
            tr("Pen"),
            tr("Draw over the slide, such as a guess before the reveal. A right-click takes a stroke back."),
            toggle_pen,
            ("Ctrl+P",),
            "pen",
            checked=lambda: lab.sketch.pen_in_hand,
            enabled=lambda: lab.presenting,
        ),
        "wipe": Command(
            tr("Wipe the ink"),
            tr("Remove all that the pen has drawn on this slide."),
            wipe,
            ("Shift+E",),
            "erase",
            enabled=lambda: bool(lab.sketch.strokes),
        ),
        "drawing": Command(
            tr("Allow adding points"),
            tr("Outside the editor, a click adds a point only if this is on."),
            partial(lab.toggle, "may_draw"),
            ("D",),
            "add",
            tr("Add points"),
            lambda: lab.drawing,
            lambda: not lab.has_tools,
        ),
    }
