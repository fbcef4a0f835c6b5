"""Commands for a student who follows the course or practises."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.dialogs.prompts import ask
from gui.state.course import course, practised_kind, start_another, start_lesson, start_practice
from gui.state.lab import Lab
from gui.state.notices import Notice
from gui.state.progress import Progress, key_of
from gui.widgets.actions import Command
from gui.words.language import lesson_text, tr
from model.scenes.document import Document
from resources import lessons


def lesson_entries(lab: Lab, progress: Progress) -> Iterator[tuple[str, Callable[[], object]]]:
    """Each lesson with how much of it is done, after an entry that goes on at the first scene that is not."""
    done = progress.done
    left = [[index for index, scene in enumerate(each.scenes) if key_of(scene) not in done] for each in course()]
    following = next((number for number, scenes in enumerate(left) if scenes), None)
    if following is not None and any(key_of(scene) in done for each in course() for scene in each.scenes):
        index = left[following][0]
        place = f"{following + 1}.{index + 1} {lesson_text(course()[following].scenes[index].title)}"
        yield tr("Go on: {title}").format(title=place), partial(start_lesson, lab, following, index)
    for number, (name, lesson) in enumerate(zip(lessons(), course(), strict=True)):
        count = len(lesson.scenes)
        finished = count - len(left[number])
        share = "\t✓" if finished == count else f"\t{finished} / {count}" if finished else ""
        yield f"{number + 1}. {lesson_text(name)}{share}", partial(start_lesson, lab, number)


def study_commands(lab: Lab, window: QWidget, progress: Progress, check: Callable[[], object]) -> dict[str, Command]:
    def show_levels() -> None:
        from gui.dialogs.practice import PracticeList  # not needed for the first paint

        PracticeList(window, progress.done, partial(start_practice, lab)).open()

    def has_own_solution() -> bool:
        return bool(lab.scene.goal and lab.scene.goal.unlocked and not lab.session.in_lesson)

    def keep_solution() -> None:
        lab.change_document(Document.with_solution)
        lab.notices.show(Notice(tr("The solution is kept, and the scene is back at its start.")))

    question = tr("Take away all the ticks in Lessons and Practice?")
    return {
        "practice": Command(
            tr("Practice…"), tr("Try a challenge, and the app says how it went."), show_levels, icon="target"
        ),
        "studying": Command(tr("Studying"), tr("The student’s view, attempts and progress.")),
        "check": Command(
            tr("Check my answer"),
            tr("Hand in your answer, and see how it went."),
            check,
            enabled=lambda: lab.studying and lab.scene.goal is not None,
        ),
        "another": Command(
            tr("Another challenge"),
            tr("The same kind of challenge, on new data."),
            partial(start_another, lab),
            ("Ctrl+Shift+R",),
            "reset",
            tr("Another"),
            enabled=lambda: bool(practised_kind(lab.session)),
        ),
        "editor": Command(
            tr("Open in the editor"),
            tr("The same scene, with every setting, tab and tool."),
            partial(lab.open_editor, True),
            icon="settings",
            enabled=lambda: lab.studying,
        ),
        "student_view": Command(
            tr("Student’s view"),
            tr("Only the words, the picture and the task, as a student sees them."),
            partial(lab.open_editor, False),
            icon="lessons",
            enabled=lambda: lab.can_study and not lab.studying,
        ),
        "keep_solution": Command(
            tr("Keep as the solution"),
            tr("Show me will play what is on screen. The attempts so far are forgotten."),
            keep_solution,
            enabled=has_own_solution,
        ),
        "forget_attempts": Command(
            tr("Forget attempts"),
            tr("Take the answers that were checked out of every scene, before you hand the file out."),
            partial(lab.change_document, Document.without_attempts),
            enabled=lambda: any(scene.attempts for scene in lab.session.document.scenes),
        ),
        "reset_progress": Command(
            tr("Reset progress…"),
            tr("Start Lessons and Practice afresh."),
            partial(ask, window, question, {tr("Reset progress"): progress.reset}),
        ),
    }
