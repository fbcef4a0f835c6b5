"""LOGIT_LAB_ACTIONS and LOGIT_LAB_SEED make this as long and as varied as wanted. With -s it prints its memory."""

import os
from collections import Counter
from itertools import count
from pathlib import Path

import psutil
from PySide6.QtWidgets import QApplication, QFileDialog

from gui.tabs.predict_form import CaseForm
from tests.gui.random_user import RandomUser

ACTIONS = int(os.environ.get("LOGIT_LAB_ACTIONS", "400"))
SEED = int(os.environ.get("LOGIT_LAB_SEED", "1"))


def widgets_by_owner():
    def owner(widget):
        while widget.parentWidget() and not type(widget).__module__.startswith(("gui.tabs", "gui.dialogs")):
            widget = widget.parentWidget()
        return type(widget).__name__

    return Counter(map(owner, QApplication.allWidgets())).most_common(8)


def test_a_random_user_breaks_nothing(user, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "plain.txt"), ""))
    numbers = count()
    monkeypatch.setattr(
        QFileDialog,
        "getSaveFileName",
        lambda _, __, name, ___: (str(tmp_path / f"out{next(numbers)}{Path(name).suffix}"), ""),
    )
    someone, raised, me = RandomUser(user, SEED, tmp_path), [], psutil.Process()
    monkeypatch.setattr("sys.excepthook", lambda kind, error, trace: raised.append(error))
    for done in range(1, ACTIONS + 1):
        try:
            someone.act()
            if raised:
                raise raised[0]
        except Exception as error:
            error.add_note(
                f"at action {done} of seed {SEED}, after {someone.log}, with {user.settings} {user.scene.view}"
            )
            raise
        # Predict has a field for each input, and a list of categories is a dozen widgets.
        most = 900 + 13 * sum(len(form.fields) for form in user.window.findChildren(CaseForm))
        assert len(QApplication.allWidgets()) < most, f"at action {done}, after {someone.log}: {widgets_by_owner()}"
        if done % 2500 == 0:
            print(done, [round(each.memory_info().rss / 1e6) for each in (me, *me.children())], "MB", flush=True)
