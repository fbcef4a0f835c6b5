"""Commands that play the run or change how it is looked at."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from gui.plots.point_markers import MOST_MARKERS
from gui.state.by_hand import hand_over
from gui.state.lab import Lab
from gui.tabs.tab import all_tabs, open_tabs, switch
from gui.widgets.actions import Command
from gui.words.language import tr
from gui.words.scenes import layer_words, vertical_words
from model.scenes.view import TabName
from model.views.projection import InputProjection, is_wide
from model.views.vertical import VerticalName

_NUMBERED: tuple[TabName, ...] = ("fit", "weights", "sigmoid", "landscape", "step", "predict", "path", "maths", "cost")


def playing_commands(lab: Lab) -> dict[str, Command]:
    timeline = lab.timeline
    back, on = (",", ".") if lab.presenting else ("Left ,", "Right .")  # on a slide, the arrows are the clicker's

    def playable() -> bool:
        return lab.snapshot.length > 0

    def transport(text: str, tip: str, run: Callable[[], None], keys: str, icon: str) -> Command:
        return Command(text, tip, run, tuple(keys.split()), icon, enabled=playable)

    return {
        "play": Command(
            tr("Play or pause"),
            tr("Watch the training, iteration by iteration."),
            lambda: hand_over(lab) if lab.scene.settings.by_hand else lab.timeline.play_or_pause(),
            ("Space",),
            lambda: "play" if lab.timeline.position is None else "pause",
            enabled=lambda: playable() or (lab.scene.settings.by_hand and lab.snapshot.run is not None),
        ),
        "back": transport(tr("Step back"), tr("One iteration back."), partial(timeline.step, -1), back, "back"),
        "forward": transport(tr("Step forward"), tr("One update of θ."), partial(timeline.step, 1), on, "forward"),
        "start": transport(
            tr("Go to start"), tr("θ before any training."), partial(timeline.seek, 0), "Home Shift+Left", "start"
        ),
        "end": transport(
            tr("Go to end"), tr("The finished fit."), partial(timeline.seek, None), "End Shift+Right", "end"
        ),
        "slower": Command(tr("Slower"), tr("Play more slowly."), partial(timeline.shift_speed, -1), ("[",)),
        "faster": Command(tr("Faster"), tr("Play more quickly."), partial(timeline.shift_speed, 1), ("]",)),
    }


def viewing_commands(lab: Lab, zoom: Callable[[float], None]) -> dict[str, Command]:
    def classifying() -> bool:
        return bool(lab.scene.points.classes)

    def wide() -> bool:
        return is_wide(lab.scene.points)

    def over_inputs() -> bool:
        return isinstance(lab.snapshot.projection, InputProjection)

    def over_axes(count: int) -> bool:
        return isinstance(shown := lab.snapshot.projection, InputProjection) and len(shown.axes) == count

    def over_one_input() -> InputProjection | None:
        """Gives the projection, if the canvas has one model's curve or its curve for each level."""
        if isinstance(shown := lab.snapshot.projection, InputProjection) and len(shown.axes) == 1:
            return shown if shown.has_two_rows or not shown.shows_h else None
        return None

    def by_level() -> bool:
        return bool((shown := over_one_input()) and shown.levels)

    def vertical(name: VerticalName, text: str, tip: str) -> Command:
        return Command(
            text,
            tip,
            lambda: lab.set_view(vertical=name),
            checked=lambda: lab.scene.view.vertical == name,
            enabled=lambda: bool((shown := over_one_input()) and shown.has_two_rows),
        )

    def one_classifier() -> bool:
        return len(lab.scene.points.present) == 2 or lab.snapshot.classifier is not None

    def curve_through_classes() -> bool:
        return bool((shown := over_one_input()) and shown.is_plain_probability)

    def likelihood() -> bool:
        return lab.scene.view.likelihood and not lab.scene.view.log_cost

    def can_ring() -> bool:
        return classifying() and len(lab.scene.points) <= MOST_MARKERS and not lab.scene.settings.by_hand

    def several_lines() -> bool:
        return len(lab.scene.points.present) > 2 and not lab.scene.experiment.softmax and over_axes(2)

    def frame() -> None:
        shown = lab.scene.projection(lab.snapshot.shown_fit if lab.snapshot.points is lab.scene.points else None)
        case = lab.scene.view.case
        bounds = shown.bounds(*filter(None, [lab.scene.experiment.test]))
        lab.set_view(bounds=shown.including(bounds, case) if case else bounds, bounds_of=shown.name)

    def zooming(text: str, factor: float, *keys: str) -> Command:
        if lab.studying:  # a student's "-" is the start of an answer, even where no field takes it
            keys = tuple(f"Ctrl+{key}" for key in keys)
        return Command(text, tr("The mouse wheel zooms too."), partial(zoom, factor), keys)

    def show_slice() -> None:
        """Opens the slice and notes its inputs, so that erasing points cannot change them."""
        lab.set_view(canvas="slice", slice_inputs=lab.scene.slice().axes)

    def tab(name: TabName) -> Command:
        title, tip = all_tabs()[name].words()
        return Command(
            title,
            tip,
            partial(lab.show_tab, name),
            (f"Ctrl+{_NUMBERED.index(name) + 1}",) if name in _NUMBERED else (),
            checked=lambda: name in open_tabs(lab.scene),
            enabled=lambda: bool(all_tabs()[name].applies(lab.scene)),
        )

    def next_classifier() -> None:
        following = 0 if lab.snapshot.chosen_row is None else lab.snapshot.chosen_row + 1
        lab.set_view(classifier=following if following < len(lab.scene.points.present) else None)

    layers: dict[str, tuple[str, Callable[[], bool] | None]] = {  # each one's key, and where it applies
        "grid": ("#", None),
        "shading": ("", classifying),
        "boundary": ("", classifying),
        "curve": ("", partial(over_axes, 1)),
        "band": ("I", lambda: bool((shown := over_one_input()) and not shown.held)),
        "point_probabilities": ("", curve_through_classes),
        "least_squares": ("Q", curve_through_classes),
        "mistakes": ("M", can_ring),
        "contours": ("C", lambda: classifying() and (over_inputs() or one_classifier()) and not by_level()),
        "residuals": ("R", lambda: not classifying()),
        "fan": ("V", over_inputs),
        "all_lines": ("A", several_lines),
        "side_by_side": ("S", lambda: bool(lab.scene.pins)),
    }
    return {
        "frame": Command(tr("Fit to data"), tr("Bring every point into view."), frame, ("Ctrl+0",), "frame"),
        "zoom_in": zooming(tr("Zoom in"), 0.8, "+", "="),
        "zoom_out": zooming(tr("Zoom out"), 1.25, "-"),
        **{name: switch(lab, name, *words, *layers[name]) for name, words in layer_words().items()},
        "layers": Command(
            tr("Layers"), tr("Switch parts of the model off, so that a scene’s steps can bring them in one at a time.")
        ),
        "scores": Command(
            tr("Scores"),
            tr("Put every point at its own score, so that the picture is exact with any number of inputs."),
            lambda: lab.set_view(canvas="scores"),
            ("Z",),
            checked=lambda: not over_inputs(),
            enabled=wide,
        ),
        "slice": Command(
            tr("Slice"),
            tr("Show the model over inputs that you choose, with the others held still."),
            show_slice,
            ("X",),
            checked=lambda: wide() and over_inputs() and not by_level(),
            enabled=wide,
        ),
        "curves": Command(
            tr("Curves"),
            tr("Draw a curve over the numeric input for each level of the category."),
            lambda: lab.set_view(canvas="scores" if by_level() else "curves"),
            checked=by_level,
            enabled=lambda: bool(InputProjection.by_level(lab.scene.points, None, lab.scene.settings.inputs_off)),
        ),
        "vertical": Command(tr("Vertical axis"), tr("What the height of the curve is.")),
        **{f"vertical_{name}": vertical(name, *words) for name, words in vertical_words().items()},
        "likelihood": Command(
            tr("Log-likelihood"),
            tr("Plot what gradient ascent climbs: the cost J times minus the number of points."),
            lambda: lab.set_view(likelihood=not likelihood(), log_cost=False),
            checked=likelihood,
            enabled=classifying,
        ),
        "classifier": Command(
            tr("Next class"),
            tr("Show each class by itself in turn."),
            next_classifier,
            ("O",),
            enabled=lambda: len(lab.scene.points.present) > 2,
        ),
        **{f"tab_{name}": tab(name) for name in get_args(TabName)},
        "tabs": Command(tr("Tabs"), tr("What is shown beside the canvas.")),
        "swap": Command(
            tr("Swap the two tabs"),
            tr("The tab beside the large one becomes the large one."),
            partial(lab.look, lambda scene: scene.with_large(open_tabs(scene)[1] or "canvas")),
            ("W",),
            enabled=lambda: open_tabs(lab.scene)[1] is not None,
        ),
        "tab_options": Command(tr("Within the tabs"), tr("What each tab shows.")),
        "more": Command(
            tr("More settings"),
            tr("Held-out points, the iteration limit, the start and the seed."),
            partial(lab.toggle, "more"),
            ("Ctrl+M", "Ctrl+Shift+M"),
            lambda: "down" if lab.more else "next",
            tr("More"),
            checked=lambda: lab.more,
        ),
    }
