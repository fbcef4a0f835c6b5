import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QListWidget

from gui.widgets.text import Text
from gui.words.runs import run_labels
from model.settings import Settings


def shown(user, kind):
    return [each for each in user.page.settings.findChildren(kind) if each.isVisible()]


def test_the_penalty_appears_with_lambda_and_counts_the_terms_left(launch):
    user = launch("--sample", "moons", "--degree", "6", "--optimizer", "adam")
    assert "Penalty" not in [each.accessibleName() for each in shown(user, QComboBox)]
    user.type("Regularisation λ", "1").choose("Penalty", "L1 (lasso)").key("End")
    optimizer = user.find(QComboBox, "Optimizer")
    offered = [optimizer.itemText(row) for row in range(optimizer.count())]
    assert offered == ["Proximal Newton", "Gradient descent", "Gradient ascent", "Stochastic descent"]
    assert user.status.startswith("Converged")
    assert f"{np.count_nonzero(user.snapshot.fit.theta)} of 28 terms left" in [each.text for each in shown(user, Text)]
    user.type("Regularisation λ", "1000")
    assert not user.snapshot.fit.weights.any()
    assert "0 of 28 terms left" in [each.text for each in shown(user, Text)]
    assert user.key("Ctrl+Z", "Ctrl+Z").settings.optimizer == "adam"


def test_ticking_two_terms_of_a_quartic_makes_a_parabola(launch):
    user = launch("--sample", "sine", "--degree", "4", "--lambda", "1000", "--penalty", "l1")
    terms = user.press("More").press("Penalise all terms").find(QListWidget, "Penalised terms")
    assert [terms.item(row).text() for row in range(terms.count())] == ["x", "x²", "x³", "x⁴"]
    for row in (2, 3):
        QTest.mouseClick(
            terms.viewport(), Qt.MouseButton.LeftButton, pos=terms.visualItemRect(terms.item(row)).center()
        )
        user.wait()
    parabola = np.polyfit(user.points.x[:, 0], user.points.y, 2)[::-1]
    assert user.snapshot.fit.weights[0] == pytest.approx([*parabola, 0, 0])
    assert [terms.item(row).checkState() == Qt.CheckState.Checked for row in range(4)] == [False, False, True, True]
    terms.setFocus()
    QTest.keyClick(terms, Qt.Key.Key_Return)
    assert user.wait().settings.penalised == ((3,),)
    assert user.press("More").find(QListWidget, "Penalised terms").isVisible()


def test_unpenalised_terms_that_separate_have_their_own_remedy(launch):
    user = launch("--sample", "testset", "--degree", "8", "--lambda", "1").press("More").press("Penalise all terms")
    assert "not penalised separate" in user.status
    assert user.press("Penalise every term").status.startswith("Converged")


def test_a_bouncing_run_is_offered_decay(launch):
    user = launch("--sample", "moons", "--optimizer", "sgd", "--alpha", "1").key("End")
    assert "bounces" in user.status
    before = user.snapshot.run.shortfall
    assert user.press("Let α decay").settings.decay == 0.01
    assert user.snapshot.run.shortfall < before / 3
    assert user.type("Decay of α", "0.5").settings.decay == 0.5


def test_pins_are_named_by_penalty_and_decay():
    assert run_labels([Settings(lam=1), Settings(lam=1, penalty="l1")]) == ["L2", "L1"]
    assert run_labels([Settings(optimizer="sgd"), Settings(optimizer="sgd", decay=0.1)]) == ["no decay", "decay 0.1"]
