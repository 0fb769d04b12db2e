"""Puts one piece's finished pages through the press."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kitgen.output.previews import described
from kitgen.output.records import Output, Pressed, Use
from kitgen.output.rendered import RenderedPiece
from kitgen.phrases import phrase, say
from kitgen.press import cards, folds, pages
from kitgen.press.manual_backs import part_sides
from kitgen.press.pdf import Printed
from kitgen.press.refs import PageRef, ShopImage
from kitgen.press.sizes import DRIVETHRU, PAPERS, VENDORS

_PICTURE_DPI = 200
_CMYK_FOLDER = "shop"
_EXTRAS = {
    "backs": phrase("$title: backs"),
    "box": phrase("$title: box"),
    "screen": phrase("$title: screen"),
    "shop": phrase("$title: shop"),
}


class Press:
    """Writers that letter marks or draw pixels are imported when wanted, as their libraries load slowly."""

    def __init__(self, rendered: RenderedPiece) -> None:
        self._rendered = rendered
        self._piece = rendered.piece
        self._setup = rendered.setup
        self._target = rendered.folder / rendered.piece.file
        self._target.parent.mkdir(parents=True, exist_ok=True)
        self._images: list[ShopImage] = []

    def print(self) -> Pressed:
        forms = {
            "sheets": self._sheets,
            "fillable": self._fillable,
            "cards": self._cards,
            "mini": self._folded,
            "booklet": self._folded,
            "png": self._picture,
            "calibration": self._calibration,
        }
        outputs = forms[self._piece.form]()
        return Pressed(outputs, self._images)

    def _sheets(self) -> list[Output]:
        """Two-sided if any item needs it, and then each item has leaves of its own."""
        duplex = any(len(item) > 1 for item in self._rendered.fronts)
        ordered: list[PageRef | None] = []
        for item in self._rendered.fronts:
            ordered += [self._rendered.filler] * (len(ordered) % 2 if duplex else 0)
            ordered += item
        piece, read = self._piece, [page for item in self._rendered.fronts for page in item]
        if piece.back_cover and duplex and len(ordered) % 2:
            ordered.insert(-1, self._rendered.filler)
        printed = pages.write_pages(ordered, self._target, piece.title, duplex, piece.edition)
        outputs = self._for_printer(printed)
        if piece.is_book:
            # Otherwise the file for the printer reads just as well on a screen.
            if outputs[1:] or piece.back_cover or pages.has_bleed(read):
                outputs.append(self._for_screen(read))
            outputs += self._for_binding(ordered)
        return outputs

    def _fillable(self) -> list[Output]:
        """The pages are those of the sheets for printing, with their journals."""
        from kitgen.press.forms import write_form

        fronts, journal = self._rendered.fronts, self._rendered.filler
        sheets = [list(item) for item in fronts]
        for item in sheets[:-1] if any(item[1:] for item in fronts) else ():
            item += [journal] if journal and len(item) % 2 else []
        printed = write_form(sheets, self._target, self._piece.title)
        return [self._output(self._target, printed, "fillable", "screen")]

    def _cards(self) -> list[Output]:
        setup, title = self._setup, self._piece.title
        fronts = [page for item in self._rendered.fronts for page in item]
        backs = [
            back
            for back, item in zip(self._rendered.backs, self._rendered.fronts, strict=False)
            for _ in item
        ]
        written = cards.write_cards(
            fronts,
            backs if setup.backs != "none" else None,
            self._target,
            title,
            paper=setup.paper,
            card=setup.card,
            mode=setup.backs,
            offset=setup.offset,
            backs_order=setup.backs_order,
        )
        outputs = self._sides(written)
        if setup.box:
            from kitgen.press import box

            path, face = self._beside("box"), self._rendered.box_face or backs[0]
            printed = box.write_box(
                face,
                face,
                len(fronts),
                path,
                title,
                paper=setup.paper,
                card=setup.card,
                folded=setup.backs == "fold",
            )
            outputs.append(self._extra(path, printed, "box"))
        return outputs + (self._for_shop(fronts, backs) if setup.shop else [])

    def _for_shop(self, fronts: Sequence[PageRef], backs: Sequence[PageRef]) -> list[Output]:
        from kitgen.press import shop

        setup, title, path = self._setup, self._piece.title, self._beside("shop")
        if setup.shop == DRIVETHRU:
            path = self._target.parent / _CMYK_FOLDER / self._target.name
            return [
                self._extra(
                    path, shop.write_cmyk_deck(fronts, backs, path, title, setup.card), "shop", "shop"
                )
            ]
        outputs = [
            self._extra(path, shop.write_shop_pdf(fronts, backs, path, title, setup.card), "shop", "shop")
        ]
        if setup.shop in VENDORS:
            folder = self._beside(setup.shop).with_suffix("")
            pictures, self._images = shop.shop_images(fronts, backs, folder, setup.card, setup.shop)
            outputs += [
                Output(self._name(picture), f"{title}: {picture.stem}", "shop") for picture in pictures
            ]
        return outputs

    def _folded(self) -> list[Output]:
        from kitgen.press.folded_sheets import write_booklet, write_mini_zine

        piece, paper = self._piece, PAPERS[self._setup.paper_for(self._piece)]
        read = [page for item in self._rendered.fronts for page in item]
        if piece.form == "mini":
            blanks = [None] * (folds.MINI_ZINE_PAGES - len(read))
            padded = [*read[:-1], *blanks, read[-1]] if piece.back_cover and read[1:] else [*read, *blanks]
        else:
            padded = folds.pad_booklet(read, piece.back_cover)
        write = write_mini_zine if piece.form == "mini" else write_booklet
        filled = [page or self._rendered.filler for page in padded]
        printed = write(filled, self._target, piece.title, paper)
        return [*self._for_printer(printed), self._for_screen(read), *self._for_binding(filled)]

    def _for_printer(self, printed: Printed) -> list[Output]:
        if printed.flip and self._setup.backs == "manual":
            return self._sides(part_sides(self._target, self._piece.title, printed, self._setup.backs_order))
        return [self._main(self._target, printed)]

    def _sides(self, written: dict[Path, Printed]) -> list[Output]:
        return [
            self._main(path, printed) if path == self._target else self._extra(path, printed, "backs")
            for path, printed in written.items()
        ]

    def _for_screen(self, read: Sequence[PageRef]) -> Output:
        piece, path = self._piece, self._beside("screen")
        printed = pages.write_pages(read, path, piece.title, False, piece.edition, for_screen=True)
        return self._extra(path, replace(printed, advice=say("For reading on a screen.")), "screen", "screen")

    def _for_binding(self, filled: Sequence[PageRef | None]) -> list[Output]:
        if self._setup.shop != "pdf":
            return []
        from kitgen.press import shop

        piece, path = self._piece, self._beside("shop")
        printed = shop.write_shop_book(
            filled, path, piece.title, self._setup.stock(piece).page, piece.edition
        )
        return [self._extra(path, printed, "shop", "shop")]

    def _picture(self) -> list[Output]:
        from kitgen.press import images

        is_token = self._piece.kind == "token"
        # Our maps have no colour, though a user's template may add some.
        is_grey = not is_token and not self._setup.style.templates
        images.write_png(self._rendered.fronts[0][0], self._target, _PICTURE_DPI, is_token, is_grey)
        return [Output(self._piece.file, self._piece.title, "image")]

    def _calibration(self) -> list[Output]:
        from kitgen.press import calibration

        return [self._main(self._target, calibration.write_calibration(self._target, self._setup.paper))]

    def _main(self, path: Path, printed: Printed) -> Output:
        piece = self._piece
        output = self._output(path, printed, piece.kind or piece.form, "print")
        return replace(output, advice=f"{printed.advice} {piece.advice}".strip(), copies=piece.copies)

    def _extra(self, path: Path, printed: Printed, kind: str, use: Use = "print") -> Output:
        return replace(
            self._output(path, printed, kind, use), title=say(_EXTRAS[kind], title=self._piece.title)
        )

    def _output(self, path: Path, printed: Printed, kind: str, use: Use) -> Output:
        paper = self._setup.paper_for(self._piece) if use == "print" else ""
        return described(Output(self._name(path), self._piece.title, use, kind, paper=paper), printed)

    def _beside(self, suffix: str) -> Path:
        return self._target.with_stem(f"{self._target.stem}-{suffix}")

    def _name(self, path: Path) -> str:
        return path.relative_to(self._rendered.folder).as_posix()
