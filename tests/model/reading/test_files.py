import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from openpyxl import Workbook
from scipy.io import savemat

from model.problem import Problem
from model.reading import ReadCause, causes, choose, parse_table, read_table, to_points
from tests.model.cases import positions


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
        ("utf-8", ("-", "+")),
        ("gbk", ("玉石", "玥石")),
        ("cp1252", ("groß", "Größe")),
    ],
)
def test_encodings(tmp_path, encoding, classes):
    path = tmp_path / "no extension"
    path.write_bytes(f"1,2,{classes[1]}\n3,4,{classes[0]}\n".encode(encoding))
    points = load(path)
    assert (points.classes, points.labels.tolist(), points.origin.name) == (classes, [1, 0], "no extension")


def test_an_encoding_other_than_utf8_is_a_guess_until_the_user_names_it(tmp_path):
    (path := tmp_path / "a.csv").write_bytes("1,2,да\n3,4,нет\n".encode("cp1251"))
    assert choose(read_table(path)).guessed
    table = read_table(path, encoding="cp1251")
    assert (choose(table).guessed, to_points(table, choose(table)).classes) == (False, ("да", "нет"))
    for encoding in ("utf-8", "no such", "hex"):
        assert cause_of(lambda name: read_table(path, encoding=name), encoding) is ReadCause.WRONG_ENCODING


def saved(path, rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)
    return path


def test_a_workbook_with_macros_is_read(tmp_path):
    points = load(saved(tmp_path / "a.XLSM", [["a", "b", "ok"], [1, 2, 0], [3, 5, 1], [4, 1, 1]]))
    assert points.x.tolist() == [[1, 2], [3, 5], [4, 1]]


def test_a_formula_without_a_value_is_refused_and_an_error_is_skipped(tmp_path):
    rows = [["a", "b", "ok"], [1, 2, 0], [3, 5, 1], [4, 1, "#REF!"], ["#N/A"] * 3]
    points = load(saved(tmp_path / "a.xlsx", [*rows, ["=SUM(A2:A3)"]]))
    assert (points.classes, points.origin.skipped) == (("0", "1"), 2)
    with pytest.raises(Problem) as caught:
        read_table(saved(tmp_path / "a.xlsx", [rows[0], [1, 2, "=A2>B2"], [3, 1, "=A3>B3"]]))
    assert (caught.value.cause, caught.value.details) == (ReadCause.UNSAVED_FORMULA, {"cell": "C2"})


def test_an_old_workbook(pytestconfig):
    points = load(pytestconfig.rootpath / "tests" / "fixtures" / "doses.xls")
    assert (points.x.tolist(), points.input_names, points.classes) == ([[1.234], [2], [3.5]], ("dose",), ("no", "yes"))


@pytest.mark.parametrize("name", ["text.xls", "text.mat"])
def test_text_under_another_formats_ending(tmp_path, name):
    (tmp_path / name).write_text("1.5\t0\n2.5\t1\n")
    assert load(tmp_path / name).x.tolist() == [[1.5], [2.5]]


@pytest.mark.parametrize("transposed", [False, True])
def test_matlab_files_give_x_and_y(tmp_path, transposed):
    x, y = np.array([[0.1, 2], [1 / 3, 5], [7, 1e-9]]), np.array([[1], [0], [1]], np.uint8)
    savemat(path := tmp_path / "a.mat", {"Xval": x[:1], "X": x.T if transposed else x, "y": y.T if transposed else y})
    points = load(path)
    assert (points.x.tolist(), points.labels.tolist(), points.input_names) == (x.tolist(), [1, 0, 1], ("x1", "x2"))
    for wrong in ({"X": x}, {"X": x, "y": np.ones(5)}, {"X": x, "y": x}, {"X": x * 1j, "y": y}, {"X": "ab", "y": y}):
        savemat(path, wrong)
        assert cause_of(read_table, path) is ReadCause.NO_MATRICES


@pytest.mark.filterwarnings("ignore:We do not support byte ordering")
@pytest.mark.parametrize("options", [{}, {"do_compression": True}, {"format": "4"}])
def test_a_matlab_file_with_any_bytes_changed_gives_a_table_or_a_sentence(tmp_path, options):
    random = np.random.default_rng(0)
    x = random.normal(size=(5, 2)).astype(np.float32)
    others = {} if "format" in options else {"notes": {"by": "me"}, "cells": np.array([1, "a"], object)}
    savemat(path := tmp_path / "a.mat", {**others, "X": x, "y": np.arange(5, dtype=np.int16) % 2, "s": "ab"}, **options)
    assert load(path).x.tolist() == x.tolist()
    sound = np.frombuffer(path.read_bytes(), np.uint8)
    refusals = set()
    for _ in range(300):
        data = sound[: random.integers(len(sound) - 30, len(sound) + 90)].copy()
        data[random.integers(len(data), size=3)] = random.integers(256, size=3)
        path.write_bytes(data.tobytes())
        try:
            assert len(read_table(path)) == 5
        except Problem as problem:
            refusals.add(problem.cause)
    assert ReadCause.DAMAGED_MATRICES in refusals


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
        ("a.xlsx", b"", ReadCause.EMPTY),
        ("a.xls", b"\xd0\xcf\x11\xe0" + bytes(600), ReadCause.DAMAGED_WORKBOOK),
        ("a.mat", b"MATLAB 5.0" + bytes(200), ReadCause.NO_MATRICES),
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
    monkeypatch.setattr(causes, "MAX_BYTES", 10_000)
    (tmp_path / "big.csv").write_text("1,2\n" * 3_000)
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", " " * 20_000)
    assert cause_of(read_table, tmp_path / "big.csv") is ReadCause.TOO_LARGE
    assert cause_of(read_table, tmp_path / "big.xlsx") is ReadCause.TOO_LARGE


def test_libraries_are_loaded_only_when_needed(pytestconfig):
    code = "import sys, model.reading; print({'python_calamine', 'scipy', 'charset_normalizer'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=pytestconfig.rootpath).strip() == b"set()"
