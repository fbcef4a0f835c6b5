"""On random crowds, a rare class and a lone mistake are seen, classes show in their shares, and rings make no smear."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from gui.export.still import Still
from gui.plots.canvas import Canvas
from model.data.points import Points
from resources import lessons
from tests.gui.user import rgb


def load(user, x, labels):
    user.lab.load(Points.create("classify", x, labels))
    user.lab.set(lam=1)
    return user.wait()


def pictures(user):
    """The canvas and its pixels, in the window and in an export."""
    yield user.canvas, user.pixels()
    with Still(user.snapshot) as still:
        canvas = still.slide.findChild(Canvas)
        image = rgb(still.image())
        corner = canvas.mapTo(still.slide, QPoint())
        yield canvas, image[corner.y() :, corner.x() :]


def coloured(pixels, colour, slack=45):
    return np.abs(pixels - list(bytes.fromhex(colour[1:]))).max(axis=-1) < slack


def patches(canvas, pixels, places, reach):
    for x, y in places:
        at = canvas.frame.pixel(x, y).toPoint()
        yield pixels[at.y() - reach : at.y() + reach + 1, at.x() - reach : at.x() + reach + 1]


@pytest.mark.parametrize("inputs", [2, 5])
@pytest.mark.parametrize("count", [900, 4000, 10_000, 30_000])
def test_every_point_of_a_rare_class_is_seen_in_the_thick_of_the_other(user, count, inputs):
    random = np.random.default_rng(count + inputs)
    rare = int(random.integers(2))
    x = random.normal(size=(count, inputs))
    x[:12] *= 0.5  # they come first in the file, and so would be drawn first
    load(user, x, np.where(np.arange(count) < 12, rare, 1 - rare))
    for canvas, pixels in pictures(user):
        near = patches(canvas, pixels, canvas.places(user.points)[:12], 3)
        assert all(coloured(patch, canvas.theme.classes[rare]).sum() >= 3 for patch in near)


@pytest.mark.parametrize("count", [2000, 10_000, 60_000])
def test_a_sorted_file_shows_its_classes_in_their_shares(user, count):
    x = np.random.default_rng(count).normal(size=(count, 2))
    seen = []
    for share in (0.25, 0.75):
        load(user, x, np.arange(count) >= count * (1 - share)).lab.set_view(mistakes=False)
        (middle,) = patches(user.wait().canvas, user.pixels(), [(0, 0)], 45)
        first, second = (coloured(middle, colour).sum() for colour in user.canvas.theme.classes[:2])
        seen.append(second / (first + second))
    assert seen == pytest.approx([0.25, 0.75], abs=0.15)


@pytest.mark.parametrize("inputs", [1, 2, 8])
@pytest.mark.parametrize("count", [768, 3000, 10_000])
def test_rings_make_no_smear_and_a_lone_mistake_keeps_its_own(user, count, inputs):
    random = np.random.default_rng(count + inputs)
    x = random.normal(size=(count, inputs)).clip(-3, 3)
    labels = 1.5 * x[:, 0] + random.logistic(size=count) > 0.8
    x[0, 0] = 5
    labels[0] = False
    load(user, x, labels)
    with_rings = user.pixels()
    user.lab.set_view(mistakes=False)
    darkened = (user.wait().pixels() - with_rings).mean(axis=-1).clip(0)
    windows = np.lib.stride_tricks.sliding_window_view(darkened[60:], (12, 24))[::4, ::4]  # below the notes
    assert windows.mean(axis=(2, 3)).max() < 60  # of 255
    (lone,) = patches(user.canvas, darkened, user.canvas.places(user.points)[:1], 9)
    assert (lone > 50).sum() > 15


@pytest.mark.parametrize("arguments", [(), ("--optimizer", "gd", "--alpha", 0.5), ("--optimizer", "adam")])
def test_noise_is_not_drawn_as_a_boundary(launch, tmp_path, arguments):
    (path := tmp_path / "xor.csv").write_text("-0.5,-0.5,0\n0.5,0.5,0\n-0.5,0.5,1\n0.5,-0.5,1\n")
    user = launch(path, *arguments).command("tab_maths")
    (middle,) = patches(user.canvas, user.pixels(), [(0, 0)], 150)
    assert middle.min() > 200 and user.canvas.notes == ["No boundary: h is the same everywhere"]
    assert user.tab.sheet.lines[1].values == ("None: h is the same everywhere.",)
    assert user.key("Home").line_at(-0.25, -0.25) and not user.canvas.notes


def test_a_faint_boundary_that_is_real_is_drawn(launch):
    user = launch("--sample", "blobs", "--lambda", 1e7)
    intercept, across, up = user.snapshot.fit.weights[0]
    x = user.points.x[:, 0].mean()
    assert abs(across) < 1e-4 and user.line_at(x, -(intercept + across * x) / up)


def test_the_name_of_the_grip_covers_no_point(launch):
    user = launch(list(lessons().values())[1], "--scene", 2)
    for _ in range(2):
        canvas = user.canvas
        named = user.pixels()
        canvas.names_grip = False
        canvas.redraw()
        changed = (named != user.pixels()).any(axis=-1)
        changed[: round(canvas.frame.area.top()) + canvas.theme.px(20)] = False  # the note goes with the name
        assert changed.any() and not any(each.any() for each in patches(canvas, changed, user.points.x, 5))
        user.present()
