import json
import tracemalloc
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.data.points import Draw, Imported, Input, Points
from model.disk import DiskCause
from model.problem import Problem
from model.scenes import point_sets, storage
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.storage import DraftOrigin, StorageCause, decode, encode, load, save
from model.scenes.view import View
from model.settings import Settings, TypedTheta, UserRun
from model.training.train import train
from tests.model.cases import sample

FIXTURE = Path(__file__).parents[2] / "fixtures" / "version1.logit"
TEXT = FIXTURE.read_text(encoding="utf-8")
TEXT_2 = FIXTURE.with_name("version2.logit").read_text(encoding="utf-8")


def cause_of(function, *arguments):
    with pytest.raises(Problem) as refusal:
        function(*arguments)
    return refusal.value.cause


@pytest.mark.parametrize("resaved", [False, True])
def test_a_version_1_file_keeps_its_meaning(resaved, tmp_path):
    save(load(FIXTURE), tmp_path / "again.logit")
    document = load(tmp_path / "again.logit" if resaved else FIXTURE)
    first, second = document.scenes
    assert document.index == 1
    assert (first.title, first.caption, first.prompt) == ("Every field", "<b>R&D</b> 是", "Raise λ.")
    assert first.settings == Settings(
        degree=2, lam=0.5, scaling="none", terms_off=((1, 1),), optimizer="sgd", alpha=0.25, iterations=12,
        batch_size=2, shuffle=False, start="typed", seed=7, holdout=0.2, threshold=0.4,
        typed=(TypedTheta(((0, 0), (1, 0), (0, 1)), (-3, 1, 1)),),
    )  # fmt: skip
    assert first.view == View(
        bounds=(-1, 4, -2, 3), playhead=5, beside="landscape", fit_view="lambda", classifier=0,
        contours=True, mistakes=False, residuals=True, fan=True, fresh=2, side_by_side=True, log_cost=True,
        log_iterations=True, by_passes=True, losses=True, landscape=(0, 2), squared=True, chord=True,
        controls=("degree", "lam"),
    )  # fmt: skip
    assert first.pins == (Settings(optimizer="adam"),)
    points = first.points
    assert points.x.tolist() == [[0.1, 0], [1, 1], [2, 1], [3, 0]]
    assert (points.labels.tolist(), points.split_keys.tolist()) == ([0, 1, 0, 1], [0.1, 0.25, 0.5, 0.75])
    assert (points.classes, points.input_names, points.target_name) == (
        ("no", "yes"),
        ("size", "colour"),
        "ripe",
    )
    assert (points.inputs[1], points.edited) == (Input("colour", ("green", "red")), True)
    assert points.origin == Imported("fruit.csv", 3, (0.75, 0.125))
    assert second.points is first.shelved and second.points.origin == Draw("line", 2, 0.5, 9)
    assert (second.settings, second.view) == (Settings(), View())
    assert train(second.experiment).final.weights[0] == pytest.approx((1, 2))


@pytest.mark.parametrize("name", ["version1_text_axes", "version1_draft"])
def test_version_1_files_give_the_scores_that_they_gave_when_written(name):
    """Beside each file are z at its first five points, for each scene and then for the one on screen in a draft."""
    expected = json.loads(FIXTURE.with_name(f"{name}_scores.json").read_text())
    document, origin = storage.load_with_origin(FIXTURE.with_name(f"{name}.logit"))
    for each in (document, decode(encode(document, origin).decode())):
        for scene, z in zip([*each.scenes, *[each.scene] * bool(origin.file)], expected, strict=True):
            assert train(scene.experiment).final.scores(scene.points.x[:5]).ravel() == pytest.approx(z, rel=1e-8)


def test_the_examples_of_a_version_1_comparison_are_still_examples():
    pins = load(FIXTURE.with_name("version1_text_axes.logit")).scene.pins
    assert pins == (Settings(degree=12, example=True), Settings(optimizer="gd", iterations=1001))


