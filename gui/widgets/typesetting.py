"""LaTeX turned into outlines. A formula takes 10 to 45 ms, so nothing that changes with each frame is typeset."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any
from xml.etree import ElementTree

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtSvg import QSvgRenderer

from gui.words.language import tr

MAX_LENGTH = 600  # characters
MAX_DEPTH = 8  # braces and \left within each other
MAX_EXTENT = 100  # in font sizes, wide or high
_MAX_WORK = 6000  # boxes and pieces that are laid out, in about half a second
_EM = 100  # the font size of the outlines
_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|.", re.DOTALL)
_MACROS = {r"\def", r"\newcommand", r"\renewcommand", r"\newenvironment", r"\DeclareMathOperator"}
_NESTING = {"{": 1, "}": -1, r"\left": 1, r"\right": -1, r"\begin": 1, r"\end": -1}
_ENVIRONMENT = re.compile(r"\\begin\s*{(?!(?:[pbBvV]?matrix|smallmatrix|array|cases|split|aligned|align)\*?})([^}]*)}")
_WORDS = re.compile(r"(\\(?:text[a-z]*|[mhf]box|emph)\s*{)([^}]*)}|[^\x00-\x7f]")


class FormulaError(Exception):
    """A formula cannot be typeset. The message is for the user."""


class _Budget:
    """Stops a layout that takes too long. Its cost cannot be told beforehand: each nested row doubles it."""

    left: float = _MAX_WORK

    @classmethod
    def spend(cls, work: float) -> None:
        cls.left -= work
        if cls.left < 0:
            raise OverflowError


@dataclass(frozen=True)
class Outline:
    """A typeset formula. Its lengths are in font sizes, from the left end of the baseline."""

    svg: str
    box: QRectF
    letters: tuple[tuple[str, QPointF, float], ...]  # those that the maths font lacks, with their places and sizes

    def draw(self, painter: QPainter, left: float, baseline: float, size: float, colour: str) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(left - self.box.left() * size, baseline)
        painter.scale(size, size)
        _renderer(self.svg, colour).render(painter, self.box)
        painter.scale(1 / _EM, 1 / _EM)
        painter.setPen(QColor(colour))
        font = QFont()
        for letter, place, height in self.letters:
            font.setPixelSize(max(1, round(0.92 * height * _EM)))
            painter.setFont(font)
            painter.drawText(place * _EM, letter)
        painter.restore()


def formula_problem(source: str) -> str | None:
    """What can be seen to be wrong without typesetting. `typeset` finds the rest."""
    if len(source) > MAX_LENGTH:
        return tr("This formula is too long. The limit is {limit} characters.").format(limit=MAX_LENGTH)
    depth = braces = 0
    for token in _TOKEN.findall(source):
        if token in _MACROS:  # a few of them can expand into millions of symbols
            return tr("A formula cannot define commands, so {command} is not allowed.").format(command=token)
        if token in ("$", "%"):  # the first would be printed, and the second would drop the rest of the line
            return tr("Leave out {sign}, or write \\{sign} to show it.").format(sign=token)
        depth += _NESTING.get(token, 0)
        braces += (token == "{") - (token == "}")
        if depth > MAX_DEPTH:
            return tr("This formula is nested too deeply. The limit is {limit} levels.").format(limit=MAX_DEPTH)
        if braces < 0:
            break
    if braces:
        return tr("The braces of this formula do not match.")
    if unknown := _ENVIRONMENT.search(source):
        return _unknown(unknown[0])
    return None


def typeset(source: str, inline: bool = False) -> Outline:
    """Raises a `FormulaError`. An `inline` formula has small fractions and sums, to stand in a sentence."""
    if problem := formula_problem(source):
        raise FormulaError(problem)
    if (outline := _outline(source, inline)) is None:
        raise FormulaError(tr("This formula is too large to show."))
    return outline


@lru_cache(maxsize=256)
def _outline(source: str, inline: bool) -> Outline | None:
    """Gives None if it is too large, which is slow to find out and so worth remembering."""
    _prepare_library()
    from ziamath.escapes import unescape
    from ziamath.tex import tex2mml
    from ziamath.zmath import Math

    _Budget.left = _MAX_WORK
    try:
        source = _WORDS.sub(_literal, source).replace(":=", r"\coloneq ")
        tree = ElementTree.fromstring(unescape(tex2mml(source, inline)))
        _restyle(tree)
        formula = Math(tree, size=_EM, margin=0)
        letters = tuple(_take_missing(formula.node, 0, 0))
        svg = formula.svg()
    except OverflowError:
        return None
    except Exception as error:  # the library raises anything from IndexError to AssertionError
        raise FormulaError(tr("This formula is not valid LaTeX. Look for a missing part.")) from error
    for element in formula.mathml.iter():
        if command := re.match(r"\\[a-zA-Z]*", element.text or ""):  # the library prints what it does not know
            raise FormulaError(_unknown(command[0]))
    box = QRectF(*(float(length) / _EM for length in svg.split('viewBox="')[1].split('"')[0].split()))
    if max(box.width(), box.height()) > MAX_EXTENT:
        return None
    if box.isEmpty():
        raise FormulaError(tr("This formula has nothing to show."))
    return Outline(svg, box, letters)


@cache
def _prepare_library() -> None:
    """Loads it, which takes 0.1 s, and makes it pay for each box and for each piece of a stretched sign."""
    from ziamath.config import config
    from ziamath.drawable import Drawable
    from ziamath.mathtable import MathAssembly

    def charged(method: Callable[..., Any], cost: Callable[..., float]) -> Any:
        def call(*arguments: Any) -> Any:
            _Budget.spend(cost(*arguments))
            return method(*arguments)

        return call

    config.svg2 = False  # Qt cannot draw SVG 2's symbols
    Drawable.__init__ = charged(Drawable.__init__, lambda _: 1)  # type: ignore[method-assign]
    # An em is 1,000 of the font's units, and takes a few pieces.
    MathAssembly.assemble = charged(MathAssembly.assemble, lambda _, size, __: abs(size) / 100)  # type: ignore[method-assign]


def _restyle(tree: ElementTree.Element) -> None:
    """Where the library's spacing differs from LaTeX's."""
    tree.set("mathcolor", "currentColor")
    for table in tree.findall(".//{*}mtable"):
        table.set("rowspacing", "0.5em")
    for before, sign in pairwise(tree.iter()):
        if sign.text in ("∂", "∇") or (before.text, sign.text) == ("=", "−"):
            sign.attrib.update(lspace="0", rspace="0")
        if sign.text in ("∑", "∏"):  # or \left[\sum_j … \right] gets brackets as high as the page
            sign.set("stretchy", "false")


def _unknown(command: str) -> str:
    return tr("The command {command} is not known.").format(command=command)


def _literal(match: re.Match[str]) -> str:
    """Escapes words for the library, which would read < and & as XML, and leave too little room for Chinese."""
    opening, words = match.groups()
    if opening is None and not _is_wide(match[0]):
        return match[0]
    words = re.sub(r"\\([%$&#_])", r"\1", match[0] if opening is None else words)
    words = "".join(f"&#{ord(c)};" if c in "<>&" else c + "\u2004" * _is_wide(c) for c in words)
    return (opening or r"\text{") + words + "}"


def _is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in ("W", "F")


def _take_missing(node: Any, x: float, y: float) -> Iterator[tuple[str, QPointF, float]]:
    """Hides each box that stands for a letter which the maths font lacks, so that Qt can draw the letter."""
    if hasattr(node, "glyph") and node.glyph.index == 0 and not node.phantom:
        node.phantom = True
        yield node.char, QPointF(x, y) / _EM, node.size / _EM
    for (right, down), child in zip(getattr(node, "nodexy", ()), node.nodes, strict=False):
        yield from _take_missing(child, x + right, y + down)


@lru_cache(maxsize=256)
def _renderer(svg: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer(svg.replace("currentColor", colour).encode())
