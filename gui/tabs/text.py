"""The Text tab: the scene's caption and formulas, for a scene that needs no picture."""

from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import Tab, TabPicture
from gui.widgets.formula import FormulaList
from gui.widgets.layout import column, row
from gui.widgets.text import Paragraph
from gui.words.language import lesson_text, tr
from model.scenes.scene import Scene


def show_caption(paragraph: Paragraph, scene: Scene | None, theme: Theme) -> None:
    """Shows the caption, with room for what each step says, so that nothing moves when the clicker is pressed."""
    texts = (scene.said, scene.caption, *(step.says for step in scene.steps)) if scene else ("",)
    said, *others = map(lesson_text, texts)
    paragraph.set_text(said, theme.foreground, *others)


class SceneText(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self.caption = Paragraph(theme, 17, 120)
        self.formulas = FormulaList(theme, 22, gap=16)
        words = column(None, self.caption, self.formulas, None, None, gap=theme.px(20))
        self.setLayout(row(None, (words, 17), None, gap=0))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        show_caption(self.caption, snapshot.scene, self.theme)
        self.formulas.set_sources(snapshot.scene.formulas)

    def least_height(self, width: int) -> float:
        """The formulas can shrink to half their size."""
        width = width * 17 // 19
        return self.caption.least_height(width) + self.theme.px(20) + self.formulas.heightForWidth(width) / 2


TAB = Tab(
    lambda: (tr("Text"), tr("Only the scene’s caption and formulas.")),
    SceneText,
    gives_away=None,
    applies=lambda scene: any(scene.words),
)
