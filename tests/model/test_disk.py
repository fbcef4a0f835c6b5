import errno
import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from threading import Timer

import pytest

from model import disk
from model.disk import DiskCause, read_whole, write_whole
from model.problem import Problem

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and modes")


def refusal(path):
    with pytest.raises(Problem) as caught:
        write_whole(path, b"new")
    assert caught.value.cause is DiskCause.CANNOT_WRITE
    return caught.value.details["reason"]


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "work.logit"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    assert refusal(path) == "No space left on device"
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


def test_a_folder_or_a_missing_one_is_refused(tmp_path):
    assert refusal(tmp_path) == os.strerror(errno.EISDIR)
    assert refusal(tmp_path / "missing" / "work.logit")
    assert not list(tmp_path.iterdir())


@posix
def test_a_link_and_its_files_mode_are_kept(tmp_path):
    path, link = tmp_path / "work.logit", tmp_path / "link.logit"
    path.touch(0o600)
    link.symlink_to(path)
    write_whole(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (True, b"new", 0o600)


@posix
def test_a_pipe_or_a_looping_link_is_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    assert refusal(tmp_path / "pipe") == os.strerror(errno.EINVAL)
    assert refusal(tmp_path / "loop") == os.strerror(errno.ELOOP)


@pytest.fixture
def hold(monkeypatch):
    """Makes some calls fail at first, as they do on Windows while another program holds the file."""
    pauses = []
    monkeypatch.setattr(disk.time, "sleep", pauses.append)

    def held(real, seconds, path, *arguments, **options):
        if sum(pauses) < seconds and arguments != ("wb",):
            raise PermissionError(errno.EACCES, "In use")
        return real(path, *arguments, **options)

    def hold(seconds, *methods):
        for name in methods:
            wrapper = partial(held, getattr(Path, name), seconds)
            monkeypatch.setattr(Path, name, lambda *given, call=wrapper, **options: call(*given, **options))

    return hold


@pytest.mark.parametrize("method", ["open", "replace"])
@pytest.mark.parametrize("seconds", [0.3, 1.5])
def test_a_file_that_is_held_for_a_moment_is_written(tmp_path, hold, method, seconds):
    path = tmp_path / "work.logit"
    path.write_bytes(b"old")
    hold(seconds, method)
    write_whole(path, b"new")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"new", [path])


def test_a_file_that_is_held_for_a_moment_is_read(tmp_path, hold):
    (tmp_path / "work.logit").write_bytes(b"old")
    hold(0.3, "open")
    assert read_whole(tmp_path / "work.logit", 100) == b"old"


def test_a_file_that_is_held_for_long_is_refused_and_nothing_is_left(tmp_path, hold):
    path = tmp_path / "work.logit"
    path.write_bytes(b"old")
    hold(3, "replace", "unlink")
    assert refusal(path) == "In use"
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


def test_what_a_killed_write_left_goes_with_the_next(tmp_path):
    path = tmp_path / "work.logit"
    code = "import os, sys, model.disk as d; os.fsync = os._exit; d.write_whole(d.Path(sys.argv[1]), b'half')"
    subprocess.run([sys.executable, "-c", code, path], cwd=Path(__file__).parents[2], check=False)
    assert len(list(tmp_path.glob(".*.tmp"))) == 1
    write_whole(path, b"new")
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(sys.platform != "win32", reason="only on Windows does an open file block a rename")
def test_a_file_that_is_really_open_elsewhere_is_written(tmp_path):
    path = tmp_path / "work.logit"
    path.write_bytes(b"old")
    Timer(0.3, path.open("rb").close).start()
    write_whole(path, b"new")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"new", [path])
