# PyInstaller's recipe. It is Python, in which PyInstaller defines the capitalised names and `workpath`.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

from resources.bundle import contents, licences

# The maths font, which ziamath opens by its package's name, and the table of LaTeX's symbols.
typesetting = collect_data_files("ziamath") + collect_data_files("latex2mathml")
analysis = Analysis(
    [str(contents.ROOT / "resources" / "bundle" / "start.py")],
    pathex=[str(contents.ROOT)],
    hiddenimports=[*contents.modules(), "ziamath.fonts"],
    datas=contents.data_files() + typesetting,
    excludes=contents.unused_modules(),
    optimize=2,  # no docstrings, which are much of SciPy's size
)
analysis.exclude_system_libraries(contents.SYSTEM_LIBRARIES)
files = [entry for entry in analysis.binaries + analysis.datas if contents.is_needed(*entry[:2])]
for name, text in licences.collect(contents.by_others(files + analysis.pure + analysis.scripts, Path(workpath))).items():
    (path := Path(workpath, f"{name}.txt")).write_text(text, encoding="utf-8")
    files.append((f"resources/licences/{path.name}", str(path), "DATA"))
icon = str(contents.draw_icon(Path(workpath)))
program = EXE(
    PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name=contents.NAME, icon=icon, console=False, upx=False
)
folder = COLLECT(program, files, name=contents.NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name=f"{contents.NAME}.app", icon=icon, info_plist=contents.info_plist())
