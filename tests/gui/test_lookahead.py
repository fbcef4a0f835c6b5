"""What is prepared for the next scene while nothing happens."""

from dataclasses import replace

from gui.state.course import neighbouring_lesson
from gui.state.session import Session
from gui.tabs.maths import MathsPage
from gui.widgets.typesetting import _outline
from model.data.samples import default_draw, draw_points
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.storage import load
from resources import lessons
from tests.gui.user import wait_until

MOONS = Scene.of(draw_points(default_draw("moons")))


def test_the_next_scene_needs_no_typesetting_when_it_comes(user):
    second = replace(MOONS, formulas=(r"a^2 + b^2",)).with_view(large="maths", maths="derivation")
    user.lab.perform(lambda session: session.start_lesson(Document.of([replace(MOONS, title="First"), second])))
    _outline.cache_clear()
    user.settle()
    wait_until(lambda: not user.page.lookahead.timer.isActive())
    tab, typeset = user.page.findChild(MathsPage), _outline.cache_info().misses
    assert typeset > 1 and not tab.isVisible()

    user.key("PgDown")
    user.settle()
    assert tab.isVisible() and tab.sheet.lines and user.stage.formulas.items[0].isVisible()
    assert _outline.cache_info().misses == typeset


def test_each_visit_to_a_lesson_is_new_work():
    first, second, *_, last = (load(path) for path in lessons().values())
    first, last = Session(first), Session(last)
    visits = [neighbouring_lesson(first, 1) for _ in range(2)]
    assert [scene.title for scene in visits[0].scenes] == [scene.title for scene in second.scenes]
    assert visits[0].identity != visits[1].identity
    assert neighbouring_lesson(first, -1) is None and neighbouring_lesson(last, 1) is None
