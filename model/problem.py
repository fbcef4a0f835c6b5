"""Why something cannot be done, as data. `gui.words` turns it into a sentence."""

from enum import Enum


class Problem(Exception):
    """A cause, from the enum of the subject that raises it, and the facts that its sentence needs."""

    def __init__(self, cause: Enum, **details: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.details = details
