"""Numbers as a reader wants them, and as a user types them."""

import math
import re
import unicodedata

from gui.causes import AppCause
from model.problem import Problem

UNKNOWN = "–"
NEARLY_ZERO = "≈ 0"


def number(value: float, digits: int = 4) -> str:
    if math.isnan(value):
        return UNKNOWN
    text = f"{value + 0.0:.{digits}g}"
    if "e+" in text and abs(value) < 1e6:
        text = f"{value:.0f}"
    return _tidied(text)


def every_digit(value: float) -> str:
    """All but a last one that is only rounding, so that a typed 2.5 does not come back as 2.5000000000000004."""
    short = float(f"{value:.12g}")
    exact = short if abs(short - value) <= 4 * math.ulp(value) else value
    return UNKNOWN if math.isnan(value) else _tidied(repr(float(exact) + 0.0).removesuffix(".0"))


def _tidied(text: str) -> str:
    digits, e, exponent = text.partition("e")
    return (f"{digits}e{int(exponent)}" if e else text).replace("-", "−").replace("inf", "∞")


def cost_text(value: float, usual: float) -> str:
    """Writes a cost, or ≈ 0 if it is next to nothing beside the `usual` cost of a guess."""
    return NEARLY_ZERO if 0 < value < 5e-5 * min(usual or 1.0, 1.0) else number(value)


def exp_text(log: float) -> str:
    """e to this power, even where that would round to 0."""
    power, digits = divmod(log / math.log(10), 1)
    return f"{10**digits:.3g}e{number(power, 12)}" if power < -300 else number(math.exp(log), 3)


def percent(share: float) -> str:
    """Writes a share, and never rounds it to 100% while a point is still wrong."""
    if math.isnan(share):
        return UNKNOWN
    return f"{math.floor(share * 1000) / 10}%" if 0.995 <= share < 1 - 1e-12 else f"{share:.0%}"


def short_count(count: int) -> str:
    return str(count) if count < 10_000 else f"{count / 1000:.0f}k"


def score(value: float, classify: bool) -> str:
    """Writes the accuracy, or R²."""
    if classify:
        return percent(value)
    return f"{value:.3f}".replace("-", "−") if value > -10 else number(value, 2)


def typed_number(text: str, setting: str, whole: bool = False) -> float:
    plain = unicodedata.normalize("NFKC", text).strip().replace("−", "-")
    # In a whole number a comma can only group thousands. Elsewhere it is a decimal comma, unless in doubt.
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", plain):
        plain = plain.replace(",", "") if whole else ""
    try:
        value = float(plain.replace(",", "."))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise Problem(AppCause.NOT_A_NUMBER, setting=setting, text=text)
    if whole and not value.is_integer():
        raise Problem(AppCause.NOT_WHOLE, setting=setting, text=text)
    return int(value) if whole else value
