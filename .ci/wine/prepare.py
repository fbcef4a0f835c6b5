"""Fills a folder with Python for Windows, the Windows wheels, and a Wine prefix in which Qt runs.

`.ci/windows` calls this, and sets Wine's variables. It does nothing if the folder is up to date.
"""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
PYTHON = "3.12"
SKIPPED = 77
BINUTILS = "x86_64-w64-mingw32-"
# pip judges a requirement's markers by the system that it runs on, so it would pass these over.
WINDOWS_ONLY = ["colorama", "pefile", "pywin32-ctypes"]
FONTS = Path("/usr/share/fonts")


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def requirements() -> list[str]:
    project = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    return [*project["dependencies"], *extras["test"], *extras["bundle"], *WINDOWS_ONLY]


def install_python(python: Path) -> None:
    create = ["micromamba", "create", "-qy", "--platform=win-64", f"--prefix={python}", "--channel=conda-forge"]
    if subprocess.run([*create, f"python={PYTHON}", "icu"], stdout=subprocess.DEVNULL).returncode:
        print("Skipped the Windows checks: micromamba could not fetch Python for Windows.", file=sys.stderr)
        sys.exit(SKIPPED)
    shutil.rmtree(python / "lib", ignore_errors=True)  # Wine could take this for Lib
    # Python works without these two, and Wine 8 cannot run them.
    (python / "DLLs" / "_wmi.pyd").unlink()
    (python / "Lib" / "sitecustomize.py").write_text("import _winapi\ndel _winapi.CopyFile2\n")
    target = ("--platform=win_amd64", f"--python-version={PYTHON}", f"--target={python / 'Lib' / 'site-packages'}")
    run(sys.executable, "-m", "pip", "install", "-q", "--no-compile", "--only-binary=:all:", *target, *requirements())


def add_qt_tools(python: Path) -> None:
    """pip made its commands for Linux, so those that the translation tests call are linked in."""
    qt, scripts = python / "Lib" / "site-packages" / "PySide6", python / "Scripts"
    for tool in ("lupdate", "lrelease"):
        (scripts / f"pyside6-{tool}.exe").symlink_to(qt / f"{tool}.exe")
    for library in qt.glob("*.dll"):
        (scripts / library.name).symlink_to(library)


def make_prefix(prefix: Path) -> None:
    for command in (("wine", "wineboot", "--init"), ("wine", "winecfg", "-v", "win10"), ("wineserver", "--wait")):
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    # Qt's offscreen platform looks for fonts in this folder only.
    for font in (*FONTS.rglob("DejaVuSans.ttf"), *FONTS.rglob("DejaVuSans-Bold.ttf")):
        shutil.copy(font, prefix / "drive_c" / "windows" / "Fonts")


def imported(program: Path, library: str) -> list[str]:
    """The functions that `program` takes from `library`."""
    tables = run(BINUTILS + "objdump", "--private-headers", program).split("DLL Name: ")
    table = next(table for table in tables if table.startswith(library)).partition("\n\n")[0]
    return re.findall(r"^\s+[0-9a-f]+\s+\d+\s+(\w+)$", table, re.MULTILINE)


def link(library: Path, exports: dict[str, str], entry: str) -> None:
    code, definitions = library.with_suffix(".o"), library.with_suffix(".def")
    definitions.write_text("EXPORTS\n" + "".join(f"{name} = {target}\n" for name, target in exports.items()))
    run(BINUTILS + "as", HERE / "missing_parts.s", "-o", code)
    library.unlink(missing_ok=True)
    kernel = library.with_name("kernel32.dll")
    run(BINUTILS + "ld", "--shared", f"--entry={entry}", "-o", library, code, definitions, kernel)


def add_missing_parts(python: Path, system: Path) -> None:
    """Windows 10 has ICU and colour profiles, which Qt uses, and a source of random bytes for the workbook reader."""
    qt, icu = python / "Lib" / "site-packages" / "PySide6", python / "Library" / "bin"
    version = next(icu.glob("icuuc[0-9]*.dll")).stem.removeprefix("icuuc")
    for library in icu.glob("icu*.dll"):
        library.replace(system / library.name)
    # Windows' own ICU has no version in its names.
    forwards = {name: f"icuuc{version}.{name}_{version}" for name in imported(qt / "Qt6Core.dll", "icuuc.dll")}
    link(system / "icuuc.dll", forwards, entry="keep_pool_threads")
    profiles = imported(qt / "plugins" / "platforms" / "qwindows.dll", "mscms.dll")
    link(system / "mscms.dll", dict.fromkeys(profiles, "fail"), entry="0")
    link(system / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"}, entry="0")
    shutil.copy(python / "ucrtbase.dll", system)  # Wine's C runtime lacks functions that NumPy calls


def prepare(folder: Path) -> None:
    python, prefix, stamp = folder / "python", folder / "prefix", folder / "made-from"
    recipe = "\n".join([*requirements(), Path(__file__).read_text(), (HERE / "missing_parts.s").read_text()])
    if stamp.exists() and stamp.read_text() == recipe:
        return
    print(f"Setting up Python for Windows in {folder}", file=sys.stderr)
    stamp.unlink(missing_ok=True)
    for old in (python, prefix):
        shutil.rmtree(old, ignore_errors=True)
    install_python(python)
    add_qt_tools(python)
    make_prefix(prefix)
    add_missing_parts(python, prefix / "drive_c" / "windows" / "system32")
    stamp.write_text(recipe)


if __name__ == "__main__":
    prepare(Path(sys.argv[1]))
