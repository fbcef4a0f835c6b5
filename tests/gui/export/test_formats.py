"""`--export`, with no display."""

import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from shutil import which

import numpy as np
import pytest
from PIL import Image, ImageSequence

from model.data.samples import default_draw, draw_points
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.scenes.storage import save
from resources import lessons
from tests.gui.user import bluish, orangey
from tests.model.cases import table

ROOT = Path(__file__).parents[3]


def run(*arguments):
    environment = {name: value for name, value in os.environ.items() if not name.endswith(("DISPLAY", "QPA_PLATFORM"))}
    command = [sys.executable, "main.py", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")


def exported(path, *arguments):
    result = run(*arguments, "--export", path)
    assert (result.returncode, result.stderr) == (0, "")
    return path


def test_a_png_shows_the_field_at_slide_size(tmp_path):
    with Image.open(exported(tmp_path / "slide.PNG")) as image:
        pixels = np.array(image.convert("RGB")).astype(int)
    assert pixels.shape == (1080, 1920, 3)
    assert bluish(pixels[170, 200])
    assert orangey(pixels[800, 260])
    assert (pixels[:, 1150:] == [0, 0x72, 0xB2]).all(axis=-1).sum() > 2000  # the cost curve


def test_a_pdf_has_real_text_and_only_the_field_as_an_image(tmp_path):
    content = exported(tmp_path / "slide.pdf").read_bytes()
    assert content.startswith(b"%PDF")
    assert b"/Font" in content
    assert content.count(b"/Subtype /Image") == 1


def test_a_gif_plays_the_run(tmp_path):
    with Image.open(exported(tmp_path / "run.gif", "--optimizer", "gd")) as image:
        frames = [np.array(frame.convert("RGB")).astype(int) for frame in ImageSequence.Iterator(image)]
    assert len(frames) == 100
    assert orangey(frames[0][100, 500])  # from ones, the top right starts on the wrong side
    assert bluish(frames[-1][100, 500])


@pytest.mark.parametrize("name", ["points.csv", "scene.logit"])
def test_what_is_exported_reopens_to_the_same_fit(tmp_path, name):
    settings = ("--degree", 2, "--lambda", 1, "--json")
    original = json.loads(run("--sample", "iris", *settings).stdout)
    reopened = json.loads(run(exported(tmp_path / name, "--sample", "iris"), *settings).stdout)
    assert not any(reopened.pop("left_out", {}).values()) and reopened == original


def test_a_script_runs(tmp_path):
    script = exported(tmp_path / "train.py", "--optimizer", "gd")
    printed = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True).stdout
    assert f"{json.loads(run('--optimizer', 'gd', '--json').stdout)['cost']:.10f}"[:7] in printed


def test_one_scene_of_a_lesson_in_either_language(tmp_path):
    lesson = next(iter(lessons().values()))
    pictures = {
        exported(tmp_path / "scene.png", lesson, "--scene", scene, "--language", language).read_bytes()
        for scene, language in ((1, "en"), (2, "en"), (2, "zh_CN"))
    }
    assert len(pictures) == 3


@pytest.mark.parametrize(
    ("name", "words"), [("slide.bmp", "must end in"), ("nowhere/slide.png", "could not be written")]
)
def test_a_bad_path_is_one_line(tmp_path, name, words):
    result = run("--export", tmp_path / name)
    assert result.returncode == 2
    assert words in result.stderr
    assert len(result.stderr.splitlines()) == 1


def test_an_export_never_replaces_its_own_input(tmp_path):
    (path := tmp_path / "mine.csv").write_text(text := "a,b,c,label\n1,2,3,x\n4,5,7,y\n")
    assert run(path, "--export", path).returncode == 2
    assert path.read_text() == text


def test_a_scene_about_a_tab_exports_that_tab(tmp_path):
    scene = Scene.of(draw_points(default_draw("moons"))).with_tab("fit")
    save(Document.of([scene]), tmp_path / "map.logit")
    with Image.open(exported(tmp_path / "map.png", tmp_path / "map.logit")) as image:
        right = np.array(image.convert("RGB"))[:, 960:]
    assert (right == [68, 1, 84]).all(axis=-1).mean() > 0.015  # the dark end of the map's colours