@pytest.mark.parametrize(
    "text", [TEXT_2, encode(decode(TEXT_2), DraftOrigin()).decode()], ids=["as it is", "as a draft"]
)
def test_a_version_2_file_keeps_its_meaning(text):
    scene = decode(text).scene
    assert scene.points.inputs[1] == Input("colour", ("red", "green", "blue"), nominal=True)
    assert (scene.points.present, scene.shelved.y.tolist()) == ((0, 1), [21.5, 41.5])
    assert scene.pins == (Settings(lam=1000, example=True),)
    assert scene.view == View(
        canvas="slice", slice_inputs=(2, 0), slice_at=(2005, 1, 0.5), least_squares=True, case=(2010, 2, 0.25),
        roc=True, scaled_bars=True,
    )  # fmt: skip
    run = train(scene.experiment)
    assert run.start.features.terms == ((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 2, 0))
    assert run.start.scores(scene.points.x)[0] == pytest.approx([-3, -1, 4, 6])
    assert run.frames.held_cost[0, 0] == pytest.approx(np.log(2))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"test": 1', '"test": 2'),
        ('"inputs_off": [2]', '"inputs_off": [3]'),
        ('"centre": [2000.0, ', '"centre": ['),
        ('"slice_inputs": [2, 0]', '"slice_inputs": [2, 2]'),
        ("[2005.0, 1.0, 0.5]", "[2005.0, 1.0]"),
        ("[2010.0, 2.0, 0.25]", "[2010.0, 3.0, 0.25]"),
        ("[2000.0,1.0,", "[2000.0,1.5,"),
        ("[2000.0,1.0,", "[2000.0,"),
    ],
)
def test_damage_to_what_version_2_adds_is_refused(old, new):
    assert cause_of(decode, TEXT_2.replace(old, new)) is StorageCause.BROKEN_SCENE


def test_a_saved_scene_trains_to_the_very_same_run(tmp_path):
    experiment = sample("blobs3", optimizer="sgd", holdout=0.3, iterations=50)
    points = experiment.points.added([(1e-300, 1 / 3)], 2).with_class_renamed(2, '"],[\\')
    scene = Scene(experiment.with_points(points))
    save(Document.of([scene]), tmp_path / "work.logit")
    again = load(tmp_path / "work.logit").scene
    assert again.points.classes == points.classes
    np.testing.assert_equal(train(again.experiment).frames, train(scene.experiment).frames)


def test_no_points_numpy_numbers_and_a_view_zoomed_too_far_can_be_saved(tmp_path):
    experiment = sample("blobs", degree=np.int64(3), shuffle=np.False_)
    scene = Scene(experiment.with_points(experiment.points.cleared())).with_view(bounds=(0, np.inf, 0, 1))
    save(Document.of([scene]), tmp_path / "work.logit")
    again = load(tmp_path / "work.logit").scene
    assert (len(again.points), again.settings, again.view) == (0, scene.settings, View())


def test_what_could_not_be_reopened_does_not_replace_a_good_file(tmp_path):
    path = tmp_path / "work.logit"
    path.write_text("old")
    experiment = sample("blobs")
    broken = experiment.with_points(replace(experiment.points, x=experiment.points.x * np.nan))
    assert cause_of(save, Document.of([Scene(broken)]), path) is DiskCause.CANNOT_WRITE
    assert path.read_text() == "old"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 5', StorageCause.NEWER),
        ('"logit-lab"', '"other"', StorageCause.NOT_A_SCENE_FILE),
        ('"current": 1', '"current": 2', StorageCause.NOT_A_SCENE_FILE),
        ('"scenes": [', '"scenes": [' + '{"points": 0},' * 1000, StorageCause.NOT_A_SCENE_FILE),
        ('"Every field"', "[" * 100_000, StorageCause.NOT_A_SCENE_FILE),
        ('"lam": 0.5', '"lam": NaN', StorageCause.NOT_A_SCENE_FILE),
        ('"lam": 0.5', '"lambda": 0.5', StorageCause.BROKEN_SCENE),
        ('"degree": 2', '"degree": 13', StorageCause.BROKEN_SCENE),
        ('"shelved": 1', '"shelved": 0', StorageCause.BROKEN_SCENE),
        ("[1.0,1.0,1,", "[1.0,1.0,2,", StorageCause.BROKEN_SCENE),
        ("[1.0,1.0,1,", "[1e101,1.0,1,", StorageCause.BROKEN_SCENE),
        ('"yes"', '"no"', StorageCause.BROKEN_SCENE),
        ('"line"', '"moons"', StorageCause.BROKEN_SCENE),
        ("[-1.0, 4.0,", "[4.0, 4.0,", StorageCause.BROKEN_SCENE),
    ],
    ids=lambda value: str(value)[:20],
)
def test_damage_is_refused_with_its_reason(old, new, cause):
    assert cause_of(decode, TEXT.replace(old, new)) is cause


