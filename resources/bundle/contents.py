"""What goes into a bundle, and what stays out to keep it small."""

import re
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from gui.words.language import LANGUAGES
from model import __version__
from model.reading import SUFFIXES
from resources import FOLDER

NAME = "Logit Lab"
ROOT = FOLDER.parent

# Parts of our libraries, and of Python, that are mentioned somewhere but never run.
_UNUSED_MODULES = {
    "": "_hashlib _ssl curses pydoc_data readline sqlite3 tkinter",
    "numpy.": "distutils",
    "scipy.": "cluster datasets integrate interpolate ndimage odr signal stats special.cython_special "
    "io._fast_matrix_market._fmm_core",
    "PIL.": "_avif _imagingcms _imagingft _imagingtk _webp",
    "PySide6.": "QtDBus QtNetwork QtTest",
    "pyqtgraph.": "examples opengl",
}
_UNUSED_FILES = re.compile(
    rf"""
    opengl32sw | Qt6?(Network|EglF[sS]) | pyqtgraph/icons/peegee
    | ucrtbase\.dll | api-ms-win-  # parts of Windows 10
    | plugins/(egldeviceintegrations|generic|imageformats/(?!(lib)?qsvg))
    | plugins/platforms/(lib)?q(direct2d|eglfs|linuxfb|minimal|vkkhrdisplay|vnc)
    | PySide6/.*translations/(?!qtbase_({"|".join(LANGUAGES)})\.qm)
    """,
    re.VERBOSE,
)
# Of Linux's own libraries, those that a desktop may lack or have in another version.
SYSTEM_LIBRARIES = ["libxcb-*", "libxkbcommon*", "libbz2*", "libexpat*", "libffi*", "liblzma*", "libmpdec*"]


def modules() -> list[str]:
    """All of ours, since tabs and workers import some by name."""
    paths = (path for package in ("gui", "model") for path in (ROOT / package).rglob("*.py"))
    return [".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__") for path in paths]


def data_files() -> list[tuple[str, str]]:
    """Each file of resources/, Python files too, with its folder in the bundle."""
    paths = (path.relative_to(ROOT) for path in FOLDER.rglob("*") if path.is_file())
    return [(str(ROOT / path), str(path.parent)) for path in paths if not {"bundle", "__pycache__"} & set(path.parts)]


def libraries() -> set[str]:
    """The program's dependencies, and theirs."""
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    found = set()
    while wanted:
        requirement = Requirement(wanted.pop())
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            library = metadata.distribution(requirement.name)
            if library.name not in found:
                found.add(library.name)
                wanted += library.requires or []
    return found


def unused_modules() -> list[str]:
    """With whatever else is installed, such as Matplotlib, which our libraries would bring along if they could."""
    ours = libraries() | {"logit-lab"}
    others = [name for name, owners in metadata.packages_distributions().items() if ours.isdisjoint(owners)]
    parts = [package + name for package, names in _UNUSED_MODULES.items() for name in names.split()]
    # PyInstaller's start-up code imports a part of PyInstaller.
    return [*(name for name in others if name.isidentifier() and name != "PyInstaller"), *parts]


def is_needed(name: str, source: str) -> bool:
    """For a file that PyInstaller found. The source of a link is its target."""
    return not any(_UNUSED_FILES.search(Path(path).as_posix()) for path in (name, source))


def by_others(entries: Iterable[tuple[str, str, str]], work: Path) -> list[Path]:
    """The sources of PyInstaller's entries, but for links, our own files and the archives that it makes in `work`."""
    ours = [work, FOLDER, *(ROOT / name for name in ("main.py", "gui", "model"))]
    paths = (Path(source) for _, source, kind in entries if kind != "SYMLINK" and source != "-")  # "-" has no file
    return [path for path in paths if not any(map(path.is_relative_to, ours))]


def draw_icon(folder: Path) -> Path:
    """PyInstaller turns this picture into the system's own format."""
    reader = QImageReader(str(FOLDER / "icons" / "app.svg"))
    reader.setScaledSize(QSize(1024, 1024))
    reader.read().save(str(path := folder / "icon.png"))
    return path


def info_plist() -> dict[str, object]:
    """What macOS is told. The app owns .logit files, and offers to open tables without claiming them."""
    document = "logit-lab.document"
    return {
        "CFBundleIdentifier": "logit-lab.app",
        "CFBundleShortVersionString": __version__,
        "CFBundleLocalizations": list(LANGUAGES),
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": document,
                "UTTypeDescription": "Logit Lab file",
                "UTTypeConformsTo": ["public.data", "public.content"],
                "UTTypeTagSpecification": {"public.filename-extension": ["logit"]},
            }
        ],
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Logit Lab file",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [document],
            },
            {
                "CFBundleTypeName": "Table",
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Alternate",
                "CFBundleTypeExtensions": [suffix.removeprefix(".") for suffix in SUFFIXES],
            },
        ],
    }
