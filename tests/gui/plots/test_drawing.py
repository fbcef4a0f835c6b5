"""What the plots draw through pyqtgraph's items and Qt's painter."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gui.plots.axis import Axis, Scale
from gui.plots.canvas import Canvas
from gui.plots.renderer import Frame, Renderer
from gui.style.markers import Marker
from gui.style.theme import LIGHT
from tests.gui.user import rgb


def darkness(draw, ratio=1, cache=None):
    """A picture of the square from 0 to 100, from 0 for paper to 1 for black."""
    image = QImage(100 * ratio, 100 * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill("white")
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor("black"))  # as a marker leaves it
        draw(Renderer(painter, LIGHT, Frame((0, 100, 0, 100), QRectF(0, 0, 100, 100)), cache))
    return 1 - rgb(image)[::-1, :, 0] / 255


@pytest.mark.parametrize("cache", [{}, None])
def test_lines_break_where_they_should_and_are_never_filled(qapp, cache):
    line = darkness(
        lambda renderer: renderer.line([10, 40, 40, np.nan, 60, 90], [10, 10, 50, 0, 50, 50], "black", 2), 1, cache
    )
    assert [line[y, x] for x, y in ((25, 10), (40, 30), (75, 50), (50, 50), (35, 20))] == [1, 1, 1, 0, 0]
    pairs = darkness(lambda renderer: renderer.segments([20, 80], [10, 10], [20, 80], [90, 50], "black", 2), 1, cache)
    assert [pairs[y, x] for x, y in ((20, 80), (80, 30), (80, 70), (50, 50))] == [1, 1, 0, 0]


def test_a_line_of_short_pieces_is_still_dashed(qapp):
    line = darkness(lambda renderer: renderer.line(np.arange(100), np.full(100, 50), "black", 2, dashed=True), 1, {})
    assert 0.1 < (line[50] < 0.5).mean() < 0.6


def test_dashes_look_like_qts_own_and_begin_again_after_a_break(qapp):
    x, y = [5, 30, 60, np.nan, 70, 73, np.nan, 80, 80], [20, 20, 20, np.nan, 50, 50, np.nan, 5, 95]
    ours = darkness(lambda renderer: renderer.line(x, y, "black", 2, dashed=True), 1, {})

    def plain(renderer):
        renderer.painter.setPen(renderer.pen("black", 2, dashed=True))
        for line in ((5, 80, 60, 80), (70, 50, 73, 50), (80, 95, 80, 5)):
            renderer.painter.drawLine(*line)

    assert ours[50, 71] == 1 and np.abs(ours - darkness(plain)).max() < 0.1


@pytest.mark.parametrize("ratio", [1, 2])
@pytest.mark.parametrize("cache", [{}, None])
def test_markers_have_their_place_size_and_opacity_on_any_screen(qapp, ratio, cache):
    dark = darkness(
        lambda renderer: renderer.markers([20, 60], [30, 80], Marker(0, 10, "black", None), 0.5), ratio, cache
    )
    assert dark.sum() / ratio**2 == pytest.approx(2 * np.pi * 25 * 0.5, rel=0.03)
    assert (np.argwhere(dark > 0.25).mean(axis=0) + 0.5) / ratio == pytest.approx([55, 40], abs=0.6)


def test_axes_keep_their_place_on_a_device_of_another_resolution(user):
    """As a PDF is, on a Mac."""
    canvas, pictures = Canvas(LIGHT, user.snapshot), []
    for dots_an_inch in (96, 128):
        image = QImage(400, 300, QImage.Format.Format_RGB32)
        image.setDotsPerMeterX(round(dots_an_inch / 0.0254))
        image.setDotsPerMeterY(image.dotsPerMeterX())
        image.fill("white")
        with QPainter(image) as painter:
            canvas.render_to(painter, QRectF(image.rect()), vector=True)
        pictures.append(rgb(image))
    canvas.deleteLater()
    assert (np.abs(pictures[0] - pictures[1]) > 100).sum() == 0


def test_a_tick_stands_at_its_value(user):
    frame = user.canvas.frame
    below = user.pixels()[int(frame.area.bottom()) + 2].min(axis=-1)
    marks = np.flatnonzero(below < 245)
    for x in (-2, 0, 2):
        assert np.abs(marks - frame.across(x)).min() <= 1.5


@pytest.mark.parametrize(("low", "high"), [(1.7e9, 1.7e9 + 3), (0, 3e-12)])
def test_each_label_reads_as_its_own_value(qapp, low, high):
    ticks = Axis("bottom", LIGHT).ticks_for(Scale(), low, high, 800)
    read = [float(text.replace("−", "-").replace(",", "")) for _, text in ticks]
    assert len(ticks) >= 3
    assert read == pytest.approx([value for value, _ in ticks], rel=0, abs=(high - low) / 100)


def test_the_inside_of_a_plot_looks_the_same_when_it_is_painted_alone(user):
    for plot in (user.canvas, user.cost):
        inside, viewport = plot.frame.area.toAlignedRect(), plot.viewport()
        alone, whole = viewport.grab(inside).toImage(), viewport.grab().toImage()
        assert (rgb(alone) == rgb(whole.copy(inside))).all()
