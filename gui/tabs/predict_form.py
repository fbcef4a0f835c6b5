"""The fields of a case: a number or a list of categories for each input."""

import math
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QSizePolicy

from gui.style.theme import Theme
from gui.widgets.caching import cache_last
from gui.widgets.inputs import Dropdown, TextField, described
from gui.widgets.layout import holding
from gui.widgets.text import Text, tip
from gui.words.case import value_text
from gui.words.language import tr
from gui.words.names import axis_title
from model.data.points import Points
from model.terms import Inputs
from model.views.case import Case

_FIELD_WIDTH = 96
_SHORT_NAME = 64  # inputs whose names are no wider stand two in a row


class CaseForm(QScrollArea):
    typed = Signal(int, str)  # the input, and the text in its field
    chosen = Signal(int, float)  # the input, and the position of a level

    def __init__(self, theme: Theme) -> None:
        super().__init__(widgetResizable=True)
        self._theme = theme
        self._across = 1  # inputs in a row
        self._row_height = QFontMetrics(theme.font(theme.body_size)).height() + theme.px(6) + 4
        self.fields: list[TextField | Dropdown] = []
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if theme.projected:  # it may be printed. The wheel still scrolls
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return form.sizeHint() if (form := self.widget()) else QSize()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._row_height)

    @property
    def _pitch(self) -> int:
        return self._row_height + self._theme.px(3)

    def height_of(self, inputs: int) -> int:
        """The height that shows the first so many."""
        return math.ceil(min(inputs, len(self.fields)) / self._across) * self._pitch

    def fields_in_sight(self) -> int:
        rows = (self.height() + self._theme.px(3)) // self._pitch
        return min(rows * self._across, len(self.fields))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keeps only whole rows in sight."""
        self.setViewportMargins(0, 0, 0, max(self.height() - self._row_height, 0) % self._pitch)
        super().resizeEvent(event)
        self.verticalScrollBar().setSingleStep(self._pitch)

    @cache_last
    def show_case(self, points: Points, case: Case, inputs_off: tuple[int, ...]) -> None:
        titles = [axis_title(points, index) for index in range(len(points.inputs))]
        self._build(points.inputs, titles)
        for index, (field, each, value) in enumerate(zip(self.fields, points.inputs, case, strict=False)):
            field.setEnabled(index not in inputs_off)
            if isinstance(field, TextField):
                field.show_text(value_text(value))
            else:  # a text axis that is fitted as numbers has values between its names too
                levels: dict[float, str] = dict(enumerate(each.levels))
                field.offer(levels | {value: levels.get(value, value_text(value))}, value)

    @cache_last
    def _build(self, inputs: Inputs, titles: list[str]) -> None:
        theme = self._theme
        widest = max(map(QFontMetrics(theme.font()).horizontalAdvance, titles))
        self._across = across = 2 if widest <= theme.px(_SHORT_NAME) else 1
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, theme.px(4), 0)
        grid.setHorizontalSpacing(theme.px(6))
        grid.setVerticalSpacing(theme.px(3))
        self.fields = [self._field(index, title, bool(inputs[index].levels)) for index, title in enumerate(titles)]
        for index, (title, field) in enumerate(zip(titles, self.fields, strict=True)):
            name = Text(theme, muted=False, right=True, name=True)
            row, place = divmod(index, across)
            name.set_text(title)
            name.setToolTip(tip(title))
            grid.setColumnMinimumWidth(2 * place, min(widest + 2, theme.px(_SHORT_NAME)))
            field.setMinimumWidth(theme.px(_FIELD_WIDTH / across))
            grid.addWidget(name, row, 2 * place)
            grid.addWidget(field, row, 2 * place + 1)
            grid.setColumnStretch(2 * place, 3 if across == 1 else 0)  # short names leave the room to the digits
            grid.setColumnStretch(2 * place + 1, 2)
        self.setWidget(form := holding(grid))
        for widget in (form, self.viewport()):
            widget.setAutoFillBackground(False)
        self.updateGeometry()

    def _field(self, index: int, title: str, listed: bool) -> TextField | Dropdown:
        field: TextField | Dropdown
        if listed:
            field = described(Dropdown(), title, tr("Choose this input’s category."))
            field.chosen.connect(partial(self.chosen.emit, index))
        else:
            field = described(TextField(), title, tr("Type this input’s value, or paste a whole row of values."))
            field.entered.connect(partial(self.typed.emit, index))
        field.setFixedHeight(self._row_height)
        field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return field
