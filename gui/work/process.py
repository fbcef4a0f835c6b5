"""What the operating system has to be told about a worker: its command line, its streams and its priority."""

import os
import signal
import sys
from pathlib import Path
from typing import BinaryIO

WORKER_OPTION = "--worker"
_MAIN = Path(__file__).parents[2] / "main.py"
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def worker_command() -> list[str]:
    """The command that starts a worker, which is this same program. A bundle has no other Python to start."""
    script = [] if getattr(sys, "frozen", False) else [str(_MAIN)]
    return [sys.executable, *script, WORKER_OPTION]


def take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Private copies of standard input and output, which from then on lead nowhere.

    On Windows, loading NumPy hangs while another thread reads standard input. And on any system, whatever a
    library prints must not land among the replies.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's business
    orders = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1):
        os.dup2(nowhere, descriptor)
    return orders, replies


def lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(15)
