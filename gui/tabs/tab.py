"""What every tab has."""

from PySide6.QtWidgets import QWidget

from gui.commands import Commands
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.words.language import tr
from gui.words.names import class_name


class TabPage(QWidget):
    """Built when first opened, and shown snapshots only while it is on top."""

    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__()
        self.theme, self.lab = theme, lab

    def show_snapshot(self, snapshot: Snapshot) -> None:
        raise NotImplementedError


def one_classifier(snapshot: Snapshot) -> int:
    """For views of a single classifier: the one that is singled out, or else the first."""
    return snapshot.classifier or 0


def classifier_prefix(snapshot: Snapshot) -> str:
    fit = snapshot.fit
    if fit is None or len(fit.theta) == 1:
        return ""
    name = class_name(snapshot.points, fit.classes[one_classifier(snapshot)])
    return tr("{name} vs rest. ").format(name=name[:24])
