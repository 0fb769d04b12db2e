"""Runs that are killed, or that meet in one folder."""

import errno
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import kitgen
from kitgen.output import folder as folders
from kitgen.output.workers import pool_size
from tests.kits import contents, done, run, run_apart

KILLED_AT_THIRD_MOVE = """
import os, pathlib
real, moves = pathlib.Path.replace, []
def replace(source, target):
    moves.append(target)
    return os._exit(9) if len(moves) == 3 else real(source, target)
pathlib.Path.replace = replace
"""


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_leaves_nothing_behind(name, kit):
    before = contents(kit)
    stop = f"""
import os, signal, kitgen.output.update
kitgen.output.update.make = lambda *given: os.kill(os.getpid(), signal.{name})
"""

    result = run_apart("print", kit, "--paper", "a4", "--jobs", 1, before=stop)

    assert (result.status, result.err) == (128 + signal.Signals[name], "")
    assert (contents(kit), list(kit.glob(".kitgen*"))) == (before, [])


def test_ctrl_c_during_the_imports_is_quiet():
    early = """
import os, signal, sys, kitgen.__main__
sys.addaudithook(lambda event, given: event == "import" and given[0] == "typer" and os.kill(os.getpid(), 2))
signal.signal(signal.SIGINT, signal.default_int_handler)
kitgen.__main__.main()
"""

    result = run_apart("--help", before=early)

    assert (result.status, result.err) == (-signal.SIGINT, "")


def test_the_next_run_undoes_a_move_that_was_killed_but_keeps_later_edits(kit):
    before = contents(kit)
    assert run_apart("reroll", kit, 1, "--jobs", 1, before=KILLED_AT_THIRD_MOVE).status == 9
    assert not before.items() <= contents(kit).items()
    (kit / "index.html").write_text("Mine")

    done("print", kit, "--json")

    assert contents(kit) == before | {"index.html": b"Mine"}


def test_a_second_run_waits_for_the_first(here):
    def enter():
        with folders.workspace(here / "kit") as work:
            return list(work.parent.iterdir()) == [work]

    with ThreadPoolExecutor(1) as threads:
        with folders.workspace(here / "kit"):
            second = threads.submit(enter)
            with pytest.raises(TimeoutError):
                second.result(0.3)
        assert second.result(30)


@pytest.mark.skipif(sys.platform == "win32", reason="Its lock is a file, which keeps the folder there.")
def test_a_failed_first_run_removes_its_folder_before_the_next_has_its_turn(here, monkeypatch):
    import fcntl

    real, was_there = fcntl.flock, []

    def flock(handle, operation):
        if operation == fcntl.LOCK_UN:
            was_there.append((here / "kit").exists())
        real(handle, operation)

    monkeypatch.setattr(fcntl, "flock", flock)
    with folders.workspace(here / "kit"):
        pass

    assert was_there == [False]


def test_a_folder_that_another_run_removes_before_it_is_locked_is_made_again(here, monkeypatch):
    real = os.open

    def open_too_late(*arguments, **options):
        monkeypatch.setattr(os, "open", real)
        (here / "new" / "kit").rmdir()
        (here / "new").rmdir()
        return real(*arguments, **options)

    monkeypatch.setattr(os, "open", open_too_late)

    with folders.workspace(here / "new" / "kit") as work:
        assert work.is_dir()
    assert list(here.iterdir()) == []


def test_a_folder_that_cannot_be_made_leaves_none_above_it(here):
    with pytest.raises(kitgen.KitgenError, match="could not write here"):
        folders.replace_files(here / "new" / ("x" * 300), {})

    assert list(here.iterdir()) == []


def test_two_rolls_of_one_part_are_never_mixed(here):
    first, second = (kitgen.encounters(count=1, seed=seed, output="kit", jobs=1) for seed in "ab")
    first.write()

    with pytest.raises(kitgen.KitgenError, match="Another run of kitgen has just rolled this"):
        second.write()


def test_a_file_that_is_open_elsewhere_is_named(kit, monkeypatch):
    before, real = contents(kit), Path.replace

    def replace(source, target):
        if target.name == "characters.pdf":
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        return real(source, target)

    monkeypatch.setattr(Path, "replace", replace)

    result = run("reroll", kit, 1, "--jobs", 1)

    assert "error: kit/characters.pdf: This file cannot be replaced. If it is open" in result.err
    assert "close it" in result.err
    assert contents(kit) == before


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")

    assert [pool_size(jobs) for jobs in (8, 64)] == [8, 61]
