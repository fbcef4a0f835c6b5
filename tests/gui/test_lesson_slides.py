"""The built-in lessons on a projector."""

import pytest

from gui.plots.plot import Plot
from resources import lessons


def area(widget):
    return widget.width() * widget.height()


@pytest.mark.parametrize("name", lessons())
def test_every_scenes_main_plot_fills_45_percent_of_the_screen(user, name):
    user.present(1280, 720).window.opener.start_lesson(lessons()[name])
    shares = {}
    for index in range(len(user.lab.session.document.scenes)):
        user.lab.go_to(index)
        user.settle()
        while user.scene.next_reveal:
            user.key("PgDown")
        large = user.settle().stage.large
        # Plots that share the large place count together. Formulas and tables have no plot, and fill the place.
        plots = [plot for plot in large.findChildren(Plot) if plot.isVisible()]
        assert large.tab.isVisible() and (plots or user.scene.view.large in ("maths", "step", "text", "weights"))
        shares[user.scene.title] = sum(map(area, plots or [large])) / (1280 * 720)
    assert {title: share for title, share in shares.items() if share < 0.45} == {}


def test_the_books_file_dropped_on_its_scene_gives_the_books_digits_at_the_reveal(user, reference):
    user.present().window.opener.start_lesson(lessons()["The run from the book"])
    user.lab.go_to(3)
    user.settle().drop(reference / "data" / "mlia_ch05_testSet.txt")
    assert user.settle().scene.title == "500 steps" and user.snapshot.iteration == 0
    user.key("PgDown").lab.timeline.seek(None)
    assert user.settle().snapshot.fit.weights[0] == pytest.approx([4.12414349, 0.48007329, -0.6168482], abs=1e-8)
