"""An answer is marked once its scene has changed, and never by going through the lesson."""

from dataclasses import fields, replace

import pytest

from gui.export.formats import export
from gui.export.still import Still
from gui.panels.caption import CaptionBar
from gui.words.scenes import with_answer_marked
from model.jobs import last
from model.scenes import storage
from model.settings import Settings
from resources import lessons

LESSONS = list(lessons().values())
MARK = "Before your changes: "


def test_the_answer_is_marked_in_the_editor_on_the_slide_and_in_an_export(launch, tmp_path, monkeypatch):
    user = launch(LESSONS[5], "--scene", 2).key("PgDown").settle()
    assert user.type("Degree", "3").page.panel.answer.text.startswith(MARK + "Only")
    user.key("Ctrl+Z").press("Open in the editor").wait()
    label = user.window.findChild(CaptionBar).answer
    assert label.text.startswith("Only")
    user.lab.set(lam=0.1)
    assert user.wait().window.findChild(CaptionBar).answer.text.startswith(MARK + "Only")
    assert user.present().page.slide.question.text.startswith(MARK + "Only")
    printed, image = [], Still.image
    monkeypatch.setattr(
        Still, "image", lambda still, scale: printed.append(still.slide.question.text) or image(still, scale)
    )
    last(export(user.lab.session.document, tmp_path / "scene.png", "png", "en"))
    assert printed == [MARK + user.scene.answer]
    assert user.key("Ctrl+Z").page.slide.question.text == user.scene.answer


def test_any_setting_another_draw_and_another_classifier_mark_it():
    document = storage.load(LESSONS[5]).at(1)
    scene = document.scene
    changed = [scene.with_view(fresh=7), scene.with_view(classifier=1), scene.with_pin()]
    for field in fields(Settings):
        if isinstance(value := getattr(scene.settings, field.name), bool | int | float):
            other = not value if isinstance(value, bool) else value + (1 if isinstance(value, int) else 0.1)
            changed.append(replace(scene, experiment=scene.experiment.with_settings(**{field.name: other})))
    assert len(changed) > 10 and all(with_answer_marked(each, document).answer.startswith(MARK) for each in changed)
    looked_at = scene.with_large("weights").with_view(bounds=(0, 1, 0, 1), playhead=2)
    assert with_answer_marked(looked_at, document) is looked_at


@pytest.mark.parametrize("lesson", [1, 2])
def test_the_clicker_marks_nothing_even_where_it_hands_over_or_derives(launch, lesson):
    user = launch(LESSONS[lesson]).present()
    answers = set()
    while len(answers) < 3:
        if user.key("PgDown").scene.answered:
            assert not user.page.slide.question.text.startswith(MARK)
            answers.add(user.scene.answer)
