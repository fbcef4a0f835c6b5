"""The fitted model as an equation. Whatever is written here can be typed back as θ."""

from functools import cache

from gui.words.language import tr
from gui.words.numbers import every_digit, number
from model.data.points import Points
from model.features import FeatureMap, all_terms
from model.fit import Fit
from model.settings import Term
from model.views.digits import ALL_DIGITS, FEW_DIGITS, Rounded, rounded

_MOST_TERMS = 12  # on screen, where the line would be cut anyway
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def weight_name(index: int) -> str:
    return "θ" + str(index).translate(_LOWERED)


@cache
def term_name(term: Term, inputs: int, latex: bool = False, moved: tuple[bool, ...] = (False, False)) -> str:
    """An input that is `moved`, as in the centred form, is called u."""
    marks = (("_1", "_2") if latex else ("₁", "₂")) if inputs == 2 else ("",)
    factors = [
        "xu"[is_moved] + mark + ("" if power == 1 else f"^{{{power}}}" if latex else str(power).translate(_RAISED))
        for is_moved, mark, power in zip(moved, marks, term, strict=False)
        if power
    ]
    return (" " if latex else "").join(factors) or "1"


def name_in(features: FeatureMap, term: Term, latex: bool = False) -> str:
    return term_name(term, len(features.centre), latex, tuple(features.moved.tolist()))


def equation(form: Rounded, latex: bool = False, most: int | None = None) -> str:
    """`most` stops after that many terms. What u means comes first, since the end of a line may be cut."""
    fit, text = form.fit, ""
    pairs = [pair for pair in zip(fit.features.terms, fit.theta[0].tolist(), strict=True) if pair[1]]
    cut = len(pairs[:most]) < len(pairs)
    for term, weight in pairs[:most]:
        size = _written(abs(weight), FEW_DIGITS if cut else form.digits, latex)
        name = "" if term == (0, 0) else name_in(fit.features, term, latex)
        product = name if name and size == "1" else (r"\," if latex else " ").join(filter(None, [size, name]))
        text += ((" − " if weight < 0 else " + ") if text else "−" * (weight < 0)) + product
    text = ("z" if fit.classes else "y") + " = " + (text or "0") + " …" * cut
    text = (r";\quad " if latex else ";  ").join([*_definitions(fit.features, latex), text])
    return text.replace("−", "-") if latex else text


def equation_line(points: Points, fit: Fit | None) -> str:
    """For one line under the canvas."""
    if fit is None:
        return ""
    if len(fit.theta) > 1:
        return tr("One equation for each class: pick one above.")
    return equation(rounded(fit, points), most=_MOST_TERMS)


def all_equations(points: Points, fit: Fit, latex: bool) -> str:
    """With every digit, to be copied. Users' names stay out of LaTeX, where they could be read as commands."""
    full = fit.in_full(points)
    lines = [equation(Rounded(full.only(index), ALL_DIGITS), latex) for index in range(len(fit.theta))]
    if len(lines) == 1:
        return lines[0]
    if latex:
        rows = [line.replace("z =", f"z_{{{index}}} & =") for index, line in enumerate(lines, 1)]
        return "\\begin{aligned}\n" + " \\\\\n".join(rows) + "\n\\end{aligned}"
    names = (points.classes[label] for label in fit.classes)
    return "\n".join(line.replace("z =", f"z({name}) =") for name, line in zip(names, lines, strict=True))


def weight_list(form: Rounded, degree: int) -> str:
    """θ as it would be typed: every term in order, with 0 for those switched off."""
    features = form.fit.features
    weights = dict(zip(features.terms, form.fit.theta[0].tolist(), strict=True))
    listed = (_written(weights.get(term, 0.0), form.digits) for term in all_terms(degree, len(features.centre)))
    return ";  ".join([", ".join(listed), *_definitions(features)])


def _definitions(features: FeatureMap, latex: bool = False) -> list[str]:
    """u = (x − 2005)/8, for each input that is moved."""
    lines = []
    for term, moved, centre, spread in zip(
        ((1, 0), (0, 1)), features.moved, features.centre.tolist(), features.spread.tolist(), strict=False
    ):
        if moved:
            shift, unit = (_written(value, ALL_DIGITS, latex) for value in (abs(centre), spread))
            x, u = (name_in(each, term, latex) for each in (features.raw, features))
            unit = f"({unit})" if "times" in unit else unit
            lines.append(f"{u} = ({x} {'+' if centre < 0 else '−'} {shift})/{unit}")
    return lines


def _written(value: float, digits: int, latex: bool = False) -> str:
    text = every_digit(value) if digits == ALL_DIGITS else number(value, digits)
    return text.replace("e", r" \times 10^{") + "}" if latex and "e" in text else text
