"""Commands for setting θ by hand."""

from gui.state.lab import Lab
from gui.widgets.actions import Command

RUN_MENU = ""
VIEW_MENU = ""


def by_hand_commands(lab: Lab) -> dict[str, Command]:
    return {}
