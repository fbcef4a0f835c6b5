"""No slide clips or overlaps its text, has a plot too small to read, or holds words meant for the editor.

LOGIT_LAB_SCENES=864 tries every pair of tabs on every screen in both languages, and the course too.
LOGIT_LAB_SEED draws other scenes.
"""

import os
import random

import pytest

from gui.export.still import THEME, prepared
from gui.state.session import Saved
from model.jobs import finish
from model.scenes.document import Document
from model.scenes.storage import load
from resources import lessons
from tests.gui.slides import PAIRS, SCREENS, faults, random_scene

COUNT = int(os.environ.get("LOGIT_LAB_SCENES", 6))
SEED = int(os.environ.get("LOGIT_LAB_SEED", 0))


def presented(user, scene):
    user.lab.perform(lambda session: session.open(Document.of([scene]), Saved(())))
    return faults(user.settle().settle().page.slide, user.window.theme.scale)


def exported(scene):
    with finish(prepared(scene)) as still:
        return faults(still.slide, THEME.scale)


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_random_scenes_fit(launch, language):
    user = launch("--language", language)
    pairs = random.Random(f"{SEED} {language}").sample(PAIRS, len(PAIRS))
    found = {}
    for index in range(COUNT // 2):
        scene = random_scene(f"{SEED} {language} {index}", pairs[(index + index // len(pairs)) % len(pairs)], language)
        user.window.present(False)
        user.wait().activate()  # or F5 may be lost
        user.present(*SCREENS[index % 3])
        found[index] = presented(user, scene) + exported(scene)
    assert {index: each for index, each in found.items() if each} == {}


@pytest.mark.skipif("LOGIT_LAB_SCENES" not in os.environ, reason="takes minutes")
@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_course_fits_at_every_step_and_loses_nothing(launch, language):
    user = launch("--language", language).present(1024, 768)
    found = {}
    for number, path in enumerate(lessons().values(), 1):
        for index, scene in enumerate(load(path).scenes, 1):
            for step in range(len(scene.steps) + 1):
                shown = scene.unrevealed().at_step(step)
                trouble = presented(user, shown) + exported(shown)
                found[number, index, step] = trouble + [type(part).__name__ for part in user.stage.left_out]
    print(len(found), "slides")
    assert {place: each for place, each in found.items() if each} == {}