def test_files_that_cannot_be_read(tmp_path, monkeypatch):
    path = tmp_path / "work.logit"
    assert cause_of(load, path) is cause_of(load, tmp_path) is DiskCause.CANNOT_READ
    for content in (b"", b"\xff\xfe\x00", TEXT.encode()[:-20]):
        path.write_bytes(content)
        assert cause_of(load, path) is StorageCause.NOT_A_SCENE_FILE
    monkeypatch.setattr(storage, "MAX_MEGABYTES", 0.001)
    assert cause_of(load, FIXTURE) is StorageCause.TOO_LARGE


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def assert_opens_or_is_refused(text):
    with suppress(Problem):
        document = decode(text)
        assert encode(decode(encode(document).decode())) == encode(document)
        for scene in document.scenes:
            assert np.isfinite(train(scene.experiment.with_settings(iterations=3)).frames.cost).all()


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 13) | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner, max_size=2),
    max_leaves=4,
)
QUICK = settings(max_examples=300, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize("text", [TEXT, TEXT_2], ids=["version 1", "version 2"])
@QUICK
@given(st.data(), JSON, st.booleans())
def test_any_changed_value_gives_a_document_or_a_problem(text, data, value, remove):
    file = json.loads(text)
    every = list(places(file))
    holder, key = every[data.draw(st.sampled_from(range(len(every))))]
    if remove:
        del holder[key]
    else:
        holder[key] = value
    assert_opens_or_is_refused(json.dumps(file))


@QUICK
@given(st.integers(0, len(TEXT)), st.integers(0, 5), st.text('0123456789e-.,"[]{}:\\u\ud800', max_size=4))
def test_any_changed_text_gives_a_document_or_a_problem(at, length, new):
    assert_opens_or_is_refused(TEXT[:at] + new + TEXT[at + length :])


TEXT_3 = FIXTURE.with_name("version3.logit").read_text(encoding="utf-8")


@pytest.mark.parametrize("text", [TEXT_3, encode(decode(TEXT_3)).decode()], ids=["as it is", "saved again"])
def test_a_version_3_file_keeps_its_meaning(text):
    scene = decode(text).scene
    settings, view = scene.settings, scene.view
    assert (scene.answer, scene.formulas) == ("Yes.", (r"z = \theta^T x",))
    assert [step.show for step in scene.steps] == [("model",), ("verdict",)]
    assert (settings.penalty, settings.penalised, settings.decay, settings.by_hand) == ("l1", ((1, 0, 0),), 0.01, True)
    assert (view.large, view.beside, view.readouts) == ("path", None, ("cost", "best"))
    assert view.hidden == ("model", "unseen", "verdict")
    assert scene.user_run == UserRun("mine.csv", ((0, 0, 0, 0), (0.5, -0.25, 1, 2)), "unfinished")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"reveals": ["model", "verdict"]', '"reveals": ["model", "model"]'),
        ('"beside": null', '"beside": "path"'),
        ("[0.5, -0.25, 1.0, 2.0]", "[0.5]"),
    ],
)
def test_damage_to_the_fields_of_version_3_is_refused(old, new):
    assert old in TEXT_3 and cause_of(decode, TEXT_3.replace(old, new)) is StorageCause.BROKEN_SCENE


