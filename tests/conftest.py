import gc
import os
from pathlib import Path

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if windows := os.environ.get("WINDIR"):  # where the offscreen platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(windows) / "Fonts"))
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of some hundred processes would compile the app again


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """The whole suite runs on every core. Tests that are named by their path run here, which starts sooner."""
    return 0 if config.args_source == pytest.Config.ArgsSource.ARGS else None


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk through all the libraries and tests


@pytest.fixture(scope="session")
def reference():
    """The folder of published data files and right answers, which may not be redistributed."""
    folder = os.environ.get("LOGIT_LAB_REFERENCE")
    if not folder:
        pytest.skip("LOGIT_LAB_REFERENCE is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def qapp():
    from gui.startup import start_application

    return start_application()
