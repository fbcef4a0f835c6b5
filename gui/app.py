"""Opens the window, in the order that reaches the first fit soonest."""

import gc
import os
import signal
import sys
from argparse import Namespace
from pathlib import Path

from gui.commandline.options import parse
from gui.startup import start_application
from model.problem import Problem

_FIRST_PAINT = 150  # ms that are left to it once the window is built


def run_window(options: Namespace, from_icon: bool = False) -> int:
    """With no terminal to say it in, what cannot be opened is said by the window."""
    gc.disable()  # nothing that is loaded now will ever be garbage
    from gui.commandline.opening import opening

    asked = options
    refusal = None
    try:
        opened = opening(options)
    except Problem as problem:
        if not from_icon:
            raise
        options = parse(["--language", asked.language] if asked.language else [])
        refusal = problem
        opened = opening(options)
    if from_icon and asked.file is None:
        os.chdir(Path.home())  # or the first save would be offered the program's own folder, or on macOS the root
    application = start_application()

    from PySide6.QtCore import QTimer

    from gui.work.worker import Workers

    workers = Workers()
    workers.live.start()  # it loads NumPy on another core while this process loads the plots
    workers.background.held = True  # its start would take a core from the first paint
    try:
        from gui.window import open_window

        window = open_window(opened, options, workers)
        sys.excepthook = window.report_error
        if refusal is not None:
            if vars(asked) == vars(options) | {"file": asked.file}:
                window.opener.open(asked.file)  # unlike the command line, this can ask which columns to use
            else:
                window.lab.notices.show_problem(refusal)
        application.open_files_with(window.opener.open)
        for request in (signal.SIGINT, signal.SIGTERM):
            signal.signal(request, lambda *_: application.quit())
        _wake_for_signals()
        QTimer.singleShot(_FIRST_PAINT, workers.background.release)
        gc.freeze()
        gc.enable()
        return application.exec()
    finally:
        workers.stop()


def _wake_for_signals() -> None:
    """Python's handlers run only when Python does, which in an idle window is never."""
    import socket

    from PySide6.QtCore import QCoreApplication, QSocketNotifier

    reader, writer = socket.socketpair()
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.detach())
    notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read, QCoreApplication.instance())
    notifier.activated.connect(lambda: reader.recv(16))
