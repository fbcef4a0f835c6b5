"""The fitted model as an equation. Whatever is written here in symbols can be typed back as θ."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

import numpy as np

from gui.words.language import tr
from gui.words.names import axis_title, input_symbol, subscript, superscript
from gui.words.numbers import every_digit, number
from gui.words.shortening import first_parts
from model.data.points import Points
from model.features import FeatureMap
from model.fit import Fit
from model.settings import ModelSettings, Term
from model.terms import Inputs, active_terms, all_terms, term_of
from model.views.digits import ALL_DIGITS, FEW_DIGITS, Rounded, rounded, without_noise

_MOST_TERMS = 12  # on screen, where the line would be cut anyway
_FEW_TERMS = 6  # that fit on the line
_MOST_VALUES = 100_000  # looked at to rank the terms, in each frame


@lru_cache(maxsize=8)
def trained_weight_names(inputs: Inputs, settings: ModelSettings) -> list[str]:
    """Names the weights as the θ box numbers them, where a term that is switched off keeps its place."""
    active = set(active_terms(inputs, settings))
    terms = all_terms(settings.degree, inputs, settings.inputs_off)
    return [weight_name(index) for index, term in enumerate(terms) if term in active]


def weight_name(index: int) -> str:
    return "θ" + subscript(index)


def term_name(term: Term, inputs: Inputs, latex: bool = False, moved: Sequence[bool] = ()) -> str:
    """An input that is `moved`, as in the centred form, is called u. An indicator is [x₃ = red], but in LaTeX, where
    a user's word could be read as a command, it is [x_3 = v_{2}] for level 2."""
    factors = []
    for index in compress(range(len(term)), term):
        power = term[index]
        letter = "u" if moved and moved[index] else "x"
        symbol = input_symbol(index, len(inputs), letter)
        if latex and len(inputs) > 1:
            symbol = f"{letter}_{index + 1}" if index < 9 else f"{letter}_{{{index + 1}}}"
        if inputs[index].nominal:
            return f"[{symbol} = v_{{{power}}}]" if latex else f"[{symbol} = {inputs[index].levels[power]}]"
        factors.append(symbol + (f"^{{{power}}}" if latex and power > 1 else superscript(power)))
    return (" " if latex else "").join(factors) or "1"


def name_in(features: FeatureMap, term: Term, latex: bool = False) -> str:
    return term_name(term, features.inputs, latex, features.moved.tolist())


def equation(form: Rounded, latex: bool = False, most: int | None = None, left: str = "") -> str:
    """Writes `left` = the sum, or its first `most` terms. What u means comes first, since the end may be cut."""
    fit = form.fit
    kept = fit.theta[0].nonzero()[0].tolist()
    whole = kept[:most] == kept
    terms = tuple(fit.features.terms[index] for index in kept[:most])
    names = _names(terms, fit.features.inputs, latex, tuple(fit.features.moved.tolist()))
    parts: list[str] = []
    for name, weight in zip(names, fit.theta[0, kept[:most]].tolist(), strict=True):
        size = _written(abs(weight), form.digits if whole else FEW_DIGITS, latex)
        product = name if name and size == "1" else (r"\," if latex else " ").join(filter(None, [size, name]))
        parts.append(((" − " if weight < 0 else " + ") if parts else "−" * (weight < 0)) + product)
    left = left or ("z" if fit.classes else "y")
    start = (r";\quad " if latex else ";  ").join([*definitions(fit.features, latex), f"{left} = "])
    if most and parts:
        return first_parts(start, parts, " + …", whole=whole)
    text = start + ("".join(parts) or "0")
    return text.replace("−", "-") if latex else text


@lru_cache(maxsize=4)  # they are the same in every frame
def _names(terms: tuple[Term, ...], inputs: Inputs, latex: bool, moved: tuple[bool, ...]) -> list[str]:
    return [term_name(term, inputs, latex, moved) if any(term) else "" for term in terms]


