"""What every tab has."""

from PySide6.QtWidgets import QWidget

from gui.commands import Commands
from gui.state.lab import Lab
from gui.state.moment import Moment
from gui.style.look import Look
from gui.words.language import tr
from gui.words.names import class_name


class TabPage(QWidget):
    """Built when first opened, and shown moments only while it is on top."""

    def __init__(self, look: Look, lab: Lab, commands: Commands) -> None:
        super().__init__()
        self.look, self.lab = look, lab

    def show_moment(self, moment: Moment) -> None:
        raise NotImplementedError


def one_classifier(moment: Moment) -> int:
    """For views of a single classifier: the one that is singled out, or else the first."""
    return moment.classifier or 0


def classifier_prefix(moment: Moment) -> str:
    fit = moment.fit
    if fit is None or len(fit.theta) == 1:
        return ""
    name = class_name(moment.points, fit.classes[one_classifier(moment)])
    return tr("{name} vs rest. ").format(name=name[:24])
