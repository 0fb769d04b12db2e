"""Runs the command line as a user would, and reads back the folders that it writes."""

import json
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cache
from io import StringIO
from unittest.mock import patch

from typer.main import get_command

from kitgen.cli.app import main, make_app
from kitgen.output.update import FolderUpdate
from kitgen.parts.registry import all_parts

KITGEN = (sys.executable, "-m", "kitgen")
DUNGEON_PAGES = ("dungeon.pdf", "treasure.pdf", "*player-map.*", "*referee-map.*")


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@cache
def _app(commands, parts):
    return make_app(commands)


def _kept_app(words):
    """Making the parser takes longer than many a command does. A test may add a part, and so a command."""
    parts = tuple(part.key for part in all_parts())
    names = {each.name for each in _app((), parts).registered_commands}
    return _app(tuple(sorted(names.intersection(map(str.lower, words)))), parts)


_kept_parser = cache(get_command)


def run(*arguments):
    """In this process, for speed. A traceback fails the test."""
    out, err = StringIO(), StringIO()
    with (
        patch("sys.argv", ["kitgen", *map(str, arguments)]),
        patch("kitgen.cli.app.make_app", _kept_app),
        patch("typer.main.get_command", _kept_parser),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as stop:
            return Result(stop.code or 0, out.getvalue(), err.getvalue())
    raise AssertionError("The command line returned without an exit status.")


def done(*arguments):
    result = run(*arguments)
    assert result.status == 0, result.err
    return result


def run_apart(*arguments, before="", **options):
    """In a process of its own, which first runs the Python in `before`."""
    program = f"{before}\nfrom kitgen.__main__ import main\nmain()"
    command = [sys.executable, "-c", program, *map(str, arguments)]
    finished = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
    return Result(finished.returncode, finished.stdout, finished.stderr)


def leaving_out(*patterns):
    """Meanwhile a build does not make the files that match, which are slow and which the test never reads."""
    make_changed = FolderUpdate.make_changed

    def make_others(update, pieces, *arguments):
        wanted = [piece for piece in pieces if not any(fnmatch(piece.file, each) for each in patterns)]
        make_changed(update, wanted, *arguments)

    return patch.object(FolderUpdate, "make_changed", make_others)


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def changed(before, after):
    return sorted(name for name in {*before, *after} if before.get(name) != after.get(name))


def manifest(folder):
    return json.loads((folder / "manifest.json").read_text("utf-8"))


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")
