"""The Text tab: the scene's caption and formulas, for a scene that needs no picture."""

from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import Tab, TabPicture
from gui.widgets.formula import Formula
from gui.widgets.layout import column, show
from gui.widgets.text import Paragraph
from gui.words.language import lesson_text, tr


class SceneText(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot, large: bool = True) -> None:
        super().__init__(theme, snapshot)
        self._size = 22 if large else 17
        self.caption = Paragraph(theme, 17, 150) if large else Paragraph(theme, 12, 100)
        self.formulas: list[Formula] = []
        self._formulas = column(gap=theme.px(16 if large else 6))
        parts = self.caption, self._formulas
        self.setLayout(
            column(None, *parts, None, None, gap=theme.px(24), margins=(theme.px(40), 0, theme.px(40), 0))
            if large
            else column(*parts, gap=theme.px(6))
        )

    def show_snapshot(self, snapshot: Snapshot, with_caption: bool = True) -> None:
        self.snapshot, scene = snapshot, snapshot.scene
        self.caption.set_text(lesson_text(scene.caption) * with_caption, self.theme.foreground)
        while len(self.formulas) < len(scene.formulas):
            self.formulas.append(Formula(self.theme, self._size))
            self._formulas.addWidget(self.formulas[-1])
        for index, formula in enumerate(self.formulas):
            show(formula, index < len(scene.formulas))
            if index < len(scene.formulas):
                formula.set_latex(scene.formulas[index])


TAB = Tab(
    lambda: (tr("Text"), tr("Only the scene’s caption and formulas.")),
    SceneText,
    gives_away=None,
    applies=lambda scene: any(scene.words),
)
