import re
from pathlib import Path

import pytest

from kitgen.layouts.front_matter import FrontMatter
from kitgen.layouts.handouts import plain_handout
from tests.kits import DUNGEON_PAGES, done, leaving_out
from tests.printed import Pdf, printed

pytestmark = pytest.mark.usefixtures("here")


def handout(text, *options):
    Path("z.md").write_text(text, "utf-8")
    assert done("zine", "z.md", "--jobs", "1", "-o", "kit", *options).err == ""
    return Pdf(Path("kit/zine.pdf"))


def test_a_letter_is_one_unfolded_page_with_nothing_from_outside_the_game():
    keys = "style: letter\ntitle: In Haste\nsubtitle: Private\ndate: Monday\nfrom: Ann Other, Reeve"

    (page,) = handout(f"---\n{keys}\n---\nCome {{{{ now }}}} & <b>.").pages

    assert page.size == (612, 792)
    wanted = "in haste private monday come {{ now }} & <b>. ann other reeve"
    assert sorted(page.text.lower().split()) == sorted(wanted.split())


def test_a_letter_is_not_folded_and_says_so():
    Path("z.md").write_text("---\nstyle: letter\n---\nCome.", "utf-8")

    assert "a handout is never folded" in done("zine", "z.md", "--fold", "mini", "-o", "kit").err
    assert [page.size for page in Pdf(Path("kit/zine.pdf")).pages] == [(612, 792)]


def test_a_long_letter_runs_on_and_is_signed_with_its_last_line():
    words = [f"w{number}" for number in range(900)]

    pdf = handout(f"---\nstyle: letter\n---\n{' '.join(words)}\n\n*Your aunt*", "--paper", "a4")

    assert (re.findall(r"w\d+", pdf.text), len(pdf.pages)) == (words, 2)
    assert max(pdf.pages[-1].words, key=lambda word: word.size).text in ("Your", "aunt")


def test_a_poster_has_every_key():
    keys = "banner: Missing\ntitle: Old Tom\nsubtitle: Alive\nreward: 5 gp\n"
    keys += "from: The reeve\nauthor: Ann\ndate: May"

    (page,) = handout(f"---\nstyle: wanted\n{keys}\n---\nA cat.", "--theme", "photocopy").pages

    wanted = "missing alive known by this badge old tom a cat. reward 5 gp the reeve ann may"
    assert page.text.lower().replace(" ", "") == wanted.replace(" ", "")


def test_each_item_row_and_paragraph_is_a_strip():
    text = "---\nstyle: rumours\n---\n- Aaa\n- Bbb\n\n|Who|What|\n|-|-|\n|Tom|Ccc|\n|Nan|Ddd|\n\nEee"

    (page,) = handout(text).pages

    assert " ".join(re.findall(r"\b(?:[A-E][a-e]{2}|\d)\b", page.text)) == "Aaa 1 Bbb 2 Ccc 3 Ddd 4 Eee 5"


def test_rumours_are_shared_evenly_between_sheets(here):
    pdf = printed(
        plain_handout(
            FrontMatter(style="rumours", title="Talk"), [f"R{number}R is so." for number in range(13)]
        ),
        here,
    )

    assert [len(re.findall(r"R\d+R", page.text)) for page in pdf.pages] == [6, 7]


def test_a_dungeons_letter_and_poster_agree_with_it(here):
    dungeon = done("dungeon", "--seed", "a", "--json").json
    with leaving_out(*DUNGEON_PAGES):
        done("dungeon", "--seed", "a", "--handouts", "--jobs", "1", "-o", "kit")

    letter, poster = Pdf(Path("kit/letter.pdf")), Pdf(Path("kit/wanted.pdf"))

    assert [(each.path.name, len(each.pages)) for each in (letter, poster)] == [
        ("letter.pdf", 1),
        ("wanted.pdf", 1),
    ]
    assert re.search(r"[\d,]+ gp", dungeon["hook"])[0] in letter.text
    assert any(each["leader"] and each["leader"] in poster.text for each in dungeon["factions"])
