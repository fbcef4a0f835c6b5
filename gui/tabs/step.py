"""The Step tab: the rule, then each point's part in it, then θ before and after."""

from bisect import bisect_left

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import Tab, TabPicture, of_classifier
from gui.widgets.caching import cache_last
from gui.widgets.layout import clear, column, show
from gui.widgets.table import NumberTable, TextColumn, number_column
from gui.widgets.text import Text
from gui.words.equation import term_name
from gui.words.formulas import Formulas
from gui.words.language import tr
from gui.words.names import first_few, term_title
from gui.words.numbers import number
from gui.words.shortening import Phrase
from gui.words.worked import gradient_text, penalty_text, rule_text, step_facts
from model.settings import Term
from model.terms import Inputs
from model.training.run import Run
from model.views.worked_step import Update, WorkedStep, worked_step

_MOST_POINTS = 500
_BRIEF_POINTS = 3
_MOST_PROJECTED_TERMS = 4


class StepPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self._column = column(gap=1)
        self.setLayout(self._column)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._build(theme.scale)

    def _build(self, scale: float) -> None:
        self._scale = scale
        clear(self._column)
        theme = self.theme.scaled(scale)
        self.rule = Text(theme, 13, muted=False)
        self.penalty = Text(theme, muted=False)
        self.gradient = Text(theme)
        self.context = Text(theme)
        self.left_out = Text(theme)
        self.points = NumberTable(theme, tr("Each point’s error"), self.theme.projected)
        self.weights = NumberTable(theme, tr("θ before and after"), self.theme.projected)
        for text in (self.rule, self.penalty, self.gradient, self.context):
            self._column.addWidget(text)
            text.show()
        for table in (self.points, self.weights):
            table.horizontalHeader().setStyleSheet(f"font-size: {theme.px(12)}px")
            self._column.addSpacing(theme.px(3))
            self._column.addWidget(table, 1)
            table.show()
        # Not at the end, where it would seem to speak of the terms that the table of θ lists.
        self._column.insertWidget(self._column.indexOf(self.points) + 1, self.left_out)
        self._column.addStretch()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Scales the type with the room. Where that is narrow, a whole row matters more than large type."""
        roomy = min(self.width() / 480, self.height() / 340, 1.4 * self.theme.scale)
        scale = int(12 * max(roomy, min(self.theme.scale, self.width() / 270), 1)) / 12
        if scale != self._scale:
            self._build(scale)
        self.show_snapshot(self.snapshot)

    def least_sizes(self) -> list[tuple[float, float]]:
        return [(300, 230)]

    def rows_left_out(self) -> int:
        return self.points.rows_left_out() + self.weights.rows_left_out()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._show_step(snapshot.run, snapshot.iteration, snapshot.one_classifier, (self.points, self.width()))

    @cache_last
    def _show_step(self, run: Run | None, iteration: int, classifier: int, _layout: object) -> None:
        snapshot = self.snapshot
        if run is None or not run.iterations:
            self._show_nothing()
            return
        points = snapshot.trained.points
        settings = snapshot.trained.settings
        terms = run.start.features.terms
        symbols = self._symbols(terms, points.inputs)
        # Nobody follows a long sum from the back of a room. A few points show the idea, and θ gets their room.
        brief = self.theme.projected and len(terms) > _MOST_PROJECTED_TERMS
        listed = _BRIEF_POINTS if brief else _MOST_POINTS
        step = worked_step(snapshot.trained, run, iteration, classifier, listed)
        formulas = Formulas.of(bool(points.classes), points.inputs, settings, run.start.softmax)
        self.rule.set_text(rule_text(formulas, step))
        self.penalty.set_text(penalty_text(formulas, step))
        show(self.penalty, bool(self.penalty.text))
        self.gradient.set_text(gradient_text(formulas, step))
        self.context.set_text(of_classifier(snapshot, step_facts(settings, step, run.rows)))
        point_columns = _point_columns(formulas, step, symbols)
        term = TextColumn(tr("term"), symbols.__getitem__, max(symbols, key=len), words=True)
        term = term._replace(tip=lambda row: term_title(points, terms[row]))
        weight_columns = _weight_columns(formulas, step, term)
        wanted = point_columns[: 1 - len(terms)] if brief else point_columns
        self.points.show_columns(self._fitting_points(wanted), len(step.z))
        self.weights.show_columns(self._fitting_weights(weight_columns, brief), len(terms))
        self._name_left_out([*point_columns, *weight_columns])
        for table in (self.points, self.weights):  # a short one leaves its room to the other
            rows = (table.rows + 1) * table.verticalHeader().defaultSectionSize()
            scroll_bar = self.theme.px(14) if table is self.points and not self.theme.projected else 0
            table.setMaximumHeight(max(rows + 6, table.minimumHeight()) + scroll_bar)

    def _show_nothing(self) -> None:
        self.gradient.set_text(tr("Each update of θ will be worked out here."))
        for text in (self.rule, self.context, self.penalty, self.left_out):
            text.set_text("")
        for table in (self.points, self.weights):
            if table.rows:
                table.show_columns((), 0)

    @cache_last
    def _symbols(self, terms: tuple[Term, ...], inputs: Inputs) -> list[str]:
        return [term_name(term, inputs) for term in terms]

    def _fits(self, columns: list[TextColumn]) -> bool:
        scroll_bar = 0 if self.theme.projected else self.weights.verticalScrollBar().sizeHint().width()
        return sum(map(self.weights.width_of, columns)) <= self.width() - 2 * self.weights.frameWidth() - scroll_bar

    def _fitting_points(self, columns: list[TextColumn]) -> list[TextColumn]:
        """In the editor the table scrolls sideways. A slide keeps the first columns."""
        if not self.theme.projected:
            return columns
        return columns[: bisect_left(range(len(columns)), True, key=lambda last: not self._fits(columns[: last + 1]))]

    def _fitting_weights(self, columns: list[TextColumn], brief: bool) -> list[TextColumn]:
        """In a narrow place, the columns that the others imply give way."""
        term, before, gradient, *parts, after = columns
        choices = [gradient, *parts], parts if len(parts) > 1 else [gradient], [gradient]
        tables = ([term, before, *middle, after] for middle in (choices[1:] if brief else choices))
        return next(filter(self._fits, tables), [term, before, after])

    def _name_left_out(self, columns: list[TextColumn]) -> None:
        shown = [*self.points.columns, *self.weights.columns]
        names = [each.heading for each in columns if each not in shown] if self.theme.projected else []
        text = tr("Columns left out: {names}")
        forms = (text.format(names=first_few(names, most)) for most in (6, 3, 1))
        self.left_out.set_text(Phrase(*forms) if names else "")
        show(self.left_out, bool(names))


def _point_columns(formulas: Formulas, step: WorkedStep, symbols: list[str]) -> list[TextColumn]:
    columns = [TextColumn("#", lambda index: str(step.batch[index] + 1), "000")]
    if formulas.classify:
        columns.append(number_column("z", step.z))
        columns += [number_column("Σ eᶻ", step.total)] * formulas.softmax
        columns += [number_column("h", step.h), TextColumn("y", lambda index: number(step.y[index]), "00")]
    else:
        columns += [number_column("h = z", step.h), number_column("y", step.y)]
    columns.append(number_column("y − h", -step.error) if formulas.ascends else number_column("h − y", step.error))
    return columns + [number_column(name, step.terms[:, j]) for j, name in enumerate(symbols) if j]


def _weight_columns(formulas: Formulas, update: Update, term: TextColumn) -> list[TextColumn]:
    gradient = number_column(tr("gradient") if formulas.ascends else "∇J", update.gradient, 5)
    if update.step is not None and update.kept is not None:
        parts = [number_column(tr("shrunk"), update.kept, 5), number_column(tr("step"), update.step)]
    elif update.step is not None and update.pull:
        pulled = update.after - (update.before + update.step)
        parts = [number_column(tr("step"), update.step), number_column(tr("pull to 0"), pulled)]
    else:
        parts = [number_column(tr("change"), update.after - update.before)]
    before = number_column(tr("θ before"), update.before, 5)
    return [term, before, gradient, *parts, number_column(tr("θ after"), update.after, 5)]


TAB = Tab(
    lambda: (tr("Step"), tr("One update of θ, in numbers that can be checked by hand.")), StepPicture, marks_batch=True
)
