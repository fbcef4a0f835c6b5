"""Sentences for the bottom line. There is one for each subject at most, and the newest is shown."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from gui.words.problems import sentence
from model.problem import Problem


class Passing(Enum):
    """The subjects whose notices go at the next edit, or when presenting starts or ends. Any other stays."""

    PROBLEM = auto()
    NEWS = auto()


@dataclass(frozen=True, eq=False)
class Notice:
    text: str
    buttons: tuple[tuple[str, Callable[[], object]], ...] = ()
    urgent: bool = False  # something went wrong


class Notices(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.open: dict[Hashable, Notice] = {}

    def show(self, notice: Notice, subject: Hashable = Passing.NEWS) -> None:
        self.open.pop(subject, None)
        self.open[subject] = notice
        self.changed.emit()

    def show_problem(self, problem: Problem) -> None:
        self.show(Notice(sentence(problem), urgent=True), Passing.PROBLEM)

    def move_on(self) -> None:
        """Drops the passing notices."""
        for subject in Passing:
            self.open.pop(subject, None)

    def dismiss(self, subject: Hashable) -> None:
        if self.open.pop(subject, None):
            self.changed.emit()