@pytest.mark.skipif(not which("pdftotext"), reason="needs Poppler to read the PDF")
@pytest.mark.parametrize("answers", [False, True])
def test_a_handout_has_every_scene_with_its_settings_and_answers_only_if_asked(tmp_path, answers):
    moons = Scene.of(draw_points(default_draw("moons"))).with_view(readouts=("training",))
    asked = replace(moons, title="First <b>", caption="Look closely.", prompt="How many?", answer="Most of them.")
    text_only = replace(moons, title="Second", caption="word " * 3000 + "the end", formulas=("z = 1",))
    scenes = [
        replace(asked, steps=(Step(show=("model",)),)),
        text_only.with_view(large="text", beside=None, readouts=None),
    ]
    save(Document.of(scenes), tmp_path / "two.logit")
    path = exported(tmp_path / "out.pdf", tmp_path / "two.logit", "--handout", *["answers"] * answers)
    text = " ".join(subprocess.check_output(["pdftotext", path, "-"], encoding="utf-8").split())
    for words in ("1. First <b>", "Look closely.", "How many?", "2. Second", "the end", "200 points"):
        assert words in text
    assert ("Most of them." in text, bool(re.search(r"\d%", text))) == (answers, answers)
    assert ("degree 1" in text) == answers  # the settings of a hidden model might be the answer
    assert text.count("word") == 3000


@pytest.mark.skipif(not which("pdftotext"), reason="needs Poppler to read the PDF")
def test_the_answers_have_each_plot_that_a_step_replaces(tmp_path):
    scene = Scene.of(draw_points(default_draw("moons"))).with_view(large="sigmoid", beside=None, calibration=True)
    steps = Step.of({"holdout": 0.3}), Step.of(view={"calibration": False}), Step.of({"threshold": 0.3})
    save(Document.of([replace(scene, title="One").with_steps(steps)]), tmp_path / "one.logit")
    path = exported(tmp_path / "out.pdf", tmp_path / "one.logit", "--handout", "answers")
    text = subprocess.check_output(["pdftotext", path, "-"], encoding="utf-8")
    assert (text.count("200 points"), text.count("predicted P("), text.count("threshold 0.5")) == (2, 1, 0)


@pytest.mark.skipif(not which("pdftotext"), reason="needs Poppler to read the PDF")
def test_in_the_answers_each_sentence_stands_above_its_own_picture(tmp_path):
    scene = replace(Scene.of(draw_points(default_draw("moons"))), title="One", caption="Straight.", answer="Done.")
    steps = Step.of({"degree": 2}), Step.of({"degree": 4}, says="Bent."), Step.of({"lam": 3.0}, says="Smooth.")
    save(Document.of([scene.with_steps(steps)]), tmp_path / "one.logit")
    path = exported(tmp_path / "out.pdf", tmp_path / "one.logit", "--handout", "answers")
    text = subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8")
    order = " ".join(re.findall(r"Straight|Bent|Smooth|Done|degree \d|λ = \d", text))
    assert order == "Straight degree 1 λ = 0 degree 2 λ = 0 Bent degree 4 λ = 0 Smooth degree 4 λ = 3 Done"


@pytest.mark.skipif(not which("pdftotext"), reason="needs Poppler to read the PDF")
def test_a_handout_grows_to_show_every_row(tmp_path):
    scene = Scene(table(0, numeric=24, classes=2), title="Long").with_view(beside="weights", weight_order="columns")
    save(Document.of([scene]), tmp_path / "one.logit")
    path = exported(tmp_path / "out.pdf", tmp_path / "one.logit", "--handout")
    text = subprocess.check_output(["pdftotext", path, "-"], encoding="utf-8")
    assert all(each.name in text for each in scene.points.inputs) and not re.search(r"and \d+ more", text)
