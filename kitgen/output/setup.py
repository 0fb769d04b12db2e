"""How a kit is to be printed: the print options, checked and turned into measurements."""

from dataclasses import field

from kitgen.immutable import immutable
from kitgen.press.sizes import CARDS, MARGIN, PAPERS, WHOLE_SHEETS, Size, booklet_page, mini_zine_panel
from kitgen.render.pieces import PAGE_FLOOR, SMALL_PAGE_FLOOR, Logo, Piece, Stock, Style

_CARD_MARGIN = 9
"""A print shop wants text an eighth of an inch inside the trim."""


@immutable
class Setup:
    paper_name: str = "letter"
    card: Size = CARDS["poker"]
    backs: str = "none"
    offset: tuple[float, float] = (0, 0)
    box: bool = False
    shop: str = ""
    """Empty, `pdf` or a vendor."""
    style: Style = field(default_factory=Style)
    logo: Logo | None = None
    backs_order: str = "same"
    """Of backs that are fed by hand."""

    @property
    def paper(self) -> Size:
        return PAPERS[self.paper_name]

    def paper_for(self, piece: Piece) -> str:
        """Whoever asks for an A5 booklet means its pages, which are printed in pairs on A4."""
        name = self.paper_name
        return WHOLE_SHEETS.get(name, name) if piece.form == "booklet" else name

    @property
    def needs_backs(self) -> bool:
        return self.backs != "none" or self.box or bool(self.shop)

    def stock(self, piece: Piece) -> Stock:
        """The page that a piece's items are set on."""
        if piece.form == "cards":
            return Stock(self.card, SMALL_PAGE_FLOOR, _CARD_MARGIN, is_card=True, logo=self.logo)
        if piece.form == "mini":
            return Stock(mini_zine_panel(self.paper), SMALL_PAGE_FLOOR, MARGIN, imprint=piece.imprint)
        if piece.form == "booklet":
            page = booklet_page(PAPERS[self.paper_for(piece)])
            return Stock(page, PAGE_FLOOR, MARGIN, imprint=piece.imprint)
        if piece.page:
            return Stock(piece.page, PAGE_FLOOR, 0)
        page = self.paper.turned() if piece.landscape else self.paper
        return Stock(
            page,
            PAGE_FLOOR,
            MARGIN,
            imprint=piece.imprint,
            logo=self.logo,
            is_fillable=piece.form == "fillable",
        )
