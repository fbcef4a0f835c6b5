"""Numbers as a reader wants them, and as a user types them."""

import math
import re
import unicodedata

from gui.causes import AppCause
from model.problem import Problem

UNKNOWN = "–"


def number(value: float, digits: int = 4) -> str:
    if math.isnan(value):
        return UNKNOWN
    text = f"{value + 0.0:.{digits}g}"
    if "e+" in text and abs(value) < 1e6:
        text = f"{value:.0f}"
    return re.sub(r"e\+?(-?)0*", r"e\1", text).replace("-", "−").replace("inf", "∞")


def percent(share: float) -> str:
    """Never rounds to 100% while a point is still wrong."""
    if math.isnan(share):
        return UNKNOWN
    return f"{math.floor(share * 1000) / 10}%" if 0.995 <= share < 1 - 1e-12 else f"{share:.0%}"


def short_count(count: int) -> str:
    return str(count) if count < 10_000 else f"{count / 1000:.0f}k"


def score(value: float, classify: bool) -> str:
    """Accuracy, or R²."""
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
