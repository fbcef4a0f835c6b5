"""Steps: going through them, recording them, and keeping them in a file."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from model.data.samples import default_draw, draw_points
from model.problem import Problem
from model.scenes.document import Document
from model.scenes.scene import MAX_STEPS, Scene
from model.scenes.step import Step
from model.scenes.storage import DraftOrigin, StorageCause, decode, encode
from model.scenes.view import Mark
from model.settings import Settings

FIXTURES = Path(__file__).parents[2] / "fixtures"
TEXT_3, TEXT_4 = ((FIXTURES / f"version{number}.logit").read_text(encoding="utf-8") for number in (3, 4))
MOONS = replace(Scene.of(draw_points(default_draw("moons"))), title="Moons", answer="So.")
SETTINGS = {
    "lam": (0.0, 0.1, 5.0),
    "degree": (1, 3),
    "seed": (0, 1, 2),
    "penalty": ("l1", "l2"),
    "optimizer": ("gd", "lbfgs"),
    "threshold": (0.2, 0.5),
}
VIEW = {"contours": (False, True), "playhead": (None, 2), "marks": ((), (Mark(row=3, text="This"),))}


def with_settings(scene, **settings):
    return replace(scene, experiment=scene.experiment.with_settings(**settings))


def prepared(*steps):
    return Document.of([MOONS.with_steps(steps)])


def at(document, number):
    return document.with_scene(document.scene.at_step(number))


def picture(scene):
    return scene.settings, scene.view, scene.pins


def changed_at_random(scene, rng):
    for _ in range(rng.randint(1, 3)):
        setting, layer = rng.choice(list(SETTINGS)), rng.choice(list(VIEW))
        part = rng.choice(["model", "unseen"])
        scene = rng.choice(
            [
                with_settings(scene, **{setting: rng.choice(SETTINGS[setting])}),
                scene.with_view(**{layer: rng.choice(VIEW[layer])}),
                scene.showing(part) if part in scene.view.hidden else scene.hiding(part),
                scene.without_pin(0) if scene.pins else scene.with_pin(),
                scene.with_large(rng.choice(["canvas", "cost", "weights"])),
            ]
        )
    return scene


@pytest.mark.parametrize("seed", range(40))
def test_recorded_steps_give_the_authors_pictures_in_both_directions_and_after_saving(seed):
    rng = random.Random(seed)
    document = Document.of([changed_at_random(MOONS, rng)])
    pictures = [picture(document.scene)]
    while len(pictures) < 6:
        document = document.with_scene(changed_at_random(document.scene, rng))
        if picture(document.scene) != pictures[-1]:
            pictures.append(picture(document.scene))
            document = document.with_step_added()
            assert not document.differs
    for each in (document, decode(encode(document)), decode(encode(at(document, 3), DraftOrigin()))):
        for number in rng.choices(range(6), k=8):
            each = at(each, number)
            assert picture(each.scene) == pictures[number] and each.scene.answered == (number == 5)
            assert not each.differs and not each.changed_scenes


def test_a_setting_that_the_user_moved_survives_the_steps_that_do_not_touch_it():
    document = at(prepared(Step.of({"lam": 1.0}), Step.of({"threshold": 0.7})), 1)
    document = document.with_scene(with_settings(document.scene, lam=3.0, degree=4))
    seen = [at(document, number).scene.settings for number in range(3)]
    assert [(each.lam, each.degree, each.threshold) for each in seen] == [(0, 4, 0.5), (3, 4, 0.5), (3, 4, 0.7)]
    assert at(document, 2).differs and document.changed_scenes == [0]


def test_keeping_corrects_the_step_that_set_the_value_and_otherwise_the_opening():
    document = at(prepared(Step.of({"lam": 1.0}), Step.of({"threshold": 0.7})), 2)
    kept = document.with_scene(with_settings(document.scene, lam=3.0, degree=4)).kept()
    assert kept.scenes[0].settings == Settings(degree=4) and kept.scenes[0].steps[0] == Step.of({"lam": 3.0})
    assert kept.scene.step == 2 and not kept.differs


def test_a_step_is_put_in_after_the_one_on_screen_and_the_number_is_limited():
    document = at(prepared(Step.of({"lam": 1.0}), Step.of({"lam": 2.0})), 1)
    added = document.with_scene(document.scene.with_view(contours=True)).with_step_added()
    assert added.scenes[0].steps[1] == Step.of(view={"contours": True}) and added.scene.step == 2
    full = prepared(*[Step.of({"lam": 1.0})] * MAX_STEPS)
    with pytest.raises(Problem):
        full.with_scene(full.scene.with_view(contours=True)).with_step_added()


def test_showing_a_part_in_another_way_takes_the_step_that_waits_for_it():
    scene = prepared(Step(show=("outcome",)), Step.of({"lam": 1.0}, show=("unseen",))).scene.revealing("outcome")
    assert scene.step == 1 and scene.revealing("unseen").step == 1


def test_steps_forget_what_means_nothing_for_other_data():
    step = Step.of({"lam": 1.0, "inputs_off": (1,)}, {"case": (1.0, 2.0), "marks": (Mark(row=3),), "contours": True})
    scene = prepared(step).scene.loaded_with(draw_points(default_draw("hours")))
    assert scene.steps == (Step.of({"lam": 1.0}, {"contours": True}),)


@pytest.mark.parametrize("text", [TEXT_4, encode(decode(TEXT_4)).decode()], ids=["as it is", "saved again"])
def test_a_version_4_file_keeps_its_meaning(text):
    scene = decode(text).scene
    assert (scene.said, scene.view.hidden, scene.settings) == ("At first.", ("model", "unseen"), Settings())
    end = scene.revealed()
    assert (end.said, end.view.hidden, end.view.contours) == ("Now the model.", ("optimum",), True)
    assert (end.settings, end.pins) == (Settings(lam=2, threshold=0.7, penalised=((1, 0, 0),)), (Settings(degree=2),))
    assert end.view.marks == (Mark(row=1), Mark("cost", at=(2, 0.5), text="Here", offset=(-30, 20)))


@pytest.mark.parametrize(
    "step",
    [
        {"sais": "x"},
        {"says": 3},
        {"says": "x" * 300_000},
        {"show": ["everything"]},
        {"show": ["model"], "hide": ["model"]},
        {"settings": {"lambda": 1}},
        {"settings": {"lam": -1}},
        {"settings": {"lam": "1"}},
        {"settings": {"optimizer": "magic"}},
        {"settings": {"inputs_off": [7]}},
        {"settings": []},
        {"view": {"hidden": []}},
        {"view": {"case": [1]}},
        {"view": {"playhead": -1}},
        {"view": {"bounds": [0, 0, 0, 0]}},
        {"view": {"large": "cost", "beside": "cost"}},
        {"view": {"marks": [{}]}},
        {"view": {"marks": [{"row": -1}]}},
        {"view": {"marks": [{"row": 1, "txet": "x"}]}},
        {"view": {"marks": [{"row": 1}] * 13}},
        {"view": {"slice_at": [0] * 3000}},
        {"pins": [{}] * 5},
        {"pins": [{"degre": 2}]},
        [],
    ],
    ids=lambda step: str(step)[:50],
)
@pytest.mark.parametrize("key", ["steps", "undo"])
def test_a_damaged_step_is_refused(step, key):
    file = json.loads(TEXT_4)
    file["scenes"][0][key] = [step]
    with pytest.raises(Problem) as raised:
        decode(json.dumps(file))
    assert raised.value.cause is StorageCause.BROKEN_SCENE


def old_scene(reveals, explored_hidden=None, **view):
    file = json.loads(TEXT_3)
    (scene,) = file["scenes"]
    scene["reveals"] = reveals
    scene["view"] |= {"hidden": reveals} | view
    if explored_hidden is not None:
        file["explored"] = [scene | {"view": scene["view"] | {"hidden": explored_hidden}}]
    return decode(json.dumps(file))


def test_an_old_reveal_of_the_outcome_still_hands_over():
    end = old_scene(["outcome"]).scene.revealed()
    assert (end.settings.by_hand, end.settings.iterations, end.view.hidden) == (False, None, ())


def test_an_old_derivation_is_still_gone_through_before_its_answer():
    scene = old_scene(["answer"], large="maths", maths="derivation", derived=2).scene
    stages = [scene.at_step(number) for number in range(len(scene.steps) + 1)]
    assert [(each.view.derived, each.answered) for each in stages] == [
        *((line, False) for line in range(2, 9)),
        (8, True),
    ]


@pytest.mark.parametrize(("hidden", "step"), [(["model", "verdict"], 0), (["verdict"], 1), ([], 2)])
def test_an_old_draft_opens_at_the_reveal_that_it_had_reached(hidden, step):
    document = old_scene(["model", "verdict"], hidden)
    assert (document.scene.step, document.scene.answered, document.differs) == (step, step == 2, False)
    assert document.scene.unrevealed() == document.scenes[0]
