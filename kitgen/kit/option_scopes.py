"""What each option applies to, and whether a build has any of that. No option is ignored in silence.

Every shared option has a row in `SCOPES`. A part answers for its own options, in `Part.unused`.
"""

from collections.abc import Callable, Sequence

from kitgen.immutable import immutable
from kitgen.kit.build import Build
from kitgen.kit.given_options import Given
from kitgen.options import options_of, unused_option
from kitgen.parts.registry import all_parts
from kitgen.paths import is_inside
from kitgen.problems import Problem
from kitgen.render.pieces import Piece
from kitgen.systems.registry import is_path
from kitgen.words import listing


@immutable
class OptionScope:
    applies_to: str
    """Follows "It applies to"."""
    is_used: Callable[[Build], bool]


def unused_options(given: Sequence[Given], builds: Sequence[Build], is_printed: bool) -> list[Problem]:
    """A warning for each option that none of the builds used. With `--json`, they were not printed."""
    warnings = []
    for each in given:
        if is_printed or each.option.flag.stage != "print":
            reasons = [_why_unused(each, build) for build in builds]
            warnings += [unused_option(each.spelled, reasons[-1], each.place)] if all(reasons) else []
    typed = (each for each in given if not (is_printed or each.part or each.place))
    if for_pages := [x.spelled for x in typed if x.option.flag.stage == "print" and x.option.name != "lang"]:
        warnings.append(
            Problem(f"Nothing here uses {listing(for_pages, 'or')}.", hint="--json makes no pages.")
        )
    return warnings


def _why_unused(given: Given, build: Build) -> str:
    """What the option applies to, if the build has none of that."""
    name, part = given.option.name, given.part
    if part is None:
        games, scope = build.recipe.games, SCOPES.get(name)
        is_default = name in ("system", "level", "mature") and not given.is_of_a_game
        if is_default and games and all(name in game.model_fields_set for game in games):
            return "the games that do not have their own"
        return scope.applies_to if scope and not scope.is_used(build) else ""
    # `print` hands one flag to every part that has it, and one of them is enough.
    takers = [x for x in all_parts() if name in (each.name for each in options_of(x.model, "print"))] or [
        part
    ]
    reasons = [
        each.unused(group, content).get(name, "")
        for each in takers
        for group in build.groups
        if (content := each.content_in(group))
    ]
    if not reasons:
        return f"a kit's {listing([each.key for each in takers], 'or')}"
    return reasons[0] if all(reasons) else ""


def _rolls(build: Build) -> bool:
    return any(group.saved.may_roll or group.reroll for group in build.groups)


def _reads_a_game(build: Build) -> bool:
    """The user's own cards and zines need one only where they call on its tables."""
    return any(
        "system" in group.consulted or any(not x.reads_files and x.content_in(group) for x in all_parts())
        for group in build.groups
        if group.systems.if_loaded(group.plan.system, group.plan.tables)
    )


def _reads_house_rules(build: Build) -> bool:
    """Tables that were rolled on for a kit's saved files are not read again while those stand."""
    saved, games = build.groups[0].saved, build.groups[0].systems.loaded.values()
    return bool(saved.may_roll and saved.manifest.rolls) or any(x.rules.has_read_house_rules for x in games)


def _reads_files(build: Build) -> bool:
    return bool(build.loose_files or build.has_recipe_file or build.groups[0].saved.manifest.rolls) or any(
        group.plan.tables
        or is_path(group.plan.system)
        or any(part.reads_files and part.content_in(group) for part in all_parts())
        for group in build.groups
    )


def _rolls_mature_rows(build: Build) -> bool:
    return any(
        row.lists("tags", "mature")
        for group in build.groups
        if "mature" in group.consulted and (group.saved.may_roll or group.reroll)
        for table in group.system.rules.tables()
        for row in table
    )


def _prints(is_one: Callable[[Piece], object]) -> Callable[[Build], bool]:
    return lambda build: any(map(is_one, build.pieces))


