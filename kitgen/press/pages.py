"""Pages that are printed as they are: one document, or several joined in a print order."""

from collections.abc import Sequence
from pathlib import Path

from pikepdf import Array, Dictionary, Name, NameTree, Object, Page, Pdf

from kitgen.press.pdf import (
    DUPLEX,
    Bookmark,
    PdfWriter,
    Printed,
    how_to_print,
    new_output,
    size_of,
    within_margins,
)
from kitgen.press.refs import Edition, PageRef
from kitgen.problems import error


def write_pages(
    pages: Sequence[PageRef | None],
    target: Path,
    title: str,
    duplex: bool,
    edition: Edition | None = None,
    for_screen: bool = False,
) -> Printed:
    """Copies pages with their links. A blank takes the size of the page before it."""
    first = next(filter(None, pages), None)
    if first is None:
        raise error(f'"{title}" has no pages to print.')
    with new_output() as output:
        size = size_of(output.source(first.path).pages[first.index])
        # Either way up, the leaf then turns as a book's does.
        flip = "short-edge" if size.is_landscape else "long-edge"
        copies: dict[tuple[Path, int], Page] = {}
        for number, ref in enumerate(pages):
            if ref is None:
                output.add_sheet(size, [])
                continue
            copy = copy_page(output, output.source(ref.path).pages[ref.index])
            size = size_of(copy)
            if Name.ArtBox in copy.obj:
                del copy.obj[Name.ArtBox]
                if not for_screen:
                    copy.contents_add(within_margins(size).encode("ascii") + b"\n", prepend=True)
            copies.setdefault((ref.path, ref.index), copy)
            output.bookmark(ref, number)
        _copy_links(output, copies)
        if edition:
            output.bookmarks = _nested(pages)
        output.describe(edition)
        return _save(output, target, title, flip if duplex and len(pages) > 1 else "")


def has_bleed(pages: Sequence[PageRef]) -> bool:
    with new_output() as output:
        return any(map(output.has_bleed, pages))


def merge(
    parts: Sequence[tuple[str, Path]], target: Path, title: str, duplex: bool, spines: Sequence[str] = ()
) -> Printed:
    """Joins files for one trip to the printer, each under its own bookmark and on a fresh leaf.

    A two-sided order flips on the long edge, and each part still comes out as it would alone: a one-sided
    part gets blank backs, and a part made for the short edge has its backs turned. Parts that are booklets
    have `spines`, one each, to tell them apart in the pile.
    """
    if not parts:
        raise error(f'"{title}" has no pages to print.')
    with new_output() as output:
        pages = output.pdf.pages
        for number, (label, path) in enumerate(parts):
            source = output.source(path)
            made_for = source.Root.get(Name.ViewerPreferences, Dictionary()).get(Name.Duplex)
            numbers = []
            for index, page in enumerate(source.pages):
                on_back = duplex and len(pages) % 2 == 1
                if on_back and (index == 0 or made_for == DUPLEX[""]):
                    output.add_sheet(size_of(pages[-1]), [])
                numbers.append(len(pages))
                copy = copy_page(output, page)
                if duplex and index % 2 and made_for == DUPLEX["short-edge"]:
                    copy.rotate(180, relative=True)
            if spines:
                from kitgen.press.sorting_labels import mark_spine

                mark_spine(output.pdf, pages[numbers[0]], spines[number], label)
            output.bookmarks.append(Bookmark(label, numbers[0], bookmarks_of(source, numbers)))
        return _save(output, target, title, "long-edge" if duplex and len(pages) > 1 else "")


def _nested(pages: Sequence[PageRef | None]) -> list[Bookmark]:
    """Each heading's bookmark, under that of the last heading to outrank it."""
    top: list[Bookmark] = []
    parents = [(0, top)]
    for number, ref in enumerate(pages):
        if ref is None:
            continue
        if ref.bookmark and not ref.headlines:
            top.append(Bookmark(ref.bookmark, number))
        for level, label in ref.headlines:
            while parents[-1][0] >= level:
                parents.pop()
            children: list[Bookmark] = []
            parents[-1][1].append(Bookmark(label, number, children))
            parents.append((level, children))
    return top


def _save(output: PdfWriter, target: Path, title: str, flip: str) -> Printed:
    return output.save(target, title, how_to_print(flip), flip)


def copy_page(output: PdfWriter, page: Page) -> Page:
    output.pdf.pages.append(page)
    copy = output.pdf.pages[-1]
    # Links still point into the source, and are made again once every page has its place.
    if Name.Annots in copy.obj:
        del copy.obj[Name.Annots]
    return copy


def _copy_links(output: PdfWriter, copies: dict[tuple[Path, int], Page]) -> None:
    """Keeps web links, and links to pages that were copied too."""
    for (path, index), copy in copies.items():
        source = output.source(path)
        links = []
        for old in source.pages[index].obj.get(Name.Annots, Array()).as_list():
            link = Dictionary(Type=Name.Annot, Subtype=Name.Link, Border=[0, 0, 0])
            link.Rect = Array(list(old.Rect.as_list()))
            if Name.Dest in old:
                page, *view = _destination(source, old.Dest).as_list()
                if linked := copies.get((path, Page(page).index)):
                    link.Dest = Array([linked.obj, *view])
                    links.append(link)
            elif address := old.get(Name.A, Dictionary()).get(Name.URI):
                link.A = Dictionary(S=Name.URI, URI=str(address))
                links.append(link)
        if links:
            copy.obj.Annots = Array([output.pdf.make_indirect(link) for link in links])


def _destination(source: Pdf, destination: Object) -> Object:
    """A destination as a page and a view, whether it was given so or by name."""
    if isinstance(destination, Array):
        return destination
    return NameTree(source.Root.Names.Dests)[str(destination)]


def bookmarks_of(source: Pdf, numbers: list[int]) -> list[Bookmark]:
    """A part's own top-level bookmarks, moved to where its pages now are."""
    return [
        Bookmark(item.title, numbers[Page(item.destination[0]).index])
        for item in source.open_outline().root
        if isinstance(item.destination, Array)
    ]
