"""Opens the window, in the order that reaches the first fit soonest."""

import gc
import signal
import sys
from argparse import Namespace

from gui.startup import start_application


def run_window(options: Namespace) -> int:
    gc.disable()  # nothing that is loaded now will ever be garbage
    from gui.commandline.opening import opening

    opened = opening(options)
    application = start_application()

    from gui.work.worker import Workers

    workers = Workers()
    workers.live.start()  # it loads NumPy on another core while this process loads the plots
    try:
        from gui.window import open_window

        window = open_window(opened, options, workers)
        sys.excepthook = window.report_error
        for request in (signal.SIGINT, signal.SIGTERM):
            signal.signal(request, lambda *_: application.quit())
        _wake_for_signals()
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
