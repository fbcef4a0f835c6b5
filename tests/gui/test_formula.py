"""The typeset formula: what it draws, and what it does with a broken or a huge one."""

import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QPainter, QPdfWriter

from gui.style.theme import DARK, LIGHT
from gui.widgets.formula import Formula, prepare
from gui.widgets.typesetting import MAX_LENGTH, formula_problem
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.storage import save
from resources import FOLDER
from tests.gui.user import rgb
from tests.model.cases import sample

COST = r"J(\theta)=\frac{1}{2m}\sum_{i=1}^{m}\left(h^{(i)}-y^{(i)}\right)^2"


def shown(qtbot, source, width=None, theme=LIGHT):
    formula = Formula(theme, 30)
    qtbot.addWidget(formula)
    formula.set_latex(source)
    width = width or formula.sizeHint().width()
    formula.resize(width, formula.heightForWidth(width))
    return formula


def inked_columns(formula):
    pixels = rgb(formula.grab().toImage())
    return np.flatnonzero((pixels != pixels[0, 0]).any(axis=(0, 2)))


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_it_is_drawn_in_the_text_colour_and_named(qtbot, theme):
    formula = shown(qtbot, COST, theme=theme)
    assert (rgb(formula.grab().toImage()) == list(bytes.fromhex(theme.foreground[1:]))).all(axis=2).sum() > 100
    assert formula.accessibleName() == COST


def test_it_shrinks_to_fit_but_never_grows(qtbot):
    natural = shown(qtbot, COST).size()
    narrow = shown(qtbot, COST, natural.width() // 2)
    assert narrow.height() == pytest.approx(natural.height() / 2, abs=4)
    assert narrow.width() - 8 < inked_columns(narrow)[-1] < narrow.width() - 1
    assert inked_columns(shown(qtbot, COST, 900))[-1] < natural.width()


def test_it_stays_vector_in_a_pdf(qtbot, tmp_path):
    writer = QPdfWriter(str(tmp_path / "formula.pdf"))
    with QPainter(writer) as painter:
        shown(qtbot, COST).render(painter, QPoint())
    content = (tmp_path / "formula.pdf").read_bytes()
    assert b"/Subtype /Image" not in content
    assert len(content) > 4000


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (r"\thetta x", r"\thetta is not known"),
        (r"\begin{foo}x\end{foo}", "is not known"),
        (r"\frac{a}{b", "do not match"),
        ("a}{b", "do not match"),
        (r"\frac{a}", "not valid"),
        ("x^", "not valid"),
        ("50% of x", "Leave out %"),
        ("x" * (MAX_LENGTH + 1), "too long"),
        ("{" * 20 + "x" + "}" * 20, "too deeply"),
        (r"\def\a{xx}\def\b{\a\a}\b", "cannot define"),
        (r"\rule{9999em}{9999em}", "too large"),
        (r"\Huge{\underleftarrow}" * 20, "too large"),
        (r"\overbrace{\hspace{9999999em}}", "too large"),
        (r"\sqrt{\rule{1em}{99999999em}}", "too large"),
        (r"\left(\rule{1em}{9999999em}\right)", "too large"),
        (r"\sqrt[(" * 30 + "x" + ")]x" * 30, "too large"),
        (r"\left(" * 8 + "x+" * 200 + r"\right)" * 8, "too large"),
    ],
)
def test_a_broken_or_huge_formula_shows_a_note(qtbot, source, said):
    formula = shown(qtbot, source, 400)
    assert said in formula.note
    assert formula_problem(source) in (None, formula.note)
    assert len(inked_columns(formula)) > 100


def test_brackets_round_a_sum_are_as_high_as_the_sum(qapp):
    assert prepare(r"\left[\sum_j x_j\right]").box.height() < 4


def test_words_stay_words(qapp):
    outline = prepare(r"\text{</mtext><image href='a'/> R&D 50\%}")
    assert {element.tag.split("}")[1] for element in ElementTree.fromstring(outline.svg).iter()} == {"svg", "path"}
    assert outline.box.width() > 15


def test_chinese_is_drawn_by_qt_with_room_for_each_letter(qapp):
    letters = prepare(r"\text{代价} + 类").letters
    assert [letter for letter, _, _ in letters] == ["代", "价", "类"]
    assert 0.92 <= letters[1][1].x() - letters[0][1].x() < 1.1


def test_the_library_is_not_loaded_before_it_is_needed():
    code = "import sys, gui.window, gui.tabs.maths; sys.exit('ziamath' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=FOLDER.parent, check=False).returncode == 0


def test_a_file_with_an_endless_formula_opens_and_shows_it_as_written(launch, tmp_path):
    source = r"\overbrace{\hspace{9999999em}}"
    save(Document.of([replace(Scene(sample("moons")), title="Brace", formulas=(source,))]), tmp_path / "wide.logit")
    launch(tmp_path / "wide.logit").quit()
    (formula,) = [each for each in launch().page.findChildren(Formula) if each.isVisible()]
    assert (formula.source, formula.note) == (source, "This formula is too large to show.")
