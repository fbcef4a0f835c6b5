"""Wrapped text that scrolls settles at one size."""

from gui.export.still import THEME
from gui.widgets.layout import column
from gui.widgets.scrolling import ScrollingColumn
from gui.widgets.text import Paragraph


def test_text_is_as_wide_with_the_scroll_bar_as_without(qtbot):
    paragraph = Paragraph(THEME, 13)
    paragraph.set_text(r"Some words and $\frac{1}{1+e^{-z}}$ " * 12, "black")
    scroll = ScrollingColumn(column(paragraph))
    qtbot.addWidget(scroll)
    scroll.show()
    widths = {}
    for height in (40, 600):
        scroll.resize(400, height)
        qtbot.wait(10)
        widths[scroll.verticalScrollBar().isVisible()] = paragraph.width()
    assert 370 < widths[True] == widths[False] < 400
