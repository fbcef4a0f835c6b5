"""Maths between dollar signs is typeset, and all else stays text."""

import numpy as np
import pytest
from PySide6.QtGui import QFontMetrics, QImage, QPainter

from gui.style.theme import LIGHT
from gui.widgets.prose import Prose, maths_problem
from tests.gui.user import rgb


def painted(draw):
    image = QImage(700, 300, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        painter.setFont(LIGHT.font(20))
        draw(painter)
    return rgb(image).min(axis=-1) < 128


def ink(text, width=700):
    return painted(lambda painter: Prose(text, LIGHT.font(20), width).draw(painter, "black"))


def extent(pixels):
    return np.ptp(np.nonzero(pixels)[1])


@pytest.mark.parametrize(
    "text", ["$5 and $10", "From $5-$10.", "5$ or 6$", "US$ 5, US$ 6", "<b>$</b>", r"$\nosuch$", r"$\def\a{b}$"]
)
def test_prices_and_broken_maths_are_shown_as_typed(qapp, text):
    plain = painted(lambda painter: painter.drawText(0, QFontMetrics(LIGHT.font(20)).ascent(), text))
    assert extent(ink(text)) == pytest.approx(extent(plain), abs=1)
    assert bool(maths_problem(text)) == ("\\" in text)


def test_maths_is_typeset_between_the_words(qapp):
    assert extent(ink(r"So $\alpha$ is $5")) == pytest.approx(extent(ink("So α is $5")), abs=6)
    assert extent(ink(r"\$x\$")) > 2 * extent(ink("$x$"))


def test_nothing_is_drawn_outside_the_room_that_it_asks_for(qapp):
    random = np.random.default_rng(0)
    words = ["word", "😀", "逻辑回归", "w" * 40, r"$\frac{1}{1+e^{-z}}$", r"$\sum_i x_i^2$,", "$" + "a+" * 30 + "b$"]
    for width in random.integers(120, 600, 20).tolist():
        text = " ".join(random.choice(words, 4))
        rows, columns = np.nonzero(ink(text, width))
        assert columns.max() <= width and rows.max() <= Prose(text, LIGHT.font(20), width).height
