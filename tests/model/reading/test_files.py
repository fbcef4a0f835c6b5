import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from model.problem import Problem
from model.reading import ReadCause, choose, limits, parse_table, read_table, to_points
from model.views.plane import positions


def load(path):
    table = read_table(path)
    return to_points(table, choose(table))


def cause_of(read, source):
    with pytest.raises(Problem) as caught:
        read(source)
    return caught.value.cause


@pytest.mark.parametrize(
    ("encoding", "classes"),
    [
        *((encoding, ("否", "是")) for encoding in ("utf-8", "utf-8-sig", "utf-16", "gbk")),
        *((encoding, ("café", "thé")) for encoding in ("utf-8", "cp1252")),
        ("cp1252", ("männlich", "weiblich")),
        ("utf-8", ("да", "нет")),
        ("utf-8", ("✓", "✗")),
        ("utf-8", ("+", "-")),
    ],
)
def test_encodings(tmp_path, encoding, classes):
    path = tmp_path / "no extension"
    path.write_bytes(f"1,2,{classes[1]}\n3,4,{classes[0]}\n".encode(encoding))
    points = load(path)
    assert (points.classes, points.labels.tolist(), points.origin.name) == (classes, [1, 0], "no extension")


def test_a_workbook_is_read_from_its_first_table(tmp_path):
    book = Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    for row in (["Title"], [], ["u", "v", "ok"], [1.234, "0,5", True], [2.345, "1,5", False], [1, 2]):
        sheet.append([None, *row])
    book.save(tmp_path / "book.XLSX")
    points = load(tmp_path / "book.XLSX")
    assert positions(points).tolist() == [[1.234, 0.5], [2.345, 1.5]]
    assert (points.input_names, points.classes, points.origin.skipped) == (("u", "v"), ("False", "True"), 1)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", b"", ReadCause.EMPTY),
        ("a.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), ReadCause.NOT_TEXT),
        ("a.xlsx", b"1,2,a\n", ReadCause.DAMAGED_WORKBOOK),
        ("a.xlsx", b"PK\x05\x06" + bytes(18), ReadCause.DAMAGED_WORKBOOK),
    ],
)
def test_files_that_hold_no_table(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    assert cause_of(read_table, tmp_path / name) is cause


def test_paths_that_cannot_be_read(tmp_path, monkeypatch):
    assert cause_of(read_table, tmp_path) is ReadCause.FOLDER
    assert cause_of(read_table, tmp_path / "gone.csv") is ReadCause.NOT_FOUND
    assert cause_of(read_table, tmp_path / ("long" * 100)) in (ReadCause.UNREADABLE, ReadCause.NOT_FOUND)

    def deny(*_):  # a file's mode would not stop an administrator
        raise PermissionError

    (tmp_path / "locked.csv").touch()
    monkeypatch.setattr(Path, "open", deny)
    assert cause_of(read_table, tmp_path / "locked.csv") is ReadCause.NO_PERMISSION


def test_the_row_limit_is_exact():
    text = "x,y\n" + "1,2\n" * 200_000
    assert len(parse_table(text)) == 200_000
    assert cause_of(parse_table, text + "1,2") is ReadCause.TOO_MANY_ROWS
    assert cause_of(parse_table, text * 2) is ReadCause.TOO_MANY_ROWS


def test_the_column_limit():
    assert cause_of(parse_table, "1," * 2_001) is ReadCause.TOO_MANY_COLUMNS


def test_the_size_limit_holds_before_and_after_unpacking(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 10_000)
    (tmp_path / "big.csv").write_text("1,2\n" * 3_000)
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", " " * 20_000)
    assert cause_of(read_table, tmp_path / "big.csv") is ReadCause.TOO_LARGE
    assert cause_of(read_table, tmp_path / "big.xlsx") is ReadCause.TOO_LARGE


def test_libraries_are_loaded_only_when_needed(pytestconfig):
    code = "import sys, model.reading; print({'openpyxl', 'charset_normalizer'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=pytestconfig.rootpath).strip() == b"set()"
