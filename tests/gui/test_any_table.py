"""The window with data that is not two inputs with a class, or one input with y."""

from typing import get_args

import pytest

from gui.widgets.inputs import Slider
from model.scenes import storage
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.view import FitView, TabName
from tests.model.cases import sample, table

EXPERIMENTS = {
    "one input": sample("hours"),
    "thirty": sample("cancer", lam=1),
    "three classes and test data": table(0, classes=3, degree=2, lam=1).with_test(table(0, 30, classes=3).points),
    "regression": table(0, classes=0, inputs_off=(0,)),
}


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_every_tab_draws(launch, tmp_path, name):
    storage.save(Document.of([Scene(EXPERIMENTS[name]).with_view(fan=True)]), tmp_path / "table.logit")
    user = launch(tmp_path / "table.logit")
    for tab, view in [
        *((tab, {}) for tab in get_args(TabName)),
        *(("fit", {"fit_view": kind}) for kind in get_args(FitView)),
    ]:
        user.lab.show_tab(tab, **view)
        user.settle().pixels(user.window)
    assert user.snapshot.run.status == "converged" and user.snapshot.verdict is not None
    user.press("Compare three").settle().pixels(user.window)
    assert len(user.scene.pins) == 2


def test_a_degree_with_too_many_terms_is_refused_with_a_remedy(launch):
    user = launch("--sample", "cancer", "--lambda", 1)
    assert user.find(Slider, "Degree").maximum() == 1  # the second stop
    user.lab.show_tab("weights")
    user.type("Degree", "12").settle().pixels(user.window)
    assert user.snapshot.run is None
    assert user.press("Lower the degree").settle().snapshot.run.start.theta.shape == (1, 496)
