"""What a lecturer meets who writes scenes on a table of their own, and presents them."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QAbstractButton, QMenu

from gui.export.still import prepared
from gui.state.session import Saved
from model.challenges.goal import Choice, Goal
from model.data.samples import default_draw, draw_points
from model.jobs import finish
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.view import Mark
from model.settings import Settings
from tests.gui.slides import painted_texts
from tests.gui.user import LEFT, RIGHT, rgb
from tests.model.cases import table

pytestmark = pytest.mark.usefixtures("qapp")
MOONS = replace(Scene.of(draw_points(default_draw("moons"))), title="Moons")
ODDS = Scene(table(0, numeric=2, classes=2), title="Odds").with_view(large="weights", beside=None, intervals="odds")


def words_on(scene):
    with finish(prepared(scene)) as still:
        return " | ".join(text for _, text, *_ in painted_texts(still.slide))


def show(user, scene):
    user.lab.perform(lambda session: session.open(Document.of([scene]), Saved(())))
    return user.settle()


@pytest.mark.parametrize("button", [LEFT, RIGHT])
def test_a_click_that_adds_to_a_table_says_so_and_can_be_undone(launch, tmp_path, button):
    (tmp_path / "mine.csv").write_text("a,b,y\n0,0,no\n4,1,yes\n1,4,no\n4,4,yes\n")
    user = launch(tmp_path / "mine.csv").click(2, 2, button)
    assert len(user.points) == 5 and "added a point" in user.notice
    next(each for each in user.page.notice.findChildren(QAbstractButton) if each.text() == "Undo").click()
    assert len(user.wait().points) == 4


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_every_menu_fits_a_small_screen(launch, language):
    menus = launch("--language", language).window.menuBar().findChildren(QMenu)
    for menu in menus:
        menu.aboutToShow.emit()
    heights = [sum(menu.actionGeometry(action).height() for action in menu.actions()) for menu in menus]
    too_tall = [menu.actions()[0].text() for menu, height in zip(menus, heights, strict=True) if height > 700]
    assert len(menus) > 15 and too_tall == []  # 768 pixels, less a task bar and the menu's frame


def test_a_label_and_its_arrow_keep_clear_of_the_figures():
    random = np.random.default_rng(0)
    for row in range(5):
        for offset in random.uniform(-250, 250, (3, 2)):
            mark = Mark("weights", at=(0.2, row + 0.75), text="Look here", offset=tuple(offset))
            with finish(prepared(ODDS.with_view(marks=(mark,)))) as still:
                tab = still.slide.stage.large.tab
                texts = [each for each in painted_texts(still.slide) if "p = " in each[1] or "p < " in each[1]]
                image = still.image()
                assert len(texts) > 4 and tab.mark_layer.placed()
                for widget, _, box, *_ in texts:
                    place = QRectF(widget.mapTo(still.slide, QPointF(box.topLeft())), box.size()).toRect()
                    assert not (rgb(image.copy(place.adjusted(3, 3, -3, -3))) == (255, 217, 46)).all(axis=-1).any()


def test_a_slide_of_odds_names_their_class_and_has_only_the_numbers_that_are_ticked():
    words = words_on(ODDS)
    with finish(prepared(ODDS)) as still:
        assert f"“{ODDS.points.classes[1]}”" in still.slide.stage.large.tab.intervals.axes().x.title
    assert "the interval includes 1" in words
    assert "J " not in words and "AIC" not in words
    assert "AIC" in words_on(ODDS.with_view(readouts=("cost",)))


def test_runs_side_by_side_have_their_own_numbers_and_a_verdict_only_if_it_is_ticked():
    scene = replace(MOONS, caption="Two runs.", pins=(Settings(degree=3),)).with_view(side_by_side=True)
    words = words_on(scene.with_view(readouts=("training",)))
    assert words.count("% training") == 2 and "right on the training" not in words and "Underfit" not in words
    assert words_on(scene.with_view(readouts=("verdict",))).count("Underfit") == 1


def test_the_sigmoid_tab_keeps_its_buttons_and_names_the_class_and_the_threshold(launch):
    user = launch("--sample", "moons", "--holdout", 0.3).key("Ctrl+3")
    words = [text for _, text, *_ in painted_texts(user.tab)]
    assert "threshold 0.5" in words and user.tab.plot.axes().y.title == "h = σ(z) = P(Class 1)"
    assert user.press("Calibration").scene.view.calibration


@pytest.mark.parametrize("seed", range(4))
def test_calibration_counts_every_group(seed):
    scene = Scene(table(seed, numeric=2, classes=2), title="All", caption="Some words.")
    with finish(prepared(scene.with_view(large="sigmoid", beside=None, calibration=True))) as still:
        counts = [text for _, text, *_ in painted_texts(still.slide) if text[0].isdigit() and " of " in text]
    assert sum(int(text.split()[-1]) for text in counts) == len(scene.points)


def test_a_step_is_named_and_its_notice_stays_off_the_slide(launch):
    user = launch("--sample", "hours").add_scene("One").command("vertical_log_odds").command("add_step")
    assert user.notice.startswith("Step 1: Log-odds.")
    assert user.present().notice == ""


def test_the_editor_typesets_a_title(user):
    title = show(user, replace(MOONS, title=r"$\alpha\beta\gamma\delta$")).page.caption.title
    inked = np.flatnonzero((user.pixels(title).max(axis=-1) < 120).any(axis=0))
    assert 20 < inked[-1] < 60  # four letters


def test_a_short_choice_is_not_broken_between_two_lines():
    choices = (Choice("When it is right"), Choice("On the boundary"))
    with finish(prepared(replace(MOONS, prompt="When?", goal=Goal(choices=choices)))) as still:
        assert [each[:2] for each in still.slide.question.text.split(" ")] == ["Wh", "A:", "B:"]


def test_a_long_question_keeps_its_choices():
    choices = tuple(Choice(f"{word} " * 20) for word in ("one", "two", "three"))
    with finish(prepared(replace(MOONS, prompt="Why? " * 100, goal=Goal(choices=choices)))) as still:
        assert all(choice.text in still.slide.question.text for choice in choices)
