"""A region in a kit: saved, edited and rerolled."""

import json
import shutil

import pytest
import yaml

from tests.kits import DUNGEON_PAGES, done, leaving_out, run

ASK = ("region", "--size", "5x4", "--seed", "saved", "--dungeons")


def as_json(*words):
    printed = json.loads(done(*words, "--json").out)
    return printed.get("region", printed)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("region") / "kit"
    done(*ASK, "-o", folder, "--jobs", "1")
    return folder


@pytest.fixture
def kit(built, tmp_path):
    return shutil.copytree(built, tmp_path / "kit")


def read(path):
    return yaml.load(path.read_text("utf-8"), yaml.BaseLoader)


def change(kit, how):
    saved = read(kit / "region.yaml")
    how(saved)
    (kit / "region.yaml").write_text(yaml.dump(saved), "utf-8")


def test_the_saved_file_prints_as_it_was_rolled(built):
    rolled = as_json(*ASK)
    assert (
        as_json("print", built)["hexes"]
        == as_json("print", built / "region.yaml")["hexes"]
        == rolled["hexes"]
    )
    assert {"id", "terrain", "difficult", "roads", "text", "hidden"} <= rolled["hexes"][0].keys()
    assert len(rolled["weather"]) == 30
    assert all((built / f"{each}.pdf").exists() for each in ("region", "region-map", "region-player-map"))


def test_a_full_dungeon_is_the_one_in_the_key(built):
    [hex_] = [each for each in read(built / "region.yaml")["hexes"] if "dungeon" in each]
    dungeon = read(built / "dungeons" / f"{hex_['id']}.yaml")
    assert dungeon["hook"] in hex_["secret"] and dungeon["level"] == hex_["dungeon"]["level"]
    assert (built / "dungeons" / f"{hex_['id']}-dungeon.pdf").exists()
    alone = as_json("dungeon", *(f"--{key}={value}" for key, value in hex_["dungeon"].items()))
    assert (alone["name"], alone["hook"]) == (dungeon["name"], dungeon["hook"])


def test_a_new_name_is_used_wherever_its_hex_is_mentioned(kit):
    def rename(saved):
        next(each for each in saved["hexes"] if each["id"] == saved["home"])["name"] = "Newtown"
        saved["hexes"][0]["secret"] = f"Ask at [{saved['home']}]."

    change(kit, rename)
    region = as_json("print", kit)
    assert f"Ask at Newtown ({region['home']})." in region["hexes"][0]["text"]
    assert region["settlements"][0]["name"] == "Newtown"


@pytest.mark.parametrize("kind", ["settlement", "dungeon", "lair", "hidden", ""])
def test_a_reroll_changes_one_hex_and_keeps_its_kind(built, kind):
    before = as_json("print", built)["hexes"]
    old = next(each for each in before if each["kind"] == kind and each["height"])
    after = as_json("reroll", built, f"hex:{old['id']}")["hexes"]
    [new] = [b for a, b in zip(before, after, strict=True) if a["name"] != b["name"]]
    assert (new["id"], new["terrain"], new["roads"]) == (old["id"], old["terrain"], old["roads"])
    assert new["text"] and new["kind"] == (kind or new["kind"])
    assert new["name"] not in [each["name"] for each in before]


@pytest.mark.parametrize(
    ("how", "message"),
    [
        (lambda saved: saved["hexes"][0].update(terrain="forrest"), 'Did you mean "forest"?'),
        (lambda saved: saved["hexes"][0].update(text="See [0909]."), "There is no hex 0909."),
        (lambda saved: saved["hexes"][0].update(creature="Ogger"), 'no creature called "Ogger"'),
        (lambda saved: saved["hexes"].pop(), "The hexes lack 0504."),
        (lambda saved: saved["roads"].append({"course": "0101 0303"}), "0101 and 0303 are not neighbours"),
        (lambda saved: saved["weather"].append("Frogs"), 'no weather called "Frogs"'),
    ],
)
def test_a_fault_is_named_with_its_line(kit, how, message):
    change(kit, how)
    result = run("print", kit, "--json")
    assert result.status and message in " ".join(result.err.split()) and "line" in result.err


