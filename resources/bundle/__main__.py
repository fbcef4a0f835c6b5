"""`python -m resources.bundle` builds the double-click folder for this system, and zips it, in dist/."""

import platform
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from numpy import array
from openpyxl import Workbook
from scipy.io import savemat

from gui.export.formats import KINDS
from model import __version__
from model.data.samples import default_draw, draw_points
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.storage import save
from model.scenes.view import TabName
from model.settings import Settings
from resources.bundle.contents import NAME, ROOT

MAX_BYTES = 90_000_000


def write_zip(folder: Path, archive: Path) -> None:
    """Links stay links: followed, they would double Qt's size, and break the signature of a macOS app."""
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=9) as zipped:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.is_symlink():
                link = ZipInfo(name)
                link.external_attr = path.lstat().st_mode << 16
                zipped.writestr(link, str(path.readlink()))
            else:
                zipped.write(path, name)


def trials(work: Path) -> Iterator[list[str | Path]]:
    """Command lines that read a workbook and a .mat file, write each export in Chinese, and draw each tab."""
    book = Workbook()
    for index in range(20):
        book.worksheets[0].append([index, index * 7 % 5, index % 2])
    book.save(table := work / "table.xlsx")
    rows = array(list(book.worksheets[0].values), float)
    savemat(matrices := work / "table.mat", {"X": rows[:, :2], "y": rows[:, 2:]})
    yield [matrices, "--json"]
    for kind in KINDS:
        yield [table, "--optimizer=lbfgs", "--language=zh_CN", "--export", work / f"trial.{kind}"]
    scene = Scene.of(draw_points(default_draw("moons", 0)), Settings())
    for tab in get_args(TabName):
        save(Document.of([scene.with_tab(tab)]), path := work / f"{tab}.logit")
        yield [path, "--export", work / "trial.png"]


def try_out(program: Path, work: Path) -> None:
    """Stops the build if something that was left out is needed after all."""
    for arguments in trials(work):
        done = subprocess.run([program, *arguments], capture_output=True, text=True, errors="replace", timeout=300)
        if done.returncode or "Traceback" in done.stderr:  # an error while painting does not end the program
            sys.exit(f"The bundle failed on {arguments}:\n{done.stderr}")


def build(into: Path) -> Path:
    folder = into / (f"{NAME}.app" if sys.platform == "darwin" else NAME)
    with TemporaryDirectory() as work:
        options = ["--noconfirm", "--log-level=ERROR", f"--distpath={into}", f"--workpath={work}"]
        recipe = Path(__file__).with_name("pyinstaller.spec")
        subprocess.run([sys.executable, "-m", "PyInstaller", *options, recipe], cwd=ROOT, check=True)
        if sys.platform == "linux":  # Python's own files only: stripping can break the libraries in wheels
            pythons = [*folder.glob("*/libpython*"), *folder.glob("*/python3*/lib-dynload/*")]
            subprocess.run(["strip", *pythons], check=True)
        try_out(folder / "Contents" / "MacOS" / NAME if sys.platform == "darwin" else folder / NAME, Path(work))
    system = "macos" if sys.platform == "darwin" else platform.system()
    archive = into / f"logit-lab-{__version__}-{system}-{platform.machine()}.zip".lower()
    write_zip(folder, archive)
    return archive


if __name__ == "__main__":
    print("Building. This takes a few minutes.", flush=True)
    built = build(ROOT / "dist")
    print(f"{built}: {built.stat().st_size / 1e6:.0f} MB")
    if built.stat().st_size > MAX_BYTES:
        sys.exit(f"That is more than {MAX_BYTES / 1e6:.0f} MB. Something new has come in: see contents.py.")
