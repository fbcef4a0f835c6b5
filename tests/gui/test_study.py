"""A student answers scenes with the mouse and the keys, and a teacher sets goals in the form."""

import json
import re
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QSlider

from gui.pages import EditorPage
from gui.practice.catalogue import levels
from gui.state.course import course, start_lesson, start_practice
from gui.study_page import StudyPage
from model.challenges.goal import Attempt, Choice, Condition, Goal, Reply
from model.data.points import Draw
from model.data.samples import draw_points
from model.scenes import storage
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.settings import Settings
from tests.gui.user import LEFT

MEND = Goal(
    unlocked=("lam",),
    conditions=(Condition("fresh", low=0.85),),
    replies=(Reply("{training} in training, but {fresh} on fresh ones.", (Condition("lam", high=0.001),)),),
    hint="Calm it.",
    solution=Attempt(settings=Settings(lam=0.1)),
)
CHOOSE = Goal((Choice("<b>Better</b>", "No: it has learnt the noise."), Choice("Worse", right=True)))
GUESS = Goal(conditions=(Condition("guess", 65, 80),), unit="%", solution=Attempt(guess=72))


@pytest.fixture
def homework(tmp_path):
    def write(*goals):
        scene = Scene.of(draw_points(Draw("moons", 60, 0.3, 0)), Settings(degree=9))
        scene = scene.with_view(fresh=1, beside=None, readouts=("training", "unseen"), controls=("degree",))
        scene = replace(scene, title="Task", prompt="Well?", answer="So it is.").with_steps((Step(show=("unseen",)),))
        storage.save(Document.of([replace(scene, goal=goal) for goal in goals]), path := tmp_path / "homework.logit")
        return path

    return write


def told(user):
    task = user.settle().page.panel.task
    return (task.heading.text(), task.reply.text) if task.reply.isVisible() or task.heading.isVisible() else None


