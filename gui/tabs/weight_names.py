"""What the weights are called, in as many words as there is room for."""

from typing import NamedTuple

from PySide6.QtGui import QFontMetrics

from gui.widgets.text import shortened
from gui.words.equation import term_name
from gui.words.language import tr
from gui.words.names import input_symbol, stands_alone, term_title
from gui.words.shortening import brief
from model.data.points import Points
from model.settings import Term
from model.views.weight_rows import is_plain, own_input


def short_name(points: Points, term: Term) -> str:
    """Names a term by symbols, where those are enough to tell the terms apart."""
    return term_name(term, points.inputs) if is_plain(points) else term_title(points, term)


class RowName(NamedTuple):
    title: str  # in the columns' words
    symbol: str  # of its input or inputs, as in the equation
    baseline: str = ""  # says which level an indicator's weight compares its own with

    @staticmethod
    def of(points: Points, term: Term) -> "RowName":
        title = term_title(points, term)
        inputs = points.inputs
        if (index := own_input(term, inputs)) is None:
            return RowName(title, term_name(term, inputs) if any(term) else "")
        symbol = input_symbol(index, len(inputs))
        levels = inputs[index].levels
        if not inputs[index].nominal or (len(levels) == 2 and not stands_alone(levels[0])):  # "vs no" adds nothing
            return RowName(title, symbol)
        return RowName(title, symbol, tr("vs {level}").format(level=brief(levels[0], 12)))

    def note(self, with_symbol: bool = False) -> str:
        """What follows the title."""
        symbol = "" if self.symbol == self.title.replace(" × ", "") else self.symbol
        return "".join(f" {part}" for part in (self.baseline, symbol * with_symbol) if part)

    @property
    def in_full(self) -> str:
        return f"{self.symbol}: " * bool(self.symbol) + self.title + self.note()

    def cut(self, metrics: QFontMetrics, width: int) -> tuple[str, str]:
        """Gives the title and the baseline, without which an indicator's weight means nothing."""
        baseline = shortened(self.note(), metrics, 0.5 * width, name=True)
        return shortened(self.title, metrics, width - metrics.horizontalAdvance(baseline), name=True), baseline
