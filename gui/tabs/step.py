"""The Step tab: the rule, then each point's part in it, then θ before and after."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import Tab, TabPicture, of_classifier
from gui.widgets.layout import clear, column, show
from gui.widgets.table import NumberTable, TextColumn, number_column
from gui.widgets.text import Text
from gui.words.equation import term_name
from gui.words.formulas import Formulas
from gui.words.language import tr
from gui.words.names import term_title
from gui.words.numbers import number
from gui.words.worked import gradient_text, penalty_text, rule_text, step_facts
from model.views.worked_step import Update, WorkedStep, worked_step

_MOST_POINTS, _BRIEF_POINTS = 500, 3
_MOST_PROJECTED_TERMS = 4


class StepPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self._shown: object = None
        self._named: object = None
        self._symbols, self._titles = list[str](), list[str]()
        self._column, self._scale = column(gap=1), 0.0
        self.setLayout(self._column)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._build(theme)

    def _build(self, theme: Theme) -> None:
        clear(self._column)
        self._scale, self._shown = theme.scale, None
        self.rule, self.penalty = Text(theme, 13, muted=False), Text(theme, muted=False)
        self.gradient, self.context = Text(theme), Text(theme)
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
        self._column.addStretch()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Scales the type with the room. Where that is narrow, a whole row matters more than large type."""
        roomy = min(self.width() / 480, self.height() / 340, 1.4 * self.theme.scale)
        scale = int(12 * max(roomy, min(self.theme.scale, self.width() / 270), 1)) / 12
        if scale != self._scale:
            self._build(self.theme.scaled(scale))
        self.show_snapshot(self.snapshot)

    def least_sizes(self) -> list[tuple[float, float]]:
        return [(300, 230)]

    def rows_left_out(self) -> int:
        return self.points.rows_left_out() + self.weights.rows_left_out()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot, run, classifier = snapshot, snapshot.run, snapshot.one_classifier
        if (shown := (run, snapshot.iteration, classifier, self.width())) == self._shown:
            return
        self._shown = shown
        if run is None or not run.iterations:
            self._show_nothing()
            return
        points, settings, terms = snapshot.trained.points, snapshot.trained.settings, run.start.features.terms
        if run.start is not self._named:
            self._named = run.start
            self._symbols = [term_name(term, points.inputs) for term in terms]
            self._titles = [term_title(points, term) for term in terms]
        # Nobody follows a long sum from the back of a room. A few points show the idea, and θ gets their room.
        brief = self.theme.projected and len(terms) > _MOST_PROJECTED_TERMS
        listed = _BRIEF_POINTS if brief else _MOST_POINTS
        step = worked_step(snapshot.trained, run, snapshot.iteration, classifier, listed)
        formulas = Formulas.of(bool(points.classes), points.inputs, settings, run.start.softmax)
        self.rule.set_text(rule_text(formulas, step))
        self.penalty.set_text(penalty_text(formulas, step))
        show(self.penalty, bool(self.penalty.text))
        self.gradient.set_text(gradient_text(formulas, step))
        self.context.set_text(of_classifier(snapshot, step_facts(settings, step, run.rows)))
        self.points.show_columns(self._point_columns(formulas, step, brief), len(step.z))
        self.weights.show_columns(self._weight_columns(formulas, step, brief), len(terms))
        for table in (self.points, self.weights):  # a short one leaves its room to the other
            rows = (table.rows + 1) * table.verticalHeader().defaultSectionSize()
            scroll_bar = self.theme.px(14) if table is self.points and not brief else 0
            table.setMaximumHeight(max(rows + 6, table.minimumHeight()) + scroll_bar)

    def _show_nothing(self) -> None:
        self.gradient.set_text(tr("Each update of θ will be worked out here."))
        for text in (self.rule, self.context, self.penalty):
            text.set_text("")
        for table in (self.points, self.weights):
            if table.rows:
                table.show_columns((), 0)

    def _point_columns(self, formulas: Formulas, step: WorkedStep, brief: bool) -> list[TextColumn]:
        columns = [TextColumn("#", lambda index: str(step.batch[index] + 1), "000")]
        if formulas.classify:
            label = TextColumn("y", lambda index: number(step.y[index]), "00")
            columns += [
                number_column("z", step.z),
                *[number_column("Σ eᶻ", step.total)] * formulas.softmax,
                number_column("h", step.h),
                label,
            ]
        else:
            columns += [number_column("h = z", step.h), number_column("y", step.y)]
        columns.append(number_column("y − h", -step.error) if formulas.ascends else number_column("h − y", step.error))
        if not brief:
            columns += [number_column(name, step.terms[:, j]) for j, name in enumerate(self._symbols) if j]
        return columns

    def _weight_columns(self, formulas: Formulas, update: Update, brief: bool) -> list[TextColumn]:
        names = self._symbols
        term = TextColumn(tr("term"), names.__getitem__, max(names, key=len), words=True, tip=self._titles.__getitem__)
        before, after = number_column(tr("θ before"), update.before, 5), number_column(tr("θ after"), update.after, 5)
        gradient = number_column(tr("gradient") if formulas.ascends else "∇J", update.gradient, 5)
        if update.step is not None and update.kept is not None:
            parts = [number_column(tr("shrunk"), update.kept, 5), number_column(tr("step"), update.step)]
        elif update.step is not None and update.pull:
            pulled = update.after - (update.before + update.step)
            parts = [number_column(tr("step"), update.step), number_column(tr("pull to 0"), pulled)]
        else:
            parts = [number_column(tr("change"), update.after - update.before)]
        # In a narrow place, the columns that the others imply give way.
        choices = [gradient, *parts], parts if len(parts) > 1 else [gradient], [gradient]
        tables = ([term, before, *middle, after] for middle in (choices[1:] if brief else choices))
        room = self.width() - self.weights.verticalScrollBar().sizeHint().width()
        return next((each for each in tables if sum(map(self.weights.width_of, each)) <= room), [term, before, after])


TAB = Tab(
    lambda: (tr("Step"), tr("One update of θ, in numbers that can be checked by hand.")), StepPicture, marks_batch=True
)
