import json

import numpy as np
import pytest

from model.reading import choose, read_table, to_points

# Those with more columns than are needed. The rest open with no question.
WIDE = {
    "mlia_ch05_horseColicTraining.txt",
    "mlia_ch02_datingTestSet.txt",
    "mlia_ch13_iris.data",
    "penguins.csv",
    "iris_semicolon_decimal_comma.csv",
    "seeds_doubled_tabs.txt",
    "nist_filip.csv",
}


@pytest.fixture(scope="module")
def readings(reference):
    expected = json.loads((reference / "readings.json").read_text(encoding="utf-8"))
    return [(name, read_table(reference / "data" / name), reading) for name, reading in expected.items()]


def index(table, column):
    return column - 1 if isinstance(column, int) else table.preview().names.index(column)


def test_every_file_gives_its_published_rows_and_classes(readings):
    for name, table, reading in readings:
        points = to_points(table, choose(table))
        assert (len(table), len(points)) == (reading["rows"], reading["rows_kept"]), name
        assert points.origin.skipped == reading["rows"] - reading["rows_kept"], name
        assert dict(zip(points.classes, points.counts, strict=False)) == reading.get("classes", {}), name


def test_every_feature_has_its_published_values(readings):
    for name, table, reading in readings:
        if "feature_sums" in reading:
            columns = [table.columns[index(table, feature)].values for feature in reading["features"]]
            assert [column[0] for column in columns] == reading["first_row"], name
            assert np.nansum(columns, axis=1) == pytest.approx(reading["feature_sums"]), name


def test_the_guess_finds_the_target_and_asks_only_about_wide_files(readings):
    for name, table, reading in readings:
        choice = choose(table)
        assert choice.task == ("classify" if "classes" in reading else "regress"), name
        assert choice.y == index(table, reading["target"] or 2), name
        assert set(choice.x) <= {index(table, feature) for feature in reading["features"]}, name
        assert choice.guessed == (name in WIDE), name


def test_iris_has_its_well_known_principal_components(reference):
    table = read_table(reference / "data" / "mlia_ch13_iris.data")
    points = to_points(table, choose(table, pca=True))
    assert points.origin.explained == pytest.approx((0.7277, 0.2303), abs=1e-4)
    assert points.x[0] == pytest.approx((-2.2645, 0.5057), abs=1e-4)
