"""The fitted model as an equation in the data's own units."""

from functools import cache

from gui.words.language import tr
from gui.words.numbers import number
from model.data.points import Points
from model.features import all_terms
from model.fit import Fit
from model.settings import Term
from model.views.digits import digits_needed

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def weight_name(index: int) -> str:
    return "θ" + str(index).translate(_LOWERED)


@cache
def term_name(term: Term, inputs: int, latex: bool = False) -> str:
    names = (("x_1", "x_2") if latex else ("x₁", "x₂")) if inputs == 2 else ("x",)
    factors = [
        name + ("" if power == 1 else f"^{{{power}}}" if latex else str(power).translate(_RAISED))
        for name, power in zip(names, term, strict=False)
        if power
    ]
    return (" " if latex else "").join(factors) or "1"


def equation(fit: Fit, classifier: int, extent: tuple[float, ...], latex: bool = False, most: int | None = None) -> str:
    """`extent` is how far each input reaches. `most` stops after that many terms, for a line that is cut anyway."""
    digits, text = digits_needed(fit, classifier, extent), ""
    pairs = [pair for pair in zip(fit.features.terms, fit.weights[classifier].tolist(), strict=True) if pair[1]]
    for term, weight in pairs[:most]:
        size = number(abs(weight), digits)
        if latex and "e" in size:
            size = size.replace("e", r" \times 10^{") + "}"
        name = "" if term == (0, 0) else term_name(term, len(extent), latex)
        product = name if name and size == "1" else (r"\," if latex else " ").join(filter(None, [size, name]))
        text += ((" − " if weight < 0 else " + ") if text else "−" * (weight < 0)) + product
    text = ("z" if fit.classes else "y") + " = " + (text or "0") + " …" * (len(pairs[:most]) < len(pairs))
    return text.replace("−", "-") if latex else text


def equation_line(points: Points, fit: Fit | None) -> str:
    """For one line under the canvas."""
    if fit is None:
        return ""
    if len(fit.theta) > 1:
        return tr("One equation for each class: pick one above.")
    return equation(fit, 0, points.extent, most=12)


def all_equations(points: Points, fit: Fit, latex: bool) -> str:
    """In full, to be copied. Users' names stay out of LaTeX, where they could be read as commands."""
    lines = [equation(fit, classifier, points.extent, latex) for classifier in range(len(fit.theta))]
    if len(lines) == 1:
        return lines[0]
    if latex:
        rows = [f"z_{{{index}}} &{line[1:]}" for index, line in enumerate(lines, 1)]
        return "\\begin{aligned}\n" + " \\\\\n".join(rows) + "\n\\end{aligned}"
    return "\n".join(f"z({points.classes[label]}){line[1:]}" for label, line in zip(fit.classes, lines, strict=True))


def weight_list(fit: Fit, classifier: int, extent: tuple[float, ...], degree: int) -> str:
    """θ as it would be typed: every term in order, with 0 for those switched off."""
    digits = digits_needed(fit, classifier, extent)
    weights = dict(zip(fit.features.terms, fit.weights[classifier].tolist(), strict=True))
    return ", ".join(number(weights.get(term, 0.0), digits) for term in all_terms(degree, len(extent)))
