"""A command does not wait for libraries and modules that it has no use for."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("words", "unused"),
    [
        ("roll 3d6", ["kitgen.kit.build", "kitgen.systems.protocol"]),
        ("party --json", ["kitgen.parts.dungeon.model", "kitgen.systems.bx.check"]),
        ("spells --json --tables .", ["kitgen.systems.bx.sheet"]),
    ],
)
def test_a_command_runs_without_what_it_does_not_use(words, unused, tmp_path):
    (tmp_path / "omens.csv").write_text("text\nA crow\nA cold café\n", "utf-8-sig")
    program = (
        f"import os, sys; from kitgen.__main__ import main; os.chdir({str(tmp_path)!r});"
        f"sys.modules.update(dict.fromkeys({unused})); main()"
    )

    done = subprocess.run([sys.executable, "-c", program, *words.split()], capture_output=True, check=False)

    assert done.returncode == 0, done.stderr
    assert done.stdout


def test_a_users_file_is_decoded_without_the_css_selectors_of_beautiful_soup(tmp_path):
    (tmp_path / "omens.csv").write_text("text\nA cold café\n", "cp1252")
    command = [sys.executable, "-X", "importtime", "-m", "kitgen", "roll", tmp_path / "omens.csv"]

    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)

    assert "A cold café" in done.stdout
    assert "bs4.dammit" in done.stderr
    assert "soupsieve" not in done.stderr
