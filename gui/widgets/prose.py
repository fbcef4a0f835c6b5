"""Wrapped plain text, in which maths between dollar signs is typeset."""

import math
import re
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPaintDevice, QPainter, QTextCharFormat, QTextLayout, QTextLine

from gui.widgets.typesetting import FormulaError, Outline, typeset

# No space inside either sign, and no digit after the second, so that "$5 and $10" are prices.
_MATHS = re.compile(r"(?<!\\)\$(?=\S)((?:\\.|[^\\$])+)(?<=\S)\$(?!\d)")
_MOST_FORMULAS = 16  # in one text, since each can take half a second
_PLACEHOLDER = "i"  # unseen, and spaced out to the width of its formula
_MATHS_SIZE = 1.15  # the maths font's letters are smaller than the text's


def flowing(text: str) -> str:
    """Joins text into one paragraph, in which no line ends inside an equation such as λ = 1."""
    return re.sub(r"[^\S\u00a0]+", " ", text).strip().replace(" = ", "\u00a0=\u00a0")


def maths_problem(text: str) -> str:
    """Why some of the text's maths is shown as it was typed, if any is."""
    return _parsed(text)[2]


@lru_cache(maxsize=256)
def _parsed(text: str) -> tuple[str, dict[int, Outline], str]:
    """Gives the text with a placeholder for each formula, the formulas by position, and the first problem."""
    text = flowing(text)
    plain = problem = ""
    outlines = {}
    for index, piece in enumerate(_MATHS.split(text, _MOST_FORMULAS)):
        if index % 2 == 0:
            plain += piece.replace(r"\$", "$")
            continue
        try:
            outline = typeset(piece.replace("\u00a0", " "), inline=True)
        except FormulaError as error:
            plain += f"${piece}$"
            problem = problem or str(error)
        else:
            outlines[len(plain.encode("utf-16-le", "surrogatepass")) // 2] = outline  # as Qt counts
            plain += _PLACEHOLDER
    return plain, outlines, problem


class ProseLine:
    def __init__(self, line: QTextLine, formulas: dict[int, tuple[Outline, float]]) -> None:
        """`formulas` are those of the whole text, by position and with their font sizes."""
        own = range(line.textStart(), line.textStart() + line.textLength())
        self._line = line
        self._formulas = {position: formula for position, formula in formulas.items() if position in own}
        self._baseline = max([line.ascent(), *(-each.box.top() * size for each, size in self._formulas.values())])
        depth = max([line.descent(), *(each.box.bottom() * size for each, size in self._formulas.values())])
        self.width = line.naturalTextWidth()
        self.height = math.ceil(self._baseline + depth - 0.2)

    def draw(self, painter: QPainter, left: float, top: float, colour: str) -> None:
        painter.setPen(QColor(colour))
        self._line.draw(painter, QPointF(left, top + self._baseline - self._line.ascent()))
        for position, (outline, size) in self._formulas.items():
            x, _ = self._line.cursorToX(position)  # type: ignore[misc]
            outline.draw(painter, left + x + 1, top + self._baseline, size, colour)  # type: ignore[has-type]


class Prose:
    """A text that is laid out at one width."""

    def __init__(self, text: str, font: QFont, width: float, device: QPaintDevice | None = None) -> None:
        plain, outlines, _ = _parsed(text)
        self._layout = layout = QTextLayout(plain, font, device)
        option = layout.textOption()
        option.setWrapMode(option.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        formulas = {
            position: (outline, min(_MATHS_SIZE * font.pixelSize(), max(width - 4, 1) / outline.box.width()))
            for position, outline in outlines.items()
        }
        layout.setFormats([_gap(at, each.box.width() * size + 2, font) for at, (each, size) in formulas.items()])
        self.lines: list[ProseLine] = []
        layout.beginLayout()
        while plain and (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            self.lines.append(ProseLine(line, formulas))
        layout.endLayout()
        self.height = sum(line.height for line in self.lines)

    def draw_centred(self, painter: QPainter, box: QRectF, colour: str) -> None:
        top = box.center().y() - self.height / 2
        for line in self.lines:
            line.draw(painter, box.center().x() - line.width / 2, top, colour)
            top += line.height

    def draw(self, painter: QPainter, colour: str) -> None:
        top = 0
        for line in self.lines:
            line.draw(painter, 0, top, colour)
            top += line.height


def _gap(position: int, width: float, font: QFont) -> QTextLayout.FormatRange:
    style = QTextCharFormat()
    style.setForeground(Qt.GlobalColor.transparent)
    style.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
    style.setFontLetterSpacing(width - QFontMetricsF(font).horizontalAdvance(_PLACEHOLDER))
    gap = QTextLayout.FormatRange()
    gap.start = position
    gap.length = 1
    gap.format = style
    return gap
