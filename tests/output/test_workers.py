import ctypes
import multiprocessing
import os
import platform
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import kitgen
from kitgen.output.workers import workers
from tests.kits import contents


def wait_for(path):
    deadline = time.monotonic() + 60
    while not path.exists() and time.monotonic() < deadline:
        time.sleep(0.01)
    return path.exists()


def work_until_released(folder):
    (folder / "started").touch()
    return wait_for(folder / "released")


@pytest.mark.usefixtures("new_workers")
def test_a_failed_run_leaves_the_workers_of_another_thread_alone(tmp_path):
    def other_run():
        with workers(1) as pool:
            return pool.run("Waiting", work_until_released, [tmp_path])

    with ThreadPoolExecutor(1) as threads:
        with pytest.raises(FileNotFoundError), workers(1) as pool:
            other = threads.submit(other_run)
            assert wait_for(tmp_path / "started")
            pool.run("Failing", Path.read_text, [tmp_path / "missing"])
        (tmp_path / "released").touch()

        assert other.result() == [True]


def test_spawned_workers_as_on_windows_and_macos_make_the_same_files(tmp_path, monkeypatch):
    kitgen.dungeon(rooms=5, seed="a", jobs=1, output=tmp_path / "forked").write()
    monkeypatch.setattr("kitgen.output.workers._START_METHOD", "spawn")

    kitgen.dungeon(rooms=5, seed="a", jobs=1, output=tmp_path / "spawned").write()

    assert contents(tmp_path / "spawned") == contents(tmp_path / "forked")


def crash_at_exit(_):
    """As PlutoPrint does, at times, once it has set a map and many other pages."""
    library = ctypes.CDLL(None)
    library.on_exit(library.abort, None)
    return os.getpid()


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Only the GNU C library has on_exit")
def test_a_spawned_worker_ends_before_its_libraries_can_crash(monkeypatch):
    monkeypatch.setattr("kitgen.output.workers._START_METHOD", "spawn")
    with workers(1) as pool:
        [pid] = pool.run("Planting", crash_at_exit, [None])
        [worker] = [each for each in multiprocessing.active_children() if each.pid == pid]

    assert worker.exitcode == 0
