"""A run that fails or is stopped leaves the earlier kit whole."""

import errno
import os
import signal
import subprocess
import time
from pathlib import Path

import psutil
import pytest

from tests.kits import KITGEN, contents, edit, run, run_apart

REPRINT = ("print", "kit", "--paper", "a4")
pytestmark = pytest.mark.usefixtures("new_workers")


@pytest.fixture
def running(kit):
    """A long run into the kit's folder, with its workers, once they have begun to lay out."""
    before = contents(kit)
    process = psutil.Popen(
        [*KITGEN, "spells", "-o", "kit", "--jobs", "2"],
        stderr=subprocess.PIPE,
        text=True,
    )
    deadline = time.monotonic() + 100
    while not list(kit.glob(".kitgen-*/fonts-*/fonts.conf")):
        assert time.monotonic() < deadline and process.poll() is None
        time.sleep(0.02)
    yield process, process.children(), before
    process.kill() if process.poll() is None else None


def test_ctrl_c(running, kit):
    process, workers, before = running

    # A terminal sends Ctrl-C to the workers as well.
    for each in (*workers, process):
        each.send_signal(signal.SIGINT)

    assert process.communicate(timeout=30)[1] == "Stopped. The earlier files are as they were.\n"
    assert (process.returncode, contents(kit)) == (130, before)
    assert not any(worker.is_running() for worker in workers)


def test_a_killed_worker(running, kit):
    process, workers, before = running

    workers[0].kill()

    assert process.communicate(timeout=30)[1] == (
        "error: A worker process was killed, so nothing was changed. "
        "If memory ran out, try again with --jobs 1.\n"
    )
    assert (process.returncode, contents(kit)) == (1, before)


def test_a_killed_run_leaves_no_workers(running, kit):
    process, _, before = running

    process.kill()

    # The pipe closes only when every worker has gone too.
    process.communicate(timeout=30)
    assert before.items() <= contents(kit).items()


def test_a_full_disk(kit):
    before = contents(kit)
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))"

    result = run_apart(*REPRINT, before=limit)

    assert result.err == "error: kit: kitgen could not write here: file too large. Nothing was changed.\n"
    assert (result.status, contents(kit)) == (1, before)


@pytest.mark.parametrize("step", [1, 4, 9])
def test_a_move_that_fails_part_way_is_undone(kit, step, monkeypatch):
    before, real, moves = contents(kit), Path.replace, []

    def replace(source, target):
        moves.append(target)
        if len(moves) == step:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real(source, target)

    monkeypatch.setattr(Path, "replace", replace)

    result = run(*REPRINT)

    assert (
        result.err
        == "error: kit: kitgen could not write here: no space left on device. Nothing was changed.\n"
    )
    assert contents(kit) == before


def test_a_read_only_folder(kit, monkeypatch):
    """Permissions do not bind root, as whom tests often run, so the refusal is the system call's."""
    before = contents(kit)

    def refuse(*arguments, **options):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    monkeypatch.setattr(os, "mkdir", refuse)

    result = run(*REPRINT)

    assert (
        result.err == "error: kit: kitgen could not write here: read-only file system. Nothing was changed.\n"
    )
    assert contents(kit) == before


def test_a_failed_preflight_names_its_file_page_and_item(kit, thief):
    edit(thief, "\nname: ", "\nname: 木 ")
    before = contents(kit)

    result = run("print", kit)

    assert 'error: characters.pdf, page 2, "木 ' in result.err
    assert (result.status, contents(kit)) == (1, before)


def test_a_first_run_that_fails_leaves_no_folder(here):
    (here / "deck.csv").write_text("name,text\n木,Wood\n", "utf-8")

    assert run("cards", "deck.csv").status == 1
    assert [path.name for path in here.iterdir()] == ["deck.csv"]