def judged(path):
    command = [sys.executable, "main.py", str(path), "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def test_a_student_commits_then_sees_and_every_change_hides_the_score_again(launch, homework):
    user = launch(homework(MEND))
    assert isinstance(user.page, StudyPage) and user.tiles["fresh"] == "?" and told(user) is None
    before = user.pixels()
    heading, reply = told(user.key("Return"))
    assert heading == "✗ Not yet" and reply == f"100% in training, but {user.tiles['fresh']} on fresh ones."
    assert (user.pixels() != before).any() and not user.page.panel.answer.isVisible()
    slider = user.find(QSlider, "Regularisation λ")
    user.drag_pixels(slider, QPointF(5, 9), QPointF(0.4 * slider.width(), 9))
    assert user.tiles["fresh"] == "?" and told(user)[0] == "Your last try"
    assert user.key("PgDown").tiles["fresh"] == "?"
    assert told(user.press("Check")) == ("✓ Solved", f"Right on fresh points: {user.tiles['fresh']}.")
    assert user.page.panel.answer.text == "So it is."


def test_only_what_is_unlocked_can_change(launch, homework):
    user = launch(homework(MEND))
    points = user.points
    user.click(0.1, 1.9).drag(points.x[0], (0, 0))
    assert user.points is points and "fixed in this challenge" in user.notice
    assert user.command("clear").points is points
    assert not [each for each in user.page.findChildren(QSlider) if each.accessibleName() == "Degree"]


def test_show_me_comes_after_the_hint_and_does_not_count(launch, homework):
    user = launch(path := homework(MEND))
    assert "Show me" not in [each.text() for each in user.page.findChildren(QAbstractButton) if each.isVisible()]
    assert user.press("Hint").page.panel.task.hint.text == "Calm it."
    assert told(user.press("Show me"))[0] == "One way to do it" and user.settings.lam == 0.1
    user.key("Ctrl+S").settle()
    (attempt,) = (answer := judged(path)["challenge"])["attempts"]
    assert attempt["met"] and attempt["shown"] and not answer["met"]


def test_a_choice_and_a_guess_are_taken_before_the_reveal_and_kept_in_the_file(launch, homework):
    user = launch(path := homework(CHOOSE, GUESS, MEND))
    assert not user.find(QAbstractButton, "Check").isEnabled() and not user.page.panel.controls.findChildren(QSlider)
    QTest.mouseClick(user.page.panel.task.options[0], LEFT)
    assert told(user.wait().press("Check")) == ("✗ Not quite", "No: it has learnt the noise.")
    assert [option.mark.text() for option in user.page.panel.task.options] == ["✗", "✓"]
    assert user.tiles["fresh"] != "?" and user.find(QSlider, "Degree")
    assert told(user.press("Next").type("Your answer", "lots")) is None and user.page.panel.task.trouble.isVisible()
    assert told(user.type("Your answer", "70 %")) == ("✓ Near enough", "You said 70%, and it is 72%.")
    user.press("Next").press("Check").type("Regularisation λ", "0.1").press("Check").key("Ctrl+S").settle()
    assert not user.lab.session.current.unsaved
    assert [(each["met"], len(each["attempts"])) for each in judged(path)["challenges"]] == [(0, 1), (1, 1), (1, 2)]
    written = json.loads(path.read_text("utf-8"))
    written["scenes"][2]["goal"]["conditions"][0]["low"] = 0.99
    path.write_text(json.dumps(written), "utf-8")
    assert judged(path)["challenge"]["met"] is False


def test_added_points_are_the_attempt(launch, homework):
    goal = Goal(unlocked=("points",), conditions=(Condition("added", 2, 2),))
    user = launch(homework(goal)).press("Class 1").click(-1, -0.5)
    assert told(user.press("Check")) == ("✗ Not yet", "Points added: 1, but it must be from 2 to 2.")
    assert told(user.click(2, 1.5).press("Check"))[0] == "✓ Solved"
    assert np.array(user.scene.attempts[-1].added) == pytest.approx(np.array([[-1, -0.5, 1], [2, 1.5, 1]]), abs=0.02)


@pytest.mark.parametrize("typed", ["0.72", "18/25", "72:1", "72 ％"])
def test_a_guess_may_be_a_share_a_fraction_or_a_ratio(launch, homework, typed):
    assert told(launch(homework(GUESS)).type("Your answer", typed))[0] == "✓ Right"


def test_undo_takes_back_the_point_and_never_the_attempt(launch, homework):
    user = launch(homework(Goal(unlocked=("points",), conditions=(Condition("added", 2, 2),))))
    before = user.pixels(user.stage.tab("canvas"))
    user.click(-1, -0.5).press("Check").settle()
    assert yellow(user.pixels(user.stage.tab("canvas"))) > 20 + yellow(before)
    assert len(user.key("Ctrl+Z").points) == 60 and len(user.scene.attempts) == 1


def yellow(pixels):
    red, green, blue = np.moveaxis(pixels[..., :3].astype(int), -1, 0)
    return ((red > 240) & (green > 200) & (blue < 90)).sum()


def test_a_near_miss_shows_the_digit_that_it_misses_by(launch, homework):
    user = launch(homework(Goal(unlocked=("lam",), conditions=(Condition("fresh", low=0.594),))))
    value, limit = re.findall(r"[\d.]+%", told(user.press("Check"))[1])
    assert limit == "59%" != value


def test_the_clicker_shows_the_goal_and_then_its_solution(launch, homework):
    user = launch(homework(replace(MEND, replies=()))).key("F5")
    assert "at least 85%" in user.page.slide.question.text
    assert user.key("PgDown").settle().settings.lam == 0
    assert user.key("PgDown").settle().settings.lam == 0.1
    assert user.key("Ctrl+Z").settings.lam == 0


def test_another_choice_has_another_answer_and_one_look_stays_one(user):
    start_practice(user.lab, "cost_change")
    for _ in range(6):
        before = [each.text for each in user.wait().scene.goal.choices if each.right]
        assert before != [each.text for each in user.press("Another").scene.goal.choices if each.right]
    start_practice(user.lab, "one_look", 1)
    lam = user.wait().press("Check").settle().settings.lam
    user.lab.set(lam=7.0)
    assert user.settings.lam == lam and not user.find(QSlider, "Regularisation λ").isEnabled()


@pytest.mark.parametrize("error", [0, 50])
def test_a_wrong_number_points_to_another_and_a_right_one_to_next(user, error):
    start_practice(user.lab, "score", 1)
    panel = user.type("Your answer", str(user.wait().scene.goal.solution.guess + error)).settle().page.panel
    assert ("press Another" in panel.task.more.text) == bool(error)
    due = [each.text() for each in panel.findChildren(QAbstractButton) if each.property("due")]
    assert due == ["Another" if error else "Next"]


def test_a_sign_typed_at_a_locked_answer_does_not_zoom(user):
    start_practice(user.lab, "score", 1)
    bounds = user.wait().type("Your answer", "99").settle().canvas.frame.bounds
    assert user.key("-").canvas.frame.bounds == bounds
    assert user.key("Ctrl+-").canvas.frame.bounds != bounds


@pytest.mark.parametrize("kind", ["diagnose", "one_look"])
def test_back_returns_to_a_skipped_question_unanswered(user, kind):
    start_practice(user.lab, kind, 1)
    asked = user.wait().scene
    assert user.press("Next").key("PgUp").scene == asked
    assert user.find(QAbstractButton, "Check")


def test_back_returns_to_an_answered_question_with_its_answer(launch, homework):
    user = launch(homework(GUESS, CHOOSE)).type("Your answer", "72").press("Next").key("PgUp")
    assert told(user)[0] == "✓ Right"


def test_next_is_not_highlighted_at_the_end_of_the_course(user):
    start_lesson(user.lab, len(course()) - 1)
    last = len(course()[-1].scenes) - 1
    for index in (last - 1, last):
        user.lab.go_to(index, revealed=True)
        assert user.wait().wait().find(QAbstractButton, "Next").property("due") == (index < last)


def test_the_last_challenge_points_to_the_list(user):
    start_practice(user.lab, "lowest_bill", 1)
    assert "Press Practice" in user.wait().key("PgDown").notice


def test_a_teacher_sets_a_goal_in_the_form_and_tries_it(launch):
    user = launch("--sample", "moons", "--degree", "1")
    form = user.key("Ctrl+Shift+N").dialog
    form.pages.setCurrentIndex(1)
    user.wait().choose("The student", "Changes settings until conditions are met")
    assert not form.buttons.buttons()[0].isEnabled()
    form.goal._unlocked["degree"].click()
    user.choose("Condition 1", "Right on fresh points").find(QLineEdit, "Limit 1").setText("90")
    user.answer().settle()
    assert isinstance(user.page, EditorPage)
    assert user.scene.goal == Goal(unlocked=("degree",), conditions=(Condition("fresh", low=0.9),))
    user.type("Degree", "3").command("keep_solution").press("Student’s view").settle()
    assert user.settings.degree == 1 and user.tiles["fresh"] == "?"
    assert user.page.panel.goal.text == "Goal: Right on fresh points – at least 90%."
    assert "must be at least 90%" in told(user.press("Check"))[1]
    assert told(user.press("Show me"))[0] == "One way to do it" and user.settings.degree == 3


def test_practice_ticks_off_what_was_solved_unaided_and_leaves_no_draft(launch):
    user = launch().click(0, 5)
    own = user.points
    title = "Name the picture"
    user.press("Practice").press(title).activate()
    first = user.settle().scene

    def choose(right):
        index = [choice.right for choice in user.settle().scene.goal.choices].index(right)
        QTest.mouseClick(user.page.panel.task.options[index], LEFT)
        user.wait().press("Check").settle()

    choose(False)
    assert not user.window.progress.done and not user.lab.session.current.unsaved
    assert user.press("Another").scene.goal.seed != first.goal.seed
    choose(True)
    assert user.press("Leave lesson").settle().points is own
    user.quit()
    user = launch()
    assert user.press("Practice").find(QAbstractButton, title).text().startswith("✓")
    user.dialog.reject()
    user.command("reset_progress").press("Reset progress")
    assert not user.window.progress.done


def test_a_number_can_be_typed_at_once(launch, homework):
    user = launch(homework(GUESS, replace(GUESS, hint="Think."), GUESS))
    for index in range(3):
        if index == 1:
            user.press("Hint")
        QTest.keyClicks(user.window.focusWidget(), "70")
        assert told(user.key("Return"))[0].startswith("✓")
        user.key("PgDown")


def test_the_way_on_says_whether_it_shows_the_answer(launch, homework):
    user = launch(homework(CHOOSE, MEND, CHOOSE))
    for text in ("Show answer", "Next", "Skip"):
        (button,) = (each for each in user.page.panel.findChildren(QAbstractButton) if each.text() == text)
        QTest.mouseClick(button, LEFT)
        assert [scene.answered for scene in user.wait().lab.session.document.explored] == [True, False, False]


def test_every_kind_opens_and_its_solution_is_shown_as_met(launch):
    user = launch()
    for kind in (kind for kinds in levels().values() for kind in kinds):
        start_practice(user.lab, kind, 7)
        task = user.wait().wait().page.panel.task
        goal = user.scene.goal
        if goal.choices:
            task.options[[choice.right for choice in goal.choices].index(True)].button.click()
            user.wait().press("Check")
        elif goal.guessed:
            user.type("Your answer", repr(goal.solution.guess))
        else:
            user.press("Hint").press("Show me")
        user.lab.timeline.transition.stop()
        assert told(user)[0][0] in "✓O" and "{" not in task.reply.text + user.page.panel.answer.text, kind
        assert not user.notice and not user.lab.session.current.unsaved


def test_the_lessons_menu_says_what_is_done_and_where_to_go_on(launch):
    user = launch()

    def entries():
        menu = user.window.commands["lessons"].menu()
        menu.aboutToShow.emit()
        return menu.actions()

    entries()[0].trigger()
    while user.wait().wait().lab.session.document.index == 0:
        user.lab.timeline.seek(None)
        user.wait().key("PgDown")
    user.press("Leave lesson").wait()
    assert entries()[0].text().startswith("Go on: 1.2 ") and "\t1 / " in entries()[1].text()
    entries()[0].trigger()
    assert user.wait().lab.session.document.index == 1


def test_the_basics_show_a_picture_and_the_words(user):
    dialog = user.command("basics").dialog
    words = {"Overfitting", "Cost J", "Degree", "Precision", "Recall", "False alarm"}
    assert words <= {each.text() for each in dialog.findChildren(QLabel)}
    assert len(np.unique(user.pixels(dialog).reshape(-1, 3), axis=0)) > 200
