"""What is set for a column follows its name, and never its position."""

from dataclasses import replace

import pytest

from model.data.points import Imported, Input, unnamed_inputs
from model.scenes import storage
from model.scenes.carrying import carried_over
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.settings import Settings
from model.theta_parser import typed_start
from tests.model.cases import sample, table


def chosen_again(scene, columns):
    points = scene.points
    points = replace(points, x=points.x[:, columns], inputs=tuple(points.inputs[index] for index in columns))
    return carried_over(scene, scene.loaded_with(points))


@pytest.fixture
def scene():
    experiment = table(0, degree=2, inputs_off=(3,), terms_off=((0, 0, 2, 0, 0, 0), (2, 0, 0, 0, 0, 0)))
    row = (1.0, 2.0, 3.0, 4.0, 5.0, 1.0)
    scene = Scene(typed_start(experiment, "7 + 2x1 + 3x3 + 4[x2 = red]", None)).with_pin()
    return scene.with_view(canvas="slice", slice_inputs=(4, 2), slice_at=row, case=row)


def test_everything_moves_with_its_column(scene, tmp_path):
    after = chosen_again(scene, [1, 2, 3, 4, 5])
    settings, view, typed = after.settings, after.view, after.settings.typed[0]
    assert (settings.inputs_off, settings.terms_off, settings.start) == ((2,), ((0, 2, 0, 0, 0),), "typed")
    weights = {term: weight for term, weight in zip(typed.terms, typed.weights, strict=True) if weight}
    assert weights == {(0, 0, 0, 0, 0): 7, (0, 1, 0, 0, 0): 3, (2, 0, 0, 0, 0): 4}
    assert (view.canvas, view.slice_inputs, view.case, view.slice_at) == ("slice", (3, 1), *[(2, 3, 4, 5, 1)] * 2)
    assert after.pins == (settings,)
    storage.save(Document.of([after]), tmp_path / "after.logit")
    assert storage.load(tmp_path / "after.logit").scene.settings == settings


def test_the_only_input_left_is_on(scene):
    assert chosen_again(scene, [3]).settings.inputs_off == ()


def test_nothing_goes_by_position_to_other_columns(scene):
    other = replace(scene.points, inputs=(Input("other"), *scene.points.inputs[1:]))
    assert scene.loaded_with(other).settings == Settings(degree=2)
    first, second = (replace(sample("cancer").points, inputs=unnamed_inputs(30), origin=Imported(n)) for n in "ab")
    assert Scene.of(first, Settings(inputs_off=(3,))).settings.inputs_off == (3,)
    assert Scene.of(first, Settings(inputs_off=(3,))).loaded_with(second).settings.inputs_off == ()
