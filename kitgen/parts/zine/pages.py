"""A manuscript as a mini-zine, a booklet, plain pages or a handout."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from kitgen.immutable import immutable
from kitgen.layouts.fillers import back_cover, map_page, notes_page
from kitgen.layouts.front_matter import Design, FrontMatter
from kitgen.layouts.handouts import handout
from kitgen.layouts.lengths import panels_of_blocks
from kitgen.layouts.text_blocks import Block, Heading, Pages, Picture, TextTable, changed, walk
from kitgen.parts.group import PlayGroup
from kitgen.parts.zine.chapters import chapter_level, with_drop_capitals
from kitgen.parts.zine.contents import ContentsLine, with_contents
from kitgen.parts.zine.maps import with_maps_sized
from kitgen.parts.zine.model import FOLDS, Manuscript, Zine
from kitgen.parts.zine.page_notes import with_notes_at_foot
from kitgen.parts.zine.picture_loader import load_pictures
from kitgen.phrases import in_language
from kitgen.press.folds import MINI_ZINE_PAGES
from kitgen.press.refs import Edition
from kitgen.press.sizes import WHOLE_SHEETS
from kitgen.problems import Place, Problem
from kitgen.render.pieces import PAGE_FLOOR, SMALL_PAGE_FLOOR, Fit, Item, Piece, Sketch, steps
from kitgen.rich import text_of
from kitgen.words import match, slug

_MINI_SIZES = (12, 11, 10, 9, PAGE_FLOOR, 7.5, SMALL_PAGE_FLOOR)
_ORDINARY_MINI_SIZE = 10
_BOOKLET_SIZE, _BOOKLET_SIZE_IN_COLUMNS = 10.5, 9.25
_PANELS_ON_A_COVER = 2.5
_WORST_GUESS = 1.3
"""How many times too long a text can be guessed to be."""


@immutable
class _Zine:
    front: FrontMatter
    title: str
    picture: Picture | None
    contents: list[ContentsLine]
    pages: Pages
    design: Design
    chapter_level: int
    cover_image: Picture | None
    back_image: Picture | None
    ends_in_cover: bool = False
    """Whether the last of its pages is the back cover."""

    @property
    def covers(self) -> int:
        """The pages that the front matter adds."""
        return bool(self.front.title or self.cover_image) + bool(self.back_image)


def pieces(group: PlayGroup, zines: Sequence[Zine]) -> Iterator[Piece]:
    """A lone zine has the plain name that scripts expect; several are named after their files."""
    for each in zines:
        file = f"zine-{slug(each.manuscript.path.stem)}.pdf" if zines[1:] else "zine.pdf"
        fold = each.options.fold or each.manuscript.fold or "none"
        with in_language(each.language):
            if fold == "none" and group.setup.paper_name in WHOLE_SHEETS and not each.manuscript.front.style:
                # These pages are the size of a booklet's, and are set as those are.
                piece, warnings = zine(each.manuscript, "booklet", file, group.kit.jobs)
                piece = replace(piece, form="sheets")
            else:
                piece, warnings = zine(each.manuscript, fold, file, group.kit.jobs)
        group.warnings += warnings
        yield piece


def zine(
    manuscript: Manuscript, fold: str, file: str = "zine.pdf", jobs: int | None = 1
) -> tuple[Piece, list[Problem]]:
    """The piece, and warnings about its pictures. A handout is never folded."""
    front, title = manuscript.front, manuscript.title
    fold = match(fold, FOLDS, "fold")
    loaded, warnings = load_pictures(manuscript, fold, jobs)
    pages: Pages = [changed(page, _with_column_lengths) for page in loaded.pages]
    design, level = manuscript.design, chapter_level(pages)
    pages, sketches = with_maps_sized(pages, "none" if front.style else fold)
    if front.style:
        return _with_sketches(handout(front, pages, loaded.picture, title, file), sketches), warnings
    pages = with_notes_at_foot(pages, fold)
    if design.drop_caps:
        pages = [with_drop_capitals(page, level) for page in pages]
    if fold == "mini" and (design.columns > 1 or design.running_heads):
        cause = "A mini-zine's pages are too small for columns and running heads, so it has none."
        warnings.append(Problem(cause, Place(str(manuscript.path))))
        design = replace(design, columns=1, running_heads=False)
    lay_out = {"mini": _mini_zine, "booklet": _booklet, "none": _plain_pages}[fold]
    covers = loaded.cover_image, loaded.back_image
    piece = lay_out(_Zine(front, title, loaded.picture, [], pages, design, level, *covers), file)
    if design.credits and not (fold == "booklet" and front.title and with_contents(pages)[1]):
        hint = "It goes under the contents, which a booklet has if it has a title and two headings."
        warnings.append(Problem('"credits" is not printed.', Place(str(manuscript.path)), hint))
    piece = _with_sketches(piece, sketches)
    return replace(piece, is_book=True, edition=Edition(front.author, design.language)), warnings


def _with_sketches(piece: Piece, sketches: tuple[Sketch, ...]) -> Piece:
    text, *others = piece.items
    return replace(piece, items=(replace(text, sketches=sketches), *others))


def _plain_pages(data: _Zine, file: str) -> Piece:
    item = Item("zines/zine.html", data, data.title, steps(11.5, 10, PAGE_FLOOR, pages=None))
    return Piece(file, data.title, "sheets", (item,), back_cover=bool(data.back_image))


def _booklet(data: _Zine, file: str) -> Piece:
    if data.front.title:
        pages, contents = with_contents(data.pages)
        data = replace(data, pages=pages, contents=contents)
    data = replace(data, ends_in_cover=not data.back_image and _ends_in_a_cover(data.pages))
    size = _BOOKLET_SIZE if data.design.columns == 1 else _BOOKLET_SIZE_IN_COLUMNS
    item = Item("zines/zine.html", data, data.title, steps(size, 9, PAGE_FLOOR, pages=None))
    has_back = data.ends_in_cover or bool(data.back_image)
    return Piece(file, data.title, "booklet", (item,), filler=notes_page(), back_cover=has_back)


def _ends_in_a_cover(pages: Pages) -> bool:
    """What follows the last `---` goes on the outside, unless it may run to a second page."""
    if pages and isinstance(last := pages[-1][-1], Picture) and last.fills_page:
        return last.position == "page"
    return len(pages) > 1 and panels_of_blocks(pages[-1], _BOOKLET_SIZE) <= _PANELS_ON_A_COVER


def _mini_zine(data: _Zine, file: str) -> Piece:
    """A short text gets larger type, a page for each section, a map to draw and a back cover."""
    title, covers = data.title, data.covers
    pages = marked = data.pages
    if len(marked) == 1 and covers + _panels(_sections(marked[0]), _ORDINARY_MINI_SIZE) < MINI_ZINE_PAGES:
        pages = _sections(marked[0])
    # A picture neither shrinks with the type nor breaks, so it may waste half a panel.
    pictures = sum(isinstance(block, Picture) for block in walk(*pages))
    spare = MINI_ZINE_PAGES - covers - _panels(pages, _ORDINARY_MINI_SIZE) - pictures // 2
    back = back_cover(title)
    maps = [map_page()] * (2 if spare >= 5 else 1 if spare >= 3 else 0)
    extras = [*maps, back] if spare >= 1 else []
    extras = [] if data.back_image else extras
    fits = _mini_fits(pages, MINI_ZINE_PAGES - len(extras), covers)
    hint = "Shorten it, or make it a booklet with --fold booklet."
    text = Item("zines/zine.html", replace(data, pages=pages), title, fits, if_too_long=hint)
    return Piece(
        file, title, "mini", (text, *extras), filler=notes_page(), back_cover=bool(extras or data.back_image)
    )


def _sections(blocks: Sequence[Block]) -> list[list[Block]]:
    """The blocks, parted before each heading of the highest rank that has several."""
    levels = [block.level for block in blocks if isinstance(block, Heading)]
    rank = min((level for level in levels if levels.count(level) > 1), default=0)
    sections: list[list[Block]] = [[]]
    for block in blocks:
        is_start = isinstance(block, Heading) and block.level <= rank
        if is_start and not all(isinstance(each, Heading) for each in sections[-1]):
            sections.append([])
        sections[-1].append(block)
    return sections


def _panels(pages: Pages, size: float) -> int:
    return sum(ceil(panels_of_blocks(page, size)) for page in pages)


def _mini_fits(pages: Pages, most: int, covers: int) -> tuple[Fit, ...]:
    """Leaves out the sizes that stand no chance, since each costs a layout."""

    def likely(sizes: Sequence[float], room: int) -> tuple[Fit, ...]:
        def least(size: float) -> int:
            return sum(ceil(panels_of_blocks(page, size) / _WORST_GUESS) for page in pages)

        return steps(*(size for size in sizes if covers + least(size) <= room), pages=room)

    # A writer who has marked the pages would rather have smaller type than a few lines spilling over.
    is_marked = 1 < len(pages) < most - covers
    as_marked = likely([size for size in _MINI_SIZES if size >= PAGE_FLOOR], covers + len(pages))
    return (*(as_marked if is_marked else ()), *likely(_MINI_SIZES[:-1], most), Fit(SMALL_PAGE_FLOOR, most))


def _with_column_lengths(block: Block) -> Block:
    """The template shares a table's width by the letters in each column's longest cell and word."""
    if not isinstance(block, TextTable):
        return block
    columns = list(zip(*filter(None, [block.head, *block.rows]), strict=True))
    texts = [[text_of(cell) for cell in column] for column in columns]
    return replace(
        block,
        longest_cells=[max(map(len, column)) for column in texts] or [0],
        longest_words=[max(map(len, " ".join(column).split()), default=1) for column in texts],
    )
