"""Every line and every column is either used or listed with its reason."""

from collections import Counter

import numpy as np
import pytest

from gui.words.problems import sentence
from gui.words.skipped import omitted_lines, why_unused
from model.data.suspicions import SuspicionCause
from model.opening import RemarkCause, Source, load_points
from model.problem import Problem
from model.reading import ReadCause

MESS = {
    "gap": (lambda cells: [cells[0], cells[1], "NA", *cells[3:]], ReadCause.NO_VALUE),
    "no class": (lambda cells: [*cells[:-1], "?"], ReadCause.NO_VALUE),
    "typo": (lambda cells: [cells[0], cells[1], "l.5", *cells[3:]], ReadCause.NOT_A_NUMBER),
    "huge": (lambda cells: [cells[0], cells[1], "1e200", *cells[3:]], ReadCause.VALUE_TOO_LARGE),
    "percent": (lambda cells: [cells[0], cells[1], "35%", *cells[3:]], ReadCause.MIXED_PERCENT),
    "header": (lambda cells: ["seed", "line", "dose", "site", "class"], ReadCause.REPEATED_HEADER),
    "comment": (lambda cells: ["# checked"], ReadCause.COMMENT),
    "subtotal": (lambda cells: ["Subtotal", *cells[1:]], ReadCause.SUMMARY),
}


def messy_table(random):
    """The text, and each line's fate. The column `line` says which line a point came from."""
    separator = str(random.choice([",", ";", "\t", " "]))
    seeds = [["#1", "#2", "none"], ["%a", "b", "c"], ["a", "b", "c"]][random.integers(3)]
    lines = [("Results", ReadCause.TITLE), ("", None), ("# by me", ReadCause.COMMENT)][random.integers(4) :]
    lines.append((separator.join(["seed", "line", "dose", "site", "class"]), None))
    for _ in range(random.integers(30, 60)):
        cells = [random.choice(seeds), f"{len(lines) + 1}.0", f"{random.normal():.2f}", "here", random.choice([*"pq"])]
        fate = "used"
        if random.random() < 0.15:
            change, fate = MESS[random.choice(list(MESS))]
            cells = change(cells)
        elif random.random() < 0.05:
            cells = []
            fate = None
        lines.append((separator.join(cells), fate))
    for name in ["Total", "Average", "SD"][: random.integers(4)]:
        lines.append((separator.join([name, "7", "7", "7", "7"]), ReadCause.SUMMARY))
    return "\n".join(text for text, _ in lines), {number: fate for number, (_, fate) in enumerate(lines, 1) if fate}


@pytest.mark.parametrize("seed", range(150))
def test_each_line_is_used_or_listed_once_for_its_true_reason(seed):
    text, fates = messy_table(np.random.default_rng(seed))
    table = load_points(Source(text, x=("seed", "line", "dose")))
    told = [(line, each.cause) for each in table.omissions for line in each.lines]
    told += [(int(line), "used") for line in table.points.x[:, 1]]
    assert sorted(told, key=lambda pair: pair[0]) == sorted(fates.items())
    assert table.used_rows + table.points.origin.skipped == table.preview.row_count
    plain = {"used", ReadCause.TITLE, ReadCause.COMMENT, ReadCause.REPEATED_HEADER, ReadCause.NO_VALUE}
    assert table.in_doubt or set(fates.values()) <= plain


def test_a_bare_number_among_percentages_costs_its_row_unless_it_is_0():
    table = load_points(Source("share,class\n12%,a\n0,b\n0.35,a\n40%,b\n7%,a\n55%,b"))
    assert table.points.x[:, 0].tolist() == [12, 0, 40, 7, 55] and table.in_doubt
    assert [(each.cause, each.lines) for each in table.omissions] == [(ReadCause.MIXED_PERCENT, [4])]


CELLS = [*"0123ab#%-?", "", "1.5", "1,234", "NA", "inf", "Total", "# x", "A", "a.", "n", "count", "class", "7", "12"]


@pytest.mark.parametrize("seed", range(20))
def test_even_nonsense_is_accounted_for(seed):
    random = np.random.default_rng(seed)
    for _ in range(60):
        pools = [random.choice(CELLS, random.integers(2, 9)) for _ in range(random.integers(2, 6))]
        separator = str(random.choice([";", "\t", " "]))
        rows = [
            [random.choice(pool) for pool in pools if random.random() < 0.97] for _ in range(random.integers(2, 16))
        ]
        try:
            table = load_points(Source("\n".join(map(separator.join, rows)), fill=bool(seed % 2)))
        except Problem as problem:
            assert sentence(problem)
            continue
        if isinstance(table.points, Problem):
            assert table.in_doubt and sentence(table.points)
            continue
        filled = {number for number, cells in enumerate(rows, 1) if "".join(cells)}
        listed = Counter(line for each in table.omissions for line in each.lines)
        assert set(listed) <= filled and set(listed.values()) <= {1}
        assert len(listed) + table.used_rows + table.preview.header == len(filled)
        assert all(map(omitted_lines, table.omissions)) and all(map(sentence, table.remarks))
        assert all(table.preview.columns[index].objection for index in table.unused_columns())
        assert all(why_unused(table, index) for index in table.unused_columns())
        assert table.in_doubt or not table.unused_columns()
        assert np.isfinite(table.points.x).all()