@pytest.mark.parametrize("size", ["3x8", "25x16", "16x24", "big"])
def test_a_size_past_the_limits_is_refused(size):
    result = run("region", "--size", size, "--json")
    assert result.status and "4x4 to 24x16" in " ".join(result.err.split())


def test_each_table_of_a_convention_has_its_own_region_round_its_dungeon(tmp_path):
    recipe = tmp_path / "kit.yaml"
    recipe.write_text(
        "seed: x\ndungeon: yes\nregion: {size: 4x4}\ngames: [{name: A}, {name: B, system: glog}]\n"
    )
    games = json.loads(done("build", recipe, "--json").out)["games"]
    assert games[0]["region"]["name"] != games[1]["region"]["name"]
    for game in games:
        assert any(game["dungeon"]["name"] in each["text"] for each in game["region"]["hexes"])


def test_the_regions_of_a_convention_share_no_place_inn_power_or_plot(tmp_path):
    recipe = tmp_path / "kit.yaml"
    recipe.write_text("seed: x\nregion: {size: 8x6}\ngames: [{name: A}, {name: B}]\n")

    def entries(region):
        hexes = [each["name"] for each in region["hexes"] if each["name"]]
        plots = [
            note["text"] for each in region["hexes"] for note in each["notes"] if note["label"] == "Adventure"
        ]
        inns = [each["inn"]["text"] for each in region["settlements"]]
        return {*hexes, *plots, *inns, *(each["name"] for each in region["powers"])}

    first, second = (
        entries(each["region"]) for each in json.loads(done("build", recipe, "--json").out)["games"]
    )
    assert len(first) > 15 and not first & second


def test_a_game_of_ones_own_gives_a_region_or_says_why_not(tmp_path):
    done("init", tmp_path / "mine", "--game")
    ask = ("region", "--size", "4x4", "--system", tmp_path / "mine")
    assert all(each["goods"] for each in as_json(*ask, "--seed", "1")["settlements"])
    game = read(tmp_path / "mine" / "game.yaml")
    del game["creatures"]
    (tmp_path / "mine" / "game.yaml").write_text(yaml.dump(game, sort_keys=False), "utf-8")
    assert 'has no "creatures"' in " ".join(run(*ask, "--json").err.split())


def test_a_hex_follows_the_kits_dungeon_when_that_is_rerolled(tmp_path):
    recipe = tmp_path / "kit.yaml"
    recipe.write_text("seed: x\ndungeon: {rooms: 5, handouts: no}\nregion: {size: 4x4}\n")
    with leaving_out(*DUNGEON_PAGES):
        done("build", recipe, "-o", tmp_path / "kit", "--jobs", 1)
    before = read(tmp_path / "kit" / "region.yaml")["hexes"]
    result = done("reroll", tmp_path / "kit", "dungeon", "--json")
    after = result.json["region"]["hexes"]

    [new] = [b for a, b in zip(before, after, strict=True) if a.get("name", "") != b["name"]]
    assert result.json["dungeon"]["name"] in new["text"]
    assert "Edit one to match" not in result.err


def test_an_encounter_says_up_to_which_level_it_is_deadly(kit):
    def meet(saved):
        saved["level"] = "1-4"
        saved["encounters"][0]["rows"] = [{"creature": "Ghoul", "number": 4}, {"creature": "Goblin"}]

    change(kit, meet)

    rows = as_json("print", kit / "region.yaml")["encounters"][0]["rows"]
    assert ["Deadly" in row for row in rows] == [True, False]
    assert "Deadly up to level 2." in rows[0]


def test_a_refused_reroll_does_not_claim_to_have_happened(kit):
    change(kit, lambda saved: saved.update(name="Mine"))

    refused = run("reroll", kit, "hex:0202")

    assert (refused.status, "is now" in refused.err, "--force" in refused.err) == (1, False, True)
