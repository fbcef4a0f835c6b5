"""The built-in lessons on a projector."""

import numpy as np
import pytest

from gui.plots.plot import Plot
from gui.state import transition
from gui.state.course import start_lesson
from resources import lessons


def area(widget):
    return widget.width() * widget.height()


def picture(user):
    """The large tab, with none of the scene's words, once all has stopped moving."""
    if user.lab.timeline.position is not None:
        user.lab.timeline.seek(None)
    return user.pixels(user.settle().stage.large)


def check_marks(user):
    layers = [place.tab.mark_layer for place in (user.stage.large, user.stage.beside) if place.isVisible()]
    assert sum(len(layer.placed()) for layer in layers) == len(user.scene.view.marks), user.scene.title
    for placed in (layer.placed() for layer in layers):
        assert not any(one.label.intersects(other.target) for one in placed if one.label for other in placed)


@pytest.mark.parametrize("name", lessons())
def test_every_step_changes_a_large_picture_and_every_mark_is_in_sight(user, name, monkeypatch):
    monkeypatch.setattr(transition, "SECONDS", 0.01)
    start_lesson(user.present(1280, 720).lab, list(lessons()).index(name))
    shares = {}
    for index in range(len(user.lab.session.document.scenes)):
        user.lab.go_to(index)
        before = picture(user)
        check_marks(user)
        while user.scene.next_reveal:
            user.lab.step_to(user.scene.with_reveal(1))
            after = picture(user)
            changed = before.shape != after.shape or (np.abs(before - after) > 20).any(axis=-1).sum() > 1000
            assert changed, (user.scene.title, user.scene.step)
            check_marks(user)
            before = after
        assert not user.lab.session.document.differs
        large = user.stage.large
        # Plots that share the large place count together. Formulas and tables have no plot, and fill the place.
        plots = [plot for plot in large.findChildren(Plot) if plot.isVisible()]
        assert large.tab.isVisible() and (plots or user.scene.view.large in ("maths", "step", "text", "weights"))
        shares[user.scene.title] = sum(map(area, plots or [large])) / (1280 * 720)
    assert {title: share for title, share in shares.items() if share < 0.45} == {}


def test_the_books_file_dropped_on_its_scene_gives_the_books_digits_at_the_reveal(user, reference):
    start_lesson(user.present().lab, 2, 3)
    user.settle().drop(reference / "data" / "mlia_ch05_testSet.txt")
    assert user.settle().scene.title == "500 steps" and user.snapshot.iteration == 0
    user.key("PgDown").lab.timeline.seek(None)
    assert user.settle().snapshot.fit.weights[0] == pytest.approx([4.12414349, 0.48007329, -0.6168482], abs=1e-8)
