"""Which names of classes and categories are the same name, spelled in another way."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

# Accents, invisible marks, what joins two words, and punctuation at the end.
_SPELLING = re.compile(r"[\u0300-\u036f\u200b\ufeff]|(?<=[^\W\d])[ _-](?=[^\W\d])|(?<=\w)[.,;:!。]+$")
_COMMON = 5  # rows


def folded(name: str) -> str:
    """The same for all spellings of a name: Yes, YES, ｙｅｓ and "yes."."""
    return _SPELLING.sub("", unicodedata.normalize("NFKD", name).casefold())


def identity(name: str) -> float | str:
    """Gives a key that is equal for names that may mean the same in a file, as 1 and 1.0 or Yes and yes."""
    try:
        number = float(name)
    except ValueError:
        return folded(name)
    return number if math.isfinite(number) else folded(name)


def find_name(name: str, names: Sequence[str]) -> int | None:
    """The place of a name, as it is spelled or else in another spelling."""
    if name in names:
        return names.index(name)
    return next((place for place, each in enumerate(names) if identity(each) == identity(name)), None)


def by_spelling(counts: Iterable[tuple[str, int]]) -> list[Counter[str]]:
    """The counts of the names, with all spellings of a name in one group."""
    groups: dict[str, Counter[str]] = {}
    for name, count in counts:
        groups.setdefault(folded(name), Counter())[name] += count
    return list(groups.values())


def look_like_slips(groups: Sequence[Counter[str]]) -> bool:
    """Whether spellings differ by accident: not if nothing else differs, nor in common short codes such as Aa."""
    varied = [group for group in groups if len(group) > 1]
    return len(groups) > 1 and any(
        len(name) > 2 or count < _COMMON for group in varied for name, count in group.items()
    )


def merged(groups: Sequence[Counter[str]], merge: bool) -> dict[str, str]:
    """What each name is read as: the commonest of its spellings, or else itself."""
    names: dict[str, str] = {}
    for group in groups:
        usual = max(group, key=lambda name: (group[name], name.isascii()))
        names |= {name: usual if merge else name for name in group}
    return names
