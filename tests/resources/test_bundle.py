"""The recipe for a bundle. Building one takes minutes, and the build tries out what it has made."""

import ast
import plistlib
import stat
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

from resources import lessons
from resources.bundle import contents
from resources.bundle.__main__ import write_zip


def imports():
    for package in ("gui", "model"):
        for path in (contents.ROOT / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Import | ast.ImportFrom):
                    prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                    yield from (prefix + alias.name for alias in node.names)


def test_nothing_that_we_import_is_left_out():
    unused = tuple(f"{name}." for name in contents.unused_modules())
    assert "sklearn." in unused
    assert [name for name in imports() if f"{name}.".startswith(unused)] == []
    assert {"gui.tabs.maths", "gui.work", "model"} <= set(contents.modules())


def test_resources_ship_as_data_but_the_build_script_does_not():
    files = {Path(source): Path(folder) for source, folder in contents.data_files()}
    assert {files[path] for path in lessons().values()} == {Path("resources/lessons")}
    assert contents.ROOT / "resources" / "__init__.py" in files
    assert Path(contents.__file__) not in files


def test_the_icon_is_the_apps(tmp_path):
    with Image.open(contents.draw_icon(tmp_path)) as icon:
        assert icon.getpixel((0, 0))[3] == 0
        assert icon.getpixel((512, 60)) == (0, 0x72, 0xB2, 255)


def test_macos_is_told_of_our_files_and_of_tables():
    told = plistlib.dumps(contents.info_plist())
    assert all(f"<string>{suffix}</string>".encode() in told for suffix in ("logit", "csv", "txt", "xlsx"))


@pytest.mark.skipif(sys.platform == "win32", reason="a Windows bundle has no links and no modes")
def test_the_zip_keeps_links_and_the_right_to_run(tmp_path):
    (folder := tmp_path / "app").mkdir()
    (folder / "program").touch(0o755)
    (folder / "link").symlink_to("program")
    write_zip(folder, tmp_path / "app.zip")
    with ZipFile(tmp_path / "app.zip") as zipped:
        assert zipped.getinfo("app/program").external_attr >> 16 & stat.S_IXUSR
        assert stat.S_ISLNK(zipped.getinfo("app/link").external_attr >> 16)
        assert zipped.read("app/link") == b"program"
