"""Cards and books for a print shop: single pages with bleed, as a PDF or as the images that vendors take."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from statistics import mode

from pikepdf import Rectangle
from PIL import Image
from pypdfium2 import PdfDocument

from kitgen.phrases import phrase, say
from kitgen.press.images import PRINT_DPI, render
from kitgen.press.pdf import PdfWriter, Placement, Printed, moved, new_output
from kitgen.press.refs import Edition, PageRef, ShopImage
from kitgen.press.sizes import BLEED, CARDS, PAPERS, VENDORS, Size
from kitgen.problems import error
from kitgen.words import match

_SAMPLE_DPI = 36
_PNG_PACKING = 2
"""Of nine levels. A card packs no smaller at the usual one, which takes half as long again."""
_NEARLY = 2
"""Half a sheet of A4 is half a millimetre wider than A5, and a shop expects A5."""

Colour = tuple[int, int, int]
_FRONTS_ALONE = phrase("For a print shop: one card a page, with ⅛ in of bleed. Trim to $size.")
_WITH_BACKS = phrase(
    "For a print shop: one card a page, each back after its front, with ⅛ in of bleed. Trim to $size."
)


def write_shop_pdf(
    fronts: Sequence[PageRef], backs: Sequence[PageRef] | None, target: Path, title: str, card: Size
) -> Printed:
    """One card a page, each back after its front. The bleed takes the colour of the card's edge."""
    if not fronts:
        raise error(f'"{title}" has no cards to print.')
    pages = list(chain(*zip(fronts, backs, strict=True))) if backs else fronts
    with new_output() as output:
        add_with_bleed(output, pages, card)
        for number, ref in enumerate(pages):
            if not (backs and number % 2):
                output.bookmark(ref, number)
        advice = say(_WITH_BACKS if backs else _FRONTS_ALONE, size=card)
        flip = "short-edge" if card.is_landscape else "long-edge"
        return output.save(target, title, advice, flip if backs else "")


def write_cmyk_deck(
    fronts: Sequence[PageRef], backs: Sequence[PageRef], target: Path, title: str, card: Size
) -> Printed:
    """For DriveThruCards: each card's back and then its face, made to PDF/X-1a."""
    from kitgen.press import pdfx

    with new_output() as output:
        add_with_bleed(output, list(chain(*zip(backs, fronts, strict=True))), card)
        for number, ref in enumerate(fronts):
            output.bookmark(ref, 2 * number + 1)
        advice = say(
            "For DriveThruCards: each back and then its face, in CMYK, with ⅛ in of bleed. Trim to $size.",
            size=str(card),
        )
        printed = output.save(target, title, advice, "short-edge" if card.is_landscape else "long-edge")
    if flattened := pdfx.convert(target):
        note = say(
            "$n page has transparency or a gradient, so it is a picture. | "
            "$n pages have transparency or gradients, so they are pictures.",
            n=flattened,
        )
        return replace(printed, advice=f"{advice} {note}")
    return printed


def write_shop_book(
    pages: Sequence[PageRef | None], target: Path, title: str, page: Size, edition: Edition | None
) -> Printed:
    """Single pages in reading order, which the shop imposes itself."""
    papers = (each for each in PAPERS.values() if each.height == page.height)
    trim = next((each for each in papers if abs(each.width - page.width) < _NEARLY), page)
    with new_output() as output:
        add_with_bleed(output, pages, trim)
        for number, ref in enumerate(pages):
            output.bookmark(ref, number)
        output.describe(edition)
        advice = say(
            "For a print shop: single pages in reading order, with ⅛ in of bleed. Trim to $size.",
            size=str(trim),
        )
        return output.save(target, title, advice, "long-edge" if pages[1:] else "")


