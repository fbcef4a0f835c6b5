"""The Weights tab: the bars, the list or the intervals, the cost split in two, and θ to type."""

import numpy as np
from PySide6.QtWidgets import QWidget

from gui.state.lab import Lab
from gui.state.notices import Notice, Passing
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.notes import Notes
from gui.tabs.tab import Tab, TabPicture, of_classifier
from gui.tabs.weight_bars import WeightBars
from gui.tabs.weight_intervals import WeightIntervals
from gui.tabs.weight_list import WeightList
from gui.tabs.weight_numbers import SUMMARY
from gui.tabs.weight_reference import as_written, makes_zeros, reference_needs
from gui.widgets.actions import Command, Commands
from gui.widgets.caching import cache_last
from gui.widgets.inputs import TextField, chip, described, push_button
from gui.widgets.layout import column, holding, row, show, show_fitting
from gui.widgets.text import Text, label
from gui.words.equation import definitions, weight_list
from gui.words.language import tr
from gui.words.numbers import NEARLY_ZERO, cost_text, number
from gui.words.runs import terms_left
from gui.words.shortening import Phrase
from gui.words.uncertainty import likelihood_text
from gui.work.requests import Requests
from model.settings import Term
from model.theta_parser import start_at, typed_start
from model.uncertainty import has_standard_errors
from model.validation.verdict import guess_cost
from model.views.weight_rows import is_plain, listed_terms, own_input


class WeightsPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self.split = Text(theme, muted=False)
        self.units = Notes(theme, self)
        self.bars = WeightBars(theme, snapshot)
        self._units_row = row((self.units, 1))
        self.list = WeightList(theme, snapshot)
        self._split_row = row((self.split, 1))
        self._advice = ""
        self.intervals = WeightIntervals(theme, snapshot)
        whiskers = row((self.intervals, 1), self.intervals.scroll_bar, gap=0)
        self._views: dict[QWidget, QWidget] = {
            self.bars: holding(column((self.bars, 1), self.bars.scroll_bar, gap=1)),
            self.list: self.list,
            self.intervals: holding(whiskers),
        }
        parts = [(each, 1) for each in self._views.values()]
        self._shown: WeightBars | WeightList | WeightIntervals | None = None
        self._column = column(self._split_row, self._units_row, *parts, gap=1)
        self.setLayout(self._column)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        listed = snapshot.view.weight_list or not is_plain(snapshot.points)
        shown = self.intervals if snapshot.view.intervals else self.list if listed else self.bars
        if shown is not self._shown:
            self._shown = shown
            for view, holder in self._views.items():
                show(holder, view is shown)
            self._column.activate()
        shown.show_snapshot(snapshot)
        run = snapshot.run
        classifier = snapshot.one_classifier
        settings = snapshot.trained.settings
        if run is None:
            self.split.set_text("")
            self.units.set_sentences([])
            return
        at = snapshot.iteration, classifier
        cost = float(run.frames.cost[at])
        penalty = float(run.frames.penalty[at])
        data = cost_text(cost - penalty, guess_cost(snapshot.trained.points))
        headline = ""  # J alone is one of the stage's numbers
        if settings.lam:
            data = "J " + (data if data == NEARLY_ZERO else f"= {data}")
            split = tr("{cost} data + {penalty} penalty").format(cost=data, penalty=number(penalty))
            headline = Phrase(split, f"J = {number(cost)}")
        if makes_zeros(settings) and settings.lam and snapshot.one_fit:
            left = terms_left(snapshot.one_fit)
            headline = Phrase(f"{left}   {headline}", left)
        self.split.set_text(of_classifier(snapshot, headline))
        self.units.set_sentences(self._interval_notes() if snapshot.view.intervals else self._notes(listed))

    def least_sizes(self) -> list[tuple[float, float]]:
        """Room for all the rows, or for the first eight of a long list."""
        rows = min(self._row_count(), 8)
        if self._shown is self.list:
            return [(self.list.width_for(names=80), 80 + 20 * rows)]
        return [(330, 90 + 30 * min(rows, 6))] if self._shown is self.intervals else [(220, 80 + 16 * rows)]

    def best_width(self) -> float:
        if self._shown is self.intervals:  # where it is wide, each row takes only one line
            return self.theme.px(390) * (self._row_count() > 6)
        return self.theme.px(self.list.width_for(names=190)) if self._shown is self.list else 0

    def _row_count(self) -> int:
        return len(listed_terms(self.snapshot.points.inputs, self.snapshot.scene.settings))

    def rows_left_out(self) -> int:
        return self._shown.rows_left_out() if self._shown else 0

    def _interval_notes(self) -> list[str]:
        summary = self.intervals.summary
        likelihood = summary.likelihood if summary and "cost" in self.readouts else None
        unclear = any(not row.clear and np.isfinite(row.places).all() for row in self.intervals.rows)
        hollow = tr("Hollow: the interval includes {null}.").format(null=int(self.intervals.odds))
        return [hollow if unclear else "", likelihood_text(likelihood) if likelihood else ""]

    def _notes(self, listed: bool) -> list[str]:
        """What the picture does not say by itself, the most needed first."""
        settings = self.snapshot.trained.settings
        notes = []
        scale, unpenalised = (self.list if listed else self.bars).bar_axis
        if scale.unit is not None and self.bars.shown and not listed:
            drawn = np.append(self.bars.shown.theta, 0 if unpenalised is None else unpenalised)
            largest = number(np.nanmax(abs(drawn)), 2)
            notes.append(tr("Long bars are compressed: the longest is {size}.").format(size=largest))
        elif scale.unit is not None:
            notes.append(tr("Long bars are compressed."))
        if unpenalised is not None:
            notes.append(tr("Pale bars: the weights at λ = 0."))
        if self.bars.shown and not (listed or self.bars.scaled) and (moved := definitions(self.bars.shown.features)):
            notes.append(tr("Here {definitions}.").format(definitions=", ".join(moved)))
        if settings.lam and not (listed and settings.penalised is None):
            notes.append(tr("Grey: not penalised."))
        if listed:
            return notes if self.theme.projected else [*notes, self.list.remark or self._advice]
        if self.bars.scaled:
            return [*notes, tr("The bars are scaled θ.")]
        if self.theme.projected:  # read from afar, fewer words are better
            return notes
        shown = self.bars.shown
        written = self.snapshot.written
        same = not (shown and written) or bool((shown.features.moved == written.fit.features.moved).all())
        notes.append(tr("θ as in the equation.") if same else tr("The equation writes the same model in other units."))
        scaled_penalty = settings.scaling == "standard" and settings.lam
        return [*notes, tr("The penalty is on scaled θ.") if scaled_penalty else ""]

    def needs(self) -> Requests:
        snapshot = self.snapshot
        if snapshot.view.intervals:
            wanted = snapshot.run is not None and has_standard_errors(snapshot.trained, snapshot.run)
            return [SUMMARY.about(snapshot.trained.with_default_training())] * wanted
        return reference_needs(self.snapshot) + ([] if self.list.isHidden() else self.list.numbers.needs)


