"""What kitgen loads, and what it says on a machine that lacks Pango."""

import pytest

from kitgen.render.doctor import install_line
from tests.kits import run, run_apart

NO_PANGO = """
import cffi
def refuse(self, name, flags=0):
    raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = refuse
"""
NO_PRINTING = "import sys; sys.modules.update(weasyprint=None, pikepdf=None, reportlab=None)"


@pytest.mark.parametrize(
    "command", ["--help", "party --help", "build --json", "roll 3d6", "spellbook --json"]
)
def test_rolling_and_help_never_import_the_layout_engine(command, here):
    result = run_apart(*command.split(), "--seed=a" if "--help" not in command else "-h", before=NO_PRINTING)

    assert (result.status, result.err, bool(result.out)) == (0, "", True)


def test_without_pango_a_build_gives_the_doctors_advice(here):
    result = run_apart("party", before=NO_PANGO)

    advice = (
        f"error: kitgen needs Pango to make PDFs, and cannot load it. Install it with: {install_line()}\n"
    )
    assert (result.status, result.out, result.err, list(here.iterdir())) == (1, "", advice, [])


def test_without_pango_the_doctor_names_the_line_that_installs_it():
    result = run_apart("doctor", before=NO_PANGO)

    assert (result.status, result.out.splitlines()[-1]) == (1, f"Install with: {install_line()}")


def test_the_doctor_finds_pango_here():
    assert run("doctor", "--json").json["checks"][0]["found"]
