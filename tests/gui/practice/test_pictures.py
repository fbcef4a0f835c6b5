import numpy as np

from gui.state.course import start_practice


def test_a_line_to_match_is_drawn_dashed_and_cannot_be_reached_by_dragging(user):
    start_practice(user.lab, "match_line", 0)
    canvas = user.wait().stage.tab("canvas").canvas
    theta0, theta1, theta2 = user.scene.goal.target[0].weights
    pixels = user.pixels(canvas)
    spots = [canvas.frame.pixel(x, -(theta0 + theta1 * x) / theta2).toPoint() for x in np.linspace(-1, 1, 200)]
    dark = np.mean([pixels[at.y(), at.x()].max() < 130 for at in spots])
    assert 0.3 < dark < 0.9
    before = user.settings
    user.drag((0, 3), (2, 3), canvas)
    assert user.settings == before
