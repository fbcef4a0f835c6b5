"""The Step tab: the rule, then each point's part in it, then θ before and after."""

from PySide6.QtGui import QResizeEvent

from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import Tab, TabPicture, classifier_prefix, one_classifier
from gui.widgets.layout import column
from gui.widgets.table import NumberTable, TextColumn, number_column
from gui.widgets.text import Text
from gui.words.equation import term_name
from gui.words.language import tr
from gui.words.names import term_title
from gui.words.numbers import number
from model.optimizers import OPTIMIZERS
from model.training.run import Run
from model.views.worked_step import WorkedStep, worked_step


class StepPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self._shown: object = None
        self._named: object = None
        self._symbols, self._titles = list[str](), list[str]()
        self.rule, self.gradient, self.context = Text(theme, 13, muted=False), Text(theme), Text(theme)
        self.points, self.weights = (
            NumberTable(theme, tr("Each point’s error")),
            NumberTable(theme, tr("θ before and after")),
        )
        self.setLayout(column(self.rule, self.gradient, self.context, (self.points, 1), (self.weights, 1), gap=1))

    def resizeEvent(self, event: QResizeEvent) -> None:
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
            for table in (self.points, self.weights):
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
        weights = [
            TextColumn(tr("term"), names.__getitem__, max(names, key=len), words=True, tip=titles.__getitem__),
            number_column(tr("θ before"), step.before, 5),
            number_column(tr("gradient") if ascent else "∇J", step.gradient, 5),
            number_column(tr("change"), step.after - step.before),
            number_column(tr("θ after"), step.after, 5),
        ]
        if self.width() < self.theme.px(340):
            del weights[3]  # the one that the others imply
        self.weights.show_columns(weights, len(names))

    def _show_rule(self, snapshot: Snapshot, run: Run, step: WorkedStep) -> None:
        settings = snapshot.trained.settings
        optimizer = OPTIMIZERS[settings.optimizer]
        rule = optimizer.rule
        if step.shrunk:
            rule = tr("θ ← {factor} · θ, since σ was saturated").format(factor=number(step.damping))
        elif optimizer.damped:
            rule += f",  t = {number(step.damping)}"
        elif run.options.alpha:
            rule += f",  α = {number(run.options.alpha, 5)}"
        self.rule.set_text(rule)
        if optimizer.ascends:
            formula = tr("gradient = sum of (y − h) · term − λθ")
        else:
            formula = tr("∇J = mean of (h − y) · term + (λ/m) θ")
        self.gradient.set_text(formula)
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
