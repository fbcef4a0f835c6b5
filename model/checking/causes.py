"""Why a file cannot be checked."""

from enum import Enum, auto


class CheckCause(Enum):
    NOT_A_RUN = auto()  # wraps one of the others, or of the reader's
    WRONG_WIDTH = auto()
    COSTS = auto()
    NO_WEIGHTS = auto()
    NOT_A_WEIGHT = auto()
    NOT_FINITE = auto()
    NOT_AN_ARRAY = auto()
    TOO_LONG = auto()
