"""What holds for every scene, and for the lecture plan."""

import re
from pathlib import Path

import pytest

from resources import lessons
from tests.resources.lessons import test_fitting, test_model_and_cost, test_odds, test_tables, test_training
from tests.resources.lessons.claims import DOCUMENTS, SCENES

each_scene = pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.title)


def test_there_are_ten_lessons_that_open_at_their_first_scene():
    assert [int(path.name.partition("_")[0]) for path in lessons().values()] == list(range(1, 11))
    assert all(4 <= len(document.scenes) <= 8 and document.index == 0 for document in DOCUMENTS.values())


def test_every_scene_has_a_test_of_its_claims():
    modules = test_model_and_cost, test_training, test_fitting, test_tables, test_odds
    tests = [test for module in modules for name, test in vars(module).items() if name.startswith("test_")]
    assert [test.title for test in tests] == [scene.title for scene in SCENES]


@each_scene
def test_a_scene_has_one_question_and_its_answer_comes_last(scene):
    assert scene.prompt.count("?") == 1 and "?" not in scene.caption + scene.answer
    assert not scene.answered and scene.revealed().answered


@each_scene
def test_a_scene_takes_a_guess_and_gives_a_reason_for_every_choice(scene):
    goal = scene.goal
    if goal.choices:
        assert sum(choice.right for choice in goal.choices) == 1
        assert all(choice.reply for choice in goal.choices)
    elif goal.guessed:
        assert goal.conditions[0].holds(goal.solution.guess)
        assert f"{goal.solution.guess:g}" in scene.answer.replace("One,", "1,")
    else:
        assert goal.unlocked


@pytest.mark.parametrize(
    "appeal",
    [
        lambda place, text: -place,
        lambda place, text: place,
        lambda place, text: place == 1,
        lambda place, text: len(text),
        lambda place, text: -len(text),
        lambda place, text: text.startswith("Yes"),
        lambda place, text: text.startswith("No"),
    ],
    ids=["first", "last", "second", "longest", "shortest", "yes", "no"],
)
def test_the_form_of_a_choice_does_not_tell_whether_it_is_right(appeal):
    by_form, by_chance = [], []
    for choices in (scene.goal.choices for scene in SCENES):
        appeals = [appeal(place, choice.text) for place, choice in enumerate(choices)]
        if len(set(appeals)) > 1:
            by_form.append(choices[appeals.index(max(appeals))].right)
            by_chance.append(1 / len(choices))
    assert sum(by_form) == pytest.approx(sum(by_chance), rel=0.25, abs=1.5)


def test_a_lesson_that_uses_log_says_which_logarithm_it_is():
    for document in DOCUMENTS.values():
        using = [scene for scene in document.scenes if re.search(r"\\log|log [\dh]", " ".join(scene.words))]
        said = [scene for scene in document.scenes if "natural logarithm, ln" in scene.caption + scene.prompt]
        assert not using or document.scenes.index(said[0]) <= document.scenes.index(using[0])


@each_scene
def test_a_scene_is_brief_enough_to_project(scene):
    assert 0 < len(scene.title) <= 40
    assert len(scene.caption) > 0 and all(len(text) <= 140 for text in (scene.caption, *(s.says for s in scene.steps)))
    assert max(len(scene.prompt), len(scene.answer)) <= 90


def test_no_scene_speaks_of_scaling_before_the_lesson_that_teaches_it():
    for document in list(DOCUMENTS.values())[:3]:
        for scene in document.scenes:
            assert "scale" not in scene.caption + scene.prompt + scene.answer
            names_units = {scene.view.large, scene.view.beside} & {"landscape", "step", "maths", "path", "weights"}
            assert not names_units or scene.settings.scaling == "none"


def test_the_lecture_plan_names_scenes_by_their_numbers_and_titles():
    plan = (Path(__file__).parents[3] / "docs" / "lecture-plan.md").read_text(encoding="utf-8")
    named, documents = re.findall(r"(\d+)\.(\d) \*([^*]+)\*", plan), list(DOCUMENTS.values())
    assert len(named) > 20
    for lesson, scene, title in named:
        assert documents[int(lesson) - 1].scenes[int(scene) - 1].title == title
