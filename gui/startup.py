"""Starts Qt, or says what this machine lacks. Left to itself, Qt would abort."""

from __future__ import annotations

import builtins
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from gui.causes import AppCause
from model.problem import Problem

if TYPE_CHECKING:
    from gui.application import Application

QT_PACKAGES = "libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 fonts-dejavu-core"
X11_PACKAGES = (
    "libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-render-util0 libxcb-shape0 "
    "libxcb-xkb1 libxkbcommon-x11-0"
)


def start_application(headless: bool = False) -> Application:
    os.environ["PYQTGRAPH_QT_LIB"] = "PySide6"
    try:
        from PySide6.QtCore import Qt, qInstallMessageHandler

        from gui.application import Application
    except ImportError as error:
        raise Problem(AppCause.MISSING_LIBRARY, reason=str(error), packages=QT_PACKAGES) from error
    # PySide hooks every later import, and reads each module's source in search of a feature that we do not use.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    if isinstance(running := Application.instance(), Application):
        return running
    arguments = ["logit-lab"]
    if headless:
        # Offscreen, Qt needs no display, and takes no focus and no Dock icon. On Windows it would have no fonts.
        arguments += [] if sys.platform == "win32" else ["-platform", "offscreen"]
    elif sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise Problem(AppCause.NO_DISPLAY)
    qInstallMessageHandler(lambda kind, _, message: _leave_before_qt_aborts() if kind.name == "QtFatalMsg" else None)
    application = Application(arguments)
    qInstallMessageHandler(None)
    application.setApplicationName("Logit Lab")
    application.setStyle("Fusion")
    # By default, Tab on a Mac stops only at text fields and lists.
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    return application


def _leave_before_qt_aborts() -> None:
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    from gui.commandline.options import say
    from gui.words.problems import sentence

    problem = Problem(AppCause.NO_DISPLAY)
    plugin = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms", "libqxcb.so")
    try:
        if plugin.exists():
            ctypes.CDLL(str(plugin))
    except OSError as error:
        problem = Problem(AppCause.MISSING_LIBRARY, reason=str(error), packages=X11_PACKAGES)
    say(sentence(problem))
    os._exit(2)
