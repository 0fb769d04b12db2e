"""What every writer shares: laid-out pages in; a titled, bookmarked, reproducible PDF out."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from io import BytesIO
from pathlib import Path

from pikepdf import Array, Dictionary, Matrix, Name, Object, ObjectStreamMode, Page, Pdf, Rectangle, settings

from kitgen.immutable import immutable
from kitgen.phrases import ENGLISH, language_in_force, say
from kitgen.press.pdf_fonts import tag_subsets
from kitgen.press.refs import Edition, PageRef
from kitgen.press.sizes import MARGIN, Size
from kitgen.press.stamps import Stamps
from kitgen.press.streams import PACKING, as_form, form_stream, indirect

LANGUAGE = "en-GB"
UNMOVED = Matrix()
# What a PDF tells the print dialogue about each flip.
DUPLEX = {"": "/Simplex", "long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}


@immutable
class Printed:
    """What a writer made and how to print it. `flip` is "", "long-edge" or "short-edge"."""

    pages: int
    sheets: int
    page_size: Size
    sides: int
    flip: str
    advice: str


@immutable
class Artwork:
    """A page embedded once, to be drawn any number of times."""

    form: Object
    box: Rectangle

    def fitted(self, size: Size, position: Matrix = UNMOVED) -> "Placement":
        """Scaled to fit a space of this size and centred there. `position` takes the space to the sheet."""
        scale = min(size.width / self.box.width, size.height / self.box.height)
        left = (size.width - scale * self.box.width) / 2 - scale * self.box.llx
        bottom = (size.height - scale * self.box.height) / 2 - scale * self.box.lly
        return Placement(self.form, Matrix(scale, 0, 0, scale, left, bottom) @ position)


@immutable
class Placement:
    form: Object
    matrix: Matrix


@immutable
class Bookmark:
    label: str
    page: int
    children: Sequence["Bookmark"] = ()


def how_to_print(flip: str = "") -> str:
    return {
        "": say("Print at 100% on one side."),
        "long-edge": say("Print at 100% on both sides, flipping on the long edge."),
        "short-edge": say("Print at 100% on both sides, flipping on the short edge."),
    }[flip]


def moved(x: float, y: float) -> Matrix:
    return Matrix(1, 0, 0, 1, x, y)


def quarter_turn(size: Size) -> Matrix:
    """Turns a space of this size anticlockwise, to lie where a space of its turned size does."""
    return Matrix(0, 1, -1, 0, size.height, 0)


def half_turn(size: Size) -> Matrix:
    return Matrix(-1, 0, 0, -1, size.width, size.height)


def within_margins(size: Size) -> str:
    """PDF clipping to the part of a sheet that a home printer can reach."""
    room = size.inset(MARGIN)
    return f"{MARGIN} {MARGIN} {room.width:.2f} {room.height:.2f} re W n"


def size_of(page: Page) -> Size:
    box = Rectangle(page.mediabox)
    size = Size(box.width, box.height)
    return size.turned() if page.rotation % 180 else size


def write_pdf(pdf: Pdf, target: Path) -> None:
    # By way of memory, because qpdf aborts the whole process if the disk fills while it writes.
    written = BytesIO()
    settings.set_flate_compression_level(PACKING)
    pdf.save(written, min_version="1.7", object_stream_mode=ObjectStreamMode.generate, deterministic_id=True)
    target.write_bytes(written.getbuffer())


class PdfWriter:
    """A PDF being put together from other PDFs' pages."""

    def __init__(self, opened: ExitStack) -> None:
        self.pdf = opened.enter_context(Pdf.new())
        self.bookmarks: list[Bookmark] = []
        tag = language_in_force().tag
        self.language = LANGUAGE if tag == ENGLISH.tag else tag
        self._opened = opened
        self._sources: dict[Path, Pdf] = {}
        self._artwork: dict[Path, list[Artwork]] = {}
        self._stamps = Stamps(self.pdf)

    def source(self, path: Path) -> Pdf:
        if path not in self._sources:
            # Sources must stay open until the save. In memory, hundreds of them use no file handles.
            self._sources[path] = self._opened.enter_context(Pdf.open(BytesIO(path.read_bytes())))
        return self._sources[path]

    def has_bleed(self, ref: PageRef) -> bool:
        """Whether a picture fills the page to its bleed."""
        return Name.ArtBox in self.source(ref.path).pages[ref.index].obj

    def artwork(self, ref: PageRef) -> Artwork:
        if ref.path not in self._artwork:
            self._artwork[ref.path] = self._embed(ref.path.read_bytes())
        return self._artwork[ref.path][ref.index]

    def drawing(self, pdf: bytes) -> Artwork:
        """Embeds the one page of a PDF that is held in memory."""
        return self._embed(pdf)[0]

    def line_work(self, size: Size, operators: str) -> Artwork:
        """Embeds drawing commands that use no font."""
        box = Rectangle(0, 0, size.width, size.height)
        return Artwork(form_stream(self.pdf, operators.encode("ascii"), box.as_array(), Dictionary()), box)

    def add_sheet(self, size: Size, placements: Iterable[Placement], underlay: str = "") -> Page:
        """Adds a page of artwork. `underlay` is PDF drawing or clipping to do first."""
        forms = Dictionary()
        lines = ["q", underlay]
        for number, placement in enumerate(placements):
            forms[f"/Art{number}"] = placement.form
            matrix = " ".join(f"{value:.5f}" for value in placement.matrix.shorthand)
            lines.append(f"q {matrix} cm /Art{number} Do Q")
        page = self.pdf.add_blank_page(page_size=(size.width, size.height))
        page.obj.Resources = Dictionary(XObject=forms)
        page.obj.Contents.write("\n".join([*lines, "Q"]).encode("ascii"))
        return page

    def bookmark(self, ref: PageRef | None, page: int) -> None:
        """Records a page's bookmark, if it has one. A run of copies of one card gets only the first."""
        if not ref or not ref.bookmark:
            return
        bookmark = Bookmark(ref.bookmark, page)
        if self.bookmarks[-1:] != [bookmark]:
            self.bookmarks.append(bookmark)

    def describe(self, edition: Edition | None) -> None:
        if edition:
            self.language = edition.language or self.language
            if edition.author:
                self.pdf.docinfo[Name.Author] = edition.author

    def save(self, target: Path, title: str, advice: str, flip: str = "") -> Printed:
        """Writes the file. With a flip edge it is two-sided."""
        pdf = self.pdf
        pdf.docinfo[Name.Title] = title
        pdf.docinfo[Name.Creator] = "kitgen"
        pdf.Root.Lang = self.language
        pdf.Root.ViewerPreferences = Dictionary(
            DisplayDocTitle=True, PrintScaling=Name("/None"), Duplex=Name(DUPLEX[flip])
        )
        pages = [page.obj for page in pdf.pages]
        pdf.Root.Outlines = pdf.make_indirect(Dictionary(Type=Name.Outlines))
        self._write_outline(pdf.Root.Outlines, self.bookmarks or [Bookmark(title, 0)], pages)
        target.parent.mkdir(parents=True, exist_ok=True)
        tag_subsets(pdf)
        write_pdf(pdf, target)
        sides = 2 if flip else 1
        sheets = (len(pages) + sides - 1) // sides
        return Printed(len(pages), sheets, size_of(pdf.pages[0]), sides, flip, advice)

    def _embed(self, pdf: bytes) -> list[Artwork]:
        """Takes every page at once, so that the parsed source can be let go. Unused pages are not saved."""
        # Not closed, because qpdf reads its fonts and pictures only as it saves.
        source = Pdf.open(BytesIO(pdf))
        copies: dict[tuple[int, int], Object] = {}
        embedded = []
        for page in source.pages:
            resources = indirect(source, page.obj["/Resources"])
            if resources.objgen not in copies:
                copies[resources.objgen] = self.pdf.copy_foreign(resources)
                self._stamps.share(copies[resources.objgen])
            embedded.append(self._form(page, copies[resources.objgen]))
        return embedded

    def _form(self, page: Page, resources: Object) -> Artwork:
        """pikepdf's `as_form_xobject` would give each page its own copy of the resources."""
        page.contents_coalesce()
        form = as_form(
            self.pdf.copy_foreign(page.obj["/Contents"]),
            Object.parse(page.artbox.unparse(resolved=True)),
            resources,
        )
        return Artwork(form, Rectangle(page.trimbox))

    def _write_outline(self, parent: Object, bookmarks: Sequence[Bookmark], pages: Sequence[Object]) -> None:
        items: list[Object] = []
        for bookmark in bookmarks:
            destination = Array([pages[bookmark.page], Name.Fit])
            item = self.pdf.make_indirect(Dictionary(Title=bookmark.label, Parent=parent, Dest=destination))
            if items:
                items[-1].Next, item.Prev = item, items[-1]
            if bookmark.children:
                self._write_outline(item, bookmark.children, pages)
                # A negative count shows the item folded shut.
                item.Count = -len(bookmark.children)
            items.append(item)
        parent.First, parent.Last, parent.Count = items[0], items[-1], len(items)


@contextmanager
def new_output() -> Iterator[PdfWriter]:
    with ExitStack() as opened:
        yield PdfWriter(opened)
