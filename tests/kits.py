"""Runs the command line as a user would, and reads back the folders that it writes."""

import json
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from io import StringIO
from unittest.mock import patch

from kitgen.cli.app import main

KITGEN = (sys.executable, "-m", "kitgen")


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


def run(*arguments):
    """In this process, for speed. A traceback fails the test."""
    out, err = StringIO(), StringIO()
    with patch("sys.argv", ["kitgen", *map(str, arguments)]), redirect_stdout(out), redirect_stderr(err):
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
    program = f"{before}\nfrom kitgen.cli.app import main\nmain()"
    command = [sys.executable, "-c", program, *map(str, arguments)]
    finished = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
    return Result(finished.returncode, finished.stdout, finished.stderr)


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