def equation_line(points: Points, fit: Fit | None) -> str:
    """Writes the equation for one line under the canvas."""
    if fit is None:
        return ""
    if len(fit.theta) > 1:
        return tr("Each class has an equation of its own.")
    if len(points.inputs) > 2 and len(fit.features.terms) > _FEW_TERMS and points:
        return _strongest_terms(points, fit)
    return equation(rounded(fit, points), most=_MOST_TERMS)


def _strongest_terms(points: Points, fit: Fit) -> str:
    """Writes a long sum with the terms that vary most first, under their own names, since only its start is seen."""
    terms = fit.features.terms
    inputs = points.inputs
    x = points.x[:: len(points) * len(terms) // _MOST_VALUES + 1]
    with np.errstate(all="ignore"):
        design = fit.features.raw.design(x)
        weights = without_noise(fit.converted(fit.features.raw), design).theta[0]
        strength = np.abs(weights) * design.std(axis=0)
    parts = [number(weights[0])]
    for index in (1 + np.argsort(-strength[1:], kind="stable")[:_MOST_TERMS]).tolist():
        factors = [
            f"[{each.name} = {each.levels[power]}]" if each.nominal else f"({each.name})" + superscript(power)
            for each, power in zip(inputs, terms[index], strict=True)
            if power
        ]
        parts.append(f" {'−' if weights[index] < 0 else '+'} {number(abs(weights[index]))} {''.join(factors)}")
    return first_parts("z = " if fit.classes else "y = ", parts, " + …", whole=len(terms) <= _MOST_TERMS + 1)


def all_equations(points: Points, fit: Fit, latex: bool) -> str:
    """Writes the equations with every digit. Users' names stay out of LaTeX, where they could be commands."""
    full = fit.in_full(points)
    lefts = [""]
    if len(fit.theta) > 1:
        lefts = [f"z_{{{n}}} &" if latex else f"z({points.classes[label]})" for n, label in enumerate(fit.classes, 1)]
    lines = [equation(Rounded(full.only(index), ALL_DIGITS), latex, left=left) for index, left in enumerate(lefts)]
    if latex:
        return lines[0] if len(lines) == 1 else "\\begin{aligned}\n" + " \\\\\n".join(lines) + "\n\\end{aligned}"
    titles = (axis_title(points, index) for index in fit.features.table.used.nonzero()[0].tolist())
    return "\n".join([*lines, *(f"# {title}" for title in titles if ":" in title)])


def weight_list(form: Rounded, settings: ModelSettings) -> str:
    """Writes θ as it would be typed: every term of the inputs that are on, with 0 for a term that is off."""
    features = form.fit.features
    weights = dict(zip(features.terms, form.fit.theta[0].tolist(), strict=True))
    terms = all_terms(settings.degree, features.inputs, settings.inputs_off)
    listed = (_written(weights.get(term, 0.0), form.digits) for term in terms)
    return ";  ".join([", ".join(listed), *definitions(features)])


def definitions(features: FeatureMap, latex: bool = False) -> list[str]:
    """Writes u = (x − 2005)/8, for each input that is moved."""
    lines = []
    for index in (features.moved & features.table.used).nonzero()[0].tolist():
        term = term_of(index, len(features.inputs))
        centre = features.centre[index]
        spread = features.spread[index]
        shift, unit = (_written(float(value), ALL_DIGITS, latex) for value in (abs(centre), spread))
        x, u = (name_in(each, term, latex) for each in (features.raw, features))
        unit = f"({unit})" if "times" in unit else unit
        lines.append(f"{u} = ({x} {'+' if centre < 0 else '−'} {shift})/{unit}")
    return lines


def _written(value: float, digits: int, latex: bool = False) -> str:
    text = every_digit(value) if digits == ALL_DIGITS else number(value, digits)
    return text.replace("e", r" \times 10^{") + "}" if latex and "e" in text else text