def add_with_bleed(output: PdfWriter, pages: Sequence[PageRef | None], trim: Size) -> None:
    """A page's bleed shows the picture that fills it, or else takes the colour of its edge."""
    samples = _rendered([ref for ref in pages if ref and not output.has_bleed(ref)], _SAMPLE_DPI)
    bands = {(ref.path, ref.index): _bleed(_edge_colour(image), trim) for ref, image in samples}
    size = trim.inset(-BLEED)
    for ref in pages:
        if ref:
            art = output.artwork(ref)
            box = art.box
            art.form.BBox = Rectangle(
                box.llx - BLEED, box.lly - BLEED, box.urx + BLEED, box.ury + BLEED
            ).as_array()
            centred = moved((size.width - box.llx - box.urx) / 2, (size.height - box.lly - box.ury) / 2)
            band = bands.get((ref.path, ref.index), "")
            page = output.add_sheet(size, [Placement(art.form, centred)], band)
        else:
            page = output.add_sheet(size, [])
        page.obj.BleedBox = Rectangle(0, 0, size.width, size.height).as_array()
        page.obj.TrimBox = Rectangle(BLEED, BLEED, BLEED + trim.width, BLEED + trim.height).as_array()


def shop_images(
    fronts: Sequence[PageRef], backs: Sequence[PageRef] | None, folder: Path, card: Size, vendor: str
) -> tuple[list[Path], list[ShopImage]]:
    """The files in their order, and the different images that they hold.

    They are 001-front.png, 001-back.png and so on; or one back.png, if every card has the same back.
    """
    shop = VENDORS[match(vendor, VENDORS, "print shop")]
    if not card.matches(CARDS["poker"]):
        raise error(
            f"kitgen knows the image size that {shop.name} asks for only for poker cards, not for {card}.",
            hint="Use --card poker, or send the print-shop PDF, which comes in any size.",
        )
    digits = max(3, len(str(len(fronts))))
    files = {folder / f"{number:0{digits}}-front.png": ref for number, ref in enumerate(fronts, start=1)}
    if backs and len({(ref.path, ref.index) for ref in backs}) == 1:
        files[folder / "back.png"] = backs[0]
    elif backs:
        files |= {folder / f"{number:0{digits}}-back.png": ref for number, ref in enumerate(backs, start=1)}
    images: dict[tuple[Path, int], ShopImage] = {}
    for target, ref in files.items():
        image = images.setdefault((ref.path, ref.index), ShopImage(ref, [], (shop.width_px, shop.height_px)))
        image.targets.append(target)
    return list(files), list(images.values())


def write_shop_images(images: Sequence[ShopImage]) -> None:
    of_page = {each.page: each for each in images}
    for ref, image in _rendered(list(of_page), PRINT_DPI):
        bled = Image.new("RGB", of_page[ref].pixels, _edge_colour(image))
        bled.paste(image, ((bled.width - image.width) // 2, (bled.height - image.height) // 2))
        first, *copies = of_page[ref].targets
        first.parent.mkdir(parents=True, exist_ok=True)
        bled.save(first, dpi=(PRINT_DPI, PRINT_DPI), compress_level=_PNG_PACKING)
        for copy in copies:
            copy.write_bytes(first.read_bytes())


def _rendered(pages: Sequence[PageRef], dpi: int) -> Iterator[tuple[PageRef, Image.Image]]:
    """Each distinct page as pixels, opening each file once."""
    by_file: dict[Path, dict[int, PageRef]] = {}
    for ref in pages:
        by_file.setdefault(ref.path, {})[ref.index] = ref
    for path, refs in by_file.items():
        with PdfDocument(path) as document:
            for index, ref in refs.items():
                yield ref, render(document[index], dpi)


def _edge_colour(image: Image.Image) -> Colour:
    """The commonest colour along the top of a card."""
    row = image.crop((0, 0, image.width, 1)).tobytes()
    return mode(zip(row[0::3], row[1::3], row[2::3], strict=True))


def _bleed(colour: Colour, card: Size) -> str:
    """PDF drawing for a band round the card, tucked just under it so that no white seam shows."""
    if colour == (255, 255, 255):
        return ""
    shares = " ".join(f"{part / 255:.4f}" for part in colour)
    middle = card.inset(-BLEED / 2)
    band = f"{BLEED / 2} {BLEED / 2} {middle.width:.3f} {middle.height:.3f} re"
    return f"q {shares} RG {BLEED + 1} w {band} S Q"