class WeightsPage(WeightsPicture):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab.snapshot)
        self.lab = lab
        help_text = tr("Show the weights of the standardised terms. Training moves these, and λ penalises them.")
        self.scaled = chip(tr("Scaled"), help_text, lambda: lab.set_view(scaled_bars=not lab.scene.view.scaled_bars))
        help_text = tr("List the weights by name. At λ = 0 the list has standard errors and odds ratios.")
        self.listed = chip(tr("List"), help_text, self._switch_list)
        self._choices = commands.chips("intervals", "odds_ratios")
        self.bars.term_clicked.connect(self._switch)
        self.list.term_ticked.connect(self._tick)
        self.list.order_chosen.connect(lambda by, reverse: lab.set_view(weight_order=by, weights_reversed=reverse))
        help_text = tr("The weights θ. Type a list such as −3, 1, 1 or a sum such as −1 + x1^2 + x2^2.")
        self.theta = described(TextField(), "θ", help_text)
        self.theta.entered.connect(self._type)
        self.train = push_button(tr("Train from here"), tr("Start the optimizer from this θ."), self._train)
        for button in (self.listed, *self._choices):
            self._split_row.addWidget(button)
        self._units_row.addWidget(self.scaled)
        self._typing = holding(row(label("θ ="), (self.theta, 1), self.train))
        self._column.addWidget(self._typing)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        editing = self.lab.has_tools
        self._advice = tr("Click a heading to sort, or a name to switch it off.") if editing else ""
        show(self._typing, editing)
        super().show_snapshot(snapshot)
        document = self.lab.session.document
        settings = snapshot.trained.settings
        self._abandon_typing((document.identity, document.index), snapshot.scene.experiment)
        has_two_units = settings.scaling == "standard" and self._shown is self.bars and not makes_zeros(settings)
        show(self.scaled, editing and has_two_units)
        show(self.listed, editing and is_plain(snapshot.points))
        self.scaled.setChecked(snapshot.view.scaled_bars)
        self.listed.setChecked(self._shown is self.list)
        show_fitting(self._choices[::-1], (self.width() - self.theme.px(110)) * editing)
        self.train.setEnabled(snapshot.fit is not None)
        written = snapshot.written
        if written and self._shown is self.bars and not self.bars.scaled:
            written = as_written(snapshot)  # the numbers of the bars above it
        self.theta.show_text(weight_list(written, settings) if written else "")

    @cache_last
    def _abandon_typing(self, _scene: object, _experiment: object) -> None:
        """Drops text that was not accepted, since it belongs to what was on screen before."""
        self.theta.abandon()

    def _switch_list(self) -> None:
        self.lab.set_view(weight_list=self._shown is not self.list, intervals=None)

    def _tick(self, term: Term) -> None:
        """An input's own tick switches all of its terms. That of a power or a product switches only itself."""
        term = tuple(term)
        settings = self.lab.scene.settings
        inputs = self.lab.scene.points.inputs
        index = own_input(term, inputs)
        off = {*settings.inputs_off}
        if index is None or (term in settings.terms_off and index not in off):
            self._switch(term)
        elif index in off:
            terms_off = tuple(each for each in settings.terms_off if each != term)
            self.lab.set(inputs_off=tuple(sorted(off - {index})), terms_off=terms_off)
        elif len(off) + 1 < len(inputs):
            self.lab.set(inputs_off=tuple(sorted(off | {index})))
        else:
            self.lab.notices.show(Notice(tr("One input must stay on. Switch another on first.")))

    def _switch(self, term: Term) -> None:
        self.lab.set(terms_off=tuple(sorted({*self.lab.scene.settings.terms_off} ^ {tuple(term)})))

    def _type(self, text: str) -> None:
        snapshot = self.lab.snapshot
        self.lab.change_experiment(
            lambda now: typed_start(now, text, snapshot.fit, snapshot.one_classifier), playhead=0
        )
        if Passing.PROBLEM in self.lab.notices.open:
            self.theta.keep_typing(text)

    def _train(self) -> None:
        if self.theta.isModified():
            self.theta.commit()
        elif (fit := self.lab.snapshot.fit) is not None and self.lab.scene.view.playhead != 0:
            self.lab.change_experiment(lambda now: start_at(now, fit))
        if not self.theta.isModified():
            self.lab.timeline.replay()


def weight_commands(lab: Lab) -> dict[str, Command]:
    def intervals(kind: str, text: str, help_text: str) -> Command:
        def on() -> bool:
            return lab.scene.view.intervals == kind

        def applies() -> bool:
            has_errors = not (lab.scene.settings.lam or lab.scene.experiment.softmax)
            return on() or (has_errors and bool(kind == "weights" or lab.scene.points.classes))

        def toggle() -> None:
            lab.show_tab("weights", intervals=None if on() else kind)

        return Command(text, help_text, toggle, checked=on, enabled=applies)

    weights = tr("How sure we can be of each weight: its 95% interval and its p-value. They need λ = 0.")
    odds = tr("What one more unit of each input multiplies the odds by, with its 95% interval. They need λ = 0.")
    return {
        "intervals": intervals("weights", tr("Intervals"), weights),
        "odds_ratios": intervals("odds", tr("Odds ratios"), odds),
    }


TAB = Tab(
    lambda: (tr("Weights"), tr("The weight of each term. Switch terms off, or type θ yourself.")),
    WeightsPicture,
    WeightsPage,
    commands=weight_commands,
)