def _writes(*kinds: str) -> Callable[[Build], bool]:
    return lambda build: any(each.kind in kinds or each.use in kinds for each in build.outputs)


def _has_foot(piece: Piece) -> bool:
    """Handouts belong to the game's world, and so carry no line at their foot."""
    has_margins = piece.form not in ("cards", "mini", "png")
    return has_margins and any(not each.template.startswith("handouts/") for each in piece.items)


def _shows_logo(build: Build) -> bool:
    """Looks in the templates themselves, since a user's copy of one may have no place for it."""
    from kitgen.kit.pieces_use import template_files

    return any(b"page.logo" in path.read_bytes() for path in template_files(build.pieces, build.setup))


def _uses_templates(build: Build) -> bool:
    from kitgen.kit.pieces_use import needs_more_fonts, template_files

    files, folders = template_files(build.pieces, build.setup), build.setup.style.templates
    has_fonts = any((folder / "fonts").is_dir() for folder in folders)
    is_read = any(is_inside(folder, path) for folder in folders for path in files)
    return is_read or (has_fonts and needs_more_fonts(build.pieces))


def _uses_fonts(build: Build) -> bool:
    from kitgen.kit.pieces_use import needs_more_fonts

    return _uses_templates(build) or needs_more_fonts(build.pieces)


_has_cards = _prints(lambda piece: piece.form == "cards")
_has_sheets = _prints(lambda piece: piece.has_character_sheets)
_has_pages = _prints(lambda piece: piece.items)

SCOPES: dict[str, OptionScope | None] = {
    **dict.fromkeys(("name", "output", "jobs", "paper", "lang")),
    "system": OptionScope(
        "what comes from a game's tables, unless a saved file names another game", _reads_a_game
    ),
    "seed": OptionScope("new rolls, and this kit is printed from its saved files", _rolls),
    "level": OptionScope(
        "a party, dungeon, region, encounter deck or hirelings that are rolled with no level of their own",
        lambda build: _rolls(build) and any("level" in group.consulted for group in build.groups),
    ),
    "mature": OptionScope(
        "the spells rolled for parties and spellbooks, in a game with rows tagged mature", _rolls_mature_rows
    ),
    "tables": OptionScope("the tables that it changes, and none of those was needed", _reads_house_rules),
    "encoding": OptionScope("your own files, and none was read", _reads_files),
    "card": OptionScope("decks of cards", _has_cards),
    "backs": OptionScope(
        'decks of cards and, if it is "manual", to booklets and two-sided sheets',
        lambda build: _has_cards(build) or _writes("backs")(build),
    ),
    "backs_order": OptionScope("two-sided files with --backs manual", _writes("backs")),
    "back_offset": OptionScope(
        "decks of cards with --backs long-edge, short-edge or manual",
        lambda build: _has_cards(build) and build.setup.backs not in ("none", "fold"),
    ),
    "box": OptionScope("decks of cards", _has_cards),
    "shop": OptionScope('decks of cards and, if it is "pdf", to zines and booklets', _writes("shop")),
    "theme": OptionScope("sheets, cards and zines", _has_pages),
    "engine": OptionScope("sheets, cards and zines", _has_pages),
    "large_print": OptionScope("character sheets", _has_sheets),
    "fillable": OptionScope("character sheets", _has_sheets),
    "event": OptionScope(
        "the foot of sheets and booklets, so here it only titles the kit", _prints(_has_foot)
    ),
    "logo": OptionScope(
        "character sheets, the roster, name tents and, with --backs, card backs", _shows_logo
    ),
    "templates": OptionScope(
        "the pages whose templates or CSS it holds, at the same paths as ours", _uses_templates
    ),
    "fonts": OptionScope("letters that kitgen's fonts lack, and to your own CSS", _uses_fonts),
}
"""None for an option that every build uses."""
