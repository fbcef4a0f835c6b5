"""Logit Lab: `python main.py` opens the window, and `python main.py --help` lists the rest."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path


def main(arguments: Sequence[str] | None = None, from_icon: bool = False) -> int:
    # Installed, this folder is `logit_lab`. Only our own process may find `gui` and `model` by those names.
    sys.path.insert(0, str(Path(__file__).parent))
    # The matrices are small and the other cores are busy drawing: more threads only get in each other's way.
    for library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[library] = "1"
    for stream in (sys.stdout, sys.stderr):
        # On Windows, a pipe has the local code page, which may lack a column's name. A console is UTF-8 already.
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")

    from gui.commandline.options import parse, say
    from gui.work.process import WORKER_OPTION
    from model.problem import Problem

    if sys.argv[1:2] == [WORKER_OPTION]:
        from gui.work.server import serve

        serve(low_priority=sys.argv[2] == "low", preload=sys.argv[3:])
    options = parse(arguments)
    try:
        if options.json or options.export:
            answer(options)
            return 0
        from gui.app import run_window

        return run_window(options, from_icon)
    except Problem as problem:
        from gui.words.problems import sentence

        say(sentence(problem))
        return 2
    except KeyboardInterrupt:
        return 130


def main_from_icon() -> int:
    """The entry for a double-click, a shortcut or a drop, where nobody reads standard error."""
    if sys.stderr is not None and sys.stderr.isatty():
        return main()
    arguments = sys.argv[1:]
    if not any(argument.startswith("-") for argument in arguments):
        del arguments[1:]  # of several files, the first opens, as when they are dropped on the window
    return main(arguments, from_icon=True)


def answer(options: Namespace) -> None:
    from gui.commandline.answer import json_answer, state_assumptions
    from gui.commandline.opening import opening

    opened = opening(options)
    text = json_answer(opened, options.sweep) if options.json else None
    if options.export:
        from gui.export.formats import export_now

        read = (path for path in (options.test, options.check) if path and options.export.exists())
        source = next(filter(options.export.samefile, read), options.file)
        variant = "exercise" if options.exercise else options.handout
        export_now(opened.document, options.export, options.language, source, variant)
    state_assumptions(opened)
    if text is not None:
        print(text)


if __name__ == "__main__":
    sys.exit(main())
