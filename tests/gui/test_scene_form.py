"""What is typed in the scene form is lost only when the author discards it."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QLineEdit, QPushButton

from tests.gui.user import rgb, wait_until


def typing(user, keys="Ctrl+Shift+N"):
    dialog = user.key(keys).dialog
    QTest.keyClicks(dialog.title, "Mine")
    QTest.keyClicks(dialog.caption, "Long words")
    return dialog


def test_esc_keeps_the_text_and_offers_undo(user):
    QTest.keyClick(typing(user).caption, Qt.Key.Key_Escape)
    assert user.wait().dialog is None and user.scene.words[:2] == ("Mine", "Long words")
    assert "now in the scene" in user.notice
    QTest.mouseClick(user.page.notice.findChild(QPushButton), Qt.MouseButton.LeftButton)
    assert not any(user.wait().scene.words)


def test_esc_with_nothing_typed_adds_no_scene(user):
    QTest.keyClick(user.key("Ctrl+Shift+N").dialog, Qt.Key.Key_Escape)
    assert not (user.wait().lab.session.document.prepared or user.lab.session.can_undo or user.notice)


def test_quitting_keeps_the_text(launch):
    typing(user := launch())
    user.quit()
    assert launch().scene.words[:2] == ("Mine", "Long words")


def test_typing_with_pauses_is_one_scene_and_one_step_of_undo(user):
    dialog = typing(user.add_scene("First"))
    wait_until(lambda: user.scene.title == "Mine")
    QTest.keyClicks(dialog.prompt, "Why?")
    assert [scene.prompt for scene in user.answer().lab.session.document.scenes] == ["", "Why?"]
    assert [scene.title for scene in user.key("Ctrl+Z").lab.session.document.scenes] == ["First"]


def test_discarding_takes_all_of_it_back_and_redo_returns_it(user):
    before = user.add_scene("First").scene
    dialog = typing(user, "Ctrl+Shift+E")
    QTest.keyClick(dialog.only_text, Qt.Key.Key_Space)
    wait_until(lambda: user.scene.view.large == "text")
    QTest.mouseClick(dialog.buttons.button(QDialogButtonBox.StandardButton.Cancel), Qt.MouseButton.LeftButton)
    user.wait().activate()
    assert user.scene == before
    assert user.key("Ctrl+Y").scene.caption == "Long words"


def test_formulas_that_cannot_be_used_are_kept_too(launch):
    user = launch()
    lines = [r"\frac{a}{", *"bcdefghij"]
    user.key("Ctrl+Shift+N").dialog.formulas.setPlainText("\n".join(lines))
    user.quit()
    assert " ".join(launch().scene.formulas).split() == lines


def previewed(dialog):
    """The picture and the remark, once they have followed the typing."""
    wait_until(dialog.preview.timer.isActive)
    wait_until(lambda: not dialog.preview.timer.isActive())
    return rgb(dialog.preview.picture.pixmap().toImage()), dialog.preview.remark.text()


def test_the_preview_follows_the_form_and_a_tick_puts_a_number_on_the_slide(user):
    dialog = typing(user)
    plain, remark = previewed(dialog)
    assert remark == "" and (plain[..., 0] > plain[..., 2] + 25).mean() > 0.1  # the orange class's region
    QTest.keyClick(user.find(QCheckBox, "Score on the training points"), Qt.Key.Key_Space)
    assert (previewed(dialog)[0] != plain).any()
    assert [tile.name for tile in user.answer().present().stage.readouts.tiles] == ["training"]


def test_the_preview_names_what_presenting_then_leaves_out(user):
    dialog = typing(user)
    dialog.formulas.setPlainText("\n".join([r"\sum_{i=1}^m \frac{a_i}{b_i}"] * 8))
    assert previewed(dialog)[1].startswith("No room for: the formulas.")
    dialog.caption.setPlainText(r"Here $\nosuch$ is.")
    assert r"\nosuch is not known" in previewed(dialog)[1]
    stage = user.answer().present().stage
    assert stage.caption.isVisible() and user.cost.isVisible() and not stage.formulas.isVisible()


def test_a_condition_shows_its_present_value_and_the_banner_shows_the_goal(user):
    score = user.settle().tiles["training"]
    form = typing(user)
    form.pages.setCurrentIndex(1)
    user.wait().choose("The student", "Changes settings until conditions are met")
    user.choose("Condition 1", "Right on the training points").settle()
    assert [each.text() for each in form.goal.values] == [f"now {score}", "", ""]
    user.find(QCheckBox, "Degree").click()
    user.find(QLineEdit, "Limit 1").setText("99")
    assert user.answer().page.caption.prompt.text == "Goal: Right on the training points – at least 99%."
