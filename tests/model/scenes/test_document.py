from dataclasses import replace

import pytest

from model.data.samples import default_draw, draw_points
from model.problem import Problem
from model.scenes.document import MAX_SCENES, Document
from model.scenes.scene import MAX_PINS, Scene, SceneCause
from model.settings import UserRun
from tests.model.cases import sample

SCENE = Scene(sample("blobs"))
LESSON = Document.of([replace(SCENE, title=title) for title in "abc"], 1)


def edited(scene, **changes):
    return scene.with_experiment(scene.experiment.with_settings(**changes))


def titles(document):
    assert [scene.title for scene in document.explored] == [scene.title for scene in document.scenes]
    return "".join(scene.title for scene in document.scenes), document.index


def test_a_prepared_scene_changes_only_when_it_is_kept():
    played = LESSON.with_scene(edited(LESSON.scene, degree=5))
    assert (played.scenes, played.differs, played.reset()) == (LESSON.scenes, True, LESSON)
    assert played.kept().reset().scene.settings.degree == 5
    worded = played.revised(lambda scene: replace(scene, caption="Look"))
    assert (worded.scene.settings.degree, worded.scene.caption) == (5, "Look")
    assert worded.reset().scene == replace(LESSON.scene, caption="Look")


def test_a_lone_scene_without_words_is_whatever_is_on_screen():
    document = Document.of([SCENE]).with_scene(edited(SCENE, degree=5))
    assert (document.differs, document.scenes[0].settings.degree) == (False, 5)


def test_one_scene_too_many_is_refused():
    with pytest.raises(Problem) as refusal:
        Document.of([SCENE] * MAX_SCENES).with_scene_added()
    assert refusal.value.cause is SceneCause.TOO_MANY_SCENES


def test_an_added_scene_takes_the_edits_with_it():
    added = LESSON.with_scene(edited(LESSON.scene, degree=5)).with_scene_added()
    assert titles(added) == ("abbc", 2)
    assert [scene.settings.degree for scene in added.scenes] == [1, 1, 5, 1]


def test_moving_and_removing_scenes():
    assert titles(LESSON.with_scene_moved(-5)) == ("bac", 0)
    assert titles(LESSON.with_scene_moved(1)) == ("acb", 2)
    assert titles(LESSON.at(2).without_scene()) == ("ab", 1)
    assert LESSON.without_scene().without_scene().without_scene().scenes == (SCENE,)


@pytest.mark.parametrize("index", [-1, 3])
def test_a_scene_that_is_not_there(index):
    with pytest.raises(Problem) as refusal:
        LESSON.at(index)
    assert refusal.value.cause is SceneCause.NO_SUCH_SCENE


def test_looking_is_not_editing():
    assert LESSON.with_scene(LESSON.scene.with_view(playhead=3, contours=True)).state == LESSON.state
    assert LESSON.with_scene(edited(LESSON.scene, lam=1)).state != LESSON.state


def test_switching_the_task_loses_no_points_and_no_pin_is_left_untrainable():
    regression = edited(SCENE.with_task("regress"), optimizer="normal").with_pin()
    back = regression.with_task("classify")
    assert back.points is SCENE.points and back.with_task("regress").points is regression.points
    assert (back.settings.optimizer, back.pins[0].optimizer) == ("newton", "newton")


def test_pins_are_distinct_few_and_share_the_held_out_points():
    scene = SCENE
    for degree in range(1, MAX_PINS + 1):
        scene = edited(scene, degree=degree).with_pin().with_pin()
    assert [pin.degree for pin in scene.without_pin(1).pins] == [1, 3, 4]
    assert {pin.settings.holdout for pin in edited(scene, holdout=0.2).pinned} == {0.2}
    with pytest.raises(Problem) as refusal:
        edited(scene, lam=1).with_pin()
    assert refusal.value.cause is SceneCause.TOO_MANY_PINS


def test_the_users_own_run_stays_only_with_its_data():
    scene = Scene.of(draw_points(default_draw("moons"))).with_pin().with_user_run(UserRun("", ((0.0,) * 3,) * 2))
    assert scene.loaded_with(draw_points(default_draw("moons"))).pins == scene.pins
    assert scene.loaded_with(draw_points(default_draw("testset"))).pins == scene.pins[:1]
