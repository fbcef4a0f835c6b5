import numpy as np
import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QMenu, QScrollArea

from gui.state.course import start_lesson
from model.scenes.storage import load
from resources import lessons
from tests.gui.user import wait_until


def clipped(user):
    """Buttons and labels that have less room than they ask for, or that stick out of the window."""
    found = []
    for kind in (QAbstractButton, QLabel):
        for widget in user.page.findChildren(kind):
            if widget.isVisible():
                wraps = kind is QLabel and widget.wordWrap()
                short = (
                    widget.height() < widget.heightForWidth(widget.width())
                    if wraps
                    else widget.width() < widget.sizeHint().width()
                )
                settings = user.page.findChild(QScrollArea, "settings")
                scrolls = user.window.height() < 690 and settings is not None and settings.isAncestorOf(widget)
                if short or (widget.visibleRegion().boundingRect() != widget.rect() and not scrolls):
                    found.append(widget.text() or widget.accessibleName())
    return found


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("size", [(1350, 690), (1024, 560), (900, 500), (895, 424)])
def test_nothing_is_clipped(launch, size, language):
    user = launch("--sample", "blobs4", "--optimizer", "gd", "--language", language)
    user.window.resize(*size)
    user.wait()
    for number in range(1, 10):
        assert clipped(user.key(f"Ctrl+{number}")) == []
        assert user.window.size().toTuple() == size


@pytest.mark.parametrize("page", ["student", "editor", "slide"])
def test_every_scene_fits_a_small_screen(user, page):
    user.key(*["F5"] * (page == "slide")).window.showNormal()
    user.window.resize(900, 500)
    for number in range(len(lessons())):
        start_lesson(user.lab, number)
        user.lab.open_editor(page == "editor")
        for index in range(len(user.lab.session.document.scenes)):
            user.lab.go_to(index, revealed=True)
            assert clipped(user.key("L")) == [], user.scene.title
            assert user.page.minimumSizeHint().boundedTo(user.page.size()) == user.page.minimumSizeHint()
    assert user.window.size().toTuple() == (900, 500)


def test_every_command_is_in_a_menu_and_no_key_is_shared(user):
    listed = {action for menu in user.window.menuBar().findChildren(QMenu) for action in menu.actions()}
    actions = user.window.commands.actions
    unlisted = {name for name, action in actions.items() if action not in listed}
    assert unlisted == {"stop_presenting", *(f"class{label}" for label in range(10))}
    keys = [key.toString() for action in actions.values() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))


def test_on_a_mac_no_command_needs_a_missing_key_or_takes_the_systems(user):
    keys = [command.keys_on("darwin") for command in user.window.commands.table.values() if command.keys]
    missing = {"PgUp", "PgDown", "Del", "Home", "End", *(f"F{number}" for number in range(1, 13))}
    assert not {each[0].split("+")[-1] for each in keys} & missing
    assert not any("Ctrl+M" in each for each in keys)
    user.add_scene("One").add_scene("Two")
    assert user.key("Ctrl+Return", "Ctrl+Left").scene.title == "One" and user.lab.presenting
    assert not user.key("Ctrl+Right", "Ctrl+Backspace").points


def test_a_lesson_sets_the_users_work_aside(user):
    placed = user.click(0, -2.5).points
    start_lesson(user.lab, 0)
    first = user.wait().press("Open in the editor").page.caption.caption.text
    assert user.key("PgDown", "PgDown").page.caption.caption.text != first
    user.lab.go_to(1)
    written = user.scene
    user.key("Ctrl+Del", "Ctrl+R")
    assert user.scene == written
    assert user.press("Leave lesson").points is placed
    assert len(user.key("Ctrl+Z").points) == 100


def test_a_lecturer_writes_a_lesson(user, tmp_path):
    for degree, title in ((1, "Line"), (5, "Curve"), (9, "Scribble")):
        user.type("Degree", str(degree)).add_scene(title, f"<b>{title}</b> & more")
    user.command("control_degree").command("earlier")
    assert [field.accessibleName() for field in user.page.settings.findChildren(QLineEdit) if field.isVisible()] == [
        "Degree"
    ]
    assert user.page.caption.caption.text == "<b>Scribble</b> & more"
    user.key("PgUp").command("delete_scene").window.saver.save_to(tmp_path / "mine.logit")
    scenes = user.wait() and load(tmp_path / "mine.logit").scenes
    assert [(scene.title, scene.settings.degree) for scene in scenes] == [("Scribble", 9), ("Curve", 5)]


@pytest.mark.parametrize(("size", "text"), [((900, 500), 14), ((1280, 720), 20), ((1024, 768), 20), ((1920, 1080), 30)])
def test_presenting_is_large_and_ignores_stray_clicks(user, size, text):
    user.use_theta("0, 1, 0").key("F5")
    user.window.showNormal()
    user.window.resize(*size)
    user.wait().activate()
    user.press("Controls")
    sizes = {widget.font().pixelSize() for widget in user.page.findChildren(QLabel) if widget.isVisible()}
    assert min(sizes) == user.canvas.theme.font().pixelSize() == text
    row = user.pixels()[int(user.canvas.frame.area.top()) + 3, int(user.canvas.frame.area.left()) :, 1]
    assert ((255 - row[row < 180]) / (255 - 0x22)).sum() >= 3.7 * text / 20
    assert clipped(user) == [] and user.press("Controls")
    assert len(user.click(-2.2, -2.5).points) == 100
    assert len(user.key("D").click(-2.2, -2.5).points) == 101
    assert user.press("Controls").type("Degree", "2").settings.degree == 2
    assert user.key("Esc").window.menuBar().isVisible()


def test_theme_and_language_change_in_place_and_are_remembered(user, launch):
    scene = user.click(0, -2.5).scene
    user.command("theme_dark").command("language_zh_CN")
    assert user.scene is scene
    assert user.pixels(user.page.settings).mean() < 60
    assert "收敛" in user.status
    user.page.stage.setSizes([500, 620])
    widths = user.page.stage.sizes()
    user.quit()
    again = launch()
    assert again.pixels(again.page.settings).mean() < 60
    assert np.allclose(again.page.stage.sizes(), widths, atol=30)


def test_the_help_opens(user):
    assert "Ctrl+Z" in [each.text() for each in user.key("F1").dialog.findChildren(QLabel)]
    assert "Fisher" in " ".join(each.text() for each in user.answer().command("about").dialog.findChildren(QLabel))


def test_an_unexpected_error_is_reported_and_the_window_lives(user):
    user.window.report_error(ValueError, ValueError("<b>odd</b>"), None)
    wait_until(lambda: "<b>odd</b>" in user.notice)
    assert user.type("Degree", "2").status.startswith("Converged")


def test_a_page_that_is_replaced_at_once_never_opens_as_a_window(user):
    """Going full screen builds two pages in a row. As a window, the first would take the keys from the clicker."""
    pages = []
    for theme in ("dark", "light"):
        user.window.theme_name = theme
        user.window._build()
        pages.append(user.page)
    QApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
    assert [page.isVisible() for page in pages] == [False, True]
