"""Lists the pieces that a build prints, each under a file name of its own."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.kit.build import Build
from kitgen.kit.small_paper import require_room
from kitgen.kit.table_marks import marked, table_marks
from kitgen.parts.group import PlayGroup
from kitgen.parts.registry import all_parts
from kitgen.paths import portable
from kitgen.phrases import Language, in_language, say
from kitgen.problems import Place, error
from kitgen.readers.right_to_left import UNSUPPORTED, right_to_left
from kitgen.render.pieces import Piece, SketchFile
from kitgen.render.variables import in_plain_data, words_of

_LONGEST_PRINTED_SEED = 32


def lay_out(build: Build) -> list[Piece | SketchFile]:
    pieces: list[Piece | SketchFile] = []
    for group, mark in zip(build.groups, table_marks(build.groups), strict=True):
        with in_language(group.languages.own):
            own = _pieces_of(group, build.recipe.seed)
        pieces += [marked(piece, mark) for piece in own] if build.recipe.games else own
    if build.recipe.calibration:
        with in_language(build.language):
            pieces.append(Piece("calibrate.pdf", say("Duplex test sheet"), "calibration", ()))
    if not pieces:
        hint = "A recipe needs a part such as party, dungeon or cards."
        raise error("There is nothing to print.", hint=hint)
    pieces = in_plain_data(pieces)
    build.pieces = [each for each in pieces if isinstance(each, Piece)]
    require_room(build.pieces, build.setup)
    _warn_of_right_to_left(build, pieces)
    return pieces


def _warn_of_right_to_left(build: Build, pieces: Sequence[Piece | SketchFile]) -> None:
    """For text from house rules, saved files and options."""
    if all(each.cause != UNSUPPORTED for each in build.warnings):
        build.groups[0].warnings += right_to_left(
            (piece.imprint + words_of(item), Place(piece.file, part=f'"{item.label}"'))
            for piece in pieces
            if isinstance(piece, Piece)
            for item in piece.items
        )


def kit_language(build: Build, pieces: Sequence[Piece | SketchFile]) -> Language:
    """Of the index and the print order: the kit's own, or else the one that all its files name."""
    used = {each.language for each in pieces if isinstance(each, Piece)}
    return used.pop() if len(used) == 1 and build.language.code == "en" else build.language


def try_own_files(build: Build) -> None:
    """Raises or warns of what only laying out would find in the user's files, such as a damaged picture."""
    for group in build.groups:
        for part in all_parts():
            if part.reads_files and (content := part.content_in(group)):
                list(part.pages(group, content))


def _pieces_of(group: PlayGroup, seed: str) -> list[Piece | SketchFile]:
    listed: list[Piece | SketchFile] = []
    ours = _imprint(group, seed)
    for part in all_parts():
        if content := part.content_in(group):
            imprint = group.kit.event if part.reads_files else ours
            earlier = {each.file: each for each in listed if isinstance(each, Piece) and each.form == "cards"}
            for piece in part.pages(group, content):
                if isinstance(piece, Piece):
                    piece = replace(piece, imprint=imprint, part=part.key)
                    if part.stays_english(group) and piece.language.code != "en":
                        # A screen reader must take its text for what it mostly is.
                        piece = replace(piece, language=replace(piece.language, tag="en"))
                    if deck := earlier.pop(piece.file, None):
                        listed.remove(deck)
                        piece = replace(piece, items=deck.items + piece.items)
                listed.append(piece)
                if isinstance(piece, Piece) and piece.has_character_sheets and group.kit.fillable:
                    file = piece.file.removesuffix(".pdf") + "-fillable.pdf"
                    listed.append(replace(piece, file=file, form="fillable"))
    return _named(listed, group.prefix)


def _imprint(group: PlayGroup, seed: str) -> str:
    """A seed may be any text, so it is printed only when it is sure to fit our fonts and the line."""
    is_wanted = any(part.shows_seed and part.options_in(group) for part in all_parts())
    is_printable = seed and seed.isascii() and seed.isprintable() and len(seed) <= _LONGEST_PRINTED_SEED
    maker = say("kitgen seed $seed", seed=seed) if is_wanted and is_printable else "kitgen"
    return " · ".join(dict.fromkeys(filter(None, [group.kit.event, group.plan.name, maker])))


def _named(listed: Sequence[Piece | SketchFile], prefix: str) -> list[Piece | SketchFile]:
    """Puts each piece in the group's folder, and numbers any whose name is taken."""
    named: dict[str, Piece | SketchFile] = {}
    for piece in listed:
        stem, _, suffix = portable(piece.file).rpartition(".")
        names = (f"{prefix}{stem}{f'-{n}' if n > 1 else ''}.{suffix}" for n in range(1, len(listed) + 2))
        name = next(each for each in names if each not in named)
        named[name] = replace(piece, file=name)
    return list(named.values())
