"""The runs in the reference folder, through the command line."""

import pytest

from tests.test_main import answer, run

DATA = {"book": "mlia_ch05_testSet.txt", "exam": "ng_ex2data1.txt", "chip": "ng_ex2data2.txt"}


def paths(reference, name):
    return reference / "data" / DATA[name[:4]], "--check", reference / "runs" / name


@pytest.mark.parametrize(
    ("name", "judgement", "at_optimum", "words"),
    [
        ("book_ascent.csv", "right", False, "(Gradient ascent, α = 0.001). As in the book"),
        ("book_ascent.npy", "right", False, "(Gradient ascent, α = 0.001). As in the book"),
        ("book_every_50th.csv", "not_followed", False, "J = 0.186, and the lowest is 0.093"),
        ("book_improved_stochastic.csv", "not_followed", False, "J = 0.106, and the lowest is 0.093"),
        ("book_final_theta.csv", "not_followed", False, "J = 0.186, and the lowest is 0.093"),
        ("exam_newton.csv", "right", True, "Newton"),
        ("exam_std_m_minus_1.csv", "right", True, "m − 1"),
        ("exam_wrong_sigmoid.csv", "mistake", False, "J rises in 100 of 100 steps"),
        ("exam_broadcasting.csv", "mistake", False, "a column and a row"),
        ("chips_two_rows.csv", "not_followed", False, "Save more steps"),
    ],
)
def test_each_run_gets_its_judgement(reference, name, judgement, at_optimum, words):
    options = "--degree 6 --lambda 1 --alpha 1 --scaling none" * name.startswith("chips")
    check = answer(options, *paths(reference, name))["check"]
    assert (check["judgement"], check["at_optimum"]) == (judgement, at_optimum) and words in check["message"]
    assert check["conclusive"] == (name not in ("chips_two_rows.csv", "book_final_theta.csv"))


def test_costs_are_refused_with_what_to_save(reference):
    done = run("--json", *paths(reference, "exam_costs_only.csv"))
    assert done.returncode and "look like costs" in done.stderr and "a row of θ for each iteration" in done.stderr


def test_a_theta_can_be_typed(reference):
    check = answer("--check -25.16,0.206,0.201", reference / "data" / DATA["exam"])["check"]
    assert check["at_optimum"] and check["lowest_cost"] == pytest.approx(0.2035, abs=1e-4)
