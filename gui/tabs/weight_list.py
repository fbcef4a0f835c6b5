"""The weights as a list: a row for each term, with its name, a tick, a bar and its numbers."""

import numpy as np
from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QMouseEvent, QPainter, QResizeEvent

from gui.state.snapshot import Snapshot
from gui.style.theme import Theme, faded
from gui.tabs.weight_names import RowName
from gui.tabs.weight_numbers import STANDARDISED, SUMMARY, WeightNumbers
from gui.tabs.weight_reference import PALE_OPACITY, BarAxis, bar_axis, reference_of
from gui.widgets.table import NumberTable, TextColumn, number_column
from gui.words.equation import weight_name
from gui.words.language import tr
from gui.words.numbers import UNKNOWN
from model.arrays import Floats, Ints
from model.scenes.view import WeightOrder
from model.settings import Term
from model.terms import penalised_terms
from model.training.run import Status
from model.views.weight_rows import listed_terms, own_input, place_in_theta
from model.views.weight_scale import WeightScale
from resources import FOLDER

_LONG = 12  # rows: a longer list begins with the largest weights
_NAME_ROOM = 170  # px: a longer name is cut before the bars lose their numbers
_BAR_ROOM = 50  # px more, where few columns leave it to the bars to say most
_LEAST_NAME_ROOM = 120  # px: below this, a column of numbers goes
_BARS_AND_EDGE = 66
_NUMBERS = 65  # px for a column of them


