import errno
import os

import pytest

from model.disk import DiskCause, write_whole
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
