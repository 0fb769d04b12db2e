from collections import Counter

import pytest
from PIL import Image

import kitgen
from kitgen.parts.standees.part import PART
from tests.kits import DUNGEON_PAGES, done, leaving_out, run
from tests.printed import Pdf


def test_each_creature_has_as_many_figures_as_are_met_at_once():
    kit = kitgen.dungeon(seed="a", standees=True)

    needed = Counter()
    for place in kit.data["rooms"] + kit.data["wandering"]:
        needed |= Counter(each["name"].lower() for each in place["creatures"] for _ in range(each["count"]))
    figures = PART.content_in(kit._builds[0].groups[0]).standees
    assert {each.name.lower(): each.count for each in figures} == needed


def test_a_saved_party_gets_a_figure_with_two_faces_for_each(here):
    done("party", "--seed", "a", "--size", "2", "--spells", "none", "-o", "kit")

    done("print", "kit/characters", "--standees", "-o", "loose")

    text = Pdf(here / "loose" / "standees.pdf").text.lower()
    names = [each["name"].split()[0].lower() for each in run("print", "kit", "--json").json["characters"]]
    assert [text.count(name) for name in names] == [2, 2]


def test_tokens_are_round_and_come_without_paper_figures(here):
    with leaving_out(*DUNGEON_PAGES):
        done("dungeon", "--seed", "a", "--rooms", "5", "--vtt", "-o", "kit")

    alpha = Image.open(next(here.glob("kit/maps/tokens/*.png"))).getchannel("A")
    assert (alpha.size, alpha.getpixel((9, 9)), alpha.getpixel((140, 3))) == ((280, 280), 0, 255)
    assert not (here / "kit" / "standees.pdf").exists()


@pytest.mark.parametrize("engine", ["plutoprint", "weasyprint"])
def test_a_creatures_size_sets_its_base_in_whole_inches(here, engine):
    (here / "mine").mkdir()
    (here / "mine" / "creatures.csv").write_text("name,hd,ac,attacks,size\nMire Rat,1,7,bite 1d4,vast\n")
    met = "".join(f"  - {{creature: {name}, count: 2}}\n" for name in ("Ogre", "Cyclops", "Mire Rat"))
    (here / "deck.yaml").write_text(f"kind: encounters\nsystem: bx\ncards:\n{met}")

    result = done("print", "deck.yaml", "--standees", "--tables", "mine", "--engine", engine, "-o", "kit")

    assert result.err.count('no size called "vast"') == 1
    words = [word for page in Pdf(here / "kit" / "standees.pdf").pages for word in page.words]
    for name, inches in (("ogre", 2), ("cyclops", 3), ("mire", 1)):
        front, back, *others = (word for word in words if word.text.lower() == name)
        assert (back.left - front.left, len(others)) == (pytest.approx(72 * inches, abs=1), 2)
