"""Finished characters' pages: their sheets, the referee's roster and name tents."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from kitgen.layouts.block_sheet import block_sheets
from kitgen.layouts.pictures import Art, placeable
from kitgen.layouts.portraits import PORTRAIT_ROOM, drawn_portrait
from kitgen.layouts.rosters import roster, tents
from kitgen.layouts.sheets import sheet_stack
from kitgen.parts.group import PlayGroup
from kitgen.parts.party.part import PART as PARTY
from kitgen.parts.pictures_ahead import prepare_files
from kitgen.parts.sheets.model import Cast, OwnCharacter
from kitgen.phrases import in_language
from kitgen.render.pieces import Piece
from kitgen.words import slug


def pages(group: PlayGroup, casts: Sequence[Cast]) -> Iterator[Piece]:
    """A lone cast has the plain names that scripts expect. Beside others, it is named after its file."""
    is_alone = not casts[1:] and not PARTY.options_in(group) and not _holds_a_party(group)
    for cast in casts:
        ending = ".pdf" if is_alone else f"-{slug(Path(cast.options.file).absolute().stem)}.pdf"
        own = (each.portrait.picture for each in cast.characters if each.portrait)
        prepare_files(((picture, PORTRAIT_ROOM) for picture in own), group.kit.jobs)
        portraits = [portrait_of(group, each) for each in cast.characters]
        briefs = [replace(x.brief, portrait=art) for x, art in zip(cast.characters, portraits, strict=True)]
        with in_language(cast.language):
            sheets = block_sheets([each.sheet for each in cast.characters], group.kit.large_print)
            pieces = (
                sheet_stack(sheets, portraits=portraits),
                roster(briefs, group.plan.name or group.kit.event),
                tents(briefs),
            )
        for piece in pieces:
            yield replace(piece, file=piece.file.removesuffix(".pdf") + ending)


def portrait_of(group: PlayGroup, character: OwnCharacter) -> Art | None:
    """A sheet with no name is for someone who is yet to be made, and so has no face."""
    if own := character.portrait:
        return placeable(own.picture, PORTRAIT_ROOM, group.warnings, own.place, character.name)
    if not character.name:
        return None
    return drawn_portrait(
        group.system.rules, character.name, character.line, character.brief.look, character.sheet.flavour
    )


def _holds_a_party(group: PlayGroup) -> bool:
    """Whether another command has rolled one into the same folder."""
    return bool(group.saved.listing(group.prefix + PARTY.folder))
