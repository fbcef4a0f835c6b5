"""What a bundle holds that no package's own licence file mentions."""

from typing import NamedTuple


class Notice(NamedTuple):
    name: str
    files: str  # a regular expression, for the paths of the files that hold it
    licences: str  # SPDX identifiers, whose standard texts follow the notice
    text: str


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
    Notice(
        "Qt (code by others)",
        r"Qt6?Core",
        "Apache-2.0 BSD-2-Clause BSD-3-Clause CC0-1.0 FTL libpng-2.0 MIT MIT-Modern-Variant Unicode-3.0 Zlib",
        "Qt holds code by others, such as PCRE2, HarfBuzz, libpng, zlib and Unicode's data. This software is based in "
        "part on the work of the FreeType Team. Each part and its copyright notice are listed at "
        "https://doc.qt.io/qt-6/licenses-used-in-qt.html.",
    ),
    Notice(
        "ICU",
        r"PySide6/.*libicu",
        "ICU Unicode-DFS-2016",
        "International Components for Unicode is copyright Unicode, Inc., IBM and others. The notices for its data "
        "are at https://github.com/unicode-org/icu/blob/main/LICENSE.",
    ),
    Notice(
        "Python (code by others)",
        r"/(lib)?python3[^/]*$|/Python3?$",
        "Apache-2.0 BSD-2-Clause BSD-3-Clause MIT Zlib",
        "Python holds code by others, such as Expat, libmpdec and the Mersenne Twister. Each part and its copyright "
        "notice are listed at https://docs.python.org/3/license.html.",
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
