"""Commands for working with a class: the pen, and a grid for points that are called out."""

from gui.state.lab import Lab
from gui.tabs.tab import switch
from gui.widgets.actions import Command
from gui.words.language import tr


def room_commands(lab: Lab) -> dict[str, Command]:
    sketch = lab.sketch

    def take_or_put_away() -> None:
        sketch.pen_in_hand = not sketch.pen_in_hand
        lab.refresh_soon()

    def wipe() -> None:
        sketch.strokes.clear()
        lab.refresh_soon()

    return {
        "grid": switch(lab, "grid", tr("Grid"), tr("Graph paper, to place points at values that are called out."), "#"),
        "pen": Command(
            tr("Pen"),
            tr("Draw over the slide, such as a guess before the reveal. A right-click takes a stroke back."),
            take_or_put_away,
            ("Ctrl+P",),
            "pen",
            checked=lambda: sketch.pen_in_hand,
            enabled=lambda: lab.presenting,
        ),
        "wipe": Command(
            tr("Wipe the ink"),
            tr("Remove all that the pen has drawn. Going to another scene does that too."),
            wipe,
            ("Shift+E",),
            "erase",
            enabled=lambda: bool(sketch.strokes),
        ),
    }