@pytest.mark.parametrize(
    ("title", "view", "beside"),
    [
        ("A scene", {"tab": "weights", "present_tab": True}, "weights"),
        ("A scene", {"tab": "weights"}, "cost"),
        ("", {"tab": "weights"}, "weights"),
        ("", {}, "cost"),
    ],
)
def test_the_tab_of_a_version_1_scene_stands_beside_the_canvas(title, view, beside):
    old = json.loads(FIXTURE.read_text(encoding="utf-8"))
    old["scenes"][1] |= {"title": title, "view": view}
    assert decode(json.dumps(old)).scene.view == View(large="canvas", beside=beside)


def test_no_text_and_no_list_of_a_file_is_unbounded():
    """Each in turn is made far too long. Rows have other limits, and a point set that no scene uses is not read."""
    opened = set()
    for index in range(len(list(places(json.loads(TEXT_3))))):
        file = json.loads(TEXT_3)
        holder, key = list(places(file))[index]
        if isinstance(holder[key], str):
            holder[key] += "x" * storage.MAX_CHARACTERS
        elif isinstance(holder[key], list) and holder[key]:
            holder[key] *= storage.MAX_ENTRIES + 1
        else:
            continue
        with suppress(Problem):
            decode(json.dumps(file))
            opened.add(key if isinstance(key, str) else "an entry")
    assert opened == {"rows", "point_sets"}


def test_many_short_texts_and_many_short_lists_are_bounded_too(monkeypatch):
    file = json.loads(TEXT_3)
    file["scenes"][0] |= dict.fromkeys(["caption", "prompt"], "x" * 90_000)
    assert len(decode(json.dumps(file)).scene.caption) == 90_000
    file["scenes"][0]["title"] = "x" * 90_000
    with pytest.raises(Problem) as refusal:
        decode(json.dumps(file))
    assert refusal.value.details["reason"].cause is StorageCause.TOO_LONG
    monkeypatch.setattr(storage, "MAX_VALUES", 1000)
    assert decode(TEXT_3)
    file = json.loads(TEXT_3)
    file["scenes"][0]["pins"][1]["user_run"]["rows"] *= 200
    assert cause_of(decode, json.dumps(file)) is StorageCause.BROKEN_SCENE


def wide_document(rows):
    x = np.random.default_rng(0).normal(size=(rows, 100))
    return Document.of([Scene.of(Points.create("classify", x, np.arange(rows) % 2))])


def peak_bytes(call):
    tracemalloc.start()
    try:
        call()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_large_table_is_saved_and_opened_a_few_rows_at_a_time(tmp_path, monkeypatch):
    monkeypatch.setattr(point_sets, "_BATCH_ROWS", 30)
    document, path = wide_document(1000), tmp_path / "work.logit"
    assert peak_bytes(lambda: save(document, path)) < 2 * path.stat().st_size
    points = document.scene.points
    rows = json.loads(path.read_text())["point_sets"][0]["rows"]
    np.testing.assert_equal(rows, np.column_stack([points.x, points.labels, points.split_keys]))
    np.testing.assert_equal(load(path).scene.points.x, points.x)


def test_a_save_that_is_too_large_gives_up_early_and_leaves_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "MAX_MEGABYTES", 1)
    document, path = wide_document(20_000), tmp_path / "work.logit"
    path.write_text("old")
    assert peak_bytes(lambda: cause_of(save, document, path)) < document.scene.points.x.nbytes
    assert (cause_of(save, document, path), path.read_text()) == (StorageCause.TOO_LARGE, "old")


def test_a_table_with_thousands_of_gaps_is_saved(tmp_path):
    x = np.random.default_rng(0).normal(size=(10_000, 2))
    points = replace(Points.create("classify", x, np.arange(len(x)) % 2), gaps=x > 0.5)
    save(Document.of([Scene.of(points)]), path := tmp_path / "work.logit")
    np.testing.assert_equal(load(path).scene.points.gaps, points.gaps)
