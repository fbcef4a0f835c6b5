"""Shorter forms of a text, built from its parts so that each keeps the meaning."""

from __future__ import annotations

from collections.abc import Callable, Sequence


class Phrase(str):
    """A text that knows its shorter forms. A narrow place shows the first that fits (`gui.widgets.text.shortened`)."""

    forms: tuple[str, ...]

    def __new__(cls, *forms: str) -> Phrase:
        phrase = super().__new__(cls, forms[0])
        phrase.forms = forms
        return phrase


def forms_of(text: str) -> tuple[str, ...]:
    return text.forms if isinstance(text, Phrase) else (text,)


def around(text: str, build: Callable[[str], str]) -> Phrase:
    """Builds a longer text round each form of `text`."""
    return Phrase(*map(build, forms_of(text)))


def brief(name: str, most: int = 24) -> str:
    """Takes the middle out of a long name. Its ends tell most, as in not_approved and dose_2."""
    return name if len(name) <= most else name[: most // 2] + "…" + name[-((most - 1) // 2) :]


def assignment(name: str, value: str, alone: str = "") -> Phrase:
    """Writes name = value. The name gives way first, and at last the value stands `alone`."""
    return Phrase(*(f"{brief(name, most)} = {value}" for most in (40, 24, 16, 10)), alone or value)


def first_parts(start: str, parts: Sequence[str], mark: str, end: str = "", whole: bool = True) -> Phrase:
    """Writes a sum or a list, which loses whole parts from its end. `mark` stands for those left out."""
    counts = range(len(parts), 0, -1)
    return Phrase(*(start + "".join(parts[:n]) + mark * (n < len(parts) or not whole) + end for n in counts))
