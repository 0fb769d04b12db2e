"""A manuscript as a mini-zine, a booklet, plain pages or a handout."""

from base64 import b64encode
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace

from kitgen.generate.manuscript.model import FOLDS, Manuscript, text_of, walk
from kitgen.layouts.handouts import handout
from kitgen.press.folds import MINI_ZINE_PAGES
from kitgen.press.images import prepare_picture
from kitgen.press.sizes import Size
from kitgen.problems import Place, Problem, gathering, raise_any
from kitgen.render.pieces import PAGE_FLOOR, SMALL_PAGE_FLOOR, Fit, Form, Item, Piece, steps
from kitgen.systems.protocol import Data
from kitgen.words import match

NOTES = Item("zines/notes.html", {}, "Notes", steps(10))

_FORMS: dict[str, Form] = {"mini": "mini", "booklet": "booklet", "none": "sheets"}
_PICTURE_ROOM = {"mini": Size(174, 250), "booklet": Size(345, 500), "none": Size(460, 680)}
"""The most that a page of either paper holds."""
_MINI_SIZES = (10, 9, PAGE_FLOOR, 7.5, SMALL_PAGE_FLOOR)
_MOST_IN_CONTENTS = 32


def zine(manuscript: Manuscript, fold: str, file: str = "zine.pdf") -> tuple[Piece, list[Problem]]:
    """The piece, and warnings about its pictures. A handout is never folded."""
    front = manuscript.front
    fold = "none" if front["style"] else match(fold, FOLDS, "fold")
    pages, picture = deepcopy(manuscript.pages), deepcopy(manuscript.picture)
    blocks = [block for page in pages for block in walk(page)]
    pictures = [block for block in [picture, *blocks] if block and block["kind"] == "picture"]
    warnings = _load_pictures(pictures, manuscript, _PICTURE_ROOM[fold])
    for table in (block for block in blocks if block["kind"] == "table"):
        _measure_columns(table)
    if front["style"]:
        return handout(front, pages, picture, manuscript.title, file), warnings
    contents = _contents(pages) if fold == "booklet" and front["title"] else []
    data = {"front": front, "picture": picture, "contents": contents, "pages": pages}
    fits = _fits(fold, len(pages) + bool(front["title"]))
    item = Item("zines/zine.html", data, manuscript.title, fits)
    filler = None if fold == "none" else NOTES
    return Piece(file, manuscript.title, _FORMS[fold], (item,), filler=filler), warnings


def _fits(fold: str, marked_pages: int) -> tuple[Fit, ...]:
    if fold == "none":
        return steps(11.5, 10, PAGE_FLOOR, pages=None)
    if fold == "booklet":
        return steps(10.5, 9, PAGE_FLOOR, pages=None)
    # A writer who has marked the pages would rather have smaller type than a few lines spilling over.
    as_marked = steps(10, 9, PAGE_FLOOR, pages=marked_pages) if 2 < marked_pages < MINI_ZINE_PAGES else ()
    return (*as_marked, *steps(*_MINI_SIZES, pages=MINI_ZINE_PAGES))


def _load_pictures(pictures: Sequence[Data], manuscript: Manuscript, room: Size) -> list[Problem]:
    """Gives each its pixels as `source`, and its width over its height as `aspect`."""
    problems: list[Problem] = []
    warnings = []
    for block in pictures:
        with gathering(problems):
            ready = prepare_picture(manuscript.path.resolve().parent / block["file"], room.width, room.height)
            block["source"] = f"data:{ready.mime};base64,{b64encode(ready.data).decode()}"
            block["aspect"] = ready.width_px / ready.height_px
            if ready.warning:
                place = Place(str(manuscript.path), block["line"], block["file"])
                warnings.append(replace(ready.warning, place=place))
    raise_any(problems)
    return warnings


def _measure_columns(table: Data) -> None:
    """Notes the letters in each column's longest word and longest cell, by which the page shares its width."""
    columns = list(zip(*filter(None, [table["head"], *table["rows"]]), strict=True))
    texts = [[text_of(cell) for cell in column] for column in columns]
    table["longest_cells"] = [max(map(len, column)) for column in texts]
    table["longest_words"] = [max(map(len, " ".join(column).split()), default=1) for column in texts]


def _contents(pages: Sequence[Sequence[Data]]) -> list[Data]:
    """The top two ranks of heading, or only the first if that is many. Each listed heading gets an `anchor`."""
    headings = [block for page in pages for block in page if block["kind"] == "heading"]
    levels = sorted({heading["level"] for heading in headings})
    if len(headings) < 2:
        return []
    # One heading above all the rest is a title, and the ranks start below it.
    if levels[1:] and [heading["level"] for heading in headings].count(levels[0]) == 1:
        levels = levels[1:] if headings[0]["level"] == levels[0] else levels
    listed = [heading for heading in headings if heading["level"] in levels[:2]]
    if len(listed) > _MOST_IN_CONTENTS:
        listed = [heading for heading in listed if heading["level"] == levels[0]]
    for number, heading in enumerate(listed):
        heading["anchor"] = f"heading-{number}"
    return [
        {"text": text_of(each["spans"]), "anchor": each["anchor"], "is_minor": each["level"] != levels[0]}
        for each in listed
    ]
