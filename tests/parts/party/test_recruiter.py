from collections import Counter
from functools import cache

import pytest

from kitgen.chance import Chance
from kitgen.parts.party.recruiter import PartyRequest, Recruiter
from kitgen.problems import KitgenError
from kitgen.saved import nowhere
from kitgen.systems.registry import load_system, system_names

system_named = cache(load_system)


def recruited(name, size, seed="test", levels=range(1, 2), **request):
    recruiter = Recruiter(system_named(name), PartyRequest(size, levels, **request), set())
    members = [recruiter.recruit(seat, size - seat, Chance(f"{seed}/{seat}")) for seat in range(size)]
    return recruiter, members


def classes_of(name, members):
    return [each for member in members for each in system_named(name).derive(member, nowhere).sheet.classes]


@pytest.mark.parametrize(
    ("name", "size", "parties", "everything"),
    [("bx", 6, 500, False), ("bx", 4, 60, True), ("glog", 4, 100, False), ("glog", 6, 40, True)],
)
def test_every_party_is_playable_and_repeats_no_name(name, size, parties, everything):
    table = system_named(name).rules["classes"]
    for seed in range(parties):
        _, members = recruited(name, size, seed, everything=everything)

        roles = {role for each in classes_of(name, members) for role in table.find(each).items("roles")}
        assert {"front line", "skill user"} <= roles, seed
        assert roles & {"healer", "caster"}, seed
        assert len({member.name for member in members}) == size


@pytest.mark.parametrize("name", system_names())
def test_sixty_pregens_do_not_feel_repeated(name):
    _, members = recruited(name, 60)

    for key in ("name", "look", "motive"):
        assert len({getattr(member, key) for member in members}) == 60, key


def test_a_default_party_is_classic_fantasy():
    _, members = recruited("bx", 60)

    heritages = {
        each for member in members for each in system_named("bx").derive(member, nowhere).sheet.heritage
    }
    assert set(classes_of("bx", members)) == {"cleric", "fighter", "magic-user", "thief", "expert"}
    assert {each.lower() for each in heritages} == {"dwarf", "elf", "halfling", "human"}


def test_each_named_class_gets_a_seat_and_no_other_is_rolled():
    _, members = recruited("bx", 5, classes=["DRUID", "urban shaman", "Magic User"])

    assert set(classes_of("bx", members)) == {"druid", "urban shaman", "magic-user"}


def test_a_range_of_levels_is_rolled_across():
    _, members = recruited("bx", 30, levels=range(2, 5))

    levels = Counter(system_named("bx").derive(member, nowhere).sheet.level for member in members)
    assert set(levels) == {2, 3, 4}


def test_a_party_that_cannot_cover_the_roles_says_what_it_lacks():
    recruiter, _ = recruited("bx", 4, classes=["fighter"])

    assert [str(each) for each in recruiter.shortcomings()] == [
        "This party of 4 lacks a healer or caster and a skill user. Allow more classes to cover every role."
    ]


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"classes": ["figther"]}, 'There is no class called "figther". Did you mean "Fighter"?'),
        ({"levels": range(15, 16)}, "Level 15 is too high: bx goes up to level 14."),
        (
            {"classes": ["cleric", "thief", "fighter"]},
            "A party of 2 cannot hold the 3 choices of --class. Raise --size to 3, or name fewer.",
        ),
    ],
)
def test_options_that_cannot_be_met_are_named(request_, message):
    with pytest.raises(KitgenError) as raised:
        recruited("bx", 2, **request_)

    assert str(raised.value) == message


def test_a_multiclass_at_level_one_is_a_conflict():
    with pytest.raises(KitgenError) as raised:
        recruited("bx", 2, classes=["fighter/thief"])

    assert str(raised.value) == "These options conflict. A character with two classes needs level 2 or more."


def test_a_class_fills_the_roles_of_the_one_that_it_is_like(tmp_path):
    (tmp_path / "classes.csv").write_text("name,like\nKnight,Fighter\n")
    request = PartyRequest(4, range(1, 2), ["Knight", "Cleric", "Thief"])
    recruiter = Recruiter(load_system("bx", [tmp_path]), request, set())

    for seat in range(3):
        recruiter.recruit(seat, 4 - seat, Chance(str(seat)))

    assert recruiter.unfilled_roles() == []
