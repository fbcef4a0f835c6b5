"""The window and its workers hold the inputs of large points once."""

import gc
import sys
import tempfile
from functools import partial

import numpy as np
import pytest

from gui.work import sharing
from gui.work.worker import Worker
from model.data.points import Points
from tests.gui.user import wait_until

X = np.random.default_rng(0).normal(size=(500, 7))


@pytest.fixture
def worker(qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(sharing, "_MANY_NUMBERS", 100)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    worker = Worker()
    worker.replies = []
    worker.replied.connect(worker.replies.append)
    worker.files = lambda: list(tmp_path.glob(f"{sharing.PREFIX}*"))
    yield worker
    worker.stop()


def large():
    return Points.create("classify", np.asfortranarray(X), np.arange(len(X)) % 2)


def assert_arrives(worker, points):
    worker.ask("rows", partial(Points.taking, points, np.arange(len(points))))
    wait_until(lambda: not worker.busy)
    back = worker.replies.pop().value
    assert np.array_equal(back.x, X) and np.array_equal(points.x, X) and np.array_equal(back.labels, points.labels)


def test_one_file_serves_every_request_and_goes_with_the_points(worker):
    points = large()
    assert_arrives(worker, points)
    (file,) = worker.files()
    assert_arrives(worker, points.with_class_renamed(0, "cat"))
    worker.stop()
    assert_arrives(worker, points)
    assert worker.files() == [file]
    worker.stop()
    del points
    gc.collect()
    assert not worker.files()


def test_earlier_points_are_whole_after_others_have_been_shared(worker):
    first, second = large(), large()
    for points in (first, second, first):
        assert_arrives(worker, points)


def test_points_are_sent_whole_if_no_file_can_be_written(worker, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert_arrives(worker, large())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows removes such a file itself, and only once it is closed")
def test_a_file_that_was_cleared_away_is_written_again_and_a_worker_removes_it_after_a_crash(worker):
    assert_arrives(worker, points := large())
    worker.files()[0].unlink()
    assert_arrives(worker, points)
    assert worker.files()
    worker.start().closeWriteChannel()
    wait_until(lambda: not worker.files())
