"""Commands for setting θ by hand."""

from functools import partial

from gui.state.by_hand import change_theta, give_up, hand_over, take_over
from gui.state.lab import Lab
from gui.widgets.actions import Command
from gui.words.language import tr
from model.views.by_hand import has_line, sharpened

_SHARPER = 1.25


def by_hand_commands(lab: Lab) -> dict[str, Command]:
    def by_hand() -> bool:
        return lab.scene.settings.by_hand

    def has_theta() -> bool:
        return by_hand() and lab.snapshot.run is not None

    def sharpness(text: str, tip: str, factor: float, key: str) -> Command:
        run = partial(change_theta, lab, partial(sharpened, factor=factor))
        return Command(text, tip, run, (key,), enabled=lambda: has_theta() and bool(lab.scene.points.classes))

    return {
        "by_hand": Command(
            tr("Be the optimizer"),
            tr("Move the line yourself, and see how low you can get the cost."),
            lambda: give_up(lab) if by_hand() else take_over(lab),
            ("G",),
            checked=by_hand,
            enabled=lambda: by_hand() or (lab.snapshot.run is not None and has_line(lab.scene.experiment)),
        ),
        "sharpen": sharpness(tr("Sharpen"), tr("Make the model surer. The boundary stays put."), _SHARPER, ">"),
        "soften": sharpness(tr("Soften"), tr("Make the model less sure. The boundary stays put."), 1 / _SHARPER, "<"),
        "hand_over": Command(
            tr("Hand over to the optimizer"),
            tr("The optimizer carries on from your line."),
            partial(hand_over, lab),
            ("H",),
            short=tr("Hand over"),
            enabled=has_theta,
        ),
    }