def with_column(cells, **told):
    rows = "".join(f"{cell},{i * 7 % 11}.5,{i % 3 % 2}\n" for i, cell in enumerate(cells))
    return load_points(Source("v,dose,class\n" + rows, **told))


def causes(table):
    return [remark.cause for remark in table.remarks]


@pytest.mark.parametrize("slip", ["Big isle.", "big isle", "BIG-ISLE", "Bíg isle", "Ｂｉｇ isle", "Big isle\u200b"])
def test_another_spelling_is_merged_only_with_a_question(slip):
    cells = [slip, *["Big isle", "Rock"] * 10]
    table = with_column(cells)
    assert (table.points.inputs[0].levels, causes(table)) == (("Big isle", "Rock"), [RemarkCause.MERGED])
    assert table.in_doubt and not with_column(cells, merge=True).in_doubt
    assert len(with_column(cells, merge=False).points.inputs[0].levels) == 3


@pytest.mark.parametrize("names", [["Rr", "RR", "rr", "XY"], ["AaBb", "AABB", "aabb", "aaBB"]])
def test_codes_that_differ_by_letter_case_stay_apart(names):
    table = with_column(names * 8)
    assert (set(table.points.inputs[0].levels), causes(table), table.in_doubt) == (
        {*names},
        [RemarkCause.KEPT_APART],
        True,
    )


@pytest.mark.parametrize("names", [["A+", "A", "A-"], ["1-2", "12", "x"], ["C", "C#", "C++"]])
def test_signs_are_not_spelling(names):
    table = with_column(names * 8 + (names[1:] + names[:1]) * 8, nominal=("v",))
    assert (set(table.points.inputs[0].levels), causes(table)) == ({*names}, [])


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["Drem", *["Dream", "Rock"] * 12], SuspicionCause.LONE_VALUE),
        ([".", *["male", "female"] * 12], SuspicionCause.LONE_VALUE),
        ([-99, *range(20, 40)], SuspicionCause.MISSING_CODE),
        ([9999.0, 9999, *range(20, 40)], SuspicionCause.MISSING_CODE),
        ([99, *range(60, 80)], None),
    ],
)
def test_odd_values_are_asked_about(cells, cause):
    table = with_column(cells)
    assert (causes(table), table.in_doubt) == ([cause] if cause else [], bool(cause))


@pytest.mark.parametrize("seed", range(10))
def test_an_input_that_gives_the_target_away_is_named(seed):
    random = np.random.default_rng(seed)
    labels = random.permutation(np.arange(40) % 2)
    noise = random.normal(size=(40, 3)).round(2)
    leak = [f"{'ab'[label]}{random.choice([*'xy'])}" if seed % 2 else label + random.random() / 2 for label in labels]
    rows = "".join(f"{a},{b},{c},{d},{label}\n" for (a, b, c), d, label in zip(noise, leak, labels, strict=True))
    table = load_points(Source("a,b,c,d,class\n" + rows))
    assert ([(each.cause, each.details["column"]) for each in table.remarks], table.in_doubt) == (
        [(SuspicionCause.LEAK, "d")],
        True,
    )
    assert not load_points(Source("a,b,c,d,class\n" + rows, x=("a", "b", "c"))).in_doubt


def test_a_class_that_loses_every_row_is_named_with_the_column():
    text = "u,v,class\n1.5,2,a\n2.5,1,b\n3.5,4,a\n0.5,3,b\n4.5,,c\n5.5,,c\n"
    (remark,) = load_points(Source(text)).remarks
    assert (remark.cause, remark.details) == (RemarkCause.CLASS_LOST, {"name": "c", "column": "v"})
    assert not load_points(Source(text, fill=True)).remarks


def test_a_slip_among_numbered_classes_is_no_class():
    rows = "".join(f"{i * 7 % 11}.5,{i % 2}\n" for i in range(20))
    assert load_points(Source(rows + "3.5,l")).points.classes == ("0", "1")
    assert load_points(Source(rows + "3.5,2+\n4.5,2+")).points.classes == ("0", "1", "2+")


def test_a_pupil_named_max_is_no_summary():
    assert len(load_points(Source("who,hours,score\nAnn,2.5,40\nBo,1,35\nCy,6,72\nMax,4,61")).points) == 4


@pytest.mark.parametrize("top", ["6,2,no,yes", "6,2", "6,2,,"])
def test_a_line_that_counts_the_rows_is_a_title(top):
    table = load_points(Source(top + "\n" + "".join(f"{i}.5,{i * i}.25,{i % 2}\n" for i in range(6))))
    assert (len(table.points), table.omissions[0].cause, table.preview.header) == (6, ReadCause.TITLE, False)


@pytest.mark.parametrize(("separator", "padding"), [(",", ";;;"), ("\t", ",,"), (";", ","), (" ", ";")])
def test_lines_padded_with_another_separator(separator, padding):
    text = "".join(separator.join(row) + padding + "\n" for row in (["u", "ok"], ["1.5", "0"], ["2.5", "1"]))
    assert load_points(Source(text)).points.x.tolist() == [[1.5], [2.5]]


def test_a_reason_is_not_claimed_for_lines_that_hold_another_value():
    def said(*gaps):
        cells = [f"{row * 7 % 23}.5" for row in range(30)]
        cells[3 : 3 + len(gaps)] = gaps
        (omission,) = with_column(cells).omissions
        return omitted_lines(omission)

    assert "In the first: “NA”" in said("NA", "", "?") and "In the first" not in said("NA", "NA")
