from math import inf

import pytest

from kitgen.readers.keys import key_spans


@pytest.mark.parametrize(
    ("key", "spans"),
    [
        ("1–3", [(1, 3)]),
        ("01", [(1, 1)]),
        ("1.", [(1, 1)]),
        ("2.0", [(2, 2)]),
        ("11,12", [(11, 11), (12, 12)]),
        ("96-00", [(96, 100)]),
        ("9-0", [(9, 10)]),
        ("18+", [(18, inf)]),
        ("2 or less", [(-inf, 2)]),
        ("3 to 5", [(3, 5)]),
        ("5-3", []),
        ("1d6", []),
        ("1.5", []),
    ],
)
def test_roll_keys(key, spans):
    assert list(key_spans(key)) == spans


@pytest.mark.parametrize(
    ("content", "keys", "die"),
    [
        ("Spell,Effect\nGlow,Light", ["name", "text"], None),
        ("Title,Name,Desc\nSir,Aldo,Tall", ["title", "name", "text"], None),
        ("Guard,Weapon\nAldo,Pike\nBerta,Pike", ["guard", "weapon"], None),
        ("Level,Spell\n1,Glow\n2,Hush", ["level", "name"], None),
        ("Roll (2D6),Result\n2-12,Fog", ["roll", "text"], "2d6"),
        ("Result,W6\nFog,1-6", ["text", "roll"], "d6"),
        ("No.,Item,Copies,Card back\n1,Awl,2,Sharp", ["roll", "name", "count", "back"], None),
        ("Result,Weight\nFog,3", ["text", "odds"], None),
        ("Item,Weight\nAwl,3", ["name", "weight"], None),
        ("Name,Chance\nAwl,25%", ["name", "odds"], None),
        ("Name,Chance\nAwl,Slim", ["name", "chance"], None),
    ],
)
def test_roles(read, content, keys, die):
    (table,) = read.tables("a.csv", content)

    assert (list(table.labels), table.notes.get("die")) == (keys, die)


def test_columns_chosen_by_heading_or_number(read):
    content = "Name,Zauber,Wirkung\nAnn,Licht,Hell"

    assert read.rows("a.csv", content, title="zauber", text="3") == [
        {"other-name": "Ann", "name": "Licht", "text": "Hell"}
    ]
    assert (
        read.refusal("a.csv", name="Zaubr")
        == 'a.csv: There is no column called "Zaubr". Did you mean "Zauber"?'
    )
    assert read.refusal("a.csv", nam="Zauber") == 'A column cannot be chosen as "nam". Did you mean "name"?'
    assert read.refusal("a.csv", name="2", text="2") == 'The column "2" cannot be both name and text.'
