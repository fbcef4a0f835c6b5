import os
import time

import numpy as np
import psutil
import pytest

from gui.causes import AppCause
from gui.work.wire import Request
from gui.work.worker import Worker
from model.training.train import train
from tests.gui.user import wait_until


@pytest.fixture
def worker(qtbot):
    worker = Worker()
    worker.replies = []
    worker.replied.connect(worker.replies.append)
    yield worker
    worker.stop()


def test_the_newest_request_replaces_an_endless_one_and_other_topics_go_on(worker):
    from itertools import repeat

    worker.ask("one", Request(repeat, (None,)))
    worker.ask("other", Request(abs, (-2,)))
    wait_until(lambda: worker.replies)
    number = worker.ask("one", Request(abs, (-3,)))
    wait_until(lambda: not worker.busy)
    assert [(reply.topic, reply.value) for reply in worker.replies] == [("other", 2), ("one", 3)]
    assert worker.replies[-1].number == number


def test_a_job_that_always_kills_its_worker_is_given_up(worker):
    worker.ask("fatal", Request(os._exit, (1,)))
    wait_until(lambda: worker.replies)
    assert worker.replies[0].problem.cause is AppCause.WORKER_DIED
    worker.ask("next", Request(abs, (-1,)))
    wait_until(lambda: not worker.busy)
    assert worker.replies[-1].value == 1


def test_asking_never_waits_for_a_stuck_worker(worker):
    worker.ask("first", Request(time.sleep, (0,)))
    wait_until(lambda: not worker.busy)
    psutil.Process(worker.pid).suspend()
    for size in range(1_000_000, 1_000_020):
        worker.ask("big", Request(len, (bytes(size),)))
    psutil.Process(worker.pid).resume()
    wait_until(lambda: not worker.busy)
    assert worker.replies[-1].value == 1_000_019
    assert len(worker.replies) <= 3


def test_a_worker_killed_in_mid_run_is_replaced(user):
    user.lab.set(optimizer="sgd", iterations=60_000)
    wait_until(lambda: user.moment.run.status == "training")
    for worker in (user.lab.workers.live, user.lab.workers.background):
        psutil.Process(worker.pid).kill()
    user.settle()
    assert np.array_equal(user.moment.run.frames.theta, train(user.scene.experiment).frames.theta)
    assert user.moment.verdict is not None
