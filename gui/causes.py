"""What can go wrong outside the model."""

from enum import Enum, auto


class AppCause(Enum):
    NOT_A_NUMBER = auto()
    NOT_WHOLE = auto()
    SAMPLE_OF_OTHER_TASK = auto()
    UNKNOWN_EXPORT = auto()
    WOULD_OVERWRITE_INPUT = auto()
    NO_DISPLAY = auto()
    MISSING_LIBRARY = auto()
    UNEXPECTED = auto()
    WORKER_DIED = auto()
    OUT_OF_MEMORY = auto()
