"""What a bundle holds that no package's own licence file mentions."""

import tomllib
from pathlib import Path
from typing import NamedTuple

# The holders of each part, by its licence and then by its name.
Parts = dict[str, dict[str, list[str]]]

PARTS: dict[str, Parts] = tomllib.loads(Path(__file__).with_name("compiled_in.toml").read_text(encoding="utf-8"))
_HOW_TO_READ = (
    "Not every part is used on every system. The standard text of each licence follows the list. Where such a text "
    "names a holder or leaves a blank for one, read the holders that are listed here."
)


class Notice(NamedTuple):
    name: str
    files: str  # a regular expression, for the paths of the files that hold it
    licences: str  # SPDX identifiers, whose standard texts follow the notice
    text: str


def _compiled_in(name: str, files: str, parts: Parts, opening: str) -> Notice:
    """Lists each part with its holders and its terms."""
    entries = sorted(
        (_entry(part, holders, licence) for licence, group in parts.items() for part, holders in group.items()),
        key=str.casefold,
    )
    licences = " ".join(licence.removeprefix("like ") for licence in parts if licence != "free")
    return Notice(name, files, licences, "\n\n".join([f"{opening} {_HOW_TO_READ}", *entries]))


def _entry(part: str, holders: list[str], licence: str) -> str:
    if licence == "free":
        terms = "In the public domain, or free to pass on unchanged"
    elif licence.startswith("like "):
        terms = f"Licence: its own, which is nearest to {licence.removeprefix('like ')}"
    else:
        terms = f"Licence: {licence}"
    lines = (f"Written {holder}" if holder.startswith("by ") else f"Copyright © {holder}" for holder in holders)
    return "\n    ".join([part, *lines, terms])


NOTICES = (
    Notice(
        "Qt",
        r"Qt6?Core",
        "LGPL-3.0-only",
        "Qt and Qt for Python are copyright The Qt Company Ltd. and other contributors. They are used here, unchanged, "
        "under version 3 of the GNU Lesser General Public License. They are separate files in this program's folder, "
        "and you may replace them with your own build. Their source code is at https://download.qt.io/official_releases/"
        " and https://code.qt.io/.",
    ),
    _compiled_in(
        "Qt (code by others)",
        r"Qt6?Core",
        PARTS["Qt"],
        "Qt holds code by others. This software is based in part on the work of the FreeType Team.",
    ),
    _compiled_in("ICU", r"PySide6/.*libicu", PARTS["ICU"], "Qt uses ICU, which holds code and data by others."),
    _compiled_in(
        "Python (code by others)", r"/(lib)?python3[^/]*$|/Python3?$", PARTS["Python"], "Python holds code by others."
    ),
    Notice(
        "Microsoft Visual C++ runtime",
        r"/(vcruntime|msvcp|concrt|vcomp)140[^/]*\.dll$",
        "",
        "The Visual C++ runtime is copyright Microsoft Corporation. It is passed on, unchanged, as Distributable Code "
        "under the terms at https://visualstudio.microsoft.com/license-terms/.",
    ),
    Notice(
        "unimathsymbols",
        r"/unimathsymbols\.txt$",
        "LPPL-1.3c",
        "This table of LaTeX's symbols comes with latex2mathml. It is copyright 2011 Günter Milde.",
    ),
)