class WeightList(NumberTable):
    term_ticked = Signal(object)
    order_chosen = Signal(str, bool)

    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, tr("Weights"), theme.projected)
        self.snapshot = snapshot
        self.numbers = WeightNumbers(snapshot)
        self.terms: list[Term] = []  # from top to bottom
        self._names: dict[Term, RowName] = {}  # in θ's order
        self.indices: dict[Term, str] = {}  # θ₀, θ₁, …, as the θ box counts them
        self._ticks: list[bool | None] = []
        self._places = np.zeros(0, int)  # of each row's term in the model, or −1
        self._orders: list[WeightOrder] = []  # of each column
        self._sorted_by: tuple[WeightOrder, bool] | None = None  # None if the rows are held out of order
        self.bar_axis = BarAxis(WeightScale(0, 1), None)
        self._sizes = self._unpenalised = np.zeros(0)
        self._projected = theme.projected  # read from afar, the names go without ticks and symbols
        self._indent = 0  # where names begin
        self._name_widths = [0, 0]  # without and with symbols
        self._symbols = False
        self._name_width = 0  # as far as there is room
        self._keys: dict[str, object] = {}
        self._tick_mark = QIcon(str(FOLDER / "icons" / "tick.svg"))
        self.horizontalHeader().setFixedHeight(2 * self._metrics.height() + 2)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideNone)  # which would join the two lines
        self.horizontalHeader().sectionClicked.connect(self._sort)
        self.horizontalHeader().setCursor(Qt.CursorShape.PointingHandCursor)
        self.verticalHeader().setDefaultSectionSize(self._metrics.height() + theme.px(5))

    @property
    def remark(self) -> str:
        """What might puzzle: that there are no standard errors, or that the two weights of a term disagree."""
        snapshot = self.snapshot
        run = self.snapshot.run
        lam = self.snapshot.trained.settings.lam
        if run is None:
            return ""
        if run.start.softmax:
            return tr("Only the differences between classes matter, so there are no standard errors.")
        if not lam and not (self.numbers.with_errors and snapshot.position_in(run) >= run.iterations):
            return tr("Standard errors need a run at its optimum.")
        if "size" in self._orders and run.start.features.table.degree > 1:
            return tr("Per deviation, inputs are centred: signs may differ.")
        return tr("Standard errors need λ = 0.") if lam else ""

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        run = snapshot.run
        view = snapshot.view
        answers = run, snapshot.answer(SUMMARY), snapshot.answer(STANDARDISED)
        subject = answers, snapshot.chosen_row, snapshot.scene.experiment, view.weight_order, view.weights_reversed
        if self._changed("rows", subject):
            self.numbers = WeightNumbers(snapshot)
            self._arrange()
        position = snapshot.position_in(run) if run else 0
        playing = snapshot.playing_at is not None
        if self._changed("frame", (subject, position, playing, self.width(), reference_of(snapshot))):
            self._show_numbers(self.numbers.at(position))

    def _changed(self, name: str, key: object) -> bool:
        """Whether the key differs from the last one under this name. Unlike `cache_last`, this can be reset."""
        before = self._keys.get(name)
        self._keys[name] = key
        return before != key

    # The rows

    def _arrange(self) -> None:
        """Sorts the rows by the end of the run, and not again for a tick, so that they hold still."""
        snapshot = self.snapshot
        run = self.snapshot.run
        points = snapshot.points
        settings = snapshot.scene.settings
        if self._changed("terms", (points.inputs, settings.degree)):
            self._names = {}
            self.terms = []
            self._keys["order"] = None
        self._name_rows()
        by = snapshot.view.weight_order or ("size" if len(self.terms) > _LONG else "columns")
        order = by, snapshot.view.weights_reversed
        places = {term: place for place, term in enumerate(run.start.features.terms if run else ())}
        wanted = self._in_order(places, *order)
        # The numbers to sort by may still be on their way.
        ready = by in ("columns", "name") or bool(np.isfinite(self.numbers.final[by]).any())
        if ready and not (run and run.status is Status.TRAINING):
            but_for_ticks = snapshot.trained.with_settings(inputs_off=(), terms_off=())
            if self._changed("order", (but_for_ticks, snapshot.chosen_row, snapshot.view.weight_order, order[1])):
                self.terms = wanted
        self._sorted_by = order if ready and self.terms == wanted else None
        self._places = np.array([places.get(term, -1) for term in self.terms])
        terms_off = set(settings.terms_off)
        inputs_off = settings.inputs_off

        def tick(term: Term) -> bool | None:
            if any(term[index] for index in inputs_off):
                return None if own_input(term, points.inputs) is None else False
            return term not in terms_off if any(term) else None

        self._ticks = [tick(term) for term in self.terms]

    def _name_rows(self) -> None:
        points = self.snapshot.points
        settings = self.snapshot.scene.settings
        advance = self._metrics.horizontalAdvance
        px = self._theme.px
        if new := [term for term in listed_terms(points.inputs, settings) if term not in self._names]:
            names = self._names | {term: RowName.of(points, term) for term in new}
            self._names = {term: names[term] for term in sorted(names, key=lambda t: place_in_theta(t, points.inputs))}
            self.terms = [*self.terms, *new] if self.terms else list(self._names)
            self._indent = 0 if self._projected else px(20) + advance(weight_name(len(names) - 1))
            self._name_widths = [
                self._indent + max(advance(name.title + name.note(with_symbol)) for name in names.values()) + px(5)
                for with_symbol in (False, True)
            ]
        on = (term for term in self._names if not any(term[index] for index in settings.inputs_off))
        self.indices = {term: weight_name(index) for index, term in enumerate(on)}

    def _in_order(self, places: dict[Term, int], by: WeightOrder, reverse: bool) -> list[Term]:
        """Sorts the terms: names rise and numbers fall. The intercept stays on top, and blank rows go last."""
        first, *terms = self._names
        if by == "name":
            terms.sort(key=lambda term: self._names[term].title.casefold(), reverse=reverse)
        elif by != "columns":
            values = _picked(self.numbers.final[by], np.array([places.get(term, -1) for term in terms], int))
            keys = (np.abs(values) if by == "size" else values) * (1 if reverse else -1)
            terms = [terms[index] for index in np.argsort(keys, kind="stable")]
        return [first, *terms]

    def _sort(self, column: int) -> None:
        """A second click reverses the order, and a third goes back to that of θ."""
        by = self._orders[column]
        self._keys.pop("order", None)
        self._keys.pop("rows", None)
        self.order_chosen.emit("columns" if self._sorted_by == (by, True) else by, self._sorted_by == (by, False))

    # The columns

    def _show_numbers(self, numbers: dict[str, Floats]) -> None:
        rows = {by: _picked(values, self._places) for by, values in numbers.items()}
        terms = self.terms
        names = self._names
        self._sizes = rows["size"]
        self._sizes[0] = np.nan  # the intercept never varies, so it has no deviation
        units = self.numbers.standardised
        self.bar_axis = bar_axis(self.snapshot, units, first=1) if units else self.bar_axis._replace(unpenalised=None)
        pale = self.bar_axis.unpenalised
        self._unpenalised = _picked(np.zeros(0) if pale is None else pale, self._places)

        def heading(by: WeightOrder, *lines: str) -> str:
            arrow = "↓ " if self._sorted_by == (by, False) else "↑ " if self._sorted_by == (by, True) else ""
            return arrow + "\n".join(lines)

        columns: dict[WeightOrder, TextColumn] = {
            "name": TextColumn(
                heading("name", tr("term")),
                lambda row: names[terms[row]].title,
                "",
                words=True,
                ticked=self._ticks.__getitem__,
                tip=lambda row: names[terms[row]].in_full,
            ),
            "size": number_column(heading("size", tr("weight"), tr("per deviation")), rows["size"], 3),
            "weight": number_column(heading("weight", tr("weight"), tr("per unit")), rows["weight"], 5),
        }
        if self.numbers.with_errors:
            columns["error"] = number_column(heading("error", tr("std. error"), tr("per unit")), rows["error"])
            if self.snapshot.points.classes:
                columns["odds"] = number_column(heading("odds", tr("odds ratio"), tr("per unit")), rows["odds"])
        layout = self._name_width
        self._share_width(columns, heading("size", tr("weight"), tr("per dev.")))
        self._orders = list(columns)
        self._stretched = 1
        self.show_columns(list(columns.values()), len(terms))
        if self._name_width != layout:
            self._fit_columns()

    def _share_width(self, columns: dict[WeightOrder, TextColumn], short_heading: str) -> None:
        """Drops columns until the names have room. The bars always stay, and what goes is still in a tooltip."""
        px = self._theme.px
        needed = self._name_widths[0]

        def room() -> int:
            return self.width() - px(11) - sum(self.width_of(each) for each in columns.values() if not each.words)

        if room() < min(needed, px(_NAME_ROOM)) + px(_BAR_ROOM) * (len(columns) < 4):
            columns["size"] = columns["size"]._replace(heading=short_heading, widest="", tip=columns["size"].cell)
        gone: list[TextColumn] = []
        while room() < min(needed, px(_LEAST_NAME_ROOM)) and not self._projected and len(columns) > 3:
            gone.insert(0, columns.popitem()[1])
        if gone:
            columns["weight"] = columns["weight"]._replace(
                tip=lambda row: ", ".join(f"{' '.join(each.heading.split())}: {each.cell(row)}" for each in gone)
            )
        self._symbols = not self._projected and self._name_widths[1] + px(20) <= room()
        most = min(room(), round(0.55 * self.width())) if self._projected else room()
        self._name_width = max(min(self._name_widths[self._symbols], most), px(60))

    def width_for(self, names: float) -> float:
        """The width, before the scale, for every column that the scene can have and at most `names` for names."""
        numbers = 1 if self.snapshot.scene.settings.lam else 3 if self.snapshot.points.classes else 2
        return min(self._name_widths[0] / self._theme.scale, names) + _BARS_AND_EDGE + numbers * _NUMBERS

    def width_of(self, column: TextColumn) -> int:
        return self._name_width if column.words else super().width_of(column) + self._theme.px(3)

    def draw_cell(self, painter: QPainter, box: QRect, column: int, row: int) -> None:
        by = self._orders[column]
        theme = self._theme
        painter.setPen(QColor(theme.foreground if self._places[row] >= 0 and self._sizes[row] else theme.muted))
        if by == "name":
            self._draw_name(painter, box, row)
        elif (text := self.columns[column].cell(row)) != UNKNOWN or (
            self._places[row] >= 0 and by in ("weight", "error")
        ):
            numbered = bool(self.columns[column].widest)
            if by == "size":
                room = self._metrics.horizontalAdvance(self.columns[column].widest) + theme.px(5) * numbered
                self._draw_bar(painter, box.adjusted(theme.px(4), 0, -room, 0), row)
            if numbered:
                painter.drawText(box, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text)

    def _draw_name(self, painter: QPainter, box: QRect, row: int) -> None:
        theme = self._theme
        ticked = self._ticks[row]
        if ticked is not None and not self._projected:
            square = QRectF(box.left() + 1.5, box.center().y() - theme.px(5) + 0.5, theme.px(11), theme.px(11))
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.accent if ticked else theme.muted))
            painter.setBrush(QColor(theme.accent if ticked else theme.background))
            painter.drawRoundedRect(square, theme.px(2), theme.px(2))
            if ticked:
                self._tick_mark.paint(painter, square.toAlignedRect())
            painter.restore()
        name = self._names[self.terms[row]]
        flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
        words = box.adjusted(self._indent, 0, 4, 0)
        title, baseline = name.cut(self._metrics, words.width())
        painter.drawText(words, flags, title)
        painter.setPen(QColor(theme.muted))
        if not self._projected:
            painter.drawText(box.adjusted(theme.px(17), 0, 0, 0), flags, self.indices.get(self.terms[row], ""))
        note = name.note(with_symbol=True) if self._symbols else baseline
        painter.drawText(words.adjusted(self._metrics.horizontalAdvance(title), 0, 0, 0), flags, note)

    def _draw_bar(self, painter: QPainter, box: QRect, row: int) -> None:
        theme = self._theme
        scale = self.bar_axis.scale
        places = scale.place(np.nan_to_num([0, self._unpenalised[row], self._sizes[row]]))
        zero, *ends = np.interp(places, (scale.low, scale.high), (box.left(), box.left() + box.width())).tolist()
        (penalised,) = penalised_terms([self.terms[row]], self.snapshot.trained.settings)
        colour = theme.accent if penalised else theme.muted
        painter.fillRect(QRectF(zero, box.top(), 1, box.height()), QColor(theme.muted))
        for end, fill in zip(ends, (faded(colour, PALE_OPACITY), QColor(colour)), strict=True):
            painter.fillRect(
                QRectF(zero, box.top() + 0.15 * box.height(), end - zero, 0.7 * box.height()).normalized(), fill
            )

    # The mouse and the keys

    def _tick(self, row: int) -> None:
        if row >= 0 and self._ticks[row] is not None:
            self.term_ticked.emit(self.terms[row])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = self.indexAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and at.column() == 0:
            self._tick(at.row())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(event.key() == Qt.Key.Key_Space)  # which would otherwise play the run
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._tick(self.currentIndex().row())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._sort(max(self.currentIndex().column(), 0))
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.terms:
            self.show_snapshot(self.snapshot)


def _picked(values: Floats, places: Ints) -> Floats:
    """The values at these places. They are NaN at −1, and everywhere if there are no values."""
    picked: Floats = np.append(values, np.nan).take(places if len(values) else np.zeros_like(places))
    return picked
