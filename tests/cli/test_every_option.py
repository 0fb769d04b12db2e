"""No option is ignored in silence: each one, on each command, changes the result, warns, or is refused.

The commands and their options come from the command line itself, so a new one fails here until it has a
sample. Most are judged by what would be laid out. Those that act only on the pages are judged by real files,
on a small kit of each kind that the press makes.
"""

import re
from contextlib import chdir
from dataclasses import replace

import pytest
import typer.main
from PIL import Image

import kitgen
from kitgen.cli.app import make_app
from kitgen.kit.contents import lay_out
from kitgen.kit.option_scopes import SCOPES, unused_options
from kitgen.kit.pieces_use import template_files
from kitgen.options import GroupOptions, KitOptions
from kitgen.output.fingerprints import fingerprint
from kitgen.render.engine_choice import engine_for
from tests.kits import contents, done, run

COMMANDS = typer.main.get_command(make_app()).commands
FILES = {
    "deck.csv": "Name,Text,Kind,id,Motto,Count\nRope,Fifty feet.,Gear,1,Hold,9\nAxe,Café,Arm,2,Cut,1\n",
    "cast.csv": "Name,HP,Kind,id,Motto\nRope,5,Gear,1,Café\nAxe,6,Arm,2,Cut\n",
    "table.csv": "Text,Motto\nCafé,Hold\nThé,Cut\n",
    "zine.md": "# Café\n\nOne page.\n",
    "long.md": "\n\n---\n\n".join("ABCDE"),
    "letter.md": "---\nstyle: letter\n---\n\nCome at once.\n",
    "small.yaml": "event: Café\nparty: {size: 1}\n",
    "house/looks.csv": "Text,Weight\nWears a café apron,9999\n",
    "skin/cards/cards.css": "p { color: red }",
    "fonts/empty.txt": "",
}
KITS = {
    "build": {"recipe": "small.yaml"},
    "party": {"size": 2},
    "spells": {"names": ["sleep", "light"]},
    "spellbook": {"count": 2},
    "encounters": {"count": 3},
    "dungeon": {"rooms": 6},
    "region": {"size": "4x4"},
    "reference": {},
    "aids": {"names": ["ledger"]},
    "hirelings": {"count": 2},
    "bestiary": {"names": ["wolf"]},
    "cards": {"file": "deck.csv"},
    "sheets": {"file": "cast.csv"},
    "zine": {"file": "zine.md"},
    "print": {},
    "reroll": {"folder": "saved", "who": 1},
    "calibrate": {},
}
SAMPLES = {
    **{"system": "glog", "seed": "other", "tables": ["house"], "encoding": "cp1252"},
    **{"templates": ["skin"], "fonts": ["fonts"], "level": "4", "count": 4, "size": 3, "spares": 1},
    **{"classes": ["cleric"], "heritages": ["gnome"], "era": "modern", "spells": "booklet"},
    **{
        "lists": ["cleric"],
        "spellbook lists": ["magic-user"],
        "terrain": "forest",
        "terrains": ["forest"],
        "rooms": 7,
        "floors": 2,
    },
    **{"setting": "mine", "style": "natural", "plot": "heist", "tone": "grim", "battle_rooms": [1]},
    **{"climate": "cold", "trades": ["porter"], "form": "booklet", "fold": "mini", "table": "other"},
    **{"columns": {"name": "Motto"}, "name": ["Axe"], "where": ["Kind=Arm"], "keep": ["id"]},
    **{"drop": ["Motto"], "pictures": {"Axe": "wolf"}},
    **{"region size": "5x4", "spells names": ["web"], "aids names": ["inn"], "bestiary names": ["ogre"]},
}
ALWAYS = {"output": "elsewhere", "paper": "a4", "lang": "de", "theme": "rubric", "engine": "weasyprint"}
ON_THE_PAGES = {
    **{"card": "bridge", "backs": "manual", "backs_order": "reversed", "back_offset": "2mm,0mm"},
    **{"box": True, "shop": "pdf", "event": "Moot", "logo": "logo.png"},
}
OF_THE_RUN = {"json", "force", "jobs", "help"}
"""These say how to work, and not what to make."""
ALREADY_SO = {("party", "mature"), ("reroll", "encoding"), ("print", "encoding"), ("sheets", "keep")}
"""These are obeyed, but the sample is the same either way: the dice miss the rare rows, the saved file is
plain ASCII, and a CSV file has no hidden column for a sheet to leave off."""
FORMS = {
    "cards": ("cards", {"file": "deck.csv"}),
    "sheets": ("zine", {"file": "long.md"}),
    "handout": ("zine", {"file": "letter.md"}),
    "character sheets": ("sheets", {"file": "cast.csv", "name": ["Axe"]}),
    "mini": ("zine", {"file": "zine.md", "fold": "mini"}),
    "booklet": ("zine", {"file": "long.md", "fold": "booklet"}),
    "calibration": ("calibrate", {}),
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("options")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    Image.new("L", (600, 600)).save(folder / "logo.png")
    kitgen.party(1, classes=["fighter"], seed="s", tents=False, output=folder / "saved", jobs=1).write()
    return folder


@pytest.fixture(autouse=True)
def at_home(home):
    with chdir(home):
        yield


def options_of(command):
    return [
        each for each in COMMANDS[command].params if each.opts[0][0] == "-" and each.name not in OF_THE_RUN
    ]


def unused(warnings):
    return {flag for each in warnings for flag in re.findall(r"Nothing here uses (\S+)\.", str(each))}


def made(command, options):
    if command == "print":
        return kitgen.open_kit("saved", **options)
    return getattr(kitgen, command)(**{"seed": "s", **KITS[command], **options})


def planned(command, options):
    """A digest of all that would be set, and the flags that would be warned of."""
    kit = made(command, options)
    [build] = kit._builds
    files = lay_out(build)
    assert {piece.form for piece in build.pieces} <= {*FORMS, "png", "fillable"}
    pages = [str(replace(piece, imprint="")) for piece in build.pieces]
    used = template_files(build.pieces, build.setup) if build.setup.style.templates else ()
    own_css = sorted(str(x) for x in used if "skin" in x.parts)
    kept = [kit.data, [each.file for each in files], pages, own_css]
    return fingerprint(kept), unused(unused_options(kit._given, [build], is_printed=True))


def test_every_shared_option_says_what_it_applies_to():
    assert SCOPES.keys() == {*GroupOptions.model_fields, *KitOptions.model_fields}


@pytest.mark.parametrize("command", KITS)
def test_the_options_that_every_page_obeys_reach_the_build(command):
    [build] = made(command, ALWAYS)._builds
    style = build.setup.style
    taken = [str(build.folder), build.setup.paper_name, build.language.tag, style.theme, engine_for(style)]

    assert taken == list(ALWAYS.values())


def test_every_command_is_tried():
    with_no_shared_options = {"studio", "init", "schema", "doctor"}

    assert COMMANDS.keys() == {*KITS, *ANSWERS, *with_no_shared_options}


@pytest.mark.parametrize(
    ("command", "system"),
    [(each, "bx") for each in KITS]
    + [(each, game) for each in ("party", "spellbook", "hirelings") for game in ("glog", "classic")],
)
def test_each_option_changes_the_plan_or_warns_or_is_refused(command, system):
    game = {} if system == "bx" else {"system": system}
    usual, warned = planned(command, game)
    assert warned == set()
    silent = []
    for option in options_of(command):
        name = option.name
        if name in ON_THE_PAGES or name in ALWAYS or (game and option.rich_help_panel and name != "mature"):
            continue
        value = (
            not option.secondary_opts if option.is_flag else SAMPLES.get(f"{command} {name}") or SAMPLES[name]
        )
        try:
            plan, warned = planned(command, {**game, name: value})
        except kitgen.KitgenError:
            continue
        assert warned <= set(option.opts)
        if plan == usual and not warned and (command, name) not in ALREADY_SO:
            silent.append(name)
    assert silent == []


@pytest.mark.parametrize("form", FORMS)
def test_each_option_of_the_pages_changes_the_files_or_else_warns(form, tmp_path):
    command, own = FORMS[form]

    def printed(left_out):
        options = {name: value for name, value in ON_THE_PAGES.items() if name not in left_out}
        kit = getattr(kitgen, command)(
            **own, **options, seed="s", jobs=1, output=tmp_path / "-".join(["x", *left_out])
        )
        files = contents(kit.write().folder)
        return {name: data for name, data in files.items() if name.endswith(".pdf")}, unused(kit.warnings)

    with_all, warned = printed([])
    idle = [name for name in ON_THE_PAGES if f"--{name.replace('_', '-')}" in warned]

    assert printed(idle) == (with_all, set())
    assert [name for name in ON_THE_PAGES if name not in idle and printed([name])[0] == with_all] == []


ANSWERS = {
    "roll": [["2d6"], ["looks"], ["table.csv"]],
    "tables": [["looks"], ["table.csv"]],
    "check": [["table.csv"]],
    "advance": [["saved"]],
}
TYPED = {"system": "glog", "tables": "house", "encoding": "cp1252", "seed": "other", "count": 3}
TYPED |= {"table": "other", "columns": "name=Motto"}


@pytest.mark.parametrize(
    "words", [[name, *each] for name in ("roll", "tables") for each in ANSWERS[name]], ids=" ".join
)
def test_each_option_changes_what_a_command_answers(words):
    words = [*words, *(["--seed", "s", "--count", 9] if words[0] == "roll" else [])]
    usual = run(*words)

    for option in options_of(words[0]):
        value = [] if option.is_flag else [TYPED[option.name]]
        # Both games have the same looks, which is not to ignore the choice.
        if (option.name, words[1]) != ("system", "looks"):
            assert run(*words, option.opts[0], *value) != usual, option.name


@pytest.mark.parametrize("command", ["check", "advance"])
def test_commands_that_only_read_files_take_up_each_option(command):
    """With nothing to report or to roll, only a wrong value shows that it is read."""
    for option in options_of(command):
        if option.name != "seed":
            assert run(command, *ANSWERS[command][0], option.opts[0], "wrong").status == 1, option.name


def test_a_warning_says_what_the_option_applies_to_and_a_stored_one_is_not_repeated(tmp_path):
    first = done(
        "zine", "zine.md", "--box", "--card", "poker", "--logo", "logo.png", "-o", tmp_path, "--jobs", 1
    )

    assert "warning: Nothing here uses --box. It applies to decks of cards.\n" in first.err
    assert unused(first.err.splitlines()) == {"--box", "--logo"}
    assert done("print", tmp_path, "--jobs", 1).err == ""
    done("cards", "deck.csv", "-o", tmp_path, "--jobs", 1)
    assert unused(done("print", tmp_path, "--box", "--vtt", "--jobs", 1).err.splitlines()) == {"--vtt"}


def test_a_recipes_key_is_named_with_its_line(home, tmp_path):
    (home / "idle.yaml").write_text(
        "seed: s\nzines: {file: letter.md, fold: mini}\nlevel: 3\nstandees: yes\n"
    )
    warnings = done("build", "idle.yaml", "-o", tmp_path, "--jobs", 1).err

    assert sorted(re.findall(r'line (\d): Nothing here uses "(\w+)"', warnings)) == [
        ("2", "fold"),
        ("3", "level"),
        ("4", "standees"),
    ]


def test_an_option_that_every_game_overrides_is_warned_of(home):
    (home / "moot.yaml").write_text("seed: s\nparty: {size: 1, spares: 0}\ngames: [{level: 2}]\n")

    assert unused(done("build", "moot.yaml", "--level", 5, "--json").err.splitlines()) == {"--level"}


def test_json_warns_once_of_the_options_for_pages():
    result = done("cards", "deck.csv", "--json", "--paper", "a4", "--box")

    assert result.err == "warning: Nothing here uses --paper or --box. --json makes no pages.\n"


def test_fonts_and_templates_count_as_used_where_a_page_needs_them(home):
    (home / "far.csv").write_text("Name,Text\n剣,It is sharp.\n", "utf-8")

    assert planned("cards", {"file": "far.csv", "fonts": ["fonts"]})[1] == set()
    assert planned("cards", {"fonts": ["fonts"]})[1] == {"--fonts"}
    assert planned("cards", {"templates": ["skin"]})[1] == set()
    assert planned("zine", {"templates": ["skin"]})[1] == {"--templates"}


@pytest.mark.parametrize(
    ("words", "is_idle"),
    [
        (["zine", "zine.md", "--json"], True),
        (["zine", "spell.md", "--json"], False),
        (["roll", "table.csv"], True),
        (["roll", "named.csv"], False),
        (["advance", "saved"], True),
    ],
)
def test_a_game_counts_as_used_only_where_its_tables_are_called_on(home, words, is_idle):
    (home / "spell.md").write_text("@spell(sleep)\n")
    (home / "named.csv").write_text("Text\nYou meet {names}.\n")

    assert ("Nothing here uses --system." in done(*words, "--system", "classic").err) == is_idle
