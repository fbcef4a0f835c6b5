"""The Canvas tab, with its switches and legend above and its equation below."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QToolButton, QWidget

from gui.plots.canvas import Canvas
from gui.plots.editable_canvas import EditableCanvas
from gui.plots.point_markers import MOST_MARKERS
from gui.plots.scores import unseen_name
from gui.plots.side_by_side import SideBySide, compared, overlaid
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.icons import icon
from gui.style.markers import Marker, class_icon, class_marker, marker_icon
from gui.style.theme import Theme
from gui.tabs.canvas_key import ColourKey
from gui.tabs.canvas_slice import SliceBar
from gui.tabs.tab import Tab, TabPicture, all_tabs, open_tabs
from gui.widgets.actions import Commands
from gui.widgets.caching import cache_last
from gui.widgets.inputs import chip
from gui.widgets.key_entry import KeyEntry
from gui.widgets.layout import Flow, column, holding, row, show, show_fitting
from gui.widgets.text import Text, tip
from gui.words.equation import equation_line
from gui.words.language import tr
from gui.words.names import class_name
from gui.words.projection import axis_keys, outcome_name
from gui.words.shortening import assignment, brief
from model.data.points import Points
from model.experiment import Experiment
from model.scenes.scene import Scene
from model.training.run import Run
from model.views.projection import InputProjection, is_wide

# From the least needed to the most, which is the order in which they give way in a narrow place.
_SWITCHES = (
    "all_lines", "mistakes", "contours", "residuals", "fan", "least_squares", "side_by_side",
    "soften", "sharpen", "hand_over", "by_hand", "curves",
)  # fmt: skip
_VERTICALS = ("vertical_probability", "vertical_odds", "vertical_log_odds")


class CanvasPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot, canvas: Canvas | None = None) -> None:
        super().__init__(theme, snapshot)
        self._plot = canvas or Canvas(theme, snapshot)
        self.side_by_side = SideBySide(theme)
        self.legend = Flow()
        self.equation = Text(theme, theme.body_size, muted=False)
        self._key = ColourKey(theme)
        units = tr("In the data’s own units. Edit ▸ Copy equation gives all of it.")
        self.equation.setToolTip(tip(f"{units} " + tr("With many inputs, the terms that matter most come first.")))
        self.foot = holding(row((self.equation, 1), self._key, gap=14, margins=(theme.px(8), 0, 8, 0)))
        self._column = column(self.legend, (self._plot, 1), (self.side_by_side, 1), self.foot, gap=1)
        self.setLayout(self._column)
        self.side_by_side.hide()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        scene = snapshot.scene
        beside = scene.compares
        self._show_parts(scene, beside, snapshot.run, self.width())
        if beside:
            self.side_by_side.show_runs(snapshot, "verdict" in self.readouts or scene.reveals("verdict"))
        else:
            self._plot.show_snapshot(snapshot)
            self._show_equation(snapshot.run, snapshot.position, snapshot.chosen_row)
        axes = axis_keys(self.side_by_side.canvases[0].projection) if beside else ()
        self._show_legend(scene.experiment, (scene.pins, scene.view.hidden, scene.view.canvas), beside, axes)

    @cache_last
    def _show_parts(self, scene: Scene, beside: bool, _run: Run | None, width: int) -> None:
        show(self._plot, not beside)
        show(self.foot, not beside and "equation" in self.readouts)
        show(self.side_by_side, beside)
        tabs = [all_tabs()[name] for name in open_tabs(scene) if name]
        self._plot.marks_batch = any(tab.marks_batch for tab in tabs)
        self._plot.picks_case = any(tab.picks_case for tab in tabs) or bool(
            scene.goal and "case" in scene.goal.unlocked
        )
        self._key.show_snapshot(self.snapshot)
        show(self._key, width > self.theme.px(400))  # the equation matters more

    @cache_last
    def _show_equation(self, _run: Run | None, _position: float, row: int | None) -> None:
        fit = self.snapshot.fit
        self.equation.set_text(equation_line(self.snapshot.points, fit and fit.only(row)))

    def least_height(self, width: int) -> float:
        words = self.legend.least_height(width) + self.equation.height() * self.foot.isVisibleTo(self)
        return super().least_height(width) + words

    def best_width(self) -> float:
        return 0 if self.theme.projected else 0.55 * self.window().height()  # or circles look like ovals

    def least_sizes(self) -> list[tuple[float, float]]:
        if not self.side_by_side.isHidden():  # in one row, which takes most of a slide's width
            return [(min(270 * len(compared(self.snapshot)), 560), 240)]
        sliced = is_wide(self.snapshot.points) and self.snapshot.view.canvas != "scores"
        return [(400, 220), (270, 280)] if sliced else [(240, 180)]  # a slice has notes

    @cache_last
    def _show_legend(self, experiment: Experiment, _view: object, beside: bool, axes: tuple[str, ...]) -> None:
        snapshot = self.snapshot
        points = experiment.points
        theme = self.theme
        classes = [(label, outcome_name(points, label)) for label in points.present if self._names_classes(points)]
        shown = snapshot.projection
        if isinstance(shown, InputProjection) and shown.category is not None:
            name = points.inputs[shown.category].name
            classes = [
                (label, assignment(name, level)) for label, level in enumerate(shown.levels, len(points.classes))
            ]
        unseen = experiment.unseen if self._on_slide and snapshot.shows("unseen") else None
        hollow = unseen_name(experiment) if unseen and max(len(points), len(unseen)) <= MOST_MARKERS else ""
        runs = [] if beside and self._on_slide else overlaid(snapshot, theme)
        self._show_entries(classes, hollow, axes, runs)

    @cache_last
    def _show_entries(
        self,
        classes: list[tuple[int, str]],
        hollow: str,
        axes: tuple[str, ...],
        runs: list[tuple[int | None, str, Marker | str]],
    ) -> None:
        theme = self.theme
        entries: list[QWidget] = [KeyEntry(theme, class_marker(theme, label), text) for label, text in classes]
        if hollow:
            mark = class_marker(theme, 0, hollow=True)._replace(edge=theme.muted)
            entries.append(KeyEntry(theme, mark, tr("hollow: {name}").format(name=hollow)))
        entries += [KeyEntry(theme, None, text) for text in axes]
        self.legend.replace(entries + [self._pin_entry(*run) for run in runs])

    @property
    def _on_slide(self) -> bool:
        return True

    def _names_classes(self, points: Points) -> bool:
        return True

    def _pin_entry(self, pin: int | None, text: str, mark: Marker | str) -> QWidget:
        return KeyEntry(self.theme, mark, text)


class CanvasPage(CanvasPicture):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        self.canvas = EditableCanvas(theme, lab)
        super().__init__(theme, lab.snapshot, self.canvas)
        self._lab = lab
        self.classifiers = Flow()
        self.slice_bar = SliceBar(lab)
        names = () if not lab.has_tools else _SWITCHES
        self._kinds = commands.chips("scores", "slice")
        self._switches = commands.chips(*names)
        (self._band,) = commands.chips("band")  # here in regression, which has no second row
        self._of_curve = commands.chips("point_probabilities", "band", *_VERTICALS)
        self._curve_row = holding(row(*self._of_curve[2:], None, *self._of_curve[:2], gap=2, margins=(8, 0, 8, 0)))
        head = row(*self._kinds, None, self._band, *self._switches, gap=2, margins=(0, 0, 8, 0))
        self._column.insertLayout(0, column(head, self._curve_row, self.slice_bar, self.classifiers, gap=1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lab.refresh_soon()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        super().show_snapshot(snapshot)
        self._show_switches(snapshot.scene, snapshot.run, self.width())
        if not self.slice_bar.isHidden():
            self.slice_bar.show_snapshot(snapshot)
        points = snapshot.points
        labels = points.present if len(points.present) > 2 else ()
        self._show_classifiers(labels, points.classes, snapshot.scene.experiment.softmax)
        chosen = 0 if snapshot.chosen_row is None else snapshot.chosen_row + 1
        for index, button in enumerate(self.classifiers.items):
            if isinstance(button, QToolButton):
                button.setChecked(index == chosen)

    @cache_last
    def _show_switches(self, scene: Scene, _run: Run | None, width: int) -> None:
        choosing = is_wide(scene.points) and self._lab.has_tools
        show(self.slice_bar, choosing and scene.view.canvas == "slice")
        room = width - 8
        for button in self._kinds:
            show(button, choosing)
            room -= (button.sizeHint().width() + 2) * choosing
        through_classes = self._of_curve[-1].defaultAction().isEnabled()
        show(self._curve_row, through_classes and self._lab.has_tools)
        show_fitting(self._of_curve, width - 16)
        with_band = self._lab.has_tools and not scene.points.classes
        show_fitting([self._band], room * with_band)
        show_fitting(self._switches, room - self._band.sizeHint().width() * self._band.isVisibleTo(self))

    def least_height(self, width: int) -> float:
        return super().least_height(width) + self.classifiers.least_height(width)

    @property
    def _on_slide(self) -> bool:
        return not self._lab.has_tools

    def _names_classes(self, points: Points) -> bool:
        """Otherwise the toolbar or the row of classifiers does."""
        return not self._lab.has_tools and len(points.present) <= 2

    @cache_last
    def _show_classifiers(self, labels: tuple[int, ...], _names: tuple[str, ...], softmax: bool) -> None:
        everything = chip(
            tr("All classes"),
            tr("Each point goes to the class with the highest score."),
            partial(self._lab.set_view, classifier=None),
        )
        chips = [
            self._classifier_chip(index, label, self.snapshot.points, softmax) for index, label in enumerate(labels)
        ]
        self.classifiers.replace([everything, *chips] if labels else [])

    def _classifier_chip(self, index: int, label: int, points: Points, softmax: bool) -> QToolButton:
        """The more classes there are, the fewer words each gets."""
        name = class_name(points, label)
        count = len(points.present)
        text = brief(name, 14) if count <= 6 else brief(points.classes[label], 8)
        if count <= 4 and not softmax and self._lab.has_tools:
            text = tr("{name} vs rest").format(name=brief(name))
        help_text = tr("Show only the classifier that tells “{name}” from all the others.").format(name=name)
        if softmax:
            help_text = tr("Show the probability of “{name}”, and its weights.").format(name=name)
        return self._entry(
            text, class_icon(self.theme, label), help_text, partial(self._lab.set_view, classifier=index)
        )

    def _entry(self, text: str, mark: QIcon, help_text: str, clicked: Callable[[], object]) -> QToolButton:
        button = chip(text, help_text, clicked)
        button.setIcon(mark)
        button.setIconSize(QSize(self.theme.px(14), self.theme.px(14)))
        return button

    def _pin_entry(self, pin: int | None, text: str, mark: Marker | str) -> QWidget:
        line = icon("line", mark) if isinstance(mark, str) else marker_icon(mark)
        change = self._lab.change_scene
        if not self._lab.has_tools:
            return super()._pin_entry(pin, text, mark)
        if pin is None:
            help_text = tr("The current settings. Click to pin them.")
            return self._entry(text, line, help_text, partial(change, lambda scene: scene.with_pin()))
        help_text = tr("A pinned run. Click to remove it.")
        button = self._entry(text, line, help_text, partial(change, lambda scene: scene.without_pin(pin)))
        button.setText(button.text() + "  ×")
        return button


TAB = Tab(
    lambda: (tr("Canvas"), tr("The points, with the model drawn through them.")),
    CanvasPicture,
    CanvasPage,
    gives_away=None,
)
