import pytest

from kitgen.render.pieces import Item, Piece, Style, steps
from tests.printed import PLANTED, printed


@pytest.fixture(params=["plutoprint", "weasyprint"])
def engine(request):
    return request.param


@pytest.fixture
def templates(tmp_path, engine):
    folder = tmp_path / (PLANTED if engine == "plutoprint" else "templates")
    (folder / "sheets").mkdir(parents=True)
    return folder


@pytest.fixture
def page(tmp_path, engine, templates):
    """Prints a template and its CSS. PlutoPrint is told that they are ours, so that faults can be planted."""

    def print_page(html, css="", pages=1, form="sheets", **data):
        (templates / "sheets" / "mine.html").write_text(html, "utf-8")
        (templates / "sheets" / "mine.css").write_text(css, "utf-8")
        item = Item("sheets/mine.html", data, "Robin", steps(10, pages=pages))
        piece = Piece("mine.pdf", "Mine", form, (item,))
        return printed(piece, tmp_path, style=Style(templates=(templates,), engine=engine))

    return print_page
