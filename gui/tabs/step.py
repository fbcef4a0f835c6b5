"""The Step tab: the rule, then each point's part in it, then θ before and after."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import Tab, TabPicture, classifier_prefix, one_classifier
from gui.widgets.layout import clear, column, show
from gui.widgets.table import NumberTable, TextColumn, number_column
from gui.widgets.text import Text
from gui.words.equation import term_name
from gui.words.formulas import Formulas
from gui.words.language import tr
from gui.words.names import term_title
from gui.words.numbers import number
from gui.words.worked import penalty_amount
from model.optimizers import OPTIMIZERS
from model.training.run import Run
from model.views.worked_step import Update, WorkedStep, worked_step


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
        self.points = NumberTable(theme, tr("Each point’s error"))
        self.weights = NumberTable(theme, tr("θ before and after"))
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
        """The type follows the room. Where that is narrow, a whole row matters more than the largest type."""
        roomy = min(self.width() / 480, self.height() / 340, 1.4 * self.theme.scale)
        scale = int(12 * max(roomy, min(self.theme.scale, self.width() / 270), 1)) / 12
        if scale != self._scale:
            self._build(self.theme.scaled(scale))
        self.show_snapshot(self.snapshot)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot, run, classifier = snapshot, snapshot.run, one_classifier(snapshot)
        if (run, snapshot.iteration, classifier, self.width()) == self._shown:
            return
        self._shown = run, snapshot.iteration, classifier, self.width()
        if run is None or not run.iterations:
            self.rule.set_text("")
            self.gradient.set_text(tr("Each update of θ will be worked out here."))
            self.context.set_text("")
            self.penalty.set_text("")
            for table in (self.points, self.weights):
                if table.rows:
                    table.show_columns((), 0)
            return
        step = worked_step(snapshot.trained, run, snapshot.iteration, classifier)
        self._show_rule(snapshot, run, step)
        ascent = OPTIMIZERS[snapshot.trained.settings.optimizer].ascends
        if run.start is not self._named:
            self._named, points, terms = run.start, snapshot.trained.points, run.start.features.terms
            self._symbols = [term_name(term, points.inputs) for term in terms]
            self._titles = [term_title(points, term) for term in terms]
        names, titles = self._symbols, self._titles
        columns = [TextColumn("#", lambda index: str(step.batch[index] + 1), "000")]
        if snapshot.points.classes:
            columns += [
                number_column("z", step.z),
                number_column("h", step.h),
                TextColumn("y", lambda index: number(step.y[index]), "00"),
            ]
        else:
            columns += [number_column("h = z", step.h), number_column("y", step.y)]
        columns += [
            number_column("y − h", -step.error) if ascent else number_column("h − y", step.error),
            *(number_column(name, step.terms[:, j]) for j, name in enumerate(names) if j),
        ]
        self.points.show_columns(columns, len(step.z))
        term = TextColumn(tr("term"), names.__getitem__, max(names, key=len), words=True, tip=titles.__getitem__)
        self.weights.show_columns(self._weight_columns(term, step, ascent), len(names))
        for table in (self.points, self.weights):  # a short one leaves its room to the other
            rows = (table.rows + 1) * table.verticalHeader().defaultSectionSize()
            table.setMaximumHeight(max(rows + 6, table.minimumHeight()) + (table is self.points) * self.theme.px(14))

    def _weight_columns(self, term: TextColumn, update: Update, ascent: bool) -> list[TextColumn]:
        before, after = number_column(tr("θ before"), update.before, 5), number_column(tr("θ after"), update.after, 5)
        gradient = number_column(tr("gradient") if ascent else "∇J", update.gradient, 5)
        if update.step is not None and update.kept is not None:
            parts = [number_column(tr("shrunk"), update.kept, 5), number_column(tr("step"), update.step)]
        elif update.step is not None and update.pull:
            pulled = update.after - (update.before + update.step)
            parts = [number_column(tr("step"), update.step), number_column(tr("pull to 0"), pulled)]
        else:
            parts = [number_column(tr("change"), update.after - update.before)]
        # In a narrow place, the columns that the others imply give way.
        choices = [gradient, *parts], parts if len(parts) > 1 else [gradient], [gradient]
        tables = ([term, before, *middle, after] for middle in choices)
        room = self.width() - self.weights.verticalScrollBar().sizeHint().width()
        return next((each for each in tables if sum(map(self.weights.width_of, each)) <= room), [term, before, after])

    def _show_rule(self, snapshot: Snapshot, run: Run, step: WorkedStep) -> None:
        settings, points = snapshot.trained.settings, snapshot.trained.points
        optimizer, formulas = OPTIMIZERS[settings.optimizer], Formulas.of(bool(points.classes), points.inputs, settings)
        rule = optimizer.rule_for(settings) if formulas.penalised else optimizer.rule
        if step.factor is not None:
            rule = "θ ← (1 − αλ) · θ + α · g" if optimizer.ascends else "θ ← (1 − αλ/m) · θ − α · g"
        if step.shrunk:
            rule = tr("θ ← {factor} · θ, since σ was saturated").format(factor=number(step.damping))
        elif optimizer.damped:
            rule += f",  t = {number(step.damping)}"
        elif step.alpha:
            rule += f",  α = {number(step.alpha, 5)}"
        self.rule.set_text(rule)
        data = tr("sum of (y − h) · term") if optimizer.ascends else tr("mean of (h − y) · term")
        name, penalty = (tr("gradient"), " − λθ") if optimizer.ascends else ("∇J", " + (λ/m) θ")
        if step.factor is not None:
            self.gradient.set_text(f"g = {data},  {name} = g{penalty}")
        else:
            self.gradient.set_text(f"{name} = {data}" + penalty * (bool(formulas.penalised) and not formulas.cornered))
        amount = penalty_amount(step, optimizer.ascends)
        meaning = tr("{amount}: S moves θ that far towards 0") if step.pull else tr("{amount} shrinks each penalised θ")
        self.penalty.set_text(amount and meaning.format(amount=amount))
        show(self.penalty, bool(amount))
        facts = [tr("Step {number}").format(number=f"{step.iteration:,}")]
        facts.append(f"m = {run.rows}")
        if optimizer.batched:
            facts.append(tr("batch {size}").format(size=len(step.batch)))
        if len(step.z) < len(step.batch):
            facts.append(tr("first {count} points listed").format(count=len(step.z)))
        facts.append(tr("scaled units") if settings.scaling == "standard" else tr("the data’s units"))
        self.context.set_text(classifier_prefix(snapshot) + ", ".join(facts))


TAB = Tab(
    lambda: (tr("Step"), tr("One update of θ, in numbers that can be checked by hand.")), StepPicture, marks_batch=True
)
