"""The published answers of well-known courses, from the command line and from the window."""

import json

import numpy as np
import pytest

from tests.test_main import run

COURSES = ["challenger", "ucla", "saheart", "horse_colic", "house_price", "auto", "water"]


@pytest.fixture(params=COURSES)
def course(request, reference):
    """The arguments, and the right answers."""
    entries = json.loads((reference / "courses" / "values.json").read_text(encoding="utf-8"))
    entry = next(each for each in entries if each["id"] == request.param)
    words = [entry["data"], *entry["options"].split()]
    return [reference / word if "/" in word else word for word in words], entry["value"]


def test_on_the_command_line(course):
    arguments, expected = course
    result = json.loads(run("--json", *arguments).stdout)
    prediction = result.get("predictions", [{}])[0]
    found = {
        "weights": result["weights"][0],
        "standard_errors": result["standard_errors"][0],
        "probability": prediction.get("probability"),
        "prediction": prediction.get("value"),
        "test_accuracy": result.get("test", {}).get("accuracy"),
        "auc": result["auc"],
        "cost": result["cost"],
    }
    for name, value in expected.items():
        assert found[name] == pytest.approx(value, rel=1e-6), name


def test_in_the_window(course, launch):
    arguments, expected = course
    user = launch(*arguments)
    if user.dialog is not None:  # the guessed columns are accepted as they are
        user.answer().wait()
    user.lab.timeline.seek(None)
    assert user.wait().snapshot.fit.weights[0] == pytest.approx(expected["weights"], rel=1e-6)
    intercept = user.equation.split(" = ", 1)[1].split()[0].replace("−", "-")
    assert np.isclose(float(intercept), expected["weights"][0], rtol=1e-3)
    if "probability" in expected:
        assert user.tab.chain.tiles[1].value == f"{expected['probability']:.4f}"
        assert "Outside the data" in user.tab.warning.text  # no shuttle had flown below 53 °F
    if "prediction" in expected:
        assert user.tab.chain.tiles[0].value == f"{expected['prediction']:.0f}"
    if "test_accuracy" in expected:
        assert user.snapshot.run.frames.held_score[-1] == pytest.approx(expected["test_accuracy"])
        assert user.tiles["test"] == f"{expected['test_accuracy']:.0%}"
        assert user.tiles["cost J"] == f"{expected['cost']:.4f}"
    if "auc" in expected:
        assert user.command("roc").tab.roc.lines[0].curve.area == pytest.approx(expected["auc"])
        assert user.tab.roc.legend == [f"training: area {expected['auc']:.3f}"]
