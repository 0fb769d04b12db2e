"""A kit from a stranger is safe to build: its text stays text, and it reaches nothing outside its folder."""

import json
import re

import pytest

from tests.kits import contents, done, edit, manifest, run
from tests.printed import Pdf

MARKUP = "<script>x</script> {{ 7*7 }} [bold]&amp;"


def test_markup_stays_text_in_pages_the_index_and_file_names(here):
    game = {"name": f"../{MARKUP}", "party": {"size": 1, "spares": 0, "class": "fighter"}}
    (here / "kit.yaml").write_text(json.dumps({"event": MARKUP, "seed": "../<i>", "games": [game]}))

    done("build", "kit.yaml")

    [folder] = (here / "output").iterdir()
    assert re.fullmatch(r"[\w./-]+", folder.name + "".join(contents(folder)))
    assert not re.search("<script|<i>", (folder / "index.html").read_text("utf-8"))
    assert MARKUP in Pdf(next(folder.glob("*/roster.pdf"))).text


def test_the_terminal_is_sent_no_control_codes(here):
    (here / "kit.yaml").write_text('party: {class: "\\e[2J[red]x"}')

    result = run("build", "kit.yaml")

    assert (result.status, "\x1b" in result.err, "[red]x" in result.err) == (1, False, True)


@pytest.mark.parametrize("key", ["tables", "templates", "fonts", "cards", "zines", "output"])
@pytest.mark.parametrize("path", ["../private", "link", "{here}/private"])
def test_a_recipe_cannot_name_anything_outside_its_folder(here, key, path):
    (here / "private").mkdir()
    (here / "theirs").mkdir()
    (here / "theirs" / "link").symlink_to(here / "private")
    (here / "theirs" / "kit.yaml").write_text(f"calibration: yes\n{key}: {path.format(here=here)}")

    result = run("build", "theirs")

    assert result.status == 1
    assert f'kit.yaml, line 2: "{path.format(here=here)}" leads outside the folder.' in result.err


def test_a_manifest_cannot_have_a_file_outside_the_kit_removed(kit, here):
    (here / "private.txt").write_text("mine")
    listed = manifest(kit)
    listed["files"].append({"path": "../private.txt", "title": "Theirs", "use": "print"})
    (kit / "manifest.json").write_text(json.dumps(listed))

    result = run("print", kit, "--force")

    assert "leads outside the folder" in result.err
    assert (here / "private.txt").read_text() == "mine"


def test_a_link_in_a_kit_is_not_written_through(kit, here):
    (here / "private.txt").write_text("mine")
    (kit / "roster.pdf").unlink()
    (kit / "roster.pdf").symlink_to(here / "private.txt")

    assert run("print", kit, "--force").status == 1
    assert (here / "private.txt").read_text() == "mine"


def test_a_newer_kit_is_refused_by_name(kit):
    edit(kit / "manifest.json", '"format": 1', '"format": 2')

    assert run("print", kit).err == (
        "error: kit/manifest.json: This kit is in format 2, and this kitgen reads up to format 1. "
        "Upgrade kitgen to open it.\n"
    )
