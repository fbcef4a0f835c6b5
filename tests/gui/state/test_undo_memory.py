"""Undo keeps only so many earlier forms of large data."""

import numpy as np

from gui.state import session as sessions
from gui.state.session import Session
from model.data.points import Points
from model.scenes.document import Document
from model.scenes.scene import Scene


def undo_steps(inputs, moves, then_settings=0):
    points = Points.create("classify", np.zeros((100, inputs)), np.arange(100) % 2)
    session = Session(Document.of([Scene.of(points)]))
    for step in range(moves + then_settings):
        now = session.scene.experiment
        new = now.with_points(now.points.moved(0, [step] * inputs)) if step < moves else now.with_settings(lam=step)
        session.edit(session.document.with_scene(session.scene.with_experiment(new)))
    count = 0
    while session.can_undo:
        session.undo()
        count += 1
    return count


def test_wide_data_keeps_fewer_edits_of_its_points_but_always_the_last(monkeypatch):
    monkeypatch.setattr(sessions, "_MAX_NUMBERS_KEPT", 5000)
    assert (undo_steps(2, moves=30), undo_steps(100, moves=30)) == (10, 1)


def test_steps_that_share_their_points_are_all_kept(monkeypatch):
    monkeypatch.setattr(sessions, "_MAX_NUMBERS_KEPT", 5000)
    assert undo_steps(100, moves=3, then_settings=40) == 41
