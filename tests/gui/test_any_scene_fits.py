"""No slide clips or overlaps its text, has a plot too small to read, or holds words meant for the editor.

LOGIT_LAB_SCENES=900 tries that many scenes in place of a few, and LOGIT_LAB_SEED other ones.
"""

import os
import random

import pytest

from gui.export.still import THEME, prepared
from gui.state.session import Saved
from model.jobs import finish
from model.scenes.document import Document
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
        scene = random_scene(f"{SEED} {language} {index}", pairs[index % len(pairs)], language)
        user.window.present(False)
        user.wait().present(*SCREENS[index % 3])
        found[index] = presented(user, scene) + exported(scene)
    assert {index: each for index, each in found.items() if each} == {}
