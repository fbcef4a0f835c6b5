import os
import sys
import time
from functools import partial
from itertools import chain, repeat

import numpy as np
import psutil
import pytest

from gui.causes import AppCause
from gui.words.problems import sentence
from gui.work.requests import RUN
from gui.work.server import Reply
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
    worker.ask("one", partial(repeat, None))
    worker.ask("other", partial(abs, -2))
    wait_until(lambda: worker.replies)
    number = worker.ask("one", partial(abs, -3))
    wait_until(lambda: not worker.busy)
    assert [(reply.topic, reply.value) for reply in worker.replies] == [("other", 2), ("one", 3)]
    assert worker.replies[-1].number == number


@pytest.mark.parametrize(("grace_period", "values"), [(0, [3]), (600, [2, 3])])
def test_a_job_is_left_to_finish_only_within_its_grace_period(worker, grace_period, values):
    worker.ask("one", partial(chain, [1], map({}.get, range(10_000_000)), [2]), grace_period)
    wait_until(lambda: worker.replies)
    worker.ask("one", partial(abs, -3))
    wait_until(lambda: not worker.busy)
    assert [reply.value for reply in worker.replies[1:] if reply.value] == values


def test_an_answer_to_an_earlier_request_is_marked_stale(user):
    live, results, numbers = user.lab.workers.live, user.lab.results, []
    live.ask = lambda *_: numbers.append(10**9 + len(numbers)) or numbers[-1]  # this test plays the worker
    for degree in (2, 3):
        user.lab.set(degree=degree)
    for number, expected in zip(numbers, [(2, True), (3, False)], strict=True):
        live.replied.emit(Reply(RUN, number, user.snapshot.run))
        assert (results.answers[RUN].subject.settings.degree, results.answers[RUN].stale) == expected


def test_a_job_that_always_kills_its_worker_is_given_up(worker):
    worker.ask("fatal", partial(os._exit, 1))
    wait_until(lambda: worker.replies)
    assert worker.replies[0].problem.cause is AppCause.WORKER_DIED
    worker.ask("next", partial(abs, -1))
    wait_until(lambda: not worker.busy)
    assert worker.replies[-1].value == 1


def test_memory_is_blamed_only_when_it_ran_out(worker):
    worker.ask("greedy", partial(bytes, 2**60))
    worker.ask("fatal", partial(os._exit, 1))
    wait_until(lambda: not worker.busy)
    assert {reply.topic: "memory" in sentence(reply.problem) for reply in worker.replies} == {
        "greedy": True,
        "fatal": False,
    }


@pytest.mark.parametrize("cancelled", [False, True])
def test_a_slow_read_waits_until_it_is_done_or_cancelled(user, tmp_path, cancelled):
    (tmp_path / "slow.txt").write_text("0.5\t2.5\t0\n1.5\t1.5\t1\n2.1\t4.5\t0\n3.7\t3.5\t1\n")
    reading = user.lab.workers.reading
    process = psutil.Process(reading.start().processId())
    process.suspend()  # like a process that waits for a disk, it gives no sign of life
    reading.watchdog.setInterval(5)
    user.window.opener.open(tmp_path / "slow.txt")
    wait_until(lambda: "Reading" in user.notice)
    assert reading.pid == process.pid
    if cancelled:
        user.press("Cancel")
    else:
        process.resume()
    assert (len(user.wait().points), user.notice) == (100 if cancelled else 4, "")


def test_asking_never_waits_for_a_stuck_worker(worker):
    worker.ask("first", partial(time.sleep, 0))
    wait_until(lambda: not worker.busy)
    psutil.Process(worker.pid).suspend()
    for size in range(2_000_000, 2_000_020):  # more than a pipe holds, which on Windows is 1 MiB
        worker.ask("big", partial(len, bytes(size)))
    psutil.Process(worker.pid).resume()
    wait_until(lambda: not worker.busy)
    assert worker.replies[-1].value == 2_000_019
    assert len(worker.replies) <= 3


def test_a_hung_job_is_tried_again_and_then_given_up(worker):
    worker.ask("first", partial(abs, 0))
    wait_until(lambda: not worker.busy)
    hangs = []
    worker.hung.connect(lambda: hangs.append(worker.pid))
    worker.watchdog.setInterval(150)
    worker.ask("stuck", partial(time.sleep, 1000))
    wait_until(lambda: not worker.busy)
    assert len(set(hangs)) == 3
    assert worker.replies[-1].problem.cause is AppCause.WORKER_DIED


def test_a_long_job_that_never_yields_is_not_taken_for_a_hang(worker):
    worker.ask("first", partial(abs, 0))
    wait_until(lambda: not worker.busy)
    pid, busy_loop = worker.pid, "import time\nend = time.time() + 5\nwhile time.time() < end: pass"
    worker.watchdog.setInterval(400)
    worker.ask("long", partial(exec, busy_loop, {}))
    wait_until(lambda: not worker.busy)
    assert (worker.pid, worker.replies[-1].problem) == (pid, None)


def test_the_background_worker_gives_way_to_the_others(user):
    user.with_background_work()

    def priority(worker):
        worker.ask("pid", os.getpid)  # on Windows, the process that was started may be only a launcher
        worker.replied.connect((replies := []).append)
        wait_until(lambda: any(reply.topic == "pid" for reply in replies))
        return psutil.Process(next(reply.value for reply in replies if reply.topic == "pid")).nice()

    live, background = priority(user.lab.workers.live), priority(user.lab.workers.background)
    assert background != live
    assert background == psutil.BELOW_NORMAL_PRIORITY_CLASS if sys.platform == "win32" else background > live


def test_a_worker_killed_in_mid_run_is_replaced(user):
    user.with_background_work().lab.set(optimizer="sgd", iterations=60_000)
    wait_until(lambda: user.snapshot.run.status == "training")
    for worker in (user.lab.workers.live, user.lab.workers.background):
        psutil.Process(worker.pid).kill()
    user.settle()
    assert np.array_equal(user.snapshot.run.frames.theta, train(user.scene.experiment).frames.theta)
    user.lab.set(optimizer="newton", degree=2)
    assert user.key("End").settle().snapshot.verdict is not None


def test_reading_a_file_loads_no_qt_in_its_worker(user, tmp_path):
    (tmp_path / "points.csv").write_text("a,b,class\n" + "".join(f"{i}.5,{i * i}.5,{i % 2}\n" for i in range(20)))
    user.drop(tmp_path / "points.csv")
    wait_until(lambda: len(user.lab.scene.points) == 20)
    reading, replies = user.lab.workers.reading, []
    reading.replied.connect(replies.append)
    reading.ask("modules", partial(eval, "list(__import__('sys').modules)"))
    wait_until(lambda: replies)
    assert "model.reading" in replies[0].value and "PySide6" not in replies[0].value


def test_a_held_worker_starts_only_when_it_is_released(worker):
    worker.held = True
    worker.ask("one", partial(abs, -2))
    assert worker.busy and not worker.pid
    worker.release()
    wait_until(lambda: not worker.busy)
    assert [reply.value for reply in worker.replies] == [2]
